#include "simcore/senses/sentry.h"

#include <utility>

#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {

Sentry::Sentry(const Surroundings& world, const Tuning& tuning, int index, bool deaf)
    : world_(&world),
      tuning_(&tuning),
      index_(index),
      deaf_(deaf),
      usual_interval_(tuning.sim.ticks_at_least_one(tuning.sensing.interval)),
      combat_interval_(
          tuning.sim.ticks_at_least_one(tuning.sensing.interval * tuning.sensing.combat_share)),
      far_interval_(tuning.sim.ticks_at_least_one(tuning.sensing.far_interval)),
      longest_interval_(longest_interval(tuning)),
      turn_(unit_at(std::min(180.0, tuning.guard.turn_rate * tuning.sim.tick_seconds()))),
      poses_(longest_interval_) {}

int Sentry::longest_interval(const Tuning& tuning) {
    const SensingTuning& sensing = tuning.sensing;
    return tuning.sim.ticks_at_least_one(
        std::max(sensing.interval, sensing.far_range > 0 ? sensing.far_interval : 0));
}

void Sentry::start(const Viewer& viewer) {
    viewer_ = viewer;
    poses_.reset(viewer);
    regards_ = {};
    due_ = false;
    ticks_skipped_ = -1;
    listening_until_ = 0;
    tests_ = 0;
}

void Sentry::begin_tick(int tick, const Viewer& now, double nearest_squared) {
    tick_ = tick;
    const Viewer before = std::exchange(viewer_, now);
    viewer_.facing = before.facing;
    viewer_.turning = before.turning;
    viewer_.listening = tick <= listening_until_;
    poses_.add(viewer_);

    const double far_range = tuning_->sensing.far_range;
    const bool far = far_range > 0 && !Range(far_range).covers(nearest_squared);
    const int near_interval = viewer_.in_combat ? combat_interval_ : usual_interval_;
    const int interval = far ? far_interval_ : near_interval;
    ticks_skipped_ = due_ ? 0 : ticks_skipped_ + 1;
    due_ = interval == 1 || (tick - 1 + index_) % interval == 0 ||
           ticks_skipped_ + 1 >= longest_interval_;
    detail_ = far ? Detail::simple : Detail::full;
}

Look Sentry::look_back(const Trail& trail, int ticks_ago) const {
    const Viewer& pose = poses_.ago(ticks_ago);
    Look look = look_at(*world_, *tuning_, pose, trail.known(ticks_ago).target, detail_);
    if (const Target* later = trail.forgiven(ticks_ago); later != nullptr && look.visible()) {
        const Look second = look_at(*world_, *tuning_, pose, *later, detail_);
        look.tests += second.tests;
        look.rate = second.visible() ? look.rate : 0;
    }
    return look;
}

void Sentry::check(Regard& regard, const Trail& trail) {
    const bool was_visible = regard.look.visible();
    regard.look = look_back(trail, 0);
    regard.glimpsed = regard.look.visible() && !was_visible;
    // These looks only measure what skipping cost, and are not counted as work.
    for (regard.late_by = regard.glimpsed ? ticks_skipped_ : 0;
         regard.late_by > 0 && !look_back(trail, regard.late_by).visible();) {
        --regard.late_by;
    }

    int tests = regard.look.tests + (deaf_ ? 0 : 1);
    regard.heard = 0;
    for (SoundSet left = deaf_ ? 0 : regard.unchecked; left != 0; left &= left - 1) {
        const auto sound = static_cast<Sound>(std::countr_zero(left));
        if (hears_sound(*world_, *tuning_, viewer_, trail.known().target, sound, detail_, tests)) {
            regard.heard |= only(sound);
        }
    }
    tests_ += tests;
}

void Sentry::regard_player(int player, const Trail& trail, bool in_reach) {
    Regard& regard = regards_[player];
    regard.glimpsed = false;
    regard.unchecked |=
        trail.known().presence.sounds | (tuning_->hearing.presence > 0 ? only(Sound::presence) : 0);
    if (due_) {
        if (in_reach) {
            check(regard, trail);
        } else {
            regard.look = {};
            regard.heard = 0;
        }
        regard.unchecked = 0;
    }
    regard.cued = false;
    if (regard.level == 0 && !regard.look.visible()) {
        return;
    }
    regard.filling_since = regard.level == 0 ? tick_ : regard.filling_since;
    regard.level = awareness_after(tuning_->awareness, regard.level, regard.look.rate,
                                   tuning_->sim.tick_seconds(), viewer_.alertness);
    const int cues = cues_at(tuning_->awareness, regard.level);
    regard.cued = cues > std::exchange(regard.cues, cues);
}

void Sentry::turn_towards(Vec2 direction) {
    const Vec2 facing = viewer_.facing;
    const bool gets_there = dot(facing, direction) + boundary_slack >= turn_.x;
    viewer_.turning = !gets_there && tuning_->guard.turn_rate > 0;
    viewer_.facing =
        gets_there ? direction
                   : rotated(facing, {turn_.x, cross(facing, direction) >= 0 ? turn_.y : -turn_.y});
}

void Sentry::listen_to(Vec2 place) {
    sound_place_ = place;
    listening_until_ = tick_ + tuning_->sim.ticks(tuning_->hearing.focus_time);
    viewer_.listening = tick_ < listening_until_;
}

}  // namespace aislelab
