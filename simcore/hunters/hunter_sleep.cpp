// How long a hunter may be left alone. Nothing here changes a run.
#include "simcore/hunters/hunter.h"

namespace aislelab {
namespace {

/// Waking costs about as much as keeping watch for this many ticks.
constexpr int ticks_worth_a_waking = 24;
/// One that keeps watch wakes after this many, to see whether it still has to.
constexpr int longest_watch = 240;
/// Its top speed in a sleep is reckoned from this many ticks of the eye bonus growing.
constexpr int longest_ramp = 60;

}  // namespace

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
    minds_gaze_ = !aloof_ && eye_contact_.matters();
    if (aloof_) {
        slack_ = senses.schedule;
        for (const PlayerSlot& slot : game_->players) {
            perception_.band(slot.index) = {horizon_ + 1e-6};
        }
        return;
    }
    if (may_ignore && !in_team_) {
        Band& band = perception_.band(target_);
        band.high = std::min(band.high, aloof_beyond + game_->floor->square_size());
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

News Hunter::news() {
    const int tick = game_->tick;
    if (tick < wake_tick_ && keeps_watch_ && is_disturbed()) {
        wake_tick_ = 0;
    }
    const int last_news = std::max(game_->squares_changed_on, game_->signs_changed_on);
    const bool sleeps =
        tick < wake_tick_ && tick > game_->hunters_roused_until && (tick > last_news || aloof_);
    return sleeps || !is_on_duty(state_) ? News::none : news_on_waking();
}

News Hunter::news_on_waking() {
    const int tick = game_->tick;
    const bool new_squares =
        !aloof_ && (tick == game_->squares_changed_on || tick == entered_on_ + 1);
    const auto is_sensed_alike = [&](const PlayerSlot& slot) {
        const Presence& player = slot.trail.known();
        const Vec2 offset = body_.position() - player.position;
        const Band& band = perception_.contact(slot.index).band;
        const bool is_within =
            tick < wake_tick_ ||
            (band.squared().contains(length_squared(offset)) && has_slack_for(slot.index, offset));
        return (is_within &&
                (!new_squares || game_->floor->clear_line(body_.square(), player.square) ==
                                     ((lines_ & only_player(slot.index)) != 0))) ||
               slot.fate;
    };
    if (tick >= think_tick_ || tick <= game_->hunters_roused_until ||
        (!aloof_ && tick == game_->signs_changed_on) ||
        (new_squares && perception_.slack().minds_squares) ||
        !std::ranges::all_of(game_->players, is_sensed_alike)) {
        return News::senses;
    }
    return new_squares ? News::squares : News::none;
}

[[gnu::noinline, gnu::flatten]] void Hunter::heed(News news, Decoys& decoys) {
    const PlayerSet gaze_lines = gaze_lines_;
    count_sleep();
    change_ = news == News::senses ? sense(decoys.thrown()) : HunterChange();
    note_squares();
    think();
    if (game_->tick < order_tick_ && !moves_alike()) {
        order_tick_ = 0;
    }
    const bool sleeps_on = news == News::squares && gaze_lines == gaze_lines_;
    wake_tick_ = sleeps_on ? std::min(wake_tick_, order_tick_) : 0;
    if (game_->tick < wake_tick_) {
        plan_thought();
    }
}

/// Whether what it has just thought leaves its move as it was. The move may end sooner.
bool Hunter::moves_alike() {
    const int tick = game_->tick;
    const Square target = target_presence().square;
    if (change_.any() ||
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

bool Hunter::wake() {
    if (game_->tick <= game_->hunters_roused_until || has_search_news()) {
        wake_tick_ = order_tick_ = 0;
    }
    if (game_->tick < wake_tick_ || !is_on_duty(state_)) {
        return false;
    }
    count_sleep();
    return true;
}

void Hunter::count_sleep() {
    if (const int slept = std::exchange(slept_, 0); slept > 0) {
        played_on_ += slept;
        resting_since_ = moved_ ? played_on_ : resting_since_;
        facing_.catch_up(played_on_);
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
    const double ramp = stride > 0 ? eye_contact_.ramp(pace_, percept_) : 0;
    ramps_ = ramp > 0;
    if (ramps_) {
        most = will_move ? std::min(most, longest_ramp) : 0;
        speed_terms_ = {*tuning_, speed_factors()};
    }
    top_stride_ = will_move ? stride + stride * ramp * most : 0;
    velocity_ = will_move ? body_.velocity(floor, stride) : Vec2();
    if (!will_move || homing_) {
        return most;
    }
    const int clear = body_.clear_strides(floor, top_stride_, most);
    if (clear == most || ramps_ || game_->world.any_door_is_shut()) {
        return clear;
    }
    next_square_ = body_.square_after(floor, stride, velocity_ * (clear + 1));
    enters_on_ = next_square_ != no_square ? game_->tick + clear + 1 : 0;
    return next_square_ != no_square ? clear + 1 : clear;
}

/// How far it and a player may move, between them, before there is anything to watch for.
double Hunter::margin_from(const PlayerSlot& slot, double record) const {
    const Vec2 offset = body_.position() - slot.trail.known().position;
    const double distance = length(offset);
    const double nearest =
        std::max(tuning_->hunter.catch_radius + top_stride_,
                 std::sqrt(record) + slot.trail.latency() * slot.player.top_stride());
    const double margin =
        std::min(perception_.contact(slot.index).band.margin(distance), distance - nearest);
    return slack_ >= unlimited_slack
               ? margin
               : std::min(margin, slack_ - length(offset - offsets_[slot.index]));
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
    think_on(behave([&](auto& behaviour) { return behaviour.next_thought(game_->tick); }));
    if (minds_listening_ && perception_.listening_until() >= game_->tick) {
        think_on(perception_.listening_until() + 1);
    }
    if (perception_.slack().until > 0) {
        think_on(perception_.slack().until);
    }
}

[[gnu::noinline, gnu::flatten]] void Hunter::fall_asleep(double record) {
    const int tick = game_->tick;
    keeps_watch_ = false;
    plan_thought();
    if (order_tick_ == 0 && was_regular_) {
        const int most =
            behave([&](auto& self) { return self.next_order(tick, body_, blocked_); }) - tick - 1;
        order_tick_ = tick + 1 + (most > 0 ? steady_ticks(most) : 0);
    }
    int ticks = slack_ > 0 ? std::max(0, std::min(think_tick_, order_tick_) - tick - 1) : 0;
    if (facing_.follows_pan()) {
        // The pan may use up half of its slack. It may have coasted through this tick too.
        const double each = slack_for_turn(facing_.pan_radians());
        ticks = std::min(ticks, ticks_within(slack_ / 2, each));
        slack_ -= each * (ticks + 1);
    }
    if (ticks > 0) {
        const double reach = is_camera_ ? 0 : tuning_->hunter.catch_radius + top_stride_ + 1e-6;
        int safe = ticks;
        for (const PlayerSlot& slot : game_->players) {
            const Band& band = perception_.contact(slot.index).band;
            quiet_bands_[slot.index] = Band{std::max(band.low, reach), band.high}.squared();
            // At the worst they run straight at each other.
            const double closing = slot.player.top_stride() + top_stride_;
            if (!slot.fate) {
                safe = minds_gaze_of(slot.index) || homing_
                           ? 0
                           : std::min(safe, ticks_within(margin_from(slot, record), closing));
            }
        }
        keeps_watch_ = safe < std::min(ticks, ticks_worth_a_waking);
        ticks = keeps_watch_ ? std::min(ticks, longest_watch) : safe;
    }
    wake_tick_ = tick + 1 + ticks;
}

void Hunter::coast(int ticks) {
    if (homing_) {
        slept_ += ticks;
        speed_ = ramps_ ? speed_after(slept_) : speed_;
        body_ = homed_;
        rest_ = body_.heading();
        facing_.set(rest_);
        return;
    }
    for (; ramps_ && ticks > 0; --ticks) {
        speed_ = speed_after(++slept_);
        body_.glide(body_.velocity(*game_->floor, speed_ * tick_seconds_), 1);
    }
    slept_ += ticks;
    body_.glide(velocity_, ticks);
    if (played_on_ + slept_ == enters_on_) {
        count_sleep();
        body_.enter(next_square_);
        entered_on_ = enters_on_;
    }
}

}  // namespace aislelab
