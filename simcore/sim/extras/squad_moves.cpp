// A squad's hunters find their way, open doors and turn.
#include "simcore/senses/angles.h"
#include "simcore/sim/extras/squad.h"

namespace aislelab {
namespace {

bool passes_a_shut_door(const Surroundings& world, Square from, Square goal) {
    const Floor& floor = world.floor();
    for (Route route = floor.route(Mover::hunter, from, goal);
         route.has_step() && !world.is_shut(from); route = floor.route(Mover::hunter, from, goal)) {
        from = floor.grid().neighbour(from, route.step());
    }
    return world.is_shut(from);
}

/// Degrees off the middle of a sweep: out to one side, across to the other and back, evenly.
double degrees_into_pan(const GuardTuning& guard, double seconds) {
    const double turns = seconds / guard.pan_time + 0.25;
    return guard.pan_angle * (0.5 - 2 * std::abs(turns - std::floor(turns) - 0.5));
}

}  // namespace

bool Squad::is_exposed(Square square) const {
    if (last_seen_.square == no_square) {
        return false;
    }
    const Vec2 offset = floor().centre(square) - last_seen_.position;
    return Range(tuning_->player.view_range).covers(length_squared(offset)) &&
           within_angle(last_seen_.facing, offset, view_cosine_) &&
           world_->clarity(last_seen_.square, square) > 0;
}

bool Squad::is_flanking(int hunter) const {
    return tuning_of(hunter).search.exposure_weight > 0 && last_seen_.square != no_square &&
           (*hunters_)[hunter].state() == HunterState::searching;
}

/// The goal itself where the route tables will do; no_square if there is no way.
Square Squad::step_towards(int hunter, Square goal) {
    const Hunter& own = (*hunters_)[hunter];
    const Square from = own.body().square();
    const bool flanks = is_flanking(hunter);
    if (goal == no_square || goal == from || (!flanks && !world_->any_door_is_shut())) {
        return goal;
    }
    auto& detour = members_[hunter].run.detour;
    if (detour.from == from && detour.goal == goal && detour.tolls == tolls_) {
        return detour.step;
    }
    detour = {from, goal, tolls_, goal};
    if (flanks || passes_a_shut_door(*world_, from, goal)) {
        const Tuning& tuning = tuning_of(hunter);
        const double door_toll = tuning.guard.door_time *
                                 std::max(own.speed(), tuning.hunter.patrol_speed) /
                                 floor().square_size();
        const std::span<const Square> way = wayfinder_.find(
            Mover::hunter, from, goal, Wayfinder::no_horizon,
            [&](Square square, std::int32_t /*length*/) {
                if (world_->is_shut(square)) {
                    return tuning.guard.opens_doors ? door_toll : Wayfinder::closed;
                }
                return flanks && is_exposed(square) ? tuning.search.exposure_weight : 0;
            });
        detour.step = way.empty() ? no_square : way.front();
    }
    return detour.step;
}

void Squad::move(int hunter) {
    SquadMember& member = members_[hunter];
    Hunter& own = (*hunters_)[hunter];
    const Presence& player = target_of(hunter).presence;
    const Body before = own.body();
    GuardOrder order;
    if (member.is_leashed()) {
        own.reroute_if_due(player);
        own.move_by_way_of(step_towards(hunter, own.goal()), player);
    } else {
        order = member.guard.order(before, member.run.blocked);
        const Square step = step_towards(hunter, order.goal);
        member.run.blocked =
            order.goal != no_square &&
            (step == no_square || !floor().route(Mover::hunter, before.square(), step).exists());
        own.move_at(order.pace, step, member.sentry.regard(own.target()).look.visible(), player);
    }
    const bool moved = own.body().position() != before.position();
    if (moved) {
        member.run.rest = direction_of(own.body().position() - before.position(), member.run.rest);
        member.run.resting_since = tick();
    }
    stop_at_door(hunter, before);
    turn(hunter, order, moved);
}

void Squad::stop_at_door(int hunter, const Body& before) {
    Hunter& own = (*hunters_)[hunter];
    int& ticks = members_[hunter].run.ticks_at_door;
    const Square door = world_->shut_door_on_the_way(before.square(), own.body().square());
    if (door == no_square) {
        ticks = 0;
        return;
    }
    own.put_back(before);
    const GuardTuning& guard = tuning_of(hunter).guard;
    if (guard.opens_doors && ++ticks >= tuning_->sim.ticks(guard.door_time)) {
        world_->set_shut(door, false);
        note_doors_changed();
        recorder_->note_hunter(hunter, own.target(), EventKind::door_opened);
    }
}

void Squad::turn(int hunter, const GuardOrder& order, bool moved) {
    SquadMember& member = members_[hunter];
    const Hunter& own = (*hunters_)[hunter];
    const Viewer& viewer = member.sentry.viewer();
    const Regard& regard = member.sentry.regard(own.target());
    const auto face = [&](Vec2 place) {
        member.sentry.turn_towards(direction_of(place - own.body().position(), viewer.facing));
    };
    const bool hunting = is_hunting(own.state());
    const bool ears_first = member.tuning->hearing.priority == SensePriority::sound && !hunting;
    const bool has_eyes_on =
        hunting ? member.is_leashed() || regard.look.visible() : regard.notices();
    if (!member.is_camera() && has_eyes_on && !(ears_first && viewer.listening)) {
        face(target_of(hunter).target.position);
    } else if (viewer.listening) {
        face(member.sentry.sound_place());
    } else if (order.watches != no_square) {
        face(floor().centre(order.watches));
    } else if (order.looks_round) {
        member.sentry.turn_towards(rotated(viewer.facing, {0, 1}));
    } else if (moved) {
        member.sentry.turn_towards(member.run.rest);
    } else {
        const bool at_post =
            member.post != nullptr && floor().grid().square(member.post->at) == viewer.square;
        const Vec2 middle = at_post ? member.run.post_facing : member.run.rest;
        const double seconds = (tick() - member.run.resting_since) * tuning_->sim.tick_seconds();
        member.sentry.turn_towards(
            member.tuning->guard.pan_angle > 0
                ? rotated(middle, unit_at(degrees_into_pan(member.tuning->guard, seconds)))
                : middle);
    }
}

}  // namespace aislelab
