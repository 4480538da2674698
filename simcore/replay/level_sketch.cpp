#include "simcore/replay/level_sketch.h"

#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// Of the ring round a place, in metres.
double marker_radius(const GameState& game) {
    return 0.45 * game.floor->square_size() * game.grid().parts().subdivision;
}

template <typename Holds>
SketchItem squares_where(const Floor& floor, SketchItem item, const Holds& holds) {
    for (Square square = 0; square < floor.grid().size(); ++square) {
        if (floor.grid().crosses(Mover::player, square) && holds(square)) {
            item.points.push_back(floor.centre(square));
        }
    }
    return item;
}

/// The squares that each hunter on a leash keeps out of while it cannot see the player.
void sketch_leashes(const Simulation& night, Sketch& sketch) {
    const Floor& floor = night.floor();
    for (const Hunter& hunter : night.hunters()) {
        if (!hunter.is_leashed() || !hunter.can_catch()) {
            continue;
        }
        const Square player = night.players()[hunter.target()].square();
        const double squares = hunter.tuning().hunter.leash;
        const Leash leash(squares);
        SketchItem inside{SketchLayer::leash, SketchShape::squares, SketchTone::player, {}, 0.2};
        floor.grid().for_each_near(player, static_cast<int>(squares) + 1, [&](Square square) {
            if (floor.grid().crosses(Mover::hunter, square) &&
                leash.is_inside(floor.route(Mover::hunter, square, player))) {
                inside.points.push_back(floor.centre(square));
            }
        });
        if (std::ranges::count(sketch, inside) == 0) {
            sketch.push_back(std::move(inside));
        }
    }
}

void sketch_light(const GameState& game, Sketch& sketch) {
    const Floor& floor = *game.floor;
    if (game.terrain.has_shadows() || game.tuning.light.level < 0.5) {
        sketch.push_back(squares_where(
            floor, {SketchLayer::light, SketchShape::squares, SketchTone::neutral, {}, 0.35},
            [&](Square square) {
                return game.world.light_at(floor.centre(square), square) < 0.5;
            }));
    }
    for (const Glow& glow : game.world.glows()) {
        sketch.push_back({SketchLayer::light,
                          SketchShape::ring,
                          SketchTone::clear,
                          {glow.centre},
                          glow.radius,
                          "light"});
    }
}

void sketch_maps(const RunState& run, Sketch& sketch) {
    const Floor& floor = *run.game.floor;
    if (run.board.on_the_map != 0) {
        sketch.push_back(squares_where(
            floor, {SketchLayer::search, SketchShape::squares, SketchTone::sound, {}, 0.45},
            [&](Square square) { return run.board.search_map.holds(square); }));
    }
    if (std::ranges::any_of(run.hunters, &Hunter::is_flanking)) {
        const double view_cosine = unit_at(run.game.tuning.player.view_angle / 2).x;
        sketch.push_back(squares_where(
            floor, {SketchLayer::exposure, SketchShape::squares, SketchTone::player, {}, 0.25},
            [&](Square square) { return run.board.is_exposed(run.game, square, view_cosine); }));
    }
}

void sketch_doors(const GameState& game, Sketch& sketch) {
    for (const Door& door : game.grid().parts().doors) {
        const Square square = game.grid().square(door.at);
        const bool shut = game.world.is_shut(square);
        sketch.push_back({SketchLayer::things,
                          SketchShape::squares,
                          shut ? SketchTone::blocked : SketchTone::clear,
                          {game.floor->centre(square)},
                          shut ? 1 : 0.3});
        if (game.world.is_locked(square)) {
            sketch.push_back({SketchLayer::things,
                              SketchShape::ring,
                              SketchTone::blocked,
                              {game.floor->centre(square)},
                              marker_radius(game),
                              "needs " + door.key});
        }
    }
}

void sketch_decoys(const RunState& run, Sketch& sketch) {
    const Floor& floor = *run.game.floor;
    const DecoyTuning& tuning = run.game.tuning.decoy;
    for (const Decoy& decoy : run.decoys.thrown()) {
        const Vec2 at = floor.centre(decoy.at);
        if (run.game.tick < decoy.lands_on) {
            sketch.push_back({SketchLayer::things,
                              SketchShape::line,
                              SketchTone::player,
                              {floor.centre(decoy.from), at}});
            continue;
        }
        sketch.push_back({SketchLayer::things, SketchShape::dots, SketchTone::player, {at}});
        if (tuning.kind == DecoyKind::noise) {
            sketch.push_back({SketchLayer::noise,
                              SketchShape::ring,
                              SketchTone::sound,
                              {at},
                              tuning.noise,
                              "decoy"});
        }
    }
}

void sketch_objective(const Simulation& night, Sketch& sketch) {
    SketchItem list{SketchLayer::things, SketchShape::dots, SketchTone::clear};
    for (const Square square : night.list()) {
        list.points.push_back(night.floor().centre(square));
    }
    sketch.push_back(std::move(list));
    const GameState& game = night.game();
    for (const Task& task : night.state().objective.tasks()) {
        if (task.is_done() || (task.step < 0 && task.pickup < 0)) {
            continue;
        }
        const SketchTone tone =
            task.ready && !task.is_optional() ? SketchTone::clear : SketchTone::neutral;
        SketchItem area{SketchLayer::things, SketchShape::squares, tone, {}, 0.2};
        for (const Square square : task.squares) {
            area.points.push_back(game.floor->centre(square));
        }
        sketch.push_back({SketchLayer::things,
                          SketchShape::ring,
                          tone,
                          {area.points[area.points.size() / 2]},
                          marker_radius(game),
                          task.step >= 0 ? steps_of(game.tuning)[task.step].at
                                         : game.grid().parts().pickups[task.pickup].name});
        if (area.points.size() > 1) {
            sketch.push_back(std::move(area));
        }
    }
}

void sketch_refuges(const RunState& run, Sketch& sketch) {
    const GameState& game = run.game;
    const PlanParts& parts = game.grid().parts();
    const auto mark = [&](Coord at, bool in_use, const char* what) {
        sketch.push_back({SketchLayer::things,
                          SketchShape::ring,
                          in_use ? SketchTone::player : SketchTone::neutral,
                          {game.floor->centre(game.grid().square(at))},
                          marker_radius(game),
                          what});
    };
    for (const Spot& place : parts.hiding_places) {
        if (game.tuning.hiding.enabled) {
            mark(place.at,
                 std::ranges::any_of(game.players,
                                     [&](const PlayerSlot& slot) {
                                         return run.hiding.hides(slot) &&
                                                slot.square() == game.grid().square(place.at);
                                     }),
                 "hide");
        }
    }
    for (int index = 0; index < std::ssize(parts.checkpoints); ++index) {
        if (game.tuning.objective.on_failure == OnFailure::checkpoint) {
            mark(parts.checkpoints[index].at,
                 run.checkpoints.save_of(game.players.front()).checkpoint == index, "checkpoint");
        }
    }
}

}  // namespace

void sketch_level(const Simulation& night, Sketch& sketch) {
    sketch_leashes(night, sketch);
    sketch_light(night.game(), sketch);
    sketch_maps(night.state(), sketch);
    sketch_doors(night.game(), sketch);
    sketch_decoys(night.state(), sketch);
    sketch_objective(night, sketch);
    sketch_refuges(night.state(), sketch);
}

}  // namespace aislelab
