// What a sleeping hunter that keeps watch makes of the players' courses. Nothing here changes a
// run.
#include "simcore/hunters/hunter.h"

namespace aislelab {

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

/// Whether a sleeping player matters to it only by their distance, for this many ticks.
bool Hunter::goes_by_distance(const PlayerSlot& slot, int ticks) const {
    return slack_ >= unlimited_slack && (!minds_gaze_of(slot.index) || keeps_gaze(slot, ticks));
}

/// Where it and its player only close in or only draw apart, the first and last ticks tell all.
/// Returns whether they do, and all of these are quiet.
bool Hunter::passes_quietly(int ticks) {
    const Player& player = target_slot_->player;
    const Vec2 relative = velocity_ - player.course().velocity;
    const Vec2 first = body_.position() - player.body().position() - player.course().velocity;
    const Vec2 last = first + relative * (ticks - 1);
    const double step = dot(velocity_, relative);
    const double at_first = dot(first, relative);
    const double at_last = dot(last, relative);
    const Band& band = quiet_bands_[target_];
    quiet_ = {ticks, std::min(length_squared(first + velocity_), length_squared(last + velocity_))};
    return (std::min(at_first, at_first + step) >= 0 || std::max(at_last, at_last + step) <= 0) &&
           band.contains(length_squared(first)) && band.contains(length_squared(last));
}

[[gnu::noinline, gnu::flatten]] Hunter::Quiet Hunter::look_ahead(const PlayerSlot& slot, int most,
                                                                 bool by_distance) const {
    const Band band = quiet_bands_[slot.index];
    Course course = slot.player.course();
    Vec2 player = slot.player.body().position();
    Vec2 offset = body_.position() - player;
    Vec2 velocity = velocity_;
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

int Hunter::quiet_ticks(int most) {
    if (homing_) {
        quiet_ = home_ahead(most);
        return quiet_.ticks;
    }
    if (target_slot_->fate) {
        quiet_ = {most, unlimited_slack};
    } else if (const bool by_distance = goes_by_distance(*target_slot_, most);
               !by_distance || ramps_ || !passes_quietly(most)) {
        quiet_ = look_ahead(*target_slot_, most, by_distance);
    }
    return in_team_ ? quiet_for_others(quiet_.ticks) : quiet_.ticks;
}

[[gnu::noinline]] int Hunter::quiet_for_others(int most) const {
    for (const PlayerSlot& slot : game_->players) {
        if (!slot.fate && slot.index != target_) {
            most = look_ahead(slot, most, goes_by_distance(slot, most)).ticks;
        }
    }
    return most;
}

double Hunter::closest_within(int ticks) {
    if (quiet_.ticks != ticks) {
        quiet_ = homing_ ? home_ahead(ticks) : look_ahead(*target_slot_, ticks, true);
    }
    return quiet_.closest;
}

}  // namespace aislelab
