#include "ui/pages/tune/value_control.h"

#include <cmath>

#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// From half the game's least value to half again its greatest, and over all of an assumed range.
Interval slider_span(const Setting& baseline) {
    const Parameter& parameter = *baseline.parameter;
    const auto [least, most] = std::ranges::minmax(baseline.nights, {}, &NightValue::value);
    const double reach = std::max(std::abs(least.value), std::abs(most.value)) / 2;
    Interval span{least.value - (reach > 0 ? reach : 5), most.value + (reach > 0 ? reach : 5)};
    if (parameter.kind() == ValueKind::whole) {
        span = {std::min(span.low, least.value - 2), std::max(span.high, most.value + 2)};
    }
    const Interval plausible = parameter.provenance.range.value_or(span);
    return {std::max(parameter.limits.low, std::min(span.low, plausible.low)),
            std::min(parameter.limits.high, std::max(span.high, plausible.high))};
}

int next_gesture() {
    static int last = 0;
    return ++last;
}

}  // namespace

ValueControl::ValueControl(const Setting& baseline, const QString& name) {
    const Parameter& parameter = *baseline.parameter;
    if (parameter.kind() == ValueKind::flag) {
        flag_ = new QCheckBox;
        flag_->setObjectName(name);
        flag_->setAccessibleName(name);
        setLayout(row_of({flag_, gap}));
        connect(flag_, &QCheckBox::clicked, this, [this](bool on) { emit edited(on ? 1 : 0, 0); });
    } else if (parameter.kind() == ValueKind::choice) {
        choice_ = new ChoiceBox(name, 6);
        std::vector<ChoiceBox::Choice> names;
        for (const std::string_view choice : parameter.choices) {
            names.push_back({std::string(choice), std::string(choice)});
        }
        choice_->set_choices(std::move(names));
        setLayout(row_of({choice_}));
        connect(choice_, &QComboBox::currentIndexChanged, this,
                [this](int index) { emit edited(index, 0); });
    } else {
        build_slider(baseline, name);
    }
}

void ValueControl::build_slider(const Setting& baseline, const QString& name) {
    const Parameter& parameter = *baseline.parameter;
    const bool whole = parameter.kind() == ValueKind::whole;
    const Interval span = slider_span(baseline);
    step_ = std::pow(10, std::floor(std::log10(std::max(span.high - span.low, 1e-4) / 25)));
    step_ = whole ? std::max(step_, 1.0) : step_;

    slider_ = new QSlider(Qt::Horizontal);
    let_wheel_pass(*slider_);
    slider_->setObjectName(name + " slider");
    slider_->setAccessibleName(name);
    slider_->setRange(static_cast<int>(std::ceil(span.low / step_ - 1e-9)),
                      static_cast<int>(std::floor(span.high / step_ + 1e-9)));
    slider_->setPageStep(std::max(1, (slider_->maximum() - slider_->minimum()) / 10));
    slider_->setMinimumWidth(50);
    number_ = new NumberBox(name);
    number_->setDecimals(whole ? 0 : 6);
    number_->setRange(parameter.limits.low, parameter.limits.high);
    number_->setSingleStep(step_);
    number_->setKeyboardTracking(false);
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignRight);
    number_->setFixedWidth(56);
    number_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QLabel* unit = plain_label(to_qt(parameter.unit), "note");
    unit->setFixedWidth(50);
    setLayout(row_of({slider_, number_, unit}, 0));

    connect(slider_, &QSlider::sliderPressed, this, [this] { gesture_ = next_gesture(); });
    connect(slider_, &QSlider::valueChanged, this, [this](int notch) {
        emit edited(tidied(notch * step_), slider_->isSliderDown() ? gesture_ : 0);
    });
    connect(number_, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { emit edited(value, 0); });
}

void ValueControl::show_value(double value) {
    const QSignalBlocker quiet(this);
    if (flag_ != nullptr) {
        flag_->setChecked(value != 0);
    } else if (choice_ != nullptr) {
        choice_->setCurrentIndex(static_cast<int>(value));
    } else {
        slider_->setValue(static_cast<int>(std::clamp(std::round(value / step_), -1e9, 1e9)));
        number_->setValue(value);
    }
}

}  // namespace aislelab
