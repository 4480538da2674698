#include "simcore/sim/run_state.h"

#include <limits>

#include "simcore/sim/rule_phases.h"
#include "simcore/tuning/roster.h"

namespace aislelab {

RunState::RunState(const Floor& floor, const Tuning& tuning)
    : game(floor, tuning),
      board(floor),
      objective(game),
      effects(tuning),
      cans(floor.grid()),
      decoys(tuning),
      observer(game),
      recorder(game) {
    const Grid& grid = floor.grid();
    game.log = &recorder;
    hunters.reserve(grid.markers().hunters.size());
    int ticks_back = 0;
    bool any_flanks = effects.exist();
    board.needs_last_pose = effects.exist();
    for (int index = 0; index < std::ssize(grid.markers().hunters); ++index) {
        const int archetype = archetype_number(tuning, grid.post(index));
        const Tuning& own = archetype > 0 ? effects.archetypes()[archetype - 1] : game.tuning;
        hunters.emplace_back(game, board, own, index, archetype);
        ticks_back = std::max(ticks_back, Perception::longest_interval(own) - 1);
        const bool flanks = (own.guard.pursuit != Pursuit::leash || !own.guard.chases) &&
                            own.search.exposure_weight > 0;
        any_flanks = any_flanks || flanks;
        board.needs_last_pose = board.needs_last_pose || flanks || own.guard.fires_flares;
    }
    hunter_streams.resize(hunters.size());
    if (any_flanks || !grid.parts().doors.empty()) {
        board.wayfinder.emplace(floor);
    }
    for (int index = 0; index < tuning.team.size; ++index) {
        game.players.push_back({Player(floor, tuning, grid.markers().starts.front(), {1, 0}),
                                Trail(tuning, ticks_back), index});
    }
}

void place_player(RunState& run, PlayerSlot& slot, Square square) {
    const Floor& floor = *run.game.floor;
    const Grid& grid = floor.grid();
    // In a full run they face into the level; in a drill, away from the first hunter.
    const Vec2 middle = Vec2{grid.width() * 0.5, grid.height() * 0.5} * floor.square_size();
    const Vec2 ahead = run.kind == RunKind::drill
                           ? floor.centre(square) - floor.centre(grid.markers().hunters.front())
                           : middle - floor.centre(square);
    const std::uint64_t carries = slot.carries;
    slot = {Player(floor, run.game.tuning, square, direction_of(ahead, {1, 0})),
            std::move(slot.trail), slot.index};
    slot.panic_until = -1;
    slot.carries = carries;
    slot.trail.now = {{slot.player.body().position(), square, slot.player.facing()}};
    slot.trail.reset();
}

void place_hunters(RunState& run) {
    run.board.reset();
    for (Hunter& hunter : run.hunters) {
        const auto& [leash, guard] = run.hunter_streams[hunter.index()];
        hunter.start(leash, guard);
    }
    run.radio.start(run.hunters);
    run.reinforcements.start(run.hunters);
}

[[gnu::noinline, gnu::cold]] void apply_effects(RunState& run) {
    GameState& game = run.game;
    run.effects_applied_at = run.objective.changes();
    if (run.effects.exist()) {
        for (Hunter& hunter : run.hunters) {
            hunter.catch_up(run.hunters_played_on);
        }
        run.effects.apply(game, run.objective.tasks());
        run.objective.retune(game.tuning);
        run.observer.retune(game.tuning);
        for (Hunter& hunter : run.hunters) {
            hunter.retune();
        }
    }
    run.observer.note_progress(run);
    run.last_tick = run.kind == RunKind::full ? game.ticks(game.tuning.shift.time_limit)
                                              : std::numeric_limits<int>::max();
}

void start_run(RunState& run, const RunKey& key, RunKind kind) {
    GameState& game = run.game;
    const Tuning& tuning = game.tuning;
    const bool is_full = kind == RunKind::full;
    run.kind = kind;
    run.hunters_played_on = 0;
    run.staged_sounds = {};
    run.over = false;
    // A drill with no steps has a scan that is never done, so that it runs for its whole time.
    run.objective.start(game, is_full ? tuning.shift.items : 0,
                        is_full ? tuning.objective.scan : !run.objective.has_steps(),
                        key.stream(Purpose::list));
    apply_effects(run);
    game.reset();
    for (PlayerSlot& slot : game.players) {
        slot.carries = 0;
        place_player(run, slot, game.grid().markers().starts.front());
    }
    for (int index = 0; index < std::ssize(run.hunters); ++index) {
        run.hunter_streams[index] = {key.stream(Purpose::hunter, index),
                                     key.stream(Purpose::guard, index)};
    }
    place_hunters(run);

    start_rules(run, key);
    run.recorder.start(run.hunters);
}

}  // namespace aislelab
