#pragma once

#include <QCheckBox>
#include <QSlider>

#include "simcore/tuning/game.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// Edits one value of a parameter: with a slider and a number, a check box, or a list of names.
class ValueControl : public QWidget {
    Q_OBJECT

public:
    /// The slider spans what is plausible around `baseline`; the number takes anything within the
    /// limits.
    ValueControl(const Setting& baseline, const QString& name);

    /// Emits nothing.
    void show_value(double value);

signals:
    /// The values of one drag share a `gesture`; any other has 0.
    void edited(double value, int gesture);

private:
    void build_slider(const Setting& baseline, const QString& name);

    QSlider* slider_ = nullptr;
    NumberBox* number_ = nullptr;
    QCheckBox* flag_ = nullptr;
    ChoiceBox* choice_ = nullptr;
    /// The value of one notch of the slider.
    double step_ = 1;
    int gesture_ = 0;
};

}  // namespace aislelab
