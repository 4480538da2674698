#pragma once

#include <QFormLayout>
#include <QToolButton>
#include <functional>

#include "ui/documents/workbench.h"
#include "ui/pages/answers/parameter_rows.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/toggle_grid.h"

namespace aislelab {

/// One question, filled in from the game so that it can be asked as it stands. What seldom needs
/// changing is folded away. A field is named after its option, and an empty one leaves the default.
class QuestionForm : public QWidget {
public:
    QuestionForm(Workbench& bench, std::string method);

    /// Renews what is on offer. Another game, or other levels, also put the answers back.
    void follow_game();
    void set_results(const ResultsSnapshot& results);
    /// Only this persona plays.
    void choose_persona(const std::string& persona);
    /// For `compare`. The keys are those of versions_of().
    void choose_versions(const std::string& first, const std::string& second);

    /// Throws InputError if the form cannot be asked as it stands.
    [[nodiscard]] Question question() const;

private:
    // method_forms.cpp
    void build_why();
    void build_compare();
    void build_sensitivity();
    void build_solve();
    void build_assumptions();
    void build_calibrate();
    void build_check();

    void add_note(const char* note);
    void add_modes(const QString& name, std::vector<ChoiceBox::Choice> modes);
    /// The rows added from now on count only while the mode is one of these.
    void show_in_modes(std::vector<std::string> modes) { modes_ = std::move(modes); }
    /// The rows added from now on are folded away.
    void add_fold();
    void add_field(const char* label, QWidget* widget, std::function<void(Question&)> fill);
    QLineEdit* add_text(const char* label, const std::string& option, const QString& hint);
    ChoiceBox* add_choice(const char* label, const std::string& option);
    void add_file(const char* label, const std::string& option, const QString& hint,
                  const QString& filter);
    QCheckBox* add_flag(const QString& label, const std::string& option);
    void add_parameters(const char* label, const std::string& option, ParameterRows::Kind kind,
                        const std::function<std::vector<std::string>(const Game&)>& first_keys);
    void add_sweep_choice(const char* label, const std::string& option);
    ToggleGrid* add_nights();
    void add_personas();
    void add_bots(const QString& usual_runs);
    void apply_mode();

    struct FormField {
        int first_row = 0;
        int last_row = 0;
        std::vector<std::string> modes;
        bool is_folded = false;
        std::function<void(Question&)> fill;
    };
    [[nodiscard]] bool counts(const FormField& field) const;
    [[nodiscard]] const Game& game() const { return bench_->game().game(); }

    Workbench* bench_;
    std::string method_;
    QFormLayout* form_ = new QFormLayout(this);
    std::vector<FormField> fields_;
    std::vector<std::string> modes_;
    ChoiceBox* mode_ = nullptr;
    QToolButton* fold_ = nullptr;
    ToggleGrid* personas_ = nullptr;
    /// Sides a and b.
    std::array<ChoiceBox*, 2> versions_{};
    std::vector<ChoiceBox*> sweep_choices_;
    /// What follow_game() calls: each time, and after another game or other levels.
    std::vector<std::function<void()>> followers_;
    std::vector<std::function<void()>> starters_;
    bool is_started_ = false;
};

}  // namespace aislelab
