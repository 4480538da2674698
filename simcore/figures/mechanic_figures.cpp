#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/hunters/pace.h"

namespace aislelab {
namespace {

struct Ability {
    std::string_view key;
    std::string_view label;
};

constexpr std::array<Ability, 3> abilities{
    {{"bot.can_sprint", "Sprint"}, {"bot.can_gaze", "Gaze"}, {"bot.can_use_cover", "Cover"}}};

bool is_switched(const SweepSpec& spec, const Ability& ability) {
    const auto axis = std::ranges::find(spec.axes, ability.key, &Axis::key);
    return axis != spec.axes.end() && axis->values.size() == 2;
}

/// First attempts of the same bots in two cells.
PairedCounts paired_escapes(const Selection& selection, const Cell& first, const Cell& second) {
    const std::vector<int> a = winning_attempts(selection.database(), selection.sweep_id(), first);
    const std::vector<int> b = winning_attempts(selection.database(), selection.sweep_id(), second);
    PairedCounts counts;
    for (std::size_t bot = 0; bot < std::min(a.size(), b.size()); ++bot) {
        if (a[bot] == not_played || b[bot] == not_played) {
            continue;
        }
        if (a[bot] == 1) {
            ++(b[bot] == 1 ? counts.both : counts.only_first);
        } else {
            ++(b[bot] == 1 ? counts.only_second : counts.neither);
        }
    }
    return counts;
}

/// None, all, and a spread between.
std::vector<int> item_counts_shown(int items) {
    std::vector<int> shown;
    for (int count = 0; count < items; count += (items + 4) / 5) {
        shown.push_back(count);
    }
    shown.push_back(items);
    return shown;
}

}  // namespace

bool restricts_play(const SweepSpec& spec) {
    return std::ranges::any_of(abilities,
                               [&](const Ability& ability) { return is_switched(spec, ability); });
}

Figure mechanics_figure(const Selection& selection) {
    if (!restricts_play(selection.spec())) {
        throw InputError(
            "that chart needs a sweep with an ability off and on, such as the shipped sweep "
            "'mechanics'");
    }
    std::map<std::string, double> all_on;
    std::vector<std::string> keys;
    for (const Ability& ability : abilities) {
        if (is_switched(selection.spec(), ability)) {
            all_on[keys.emplace_back(ability.key)] = 1;
        }
    }
    Figure figure =
        selection.start_figure("What each mechanic is worth",
                               {"the same bots with and without it", "paired 95% bands"}, keys);
    figure.percent = true;
    selection.add_persona_panels(figure, [&](const std::string& persona) {
        std::vector<Series> lines;
        for (const std::string& key : keys) {
            std::map<std::string, double> one_off = all_on;
            one_off[key] = 0;
            const auto* ability = std::ranges::find(abilities, key, &Ability::key);
            Series& line = lines.emplace_back(
                Series{std::string(ability->label), static_cast<int>(ability - abilities.begin())});
            for (const int night : selection.nights()) {
                const PairedCounts counts =
                    paired_escapes(selection, {selection.point(all_on), night, persona},
                                   {selection.point(one_off), night, persona});
                if (counts.total() > 0) {
                    line.points.push_back({static_cast<double>(night), paired_difference(counts),
                                           static_cast<std::int64_t>(counts.total())});
                }
            }
        }
        return lines;
    });
    figure.x = selection.night_scale();
    figure.y = scale_for_data("Points of escape rate that it adds", figure);
    return figure;
}

Figure sprint_figure(const Selection& selection) {
    const Game game = selection.spec().game_at(selection.point());
    Figure figure;
    figure.title = "Ground gained by a sprint";
    figure.subtitle =
        "One full bar of stamina on open floor, once the stare is over · below zero, sprinting no "
        "longer opens a gap";
    figure.footer = phrase(selection.words(),
                           "{} · Worked out from the speed formula, with no bots · Stamina, the "
                           "{level} multiplier and "
                           "both bonuses "
                           "are assumed in the shipped game.",
                           game.name);
    int most_items = 0;
    for (const int night : selection.nights()) {
        most_items = std::max(most_items, game.resolve(night, {}).shift.items);
    }
    const std::vector<int> shown = item_counts_shown(most_items);
    figure.ramp_steps = static_cast<int>(shown.size());
    for (const bool eye_contact : {false, true}) {
        Panel& panel = figure.panels.emplace_back(
            Panel{eye_contact ? "after full eye contact" : "no eye contact"});
        for (const int items : shown) {
            Series& line = panel.series.emplace_back(Series{counted(items, selection.words().item),
                                                            static_cast<int>(panel.series.size())});
            for (const int night : selection.nights()) {
                const Tuning tuning = game.resolve(night, {});
                const double hunter = hunter_speed(
                    tuning, {HunterState::chase, items, eye_contact ? tuning.gaze.bonus_max : 0});
                const double metres = (tuning.player.sprint_speed - hunter) * tuning.player.stamina;
                line.points.push_back({static_cast<double>(night), {metres, metres, metres}});
            }
        }
    }
    figure.x = selection.night_scale();
    figure.y = scale_for_data("Ground gained (m)", figure);
    return figure;
}

}  // namespace aislelab
