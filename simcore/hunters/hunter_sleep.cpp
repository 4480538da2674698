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
        eye_contact_.advance(pace_, percept_, slept);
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

/// How many more ticks are sure to go like its last move, if the players keep their distance.
int Hunter::steady_ticks() {
    const Floor& floor = *game_->floor;
    const double stride = speed_ * tick_seconds_;
    const bool will_move = stride > 0 && step_ != no_square && body_.aim(floor, step_);
    if (will_move != moved_ || !facing_.is_settled() || is_flanking() ||
        (will_move && body_.heading() != rest_)) {
        return 0;
    }
    velocity_ = will_move ? body_.velocity(floor, stride) : Vec2();
    return std::min(eye_contact_.steady_ticks(pace_, percept_),
                    will_move ? whole_ticks(body_.clear_strides(floor, stride)) : longest_sleep);
}

/// For how many ticks this player's gaze is sure to stay on it, or off it.
int Hunter::steady_gaze_ticks(const PlayerSlot& slot, double closing) {
    const Presence& player = slot.presence();
    if (game_->blackout || !game_->floor->clear_line(player.square, body_.square())) {
        return longest_sleep;
    }
    const Vec2 offset = body_.position() - player.position;
    const double distance = length(offset);
    const double beyond = distance - tuning_->player.view_range;
    if (beyond > 0) {
        return ticks_within(beyond, closing);
    }
    // Metres from the edge of the gaze, which the player's turning sweeps too.
    vigilance_ = Vigilance::eye_to_eye;
    const Vec2 bearing{dot(player.facing, offset), std::abs(cross(player.facing, offset))};
    const double off_edge =
        dot(gaze_half_angle_, bearing) < 0 ? distance : std::abs(cross(gaze_half_angle_, bearing));
    return std::min(ticks_within(-beyond, closing),
                    ticks_within(off_edge, closing + distance * slot.player.facing_drift()));
}

void Hunter::fall_asleep(double metres) {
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
    ticks = ticks > 0 && was_regular_ && slack_left_ > 0 ? std::min(ticks, steady_ticks()) : 0;

    const double own_stride = moved_ ? speed_ * tick_seconds_ : 0;
    const double reach = std::max(metres, tuning_->hunter.catch_radius);
    for (const PlayerSlot& slot : game_->players) {
        if (ticks == 0 || slot.fate) {
            continue;
        }
        // A change of gait wakes a hunter that minds the player, once it hears of it.
        const Player& player = slot.player;
        const double fastest = std::max(player.longest_stride(Motion::walking),
                                        player.longest_stride(Motion::sprinting));
        const bool is_told = vigilance_ != Vigilance::aloof && slot.trail.latency() == 0;
        const double closing =
            own_stride + (is_told ? player.longest_stride(slot.presence().motion) : fastest);
        const double gap = length(slot.presence().position - body_.position()) - reach -
                           slot.trail.latency() * fastest;
        ticks = std::min(
            ticks, ticks_within(can_catch() ? std::min(slack_left_, gap) : slack_left_, closing));
        if (ticks > 0 && eye_contact_.matters() && vigilance_ != Vigilance::aloof && !is_camera()) {
            ticks =
                slot.trail.latency() > 0 ? 0 : std::min(ticks, steady_gaze_ticks(slot, closing));
        }
    }
    wake_tick_ = tick + 1 + ticks;
}

}  // namespace aislelab
