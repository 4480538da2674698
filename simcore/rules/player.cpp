#include "simcore/rules/player.h"

namespace aislelab {

Player::Player(const Floor& floor, const Tuning& tuning, Square start, Vec2 facing)
    : floor_(&floor), body_(floor, Mover::player, start), course_{facing}, stamina_(tuning) {
    retune(tuning);
}

void Player::retune(const Tuning& tuning) {
    const double walk = tuning.player.walk_speed * tuning.sim.tick_seconds();
    walk_strides_ = {walk, walk * tuning.stance.crouch_speed, walk * tuning.stance.prone_speed};
    backward_factor_ = tuning.player.backward_factor;
    sprint_stride_ = tuning.player.sprint_speed * tuning.sim.tick_seconds();
    const double degrees = std::min(180.0, tuning.player.turn_rate * tuning.sim.tick_seconds());
    course_.turn = unit_at(degrees);
    course_.rate = degrees * std::numbers::pi / 180;
    stamina_.retune(tuning);
}

Motion Player::act(const Intent& intent) {
    const bool moving = intent.go != no_square && body_.aim(*floor_, intent.go);
    course_.aims_at_point = intent.look_at.has_value();
    course_.aim = intent.look_at.value_or(body_.heading());
    if (intent.look_at || moving) {
        course_.facing =
            turned_towards(course_.facing, course_.aim_from(body_.position()), course_.turn);
    }
    if (moving && would_sprint(intent)) {
        stamina_.spend(1);
        body_.follow_route(*floor_, intent.go, sprint_stride_);
        return Motion::sprinting;
    }
    stamina_.rest(1);
    const double stride = stride_of(intent, false);
    if (!moving || stride == 0) {
        return Motion::standing;
    }
    body_.follow_route(*floor_, intent.go, stride);
    return Motion::walking;
}

int Player::steady_ticks(const Intent& intent, Motion motion) {
    const bool moving = intent.go != no_square && body_.aim(*floor_, intent.go);
    sprinting_ = moving && would_sprint(intent);
    stride_ = moving ? stride_of(intent, sprinting_) : 0;
    if (sprinting_ != (motion == Motion::sprinting) || moving != (motion != Motion::standing) ||
        moving != (stride_ > 0)) {
        return 0;
    }
    course_.velocity = body_.velocity(*floor_, stride_);
    const int most = std::min(longest_sleep, stamina_.steady_ticks(sprinting_));
    return look_at(intent.look_at, moving ? body_.clear_strides(*floor_, stride_, most) : most);
}

[[gnu::noinline, gnu::flatten]] int Player::look_at(const std::optional<Vec2>& point, int most) {
    const bool moving = stride_ > 0;
    const Vec2 offset = point.value_or(Vec2()) - body_.position();
    const Vec2 ahead = moving ? body_.heading() : facing();
    const Vec2 way = point ? direction_of(offset, facing()) : ahead;
    // An angle is at most c + c^3 / 7, where c is its chord.
    const double chord = way != facing() ? length(way - facing()) : 0;
    course_.lag = chord * (1 + chord * chord * (1.0 / 7));
    course_.aims_at_point = point && moving;
    course_.aim = course_.aims_at_point ? *point : way;
    course_.drift = 0;
    if (course_.aims_at_point) {
        // The way to a point swings at their speed across it, over the square of its distance.
        const double across = std::abs(cross(course_.velocity, offset));
        const double nearest = std::max(
            across / stride_, dot(offset, way) - positive_part(dot(course_.velocity, way)) * most);
        course_.drift = (across + 1e-9) / (nearest * nearest + 1e-12);
    }
    return moving ? ticks_at_same_pace(most) : most;
}

/// For how many of the next `most` ticks they go on facing forwards, or not doing so.
int Player::ticks_at_same_pace(int most) const {
    const bool forwards = forwardness(facing()) >= 0;
    // A player who faces forwards and turns to the way of travel only faces more so.
    if (forwards && !course_.aims_at_point) {
        return most;
    }
    Course ahead = course_;
    for (int tick = 0;
         tick < most && std::abs(forwardness(ahead.facing)) <= ahead.most_turn(most - tick) + 1e-6;
         ++tick) {
        ahead.turn_from(body_.position() + ahead.velocity * tick, 1);
        if ((forwardness(ahead.facing) >= 0) != forwards) {
            return tick;
        }
    }
    return most;
}

/// Not negative for a facing within 60 degrees of the way of travel.
double Player::forwardness(Vec2 direction) const {
    return dot(direction, body_.heading()) + boundary_slack - 0.5;
}

bool Player::would_sprint(const Intent& intent) const {
    return intent.gait == Gait::sprint && intent.stance == Stance::stand &&
           forwardness(facing()) >= 0 && stamina_.allows_sprint();
}

double Player::stride_of(const Intent& intent, bool sprinting) const {
    return sprinting ? sprint_stride_
                     : walk_strides_[static_cast<std::size_t>(intent.stance)] *
                           (forwardness(facing()) >= 0 ? 1 : backward_factor_);
}

}  // namespace aislelab
