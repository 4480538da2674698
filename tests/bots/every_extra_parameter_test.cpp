// The parameters that AISLE 7 does not use, each tried on the Bastion with what brings it into
// play.
#include <map>

#include <gtest/gtest.h>

#include "simcore/formats/game/game_file.h"
#include "tests/bots/other_values.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

/// Every layer and prop is near the start, so that a short run meets them.
constexpr const char* busy_yard = R"(
base = "harbor-siege"
layout = { name = "yard", plan = """
####################
#@...L....#....*...#
#.CC...C..........C#
#.....C...#..LL....#
#.%%......#......G.#
#...LL..####.####..#
#*.......$#.......*#
#..CC..............#
#X........#...C....#
####################
[light]
....................
.000................
.000....000.........
.000....000....00...
.000................
..........0.........
.......000000.......
.......000000.......
....................
....................
[height]
....................
.............33333..
....................
....................
....................
....................
.....555............
....................
....................
....................
[places]
hunter 8,3 route=8,7;2,8
hunter 15,2 facing=west route=15,4
hunter 13,7 facing=west type=sentry
hunter 18,8 wave=1
hunter 18,4 wave=2
camera 11,1 facing=east
door 10,2 shut
door 10,7 open
door 12,5 shut
searchlight 1,3;9,6
""" }
objective.ends_on = "neither"
shift.time_limit = 45
hunter.sight_range = 12
)";

/// A bot throws a decoy, takes a guard down or hides only where that pays. Here a sentry watches
/// the item, and a second guard is far off round a corner.
constexpr const char* watched_item = R"(
base = "harbor-siege"
layout = { name = "watched", plan = """
@.........#....
..........#.##.
X......*..#.##.
............##.
[places]
hunter 3,2 facing=east
hunter 14,3 facing=south
""" }
objective.ends_on = "neither"
shift.time_limit = 120
hunter.sight_range = 12
)";

/// The only way past the guard is to hide as he goes by.
constexpr const char* corridor_with_locker = R"(
base = "harbor-siege"
layout = { name = "locker", plan = """
@###########X
.###########*
.............
####.########
[places]
hunter 10,2 facing=west route=1,2
hide 4,3
""" }
shift.time_limit = 120
hunter.sight_range = 8
)";

const char* level_for(std::string_view key) {
    if (key == "bot.hides") {
        return corridor_with_locker;
    }
    const auto has = [&](std::string_view word) {
        return key.find(word) != std::string_view::npos;
    };
    return has("decoy") || has("takedown") || has("takes_down") ? watched_item : busy_yard;
}

/// What brings a parameter into play.
std::string setting_for(std::string_view key) {
    // By the start of a key; the longest that fits counts.
    static const std::map<std::string, std::string> brought_into_play{
        {"hunter.pan_time", "hunter.pan_angle=90"},
        {"search.takedown", "shift.pickup_time=20 search.takedown_range=30"},
        {"decoy.", "player.takedown_reach=0"},
        {"bot.throws_decoys", "player.takedown_reach=0"},
        {"vision.ray_rule", "vision.rays_needed=3"},
        {"vision.angle", "vision.shape=cone"},
        {"vision.width", "vision.shape=box"},
        {"vision.near_half_angle", "vision.shape=tapered"},
        {"vision.far_half_angle", "vision.shape=tapered"},
        {"vision.end_width", "vision.shape=coffin"},
        {"vision.near_zone", "vision.shape=coffin"},
        {"vision.far_rate", "vision.shape=coffin"},
        {"vision.turn_widening", "vision.while_turning=widen"},
        {"vision.ray_share", "vision.ray_rule=share"},
        {"vision.head_weight", "vision.ray_rule=share"},
        {"vision.chest_weight", "vision.ray_rule=share"},
        {"vision.partial_rate", "vision.ray_rule=graded"},
        {"fill.disguise", "stance.disguised=true"},
        {"fill.prone", "stance.prone_speed=1"},
        {"stance.prone_height", "stance.prone_speed=1"},
        {"awareness.threshold", "awareness.model=timer"},
        {"awareness.combat_threshold", "awareness.model=timer"},
        {"hearing.speed_scaling", "stance.low_noise=1"},
        {"hearing.hop_factor", "hearing.model=areas"},
        {"hearing.most_hops", "hearing.model=areas hearing.acuity=4"},
        {"hearing.opening_width", "hearing.model=areas hearing.acuity=2"},
        {"hearing.falloff", "hearing.model=snr"},
        {"hearing.ambient", "hearing.model=snr"},
        {"hearing.threshold", "hearing.model=snr"},
        {"sensing.far_interval", "sensing.far_range=6"},
        {"light.blackout", "blackout.count=3 blackout.longest_wait=5"},
        {"radio.hops", "radio.range=12 radio.delay=0"},
        {"decoy.time", "player.takedown_reach=0 decoy.kind=position"},
        {"team.", "team.size=2"},
        {"team.grace", "team.latency=0.3"},
        {"team.all_must_leave", "team.size=2 objective.ends_on=catch"},
        {"objective.", "hunter.sight_range=0"},
        {"objective.ends_on", ""},
        {"light.flare", "light.level=0.3"},
        {"hearing.priority", "hearing.acuity=3"},
        {"measure.miss", "vision.shape=box hunter.sight_range=4"},
    };

    std::string settings;
    for (const auto& [start, needed] : brought_into_play) {
        settings = key.starts_with(start) ? needed : settings;
    }
    return settings;
}

TEST(Parameters, NoneOfTheExtrasIsReadAndIgnored) {
    std::map<std::pair<std::string, int>, std::vector<RunRecord>> unchanged;
    for (const Parameter& parameter : parameter_table()) {
        if (!is_of_the_extras(parameter)) {
            continue;
        }
        const std::string level = level_for(parameter.key);
        const std::string settings = setting_for(parameter.key);
        const Game baseline = game_with(parse_game(level, "level.toml"), settings);
        const int attempt = parameter.key == "bot.remembers" ? 2 : 1;
        const auto changes_runs = [&](double value) {
            Game changed = baseline;
            changed.assign({std::string(parameter.key), Operator::set, {value}}, Source::user);
            // Most show in the first run.
            return std::ranges::any_of(std::array{1, 5, 40}, [&](int bots) {
                std::vector<RunRecord>& before = unchanged[{level + settings, bots}];
                before = before.empty() ? runs_of(baseline, 1, "average", bots, attempt) : before;
                return runs_of(changed, 1, "average", bots, attempt) != before;
            });
        };
        const Setting setting = baseline.setting(
            parameter.key.starts_with("bot.") ? "personas.average." + std::string(parameter.key)
                                              : std::string(parameter.key));
        std::vector<double> values = other_values(parameter, setting.on(1).value);
        // A polygon needs its points, and has a test of its own.
        std::erase_if(values, [&](double value) { return parameter.text_of(value) == "polygon"; });
        EXPECT_TRUE(parameter.is_category() ? std::ranges::all_of(values, changes_runs)
                                            : std::ranges::any_of(values, changes_runs))
            << parameter.key;
    }
}

}  // namespace
}  // namespace aislelab
