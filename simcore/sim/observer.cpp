#include "simcore/sim/observer.h"

#include <limits>

#include "simcore/sim/run_state.h"

namespace aislelab {

Observer::Observer(const GameState& game) {
    view_.hunters.reserve(game.grid().markers().hunters.size());
    view_.heard.reserve(game.grid().markers().hunters.size());
    view_.doors.reserve(game.grid().parts().doors.size());
    view_.glows.reserve(game.world.glows().capacity());
    retune(game.tuning);
}

void Observer::retune(const Tuning& tuning) {
    view_range_ = Range(tuning.player.view_range);
    view_range_in_blackout_ = Range(std::min(tuning.player.view_range, tuning.blackout.view_range));
    earshot_ = Range(tuning.player.hearing_range);
    view_cosine_ = portable_cos(tuning.player.view_angle / 2);
    tick_seconds_ = tuning.sim.tick_seconds();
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
    now.list = run.objective.list();
    now.items_held = game.items_held;
    now.work_left = run.objective.ticks_left(slot) * tick_seconds_;
    now.scanned = !run.objective.has_tasks_left();
    now.blackout = game.blackout;
    now.sting = slot.stung_by != 0;
    now.panicking = slot.panics_on(game.tick);
    now.player = slot.index;
    now.tasks = run.objective.tasks();
    now.needs_exit = run.objective.needs_exit();
    now.progress = run.objective.changes();
    now.carries = slot.carries;
    now.hidden = run.hiding.hides(slot);
    now.respawns = run.recorder.record().summary.respawns;
    now.tuning = &game.tuning;
    now.archetypes = run.effects.archetypes();
    now.stealth = &view_;
    view_.decoys = run.decoys.left(game, slot);
    observe_hunters(run, slot);
    observe_props(game, slot);
    return now;
}

Observer::Shown Observer::shows(const GameState& game, const PlayerSlot& slot, Square square,
                                Vec2 position) const {
    const Grid& grid = game.grid();
    const Vec2 offset = position - slot.player.body().position();
    const auto has_line = [&](Square from) {
        return game.floor->clear_line(from, square) &&
               game.world.shut_doors_between(from, square) == 0;
    };
    if (!(game.blackout ? view_range_in_blackout_ : view_range_).covers(length_squared(offset))) {
        return Shown::hidden;
    }
    if (game.tuning.team.view == PlayerView::from_above) {
        return Shown::plainly;
    }
    if (!within_angle(slot.player.facing(), offset, view_cosine_)) {
        return Shown::hidden;
    }
    if (has_line(slot.square())) {
        return Shown::plainly;
    }
    for (int step = 0; step < 8 && game.tuning.team.peek > 0; ++step) {
        Square from = slot.square();
        for (int left = game.tuning.team.peek;
             left > 0 && grid.can_step(Mover::player, from, step) &&
             !game.world.is_shut(grid.neighbour(from, step));
             --left) {
            from = grid.neighbour(from, step);
            if (has_line(from)) {
                return Shown::by_peeking;
            }
        }
    }
    return Shown::hidden;
}

void Observer::observe_hunters(const RunState& run, const PlayerSlot& slot) {
    Observation& now = observation_;
    view_.hunters.clear();
    view_.heard.clear();
    view_.cues = 0;
    now.hunter_seen.reset();
    now.hunter_heard.reset();
    double nearest_seen = std::numeric_limits<double>::max();
    double nearest_heard = nearest_seen;
    for (const Hunter& hunter : run.hunters) {
        if (hunter.state() == HunterState::away) {
            continue;
        }
        const Body& body = hunter.body();
        const Vec2 offset = body.position() - now.position;
        const double apart = length_squared(offset);
        const Shown shown = shows(run.game, slot, body.square(), body.position());
        if (shown != Shown::hidden) {
            view_.hunters.push_back({hunter.index(), hunter.archetype(), body.position(),
                                     hunter.facing(),
                                     body.heading() * (hunter.has_moved() ? hunter.speed() : 0),
                                     hunter.alertness(), is_hunting(hunter.state()),
                                     hunter.is_camera(), hunter.state() == HunterState::down});
        }
        if (shown == Shown::plainly && hunter.can_catch() && apart < nearest_seen) {
            nearest_seen = apart;
            now.hunter_seen = {body.position(), is_hunting(hunter.state())};
        }
        const bool stung = (slot.stung_by & only_hunter(hunter.index())) != 0;
        if ((stung || earshot_.covers(apart)) && hunter.can_catch()) {
            view_.heard.push_back(
                {hunter.index(), hunter.archetype(), rough_direction(offset), stung});
            now.hunter_heard =
                apart < nearest_heard ? view_.heard.back().direction : now.hunter_heard;
            nearest_heard = std::min(nearest_heard, apart);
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

void Observer::observe_props(const GameState& game, const PlayerSlot& slot) {
    const Floor& floor = *game.floor;
    view_.doors.clear();
    for (const Door& door : floor.grid().parts().doors) {
        const Square square = floor.grid().square(door.at);
        if (game.terrain.are_adjacent(slot.square(), square) ||
            shows(game, slot, square, floor.centre(square)) != Shown::hidden) {
            view_.doors.push_back({door.at, game.world.is_shut(square)});
        }
    }
    view_.glows.clear();
    for (const Glow& glow : game.world.glows()) {
        if (Range(glow.radius).covers(length_squared(glow.centre - observation_.position)) ||
            shows(game, slot, floor.square_at(glow.centre), glow.centre) != Shown::hidden) {
            view_.glows.push_back(glow);
        }
    }
}

}  // namespace aislelab
