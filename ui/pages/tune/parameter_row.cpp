#include "ui/pages/tune/parameter_row.h"

#include <QStyle>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/setting_text.h"

namespace aislelab {
namespace {

constexpr int name_width = 158;
constexpr int badge_width = 80;
constexpr int row_button_width = 22;

std::string row_tip(const Game& game, const Setting& baseline) {
    const Parameter& parameter = *baseline.parameter;
    std::string tip = fmt::format(
        "{} ({})\n{}\nIn the file: {}, {}.", setting_label(game, baseline), baseline.key,
        reworded(game.words, parameter.description), baseline.shown(), name_of(baseline.source()));
    if (parameter.provenance.range && !parameter.is_category()) {
        tip += fmt::format(" Plausible from {} to {}.", short_text(parameter.provenance.range->low),
                           short_text(parameter.provenance.range->high));
    }
    return tip;
}

void set_style_property(QWidget& widget, const char* name, const QString& value) {
    if (widget.property(name) != value) {
        widget.setProperty(name, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

}  // namespace

ParameterRow::ParameterRow(Workbench& bench, std::string key, bool names_owner)
    : bench_(&bench),
      key_(std::move(key)),
      name_(plain_label()),
      badge_(plain_label({}, "badge")),
      idle_(plain_label({}, "note")),
      summary_(push_button(to_qt(key_) + " values", {},
                           bench.say("It differs by {level}. Click to set each."))),
      all_nights_(new ValueControl(bench.game().baseline().setting(key_), to_qt(key_))),
      by_night_(
          icon_button(to_qt(key_) + " by night", "nights", bench.say("A value for each {level}"))),
      reset_(icon_button("reset " + to_qt(key_), "reset", "Back to the value in the file")) {
    const Setting setting = bench.game().game().setting(key_);
    const QString label = names_owner ? to_qt(setting_label(bench.game().game(), setting))
                                      : bench.say(setting.parameter->label);
    name_->setText(label);
    name_->setWordWrap(true);
    name_->setFixedWidth(name_width);
    badge_->setObjectName(to_qt(key_) + " source");
    badge_->setAlignment(Qt::AlignCenter);
    badge_->setFixedSize(badge_width, 18);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    summary_->setProperty("role", "link");
    summary_->setCursor(Qt::PointingHandCursor);
    by_night_->setCheckable(true);
    by_night_->setEnabled(setting.nights.size() > 1);
    by_night_->setFixedWidth(row_button_width);
    reset_->setFixedWidth(row_button_width);
    QHBoxLayout* line = row_of({name_, all_nights_, summary_, by_night_, badge_, reset_}, 1);
    line->setStretch(2, 1);
    idle_->setObjectName(to_qt(key_) + " idle");
    idle_->setIndent(14);
    idle_->setWordWrap(true);
    setLayout(column_of({line, idle_, nights_}));
    idle_->hide();
    layout()->setSpacing(2);
    nights_->setLayout(column_of({}));
    nights_->layout()->setSpacing(2);
    nights_->layout()->setContentsMargins(0, 0, badge_width + 2 * row_button_width + 18, 4);

    connect(all_nights_, &ValueControl::edited, this,
            [this](double value, int gesture) { set_value({}, value, gesture); });
    connect(by_night_, &QToolButton::toggled, this, &ParameterRow::refresh);
    connect(summary_, &QPushButton::clicked, by_night_, &QToolButton::toggle);
    connect(reset_, &QToolButton::clicked, this, [this] { bench_->game().reset(key_); });
    refresh();
}

void ParameterRow::build_nights() {
    const Setting baseline = bench_->game().baseline().setting(key_);
    for (int night = 1; night <= std::ssize(baseline.nights); ++night) {
        QLabel* label = plain_label(to_qt(phrase(bench_->words(), "{Level} {}", night)), "note");
        label->setFixedWidth(name_width);
        label->setIndent(14);
        ValueControl* control = each_night_.emplace_back(
            new ValueControl(baseline, to_qt(fmt::format("{} night {}", key_, night))));
        nights_->layout()->addWidget(holding(row_of({label, control}, 1)));
        connect(control, &ValueControl::edited, this,
                [this, night](double value, int gesture) { set_value(night, value, gesture); });
    }
}

void ParameterRow::set_value(std::optional<int> night, double value, int gesture) {
    Assignment assignment{key_, Operator::set, {}};
    for (const NightValue& now : bench_->game().game().setting(key_).nights) {
        const bool is_edited = !night || *night == std::ssize(assignment.values) + 1;
        assignment.values.push_back(is_edited ? value : now.value);
    }
    bench_->attempt([&] { bench_->game().change(assignment, gesture); });
    refresh();
}

void ParameterRow::set_idle(const std::string& reason) {
    idle_->setText(to_qt("Idle: " + reason + "."));
    idle_->setVisible(!reason.empty());
    name_->setEnabled(reason.empty());
}

void ParameterRow::refresh() {
    const Setting setting = bench_->game().game().setting(key_);
    const Setting baseline = bench_->game().baseline().setting(key_);
    const bool changed = setting.text() != baseline.text();
    const QString source = changed ? "changed" : to_qt(name_of(setting.source()));
    badge_->setText(source);
    set_style_property(*badge_, "source", source);
    set_style_property(*name_, "role", changed ? "strong" : "");
    reset_->setEnabled(changed);
    name_->setToolTip(as_tooltip(to_qt(row_tip(bench_->game().game(), baseline))));
    badge_->setToolTip(name_->toolTip());

    // One control cannot show a value that differs between nights.
    all_nights_->setVisible(setting.same_every_night());
    all_nights_->show_value(setting.on(1).value);
    summary_->setVisible(!setting.same_every_night());
    summary_->setText(to_qt(setting_values(setting)));
    if (by_night_->isChecked() && each_night_.empty()) {
        build_nights();
    }
    nights_->setVisible(by_night_->isChecked());
    for (std::size_t i = 0; i < each_night_.size(); ++i) {
        each_night_[i]->show_value(setting.nights[i].value);
    }
}

}  // namespace aislelab
