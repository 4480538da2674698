// The one place where a parameter is declared, with sense_parameters.cpp and guard_parameters.cpp.
// File reading, --set, sweep axes, the window and the reference page all come from these rows.
#include <ranges>

#include "simcore/base/limits.h"
#include "simcore/tuning/parameter_rows.h"

namespace aislelab {
namespace rows {
namespace {

// clang-format off
std::vector<Parameter> employee_rows() {
    return {
        {KEY(hunter, patrol_speed), "Patrol speed", "m/s", {2.2}, speeds, documented(),
         "The {hunter}'s speed while it prowls at the leash."},
        {KEY(hunter, stalk_speed), "Stalk speed", "m/s", {3.2}, speeds, documented(),
         "Its speed while it approaches outside a chase."},
        {KEY(hunter, chase_speed), "Chase speed", "m/s", {4.5}, speeds, documented(),
         "Its speed in a chase, before multipliers."},
        {KEY(hunter, sight_range), "Sight range", "m", {16}, ranges, documented(),
         "How far it sees."},
        {KEY(hunter, chase_range), "Chase range", "m", {8, 9, 10, 11, 12, 13},
         ranges, {Source::assumed, Interval{7, 14}, {1, 6}},
         "Seeing the {player} this near starts a chase."},
        {KEY(hunter, stare_time), "Stare time", "s", {1}, times, documented(),
         "How long it stands still at the start of a chase."},
        {KEY(hunter, lose_time), "Lose time", "s", {1.5}, times, documented(),
         "A chase ends after this long without sight."},
        {KEY(hunter, repath_interval), "Re-route interval", "s", {0.5}, times, documented(),
         "How often it renews its route."},
        {KEY(hunter, leash), "Leash", "squares", {7}, {0, 1000}, documented(),
         "The route length that it keeps from {a player} it cannot see."},
        {KEY(hunter, night_multiplier), "{Level} multiplier", "x", {1, 1.06, 1.12, 1.18, 1.24, 1.3},
         factors, assumed(1, 1.425),
         "Scales chase speed on each {level}; a step of 0.04 to 0.085 {a level} is plausible."},
        {KEY(hunter, item_bonus), "{Item} bonus", "per item", {0.03}, factors, assumed(0.01, 0.05),
         "The share of chase speed added for each {item} collected."},
        {KEY(hunter, catch_radius), "Catch radius", "m", {1}, ranges, assumed(0.7, 1.4),
         "Contact this near ends the {level}, in any state."},
        {KEY(hunter, wait_time), "Wait time", "s", {3}, times, assumed(1, 6),
         "How long it stays at a waiting spot."},
        {KEY(hunter, backs_off), "Backs off", "", {1}, flag, assumed(0, 1),
         "It returns to the leash when an unseen {player} comes nearer."},
        {KEY(hunter, bonuses_outside_chase), "Bonuses outside a chase", "", {0},
         flag, assumed(0, 1),
         "The {level} multiplier and {item} bonus also apply to patrol and stalk."},

        {KEY(player, walk_speed), "Walk speed", "m/s", {4.2}, speeds, documented(),
         "The {player}'s walking speed."},
        {KEY(player, sprint_speed), "Sprint speed", "m/s", {6.3}, speeds, documented(),
         "The {player}'s sprinting speed."},
        {KEY(player, stamina), "Stamina", "s", {4}, times, assumed(2, 8),
         "Seconds of sprint in a full bar."},
        {KEY(player, stamina_regen), "Stamina regeneration", "s/s", {0.8},
         factors, assumed(0.4, 1.2),
         "Seconds of sprint regained each second."},
        {KEY(player, stamina_delay), "Stamina delay", "s", {1}, times, assumed(0.5, 2),
         "The wait after sprinting before the bar refills."},
        {KEY(player, stamina_resume), "Stamina resume share", "share", {0.3},
         share, assumed(0.1, 0.5),
         "An empty bar locks sprinting until it is this full."},
        {KEY(player, backward_factor), "Backward factor", "x", {0.9}, factors, assumed(0.6, 1),
         "Scales walking speed when facing over 60 degrees from the way of travel."},
        {KEY(player, turn_rate), "Turn rate", "deg/s", {720}, {0, 100'000}, assumed(360, 1080),
         "How fast the {player} turns."},
        {KEY(player, view_range), "View range", "m", {16}, ranges, assumed(12, 30),
         "How far the {player} sees, and how far the gaze reaches."},
        {KEY(player, view_angle), "Field of view", "deg", {100}, {0, 360}, assumed(70, 120),
         "The whole angle in which the {player} notices the {hunter}."},
        {KEY(player, hearing_range), "Hearing range", "m", {8}, ranges, assumed(4, 12),
         "This near, the {player} can tell the {hunter}'s rough direction by ear."},
        {KEY(player, panic_time), "Panic time", "s", {3}, times, assumed(1, 6),
         "How long panicked breathing lasts after a chase."},

        {KEY(noise, walk), "Walking noise", "m", {5}, ranges, documented(),
         "How far footsteps carry."},
        {KEY(noise, sprint), "Sprinting noise", "m", {14}, ranges, documented(),
         "How far sprinting carries."},
        {KEY(noise, scanner), "{Scanner} noise", "m", {18}, ranges, documented(),
         "How far the {scanner} carries."},
        {KEY(noise, cans), "Cans noise", "m", {22}, ranges, documented(),
         "How far toppled cans carry."},
        {KEY(noise, breathing), "Breathing noise", "m", {7}, ranges, documented(),
         "How far panicked breathing carries."},
        {KEY(noise, chase_range), "Noise chase range", "m", {3}, ranges, documented(),
         "A noise heard this near starts a chase."},
        {KEY(noise, topple_walk), "Topple chance, walking", "chance", {0.05},
         share, assumed(0, 0.2),
         "The chance that walking into a stack of cans topples it."},
        {KEY(noise, topple_sprint), "Topple chance, sprinting", "chance", {0.5},
         share, assumed(0.2, 0.9),
         "The chance that sprinting into a stack of cans topples it."},
        {KEY(noise, lifts_leash), "Noise lifts the leash", "", {0}, flag, assumed(0, 1),
         "The {hunter} follows a noise inside the leash."},
        {KEY(noise, chase_stares), "Stare after a noise", "", {1}, flag, assumed(0, 1),
         "A chase started by noise begins with the stare too."},

        {KEY(gaze, slow_factor), "Gaze slow factor", "x", {1.0 / 3}, factors, documented(),
         "Scales the {hunter}'s speed while it is watched."},
        {KEY(gaze, lunge_enabled), "Lunge enabled", "", {0, 0, 0, 1, 1, 1}, flag, documented(),
         "Watching it for too long provokes a lunge."},
        {KEY(gaze, lunge_after), "Lunge after", "s", {2.5}, times, documented(),
         "Being watched without a break for longer than this starts a lunge."},
        {KEY(gaze, lunge_factor), "Lunge factor", "x", {2}, factors, documented(),
         "Scales its speed during a lunge."},
        {KEY(gaze, lunge_time), "Lunge time", "s", {0.6}, times, assumed(0.3, 1),
         "How long a lunge lasts."},
        {KEY(gaze, lunge_keeps_slow), "Lunge keeps the slow", "", {0}, flag, assumed(0, 1),
         "The gaze still slows it during a lunge."},
        {KEY(gaze, half_angle), "Gaze half-angle", "deg", {30}, {0, 180}, assumed(15, 45),
         "It is watched within this angle of the {player}'s facing."},
        {KEY(gaze, bonus_rate), "Eye bonus rate", "/s", {0.03}, factors, assumed(0.015, 0.06),
         "How fast the eye bonus grows while it is watched in a chase."},
        {KEY(gaze, bonus_max), "Eye bonus limit", "share", {0.15}, factors, assumed(0.075, 0.3),
         "The largest share of chase speed that eye contact adds."},
        {KEY(gaze, bonus_decay), "Eye bonus decay", "/s", {0.05}, factors, assumed(0.025, 0.1),
         "How fast the eye bonus fades without sight."},

        {KEY(blackout, count), "Blackouts", "blackouts", {0, 0, 1, 1, 1, 1},
         {0, 1000}, assumed(0, 2),
         "Blackouts in {a level} that lasts long enough."},
        {KEY(blackout, duration), "Blackout duration", "s", {12}, times, assumed(6, 20),
         "How long a blackout lasts."},
        {KEY(blackout, view_range), "Blackout view range", "m", {6}, ranges, assumed(4, 10),
         "How far the {player} sees in a blackout."},
        {KEY(blackout, shortest_wait), "Shortest wait for a blackout", "s", {5},
         times, assumed(0, 15),
         "The lights stay on for a random time between this and the longest wait."},
        {KEY(blackout, longest_wait), "Longest wait for a blackout", "s", {45},
         times, assumed(25, 90),
         "The other end of that time; the default is inside a typical {level}."},

        {KEY(shift, items), "{Items}", "items", {4}, {0, limits::items}, assumed(3, 6),
         "{Items} on the {level}'s list."},
        {KEY(shift, pickup_time), "Pick-up time", "s", {1.5}, times, assumed(0.5, 3),
         "How long taking {an item} takes. Moving off starts it again."},
        {KEY(shift, scan_time), "Scan time", "s", {5}, times, assumed(2, 10),
         "How long scanning takes. It can be done in several visits."},
        {KEY(shift, time_limit), "Time limit", "s", {300}, times, assumed(),
         "{A level} still going after this long is a timeout."},

        {KEY(vision, seal_diagonals), "Seal diagonals", "", {0}, flag, assumed(0, 1),
         "Sight does not slip between diagonal neighbours."},

        {KEY(world, square_size), "Square size", "m", {2}, {0.1, 100}, documented(),
         "The side of a square of the plan."},

        {KEY(sim, tick_rate), "Tick rate", "Hz", {60}, {30, 240}, documented(),
         "Simulation steps in a second."},

        {KEY(measure, near_miss), "Near-miss distance", "m", {3}, ranges, assumed(),
         "A chase survived with the {hunter} this near counts as a near miss. It changes no run."},
        {KEY(measure, react_time), "Time needed to react", "s", {1.5}, times, assumed(),
         "A catch sooner than this after the sting, or with none, left no time to react. It "
         "changes no run."},
        {KEY(measure, miss_range), "Miss range", "m", {10}, ranges, assumed(),
         "{A player} this near, ahead and in plain view, who gets no reaction, is a miss. It changes no run."},
        {KEY(measure, miss_angle), "Miss angle", "deg", {90}, angles, assumed(),
         "The whole angle that counts as ahead for that. It changes no run."},
        {KEY(measure, miss_time), "Miss time", "s", {1}, times, assumed(),
         "How long there must be no reaction. It changes no run."},

        {KEY(bot, reaction_time), "Reaction time", "s", {0.45}, {0, 60}, assumed(),
         "Skill: the mean delay between a surprise and the first response."},
        {KEY(bot, routes_imagined), "Routes imagined", "routes", {8}, {1, 1000}, assumed(),
         "Skill: the most new escapes that it weighs when a chase starts. Other thoughts weigh fewer."},
        {KEY(bot, foresight), "Foresight", "s", {4}, {0.5, 30}, assumed(),
         "Skill: how far ahead it imagines a plan."},
        {KEY(bot, rethink_time), "Rethink time", "s", {0.6}, {0.05, 60}, assumed(),
         "Skill: in danger, it reconsiders its plan at its first look after this long."},
        {KEY(bot, timing_error), "Timing error", "share", {0.15}, share, assumed(),
         "Skill: the deviation of its sense of how long it has stared."},
        {KEY(bot, distance_error), "Distance error", "share", {0.1}, share, assumed(),
         "Skill: the deviation of its judgement of the {hunter}'s distance."},
        {KEY(bot, knows_lunge), "Knows the lunge", "share", {0.6}, share, assumed(),
         "Skill: the share of bots that have learnt to look away before a lunge."},
        {KEY(bot, composure), "Composure", "share", {0.55}, share, assumed(),
         "Skill: the share of chases in which it thinks of the gaze, and does not just run."},
        {KEY_UNDER("bot.belief", belief, speed_error), "Speed belief error", "share", {0.1}, share, assumed(),
         "Skill: the deviation of its idea of the {hunter}'s speeds."},
        {KEY_UNDER("bot.belief", belief, range_error), "Range belief error", "share", {0.1}, share, assumed(),
         "Skill: the deviation of its idea of the {hunter}'s sight and chase ranges."},
        {KEY_UNDER("bot.belief", belief, timing_error), "Timing belief error", "share", {0.1}, share, assumed(),
         "Skill: the deviation of its idea of the stare and of the time that ends a chase."},
        {KEY(bot, trait_spread), "Trait spread", "share", {0.2}, share, assumed(),
         "How much the bots of one persona differ from each other."},
        {KEY(bot, caution), "Caution", "s", {12}, times, assumed(),
         "Style: the detour or wait that it would accept to avoid a chase."},
        {KEY(bot, patience), "Patience", "s", {25}, times, assumed(),
         "Style: its caution runs out after this long without progress."},
        {KEY(bot, gaze_liking), "Liking for the gaze", "s/s", {0}, likings, assumed(),
         "Style: what a second of staring at the {hunter} is worth to it, beyond its use."},
        {KEY(bot, sprint_liking), "Liking for sprinting", "s/s", {0}, likings, assumed(),
         "Style: what a second of sprinting is worth to it, beyond its use."},
        {KEY(bot, cover_liking), "Liking for cover", "s/s", {0}, {0, 1000}, assumed(),
         "Style: what it would pay to avoid a second in the open or in sight."},
        {KEY(bot, camp_time), "Camping time", "s", {0}, times, assumed(),
         "Style: before each errand it hides until it has had no sign of the {hunter} for this "
         "long."},
        {KEY(bot, sprints_to_shop), "Sprints to shop", "", {0}, flag, assumed(),
         "Style: it sprints outside chases too."},
        {KEY(bot, looks_back), "Looks back", "", {1}, flag, assumed(),
         "Style: it turns to find {a hunter} that it hears."},
        {KEY(bot, loops), "Loops", "", {0}, flag, assumed(),
         "Style: when chased, it circles the nearest free-standing fixture."},
        {KEY(bot, can_sprint), "Can sprint", "", {1}, flag, assumed(),
         "Restricted play: off, it never sprints."},
        {KEY(bot, can_gaze), "Can gaze", "", {1}, flag, assumed(),
         "Restricted play: off, it never turns to hold the {hunter} in its gaze."},
        {KEY(bot, can_use_cover), "Can use cover", "", {1}, flag, assumed(),
         "Restricted play: off, it runs for open ground, as if nothing blocked the {hunter}'s sight."},
    };
}

std::vector<Parameter> fixture_rows() {
    return {
        {"player_crosses", {ValueKind::flag}, "{Player} crosses", "", {0}, flag, assumed(),
         "The {player} can enter its squares."},
        {"hunter_crosses", {ValueKind::flag}, "{Hunter} crosses", "", {0}, flag, assumed(),
         "The {hunter} can enter its squares."},
        {"blocks_sight", {ValueKind::flag}, "Blocks sight", "", {0}, flag, assumed(),
         "It hides what is behind it."},
        {"height", {ValueKind::number}, "Height", "m", {0}, ranges, assumed(),
         "What rays are tested against. Grid occlusion goes by blocks_sight alone."},
        {"see_through", {ValueKind::number}, "See-through", "share", {0}, share, assumed(),
         "The share of sight that gets through where it would block: 1 for glass, less for foliage."},
        {"hum", {ValueKind::number}, "Hum", "dB", {0}, {0, 200}, assumed(),
         "The ambient level beside it, for snr hearing."},
    };
}
// clang-format on

std::string_view section_of_key(std::string_view key) {
    return key.substr(0, key.find('.'));
}

/// Each added row goes after the last of its section, or at the end.
std::vector<Parameter> all_rows() {
    std::vector<Parameter> table = employee_rows();
    for (const std::span<const Plain> more : {sense_rows(), guard_rows(), rule_rows()}) {
        for (const Plain& row : more) {
            const auto last =
                std::ranges::find_if(std::views::reverse(table), [&](const Parameter& other) {
                    return section_of_key(other.key) == section_of_key(row.key);
                });
            table.insert(last == table.rend() ? table.end() : last.base(), {row.key,
                                                                            row.binding,
                                                                            row.label,
                                                                            row.unit,
                                                                            {row.value},
                                                                            row.limits,
                                                                            assumed(),
                                                                            row.description,
                                                                            row.choices});
        }
    }
    return table;
}

}  // namespace
}  // namespace rows

std::span<const Parameter> parameter_table() {
    static const std::vector<Parameter> table = rows::all_rows();
    return table;
}

std::span<const Parameter> fixture_table() {
    static const std::vector<Parameter> table = rows::fixture_rows();
    return table;
}

}  // namespace aislelab
