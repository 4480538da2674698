// What a sleeping hunter makes of the players' courses. Nothing here changes a run.
#include "simcore/hunters/hunter.h"

namespace aislelab {

/// Whether it would sense a player at this offset as it last did.
bool Hunter::senses_alike(int player, Vec2 offset, int ticks_ahead) const {
    const auto has_slack = [&] {
        const double slack = slack_ - pan_slack_ * (slept_ + ticks_ahead) - 1e-6;
        return length_squared(offset - offsets_[player]) < slack * std::abs(slack);
    };
    return perception_.contact(player).band.holds(length_squared(offset)) &&
           (slack_ >= unlimited_slack || has_slack());
}

/// Whether it is sure to stay in a sleeping player's gaze for this many ticks, or out of it.
bool Hunter::keeps_gaze(const PlayerSlot& slot, int ticks) const {
    if ((gaze_lines_ & only_player(slot.index)) == 0 || !eye_contact_.matters()) {
        return true;
    }
    const Course& course = slot.player.course();
    const Vec2 offset = body_.position() - slot.player.body().position();
    const double distance = length(offset);
    const Vec2 bearing{dot(course.facing, offset), std::abs(cross(course.facing, offset))};
    const double off_edge =
        dot(gaze_half_angle_, bearing) < 0 ? distance : std::abs(cross(gaze_half_angle_, bearing));
    const double stride = (steers_ ? std::max(speed_, speed_after(ticks)) : speed_) * tick_seconds_;
    const double shift =
        (std::abs(course.velocity.x) + std::abs(course.velocity.y) + stride) * ticks + 1e-6;
    return off_edge > shift + distance * course.most_turn(ticks) &&
           std::abs(distance - tuning_->player.view_range) > shift;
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
    quiet_ = {ticks, std::min(length_squared(first + velocity_), length_squared(last + velocity_)),
              velocity_ * ticks};
    return (std::min(at_first, at_first + step) >= 0 || std::max(at_last, at_last + step) <= 0) &&
           !catch_range_.covers(quiet_.closest) && senses_alike(target_, first, 0) &&
           senses_alike(target_, last, ticks);
}

/// On each tick the player moves, it senses and is watched, and then it moves.
[[gnu::noinline, gnu::flatten]] Hunter::Quiet Hunter::play_ahead(const PlayerSlot& slot, int most,
                                                                 bool same_gaze) const {
    const bool watched = (gazers_ & only_player(slot.index)) != 0;
    Course course = slot.player.course();
    Vec2 player = slot.player.body().position();
    const Vec2 start = body_.position();
    Quiet quiet;
    for (Quiet next; quiet.ticks < most; quiet = next) {
        if (!same_gaze) {
            course.turn_from(player, 1);
        }
        player = player + course.velocity;
        const Vec2 offset = start + quiet.way - player;
        if (!senses_alike(slot.index, offset, quiet.ticks) ||
            (!same_gaze && is_in_gaze(offset, course.facing) != watched) ||
            !add_tick(next, player)) {
            break;
        }
        next.closest = std::min(next.closest, length_squared(start + next.way - player));
        if (catch_range_.covers(next.closest)) {
            break;
        }
    }
    return quiet;
}

int Hunter::quiet_ticks(int most) {
    if (in_team_) {
        for (const PlayerSlot& slot : game_->players) {
            if (!slot.fate && slot.index != target_) {
                most = play_ahead(slot, most, keeps_gaze(slot, most)).ticks;
            }
        }
    }
    if (const bool same_gaze = keeps_gaze(*target_slot_, most);
        !same_gaze || steers_ || !passes_quietly(most)) {
        quiet_ = play_ahead(*target_slot_, most, same_gaze);
    }
    return quiet_.ticks;
}

double Hunter::sleep_through(int ticks) {
    if (quiet_.ticks != ticks) {
        quiet_ = play_ahead(*target_slot_, ticks, true);
    }
    coast(quiet_);
    return quiet_.closest;
}

}  // namespace aislelab
