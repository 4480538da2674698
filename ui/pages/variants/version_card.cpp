#include "ui/pages/variants/version_card.h"

#include <QPainter>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/sweep_spec.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

/// The keys in which any version differs from the first, on the nights that both have.
std::vector<std::string> keys_that_differ(const std::vector<Variant>& shown) {
    std::vector<std::string> keys;
    for (const Variant& version : shown) {
        Game first = *shown.front().game;
        Game other = *version.game;
        const int nights = std::min(first.night_count(), other.night_count());
        first.set_night_count(nights);
        other.set_night_count(nights);
        try {
            std::ranges::copy_if(
                changed_keys(first, other), std::back_inserter(keys),
                [&](const std::string& key) { return std::ranges::count(keys, key) == 0; });
        } catch (const InputError&) {  // Its file adds a persona or the like, which is no value.
            continue;
        }
    }
    return keys;
}

std::vector<std::string> differences_of(const std::vector<Variant>& shown, const Game& game) {
    const Game& first = *shown.front().game;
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
    for (const std::string& key : keys_that_differ(shown)) {
        const auto setting = std::ranges::find(game.settings(), key, &Setting::key);
        lines.push_back(setting != game.settings().end()
                            ? fmt::format("{} = {}", key, setting->shown())
                            : key + " is the general value");
    }
    return lines;
}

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
                         "Give the game these values and levels. Undo takes them back")) {
    setProperty("role", "card");
    plan_->setObjectName(QString("version %1 plan").arg(place + 1));
    name_->setWordWrap(false);
    differences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QScrollArea* values = scrolling(differences_);
    values->setFixedHeight(4 * fontMetrics().lineSpacing());
    setLayout(column_of({name_, rate_, verdict_, plan_, values, adopt_}, 3));
    layout()->setContentsMargins(10, 11, 10, 8);
    layout()->setSpacing(3);
    connect(adopt_, &QPushButton::clicked, this, &VersionCard::adoption_wanted);
}

void VersionCard::show_version(const std::vector<Variant>& shown, int night, bool is_on_screen) {
    const Game& game = *shown[place_].game;
    const Game& first = *shown.front().game;
    level_word_ = game.words.level;
    name_->setText(to_qt(shown[place_].name));
    plan_->set_plan(night <= game.night_count() ? game.layout(night) : nullptr, game.fixtures(1),
                    night <= first.night_count() ? first.layout(night).get() : nullptr);
    differences_->setText(to_qt(join(differences_of(shown, game), "\n")));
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
    std::string text = own.change ? fmt::format("{:+} points on the first ({:+} to {:+})",
                                                std::lround(shown.value), std::lround(shown.low),
                                                std::lround(shown.high))
                                  : fmt::format("{:.0f} to {:.0f}%", shown.low, shown.high);
    if (own.timeouts > notable_timeouts) {
        text += fmt::format(" · {:.0f}% time out", 100 * own.timeouts);
    }
    if (own.on_target) {
        text +=
            fmt::format("\n{} of {} on target",
                        std::ranges::count(nights, std::optional(true), &VersionNight::on_target),
                        counted(std::ssize(nights), level_word_));
    }
    verdict_->setText(to_qt(text));
}

/// A stripe in the colour of its curve.
void VersionCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter(this).fillRect(6, 1, width() - 12, 4, theme().hue(place_));
}

}  // namespace aislelab
