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
    double furthest = 0;
    for (const PlayerSlot& slot : game_->players) {
        const Vec2 offset = slot.trail.known().position - body_.position();
        furthest = std::max(furthest, length_squared(offset - offsets_[slot.index]));
    }
    slack_left_ = slack_ - std::sqrt(furthest);
    return slack_left_ <= 1e-6;
}

/// Call after sensing. `distance` is to the nearest player, and `slack` is that of anything beside
/// its perception that depends on where players are.
void Hunter::set_slack(double distance, double slack) {
    const Slack& senses = perception_.slack();
    const bool senses_someone = std::ranges::any_of(game_->players, [&](const PlayerSlot& slot) {
        return !perception_.contact(slot.index).is_blank();
    });
    // Just past the horizon, it would wake more often by ignoring the players than by minding them.
    const double past_horizon = distance - horizon_;
    if (!is_leashed() && !senses_someone && past_horizon > game_->floor->square_size()) {
        vigilance_ = Vigilance::aloof;
        slack_left_ = slack_ = std::min(senses.schedule, past_horizon);
        return;
    }
    slack = std::min({slack, senses.schedule, senses.senses});
    if (!is_hunting(state_) && (percept_.sees || percept_.heard != 0)) {
        const double apart = std::sqrt(percept_.distance_squared);
        const auto from_edge = [&](bool applies, double range) {
            return applies ? std::abs(apart - range) : unlimited_slack;
        };
        slack = std::min({slack, from_edge(percept_.sees, tuning_->hunter.chase_range),
                          from_edge(percept_.heard != 0, tuning_->noise.chase_range)});
    }
    // These follow the player's exact position: its choice in a team, its turn to a sound, and what
    // it tells the others.
    const bool follows = (game_->players.size() > 1 && (is_leashed() || senses_someone)) ||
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

/// For how many ticks a player with a clear line is sure to keep it in their gaze, or out of it.
int Hunter::steady_gaze_ticks(const PlayerSlot& slot, double closing) const {
    // On each tick it is watched before it moves.
    const Vec2 offset = body_.position() - velocity_ - slot.presence().position;
    const double distance = length(offset);
    const double beyond = distance - tuning_->player.view_range;
    if (beyond > 0) {
        return ticks_within(beyond, closing);
    }
    // Metres from the edge of the gaze, which the player's turning sweeps too.
    const Vec2 facing = slot.presence().facing;
    const Vec2 bearing{dot(facing, offset), std::abs(cross(facing, offset))};
    const double off_edge =
        dot(gaze_half_angle_, bearing) < 0 ? distance : std::abs(cross(gaze_half_angle_, bearing));
    return std::min(ticks_within(-beyond, closing),
                    ticks_within(off_edge, closing + distance * slot.player.facing_drift()));
}

/// For how many ticks, up to `most`, this player is sure not to be sensed otherwise, to be caught,
/// or to start or stop watching it.
int Hunter::ticks_clear_of(const PlayerSlot& slot, int most, double record) {
    const Player& player = slot.player;
    const Vec2 offset = body_.position() - player.body().position();
    const double distance = length(offset);
    const double top_stride =
        std::max(player.longest_stride(Motion::walking), player.longest_stride(Motion::sprinting));
    const double gap = distance - tuning_->hunter.catch_radius - slot.trail.latency() * top_stride;
    const double margin = is_camera_ ? slack_left_ : std::min(slack_left_, gap);
    const bool minds_gaze =
        vigilance_ != Vigilance::aloof && eye_contact_.matters() && !is_camera_ &&
        !game_->blackout &&
        (slot.trail.latency() > 0 || game_->floor->clear_line(slot.square(), body_.square()));

    // At the worst they run straight at each other. If that cuts its sleep short, it goes by their
    // present courses, and is woken when the player's changes.
    const double top_closing = top_stride + (moved_ ? speed_ * tick_seconds_ : 0) + velocity_error_;
    int ticks = most;
    if (minds_gaze || margin < top_closing * most + 1e-6) {
        if (vigilance_ == Vigilance::aloof || slot.trail.latency() > 0) {
            ticks = minds_gaze ? 0 : ticks_within(margin, top_closing);
        } else {
            vigilance_ = Vigilance::tracking;
            const double closing = length(velocity_ - player.velocity()) + velocity_error_;
            ticks = std::min({most, ticks_within(margin, closing),
                              minds_gaze ? steady_gaze_ticks(slot, closing) : most});
        }
    }
    counts_each_tick_ = counts_each_tick_ ||
                        (slot.index == target_ && distance - top_closing * ticks <= record + 1e-6);
    return ticks;
}

void Hunter::fall_asleep(double record) {
    const int tick = game_->tick;
    vigilance_ = std::min(vigilance_, Vigilance::alert);
    const auto [thought, order] = behave([&](auto& behaviour) {
        return std::pair(behaviour.next_thought(tick), behaviour.next_order(tick, body_, blocked_));
    });
    think_on(thought);
    if (const int heeds_until = perception_.listening_until(); heeds_until >= tick) {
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
