#include "simcore/rules/player.h"

#include <utility>

#include "simcore/base/portable_math.h"
#include "simcore/senses/angles.h"

namespace aislelab {

Player::Player(const Floor& floor, const Tuning& tuning, Square start, Vec2 facing)
    : floor_(&floor), body_(floor, Mover::player, start), facing_(facing), stamina_(tuning) {
    retune(tuning);
}

void Player::retune(const Tuning& tuning) {
    const double walk = tuning.player.walk_speed * tuning.sim.tick_seconds();
    walk_strides_ = {walk, walk * tuning.stance.crouch_speed, walk * tuning.stance.prone_speed};
    backward_factor_ = tuning.player.backward_factor;
    sprint_stride_ = tuning.player.sprint_speed * tuning.sim.tick_seconds();
    top_stride_ = std::max({walk, walk * backward_factor_, sprint_stride_});
    const double degrees = std::min(180.0, tuning.player.turn_rate * tuning.sim.tick_seconds());
    turn_ = {portable_cos(degrees), portable_sin(degrees)};
    // A turn also snaps to an aim that is within a hair of its reach.
    turn_radians_ = degrees * std::numbers::pi / 180 + 1e-4;
    stamina_.retune(tuning);
}

Motion Player::act(const Intent& intent) {
    last_position_ = body_.position();
    last_facing_ = facing_;
    const bool moving = intent.go != no_square && body_.aim(*floor_, intent.go);
    if (intent.look_at || moving) {
        turn_towards(aim_from(body_.position(), intent));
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
    const double stride = moving ? stride_of(intent, sprinting_) : 0;
    const Vec2 velocity = std::exchange(velocity_, body_.velocity(*floor_, stride));
    const double drift = facing_drift_;
    plan_turn(intent, moving, stride);
    keeps_course_ = velocity == velocity_ && last_position_ + velocity == body_.position() &&
                    facing_drift_ <= drift &&
                    length_squared(facing_ - last_facing_) <= 0.99 * drift * drift;
    if (sprinting_ != (motion == Motion::sprinting) || moving != (motion != Motion::standing) ||
        moving != (stride > 0)) {
        return 0;
    }
    int ticks = stamina_.steady_ticks(sprinting_);
    if (moving) {
        ticks = std::min(ticks, whole_ticks(body_.clear_strides(*floor_, stride)));
        // A player who faces forwards and turns to the way of travel only faces more so.
        if (const double forwards = forwardness(); intent.look_at || forwards < 0) {
            ticks = std::min(ticks, ticks_within(std::abs(forwards), facing_drift_));
        }
    }
    return ticks;
}

void Player::plan_turn(const Intent& intent, bool moving, double stride) {
    turning_ = Turn::none;
    facing_drift_ = 0;
    if (intent.look_at && moving) {
        // A move of m turns the direction of a point d away by at most 2m/d, and the facing lags
        // that direction by one stride.
        const Vec2 offset = *intent.look_at - body_.position();
        const double distance = length(offset);
        facing_drift_ = 4 * stride / std::max(distance, stride);
        const bool keeps_up = facing_drift_ < turn_radians_ / 2 &&
                              distance > 2 * floor_->square_size() && dot(facing_, offset) > 0 &&
                              std::abs(cross(facing_, offset)) <= stride;
        turning_ = keeps_up ? Turn::tracking : Turn::catching_up;
    } else if ((intent.look_at || moving) && aim_from(body_.position(), intent) != facing_) {
        turning_ = Turn::catching_up;
    }
    facing_drift_ = turning_ == Turn::catching_up ? turn_radians_ : facing_drift_;
}

void Player::coast(const Intent& intent, int ticks) {
    if (turning_ == Turn::tracking) {
        facing_ = aim_from(body_.position() + velocity_ * (ticks - 1), intent);
    }
    for (int tick = 0; tick < ticks && turning_ == Turn::catching_up; ++tick) {
        const Vec2 aim = aim_from(body_.position() + velocity_ * tick, intent);
        turn_towards(aim);
        if (facing_ == aim && (!intent.look_at || velocity_ == Vec2())) {
            turning_ = Turn::none;
        }
    }
    body_.glide(velocity_, ticks);
    if (sprinting_) {
        stamina_.spend(ticks);
    } else {
        stamina_.rest(ticks);
    }
}

Vec2 Player::aim_from(Vec2 position, const Intent& intent) const {
    return intent.look_at ? direction_of(*intent.look_at - position, facing_) : body_.heading();
}

void Player::turn_towards(Vec2 direction) {
    facing_ = turned_towards(facing_, direction, turn_);
}

/// Not negative while they face within 60 degrees of the way of travel.
double Player::forwardness() const {
    return dot(facing_, body_.heading()) + boundary_slack - 0.5;
}

bool Player::would_sprint(const Intent& intent) const {
    return intent.gait == Gait::sprint && intent.stance == Stance::stand && forwardness() >= 0 &&
           stamina_.allows_sprint();
}

double Player::stride_of(const Intent& intent, bool sprinting) const {
    return sprinting ? sprint_stride_
                     : walk_strides_[static_cast<std::size_t>(intent.stance)] *
                           (forwardness() >= 0 ? 1 : backward_factor_);
}

}  // namespace aislelab
