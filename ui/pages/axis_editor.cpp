#include "ui/pages/axis_editor.h"

#include <QGridLayout>
#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/analysis/figure.h"
#include "simcore/base/text.h"
#include "ui/qt_text.h"

namespace aislelab {
namespace {

/// Shows 4.5 and not 4.5000.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const QString& name) {
        setObjectName(name);
        setAccessibleName(name);
        setDecimals(4);
        setRange(-100'000, 100'000);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

/// The parameter's values on every night, the personas' own included.
std::vector<double> values_in_game(const Game& game, const Parameter& parameter) {
    std::vector<double> values;
    for (const Setting& setting : game.settings()) {
        if (setting.parameter == &parameter) {
            std::ranges::transform(setting.nights, std::back_inserter(values), &NightValue::value);
        }
    }
    return values;
}

/// A span that brackets the game's own value, wide enough to show an effect.
Interval suggested_span(const Game& game, const Parameter& parameter, Operator op) {
    const auto [least, most] = std::ranges::minmax(values_in_game(game, parameter));
    if (op == Operator::scale) {
        return {0.5, std::min(1.5, parameter.limits.high / std::max(most, 1e-9))};
    }
    if (op == Operator::shift) {
        const double reach =
            most > least ? (most - least) * 0.8 : std::max(std::abs(least), 1.0) / 2;
        return {std::max(-reach, parameter.limits.low - least),
                std::min(reach, parameter.limits.high - most)};
    }
    const Interval span =
        parameter.provenance.range.value_or(Interval{least * 2 / 3, most > 0 ? most * 4 / 3 : 4});
    return {std::max(span.low, parameter.limits.low), std::min(span.high, parameter.limits.high)};
}

}  // namespace

AxisEditor::AxisEditor()
    : about_(plain_label({}, "note")),
      from_(new NumberBox("from")),
      to_(new NumberBox("to")),
      step_(new NumberBox("step")) {
    about_->setWordWrap(true);
    mode_->set_choices({{"=", "Set it to each value"},
                        {"+=", "Add to the game's values"},
                        {"*=", "Multiply the game's values"}});

    auto* grid = new QGridLayout(range_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(mode_, 0, 0, 1, 3);
    int column = 0;
    for (const auto& [box, label] :
         {std::pair(from_, "From"), std::pair(to_, "To"), std::pair(step_, "Step")}) {
        grid->addWidget(plain_label(label, "note"), 1, column);
        grid->addWidget(box, 2, column);
        grid->setColumnStretch(column++, 1);
        connect(box, &QDoubleSpinBox::valueChanged, this, &AxisEditor::changed);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(parameter_);
    layout->addWidget(about_);
    layout->addWidget(range_);
    setFocusProxy(parameter_);

    connect(parameter_, &QComboBox::currentIndexChanged, this, &AxisEditor::show_parameter);
    connect(mode_, &QComboBox::currentIndexChanged, this, &AxisEditor::suggest_range);
}

void AxisEditor::set_game(const Game& game) {
    game_ = game;
    std::vector<ChoiceBox::Choice> choices{{"", "Nothing: the difficulty curve"}};
    for (const Parameter& parameter : parameter_table()) {
        choices.push_back({std::string(parameter.key),
                           fmt::format("{}  ({})", parameter.label,
                                       parameter.key.substr(0, parameter.key.find('.')))});
    }
    parameter_->set_choices(std::move(choices), "hunter.chase_speed");
    show_parameter();
}

void AxisEditor::show_parameter() {
    if (parameter_->key().empty()) {
        about_->setText("The game as it is, night by night.");
        range_->hide();
        emit changed();
        return;
    }
    const Setting setting = game_.setting(parameter_->key());
    const Parameter& parameter = *setting.parameter;
    const bool is_flag = parameter.kind() == ValueKind::flag;
    about_->setText(to_qt(fmt::format("{}\nNow {} ({}).", parameter.description, setting.shown(),
                                      name_of(setting.source()))));
    range_->setVisible(!is_flag);
    // Keep what differs between nights or personas, unless the user chooses otherwise.
    const auto [least, most] = std::ranges::minmax(values_in_game(game_, parameter));
    mode_->choose(least == most ? "=" : "*=");
    if (!setting.same_every_night()) {
        mode_->choose("+=");
    }
    suggest_range();
}

void AxisEditor::suggest_range() {
    const Setting setting = game_.setting(parameter_->key());
    const Interval span = suggested_span(game_, *setting.parameter, chosen_operator());
    std::vector<Tick> ticks = round_scale({}, span.low, span.high, false).ticks;
    double step = ticks[1].at - ticks[0].at;
    if (setting.parameter->kind() == ValueKind::whole && chosen_operator() != Operator::scale) {
        step = std::ceil(step);
    }
    {
        const QSignalBlocker quiet(this);
        from_->setValue(std::ceil(span.low / step - 1e-9) * step);
        to_->setValue(std::floor(span.high / step + 1e-9) * step);
        step_->setValue(step);
        for (QDoubleSpinBox* box : {from_, to_, step_}) {
            box->setSingleStep(box == step_ && step != 1 ? step / 2 : step);
        }
    }
    emit changed();
}

std::string AxisEditor::text() const {
    const std::string key = parameter_->key();
    if (key.empty() || game_.setting(key).parameter->kind() == ValueKind::flag) {
        return key.empty() ? key : key + "=false,true";
    }
    return fmt::format("{}{}{}:{}:{}", key, mode_->key(), from_->value(), to_->value(),
                       step_->value());
}

}  // namespace aislelab
