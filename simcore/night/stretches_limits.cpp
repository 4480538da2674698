// How long a stretch may be: each limit here stands for an event in the night's own phases.
#include <bit>
#include <limits>

#include "simcore/night/stretches.h"

namespace aislelab {
namespace {

constexpr int longest_stretch = 1 << 16;

}  // namespace

bool Stretches::suit(const Night& night) {
    if (!night.is_plain() || night.hunters().size() != 1 || night.kind_ != NightKind::shift) {
        return false;
    }
    // A longer stride is taken in parts, and a stride of nothing is not a step.
    const Player& player = night.player();
    const auto [least, most] =
        std::minmax({player.walk_stride_, player.backward_stride_, player.sprint_stride_});
    return least > 0 && most <= night.floor().square_size() / 2;
}

Stretches::Course Stretches::course() const {
    Player& player = seat_->player;
    const Intent& intent = seat_->intent;
    Course now;
    now.moving = intent.go != no_square && player.body_.aim(night_->floor(), intent.go);
    now.would_sprint = now.moving && intent.gait == Gait::sprint && player.stamina_.allows_sprint();
    now.turning = intent.look_at || (now.moving && player.facing_ != player.body_.heading());
    now.sprinting = now.would_sprint && (!now.turning || (calm_.sounds & only(Sound::sprint)) != 0);
    return now;
}

int Stretches::steady_ticks(Course course) const {
    int ticks = longest_stretch;
    SoundSet sounds = 0;
    const Stamina& stamina = seat_->player.stamina_;
    if (course.sprinting) {
        ticks = static_cast<int>(stamina.ticks_) - 1;
    } else if (stamina.winded_) {
        const double resting = (stamina.resume_ - stamina.ticks_) / (stamina.regen_ + 1e-6);
        ticks = stamina.delay_left_ + static_cast<int>(std::clamp<double>(resting - 1, 0, ticks));
    } else if (stamina.ticks_ <= 0) {
        return 0;  // The first breath allows a sprint.
    }
    if (course.moving) {
        sounds = only(course.sprinting ? Sound::sprint : Sound::walk);
    } else if (seat_->intent.interact) {
        const Shift& shift = night_->shift_;
        ticks =
            shift.scanned() ? ticks : std::min(ticks, shift.work_ticks_left(seat_->picked_for) - 1);
        const bool scans = shift.list().empty() && !shift.scanned() &&
                           night_->floor().grid().letter(seat_->presence.square) == marker::scanner;
        sounds = scans ? only(Sound::scanner) : 0;
    }
    if (seat_->panic_left > 0) {
        sounds |= only(Sound::breathing);
        ticks = is_hunting(hunter_->state_) ? ticks : std::min(ticks, seat_->panic_left);
    }
    return sounds == calm_.sounds ? ticks : 0;
}

void Stretches::find_calm() {
    const Hunter& hunter = *hunter_;
    const EyeContact& eyes = hunter.eye_contact_;
    const Tuning& tuning = night_->tuning();
    if (hunter.change_.chase_ended) {
        return;  // The next may start at once.
    }
    calm_.sounds = seat_->presence.sounds;
    bound_distances();

    int ticks = longest_stretch;
    if (is_hunting(hunter.state_) && !hunter.percept_.sees) {
        ticks = std::min(ticks, hunter.lose_ticks_ - hunter.unseen_ticks_);
    }
    if (hunter.state_ == HunterState::stare) {
        ticks = std::min(ticks, hunter.stare_left_ - 1);
    }
    calm_.lunge = 1;
    calm_.slow = tuning.gaze.slow_factor;
    if (eyes.lunging()) {
        ticks = std::min(ticks, eyes.lunge_left_ - 1);
        calm_.lunge = tuning.gaze.lunge_factor;
        calm_.slow = tuning.gaze.lunge_keeps_slow ? calm_.slow : 1;
    }
    if (calm_.in_line && eyes.lunge_ticks_ > 0) {
        ticks = std::min(ticks, eyes.lunge_after_ - eyes.watched_ticks_);
    }
    calm_.until = night_->ticks_played() + ticks;
    calm_.chasing = hunter.state_ == HunterState::chase;
    calm_.bonus_decay = hunter.percept_.sees ? 0 : eyes.decay_;
    find_way();
}

void Stretches::bound_distances() {
    const Percept& percept = hunter_->percept_;
    const Presence& player = seat_->presence;
    const Square own = hunter_->body_.square();
    calm_.near = -1;
    calm_.far = std::numeric_limits<double>::max();
    const auto bound_by = [&](Range range) {
        const bool inside = range.covers(percept.distance_squared);
        if (inside) {
            calm_.far = std::min(calm_.far, range.squared());
        } else {
            calm_.near = std::max(calm_.near, range.squared());
        }
        return inside;
    };
    for (SoundSet sounds = player.sounds; sounds != 0; sounds &= sounds - 1) {
        bound_by(sound_ranges_[std::countr_zero(sounds)]);
    }
    if (night_->floor().clear_line(own, player.square)) {
        bound_by(sight_range_);
    }
    calm_.in_line = !player.in_blackout && night_->floor().clear_line(player.square, own) &&
                    bound_by(gaze_range_);
    if (!is_hunting(hunter_->state_) && percept.sees) {
        bound_by(hunter_->chase_range_);
    }
    if (!is_hunting(hunter_->state_) && percept.heard != 0) {
        bound_by(hunter_->noise_chase_range_);
    }
}

void Stretches::find_way() {
    Hunter& hunter = *hunter_;
    const Body& body = hunter.body_;
    const Presence& player = seat_->presence;
    const double speed = hunter_speed(night_->tuning(), {hunter.state_, player.items});
    const bool follows_route = speed > 0 && hunter.goal_ != no_square &&
                               (!hunter.is_leashed() || hunter.leash_allows_move(player.square));
    const double longest_stride = speed * (1 + hunter.eye_contact_.most_) * calm_.lunge *
                                  std::max(1.0, calm_.slow) * hunter.tick_seconds_;
    calm_.must_steer = (calm_.chasing && body.is_next_to(night_->floor(), player.square)) ||
                       (follows_route && !body.is_aimed_at(hunter.goal_)) ||
                       longest_stride >= 0.49 * night_->floor().square_size();
    calm_.speed = follows_route && !body.has_arrived() ? speed : 0;
    calm_.waits = hunter.state_ == HunterState::patrol && body.square() == hunter.waiting_spot_ &&
                  body.has_arrived();
}

}  // namespace aislelab
