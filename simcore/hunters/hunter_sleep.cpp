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

/// Whether a player at this offset is within the slack of its senses.
bool Hunter::has_slack_for(int player, Vec2 offset) const {
    return slack_ >= unlimited_slack ||
           length_squared(offset - offsets_[player]) < (slack_ - 1e-6) * std::abs(slack_ - 1e-6);
}

/// Whether a player at this offset, with this facing, leaves its senses and its move as they were.
bool Hunter::sleeps_through(int player, Vec2 offset, Vec2 facing) const {
    return quiet_bands_[player].contains(length_squared(offset)) && has_slack_for(player, offset) &&
           (!minds_gaze_of(player) ||
            is_in_gaze(offset, facing) == ((gazers_ & only_player(player)) != 0));
}

/// Whether one that keeps watch has to wake for where the players are now.
bool Hunter::is_disturbed() const {
    return homing_ || std::ranges::any_of(game_->players, [&](const PlayerSlot& slot) {
               const Presence& player = slot.trail.known();
               return !sleeps_through(slot.index, body_.position() - player.position,
                                      player.facing) &&
                      !slot.fate;
           });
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
        wake_tick_ = 0;
        return News::senses;
    }
    return new_squares ? News::squares : News::none;
}

void Hunter::heed_squares() {
    const int tick = game_->tick;
    const PlayerSet gaze_lines = gaze_lines_;
    count_sleep();
    change_ = {};
    note_squares();
    think();
    if (tick >= wake_tick_) {
        return;
    }
    const Square own = body_.square();
    const Square target = target_presence().square;
    const int next_order = behave([&](auto& behaviour) {
        const bool goes_on = moved_ ? behaviour.may_step(own, step_, target) : step_ != no_square;
        return goes_on ? behaviour.next_order(tick - 1, body_, blocked_) : 0;
    });
    const bool moves_alike = !change_.entered && gaze_lines == gaze_lines_ &&
                             !(homes_in_ && body_.is_next_to(*game_->floor, target));
    wake_tick_ = moves_alike ? std::min(wake_tick_, next_order) : 0;
    think_on(behave([&](auto& behaviour) { return behaviour.next_thought(tick); }));
    heed_senses();
}

/// Whether another hunter has just changed where it would search, or its way there.
bool Hunter::has_search_news() const {
    return state_ == HunterState::searching &&
           (board_->search_map.seeded_on() == game_->tick ||
            (is_flanking() && detour_.sightings != board_->sightings));
}

bool Hunter::wake() {
    if ((game_->tick < wake_tick_ && game_->tick > game_->hunters_roused_until &&
         !has_search_news()) ||
        !is_on_duty(state_)) {
        return false;
    }
    wake_tick_ = 0;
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
    const bool will_move = homing_ || (stride > 0 && step_ != no_square && body_.aim(floor, step_));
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
    const int clear =
        will_move && !homing_ ? whole_ticks(body_.clear_strides(floor, top_stride_)) : most;
    if (clear >= most) {
        return most;
    }
    next_square_ = ramps_ || game_->world.any_door_is_shut()
                       ? no_square
                       : body_.square_after(floor, velocity_, stride, clear);
    enters_on_ = next_square_ != no_square ? game_->tick + clear + 1 : 0;
    return next_square_ != no_square ? clear + 1 : clear;
}

/// How far it and a player may move, between them, before there is anything to watch for.
double Hunter::margin_from(const PlayerSlot& slot, double record) const {
    if (minds_gaze_of(slot.index) || homing_) {
        return 0;
    }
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

/// It thinks again when it stops attending to a sound, and for a check whose result is open.
void Hunter::heed_senses() {
    if (minds_listening_ && perception_.listening_until() >= game_->tick) {
        think_on(perception_.listening_until() + 1);
    }
    if (perception_.slack().until > 0) {
        think_on(perception_.slack().until);
    }
}

void Hunter::fall_asleep(double record) {
    const int tick = game_->tick;
    enters_on_ = 0;
    keeps_watch_ = false;
    think_on(behave([&](auto& behaviour) { return behaviour.next_thought(tick); }));
    heed_senses();
    int ticks = 0;
    if (was_regular_ && slack_ > 0 && think_tick_ > tick + 1) {
        const int order =
            behave([&](auto& behaviour) { return behaviour.next_order(tick, body_, blocked_); });
        ticks = order > tick + 1 ? steady_ticks(std::min(think_tick_, order) - tick - 1) : 0;
    }
    if (ticks > 0 && facing_.follows_pan()) {
        // The pan may use up half of its slack.
        const double each = slack_for_turn(facing_.pan_radians());
        ticks = std::min(ticks, ticks_within(slack_ / 2, each));
        slack_ -= each * ticks;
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
                safe = std::min(safe, ticks_within(margin_from(slot, record), closing));
            }
        }
        keeps_watch_ = safe < std::min(ticks, ticks_worth_a_waking);
        ticks = keeps_watch_ ? std::min(ticks, longest_watch) : safe;
    }
    wake_tick_ = tick + 1 + ticks;
}

/// Whether it is sure to stay in a sleeping player's gaze for this many ticks, or out of it.
bool Hunter::keeps_gaze(const PlayerSlot& slot, int ticks) const {
    const Course& course = slot.player.course();
    const Vec2 offset = body_.position() - slot.player.body().position();
    const double distance = length(offset);
    const Vec2 bearing{dot(course.facing, offset), std::abs(cross(course.facing, offset))};
    const double off_edge =
        dot(gaze_half_angle_, bearing) < 0 ? distance : std::abs(cross(gaze_half_angle_, bearing));
    const double closing =
        (std::abs(course.velocity.x) + std::abs(course.velocity.y) + top_stride_) * ticks + 1e-6;
    return off_edge > closing + distance * course.most_turn(ticks) &&
           std::abs(distance - tuning_->player.view_range) > closing;
}

Hunter::Quiet Hunter::look_ahead(const PlayerSlot& slot, int most) const {
    const bool minds_gaze = minds_gaze_of(slot.index) && !keeps_gaze(slot, most);
    const bool by_distance = !minds_gaze && slack_ >= unlimited_slack;
    const Band band = quiet_bands_[slot.index];
    Course course = slot.player.course();
    Vec2 player = slot.player.body().position();
    Vec2 offset = body_.position() - player;
    Vec2 velocity = velocity_;
    if (by_distance && !ramps_) {
        // Where they only close in or only draw apart, the first and last ticks tell all.
        const Vec2 relative = velocity - course.velocity;
        const Vec2 first = offset - course.velocity;
        const Vec2 last = first + relative * (most - 1);
        const double step = dot(velocity, relative);
        const bool is_monotone = dot(first, relative) + std::min(step, 0.0) >= 0 ||
                                 dot(last, relative) + std::max(step, 0.0) <= 0;
        if (is_monotone && band.contains(length_squared(first)) &&
            band.contains(length_squared(last))) {
            return {most,
                    std::min(length_squared(first + velocity), length_squared(last + velocity))};
        }
    }
    Quiet quiet{0, unlimited_slack};
    // On each tick the player moves, it senses and is watched, and then it moves.
    for (; quiet.ticks < most; ++quiet.ticks) {
        offset = offset - course.velocity;
        if (!band.contains(length_squared(offset))) {
            break;
        }
        if (!by_distance) {
            course.turn_from(player, 1);
            player = player + course.velocity;
            if (!sleeps_through(slot.index, offset, course.facing)) {
                break;
            }
        }
        if (ramps_) {
            velocity = body_.velocity(*game_->floor,
                                      speed_after(slept_ + quiet.ticks + 1) * tick_seconds_);
        }
        offset = offset + velocity;
        quiet.closest = std::min(quiet.closest, length_squared(offset));
    }
    return quiet;
}

/// The same for one that goes straight at the only player, for as long as it stays in its square.
[[gnu::noinline, gnu::flatten]] Hunter::Quiet Hunter::home_ahead(int most) {
    Course course = target_slot_->player.course();
    Vec2 player = target_slot_->player.body().position();
    Quiet quiet{0, unlimited_slack};
    for (homed_ = body_; quiet.ticks < most; ++quiet.ticks) {
        course.turn_from(player, 1);
        player = player + course.velocity;
        const double speed = ramps_ ? speed_after(slept_ + quiet.ticks + 1) : speed_;
        Body next = homed_;
        next.move_straight(*game_->floor, player, speed * tick_seconds_);
        if (!sleeps_through(target_, homed_.position() - player, course.facing) ||
            next.square() != homed_.square() || next.position() == homed_.position()) {
            break;
        }
        homed_ = next;
        quiet.closest = std::min(quiet.closest, length_squared(next.position() - player));
    }
    return quiet;
}

[[gnu::noinline, gnu::flatten]] int Hunter::quiet_ticks(int most) {
    if (homing_) {
        quiet_ = home_ahead(most);
        return quiet_.ticks;
    }
    quiet_ = {most, unlimited_slack};
    for (const PlayerSlot& slot : game_->players) {
        if (!slot.fate) {
            const Quiet quiet = look_ahead(slot, most);
            quiet_ = slot.index == target_ ? quiet : quiet_;
            most = quiet.ticks;
        }
    }
    return most;
}

double Hunter::closest_within(int ticks) {
    if (quiet_.ticks != ticks) {
        quiet_ticks(ticks);
    }
    return quiet_.closest;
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
