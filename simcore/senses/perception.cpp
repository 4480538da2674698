#include "simcore/senses/perception.h"

#include <utility>

#include "simcore/senses/earshot.h"

namespace aislelab {

Perception::Perception(const Surroundings& world, const Tuning& tuning, int index, bool deaf)
    : world_(&world),
      tuning_(&tuning),
      index_(index),
      deaf_(deaf),
      longest_interval_(longest_interval(tuning)),
      poses_(longest_interval_ - 1) {
    retune();
}

int Perception::longest_interval(const Tuning& tuning) {
    const SensingTuning& sensing = tuning.sensing;
    return tuning.sim.ticks_at_least_one(
        std::max(sensing.interval, sensing.far_range > 0 ? sensing.far_interval : 0));
}

void Perception::retune() {
    const Tuning& own = *tuning_;
    const VisionTuning& vision = own.vision;
    const HearingTuning& hearing = own.hearing;
    usual_interval_ = own.sim.ticks_at_least_one(own.sensing.interval);
    combat_interval_ = own.sim.ticks_at_least_one(own.sensing.interval * own.sensing.combat_share);
    far_interval_ = own.sim.ticks_at_least_one(own.sensing.far_interval);
    focus_ticks_ = own.sim.ticks(hearing.focus_time);
    sight_reach_ = furthest_sight(own);
    reach_ = std::max(sight_reach_, deaf_ ? 0 : furthest_hearing(own));
    bounds_ = view_bounds(own);
    needs_line_ = vision.shape != VisionShape::bubble && vision.shape != VisionShape::box;
    sees_by_squares_ = !has_direction() && (!needs_line_ || vision.occlusion == Occlusion::grid) &&
                       vision.blind_spot == 0 && vision.instant_radius == 0 &&
                       vision.vertical_angle >= 90 && own.fill.falloff == 1 && own.team.grace == 0;
    is_evenly_lit_ = !world_->terrain().has_shadows() && !world_->terrain().is_hazy();
    hears_evenly_ = hearing.behind == 1 && hearing.off_screen == 1;
    attention_ = {hearing.unaware, hearing.agitated, hearing.alerted};
    for (std::size_t stance = 0; stance < radii_.size(); ++stance) {
        for (std::size_t sound = 0; sound < sound_names.size(); ++sound) {
            radii_[stance][sound] =
                radius_of_sound(own, static_cast<Sound>(sound), static_cast<Stance>(stance)) *
                hearing.acuity * std::max(1.0, hearing.off_screen);
        }
    }
}

void Perception::start(bool new_run) {
    contacts_ = {};
    pose_ = {};
    listening_until_ = sensed_on_ = checked_on_ = recorded_from_ = tests_a_check_ = 0;
    records_poses_ = false;
    tests_ = new_run ? 0 : tests_;
}

void Perception::catch_up(int tick) {
    if (tick <= sensed_on_) {
        return;
    }
    const int checks = interval_ == 1 ? tick - checked_on_ : (tick - checked_on_) / interval_;
    checked_on_ += checks * interval_;
    tests_ += std::int64_t{checks} * tests_a_check_;
    if (listening_until_ == sensed_on_ + focus_ticks_) {
        listening_until_ = checked_on_ + focus_ticks_;
    }
    sensed_on_ = tick;
    recorded_from_ = tick + 1;
}

void Perception::begin(int tick, const Viewer& viewer, double nearest, int settled_on) {
    const double far_range = tuning_->sensing.far_range;
    const bool is_far = far_range > 0 && nearest > far_range + boundary_slack;
    const int near_interval = viewer.in_combat ? combat_interval_ : usual_interval_;
    interval_ = is_far ? far_interval_ : near_interval;
    sensed_on_ = tick;
    recorded_from_ = std::max(recorded_from_, settled_on);
    pose_ = {viewer, is_far ? Detail::simple : Detail::full};
    poses_.record(tick, pose_);

    const int past_beat = interval_ == 1 ? 0 : (tick - 1 + index_) % interval_;
    if (past_beat == 0 || tick - checked_on_ >= longest_interval_) {
        checked_before_ = std::exchange(checked_on_, tick);
        tests_a_check_ = 0;
        records_poses_ = false;
    }
    slack_ = {.until = past_beat > 0 ? tick - past_beat + interval_ : 0};
    if (records_poses_ || tick - checked_on_ != past_beat) {
        slack_.schedule = 0;
    } else if (far_range > 0) {
        slack_.schedule = std::abs(nearest - far_range);
    }
}

void Perception::sense(int player, const Trail& trail, double distance) {
    Contact& contact = contacts_[player];
    contact.glimpsed = false;
    contact.band = {};
    if (!trail.now.detectable) {
        contact.look = {};
        contact.heard = 0;
    } else if (checks_now()) {
        const bool was_visible = contact.look.visible();
        const int tests_before = tests_a_check_;
        slack_.senses = std::min({slack_.senses, look(contact, trail, distance),
                                  deaf_ ? unlimited_slack : listen(contact, trail, distance)});
        const bool is_counted = is_neighbour(trail.known().position - viewer().position);
        tests_a_check_ = is_counted ? tests_a_check_ + contact.look.tests : tests_before;
        tests_ += tests_a_check_ - tests_before;
        contact.glimpsed = contact.look.visible() && !was_visible;
        contact.late_by = contact.glimpsed ? lateness(trail) : 0;
    } else {
        const bool is_idle = contact.is_blank() && !records_poses_;
        slack_.senses =
            std::min(slack_.senses, is_idle ? clearance(contact, trail.known(), distance) : 0);
        records_poses_ = slack_.senses == 0;
    }
    update_awareness(contact);
}

/// A spatial grid spares the routine checks on a player beyond the cells that sight and footsteps
/// reach. Those cells end half a cell past the reach, on average.
bool Perception::is_neighbour(Vec2 offset) {
    if (tuning_->squad.grid_cell == 0) {
        return true;
    }
    const double beyond =
        std::max(std::abs(offset.x), std::abs(offset.y)) -
        std::max(sight_reach_, deaf_ ? 0 : radii_[0][static_cast<std::size_t>(Sound::sprint)]) -
        tuning_->squad.grid_cell / 2;
    slack_.schedule = std::min(slack_.schedule, std::abs(beyond));
    return beyond <= 0;
}

/// 0 if the player may be in view.
double Perception::clearance(Contact& contact, const Presence& player, double distance) {
    if (needs_line_ &&
        (tuning_->vision.occlusion == Occlusion::grid || detail() == Detail::simple) &&
        !world_->floor().clear_line(viewer().square, player.square)) {
        return unlimited_slack;
    }
    if (!contact.band.split(sight_reach_, distance)) {
        return unlimited_slack;
    }
    const double outside =
        bounds_.is_all_round()
            ? 0
            : bounds_.clearance(viewer().facing, player.position - viewer().position, distance);
    return outside > 1e-6 ? outside : 0;
}

double Perception::look(Contact& contact, const Trail& trail, double distance) {
    const Presence& player = trail.known();
    const VisionTuning& vision = tuning_->vision;
    contact.look = {};
    if (const double outside = clearance(contact, player, distance); outside > 0) {
        return outside;
    }
    contact.look = look_on(sensed_on_, trail);
    if (!sees_by_squares_ || !world_->glows().empty()) {
        return 0;
    }
    contact.band.split(sight_reach_ * part_way(vision.dark_range, 1, contact.look.light), distance);
    slack_.minds_squares =
        slack_.minds_squares || !is_evenly_lit_ || world_->any_door_is_shut() || player.disguised;
    return unlimited_slack;
}

double Perception::listen(Contact& contact, const Trail& trail, double distance) {
    const Presence& player = trail.known();
    const HearingTuning& hearing = tuning_->hearing;
    const HearingModel model = detail() == Detail::simple ? HearingModel::radius : hearing.model;
    const bool by_distance =
        model == HearingModel::radius && hears_evenly_ && !world_->any_door_is_shut();
    const SoundSet steady = player.sounds | (hearing.presence > 0 ? only(Sound::presence) : 0);
    const SoundSet made =
        steady |
        (checked_before_ + 1 < checked_on_ ? trail.sounds_ended_after(checked_before_) : 0);
    double slack = made == steady ? unlimited_slack : 0;
    contact.heard = 0;
    ++tests_a_check_;
    for (SoundSet left = made; left != 0; left &= left - 1) {
        const auto sound = static_cast<Sound>(std::countr_zero(left));
        const bool in_range = contact.band.split(
            radii_[static_cast<std::size_t>(player.stance)][std::countr_zero(left)] *
                (sound == Sound::work ? player.work_share : 1) *
                attention_[static_cast<std::size_t>(viewer().alertness)],
            distance);
        if (by_distance || (!in_range && model != HearingModel::snr)) {
            contact.heard |= in_range ? only(sound) : 0;
        } else {
            const bool heard =
                hears_sound(*world_, *tuning_, viewer(), player, sound, detail(), tests_a_check_);
            contact.heard |= heard ? only(sound) : 0;
            slack = 0;
        }
    }
    return slack;
}

[[gnu::noinline]] Look Perception::look_on(int tick, const Trail& trail) const {
    const Pose& pose = tick == sensed_on_ ? pose_ : poses_.on(tick);
    Look look = look_at(*world_, *tuning_, pose.viewer, trail.known_on(tick), pose.detail);
    if (const Target* later = trail.forgiven_on(tick); later != nullptr && look.visible()) {
        const Look second = look_at(*world_, *tuning_, pose.viewer, *later, pose.detail);
        look.tests += second.tests;
        look.rate = second.visible() ? look.rate : 0;
    }
    return look;
}

/// These looks only measure what the wait for a check cost, and are not counted as tests. The
/// player was out of sight on any tick that it slept through.
int Perception::lateness(const Trail& trail) const {
    int first = std::max(checked_before_ + 1, recorded_from_);
    while (first < sensed_on_ && !look_on(first, trail).visible()) {
        ++first;
    }
    return std::max(0, sensed_on_ - first);
}

void Perception::update_awareness(Contact& contact) {
    contact.cued = false;
    const double resting_level = contact.look.visible() ? 1 : 0;
    if (contact.level == resting_level) {
        return;
    }
    contact.filling_since = contact.level == 0 ? sensed_on_ : contact.filling_since;
    contact.level = awareness_after(tuning_->awareness, contact.level, contact.look.rate,
                                    tuning_->sim.tick_seconds(), viewer().alertness);
    const int cues = cues_at(tuning_->awareness, contact.level);
    contact.cued = cues > std::exchange(contact.cues, cues);
    slack_.senses = contact.level == resting_level ? slack_.senses : 0;
}

void Perception::listen_to(Vec2 place) {
    sound_place_ = place;
    listening_until_ = sensed_on_ + focus_ticks_;
    pose_.viewer.listening = focus_ticks_ > 0;
}

}  // namespace aislelab
