#include "simcore/sim/extras/extras.h"

#include <utility>

namespace aislelab {
namespace {

/// A takedown shows the weapon for this long.
constexpr double seconds_armed = 2;

}  // namespace

Extras::Extras(const Floor& floor, const Tuning& tuning, Recorder& recorder,
               std::vector<Hunter>& hunters, std::vector<Seat>& seats)
    : terrain(floor, tuning),
      world(terrain, tuning),
      squad(world, recorder, hunters, seats),
      recorder_(&recorder),
      hunters_(&hunters),
      seats_(&seats) {
    view_.hunters.reserve(squad.members().size());
    view_.doors.reserve(floor.grid().parts().doors.size());
    view_.glows.reserve(world.glows().capacity());
}

Motion Extras::act(Seat& seat) {
    const Tuning& tuning = world.tuning();
    if (const std::optional<Vec2> aim = std::exchange(seat.intent.throw_at, std::nullopt)) {
        throw_decoy(seat, *aim);
    }
    if (const Square door = std::exchange(seat.intent.shut, no_square); door != no_square) {
        shut_door(seat, door);
    }
    if (seat.intent.take_down && tuning.team.takedown_reach > 0 && squad.take_down(seat)) {
        seat.intent.take_down = false;
        seat.armed_until = recorder_->tick() + tuning.sim.ticks(seconds_armed);
    }
    Intent step = seat.intent;
    if (step.stance != Stance::stand || seat.ticks_at_door > 0) {
        step.gait = Gait::walk;
    }
    const Body before = seat.player.body();
    seat.motion = seat.player.act(step, tuning.stance.speed_of(step.stance));
    seat.motion = pass_doors(seat, before) ? seat.motion : Motion::standing;
    return seat.motion;
}

bool Extras::pass_doors(Seat& seat, const Body& before) {
    const Square door = world.shut_door_on_the_way(before.square(), seat.player.body().square());
    if (door == no_square) {
        seat.ticks_at_door = 0;
        return true;
    }
    seat.player.put_back(before);
    if (++seat.ticks_at_door >= world.tuning().sim.ticks(world.tuning().team.door_time)) {
        world.set_shut(door, false);
        squad.note_doors_changed();
        recorder_->note(seat, EventKind::door_opened);
    }
    return false;
}

/// Only an open door beside the player, with nobody in it.
void Extras::shut_door(const Seat& seat, Square door) {
    const bool occupied = std::ranges::any_of(*hunters_,
                                              [&](const Hunter& hunter) {
                                                  return hunter.state() != HunterState::away &&
                                                         hunter.body().square() == door;
                                              }) ||
                          std::ranges::any_of(*seats_, [&](const Seat& other) {
                              return !other.fate && other.player.body().square() == door;
                          });
    if (terrain.at(door).door >= 0 && !world.is_shut(door) && !occupied &&
        terrain.are_adjacent(seat.player.body().square(), door)) {
        world.set_shut(door, true);
        squad.note_doors_changed();
        recorder_->note(seat, EventKind::door_shut);
    }
}

void Extras::throw_decoy(Seat& seat, Vec2 aim) {
    if (seat.decoys_left == 0) {
        return;
    }
    --seat.decoys_left;
    const Tuning& tuning = world.tuning();
    const int lands_on = recorder_->tick() + tuning.sim.ticks(tuning.decoy.flight_time);
    const double stays = tuning.decoy.kind == DecoyKind::position ? tuning.decoy.time : 1;
    const Body& body = seat.player.body();
    squad.add_decoy({body.square(), world.landing_of_throw(body.position(), aim), lands_on,
                     lands_on + tuning.sim.ticks(stays)});
    recorder_->note(seat, EventKind::decoy_thrown);
}

/// Whether something is in the player's view, from their own square or by peeking.
bool Extras::shows(const Seat& seat, const ConeVision& eyes, Square square, Vec2 position) const {
    const Floor& floor = world.floor();
    const Square own = seat.player.body().square();
    const auto has_line = [&](Square from) {
        return floor.clear_line(from, square) && world.shut_doors_between(from, square) == 0;
    };
    if (!eyes.sees(floor, own, own, position - seat.player.body().position(),
                   seat.player.facing())) {
        return false;
    }
    bool shown = has_line(own);
    for (int step = 0; step < 8 && !shown; ++step) {
        Square from = own;
        for (int left = world.tuning().team.peek;
             left > 0 && !shown && floor.grid().can_step(Mover::player, from, step); --left) {
            from = floor.grid().neighbour(from, step);
            left = world.is_shut(from) ? 0 : left;
            shown = left > 0 && has_line(from);
        }
    }
    return shown;
}

const StealthView& Extras::view_for(const Seat& seat, const ConeVision& eyes) {
    const Floor& floor = world.floor();
    const Body& body = seat.player.body();
    const auto in_view = [&](Square square, Vec2 position) {
        return shows(seat, eyes, square, position);
    };
    view_.hunters.clear();
    for (int index = 0; index < std::ssize(*hunters_); ++index) {
        const Hunter& hunter = (*hunters_)[index];
        const SquadMember& member = squad.members()[index];
        if (hunter.state() != HunterState::away &&
            in_view(hunter.body().square(), hunter.body().position())) {
            const bool walks =
                member.run.resting_since > 0 && member.run.resting_since + 1 == recorder_->tick();
            const Vec2 velocity = member.run.rest * (walks ? hunter.speed() : 0);
            view_.hunters.push_back({index, member.archetype, hunter.body().position(),
                                     member.sentry.viewer().facing, velocity,
                                     member.sentry.viewer().alertness, is_hunting(hunter.state()),
                                     member.is_camera(), hunter.state() == HunterState::down});
        }
    }
    view_.doors.clear();
    for (const Door& door : floor.grid().parts().doors) {
        const Square square = floor.grid().square(door.at);
        if (terrain.are_adjacent(body.square(), square) || in_view(square, floor.centre(square))) {
            view_.doors.push_back({door.at, world.is_shut(square)});
        }
    }
    view_.glows.clear();
    for (const Glow& glow : world.glows()) {
        if (Range(glow.radius).covers(length_squared(glow.centre - body.position())) ||
            in_view(floor.square_at(glow.centre), glow.centre)) {
            view_.glows.push_back(glow);
        }
    }
    view_.decoys = seat.decoys_left;
    view_cues(seat);
    return view_;
}

void Extras::view_cues(const Seat& seat) {
    view_.cues = 0;
    for (int index = 0; index < std::ssize(*hunters_); ++index) {
        const Hunter& hunter = (*hunters_)[index];
        const Regard& regard = squad.members()[index].sentry.regard(seat.index);
        if (is_on_duty(hunter.state()) && regard.look.visible() && regard.cues > view_.cues) {
            view_.cues = regard.cues;
            view_.cue_from =
                rough_direction(hunter.body().position() - seat.player.body().position());
        }
    }
}

}  // namespace aislelab
