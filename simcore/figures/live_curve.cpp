#include "simcore/figures/live_curve.h"

#include <chrono>
#include <numeric>

#include <fmt/format.h>
#include <tbb/task_arena.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/selection.h"
#include "simcore/figures/timeouts.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/playable.h"
#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/parallel.h"

namespace aislelab {
namespace {

// The first round fits between two moves of a slider: so many runs, or fewer in a slow game.
constexpr double first_round_runs = 110;
constexpr double first_round_seconds = 0.06;

std::vector<int> every_night(const Game& game) {
    std::vector<int> nights(game.night_count());
    std::iota(nights.begin(), nights.end(), 1);
    return nights;
}

Series curve_of(const std::string& persona, const Game& game, int bots, const auto& escapes) {
    Series line{persona, persona_colour(game, persona)};
    for (int night = 1; night <= game.night_count(); ++night) {
        const std::vector<Outcome>& fates = escapes.at({night, persona});
        const auto escaped =
            static_cast<double>(std::count(fates.begin(), fates.begin() + bots, Outcome::escaped));
        line.points.push_back(
            {static_cast<double>(night), wilson(escaped, bots), bots, {1, night, persona}});
    }
    return line;
}

/// A bot's nights share its traits, so the bot is the unit.
Estimate mean_change(const std::string& persona, int nights, int bots, const auto& before,
                     const auto& after) {
    RatioSums sums;
    for (int bot = 0; bot < bots; ++bot) {
        int gained = 0;
        for (int night = 1; night <= nights; ++night) {
            gained += after.at({night, persona})[bot] == Outcome::escaped ? 1 : 0;
            gained -= before.at({night, persona})[bot] == Outcome::escaped ? 1 : 0;
        }
        sums.add(gained, nights);
    }
    return ratio_estimate(sums).value_or(Estimate{});
}

double worst_timeout_share(const std::vector<std::string>& personas, int bots,
                           const auto& escapes) {
    std::int64_t most = 0;
    for (const auto& [cell, fates] : escapes) {
        if (std::ranges::count(personas, cell.second) > 0) {
            most =
                std::max(most, std::count(fates.begin(), fates.begin() + bots, Outcome::timeout));
        }
    }
    return static_cast<double>(most) / bots;
}

Figure blank_curve(const Game& game, int bots, bool changed, bool is_final) {
    Figure figure;
    figure.title = "Difficulty curve";
    figure.caption = fmt::format("{} a point{}", counted(bots, "bot"), is_final ? "" : " so far");
    const char* ghost = game.night_count() > 1 ? " · dashed: before" : " · pale: before";
    figure.subtitle = fmt::format("{} · 95% bands{}{}", figure.caption, changed ? ghost : "",
                                  game.targets.empty() ? "" : " · boxes: targets");
    figure.footer = fmt::format("{} · seed {} · {}", game.name, LiveCurve::seed, bots_caveat(game));
    figure.percent = true;
    figure.x = scale_of_nights(every_night(game), game.words);
    figure.y = round_scale(reworded(game.words, "{Levels} escaped"), 0, 1, true);
    figure.panels.emplace_back();
    return figure;
}

}  // namespace

std::int64_t LiveCurve::extend(const Game& game, const std::vector<std::string>& personas, int bots,
                               const RunControl& control, Escapes& escapes) {
    std::vector<Escapes::value_type*> cells;
    std::int64_t lacking = 0;
    for (const std::string& persona : personas) {
        for (int night = 1; night <= game.night_count(); ++night) {
            cells.push_back(&*escapes.try_emplace({night, persona}).first);
            lacking += std::max<std::int64_t>(0, bots - std::ssize(cells.back()->second));
        }
    }
    // Someone is waiting for this, so it goes ahead of any sweep.
    tbb::task_arena arena(tbb::task_arena::automatic, 1, tbb::task_arena::priority::high);
    arena.execute([&] {
        in_parallel(static_cast<int>(cells.size()), [&](int index) {
            const auto& [night, persona] = cells[index]->first;
            std::vector<Outcome>& fates = cells[index]->second;
            if (std::ssize(fates) >= bots || control.stopped()) {
                return;
            }
            BotRun run(game, worlds_->world_for(game, night), {seed, night, persona});
            while (std::ssize(fates) < bots && !control.stopped()) {
                run.restart(std::ssize(fates) + 1);
                fates.push_back(run.play().summary.outcome);
            }
        });
    });
    return lacking;
}

void LiveCurve::play(const Game& baseline, const Game& tuned,
                     const std::vector<std::string>& personas, int most_bots,
                     const RunControl& control, const std::function<void(CurveEstimate)>& report) {
    if (std::string text = game_text(baseline); text != baseline_text_) {
        baseline_text_ = std::move(text);
        baseline_.clear();
        seconds_a_run_ =
            1;  // Until it is measured, so that even a slow game shows something at once.
        worlds_ = std::make_unique<WorldCache>(core_count());
    }
    const int nights = tuned.night_count();
    for (int night = 1; night <= nights; ++night) {
        located(tuned.layout(night)->name, [&] { check_playable(tuned, night, RunKind::full); });
    }
    const bool changed = tuned.settings() != baseline.settings() || !same_plans(tuned, baseline);
    Escapes own;
    const Escapes& escapes = changed ? own : baseline_;
    const int cells = nights * static_cast<int>(personas.size());
    const int first = std::max(
        2,
        static_cast<int>(std::min(first_round_runs, first_round_seconds / seconds_a_run_) / cells));
    for (int bots = std::min(first, most_bots), played = 0; played < most_bots;
         played = std::exchange(bots, std::min(most_bots, bots + std::min(2 * bots, 100)))) {
        const auto start = std::chrono::steady_clock::now();
        const std::int64_t runs = (changed ? extend(tuned, personas, bots, control, own) : 0) +
                                  extend(baseline, personas, bots, control, baseline_);
        if (control.stopped()) {
            return;
        }
        if (runs > 0) {
            seconds_a_run_ =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
                static_cast<double>(runs);
        }
        CurveEstimate estimate{
            blank_curve(tuned, bots, changed, bots == most_bots), {}, bots, bots == most_bots};
        Panel& panel = estimate.figure.panels.front();
        for (const std::string& persona : personas) {
            if (changed) {
                panel.series.push_back(curve_of(persona, baseline, bots, baseline_));
                panel.series.back().ghost = true;
                estimate.changes.emplace_back(persona,
                                              mean_change(persona, nights, bots, baseline_, own));
            }
            panel.series.push_back(curve_of(persona, tuned, bots, escapes));
            std::ranges::copy(target_bands(tuned, every_night(tuned), persona),
                              std::back_inserter(panel.targets));
        }
        note_timeouts(estimate.figure, tuned.words,
                      std::max(worst_timeout_share(personas, bots, escapes),
                               worst_timeout_share(personas, bots, baseline_)));
        report(std::move(estimate));
    }
}

std::optional<std::int64_t> first_turned_bot(const Game& before, const Game& after, int night,
                                             const std::string& persona, int most_bots) {
    WorldCache worlds;
    BotRun one(before, worlds.world_for(before, night), {LiveCurve::seed, night, persona});
    BotRun other(after, worlds.world_for(after, night), {LiveCurve::seed, night, persona});
    for (std::int64_t bot = 1; bot <= most_bots; ++bot) {
        one.restart(bot);
        other.restart(bot);
        if ((one.play().summary.outcome == Outcome::escaped) !=
            (other.play().summary.outcome == Outcome::escaped)) {
            return bot;
        }
    }
    return std::nullopt;
}

}  // namespace aislelab
