// A hunter finds its way, opens doors, turns and catches.
#include <utility>

#include "simcore/hunters/hunter.h"

namespace aislelab {
namespace {

bool passes_a_shut_door(const Surroundings& world, Square from, Square goal) {
    const Floor& floor = world.floor();
    const RouteFinder::Field to_goal = floor.routes_to(Mover::hunter, goal);
    for (Route route = to_goal.from(from); route.has_step(); route = to_goal.from(from)) {
        from = floor.grid().neighbour(from, route.step());
        if (world.is_shut(from)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool Hunter::follow_order() {
    const Floor& floor = *game_->floor;
    const int tick = game_->tick;
    const Presence& target = target_presence();
    gazers_ = gazers();
    percept_.watched = gazers_ != 0;
    const Order order = behave([&](auto& behaviour) {
        pace_ = behaviour.pace(tick);
        return behaviour.order(tick, body_, target.square, blocked_);
    });
    if (!is_camera() && eye_contact_.update(pace_, percept_, game_->blackout)) {
        game_->log->note_hunter(index_, target_, EventKind::lunge);
    }
    body_.set_straight(order.goes_straight);
    step_ = step_towards(order.goal);
    blocked_ = !is_leashed() && order.goal != no_square &&
               (step_ == no_square || !floor.route(Mover::hunter, body_.square(), step_).exists());
    speed_terms_ = {*tuning_, speed_factors()};
    speed_ = speed_terms_.with(eye_contact_.bonus());

    const Vec2 position = body_.position();
    const Square square = body_.square();
    double metres = speed_ * tick_seconds_;
    homes_in_ = order.homes_in;
    homing_ = homes_in_ && body_.is_next_to(floor, target.square);
    if (homing_) {
        body_.move_straight(floor, target.position, metres);
    }
    held_ = false;
    // Half a square at a time, so that even a very fast hunter stops at its leash.
    const double stride = floor.square_size() / 2;
    while (!homing_ && !held_ && metres > 0 && step_ != no_square) {
        held_ = !behave(
            [&](auto& self) { return self.may_step(body_.square(), step_, target.square); });
        body_.follow_route(floor, step_, held_ ? 0 : std::min(metres, stride));
        metres -= stride;
    }
    moved_ = body_.position() != position;
    bool is_steady =
        body_.square() == square && (!homing_ || (moved_ && turns_at_once_ && !in_team_));
    entered_on_ = body_.square() != square ? tick : entered_on_;
    if (body_.square() != square && game_->world.any_door_is_shut()) {
        stop_at_door(position, square);
    } else {
        ticks_at_door_ = 0;
    }
    if (moved_) {
        rest_ = body_.heading();
        resting_since_ = tick;
    }
    const Vec2 before = facing_.direction();
    if (turns_at_once_) {
        facing_.set(rest_);
    } else {
        is_steady = turn(order) && is_steady;
    }
    if (slack_ < unlimited_slack) {
        slack_ -= slack_for_turn(length(facing_.direction() - before));
    }
    played_on_ = tick;
    return is_steady;
}

PlayerSet Hunter::gazers() const {
    PlayerSet gazers = 0;
    for (PlayerSet left = gaze_lines_; left != 0; left &= left - 1) {
        const Presence& player = game_->players[std::countr_zero(left)].presence();
        gazers |= is_in_gaze(body_.position() - player.position, player.facing) ? left & -left : 0;
    }
    return gazers;
}

bool Hunter::is_flanking() const {
    return state_ == HunterState::searching && tuning_->search.exposure_weight > 0 &&
           board_->last_seen.square != no_square;
}

/// The goal itself where the route tables will do; no_square if there is no way.
Square Hunter::step_towards(Square goal) {
    const bool may_detour = is_flanking() || game_->world.any_door_is_shut();
    return may_detour && goal != no_square && goal != body_.square() ? detour_towards(goal) : goal;
}

[[gnu::noinline]] Square Hunter::detour_towards(Square goal) {
    const Surroundings& world = game_->world;
    const Square from = body_.square();
    const bool flanks = is_flanking();
    const Detour wanted{from, goal, game_->settled_on, flanks ? board_->sightings : -1, goal};
    if (detour_.from == from && detour_.goal == goal && detour_.doors == wanted.doors &&
        detour_.sightings == wanted.sightings && game_->tick > game_->settled_on) {
        return detour_.step;
    }
    detour_ = wanted;
    if (flanks || passes_a_shut_door(world, from, goal)) {
        const GuardTuning& guard = tuning_->guard;
        const double door_cost = guard.door_time * std::max(speed_, tuning_->hunter.patrol_speed) /
                                 game_->floor->square_size();
        const double view_cosine = unit_at(tuning_->player.view_angle / 2).x;
        const std::span<const Square> way = board_->wayfinder->find(
            Mover::hunter, from, goal, Wayfinder::no_horizon,
            [&](Square square, std::int32_t /*length*/) {
                if (world.is_shut(square)) {
                    return guard.opens_doors ? door_cost : Wayfinder::closed;
                }
                return flanks && board_->is_exposed(*game_, square, view_cosine)
                           ? tuning_->search.exposure_weight
                           : 0;
            });
        detour_.step = way.empty() ? no_square : way.front();
    }
    return detour_.step;
}

[[gnu::noinline]] void Hunter::stop_at_door(Vec2 position, Square square) {
    const Square door = game_->world.shut_door_on_the_way(square, body_.square());
    if (door == no_square) {
        ticks_at_door_ = 0;
        return;
    }
    const GuardTuning& guard = tuning_->guard;
    const bool opens = guard.opens_doors && ++ticks_at_door_ >= game_->ticks(guard.door_time);
    // It has its own key, and locks the door behind it.
    if (opens && game_->world.is_locked(door)) {
        return;
    }
    body_.put_back(position, square);
    if (opens) {
        game_->world.set_shut(door, false);
        game_->disturb();
        game_->log->note_hunter(index_, target_, EventKind::door_opened);
    }
}

[[gnu::noinline, gnu::flatten]] bool Hunter::turn(Order order) {
    const int tick = game_->tick;
    const Vec2 before = facing_.direction();
    const auto face = [&](Vec2 place) {
        facing_.turn_towards(direction_of(place - body_.position(), before));
    };
    const bool listening = tick <= perception_.listening_until() && tuning_->hearing.focus_time > 0;
    const bool ears_first =
        tuning_->hearing.priority == SensePriority::sound && !is_hunting(state_);
    if (has_eyes_on_target() && !(ears_first && listening)) {
        face(target_presence().position);
        return false;
    }
    if (listening || order.watches != no_square) {
        face(listening ? perception_.sound_place() : game_->floor->centre(order.watches));
        return !moved_;
    }
    if (order.looks_round || moved_) {
        facing_.turn_towards(order.looks_round ? rotated(before, {0, 1}) : rest_);
    } else {
        const bool at_post = post_ != nullptr && game_->grid().square(post_->at) == body_.square();
        facing_.pan(at_post ? post_facing_ : rest_, resting_since_, tick);
    }
    return !order.looks_round;
}

Vec2 Hunter::facing() const {
    if (turns_at_once_ && has_eyes_on_target()) {
        return direction_of(target_presence().position - body_.position(), rest_);
    }
    return facing_.on(played_on_ + slept_);
}

PlayerSet Hunter::catches() const {
    PlayerSet caught = 0;
    for (const PlayerSlot& slot : game_->players) {
        const Presence& player = slot.trail.known();
        if (catch_range_.covers(length_squared(body_.position() - player.position)) &&
            slot.presence().detectable && can_catch() && tuning_->guard.chases &&
            game_->world.is_in_reach(body_.square(), player.square)) {
            caught |= only_player(slot.index);
        }
    }
    return caught;
}

}  // namespace aislelab
