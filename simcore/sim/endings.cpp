#include "simcore/sim/endings.h"

namespace aislelab {
namespace {

/// A player who is sent back is left alone for this long.
constexpr double seconds_of_mercy = 3;

/// Call after the recorder has closed the player's chases.
void forget_player(RunState& run, const PlayerSlot& slot) {
    run.game.disturb();
    for (Hunter& hunter : run.hunters) {
        const bool calls_off = is_hunting(hunter.state())
                                   ? !run.recorder.has_chase_open(hunter.index())
                                   : is_alarmed(hunter.state()) && hunter.target() == slot.index;
        hunter.forget(slot.index, calls_off);
    }
}

void respawn(RunState& run, PlayerSlot& slot) {
    GameState& game = run.game;
    run.recorder.note_exit(slot, Outcome::caught);
    forget_player(run, slot);
    place_player(run, slot, game.grid().markers().starts.front());
    slot.spared_until = game.tick + game.ticks(seconds_of_mercy);
    slot.trail.now.detectable = false;
    run.recorder.note(slot.index, EventKind::respawned);
}

}  // namespace

[[gnu::noinline]] void suffer_catches(RunState& run, PlayerSet caught) {
    for (PlayerSlot& slot : run.game.players) {
        if (run.over || ((caught >> static_cast<unsigned>(slot.index)) & 1U) == 0) {
            continue;
        }
        if (run.game.tuning.objective.ends_on == RunEnder::neither) {
            respawn(run, slot);
        } else {
            retire(run, slot, Outcome::caught);
        }
    }
}

[[gnu::noinline]] void retire(RunState& run, PlayerSlot& slot, Outcome fate) {
    const std::vector<PlayerSlot>& players = run.game.players;
    const TeamTuning& team = run.game.tuning.team;
    slot.fate = fate;
    run.recorder.note_exit(slot, fate);
    const auto is_out = [](const PlayerSlot& other) { return other.fate.has_value(); };
    if (team.hidden_companions ? is_out(players.front())
                               : std::ranges::all_of(players, is_out) ||
                                     (team.all_must_leave && fate == Outcome::caught)) {
        end_run(run, fate);
        return;
    }
    slot.trail.now.detectable = false;
    slot.trail.reset();
    forget_player(run, slot);
}

[[gnu::noinline]] void end_run(RunState& run, Outcome last) {
    const bool ends_for_all = last == Outcome::timeout || last == Outcome::alarm;
    for (PlayerSlot& slot : run.game.players) {
        if (!slot.fate) {
            slot.fate = ends_for_all ? last : Outcome::unfinished;
            run.recorder.note_exit(slot, *slot.fate);
        }
    }
    const TeamTuning& team = run.game.tuning.team;
    const bool anyone_will_do =
        !team.all_must_leave && !team.hidden_companions && last != Outcome::alarm;
    const bool someone_left =
        std::ranges::count(run.game.players, Outcome::escaped, &PlayerSlot::fate) > 0;
    std::int64_t sense_tests = 0;
    for (Hunter& hunter : run.hunters) {
        sense_tests += hunter.sense_tests(run.hunters_played_on);
    }
    run.recorder.finish(anyone_will_do && someone_left ? Outcome::escaped : last, sense_tests);
    run.over = true;
}

}  // namespace aislelab
