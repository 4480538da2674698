#include "simcore/replay/level_sketch.h"

namespace aislelab {
namespace {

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
}

}  // namespace

void sketch_level(const Simulation& night, Sketch& sketch) {
    sketch_leashes(night, sketch);
    sketch_light(night.game(), sketch);
    sketch_maps(night.state(), sketch);
    sketch_doors(night.game(), sketch);
    sketch_decoys(night.state(), sketch);
    sketch_objective(night, sketch);
}

}  // namespace aislelab
