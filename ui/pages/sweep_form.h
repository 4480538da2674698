#pragma once

#include <QPushButton>
#include <QSpinBox>
#include <map>
#include <optional>

#include "simcore/formats/sweep_options.h"
#include "ui/pages/axis_editor.h"
#include "ui/pages/toggle_grid.h"

namespace aislelab {

/// Describes the next sweep, and says what is wrong with it or how large it is.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    SweepForm();

    void set_game(const Game& game);

    /// Offers the editor's plan for every night, in place of the one before.
    void offer_own_plan(const Layout& layout, bool choose);

    /// Asks for the sweep to be run, unless something is wrong with it.
    void submit();

signals:
    void submitted(const aislelab::SweepSpec& spec);

private:
    [[nodiscard]] SweepOptions options() const;
    void check();

    Game game_;
    std::optional<SweepSpec> spec_;
    std::vector<ChoiceBox::Choice> plan_choices_;
    /// The plans on offer, by their keys among the choices.
    std::map<std::string, std::shared_ptr<const Layout>> plans_by_key_;
    QLabel* game_name_;
    AxisEditor* axis_ = new AxisEditor;
    ToggleGrid* nights_ = new ToggleGrid("night", 6);
    ChoiceBox* plans_ = new ChoiceBox("plans");
    ToggleGrid* personas_ = new ToggleGrid("persona", 3);
    QSpinBox* bots_;
    QSpinBox* retries_;
    QSpinBox* seed_;
    QLabel* size_;
    QLabel* problem_;
    QPushButton* run_ = new QPushButton("Run sweep");
};

}  // namespace aislelab
