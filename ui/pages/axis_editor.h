#pragma once

#include <QDoubleSpinBox>
#include <QLabel>

#include "simcore/tuning/game.h"
#include "ui/pages/choice_box.h"

namespace aislelab {

/// Chooses a parameter to vary, and the values that it takes.
class AxisEditor : public QWidget {
    Q_OBJECT

public:
    AxisEditor();

    void set_game(const Game& game);

    /// As `--vary` takes it; empty when nothing is varied.
    [[nodiscard]] std::string text() const;

signals:
    void changed();

private:
    void show_parameter();
    void suggest_range();
    [[nodiscard]] Operator chosen_operator() const {
        return static_cast<Operator>(mode_->currentIndex());
    }

    Game game_;
    ChoiceBox* parameter_ = new ChoiceBox("vary");
    QLabel* about_;
    QWidget* range_ = new QWidget;
    ChoiceBox* mode_ = new ChoiceBox("mode");
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QDoubleSpinBox* step_;
};

}  // namespace aislelab
