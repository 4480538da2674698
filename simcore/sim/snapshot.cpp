#include "simcore/sim/snapshot.h"

#include "simcore/hunters/speed_formula.h"
#include "simcore/senses/earshot.h"
#include "simcore/sim/extras/extras.h"
#include "simcore/sim/extras/extras_sketch.h"

namespace aislelab {
namespace {

void sketch_hunter_sight(const Simulation& night, const Hunter& hunter, Sketch& sketch) {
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
SketchItem leash_sketch(const Simulation& night, Square player, double squares) {
    const Floor& floor = night.floor();
    const Leash leash(squares);
    SketchItem inside{SketchLayer::leash, SketchShape::squares, SketchTone::player, {}, 0.2};
    floor.grid().for_each_near(player, static_cast<int>(squares) + 1, [&](Square square) {
        if (floor.grid().crosses(Mover::hunter, square) &&
            leash.is_inside(floor.route(Mover::hunter, square, player))) {
            inside.points.push_back(floor.centre(square));
        }
    });
    return inside;
}

void sketch_noise(const Simulation& night, const Seat& seat, Sketch& sketch) {
    for (std::size_t index = 0; index < sound_names.size(); ++index) {
        const auto sound = static_cast<Sound>(index);
        if ((seat.presence.sounds & only(sound)) != 0) {
            sketch.push_back({SketchLayer::noise,
                              SketchShape::ring,
                              SketchTone::sound,
                              {seat.presence.position},
                              radius_of_sound(night.tuning(), sound, seat.intent.stance),
                              std::string(sound_names[index])});
        }
    }
}

SketchItem route_sketch(const Simulation& night, const Driver* driver) {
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

PlayerShot player_shot(const Simulation& night, const Seat& seat) {
    const SoundSet sounds = seat.presence.sounds;
    std::string doing = seat.intent.interact ? "working" : "standing";
    if ((sounds & (only(Sound::walk) | only(Sound::sprint))) != 0) {
        doing = (sounds & only(Sound::sprint)) != 0 ? "sprinting" : "walking";
    }
    if (!night.is_plain() && seat.intent.stance != Stance::stand) {
        doing = doing == "standing" ? "still" : doing;
        doing += seat.intent.stance == Stance::crouch ? ", crouching" : ", prone";
    }
    doing += seat.player.stamina().winded() ? ", winded" : "";
    if (seat.fate && night.seats().size() > 1) {
        doing = name_in(outcome_names, *seat.fate);
    }
    return {seat.player.body().position(), seat.player.facing(), seat.player.stamina().seconds(),
            night.tuning().player.stamina, seat.presence.items,  doing};
}

int threat_of_state(HunterState state) {
    if (is_alarmed(state)) {
        return state == HunterState::stare ? 2 : 3;
    }
    if (state == HunterState::searching) {
        return 2;
    }
    return state == HunterState::stalk || state == HunterState::suspicious ? 1 : 0;
}

void add_hunter_shot(const Simulation& night, int index, ShapeMemo& shapes, Snapshot& shot) {
    const Hunter& hunter = night.hunters()[index];
    const Body& body = hunter.body();
    const Presence& target = night.seats()[hunter.target()].presence;
    const SquadMember* member =
        night.is_plain() ? nullptr : &night.extras()->squad.members()[index];
    const Tuning& tuning = member != nullptr ? *member->tuning : night.tuning();
    const bool leashed = member == nullptr || member->is_leashed();
    SpeedFactors factors = hunter.speed_factors(target);
    factors.state = leashed ? factors.state : member->guard.pace();
    Vec2 facing = is_hunting(hunter.state())
                      ? direction_of(target.position - body.position(), body.heading())
                      : body.heading();
    if (member != nullptr) {
        facing = member->sentry.viewer_when_sensing().facing;
        sketch_squad_member(night, index, shapes, shot.sketch);
    } else {
        sketch_hunter_sight(night, hunter, shot.sketch);
    }
    shot.hunters.push_back(
        {body.position(), facing, std::string(name_in(hunter_state_names, hunter.state())),
         threat_of_state(hunter.state()), hunter.percept().sees, hunter.percept().watched,
         hunter.speed(), hunter.can_catch() ? speed_formula(tuning, factors) : "0 m/s"});
    if (hunter.can_catch() && (leashed || tuning.hunter.chase_range < tuning.hunter.sight_range)) {
        shot.sketch.push_back({SketchLayer::chase_range,
                               SketchShape::ring,
                               SketchTone::hunter,
                               {body.position()},
                               tuning.hunter.chase_range,
                               "chase range"});
    }
    if (leashed && hunter.can_catch()) {
        SketchItem leash = leash_sketch(night, target.square, tuning.hunter.leash);
        if (std::ranges::count(shot.sketch, leash) == 0) {
            shot.sketch.insert(shot.sketch.begin(), std::move(leash));
        }
    }
}

}  // namespace

Snapshot snapshot_of(const Simulation& night, const Driver* driver, ShapeMemo* shapes) {
    ShapeMemo own_shapes;
    Snapshot shot{night.presence().in_blackout, {}, {}, {}};
    if (!night.is_plain()) {
        sketch_surroundings(night, shot.sketch);
    }
    for (int hunter = 0; hunter < std::ssize(night.hunters()); ++hunter) {
        add_hunter_shot(night, hunter, shapes != nullptr ? *shapes : own_shapes, shot);
    }
    for (const Seat& seat : night.seats()) {
        shot.players.push_back(player_shot(night, seat));
        if (!seat.fate || night.seats().size() == 1) {
            sketch_noise(night, seat, shot.sketch);
        }
    }
    shot.sketch.push_back(route_sketch(night, driver));
    SketchItem list{SketchLayer::things, SketchShape::dots, SketchTone::clear};
    for (const Square square : night.list()) {
        list.points.push_back(night.floor().centre(square));
    }
    shot.sketch.push_back(std::move(list));
    return shot;
}

}  // namespace aislelab
