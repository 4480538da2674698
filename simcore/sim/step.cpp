#include "simcore/sim/step.h"

#include "simcore/sim/endings.h"
#include "simcore/sim/player_turn.h"
#include "simcore/sim/rule_phases.h"

namespace aislelab {
namespace {

/// A hunter that follows a player asks the way to them from each square that either enters.
void expect_routes(const Floor& floor, const Hunter& hunter) {
    if (hunter.is_leashed()) {
        const Body& own = hunter.body();
        const Body& player = hunter.target_slot().player.body();
        floor.expect_route(Mover::hunter, own.square(), player.next_square());
        floor.expect_route(Mover::hunter, own.next_square(), player.square());
    }
}

void move_players(RunState& run, Driver& driver) {
    for (PlayerSlot& slot : run.game.players) {
        if (slot.fate || run.over) {
            continue;
        }
        if (run.game.tick >= slot.intent_until) {
            ask_for_intent(run, slot, driver);
        }
        if (run.game.tick < slot.wake_tick) {
            coast_player(run, slot, 1);
            slot.trail.record(run.game.tick);
        } else {
            play_player(run, slot);
            if (run.objective.is_met_by(run.game, slot)) {
                retire(run, slot, Outcome::escaped);
            }
        }
        run.game.wake_at(slot.wake_tick);
    }
}

void sense_and_think(RunState& run) {
    for (Hunter& hunter : run.hunters) {
        const News news = is_on_duty(hunter.state()) ? hunter.news() : News::none;
        if (news == News::none) {
            continue;
        }
        hunter.heed(news, run.decoys);
        run.recorder.note_changes(hunter);
        hunter.announce();
        run.radio.update(run.game, run.hunters, hunter);
    }
}

/// Returns the players who are caught.
PlayerSet move_hunters(RunState& run) {
    PlayerSet caught = 0;
    for (Hunter& hunter : run.hunters) {
        if (!is_on_duty(hunter.state())) {
            continue;
        }
        hunter.move();
        caught |= hunter.catches();
        run.recorder.note_move(hunter);
        expect_routes(*run.game.floor, hunter);
        run.game.wake_at(hunter.wake_tick());
    }
    run.hunters_played_on = run.game.tick;
    return caught;
}

/// Passes over up to `most` ticks on which everyone sleeps.
void coast(RunState& run, int most) {
    int ticks = most;
    for (Hunter& hunter : run.hunters) {
        ticks = is_on_duty(hunter.state()) ? hunter.quiet_ticks(ticks) : ticks;
    }
    if (ticks == 0) {
        return;
    }
    run.game.tick += ticks;
    run.hunters_played_on = run.game.tick;
    for (Hunter& hunter : run.hunters) {
        if (is_on_duty(hunter.state())) {
            run.recorder.note_distance(hunter, hunter.sleep_through(ticks));
        }
    }
    for (PlayerSlot& slot : run.game.players) {
        if (!slot.fate) {
            coast_player(run, slot, ticks);
        }
    }
    run.recorder.end_ticks(ticks, run.board);
}

/// The next tick on which an intent runs out.
int next_look(const RunState& run) {
    int look = run.last_tick;
    for (const PlayerSlot& slot : run.game.players) {
        look = slot.fate ? look : std::min(look, slot.intent_until);
    }
    return look;
}

/// Asks for the intents of the next tick, on which nothing else is due. It need not be played
/// unless one of them is new.
void ask_early(RunState& run, Driver& driver) {
    GameState& game = run.game;
    ++game.tick;
    for (PlayerSlot& slot : game.players) {
        if (!slot.fate && game.tick >= slot.intent_until && game.tick < game.wake_tick) {
            ask_for_intent(run, slot, driver);
            game.wake_at(slot.wake_tick);
        }
    }
    --game.tick;
}

}  // namespace

bool step(RunState& run, Driver& driver) {
    GameState& game = run.game;
    ++game.tick;
    game.wake_tick = run.last_tick;

    apply_rules_before_players(run);
    move_players(run, driver);
    if (run.over) {
        return false;
    }
    apply_rules_before_hunters(run);
    sense_and_think(run);
    const PlayerSet caught = move_hunters(run);
    apply_rules_after_hunters(run);
    run.recorder.end_ticks(1, run.board);
    judge(run, caught);
    return !run.over;
}

[[gnu::flatten]] bool play_until(RunState& run, Driver& driver, int last_tick) {
    GameState& game = run.game;
    while (!run.over && game.tick < last_tick) {
        const int due = std::min(game.wake_tick, last_tick);
        const int look = next_look(run);
        if (const int idle = std::min(due, look) - game.tick - 1; idle > 0) {
            coast(run, idle);
        }
        // Glows move only on ticks that are played, and a player has to see where they are.
        if (look <= game.tick + 1 && due > game.tick + 1 && game.world.glows().empty()) {
            ask_early(run, driver);
            continue;
        }
        if (game.tick + 1 == last_tick) {
            game.hunters_roused_until = last_tick;
            for (PlayerSlot& slot : game.players) {
                slot.wake_tick = 0;
            }
        }
        step(run, driver);
    }
    return !run.over;
}

}  // namespace aislelab
