#include "simcore/sim/endings.h"

namespace aislelab {
namespace {

/// A player who is sent back to the start under `ends_on = "neither"` is left alone for this long.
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

void respawn(RunState& run, PlayerSlot& slot, Outcome failure, const CheckpointTuning& rules) {
    GameState& game = run.game;
    const Checkpoints::Save save = run.checkpoints.save_of(slot);
    run.recorder.note_exit(slot, failure);
    forget_player(run, slot);
    if (rules.undoes_progress) {
        run.objective.undo(game, slot, save.tick);
    }
    place_player(run, slot, run.checkpoints.square_of(game.grid(), slot));
    apply_effects(run);
    run.checkpoints.resume(slot, run.objective.changes());
    slot.spared_until = game.tick + game.ticks(rules.mercy);
    slot.trail.now.detectable = false;
    if (rules.resets_hunters && game.players.size() == 1) {
        for (Hunter& hunter : run.hunters) {
            hunter.catch_up(game.tick);
        }
        place_hunters(run);
    }
    run.recorder.note(slot.index, EventKind::respawned, save.checkpoint);
}

}  // namespace

PlayerSet players_found(const RunState& run) {
    PlayerSet found = 0;
    for (const Hunter& hunter : run.hunters) {
        found |= is_alarmed(hunter.state()) ? only_player(hunter.target()) : 0;
    }
    return found;
}

[[gnu::noinline, gnu::cold]] void fail(RunState& run, PlayerSet players, Outcome failure) {
    const Tuning& tuning = run.game.tuning;
    for (PlayerSlot& slot : run.game.players) {
        if (run.over || slot.fate || (players & only_player(slot.index)) == 0) {
            continue;
        }
        const bool has_checkpoints = tuning.objective.on_failure == OnFailure::checkpoint;
        if (has_checkpoints &&
            run.recorder.record().summary.respawns < tuning.checkpoint.most_respawns) {
            respawn(run, slot, failure, CheckpointTuning(tuning.checkpoint));
        } else if (!has_checkpoints && tuning.objective.ends_on == RunEnder::neither) {
            respawn(run, slot, failure, {.mercy = seconds_of_mercy});
        } else if (failure == Outcome::alarm) {
            end_run(run, failure);
        } else {
            retire(run, slot, failure);
        }
    }
}

[[gnu::noinline, gnu::cold]] void retire(RunState& run, PlayerSlot& slot, Outcome fate) {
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

[[gnu::noinline, gnu::cold]] void end_run(RunState& run, Outcome last) {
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
    for (Hunter& hunter : run.hunters) {
        hunter.catch_up(run.hunters_played_on);
    }
    run.recorder.finish(anyone_will_do && someone_left ? Outcome::escaped : last);
    run.over = true;
}

}  // namespace aislelab
