#pragma once

#include <QFormLayout>
#include <functional>

#include "ui/documents/results_document.h"
#include "ui/pages/answers/parameter_rows.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// The fields of one method. Each is named after its option, and an empty one leaves the default.
class QuestionForm : public QWidget {
public:
    explicit QuestionForm(std::string method);

    /// `options` are the game and settings that give `game`.
    void set_game(const SweepOptions& options, const Game& game);
    void set_results(const ResultsSnapshot& results);

    /// Throws InputError if the form cannot be asked as it stands.
    [[nodiscard]] Question question() const;

private:
    void build_compare();
    void build_sensitivity();
    void build_solve();
    void build_assumptions();
    void build_calibrate();
    void build_check();

    void add_heading(const QString& heading, const QString& note);
    /// The rows added from now on count only while the mode is one of these.
    void show_in_modes(std::vector<std::string> modes) { modes_ = std::move(modes); }
    void add_field(const QString& label, QWidget* widget, std::function<void(Question&)> fill);
    QLineEdit* add_text(const QString& label, const std::string& option, const QString& hint);
    void add_file(const QString& label, const std::string& option, const QString& hint,
                  const QString& filter);
    void add_flag(const QString& label, const std::string& option);
    void add_parameters(const QString& label, const std::string& option, ParameterRows::Kind kind,
                        std::vector<std::string> starters);
    void add_sweep_choice(const QString& label, const std::string& option);
    void add_sample(const QString& usual_personas, const QString& usual_runs);
    void apply_mode();

    struct FormField {
        int first_row = 0;
        int last_row = 0;
        std::vector<std::string> modes;
        std::function<void(Question&)> fill;
    };
    [[nodiscard]] bool counts(const FormField& field) const;

    std::string method_;
    SweepOptions game_options_;
    GameWords words_;
    Path results_file_;
    QFormLayout* form_ = new QFormLayout(this);
    std::vector<FormField> fields_;
    std::vector<std::string> modes_;
    ChoiceBox* mode_ = nullptr;
    std::vector<ChoiceBox*> sweep_choices_;
    ParameterRows* parameters_ = nullptr;
    std::vector<std::string> starters_;
};

}  // namespace aislelab
