#include "simcore/sim/player_course.h"

namespace aislelab {

bool PlayerCourse::suit(const Player& player) {
    // A longer stride is taken in parts, and a stride of nothing is not a step.
    const auto [least, most] =
        std::minmax({player.walk_stride_, player.backward_stride_, player.sprint_stride_});
    return least > 0 && most <= player.floor_->square_size() / 2;
}

SoundSet PlayerCourse::plan(int tick, bool hunted) {
    Player& player = seat_->player;
    const Intent& intent = seat_->intent;
    go_ = intent.go;
    gait_ = intent.gait;
    interacts_ = intent.interact;
    look_at_ = intent.look_at;
    const bool moving = intent.go != no_square && player.body_.aim(*floor_, intent.go);
    heading_ = player.body_.heading();
    plan_turn(moving);

    int ticks = longest_stretch;
    SoundSet sounds = 0;
    if (moving) {
        // A guess that is wrong only ends the course at its first step.
        const bool would_sprint = intent.gait == Gait::sprint && player.stamina_.allows_sprint();
        sprinting_ =
            would_sprint && (turn_ == Turn::none || Player::is_forwards(player.facing_, heading_));
        may_face_forwards_ = sprinting_ == would_sprint;
        stride_ = sprinting_ ? player.sprint_stride_ : player.walk_stride_;
        backward_stride_ = player.backward_stride_;
        room_ = player.body_.clear_run(*floor_);
        work_ = Work::none;
        sounds = only(sprinting_ ? Sound::sprint : Sound::walk);
    } else {
        sprinting_ = false;
        may_face_forwards_ = true;
        stride_ = backward_stride_ = 0;
        room_ = 1;
        work_ = intent.interact ? shift_->work_at(player.body_.square()) : Work::none;
        ticks = work_ != Work::none
                    ? std::min(ticks, shift_->work_ticks_left(seat_->picked_for) - 1)
                    : ticks;
        sounds = work_ == Work::scanning ? only(Sound::scanner) : 0;
    }
    velocity_ = heading_ * stride_;
    calming_down_ = !hunted && seat_->panic_left > 0;
    ticks = calming_down_ ? std::min(ticks, seat_->panic_left) : ticks;
    due_ = tick + 1 + std::min(ticks, player.stamina_.steady_ticks(sprinting_));
    return seat_->panic_left > 0 ? sounds | only(Sound::breathing) : sounds;
}

void PlayerCourse::plan_turn(bool moving) {
    const Player& player = seat_->player;
    const std::optional<Vec2>& look_at = seat_->intent.look_at;
    if (look_at && moving) {
        aim_ = *look_at;
        turn_ = Turn::tracking;
        return;
    }
    aim_ = moving ? heading_ : player.facing_;
    aim_ = look_at ? direction_of(*look_at - player.body_.position(), aim_) : aim_;
    turn_ = aim_ == player.facing_ ? Turn::none : Turn::settling;
}

bool PlayerCourse::step_once(int tick) {
    Glide next = glide();
    const auto steps_on = [&] {
        switch (turn_) {
            case Turn::none: return step<Turn::none>(next);
            case Turn::settling: return step<Turn::settling>(next);
            default: return step<Turn::tracking>(next);
        }
    };
    if (tick >= due_ || room_ <= 0 || !steps_on()) {
        return false;
    }
    take(next);
    return true;
}

std::optional<Motion> PlayerCourse::step_over() {
    if (turn_ != Turn::none) {
        return std::nullopt;
    }
    seat_->player.body_.follow_route(*floor_, go_, stride_);
    return sprinting_ ? Motion::sprinting : Motion::walking;
}

void PlayerCourse::catch_up(int tick) {
    const int ticks = tick - counted_;
    if (ticks == 0) {
        return;
    }
    counted_ = tick;
    Player& player = seat_->player;
    if (sprinting_) {
        player.stamina_.spend(ticks);
    } else {
        player.stamina_.rest(ticks);
    }
    shift_->carry_on(work_, ticks, seat_->picked_for);
    seat_->panic_left -= calming_down_ ? ticks : 0;
    seat_->presence.position = player.body_.position();
    seat_->presence.facing = player.facing_;
}

}  // namespace aislelab
