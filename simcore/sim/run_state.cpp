#include "simcore/sim/run_state.h"

#include <limits>

#include "simcore/tuning/roster.h"

namespace aislelab {

RunState::RunState(const Floor& floor, const Tuning& tuning)
    : game(floor, tuning),
      board(floor),
      objective(floor.grid()),
      cans(floor.grid()),
      decoys(tuning),
      observer(game),
      recorder(game) {
    const Grid& grid = floor.grid();
    game.log = &recorder;
    hunters.reserve(grid.markers().hunters.size());
    int ticks_back = 0;
    bool any_flanks = false;
    for (int index = 0; index < std::ssize(grid.markers().hunters); ++index) {
        const int archetype = archetype_number(tuning, grid.post(index));
        const Tuning& own = archetype_tuning(game.tuning, archetype);
        hunters.emplace_back(game, board, own, index, archetype);
        ticks_back = std::max(ticks_back, Perception::longest_interval(own) - 1);
        const bool flanks = own.guard.pursuit != Pursuit::leash && own.search.exposure_weight > 0;
        any_flanks = any_flanks || flanks;
        board.needs_last_pose = board.needs_last_pose || flanks || own.guard.fires_flares;
    }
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
    slot = {Player(floor, run.game.tuning, square, direction_of(ahead, {1, 0})),
            std::move(slot.trail), slot.index};
    slot.panic_until = -1;
    slot.trail.now = {{slot.player.body().position(), square, slot.player.facing()}};
    slot.trail.reset();
}

void start_run(RunState& run, const RunKey& key, RunKind kind) {
    GameState& game = run.game;
    const Tuning& tuning = game.tuning;
    const bool is_full = kind == RunKind::full;
    run.kind = kind;
    run.last_tick = is_full ? game.ticks(tuning.shift.time_limit) : std::numeric_limits<int>::max();
    run.hunters_played_on = 0;
    run.staged_sounds = {};
    run.over = false;
    game.reset();
    run.board.reset();
    for (PlayerSlot& slot : game.players) {
        place_player(run, slot, game.grid().markers().starts.front());
    }
    for (Hunter& hunter : run.hunters) {
        hunter.start(key.stream(Purpose::hunter, hunter.index()),
                     key.stream(Purpose::guard, hunter.index()));
    }

    run.objective.start(game, is_full ? tuning.shift.items : 0, !is_full || tuning.objective.scan,
                        key.stream(Purpose::list));
    run.lights.start(game, is_full ? tuning.blackout.count : 0, key.stream(Purpose::blackout));
    run.cans.start(game, is_full, key.stream(Purpose::cans));
    run.doors.start();
    run.decoys.start();
    run.radio.start(run.hunters);
    run.reinforcements.start(run.hunters);
    run.recorder.start(run.hunters);
}

}  // namespace aislelab
