#include "simcore/sim/player.h"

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
      ticks_(full_),
      ticks_at_rest_(full_) {}

void Stamina::spend(int ticks) {
    ticks_ -= ticks;
    if (ticks_ <= boundary_slack) {
        ticks_ = 0;
        winded_ = true;
    }
    ticks_at_rest_ = ticks_;
    rested_for_ = 0;
}

void Stamina::rest(int ticks) {
    rested_for_ += ticks;
    if (rested_for_ > delay_ticks_) {
        ticks_ = std::min(full_, ticks_at_rest_ + (rested_for_ - delay_ticks_) * regen_);
        winded_ = winded_ && ticks_ < resume_;
    }
}

int Stamina::steady_ticks(bool sprinting) const {
    if (sprinting) {
        return static_cast<int>(std::min<double>(ticks_ - 1e-6, longest_stretch));
    }
    if (!winded_) {
        return longest_stretch;
    }
    const double refilling = (resume_ - ticks_ - 1e-6) / (regen_ + 1e-6);
    return std::max(0, delay_ticks_ - rested_for_) +
           static_cast<int>(std::clamp<double>(refilling, 0, longest_stretch));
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
        facing_ = turned(facing_, direction_of(*intent.look_at - body_.position(), facing_), turn_);
    } else if (moving) {
        facing_ = turned(facing_, body_.heading(), turn_);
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

Vec2 Player::turned(Vec2 facing, Vec2 direction, Vec2 turn) {
    if (dot(facing, direction) + boundary_slack >= turn.x) {
        return direction;
    }
    const double sine = cross(facing, direction) >= 0 ? turn.y : -turn.y;
    return {facing.x * turn.x - facing.y * sine, facing.x * sine + facing.y * turn.x};
}

bool Player::is_forwards(Vec2 facing, Vec2 heading) {
    return dot(facing, heading) + boundary_slack >= cos_60_degrees;
}

}  // namespace aislelab
