// The parameter table's rows for pursuit, groups, teams and the bots' stealth. With these defaults
// none of it is in play.
#include "simcore/tuning/parameter_rows.h"

namespace aislelab::rows {

// clang-format off
std::span<const Plain> guard_rows() {
    static const std::vector<Plain> table{
        choice(KEY_UNDER("hunter", guard, pursuit), "Pursuit", pursuit_names,
               "It always knows where the {player} is, or searches from where it last knew, or clears a map of where they could be."),
        {KEY_UNDER("hunter", guard, turn_rate), "{Hunter}'s turn rate", "deg/s", 240, {0, 100'000}, "How fast its facing turns."},
        {KEY_UNDER("hunter", guard, pan_angle), "Pan angle", "deg", 0, angles, "Standing, it sweeps its facing through this whole angle. A camera pans so too."},
        {KEY_UNDER("hunter", guard, pan_time), "Pan time", "s", 8, {0.1, 86'400}, "The time for one sweep there and back."},
        {KEY_UNDER("hunter", guard, opens_doors), "Opens doors", "", 1, flag, "Off, a shut door is a wall to it."},
        {KEY_UNDER("hunter", guard, door_time), "{Hunter}'s door time", "s", 1.5, times, "How long it takes to open a door."},
        {KEY_UNDER("hunter", guard, fires_flares), "Fires flares", "", 0, flag, "When it loses the {player} in a chase, it lights a flare where it last saw them."},

        {KEY(search, pause), "Pause", "s", 1, times, "A suspicious {hunter} stands and faces the lead for this long, then walks to it."},
        {KEY(search, suspicion_time), "Suspicion time", "s", 3, times, "This much sound or half-sight turns suspicion into a search."},
        {KEY(search, look_time), "Look time", "s", 1.5, times, "How long it looks round at a lead, and at each place that it searches."},
        {KEY(search, stale_time), "Stale time", "s", 45, times, "It gives up a lead that is this old; 30 to 60 is typical."},
        {KEY(search, radius), "Search radius", "m", 20, ranges, "A search goes no further than this from the last known position."},
        {KEY(search, spread_speed), "Spread speed", "m/s", 3, speeds, "How fast the search, or the search map, spreads from there."},
        {KEY(search, wary_time), "Wary time", "s", 20, times, "It stays extra sensitive for this long after a search or a takedown."},
        {KEY(search, wary_rate), "Wary rate", "x", 1.5, factors, "Scales its fill rate in a search, and while it is wary."},
        {KEY(search, takedown_rate), "Rate after a takedown", "x", 2.5, factors, "The same, in place of that, after a takedown nearby."},
        {KEY(search, takedown_range), "Takedown range", "m", 12, ranges, "{Hunters} this near to a takedown start a search."},
        {KEY(search, exposure_weight), "Flanking weight", "x", 0, factors,
         "In a search, a square that the {player} was last seen to cover costs this many more squares of route."},

        {KEY(radio, range), "Radio range", "m", 0, ranges, "{Hunters} this near to a caller join the search; 0 for no radio."},
        {KEY(radio, hops), "Radio hops", "hops", 1, {1, 64}, "How far a call goes: at 1, those who hear it do not pass it on."},
        {KEY(radio, delay), "Radio delay", "s", 1, times, "It calls after each stretch of this much confirmed sight in a chase."},

        {KEY(squad, first_wave_delay), "First wave delay", "s", 20, times, "{Hunters} of wave 1 arrive this long after the first alarm."},
        {KEY(squad, full_wave_sight), "Sight for the full wave", "s", 10, times, "All that are left arrive after this much confirmed sight in all."},
        {KEY(squad, grid_cell), "Spatial grid cell", "m", 0, ranges,
         "Checks are spared beyond the cells of this size that its senses reach; 0 for no grid. It changes only the cost."},

        {KEY(decoy, count), "Decoys", "decoys", 0, {0, 100}, "How many each {player} carries."},
        choice(KEY(decoy, kind), "Decoy kind", decoy_kind_names, "It makes a false noise, or stands as a false {player} to be seen."),
        {KEY(decoy, range), "Throwing range", "m", 12, ranges, "How far one can be thrown. It drops short of a fixture above head height."},
        {KEY(decoy, flight_time), "Flight time", "s", 0.6, times, "The time from the throw to the landing."},
        {KEY(decoy, noise), "Decoy noise", "m", 14, ranges, "noise: how far the landing carries."},
        {KEY(decoy, time), "Decoy time", "s", 6, times, "position: how long it stands."},
        {KEY(decoy, hit_radius), "Hit radius", "m", 1, ranges, "{A hunter} this near to the landing is hit, and searches where the throw came from."},

        {KEY(team, size), "{Players}", "players", 1, {1, most_players}, "Bots that play together, from one start and with one list."},
        choice(KEY(team, target), "Target choice", target_choice_names,
               "Of the {players} that it senses equally, {a hunter} keeps to the one that it has, or takes the closest or the most exposed."),
        {KEY(team, latency), "Latency", "s", 0, {0, 2}, "{Hunters} sense and catch each {player} where they were this long ago."},
        {KEY(team, grace), "Latency grace", "s", 0, {0, 2}, "Up to this much of it is forgiven on breaking sight; 0.1 to 0.15 is typical."},
        {KEY(team, hidden_companions), "Hidden companions", "", 0, flag, "Only the first {player} can be sensed or caught, and the run is theirs to win or lose."},
        {KEY(team, all_must_leave), "All must get out", "", 0, flag, "One catch loses the run. Off, it is won if anyone gets out."},
        {KEY_UNDER("player", team, door_time), "{Player}'s door time", "s", 0.5, times, "How long the {player} takes to open a door."},
        {KEY_UNDER("player", team, takedown_reach), "Takedown reach", "m", 0, ranges,
         "The {player} can take down {a hunter} this near that is not chasing, from behind; 0 for never."},
        {KEY_UNDER("player", team, peek), "Peeking", "squares", 0, {0, 4},
         "A sneaking {player} also sees what shows from this many steps away, by leaning or with a camera that swings round corners."},

        {KEY(objective, scan), "Must scan", "", 1, flag, "The list has to be taken to {a scanner}."},
        {KEY(objective, leave), "Must leave", "", 1, flag, "The {player} then has to reach an exit."},
        choice(KEY(objective, ends_on), "A run is lost on", run_ender_names,
               "A catch; an alarm, or a catch before it; or neither, when a catch sends the {player} back to the start."),

        {KEY_UNDER("bot", stealth, exposure_weight), "Exposure weight", "s/s", 25, {0, 1000},
         "Stealth: the detour that it would make to avoid a second in {a hunter}'s full view."},
        {KEY_UNDER("bot", stealth, knows_cones), "Knows the cones", "share", 0.85, share,
         "Stealth: the share of bots that read {a hunter}'s facing, and slip behind it."},
        {KEY_UNDER("bot", stealth, crouches), "Crouches", "share", 0.7, share, "Stealth: the share that crouch or lie down where it helps."},
        {KEY_UNDER("bot", stealth, keeps_to_shadow), "Keeps to shadow", "share", 0.7, share, "Stealth: the share that prefer unlit squares."},
        {KEY_UNDER("bot", stealth, heeds_cues), "Heeds cues", "share", 0.7, share, "Stealth: the share that back off at the meter's cue."},
        {KEY_UNDER("bot", stealth, minds_noise), "Minds its noise", "share", 0.7, share,
         "Stealth: the share that keep out of earshot, and move under cover of ambient noise."},
        {KEY_UNDER("bot", stealth, waits_for_gaps), "Waits for gaps", "share", 0.8, share, "Stealth: the share that wait for a patrol to pass."},
        {KEY_UNDER("bot", stealth, throws_decoys), "Throws decoys", "share", 0.6, share, "Stealth: the share that draw off {a hunter} that is in the way."},
        {KEY_UNDER("bot", stealth, shuts_doors), "Shuts doors", "share", 0.6, share, "Stealth: the share that shut a door on {a hunter} behind them."},
        {KEY_UNDER("bot", stealth, takes_down), "Takes down", "share", 0.5, share, "Stealth: the share that take down {a hunter} that is in the way."},
        {KEY_UNDER("bot", stealth, learns_patrols), "Learns patrols", "share", 0.7, share,
         "Stealth: the share that remember a patrol or a sweep that they have watched, and expect it again."},
        {KEY_UNDER("bot", stealth, hides), "Hides", "share", 0.7, share, "Stealth: the share that wait in a hiding place while {a hunter} goes by."},
        {KEY_UNDER("bot", stealth, knows_plan), "Knows the plan", "share", 1, share,
         "The share of bots that know the {place} from the start. The others explore it, and find things by sight."},
        {KEY_UNDER("bot", stealth, remembers), "Remembers", "share", 1, share,
         "The share of bots that keep what they learnt of the plan and the patrols for their next attempt."},
    };
    return table;
}
// clang-format on

}  // namespace aislelab::rows
