#include "simcore/sim/observer.h"

#include "simcore/sim/run_state.h"

namespace aislelab {

Observer::Observer(const GameState& game) : sight_(game.tuning) {
    view_.hunters.reserve(game.grid().markers().hunters.size());
    view_.heard.reserve(game.grid().markers().hunters.size());
    view_.doors.reserve(game.grid().parts().doors.size());
    view_.glows.reserve(game.world.glows().capacity());
    retune(game.tuning);
}

void Observer::retune(const Tuning& tuning) {
    sight_ = PlayerSight(tuning);
    earshot_ = Range(tuning.player.hearing_range);
    tick_seconds_ = tuning.sim.tick_seconds();
}

void Observer::note_progress(const RunState& run) {
    Observation& now = observation_;
    now.list = run.objective.list();
    now.scanned = !run.objective.has_tasks_left();
    now.tasks = run.objective.tasks();
    now.needs_exit = run.objective.needs_exit();
    now.progress = run.objective.changes();
    now.tuning = &run.game.tuning;
    now.archetypes = run.effects.archetypes();
    now.stealth = &view_;
}

const Observation& Observer::observe(const RunState& run, const PlayerSlot& slot) {
    const GameState& game = run.game;
    const Player& player = slot.player;
    Observation& now = observation_;
    now.time = (game.tick - 1) * tick_seconds_;
    now.position = player.body().position();
    now.square = slot.square();
    now.facing = player.facing();
    now.stamina = player.stamina().seconds();
    now.winded = player.stamina().winded();
    now.items_held = game.items_held;
    now.work_left = run.objective.ticks_left(slot) * tick_seconds_;
    now.blackout = game.blackout;
    now.sting = slot.stung_by != 0;
    now.panicking = slot.panics_on(game.tick);
    now.player = slot.index;
    now.carries = slot.carries;
    now.hidden = run.hiding.hides(slot);
    now.respawns = run.recorder.record().summary.respawns;
    view_.decoys = run.decoys.left(game, slot);
    observe_hunters(run, slot);
    if (!game.grid().parts().doors.empty() || !game.world.glows().empty() || !view_.glows.empty()) {
        observe_props(game);
    }
    return now;
}

void Observer::observe_hunters(const RunState& run, const PlayerSlot& slot) {
    view_.hunters.clear();
    view_.heard.clear();
    view_.cues = 0;
    for (const Hunter& hunter : run.hunters) {
        if (hunter.state() == HunterState::away) {
            continue;
        }
        const Body& body = hunter.body();
        if (sight_.shows_with_peeking(run.game.world, observation_, body.square(),
                                      body.position())) {
            view_.hunters.push_back({hunter.index(), hunter.archetype(), body.position(),
                                     hunter.facing(),
                                     body.heading() * (hunter.has_moved() ? hunter.speed() : 0),
                                     hunter.alertness(), is_hunting(hunter.state()),
                                     hunter.is_camera(), hunter.state() == HunterState::down});
        }
        const Vec2 offset = body.position() - observation_.position;
        const bool stung = (slot.stung_by & only_hunter(hunter.index())) != 0;
        if ((stung || earshot_.covers(length_squared(offset))) && hunter.can_catch()) {
            view_.heard.push_back(
                {hunter.index(), hunter.archetype(), rough_direction(offset), stung});
        }
        observe_cue(hunter, slot, offset);
    }
}

void Observer::observe_cue(const Hunter& hunter, const PlayerSlot& slot, Vec2 offset) {
    const Contact& contact = hunter.perception().contact(slot.index);
    if (contact.cues > view_.cues && contact.look.visible() && is_on_duty(hunter.state())) {
        view_.cues = contact.cues;
        view_.cue_from = rough_direction(offset);
        view_.cue_id = hunter.index();
        view_.cue_archetype = hunter.archetype();
    }
}

[[gnu::noinline, gnu::flatten]] void Observer::observe_props(const GameState& game) {
    const Floor& floor = *game.floor;
    view_.doors.clear();
    for (const Door& door : floor.grid().parts().doors) {
        const Square square = floor.grid().square(door.at);
        if (game.terrain.are_adjacent(observation_.square, square) ||
            sight_.shows_with_peeking(game.world, observation_, square, floor.centre(square))) {
            view_.doors.push_back({door.at, game.world.is_shut(square)});
        }
    }
    view_.glows.clear();
    for (const Glow& glow : game.world.glows()) {
        if (Range(glow.radius).covers(length_squared(glow.centre - observation_.position)) ||
            sight_.shows_with_peeking(game.world, observation_, floor.square_at(glow.centre),
                                      glow.centre)) {
            view_.glows.push_back(glow);
        }
    }
}

}  // namespace aislelab
