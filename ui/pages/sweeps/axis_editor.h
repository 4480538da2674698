#pragma once

#include <QDoubleSpinBox>
#include <QLabel>

#include "ui/documents/game_document.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/toggle_grid.h"

namespace aislelab {

/// Chooses a parameter to vary, and the values that it takes.
class AxisEditor : public QWidget {
    Q_OBJECT

public:
    /// Starts on `key`. `suffix` ends the names of its fields; with one, it can be removed.
    AxisEditor(const GameDocument& document, const std::string& key, const QString& suffix);

    /// Empty when nothing is varied.
    [[nodiscard]] std::string key() const { return parameter_->key(); }
    /// As `--vary` takes it.
    [[nodiscard]] std::string text() const;

    /// A range in steps, for a grid, or only its ends, for a design that spreads points through it.
    void set_stepped(bool stepped) { step_->setEnabled(stepped); }

signals:
    void changed();
    void removal_wanted();

private:
    void offer_parameters(const std::string& key);
    void describe();
    void show_parameter();
    void suggest_range();
    [[nodiscard]] Operator chosen_operator() const {
        return static_cast<Operator>(mode_->currentIndex());
    }

    const GameDocument* document_;
    ChoiceBox* parameter_;
    QLabel* about_;
    QWidget* range_ = new QWidget;
    ToggleGrid* names_;
    ChoiceBox* mode_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QDoubleSpinBox* step_;
};

}  // namespace aislelab
