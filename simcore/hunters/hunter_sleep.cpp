// How long a hunter may be left alone. Nothing here changes a run.
#include "simcore/hunters/hunter.h"

namespace aislelab {

/// Call after sensing. `distance` is to the nearest player, and `slack` is that of anything beside
/// its perception that depends on where players are.
void Hunter::set_slack(double distance, double slack) {
    const Slack& senses = perception_.slack();
    bool senses_someone = false;
    for (const PlayerSlot& slot : game_->players) {
        senses_someone = senses_someone || !perception_.contact(slot.index).is_blank();
    }
    // Its senses go by where the players were, and their gaze by where they are.
    const bool lags_gaze = game_->players.front().trail.latency() > 0 && eye_contact_.matters();
    const bool may_ignore = !is_leashed() && !senses_someone && !lags_gaze;
    // Just past the horizon, it would wake more often by ignoring the players than by minding them.
    const double aloof_beyond = horizon_ + game_->floor->square_size();
    aloof_ = may_ignore && distance > aloof_beyond;
    if (aloof_) {
        slack_ = senses.schedule;
        for (const PlayerSlot& slot : game_->players) {
            perception_.band(slot.index) = {Range(horizon_ + 1e-6).squared()};
        }
        return;
    }
    if (may_ignore && !in_team_) {
        perception_.band(target_).split(aloof_beyond + game_->floor->square_size(), distance);
    }
    if (!is_hunting(state_) && (percept_.sees || percept_.heard != 0)) {
        const double apart = std::sqrt(percept_.distance_squared);
        Band& band = perception_.band(target_);
        band.split(percept_.sees ? tuning_->hunter.chase_range : unlimited_slack, apart);
        band.split(percept_.heard != 0 ? tuning_->noise.chase_range : unlimited_slack, apart);
    }
    // These follow the player's exact position: its choice in a team, its turn to a sound, and what
    // it tells the others.
    const bool follows = lags_gaze || (in_team_ && (is_leashed() || senses_someone)) ||
                         (percept_.heard != 0 && !turns_at_once_) ||
                         (percept_.sees && board_->needs_last_pose);
    slack_ = follows ? 0 : std::min({slack, senses.schedule, senses.senses});
}

News Hunter::news() const {
    const int tick = game_->tick;
    const bool new_squares =
        !aloof_ && (tick == game_->squares_changed_on || tick == entered_on_ + 1);
    if (tick >= think_tick_ || tick <= game_->hunters_roused_until ||
        (!aloof_ && tick == game_->signs_changed_on) ||
        (new_squares && perception_.slack().minds_squares)) {
        return News::senses;
    }
    for (const PlayerSlot& slot : game_->players) {
        const Presence& player = slot.trail.known();
        if ((!senses_alike(slot.index, body_.position() - player.position, 0) ||
             (new_squares && game_->floor->clear_line(body_.square(), player.square) !=
                                 ((lines_ & only_player(slot.index)) != 0))) &&
            !slot.fate) {
            return News::senses;
        }
    }
    return new_squares ? News::squares : News::none;
}

[[gnu::noinline, gnu::flatten]] void Hunter::heed(News news, Decoys& decoys) {
    count_sleep();
    change_ = news == News::senses ? sense(decoys.thrown()) : HunterChange();
    note_squares();
    think();
    if (game_->tick < order_tick_ && moves_alike()) {
        plan_thought();
    } else {
        order_tick_ = 0;
    }
}

/// Whether what it has just thought leaves its move as it was. The move may end sooner.
bool Hunter::moves_alike() {
    const int tick = game_->tick;
    const Square target = target_presence().square;
    if (change_.any() || homing_ ||
        (!turns_at_once_ && (has_eyes_on_target() || tick <= perception_.listening_until() + 1)) ||
        (homes_in_ && body_.is_next_to(*game_->floor, target))) {
        return false;
    }
    return behave([&](auto& behaviour) {
        order_tick_ = std::min(order_tick_, behaviour.next_order(tick - 1, body_, blocked_));
        return moved_ ? behaviour.may_step(body_.square(), step_, target) : !held_;
    });
}

/// Whether another hunter has just changed where it would search, or its way there.
bool Hunter::has_search_news() const {
    return state_ == HunterState::searching &&
           (board_->search_map.seeded_on() == game_->tick ||
            (is_flanking() && detour_.sightings != board_->sightings));
}

void Hunter::move() {
    if (Quiet next; game_->tick < order_tick_ && game_->tick > game_->hunters_roused_until &&
                    !has_search_news() && (!eye_contact_.matters() || gazers() == gazers_) &&
                    add_tick(next, target_presence().position)) {
        coast(next);
    } else {
        move_anew();
    }
}

[[gnu::noinline, gnu::flatten]] void Hunter::move_anew() {
    const int tick = game_->tick;
    count_sleep();
    enters_on_ = 0;
    const int most =
        follow_order()
            ? behave([&](auto& self) { return self.next_order(tick, body_, blocked_); }) - tick - 1
            : 0;
    order_tick_ = tick + 1 + (most > 0 ? steady_ticks(most) : 0);
    plan_thought();
}

void Hunter::count_sleep() {
    if (const int slept = std::exchange(slept_, 0); slept > 0) {
        played_on_ += slept;
        resting_since_ = moved_ ? played_on_ : resting_since_;
        facing_.catch_up(played_on_);
        slack_ -= pan_slack_ * slept;
        eye_contact_.advance(pace_, percept_, slept);
        behave([&](auto& behaviour) { behaviour.skip(slept, body_, blocked_); });
    }
}

/// How many more ticks, up to `most`, are sure to go like its last move if the players keep away.
int Hunter::steady_ticks(int most) {
    const Floor& floor = *game_->floor;
    const double stride = speed_ * tick_seconds_;
    const bool will_move =
        homing_ || (stride > 0 && step_ != no_square && !held_ && body_.aim(floor, step_));
    if (will_move != moved_ || !facing_.is_settled() || (will_move && body_.heading() != rest_)) {
        return 0;
    }
    most = std::min(most, eye_contact_.steady_ticks(percept_));
    steers_ = homing_ || (stride > 0 && eye_contact_.ramps(pace_, percept_));
    velocity_ = will_move ? body_.velocity(floor, stride) : Vec2();
    if (!will_move || steers_) {
        return !will_move && steers_ ? 0 : most;
    }
    const int clear = body_.clear_strides(floor, stride, most);
    if (clear == most || game_->world.any_door_is_shut()) {
        return clear;
    }
    next_square_ = body_.square_after(floor, stride, velocity_ * (clear + 1));
    enters_on_ = next_square_ != no_square ? game_->tick + clear + 1 : 0;
    return next_square_ != no_square ? clear + 1 : clear;
}

/// What a turn uses up: to its senses, it is as if the players moved round it.
double Hunter::slack_for_turn(double radians) const {
    if (aloof_ || slack_ >= unlimited_slack || slack_ <= 0) {
        return 0;
    }
    double furthest = 0;
    for (const PlayerSlot& slot : game_->players) {
        furthest = std::max(furthest, length_squared(offsets_[slot.index]));
    }
    return radians * std::sqrt(furthest);
}

/// It thinks again when its behaviour says, when it stops attending to a sound, and for a check
/// whose result is open.
void Hunter::plan_thought() {
    pan_slack_ = facing_.follows_pan() ? slack_for_turn(facing_.pan_radians()) : 0;
    think_on(slack_ > 0 ? behave([&](auto& self) { return self.next_thought(game_->tick); })
                        : game_->tick + 1);
    if (minds_listening_ && perception_.listening_until() >= game_->tick) {
        think_on(perception_.listening_until() + 1);
    }
    if (perception_.slack().until > 0) {
        think_on(perception_.slack().until);
    }
}

/// Adds its move on one more tick of sleep. False if it has to be awake for that.
bool Hunter::add_tick(Quiet& quiet, Vec2 player) const {
    ++quiet.ticks;
    if (!steers_) {
        quiet.way = quiet.way + velocity_;
        return true;
    }
    const Floor& floor = *game_->floor;
    const Vec2 offset =
        (homing_ ? player : floor.centre(body_.next_square())) - (body_.position() + quiet.way);
    const double stride = speed_after(quiet.ticks) * tick_seconds_;
    quiet.heading = homing_ ? direction_of(offset, {}) : body_.heading();
    quiet.way = quiet.way + floor.snapped(quiet.heading * stride);
    return !Body::is_long(floor, stride) && dot(offset, quiet.heading) > stride + 1e-6 &&
           floor.square_at(body_.position() + quiet.way) == body_.square();
}

void Hunter::coast(const Quiet& quiet) {
    speed_ = steers_ ? speed_after(quiet.ticks) : speed_;
    if (homing_) {
        body_.face(rest_ = quiet.heading);
        facing_.set(rest_);
    }
    slept_ += quiet.ticks;
    body_.glide(quiet.way);
    if (played_on_ + slept_ == enters_on_) {
        count_sleep();
        body_.enter(next_square_);
        entered_on_ = enters_on_;
    }
}

}  // namespace aislelab
