// The parameter table's rows for hiding, checkpoints and other rules that a game may bring in, and
// the rows of a step of the objective. With these defaults, a plan without such places has none of
// it.
#include "simcore/tuning/parameter_rows.h"
#include "simcore/tuning/steps.h"

namespace aislelab {
namespace rows {

// clang-format off
std::span<const Plain> rule_rows() {
    static const std::vector<Plain> table{
        {KEY_UNDER("hunter", guard, chases), "Chases", "", 1, flag,
         "Off, it stands and raises the alarm in place of a chase, and catches nobody. It is then a guard, whatever its pursuit."},
        {KEY_UNDER("hunter", guard, walks_straight), "Walks straight", "", 0, flag,
         "On patrol it walks in a straight line to its next stop wherever that is clear, and not from square to square."},
        {KEY(vision, instant_radius), "Instant radius", "m", 0, ranges,
         "A {player} this near, on any side, is detected at once."},
        choice(KEY_UNDER("player", team, view), "{Player}'s view", player_view_names,
               "They see by line of sight, ahead of them; or from above, everything within their view range."),
        {KEY_UNDER("player", team, unlock_time), "Unlocking time", "s", 1, times,
         "How much longer a locked door takes to open, with its key."},

        choice(KEY(objective, on_failure), "On failure", on_failure_names,
               "A catch, or an alarm that would lose the run, ends it; or sends the {player} back to the last checkpoint touched, or the start."),
        {KEY(checkpoint, most_respawns), "Most respawns", "respawns", 100, {0, 1000},
         "A failure after this many ends the run."},
        {KEY(checkpoint, mercy), "Mercy", "s", 0, times,
         "No {hunter} senses a {player} for this long after they respawn."},
        {KEY(checkpoint, undoes_progress), "Undoes progress", "", 1, flag,
         "What the {player} has done and taken since the checkpoint has to be done again. Doors stay as they are."},
        {KEY(checkpoint, resets_hunters), "Resets {hunters}", "", 1, flag,
         "All {hunters} start again at their posts. Off, or in a team, those who were after the {player} only stand down."},

        {KEY(hiding, enabled), "Hiding", "", 1, flag, "The {player} can use the plan's hiding places."},
        {KEY(hiding, search_chance), "Search chance", "share", 0.3, share,
         "The chance that a {hunter} which searches or chases near a hidden {player} finds them. Each has one try for each stay."},
        {KEY(hiding, search_radius), "Search radius for hiding places", "m", 3, ranges, "How near it has to come for that."},
    };
    return table;
}

}  // namespace rows

std::span<const Parameter> step_table() {
    using namespace rows;
    static const std::vector<Parameter> table{
        {"seconds", {ValueKind::number}, "Time", "s", {0}, times, assumed(), "How long the {player} has to stand and work at it."},
        {"noise", {ValueKind::number}, "Noise", "m", {0}, ranges, assumed(), "How far that work carries."},
    };
    return table;
}

const Parameter& operand_parameter(const Parameter& changed, Operator op) {
    using namespace rows;
    static const Parameter factor{"factor", {ValueKind::number}, "Factor", "x", {1}, factors, assumed(), "An effect scales a value by this."};
    static const Parameter shift{"shift", {ValueKind::number}, "Shift", "", {0}, {-100'000, 100'000}, assumed(), "An effect adds this to a value."};
    if (op == Operator::set) {
        return changed;  // NOLINT(bugprone-return-const-ref-from-parameter): rows are static.
    }
    return op == Operator::scale ? factor : shift;
}
// clang-format on

}  // namespace aislelab
