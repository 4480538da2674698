// Playing a stretch. stretches_limits.cpp works out how long one may be.
#include "simcore/night/stretches.h"

#include <limits>

namespace aislelab {

Stretches::Stretches(Night& night)
    : night_(&night),
      seat_(&night.seats_.front()),
      hunter_(&night.hunters_.front()),
      sound_ranges_{Range(night.tuning().noise.walk), Range(night.tuning().noise.sprint),
                    Range(night.tuning().noise.scanner), Range(night.tuning().noise.cans),
                    Range(night.tuning().noise.breathing)},
      sight_range_(night.tuning().hunter.sight_range),
      gaze_range_(night.tuning().player.view_range),
      gaze_cosine_(portable_cos(night.tuning().gaze.half_angle)) {}

[[gnu::flatten]] void Stretches::play_to_end(Driver& driver) {
    while (advance(driver, std::numeric_limits<int>::max())) {
    }
}

bool Stretches::advance(Driver& driver, int last_tick) {
    const int played = night_->ticks_played();
    if (played + 1 >= next_whole_tick_) [[unlikely]] {
        return play_whole_tick(driver);
    }
    if (played + 1 >= seat_->intent_until) {
        ask_ahead(driver);
    }
    switch (played < calm_.until ? play_stretch(last_tick) : Phase::player) {
        case Phase::none: return true;
        case Phase::player: return play_from_player();
        case Phase::hunter_senses: return play_from_hunter_senses();
        case Phase::hunter_move: return play_hunter_move();
        default: return night_->suffer_catches(1);
    }
}

Stretches::Phase Stretches::play_stretch(int last_tick) {
    const Course now = course();
    const int last =
        std::min({last_tick, calm_.until, seat_->intent_until - 1, next_whole_tick_ - 1});
    int ticks = std::min(last - night_->ticks_played(), steady_ticks(now));
    if (ticks <= 0) {
        return Phase::player;
    }
    const bool eyes = calm_.in_line || (calm_.bonus_decay > 0 && hunter_->eye_contact_.bonus_ > 0);
    Phase next{};
    if (now.turning) {
        next = eyes ? coast<true, true>(now, ticks) : coast<true, false>(now, ticks);
    } else {
        next = eyes ? coast<false, true>(now, ticks) : coast<false, false>(now, ticks);
    }
    count_player_ticks(now, next > Phase::player ? ticks + 1 : ticks);
    count_hunter_ticks(next > Phase::hunter_senses ? ticks + 1 : ticks);
    if (is_hunting(hunter_->state_)) {
        // The hunter renews it at the end of each tick.
        seat_->panic_left = night_->panic_ticks_ + (next == Phase::hunter_senses ? 0 : 1);
    }
    return next;
}

// The arithmetic of the next four is that of Player::act(), EyeContact::update() and
// hunter_speed(), in their order.

bool Stretches::turn(Course course, const Body::Glide& walker, Vec2& facing, double& stride) const {
    const Player& player = seat_->player;
    const std::optional<Vec2>& look_at = seat_->intent.look_at;
    facing = player.turned(
        facing, look_at ? direction_of(*look_at - walker.position, facing) : walker.heading);
    if (!course.moving) {
        return true;
    }
    const bool forwards = Player::is_forwards(facing, walker.heading);
    const double forward_stride = course.sprinting ? player.sprint_stride_ : player.walk_stride_;
    stride = forwards ? forward_stride : player.backward_stride_;
    return !course.would_sprint || forwards == course.sprinting;
}

bool Stretches::meet_eyes(Vec2 facing, Vec2 to_hunter) {
    EyeContact& eyes = hunter_->eye_contact_;
    const bool watched = calm_.in_line && within_angle(facing, to_hunter, gaze_cosine_);
    eyes.watched_ticks_ = watched ? eyes.watched_ticks_ + 1 : 0;
    eyes.bonus_ = watched && calm_.chasing ? std::min(eyes.most_, eyes.bonus_ + eyes.growth_)
                                           : std::max(0.0, eyes.bonus_ - calm_.bonus_decay);
    return watched;
}

double Stretches::stride_of_hunter(bool watched) const {
    const double bonus = hunter_->eye_contact_.bonus_;
    const double speed = (calm_.chasing ? calm_.speed * (1 + bonus) : calm_.speed) * calm_.lunge;
    return (watched ? speed * calm_.slow : speed) * hunter_->tick_seconds_;
}

template <bool Turning, bool Eyes>
Stretches::Phase Stretches::coast(Course course, int& ticks) {
    Player& player = seat_->player;
    const double forward_stride = course.sprinting ? player.sprint_stride_ : player.walk_stride_;
    Body::Glide walker = player.body_.glide(course.moving);
    Body::Glide follower = hunter_->body_.glide(calm_.speed > 0);
    Vec2 facing = player.facing_;
    double stride = course.moving ? forward_stride : 0;
    double hunter_stride = stride_of_hunter(false);
    double closest = std::numeric_limits<double>::max();
    const int until_steering = calm_.must_steer ? 0 : hunter_->repath_in_;
    bool watched = false;

    Phase next = Phase::none;
    int done = 0;
    for (; done < ticks; ++done) {
        Vec2 turned = facing;
        if ((Turning && !turn(course, walker, turned, stride)) || !walker.go(stride)) {
            next = Phase::player;
            break;
        }
        facing = turned;

        const Vec2 offset = follower.position - walker.position;
        const double distance_squared = length_squared(offset);
        if (distance_squared <= calm_.near || distance_squared > calm_.far) {
            next = Phase::hunter_senses;
            break;
        }
        if (Eyes) {
            watched = meet_eyes(facing, offset);
            hunter_stride = stride_of_hunter(watched);
        }
        if (done == until_steering || !follower.go(hunter_stride)) {
            next = Phase::hunter_move;
            break;
        }
        closest = std::min(closest, length_squared(follower.position - walker.position));
        if (night_->catch_range_.covers(closest)) {
            next = Phase::catch_player;
            break;
        }
    }

    ticks = done;
    player.body_.finish(walker);
    player.facing_ = facing;
    hunter_->body_.finish(follower);
    hunter_->percept_.watched = watched;
    hunter_->repath_in_ -= done;
    hunter_->waited_ticks_ += calm_.waits ? done : 0;
    night_->recorder_.note_distance(0, closest);
    return next;
}

void Stretches::count_player_ticks(Course course, int ticks) {
    if (ticks == 0) {
        return;
    }
    night_->recorder_.record_.summary.ticks += ticks;
    Stamina& stamina = seat_->player.stamina_;
    if (course.sprinting) {
        stamina.ticks_ -= ticks - 1;
        stamina.spend();
    } else {
        for (int tick = 0;
             tick < ticks && (stamina.ticks_ < stamina.full_ || stamina.delay_left_ > 0); ++tick) {
            stamina.rest();
        }
    }
    if (course.moving || !seat_->intent.interact) {
        seat_->picked_for = 0;
    } else {
        for (int tick = 0; tick < ticks; ++tick) {
            night_->shift_.work(seat_->presence.square, true, seat_->picked_for);
        }
    }
    seat_->panic_left = std::max(0, seat_->panic_left - ticks);
    seat_->presence.position = seat_->player.body().position();
    seat_->presence.facing = seat_->player.facing();
}

void Stretches::count_hunter_ticks(int ticks) {
    Recorder& recorder = night_->recorder_;
    const bool sees = hunter_->percept_.sees;
    int& lunge_left = hunter_->eye_contact_.lunge_left_;
    lunge_left = std::max(0, lunge_left - ticks);
    if (!is_hunting(hunter_->state_)) {
        recorder.record_.summary.suspense_ticks += sees ? ticks : 0;
        return;
    }
    hunter_->unseen_ticks_ += sees ? 0 : ticks;
    hunter_->stare_left_ = std::max(0, hunter_->stare_left_ - ticks);
    recorder.record_.summary.chase_ticks += ticks;
    recorder.last_alarm_ += ticks;
}

[[gnu::noinline, gnu::flatten]] void Stretches::ask_ahead(Driver& driver) {
    int& tick = night_->recorder_.record_.summary.ticks;
    ++tick;
    night_->ask_for_intent<false>(*seat_, driver);
    seat_->intent_until = std::max(seat_->intent_until, tick + 1);
    --tick;
}

[[gnu::noinline]] bool Stretches::play_whole_tick(Driver& driver) {
    const bool goes_on = night_->tick(driver);
    const int change = night_->blackouts_.next_change_;
    next_whole_tick_ = change > 0 ? std::min(change, night_->last_tick_) : night_->last_tick_;
    calm_.until = 0;
    return goes_on;
}

[[gnu::noinline, gnu::flatten]] bool Stretches::play_from_player() {
    night_->recorder_.begin_tick();
    night_->move_player<false>(*seat_);
    return night_->has_finished(*seat_) ? night_->retire(*seat_, Outcome::escaped)
                                        : play_from_hunter_senses();
}

[[gnu::noinline, gnu::flatten]] bool Stretches::play_from_hunter_senses() {
    const Square square = hunter_->body_.square();
    if (night_->move_hunters<false>() != 0) {
        return night_->suffer_catches(1);
    }
    calm_.until = 0;
    if (hunter_->body_.square() == square) {
        find_calm();
    }
    return true;
}

[[gnu::noinline, gnu::flatten]] bool Stretches::play_hunter_move() {
    const Square square = hunter_->body_.square();
    hunter_->reroute_if_due(seat_->presence);
    hunter_->move(seat_->presence);
    const double distance_squared =
        length_squared(hunter_->body_.position() - seat_->presence.position);
    night_->recorder_.note_distance(0, distance_squared);
    if (night_->catch_range_.covers(distance_squared)) {
        return night_->suffer_catches(1);
    }
    if (hunter_->body_.square() == square) {
        find_way();
    } else {
        calm_.until = 0;
    }
    return true;
}

}  // namespace aislelab
