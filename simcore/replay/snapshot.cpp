#include "simcore/replay/snapshot.h"

#include "simcore/replay/hunter_sketch.h"
#include "simcore/replay/level_sketch.h"
#include "simcore/replay/speed_formula.h"
#include "simcore/senses/earshot.h"

namespace aislelab {
namespace {

void sketch_noise(const Simulation& night, const PlayerSlot& slot, Sketch& sketch) {
    for (std::size_t index = 0; index < sound_names.size(); ++index) {
        const auto sound = static_cast<Sound>(index);
        if ((slot.presence().sounds & only(sound)) != 0) {
            sketch.push_back({SketchLayer::noise,
                              SketchShape::ring,
                              SketchTone::sound,
                              {slot.presence().position},
                              radius_of_sound(night.tuning(), sound, slot.intent.stance) *
                                  (sound == Sound::work ? slot.presence().work_share : 1),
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

PlayerShot player_shot(const Simulation& night, const PlayerSlot& slot) {
    const SoundSet sounds = slot.presence().sounds;
    std::string doing = slot.intent.interact ? "working" : "standing";
    if ((sounds & (only(Sound::walk) | only(Sound::sprint))) != 0) {
        doing = (sounds & only(Sound::sprint)) != 0 ? "sprinting" : "walking";
    }
    if (slot.intent.stance != Stance::stand) {
        doing = doing == "standing" ? "still" : doing;
        doing += slot.intent.stance == Stance::crouch ? ", crouching" : ", prone";
    }
    doing = night.state().hiding.hides(slot) ? "hiding" : doing;
    doing += slot.player.stamina().winded() ? ", winded" : "";
    if (slot.fate && night.players().size() > 1) {
        doing = name_in(outcome_names, *slot.fate);
    }
    return {slot.player.body().position(), slot.player.facing(),    slot.player.stamina().seconds(),
            night.tuning().player.stamina, night.game().items_held, doing};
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

HunterShot hunter_shot(const Hunter& hunter) {
    // The facing that it sensed with, so that it agrees with the view that is drawn.
    const bool has_sensed = hunter.perception().has_direction() && is_on_duty(hunter.state()) &&
                            hunter.perception().viewer().square != no_square;
    return {hunter.body().position(),
            has_sensed ? hunter.perception().viewer().facing : hunter.facing(),
            std::string(name_in(hunter_state_names, hunter.state())),
            threat_of_state(hunter.state()),
            hunter.percept().sees,
            hunter.percept().watched,
            hunter.speed(),
            hunter.can_catch() ? speed_formula(hunter.tuning(), hunter.speed_factors()) : "0 m/s",
            hunter.is_camera()};
}

}  // namespace

Snapshot snapshot_of(const Simulation& night, const Driver* driver, ShapeMemo* shapes) {
    ShapeMemo own_shapes;
    Snapshot shot{night.game().blackout, {}, {}, {}};
    sketch_level(night, shot.sketch);
    for (const Hunter& hunter : night.hunters()) {
        shot.hunters.push_back(hunter_shot(hunter));
        sketch_hunter(night, hunter, shapes != nullptr ? *shapes : own_shapes, shot.sketch);
    }
    for (const PlayerSlot& slot : night.players()) {
        shot.players.push_back(player_shot(night, slot));
        if (!slot.fate || night.players().size() == 1) {
            sketch_noise(night, slot, shot.sketch);
        }
    }
    shot.sketch.push_back(route_sketch(night, driver));
    return shot;
}

}  // namespace aislelab
