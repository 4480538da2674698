#include "ui/pages/answers/parameter_rows.h"

#include <QCompleter>
#include <QPushButton>
#include <QToolButton>

#include <fmt/format.h>

#include "simcore/answers/search.h"
#include "simcore/base/text.h"
#include "simcore/tuning/phrasing.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Something other than the game's own value.
std::string suggested_value(const Setting& setting) {
    const Parameter& parameter = *setting.parameter;
    const double most = std::ranges::max(setting.nights, {}, &NightValue::value).value;
    if (parameter.is_category()) {
        return parameter.text_of(most == 0 ? 1 : 0);
    }
    const double step = parameter.kind() == ValueKind::whole || most == 0
                            ? 1
                            : std::pow(10, std::floor(std::log10(std::abs(most) / 8)));
    const double change = most + step <= parameter.limits.high ? step : -step;
    return setting.same_every_night() ? short_text(most + change) : "+=" + short_text(change);
}

/// Around the game's own values, or else the range that is assumed for it.
Interval suggested_range(const Setting& setting) {
    const Parameter& parameter = *setting.parameter;
    const auto [least, most] = std::ranges::minmax(setting.nights, {}, &NightValue::value);
    if (setting.same_every_night() && parameter.provenance.range &&
        parameter.provenance.range->contains(most.value)) {
        return *parameter.provenance.range;
    }
    const double reach = most.value == 0 ? 1 : 0.3 * std::abs(most.value);
    return {least.value - reach, most.value + reach};
}

/// A round step that gives some ten to fifty values in the range.
double suggested_step(const Parameter& parameter, Interval range) {
    const double rough = std::max(range.high - range.low, 1e-6) / 14;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = rough >= 3.5 * power ? 5 * power : power;
    return parameter.kind() == ValueKind::whole ? 1 : step;
}

/// "0.8:1.55", widened to whole steps as far as the limits allow.
std::string range_text(const Parameter& parameter, Interval range, double step) {
    return fmt::format("{:.4g}:{:.4g}",
                       std::max(parameter.limits.low, step * std::floor(range.low / step + 1e-9)),
                       std::min(parameter.limits.high, step * std::ceil(range.high / step - 1e-9)));
}

}  // namespace

ParameterRows::ParameterRows(std::string option, Kind kind)
    : option_(std::move(option)), kind_(kind) {
    list_->setContentsMargins({});
    list_->setSpacing(6);
    auto* add = new QPushButton("Add a parameter");
    add->setObjectName(to_qt("add " + option_));
    list_->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        add_row({});
        rows_.back().key->setFocus();
    });
}

void ParameterRows::set_game(const Game& game) {
    const bool same_keys =
        std::ranges::equal(settings_, game.settings(), {}, &Setting::key, &Setting::key);
    settings_ = game.settings();
    words_ = game.words;
    for (const Row& row : rows_) {
        word_hints(row);
    }
    for (std::size_t i = 0; i < rows_.size() && !same_keys; ++i) {
        offer_keys(rows_[i]);
    }
}

void ParameterRows::start(const Game& game, const std::vector<std::string>& keys) {
    for (const Row& row : std::exchange(rows_, {})) {
        delete row.frame;
    }
    set_game(game);
    for (const std::string& key : keys) {
        if (std::ranges::count(settings_, key, &Setting::key) > 0) {
            add_row(key);
        }
    }
}

void ParameterRows::word_hints(const Row& row) const {
    row.per_night->setText(without_mnemonic(to_qt(reworded(words_, "Each {level}"))));
    row.value->setToolTip(as_tooltip(to_qt(reworded(
        words_, kind_ == Kind::values
                    ? "A value, or one for each {level}. +=1 and *=1.1 change each {level}'s own."
                    : "LOW:HIGH. +=-1:1 and *=0.9:1.1 move each {level}'s own value."))));
}

void ParameterRows::offer_keys(const Row& row) const {
    const QSignalBlocker quiet(row.key);
    const QString typed = row.key->currentText();
    row.key->clear();
    for (const Setting& setting : settings_) {
        row.key->addItem(to_qt(setting.key));
        row.key->setItemData(row.key->count() - 1,
                             as_tooltip(to_qt(reworded(words_, setting.parameter->description))),
                             Qt::ToolTipRole);
    }
    row.key->setCurrentIndex(row.key->findText(typed));
    row.key->setEditText(typed);
}

const Setting* ParameterRows::setting_of(const Row& row) const {
    const auto found =
        std::ranges::find(settings_, row.key->currentText().trimmed().toStdString(), &Setting::key);
    return found != settings_.end() ? &*found : nullptr;
}

void ParameterRows::suggest(const Row& row) const {
    const Setting* setting = setting_of(row);
    if (setting == nullptr) {
        return;
    }
    const Parameter& parameter = *setting->parameter;
    const Interval range = suggested_range(*setting);
    const double step = suggested_step(parameter, range);
    const std::string span = parameter.is_category() ? "" : range_text(parameter, range, step);
    row.value->setText(to_qt(kind_ == Kind::values ? suggested_value(*setting) : span));
    row.value->setCursorPosition(0);
    row.value->setPlaceholderText(span.empty() && kind_ != Kind::values ? "all its values" : "");
    row.step->setText(parameter.kind() == ValueKind::number ? to_qt(short_text(step)) : "");
    // One value for all would also change the nights that are not being solved for.
    row.per_night->setChecked(setting->nights.size() > 1);
}

void ParameterRows::add_row(const std::string& key) {
    const Row row = rows_.emplace_back(
        Row{new QWidget, new QComboBox, new QLineEdit, new QCheckBox, new QLineEdit});
    row.key->setEditable(true);
    row.key->setInsertPolicy(QComboBox::NoInsert);
    row.key->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.key->completer()->setFilterMode(Qt::MatchContains);
    row.key->completer()->setCompletionMode(QCompleter::PopupCompletion);
    row.key->lineEdit()->setPlaceholderText("Parameter");
    row.key->setObjectName(to_qt(option_ + " key"));
    row.key->setAccessibleName("Parameter");
    row.value->setObjectName(to_qt(option_ + " value"));
    row.value->setAccessibleName(kind_ == Kind::values ? "Value" : "Range");
    word_hints(row);
    auto* remove = new QToolButton;
    remove->setText("×");
    remove->setAccessibleName("Remove this parameter");
    remove->setAutoRaise(true);

    auto* grid = new QGridLayout(row.frame);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(row.key, 0, 0, 1, 3);
    grid->addWidget(remove, 0, 3);
    grid->addWidget(row.value, 1, 0, 1, kind_ == Kind::levers ? 1 : 3);
    grid->addWidget(row.step, 1, 1);
    grid->addWidget(row.per_night, 1, 2, 1, 2);
    grid->setColumnStretch(0, 1);
    row.step->setObjectName(to_qt(option_ + " step"));
    row.step->setAccessibleName("Step");
    row.step->setPlaceholderText("any step");
    row.step->setToolTip("The value is kept to multiples of this");
    row.step->setFixedWidth(66);
    row.step->setVisible(kind_ == Kind::levers);
    row.per_night->setVisible(kind_ == Kind::levers);
    list_->insertWidget(list_->count() - 1, row.frame);

    row.key->setEditText(to_qt(key));
    offer_keys(row);
    suggest(row);
    connect(row.key, &QComboBox::editTextChanged, this, [this, row] { suggest(row); });
    connect(remove, &QToolButton::clicked, this, [this, frame = row.frame] {
        std::erase_if(rows_, [&](const Row& one) { return one.frame == frame; });
        frame->deleteLater();
    });
}

void ParameterRows::fill(Question& question) const {
    for (const Row& row : rows_) {
        const std::string key = row.key->currentText().trimmed().toStdString();
        const std::string value = row.value->text().trimmed().toStdString();
        if (key.empty()) {
            continue;
        }
        const bool has_operator = value.find('=') != std::string::npos;
        const std::string text =
            fmt::format("{}{}{}", key, value.empty() || has_operator ? "" : "=", value);
        if (option_ == "--vary") {
            question.sweep.vary.push_back({text, text});
        } else {
            question.own[option_].push_back(text);
        }
        if (const QString step = row.step->text().trimmed();
            kind_ == Kind::levers && !step.isEmpty()) {
            question.own["--step"].push_back(key + "=" + step.toStdString());
        }
        const Setting* setting = setting_of(row);
        if (kind_ == Kind::levers &&
            row.per_night->isChecked() != (setting != nullptr && differs_by_night(*setting))) {
            question.own[row.per_night->isChecked() ? "--per-night" : "--one-value"].push_back(key);
        }
    }
}

}  // namespace aislelab
