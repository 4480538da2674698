#include "ui/pages/variants/version_card.h"

#include <QPainter>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/sweep_spec.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/setting_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {

std::vector<std::string> differences_of(const Game& first, const Game& game) {
    std::vector<int> redrawn;
    for (int night = 1; night <= std::min(game.night_count(), first.night_count()); ++night) {
        if (!same_drawing(*game.layout(night), *first.layout(night))) {
            redrawn.push_back(night);
        }
    }
    std::vector<std::string> lines;
    if (game.night_count() != first.night_count()) {
        lines.push_back(counted(game.night_count(), game.words.level));
    }
    if (!redrawn.empty()) {
        lines.push_back(phrase(game.words, "Another plan on {level} {}", nights_text(redrawn)));
    }
    if (game.night_count() == first.night_count() && !same_objective(first, game)) {
        lines.emplace_back("Another objective");
    }
    if (game.night_count() == first.night_count() &&
        !std::ranges::is_permutation(game.targets, first.targets)) {
        lines.emplace_back("Other targets");
    }
    std::ranges::copy(value_changes(first, game), std::back_inserter(lines));
    return lines;
}

namespace {

QLabel* card_label(const QString& name, const char* role) {
    QLabel* label = plain_label({}, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

}  // namespace

VersionCard::VersionCard(int place)
    : place_(place),
      name_(card_label(QString("version %1 name").arg(place + 1), "strong")),
      rate_(card_label(QString("version %1 rate").arg(place + 1), "heading")),
      verdict_(card_label(QString("version %1 verdict").arg(place + 1), "note")),
      differences_(card_label(QString("version %1 differences").arg(place + 1), "note")),
      adopt_(push_button(QString("adopt %1").arg(place + 1), "Make it the game",
                         "Give the game these values and levels. Undo takes them back")),
      compare_(push_button(QString("compare %1").arg(place + 1), "Is it real?",
                           "Ask whether its gap from the first version is more than chance")) {
    setProperty("role", "card");
    plan_->setObjectName(QString("version %1 plan").arg(place + 1));
    name_->setWordWrap(false);
    differences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QScrollArea* values = scrolling(differences_);
    values->setFixedHeight(3 * fontMetrics().lineSpacing());
    setLayout(column_of({name_, rate_, verdict_, plan_, values, row_of({adopt_, compare_}, 0)}, 3));
    layout()->setContentsMargins(10, 11, 10, 8);
    layout()->setSpacing(3);
    connect(adopt_, &QPushButton::clicked, this, &VersionCard::adoption_wanted);
    connect(compare_, &QPushButton::clicked, this, &VersionCard::comparison_wanted);
}

void VersionCard::show_version(const std::vector<Variant>& shown, int night, bool is_on_screen) {
    const Game& game = *shown[place_].game;
    const Game& first = *shown.front().game;
    level_word_ = game.words.level;
    first_name_ = "'" + shown.front().name + "'";
    name_->setText(to_qt(shown[place_].name));
    plan_->set_plan(night <= game.night_count() ? game.layout(night) : nullptr, game.fixtures(1),
                    night <= first.night_count() ? first.layout(night).get() : nullptr);
    const std::string differences = join(differences_of(first, game), "\n");
    const char* if_none = place_ == 0 ? "The others are set against this one." : "Nothing differs.";
    differences_->setText(differences.empty() ? if_none : to_qt(differences));
    adopt_->setText(is_on_screen ? "This is the game now" : "Make it the game");
    adopt_->setEnabled(!is_on_screen);
}

void VersionCard::show_results(const std::vector<VersionNight>& nights, int night) {
    if (night > std::ssize(nights)) {
        rate_->setText(nights.empty() ? "…" : to_qt(fmt::format("No {} {}", level_word_, night)));
        verdict_->clear();
        return;
    }
    const VersionNight& own = nights[night - 1];
    rate_->setText(
        to_qt(fmt::format("{:.0f}% escape {} {}", 100 * own.rate.value, level_word_, night)));
    const Estimate shown = own.change.value_or(own.rate).scaled(100);
    std::string text =
        own.change ? fmt::format("{:+} points against {} ({:+} to {:+})", std::lround(shown.value),
                                 first_name_, std::lround(shown.low), std::lround(shown.high))
                   : fmt::format("{:.0f} to {:.0f}%", shown.low, shown.high);
    if (own.is_unchanged) {
        text = fmt::format("The same as {} on this {}", first_name_, level_word_);
    }
    if (own.timeouts > notable_timeouts) {
        text += fmt::format(" · {:.0f}% time out", 100 * own.timeouts);
    }
    if (own.target) {
        text += '\n' + target_tally(nights);
    }
    verdict_->setText(to_qt(text));
}

/// A stripe in the colour of its curve.
void VersionCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter(this).fillRect(6, 1, width() - 12, 4, theme().hue(place_));
}

}  // namespace aislelab
