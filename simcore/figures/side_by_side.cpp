#include "simcore/figures/side_by_side.h"

#include <numeric>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/live_curve.h"
#include "simcore/figures/selection.h"
#include "simcore/figures/timeouts.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/playable.h"
#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/parallel.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

struct PlayedNight {
    std::size_t version = 0;
    int night = 0;
    /// It is the first version's night over again, and takes its outcomes.
    bool is_unchanged = false;
    std::vector<Outcome> outcomes = {};

    [[nodiscard]] double count(Outcome outcome) const {
        return static_cast<double>(std::ranges::count(outcomes, outcome));
    }
};

Estimate change_between(const PlayedNight& first, const PlayedNight& later) {
    PairedCounts pairs;
    for (std::size_t bot = 0; bot < first.outcomes.size(); ++bot) {
        const bool in_first = first.outcomes[bot] == Outcome::escaped;
        if (later.outcomes[bot] == Outcome::escaped) {
            ++(in_first ? pairs.both : pairs.only_first);
        } else {
            ++(in_first ? pairs.only_second : pairs.neither);
        }
    }
    return paired_difference(pairs);
}

/// One grey box if the versions that have this night agree. Otherwise each target, in the colour of
/// the first version that has it.
std::vector<TargetBand> bands_of_versions(const std::vector<Variant>& versions, int night,
                                          const std::string& persona) {
    std::vector<TargetBand> bands;
    for (int version = 0; version < std::ssize(versions); ++version) {
        const Game& game = *versions[version].game;
        if (night > game.night_count()) {
            continue;
        }
        for (TargetBand band : target_bands(game, {night}, persona)) {
            band.colour = version;
            if (std::ranges::none_of(bands, [&](const TargetBand& known) {
                    return known.low == band.low && known.high == band.high;
                })) {
                bands.push_back(band);
            }
        }
    }
    if (bands.size() == 1) {
        bands.front().colour = Series::neutral;
    }
    return bands;
}

Figure blank_versions_figure(const std::vector<Variant>& versions, const std::string& persona,
                             int bots, bool is_final) {
    const Game& longest = *std::ranges::max(versions, {}, [](const Variant& version) {
                               return version.game->night_count();
                           }).game;
    std::vector<int> nights(longest.night_count());
    std::iota(nights.begin(), nights.end(), 1);
    Figure figure;
    figure.title = "Difficulty curves, side by side";
    figure.caption =
        fmt::format("The same {} {} bots in each{}", bots, persona, is_final ? "" : " so far");
    figure.footer =
        fmt::format("Seed {} · Scripted bots: these are not human rates.", LiveCurve::seed);
    figure.percent = true;
    figure.x = scale_of_nights(nights, longest.words);
    figure.y = round_scale(phrase(longest.words, "{Levels} escaped"), 0, 1, true);
    Panel& panel = figure.panels.emplace_back();
    for (const int night : nights) {
        std::ranges::copy(bands_of_versions(versions, night, persona),
                          std::back_inserter(panel.targets));
    }
    const bool targets_differ = std::ranges::any_of(
        panel.targets, [](const TargetBand& band) { return band.colour != Series::neutral; });
    figure.subtitle = figure.caption + " · 95% bands" +
                      (panel.targets.empty() ? "" : " · boxes: targets") +
                      (targets_differ ? ", in a version's colour where they differ" : "");
    for (const Variant& version : versions) {
        panel.series.push_back({version.name, static_cast<int>(panel.series.size())});
    }
    return figure;
}

SideBySide versions_so_far(const std::vector<Variant>& versions, const std::string& persona,
                           const std::vector<PlayedNight>& played, int bots, bool is_final) {
    SideBySide result{blank_versions_figure(versions, persona, bots, is_final),
                      std::vector<std::vector<VersionNight>>(versions.size()), bots};
    double most_timeouts = 0;
    for (const PlayedNight& one : played) {
        VersionNight& night = result.versions[one.version].emplace_back(VersionNight{
            wilson(one.count(Outcome::escaped), bots), one.count(Outcome::timeout) / bots});
        night.is_unchanged = one.is_unchanged;
        most_timeouts = std::max(most_timeouts, night.timeouts);
        // The first version's nights come first.
        if (one.version > 0 && one.night <= versions.front().game->night_count()) {
            night.change = change_between(played[one.night - 1], one);
        }
        for (const TargetBand& band :
             target_bands(*versions[one.version].game, {one.night}, persona)) {
            night.target = verdict_on_target(night.rate, {band.low, band.high});
        }
        result.figure.panels.front().series[one.version].points.push_back(
            {static_cast<double>(one.night),
             night.rate,
             bots,
             {static_cast<std::int64_t>(one.version) + 1, one.night, persona}});
    }
    note_timeouts(result.figure, versions.front().game->words, most_timeouts);
    return result;
}

}  // namespace

std::string target_tally(const std::vector<VersionNight>& nights) {
    std::vector<std::string> parts;
    for (const TargetVerdict verdict :
         {TargetVerdict::met, TargetVerdict::missed, TargetVerdict::open}) {
        if (const auto count =
                std::ranges::count(nights, std::optional(verdict), &VersionNight::target);
            count > 0) {
            parts.push_back(fmt::format("{} {}", count, words_for(verdict)));
        }
    }
    return parts.empty() ? "" : "Targets: " + join(parts, ", ");
}

void play_side_by_side(const std::vector<Variant>& versions, const std::string& persona,
                       int most_bots, const RunControl& control,
                       const std::function<void(SideBySide)>& report) {
    std::vector<PlayedNight> played;
    for (std::size_t version = 0; version < versions.size(); ++version) {
        const Game& game = *versions[version].game;
        for (int night = 1; night <= game.night_count(); ++night) {
            located(versions[version].name + ", " + game.layout(night)->name,
                    [&] { check_playable(game, night, RunKind::full); });
            const Game& first = *versions.front().game;
            played.push_back(
                {version, night,
                 version > 0 && night <= first.night_count() &&
                     same_tuning(with_nights(first, {night}), with_nights(game, {night}))});
        }
    }
    WorldCache worlds(core_count());
    for (int bots = std::min(10, most_bots), done = 0; done < most_bots;
         done = std::exchange(bots, std::min(most_bots, bots + std::min(2 * bots, 100)))) {
        in_parallel(static_cast<int>(played.size()), [&](int index) {
            PlayedNight& one = played[index];
            if (one.is_unchanged || control.stopped()) {
                return;
            }
            const Game& game = *versions[one.version].game;
            BotRun run(game, worlds.world_for(game, one.night),
                       {LiveCurve::seed, one.night, persona});
            while (std::ssize(one.outcomes) < bots && !control.stopped()) {
                run.restart(std::ssize(one.outcomes) + 1);
                one.outcomes.push_back(run.play().summary.outcome);
            }
        });
        if (control.stopped()) {
            return;
        }
        for (PlayedNight& one : played) {
            if (one.is_unchanged) {
                one.outcomes = played[one.night - 1].outcomes;
            }
        }
        report(versions_so_far(versions, persona, played, bots, bots == most_bots));
    }
}

}  // namespace aislelab
