#include "simcore/night/snapshot.h"

#include "simcore/hunter/speed_formula.h"

namespace aislelab {
namespace {

void sketch_hunter_sight(const Night& night, const Hunter& hunter, Sketch& sketch) {
    const Floor& floor = night.floor();
    const double range = night.tuning().hunter.sight_range;
    const Body& body = hunter.body();
    const AllRoundVision vision(range);
    SketchItem seen{SketchLayer::view, SketchShape::squares, SketchTone::hunter, {}, 0.3};
    floor.grid().for_each_near(
        body.square(), static_cast<int>(range / floor.square_size()) + 1, [&](Square square) {
            if (floor.grid().crosses(Mover::player, square) &&
                vision.sees(floor, body.square(), square,
                            length_squared(floor.centre(square) - body.position()))) {
                seen.points.push_back(floor.centre(square));
            }
        });
    sketch.push_back(std::move(seen));

    if (!Range(range).covers(hunter.percept().distance_squared)) {
        return;
    }
    const SightTrace walk = trace_sight(floor.grid(), body.square(), night.presence().square,
                                        night.tuning().vision.seal_diagonals);
    const bool blocked = walk.blocker != no_square;
    SketchItem line{SketchLayer::sight_line, SketchShape::line,
                    blocked ? SketchTone::blocked : SketchTone::clear};
    for (const Square square : walk.passed) {
        line.points.push_back(floor.centre(square));
    }
    if (blocked) {
        line.points.push_back(floor.centre(walk.blocker));
        sketch.push_back({SketchLayer::sight_line,
                          SketchShape::squares,
                          SketchTone::blocked,
                          {line.points.back()},
                          1});
    }
    sketch.push_back(std::move(line));
}

/// The squares that a hunter keeps out of while it cannot see the player.
SketchItem leash_sketch(const Night& night) {
    const Floor& floor = night.floor();
    const Square player = night.presence().square;
    const Leash leash(night.tuning().hunter.leash);
    SketchItem inside{SketchLayer::leash, SketchShape::squares, SketchTone::player, {}, 0.2};
    floor.grid().for_each_near(
        player, static_cast<int>(night.tuning().hunter.leash) + 1, [&](Square square) {
            if (floor.grid().crosses(Mover::hunter, square) &&
                leash.is_inside(floor.route(Mover::hunter, square, player))) {
                inside.points.push_back(floor.centre(square));
            }
        });
    return inside;
}

void sketch_noise(const Night& night, Sketch& sketch) {
    const NoiseTuning& noise = night.tuning().noise;
    const std::array radii{noise.walk, noise.sprint, noise.scanner, noise.cans, noise.breathing};
    for (std::size_t sound = 0; sound < radii.size(); ++sound) {
        if ((night.presence().sounds & only(static_cast<Sound>(sound))) != 0) {
            sketch.push_back({SketchLayer::noise,
                              SketchShape::ring,
                              SketchTone::sound,
                              {night.presence().position},
                              radii[sound],
                              std::string(sound_names[sound])});
        }
    }
}

SketchItem route_sketch(const Night& night, const Driver* driver) {
    const Floor& floor = night.floor();
    std::vector<Square> waypoints = driver != nullptr ? driver->waypoints() : std::vector<Square>();
    if (waypoints.empty() && night.intent().go != no_square) {
        waypoints.push_back(night.intent().go);
    }
    Square at = night.presence().square;
    SketchItem line{SketchLayer::route, SketchShape::line, SketchTone::player, {floor.centre(at)}};
    for (const Square goal : waypoints) {
        for (Route route = floor.route(Mover::player, at, goal); route.has_step();
             route = floor.route(Mover::player, at, goal)) {
            at = floor.grid().neighbour(at, route.step());
            line.points.push_back(floor.centre(at));
        }
    }
    return line;
}

PlayerShot player_shot(const Night& night) {
    const SoundSet sounds = night.presence().sounds;
    std::string doing = night.intent().interact ? "working" : "standing";
    if ((sounds & (only(Sound::walk) | only(Sound::sprint))) != 0) {
        doing = (sounds & only(Sound::sprint)) != 0 ? "sprinting" : "walking";
    }
    doing += night.player().stamina().winded() ? ", winded" : "";
    return {night.player().body().position(),
            night.player().facing(),
            night.player().stamina().seconds(),
            night.tuning().player.stamina,
            night.presence().items,
            doing};
}

}  // namespace

Snapshot snapshot_of(const Night& night, const Driver* driver) {
    Snapshot shot{night.presence().in_blackout, {player_shot(night)}, {}, {leash_sketch(night)}};
    for (const Hunter& hunter : night.hunters()) {
        const Body& body = hunter.body();
        const Vec2 facing =
            is_hunting(hunter.state())
                ? direction_of(night.presence().position - body.position(), body.heading())
                : body.heading();
        shot.hunters.push_back(
            {body.position(), facing, std::string(name_in(hunter_state_names, hunter.state())),
             static_cast<int>(hunter.state()), hunter.percept().sees, hunter.percept().watched,
             hunter.speed(),
             speed_formula(night.tuning(), hunter.speed_factors(night.presence()))});
        sketch_hunter_sight(night, hunter, shot.sketch);
        shot.sketch.push_back({SketchLayer::chase_range,
                               SketchShape::ring,
                               SketchTone::hunter,
                               {body.position()},
                               night.tuning().hunter.chase_range,
                               "chase range"});
    }
    sketch_noise(night, shot.sketch);
    shot.sketch.push_back(route_sketch(night, driver));
    SketchItem list{SketchLayer::things, SketchShape::dots, SketchTone::clear};
    for (const Square square : night.list()) {
        list.points.push_back(night.floor().centre(square));
    }
    shot.sketch.push_back(std::move(list));
    return shot;
}

}  // namespace aislelab
