// How a player leaves a run, and how a run ends.
#include "simcore/sim/extras/extras.h"
#include "simcore/sim/simulation.h"

namespace aislelab {
namespace {

/// A player who is sent back to the start is left alone for this long.
constexpr double seconds_of_mercy = 3;

}  // namespace

[[gnu::noinline]] bool Simulation::suffer_catches(unsigned caught) {
    for (Seat& seat : seats_) {
        if (((caught >> static_cast<unsigned>(seat.index)) & 1U) == 0) {
            continue;
        }
        if (tuning_.objective.ends_on != RunEnder::neither) {
            if (!retire(seat, Outcome::caught)) {
                return false;
            }
            continue;
        }
        recorder_.note_exit(seat, Outcome::caught);
        seat = {
            .player = starting_player(kind_),
            .index = seat.index,
            .presence = {.position = {}, .facing = {}, .in_blackout = seat.presence.in_blackout},
            .decoys_left = seat.decoys_left,
            .hidden_until = ticks_played() + tuning_.sim.ticks(seconds_of_mercy)};
        seat.presence.position = seat.player.body().position();
        seat.presence.square = seat.player.body().square();
        extras_->squad.forget(seat);
    }
    return true;
}

[[gnu::noinline]] bool Simulation::retire(Seat& seat, Outcome fate) {
    seat.fate = fate;
    recorder_.note_exit(seat, fate);
    if (extras_) {
        extras_->squad.forget(seat);
    }
    const TeamTuning& team = tuning_.team;
    const auto is_out = [](const Seat& other) { return other.fate.has_value(); };
    const bool over = team.hidden_companions ? is_out(seats_.front())
                                             : std::ranges::all_of(seats_, is_out) ||
                                                   (team.all_must_leave && fate == Outcome::caught);
    return !over || end(fate);
}

[[gnu::noinline]] bool Simulation::end(Outcome last) {
    const bool ends_for_all = last == Outcome::timeout || last == Outcome::alarm;
    for (Seat& seat : seats_) {
        if (!seat.fate) {
            seat.fate = ends_for_all ? last : Outcome::unfinished;
            recorder_.note_exit(seat, *seat.fate);
        }
    }
    const TeamTuning& team = tuning_.team;
    const bool anyone_will_do =
        !team.all_must_leave && !team.hidden_companions && last != Outcome::alarm;
    const bool someone_left = std::ranges::count(seats_, Outcome::escaped, &Seat::fate) > 0;
    // The plain loop makes one look and one listen for each hunter on each tick that it gets.
    const std::int64_t turns = ticks_played() - (last == Outcome::escaped ? 1 : 0);
    recorder_.finish(anyone_will_do && someone_left ? Outcome::escaped : last, shift_.items_held(),
                     extras_ ? extras_->squad.sense_tests() : 2 * turns * std::ssize(hunters_));
    return false;
}

}  // namespace aislelab
