#include "simcore/formats/game/sweep_options.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/playable.h"
#include "simcore/formats/game/sweep_design.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/stats/stopping.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

EventDetail parse_event_detail(const Given& given) {
    const auto* found = std::ranges::find(event_detail_names, lower_case(given.text));
    if (found == event_detail_names.end()) {
        throw InputError(fmt::format("{}: expected one of {}", given.place,
                                     fmt::join(event_detail_names, ", ")));
    }
    return static_cast<EventDetail>(found - event_detail_names.begin());
}

void check_plans(const Game& game, const std::vector<int>& nights) {
    for (const int night : nights) {
        located(phrase(game.words, "plan '{}' on {level} {}", game.layout(night)->name, night),
                [&] { check_playable(game, night, RunKind::full); });
    }
}

std::string default_name(const SweepSpec& spec) {
    std::vector<std::string> keys;
    std::ranges::transform(spec.axes, std::back_inserter(keys), &Axis::key);
    return keys.empty() ? "baseline" : join(keys, " x ");
}

std::vector<int> chosen_nights(const Game& game, const SweepOptions& options) {
    const Given nights =
        options.nights.value_or(Given{fmt::format("1-{}", game.night_count()), {}});
    return located(nights.place, [&] { return parse_nights(game, nights.text); });
}

void set_layouts(Game& game, const std::shared_ptr<const Layout>& layout,
                 const std::vector<int>& nights) {
    for (const int night : nights) {
        game.set_layout(night, layout);
    }
}

bool names_a_placed_hunter(const Game& game, std::string_view key) {
    return is_archetype_key(key) && std::ranges::count(game.archetypes(), split(key, '.')[1]) == 0;
}

}  // namespace

std::int64_t whole_option(const std::optional<Given>& given, std::int64_t fallback,
                          std::int64_t low, std::int64_t high) {
    return given ? located(given->place, [&] { return parse_whole_number(given->text, low, high); })
                 : fallback;
}

double number_option(const std::optional<Given>& given, double fallback, Interval limits) {
    if (!given) {
        return fallback;
    }
    const std::optional<double> number = to_number(given->text);
    if (!number || !limits.contains(*number)) {
        throw InputError(fmt::format("{}: expected a number from {} to {}", given->place,
                                     short_text(limits.low), short_text(limits.high)));
    }
    return *number;
}

// A plan can become unplayable along an axis that closes fixtures or asks for items, and is at its
// worst where every such axis is at its lowest or highest.
void check_plans_along_axes(const SweepSpec& spec) {
    Game worst = spec.game;
    for (const Axis& axis : spec.axes) {
        const auto [lowest, highest] = std::ranges::minmax(axis.values);
        const double value = axis.key == "shift.items" ? highest : lowest;
        worst.assign(axis.ramps.empty()
                         ? Assignment{axis.key, axis.op, {value}}
                         : Assignment{axis.key, axis.op,
                                      axis.ramps[std::ranges::find(axis.values, value) -
                                                 axis.values.begin()]},
                     Source::user);
    }
    check_plans(worst, spec.nights);
}

void SweepOptions::override_with(const SweepOptions& later) {
    if (later.precision) {
        runs.reset();
    }
    if (layout && later.layout) {
        forget_plan_file();
    }
    for (const SingleOption& option : single_options) {
        if (later.*option.member) {
            this->*option.member = later.*option.member;
        }
    }
    map.insert(map.end(), later.map.begin(), later.map.end());
    place.insert(place.end(), later.place.begin(), later.place.end());
    on_import = later.on_import ? later.on_import : on_import;
    set.insert(set.end(), later.set.begin(), later.set.end());
    for (const Given& axis : later.vary) {
        const auto key_of = [](const Given& given) {
            // A design may give a key alone.
            return given.text.find('=') == std::string::npos
                       ? std::string(trim(given.text))
                       : located(given.place, [&] { return split_assignment(given.text).key; });
        };
        std::erase_if(vary, [&](const Given& earlier) { return key_of(earlier) == key_of(axis); });
    }
    vary.insert(vary.end(), later.vary.begin(), later.vary.end());
}

bool SweepOptions::describes_a_sweep() const {
    return !set.empty() || !vary.empty() || first_for_a_plan_file() != nullptr ||
           std::ranges::any_of(single_options, [&](const SingleOption& option) {
               return option.name != "db" && option.name != "threads" &&
                      (this->*option.member).has_value();
           });
}

void apply_settings(Game& game, const std::vector<Given>& settings) {
    for (const bool personas_turn : {false, true}) {
        for (const Given& given : settings) {
            if (is_persona_key(trim(given.text)) == personas_turn) {
                located(given.place,
                        [&] { game.assign(parse_assignment(game, given.text), Source::user); });
            }
        }
    }
}

Game resolve_game(const SweepOptions& options) {
    Game game = options.game ? load_game(options.game->text, options.game->folder)
                             : load_game(default_game);
    // The names of placed hunters come from the plan.
    if (options.layout && std::ranges::any_of(options.set, [&](const Given& given) {
            return names_a_placed_hunter(game, trim(given.text));
        })) {
        PlanOptions quiet = options;
        quiet.on_import = {};
        set_layouts(game, find_layout(game, *options.layout, quiet, PlanUse::play),
                    chosen_nights(game, options));
    }
    apply_settings(game, options.set);
    return game;
}

SweepSpec resolve_sweep(const SweepOptions& options, Game game) {
    SweepSpec spec;
    spec.game = std::move(game);
    spec.nights = chosen_nights(spec.game, options);
    const Given personas =
        options.personas.value_or(Given{join(spec.game.default_personas, ","), {}});
    spec.personas =
        located(personas.place, [&] { return parse_personas(spec.game, personas.text); });
    if (options.layout) {
        set_layouts(spec.game, find_layout(spec.game, *options.layout, options, PlanUse::play),
                    spec.nights);
    } else if (const Given* given = options.first_for_a_plan_file()) {
        throw InputError(
            fmt::format("{}: this is for a layout file, and none is given", given->place));
    } else if (options.on_import) {
        for (const int night : spec.nights) {
            options.on_import(*spec.game.layout(night));
        }
    }
    spec.seed = resolve_seed(options);
    spec.precision = number_option(options.precision, 0, {0.001, 0.5});
    const std::int64_t blocks_for_precision =
        options.precision ? std::llround(std::ceil(trials_for_precision(spec.precision) /
                                                   SweepSpec::bots_per_block))
                          : 0;
    spec.runs = whole_option(
        options.runs,
        options.precision ? blocks_for_precision * SweepSpec::bots_per_block : default_runs, 1,
        limits::runs);
    resolve_design(options, spec);
    spec.name = options.name ? decode_text(options.name->text) : default_name(spec);
    spec.retries = static_cast<int>(whole_option(options.retries, 0, 0, limits::retries));
    spec.events = options.events ? parse_event_detail(*options.events) : EventDetail::all;
    spec.check_size();
    check_plans_along_axes(spec);
    return spec;
}

SweepSpec resolve_sweep(const SweepOptions& options) {
    return resolve_sweep(options, resolve_game(options));
}

std::int64_t resolve_seed(const SweepOptions& options) {
    return whole_option(options.seed, 1, 0, std::numeric_limits<std::int64_t>::max());
}

int resolve_threads(const SweepOptions& options) {
    return static_cast<int>(whole_option(options.threads, 0, 1, limits::threads));
}

}  // namespace aislelab
