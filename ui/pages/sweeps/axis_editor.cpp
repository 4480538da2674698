#include "ui/pages/sweeps/axis_editor.h"

#include <QGridLayout>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/figure.h"
#include "simcore/tuning/phrasing.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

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

AxisEditor::AxisEditor(const GameDocument& document, const std::string& key, const QString& suffix)
    : document_(&document),
      parameter_(new ChoiceBox("vary" + suffix)),
      about_(plain_label({}, "note")),
      names_(new ToggleGrid("value" + suffix, 3)),
      mode_(new ChoiceBox("mode" + suffix)),
      from_(new NumberBox("from" + suffix)),
      to_(new NumberBox("to" + suffix)),
      step_(new NumberBox("step" + suffix)) {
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
    QToolButton* remove = icon_button("remove" + suffix, "remove", "Do not vary this one");
    setLayout(column_of({row_of({parameter_, remove}, 0), about_, range_, names_}));
    layout()->setSpacing(3);
    layout()->setContentsMargins(0, 0, 0, 4);
    remove->setVisible(!suffix.isEmpty());
    setFocusProxy(parameter_);
    offer_parameters(key);
    show_parameter();

    connect(parameter_, &QComboBox::currentIndexChanged, this, &AxisEditor::show_parameter);
    connect(mode_, &QComboBox::currentIndexChanged, this, &AxisEditor::suggest_range);
    connect(names_, &ToggleGrid::changed, this, &AxisEditor::changed);
    connect(remove, &QToolButton::clicked, this, &AxisEditor::removal_wanted);
    connect(document_, &GameDocument::started, this, [this] {
        offer_parameters({});
        show_parameter();
    });
    connect(document_, &GameDocument::keys_changed, this, [this] {
        const std::string before = this->key();
        offer_parameters({});
        if (this->key() != before) {
            show_parameter();
        }
    });
    connect(document_, &GameDocument::changed, this, &AxisEditor::describe);
}

void AxisEditor::offer_parameters(const std::string& key) {
    std::vector<ChoiceBox::Choice> choices{{"", "Nothing: the difficulty curve"}};
    for (const Setting& setting : document_->game().settings()) {
        std::vector<std::string> owner = split(setting.key, '.');
        owner.pop_back();
        owner.front() = lower_case(
            reworded(document_->game().words,
                     owner.front() == "hunters" ? "{hunters}" : section_title(owner.front())));
        choices.push_back(
            {setting.key,
             fmt::format("{}  ({})", reworded(document_->game().words, setting.parameter->label),
                         join(owner, "."))});
    }
    parameter_->set_choices(std::move(choices), key);
}

void AxisEditor::describe() {
    if (key().empty()) {
        about_->setText("The game as it is tuned.");
        return;
    }
    const Setting setting = document_->game().setting(key());
    about_->setText(to_qt(fmt::format("Now {} ({})", setting.shown(), name_of(setting.source()))));
    setToolTip(
        as_tooltip(to_qt(reworded(document_->game().words, setting.parameter->description))));
}

void AxisEditor::show_parameter() {
    describe();
    range_->hide();
    names_->hide();
    if (key().empty()) {
        emit changed();
        return;
    }
    const Setting setting = document_->game().setting(key());
    const Parameter& parameter = *setting.parameter;
    if (parameter.is_category()) {
        std::vector<ToggleGrid::Toggle> names;
        for (int value = 0; value <= parameter.limits.high; ++value) {
            names.push_back({parameter.text_of(value), "", true});
        }
        names_->set_toggles(names);
        names_->show();
        emit changed();
        return;
    }
    range_->show();
    // Keep what differs between nights or personas, unless the user chooses otherwise.
    const auto [least, most] = std::ranges::minmax(values_in_game(document_->game(), parameter));
    mode_->choose(least == most ? "=" : "*=");
    if (!setting.same_every_night()) {
        mode_->choose("+=");
    }
    suggest_range();
}

void AxisEditor::suggest_range() {
    const Setting setting = document_->game().setting(parameter_->key());
    const Interval span = suggested_span(document_->game(), *setting.parameter, chosen_operator());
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
    if (names_->isVisibleTo(this)) {
        return key() + "=" + names_->chosen();
    }
    return fmt::format("{}{}{}:{}{}", key(), mode_->key(), from_->value(), to_->value(),
                       step_->isEnabled() ? fmt::format(":{}", step_->value()) : "");
}

}  // namespace aislelab
