// How long a hunter may be left alone. Nothing here changes a run.
#include "simcore/hunters/hunter.h"

namespace aislelab {

bool Hunter::wake() {
    const int tick = game_->tick;
    if ((tick < wake_tick_ &&
         tick > game_->hunters_roused_until[static_cast<std::size_t>(vigilance_)]) ||
        !is_on_duty(state_)) {
        return false;
    }
    wake_tick_ = 0;
    if (const int slept = std::exchange(slept_, 0); slept > 0) {
        played_on_ += slept;
        resting_since_ = moved_ ? played_on_ : resting_since_;
        facing_.catch_up(played_on_);
        if (!counts_each_tick_) {
            eye_contact_.advance(pace_, percept_, slept);
        }
        behave([&](auto& behaviour) { behaviour.skip(slept, body_, blocked_); });
    }
    return true;
}

bool Hunter::has_news() {
    const Vigilance senses = std::min(vigilance_, Vigilance::alert);
    if (game_->tick >= think_tick_ ||
        game_->tick <= game_->hunters_roused_until[static_cast<std::size_t>(senses)]) {
        return true;
    }
    slack_left_ = slack_;
    for (const PlayerSlot& slot : game_->players) {
        const Vec2 offset = slot.trail.known().position - body_.position();
        if (perception_.band(slot.index).margin(length(offset)) <= 0) {
            return true;
        }
        if (slack_ < unlimited_slack) {
            slack_left_ = std::min(slack_left_, slack_ - length(offset - offsets_[slot.index]));
        }
    }
    return slack_left_ <= 1e-6;
}

/// Call after sensing. `distance` is to the nearest player, and `slack` is that of anything beside
/// its perception that depends on where players are.
void Hunter::set_slack(double distance, double slack) {
    const Slack& senses = perception_.slack();
    bool senses_someone = false;
    for (const PlayerSlot& slot : game_->players) {
        senses_someone = senses_someone || !perception_.contact(slot.index).is_blank();
    }
    // Just past the horizon, it would wake more often by ignoring the players than by minding them.
    if (!is_leashed() && !senses_someone && distance - horizon_ > game_->floor->square_size()) {
        vigilance_ = Vigilance::aloof;
        slack_left_ = slack_ = senses.schedule;
        for (const PlayerSlot& slot : game_->players) {
            perception_.band(slot.index) = {slot.fate ? 0 : horizon_ + 1e-6};
        }
        return;
    }
    slack = std::min({slack, senses.schedule, senses.senses});
    if (!is_hunting(state_) && (percept_.sees || percept_.heard != 0)) {
        const double apart = std::sqrt(percept_.distance_squared);
        Band& band = perception_.band(target_);
        band.split(percept_.sees ? tuning_->hunter.chase_range : unlimited_slack, apart);
        band.split(percept_.heard != 0 ? tuning_->noise.chase_range : unlimited_slack, apart);
    }
    // These follow the player's exact position: its choice in a team, its turn to a sound, and what
    // it tells the others.
    const bool follows = (in_team_ && (is_leashed() || senses_someone)) ||
                         (percept_.heard != 0 && !turns_at_once_) ||
                         (percept_.sees && board_->needs_last_pose);
    vigilance_ = Vigilance::alert;
    slack_left_ = slack_ = follows ? 0 : slack;
}

/// How many more ticks, up to `most`, are sure to go like its last move if the players keep away.
int Hunter::steady_ticks(int most) {
    const Floor& floor = *game_->floor;
    const double stride = speed_ * tick_seconds_;
    const bool will_move = stride > 0 && step_ != no_square && body_.aim(floor, step_);
    if (will_move != moved_ || !facing_.is_settled() || is_flanking() ||
        (will_move && body_.heading() != rest_)) {
        return 0;
    }
    most = std::min(most, eye_contact_.steady_ticks(percept_));
    velocity_ = will_move ? body_.velocity(floor, stride) : Vec2();
    velocity_error_ = stride * eye_contact_.ramp(pace_, percept_) * most;
    counts_each_tick_ = velocity_error_ > 0;
    return will_move
               ? std::min(most, whole_ticks(body_.clear_strides(floor, stride + velocity_error_)))
               : most;
}

/// How far the hunter is from the edge of a player's gaze, in metres.
double Hunter::off_gaze_edge(Vec2 facing, Vec2 offset, double distance) const {
    const Vec2 bearing{dot(facing, offset), std::abs(cross(facing, offset))};
    return dot(gaze_half_angle_, bearing) < 0 ? distance
                                              : std::abs(cross(gaze_half_angle_, bearing));
}

/// For how many ticks, up to `most`, this player is sure not to be sensed otherwise, to be caught,
/// or to start or stop watching it.
int Hunter::ticks_clear_of(const PlayerSlot& slot, int most, double record) {
    const Player& player = slot.player;
    // On each tick it senses and is watched before it moves, and catches after.
    const Vec2 offset = body_.position() - velocity_ - player.body().position();
    const double distance = length(offset);
    const double stride = (moved_ ? speed_ * tick_seconds_ : 0) + velocity_error_;
    const double top_closing = player.top_stride() + stride;
    const int lag = slot.trail.latency();
    Band band = perception_.band(slot.index);
    band.low =
        is_camera_ ? band.low : std::max(band.low, tuning_->hunter.catch_radius + stride + 1e-6);
    const bool minds_gaze = vigilance_ != Vigilance::aloof && eye_contact_.matters() &&
                            !is_camera_ && !game_->blackout &&
                            (lag > 0 || (game_->floor->clear_line(slot.square(), body_.square()) &&
                                         band.split(tuning_->player.view_range, distance)));
    const double error = velocity_error_ * most + lag * player.top_stride();
    band = {band.low + error, band.high - error};

    // At the worst they run straight at each other. If that cuts its sleep short, it goes by their
    // present courses, and is woken when the player's changes.
    const double margin = std::min(slack_left_, band.margin(distance));
    int ticks = most;
    if (margin <= 0 || (minds_gaze && lag > 0)) {
        return 0;
    }
    if (minds_gaze || margin < top_closing * most + 1e-6) {
        if (vigilance_ == Vigilance::aloof || lag > 0) {
            ticks = ticks_within(margin, top_closing);
        } else {
            vigilance_ = Vigilance::tracking;
            const Vec2 velocity = velocity_ - player.velocity();
            const double closing = length(velocity) + velocity_error_;
            if (margin < closing * most + 1e-6) {
                ticks = std::min({ticks, band.ticks_inside(offset, velocity),
                                  ticks_within(slack_left_, closing)});
            }
            if (minds_gaze) {
                ticks =
                    std::min(ticks, ticks_within(off_gaze_edge(player.facing(), offset, distance),
                                                 closing + distance * player.facing_drift()));
            }
        }
    }
    counts_each_tick_ =
        counts_each_tick_ ||
        (slot.index == target_ && distance - top_closing * (ticks + 1) <= record + 1e-6);
    return ticks;
}

void Hunter::fall_asleep(double record) {
    const int tick = game_->tick;
    vigilance_ = std::min(vigilance_, Vigilance::alert);
    const auto [thought, order] = behave([&](auto& behaviour) {
        return std::pair(behaviour.next_thought(tick), behaviour.next_order(tick, body_, blocked_));
    });
    think_on(thought);
    if (const int heeds_until = perception_.listening_until();
        heeds_until >= tick && minds_listening_) {
        think_on(heeds_until + 1);
    }
    int ticks = std::min(think_tick_, order) - tick - 1;
    ticks = ticks > 0 && was_regular_ && slack_left_ > 0 ? steady_ticks(ticks) : 0;
    for (const PlayerSlot& slot : game_->players) {
        ticks = ticks > 0 && !slot.fate ? ticks_clear_of(slot, ticks, record) : ticks;
    }
    wake_tick_ = tick + 1 + ticks;
}

double Hunter::coast_tick_by_tick(int ticks) {
    const Player& player = game_->players[target_].player;
    double closest = unlimited_slack;
    if (velocity_error_ == 0) {
        eye_contact_.advance(pace_, percept_, ticks);
    }
    while (ticks-- > 0) {
        if (velocity_error_ > 0) {
            eye_contact_.advance(pace_, percept_, 1);
            speed_ = hunter_speed(*tuning_, speed_factors());
            velocity_ = body_.velocity(*game_->floor, moved_ ? speed_ * tick_seconds_ : 0);
        }
        body_.glide(velocity_, 1);
        const Vec2 then = player.body().position() - player.velocity() * ticks;
        closest = std::min(closest, length_squared(body_.position() - then));
    }
    return closest;
}

}  // namespace aislelab
