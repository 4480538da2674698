#include "simcore/sim/hunter_course.h"

#include <bit>
#include <limits>
#include <utility>

namespace aislelab {
namespace {

constexpr double no_distance = std::numeric_limits<double>::max();

}  // namespace

HunterCourse::HunterCourse(Hunter& hunter, const Presence& player, Recorder& recorder)
    : hunter_(&hunter),
      player_(&player),
      recorder_(&recorder),
      sound_ranges_(hunter.senses_.hearing().radii()),
      sight_range_(hunter.tuning_->hunter.sight_range),
      gaze_range_(hunter.tuning_->player.view_range),
      catch_squared_(Range(hunter.tuning_->hunter.catch_radius).squared()),
      gaze_cosine_(hunter.senses_.player_gaze().cosine()),
      tick_seconds_(hunter.tick_seconds_),
      most_bonus_(hunter.eye_contact_.most_),
      bonus_growth_(hunter.eye_contact_.growth_),
      closest_(no_distance) {}

void HunterCourse::catch_up(int tick) {
    count_senses(tick);
    count_waiting(tick);
    hunter_->repath_in_ = repath_due_ - tick - 1;
}

void HunterCourse::skip(int tick) {
    sensed_until_ = waited_until_ = tick;
    senses_due_ = change_due_ = move_due_ = tick + 1;
    repath_due_ = tick + 1 + hunter_->repath_in_;
}

void HunterCourse::count_senses(int tick) {
    recorder_->note_distance(0, std::exchange(closest_, no_distance));
    const int ticks = tick - std::exchange(sensed_until_, tick);
    Hunter& hunter = *hunter_;
    EyeContact& eyes = hunter.eye_contact_;
    const bool hunts = is_hunting(hunter.state_);
    eyes.lunge_left_ = std::max(0, eyes.lunge_left_ - ticks);
    if (!chasing_) {
        eyes.bonus_ = std::max(0.0, eyes.bonus_ - ticks * bonus_decay_);
    }
    if (hunts) {
        hunter.unseen_ticks_ += hunter.percept_.sees ? 0 : ticks;
        hunter.stare_left_ = std::max(0, hunter.stare_left_ - ticks);
        recorder_->note_alarm_at(tick);
    }
    recorder_->end_ticks(ticks, hunter.percept_.sees, hunts);
}

void HunterCourse::count_waiting(int tick) {
    hunter_->waited_ticks_ += waits_ ? tick - waited_until_ : 0;
    waited_until_ = tick;
}

bool HunterCourse::bound_by(Range range, double distance_squared) {
    if (range.covers(distance_squared)) {
        far_ = std::min(far_, range.squared());
        return true;
    }
    near_ = std::max(near_, range.squared());
    return false;
}

Percept HunterCourse::perceive(Vec2 player, Vec2 facing) {
    const Body& body = hunter_->body_;
    const Floor& floor = *hunter_->floor_;
    const Vec2 to_hunter = body.position() - player;
    Percept now{.distance_squared = length_squared(to_hunter)};
    near_ = -1;
    far_ = no_distance;
    for (SoundSet sounds = player_->sounds; sounds != 0; sounds &= sounds - 1) {
        const int sound = std::countr_zero(sounds);
        now.heard |= bound_by(sound_ranges_[sound], now.distance_squared)
                         ? only(static_cast<Sound>(sound))
                         : 0;
    }
    now.sees = bound_by(sight_range_, now.distance_squared) &&
               floor.clear_line(body.square(), player_->square);
    const bool in_line = !player_->in_blackout && bound_by(gaze_range_, now.distance_squared) &&
                         floor.clear_line(player_->square, body.square());
    now.watched = in_line && within_angle(facing, to_hunter, gaze_cosine_);
    const bool stings =
        !is_hunting(hunter_->state_) &&
        ((now.sees && bound_by(hunter_->chase_range_, now.distance_squared)) ||
         (now.heard != 0 && bound_by(hunter_->noise_chase_range_, now.distance_squared)));
    if (std::exchange(in_line_, in_line) != in_line || stings) {
        change_due_ = 0;
    }
    return now;
}

bool HunterCourse::carries_on(int tick, const Percept& now) {
    Hunter& hunter = *hunter_;
    senses_due_ = change_due_;
    // Only a chase and the leash make its way depend on the player's square.
    if (chasing_ || !now.sees) {
        way_is_stale_ = true;
        move_due_ = tick;
    }
    return tick < change_due_ && now.sees == hunter.percept_.sees &&
           now.heard == hunter.percept_.heard && player_->items == items_ &&
           (is_hunting(hunter.state_) || hunter.roam(*player_) == hunter.state_);
}

void HunterCourse::change(int tick, const Percept& now) {
    count_senses(tick - 1);
    sensed_until_ = tick;
    Hunter& hunter = *hunter_;
    const HunterState before = hunter.state_;
    hunter.take_percept(now);
    hunter.change_state(*player_);
    if (hunter.change_.any()) {
        recorder_->note_changes(0);
    }
    recorder_->end_ticks(1, now.sees, is_hunting(hunter.state_));
    chasing_ = hunter.state_ == HunterState::chase;
    bonus_decay_ = now.sees ? 0 : hunter.eye_contact_.decay_;
    minds_eyes_ = in_line_ || (chasing_ && !now.sees && hunter.eye_contact_.bonus_ > 0);
    // After a chase, the next may start at once.
    senses_due_ = change_due_ = tick + 1 + (hunter.change_.chase_ended ? 0 : ticks_to_next_timer());
    repath_due_ = hunter.state_ != before ? tick : repath_due_;
    find_pace();
    way_is_stale_ = true;
    move_due_ = tick;
}

int HunterCourse::ticks_to_next_timer() const {
    const Hunter& hunter = *hunter_;
    const EyeContact& eyes = hunter.eye_contact_;
    int ticks = longest_stretch;
    if (is_hunting(hunter.state_) && !hunter.percept_.sees) {
        ticks = std::min(ticks, hunter.lose_ticks_ - hunter.unseen_ticks_);
    }
    if (hunter.state_ == HunterState::stare) {
        ticks = std::min(ticks, hunter.stare_left_ - 1);
    }
    if (eyes.lunging()) {
        ticks = std::min(ticks, eyes.lunge_left_ - 1);
    }
    if (in_line_ && eyes.lunge_ticks_ > 0) {
        ticks = std::min(ticks, eyes.lunge_after_ - eyes.watched_ticks_);
    }
    return ticks;
}

void HunterCourse::find_pace() {
    const Hunter& hunter = *hunter_;
    const GazeTuning& gaze = hunter.tuning_->gaze;
    const bool lunging = hunter.eye_contact_.lunging();
    items_ = player_->items;
    state_speed_ = hunter_speed(*hunter.tuning_, {hunter.state_, items_});
    lunge_ = lunging ? gaze.lunge_factor : 1;
    slow_ = !lunging || gaze.lunge_keeps_slow ? gaze.slow_factor : 1;
    const double stride = state_speed_ * lunge_ * tick_seconds_;
    const double longest = stride * (1 + most_bonus_) * std::max(1.0, slow_);
    has_moderate_pace_ =
        state_speed_ == 0 || (stride * slow_ > 0 && longest < 0.49 * hunter.floor_->square_size());
    // A stride s from a distance d ends beyond c if d^2 > 1.05 c^2 + 21 s^2.
    close_ =
        1.05 * std::max(catch_squared_, recorder_->distance_to_beat(0)) + 22 * longest * longest;
}

void HunterCourse::find_way() {
    Hunter& hunter = *hunter_;
    Body& body = hunter.body_;
    const Floor& floor = *hunter.floor_;
    way_is_stale_ = false;
    steers_ = !has_moderate_pace_ || (chasing_ && body.is_next_to(floor, player_->square));
    const bool moves = !steers_ && state_speed_ > 0 && hunter.goal_ != no_square &&
                       (!hunter.is_leashed() || hunter.leash_allows_move(player_->square)) &&
                       body.aim(floor, hunter.goal_);
    waits_ = !steers_ && !moves && hunter.waits();
    speed_ = moves || steers_ ? state_speed_ : 0;
    room_ = moves ? body.clear_run(floor) : 1;
    stride_ = stride_under(gaze());
    heading_ = body.heading();
    velocity_ = heading_ * stride_;
}

bool HunterCourse::reroute(int tick) {
    const Square goal = hunter_->goal_;
    hunter_->repath_in_ = 0;
    hunter_->reroute_if_due(*player_);
    repath_due_ = tick + hunter_->repath_ticks_;
    return hunter_->goal_ != goal;
}

void HunterCourse::move(int tick, Vec2 player) {
    if (tick >= move_due_) {
        count_waiting(tick - 1);
        if ((tick >= repath_due_ && reroute(tick)) || way_is_stale_) {
            find_way();
        }
        move_due_ = repath_due_;
    }
    if (Glide next = glide();
        !steers_ && (minds_eyes_ ? step<true>(next, gaze()) : step<false>(next, {}))) {
        take(next);
    } else {
        move_in_full(tick, player);
    }
}

[[gnu::noinline, gnu::flatten]] void HunterCourse::move_in_full(int tick, Vec2 player) {
    Hunter& hunter = *hunter_;
    Body& body = hunter.body_;
    const Square square = body.square();
    if (steers_ && has_moderate_pace_) {
        body.move_straight(*hunter.floor_, player, stride_under(gaze()));
    } else if (steers_) {
        Presence now = *player_;
        now.position = player;
        hunter.move(now);
    } else {
        body.follow_route(*hunter.floor_, hunter.goal_, stride_under(gaze()));
        hunter.waited_ticks_ += hunter.waits() ? 1 : 0;
    }
    waited_until_ = tick;
    way_is_stale_ = !steers_ || body.square() != square;
    move_due_ = tick + 1;
    senses_due_ = body.square() != square ? tick + 1 : senses_due_;
}

}  // namespace aislelab
