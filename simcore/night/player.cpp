#include "simcore/night/player.h"

#include "simcore/base/portable_math.h"

namespace aislelab {
namespace {

constexpr double cos_60_degrees = 0.5;

Vec2 turn_per_tick(const Tuning& tuning) {
    const double degrees = std::min(180.0, tuning.player.turn_rate * tuning.sim.tick_seconds());
    return {portable_cos(degrees), portable_sin(degrees)};
}

}  // namespace

Stamina::Stamina(const Tuning& tuning)
    : tick_rate_(tuning.sim.tick_rate),
      full_(tuning.sim.ticks(tuning.player.stamina)),
      regen_(tuning.player.stamina_regen),
      resume_(full_ * tuning.player.stamina_resume - boundary_slack),
      delay_ticks_(tuning.sim.ticks(tuning.player.stamina_delay)),
      ticks_(full_) {}

void Stamina::spend() {
    ticks_ -= 1;
    delay_left_ = delay_ticks_;
    if (ticks_ <= boundary_slack) {
        ticks_ = 0;
        winded_ = true;
    }
}

void Stamina::rest() {
    if (delay_left_ > 0) {
        --delay_left_;
        return;
    }
    ticks_ = std::min(full_, ticks_ + regen_);
    winded_ = winded_ && ticks_ < resume_;
}

Player::Player(const Floor& floor, const Tuning& tuning, Square start, Vec2 facing)
    : floor_(&floor),
      walk_stride_(tuning.player.walk_speed * tuning.sim.tick_seconds()),
      backward_stride_(walk_stride_ * tuning.player.backward_factor),
      sprint_stride_(tuning.player.sprint_speed * tuning.sim.tick_seconds()),
      turn_(turn_per_tick(tuning)),
      body_(floor, Mover::player, start),
      facing_(facing),
      stamina_(tuning) {}

Motion Player::act(const Intent& intent, double pace) {
    const bool moving = intent.go != no_square && body_.aim(*floor_, intent.go);
    if (intent.look_at) {
        facing_ = turned(facing_, direction_of(*intent.look_at - body_.position(), facing_));
    } else if (moving) {
        facing_ = turned(facing_, body_.heading());
    }
    const bool forwards = is_forwards(facing_, body_.heading());
    if (moving && forwards && intent.gait == Gait::sprint && stamina_.allows_sprint()) {
        stamina_.spend();
        body_.follow_route(*floor_, intent.go, sprint_stride_);
        return Motion::sprinting;
    }
    stamina_.rest();
    const double stride = (forwards ? walk_stride_ : backward_stride_) * pace;
    if (!moving || stride == 0) {
        return Motion::standing;
    }
    body_.follow_route(*floor_, intent.go, stride);
    return Motion::walking;
}

Vec2 Player::turned(Vec2 facing, Vec2 direction) const {
    if (dot(facing, direction) + boundary_slack >= turn_.x) {
        return direction;
    }
    const double sine = cross(facing, direction) >= 0 ? turn_.y : -turn_.y;
    return {facing.x * turn_.x - facing.y * sine, facing.x * sine + facing.y * turn_.x};
}

bool Player::is_forwards(Vec2 facing, Vec2 heading) {
    return dot(facing, heading) + boundary_slack >= cos_60_degrees;
}

}  // namespace aislelab
