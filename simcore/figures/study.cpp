#include "simcore/figures/study.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/tuning/idle.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

constexpr std::string_view study_lever_runs = "200";

/// A parameter that a study may sweep. `axis` is used if the game's value lies inside it.
struct LeverChoice {
    std::string_view file_stem;
    std::string_view key;
    std::string_view axis = {};
};

/// Empty for hunters with the game's general values. Cameras count only where there is nothing
/// else.
std::string commonest_archetype(const Game& game) {
    std::map<std::string, double> counts{{"", 0}};
    for (int night = 1; night <= game.night_count(); ++night) {
        const Layout& layout = *game.layout(night);
        counts[""] += static_cast<double>(std::ranges::count(layout.letters, marker::hunter));
        for (const Post& post : layout.parts.posts) {
            counts[""] -= layout.letter(post.at) == marker::hunter ? 1 : 0;
            counts[post.camera && post.archetype.empty() ? std::string(camera_archetype)
                                                         : post.archetype] +=
                post.camera ? 1e-3 : 1;
        }
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

/// The archetype's own value if it has one, since the general one would then move nothing for it.
Setting setting_for(const Game& game, const std::string& archetype, std::string_view key) {
    Setting general = game.setting(key);
    const auto own = std::ranges::find(game.settings(),
                                       archetype_key(archetype, *general.parameter), &Setting::key);
    return own != game.settings().end() ? *own : general;
}

std::vector<LeverChoice> lever_choices(const Game& game, const std::string& archetype) {
    const auto choice_of = [&](std::string_view key) {
        const Setting setting = setting_for(game, archetype, key);
        return setting.parameter->text_of(setting.on(1).value);
    };
    const std::string shape = choice_of("vision.shape");
    std::vector<LeverChoice> choices;
    if (shape == "all_round") {
        choices = {{"chase-speed", "hunter.chase_speed", "=3:6:0.5"},
                   {"sprint-speed", "player.sprint_speed", "=4.2:8.4:0.7"},
                   {"stamina", "player.stamina", "=1,2,3,4,6,8"},
                   {"chase-range", "hunter.chase_range", "+=-6:6:2"}};
    }
    choices.push_back({"sight-range", "hunter.sight_range"});
    for (const auto& [name, key] :
         {std::pair("cone", "vision.angle"), std::pair("zoned", "vision.peripheral_angle"),
          std::pair("tapered", "vision.far_half_angle"), std::pair("box", "vision.width"),
          std::pair("coffin", "vision.width")}) {
        if (shape == name) {
            choices.push_back({"sight-width", key});
        }
    }
    if (const std::string model = choice_of("awareness.model");
        model == "timer" || model == "meter") {
        choices.push_back({"time-to-notice",
                           model == "timer" ? "awareness.threshold" : "awareness.acquire_time"});
    }
    choices.insert(choices.end(), {{"patrol-speed", "hunter.patrol_speed"},
                                   {"walk-speed", "player.walk_speed"},
                                   {"walking-noise", "noise.walk"}});
    return choices;
}

/// From half of the game's value to half as much again, inside the limits; empty if it is zero.
std::string axis_around(const Setting& setting) {
    const auto [low, high] = std::ranges::minmax(setting.nights, {}, &NightValue::value);
    std::vector<std::string> values;
    for (const double factor : {0.5, 0.75, 1.0, 1.25, 1.5}) {
        const Interval limits = setting.parameter->limits;
        if (high.value > 0 && limits.contains(factor * low.value) &&
            limits.contains(factor * high.value)) {
            values.push_back(
                exact_text(setting.same_every_night() ? tidied(factor * low.value) : factor));
        }
    }
    return values.size() < 2
               ? ""
               : fmt::format("{}{}{}", setting.key,
                             setting.same_every_night() ? "=" : "*=", join(values, ","));
}

std::string lever_axis(const Game& game, const Setting& setting, std::string_view usual) {
    if (usual.empty()) {
        return axis_around(setting);
    }
    const std::string text = setting.key + std::string(usual);
    const auto [low, high] = std::ranges::minmax(setting.nights, {}, &NightValue::value);
    if (usual.starts_with("+=")) {
        return low.value >= 6 ? text : axis_around(setting);
    }
    const auto [first, last] = std::ranges::minmax(parse_axis(game, text).values);
    return first <= low.value && high.value <= last ? text : axis_around(setting);
}

}  // namespace

std::vector<StudyLever> study_levers(const Game& game) {
    const std::string archetype = commonest_archetype(game);
    std::vector<StudyLever> levers;
    for (const LeverChoice& choice : lever_choices(game, archetype)) {
        const Setting setting = setting_for(game, archetype, choice.key);
        std::string axis = lever_axis(game, setting, choice.axis);
        if (!axis.empty() && levers.size() < most_study_levers &&
            idle_reason(game, setting.key).empty()) {
            levers.push_back({std::string(choice.file_stem),
                              reworded(game.words, setting.parameter->label), setting.key,
                              std::move(axis)});
        }
    }
    return levers;
}

std::vector<SweepSpec> study_sweeps(const SweepOptions& overrides) {
    SweepOptions curve =
        read_sweep_file(datasets_folder() / default_game / "sweeps" / "difficulty.toml");
    curve.override_with(overrides);
    std::vector<SweepSpec> sweeps{resolve_sweep(curve)};
    for (const StudyLever& lever : study_levers(sweeps.front().game)) {
        SweepOptions options;
        options.name = Given{lever.title, {}};
        options.runs = Given{std::string(study_lever_runs), {}};
        options.vary = {{lever.axis, "the study's sweep of " + lever.key}};
        options.override_with(overrides);
        sweeps.push_back(resolve_sweep(options));
    }
    return sweeps;
}

std::vector<StudyChart> study_charts(const Game& game) {
    std::vector<StudyChart> charts{{"difficulty", 0, {}}};
    std::size_t sweep = 0;
    for (const StudyLever& lever : study_levers(game)) {
        charts.push_back({lever.file_stem, ++sweep, {.x = lever.key}});
        if (lever.file_stem == "chase-range") {
            charts.push_back({"chase-range-chases", sweep, {.x = lever.key, .metric = "chases"}});
        }
    }
    return charts;
}

}  // namespace aislelab
