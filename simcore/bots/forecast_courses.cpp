// The courses that a bot expects of a hunter, and the others that it allows for.
#include "simcore/bots/forecast.h"

namespace aislelab {
namespace {

// Degrees either side.
constexpr double doubt_when_learnt = 5;
constexpr double doubt_when_new = 8;
constexpr double doubt_when_disturbed = 35;
constexpr double any_facing = 180;

// Seconds for which it trusts each kind of guess.
constexpr double onward_seconds = 16;
constexpr double disturbed_seconds = 6;
constexpr double sound_seconds = 4;
constexpr double cue_seconds = 4;
/// One pose of a sweep lasts for this many degrees.
constexpr double pan_stride = 12;

// How likely it takes each possibility to be.
constexpr double chance_of_any_way = 0.15;

constexpr double chance_when_heard = 0.3;
constexpr double chance_when_used_to = 0.02;

}  // namespace

void Forecast::write_course(PoseWriter& course, double time, double least_chance) {
    learnt_ = false;
    course.doubt = doubt_when_new;
    if (lure_ != no_square) {
        write_lure(course);
    } else if (is_suspicious(time)) {
        write_suspicion(course);
    } else if (basis_ == Basis::plan || keeps_post()) {
        write_post(course);
        learnt_ = pan_.is_learnt() || model_->values->guard.pan_angle == 0;
    } else if (basis_ == Basis::sound) {
        // It holds back for a new sound, and then gets used to it.
        course.allow(since_ + sound_seconds - course.time, any_facing, chance_when_heard);
        course.chance = chance_when_used_to;
        course.stand(sound_seconds, any_facing);
        whereabouts_.write(course, time, least_chance);
    } else if (is_on_round()) {
        if (!patrol_.has_walked()) {
            // For all that the bot knows, it stands there for good.
            course.stand(onward_seconds, model_->values->guard.pan_angle / 2);
        }
        if (basis_ == Basis::sighting && walks()) {
            // It may be still turning to the way that it walks.
            course.turn_to(bearing_of(last_.velocity));
        }
        learnt_ = whereabouts_.write(course, time, least_chance);
    } else if (basis_ == Basis::cue) {
        course.stand(cue_seconds, doubt_when_disturbed);
    } else if (basis_ == Basis::search) {
        write_search(course);
    } else if (basis_ == Basis::sighting && last_.alertness != Alertness::unaware) {
        write_disturbed(course);
    }
}

void Forecast::write_post(PoseWriter& course) const {
    const GuardTuning& guard = model_->values->guard;
    course.doubt = doubt_when_learnt;
    if (basis_ == Basis::plan || guard.pan_angle == 0) {
        course.stand(for_good, guard.pan_angle / 2);
    } else if (!pan_.is_learnt() || mind_->lessons.learns_patrols == 0) {
        course.facing = pan_.middle();
        course.stand(for_good, pan_.doubt(guard));
    } else {
        const double degrees_a_second = 2 * guard.pan_angle / guard.pan_time;
        const double seconds = std::max(0.5, pan_stride / degrees_a_second);
        while (!course.is_done()) {
            const double facing = pan_.facing_at(course.time + seconds / 2, guard);
            course.facing = pan_stride * std::floor(facing / pan_stride + 0.5);
            course.stand(seconds, (degrees_a_second * seconds + pan_stride) / 2);
        }
    }
}

/// It turns to the decoy, walks there, looks round and goes back.
void Forecast::write_lure(PoseWriter& course) const {
    const Tuning& own = *model_->values;
    course.square = lured_from_.square;
    course.facing = lured_from_.facing;
    course.time = std::min(course.time, lured_from_.from);
    course.stand(lured_from_.from - course.time, lured_from_.doubt);
    course.turn_to(bearing_of(floor_->centre(lure_) - floor_->centre(course.square)));
    const bool searches = own.decoy.kind == DecoyKind::position;
    course.stand(searches ? 0 : own.search.pause);
    const double speed = searches ? model_->speed(HunterState::stalk) : patrol_.speed();
    course.walk_to(lure_, speed);
    course.stand(own.search.look_time, any_facing);
    course.walk_to(lured_from_.square, speed);
    course.turn_to(lured_from_.facing);
    course.stand(lured_from_.until == for_good ? for_good : wait_time(), lured_from_.doubt);
}

/// It pauses, walks to where it noticed the player, looks round and goes back.
void Forecast::write_suspicion(PoseWriter& course) const {
    const SearchTuning& search = model_->values->search;
    course.turn_to(bearing_of(floor_->centre(lead_) - floor_->centre(square_)));
    course.stand(walks() ? 0 : search.pause, doubt_when_disturbed);
    course.walk_to(lead_, patrol_.speed());
    course.stand(search.look_time + 1, any_facing);
    course.allow(disturbed_seconds, any_facing, chance_of_any_way);
    course.walk_to(square_, patrol_.speed());
}

void Forecast::write_search(PoseWriter& course) const {
    const double speed = model_->speed(HunterState::stalk);
    course.doubt = doubt_when_disturbed;
    course.walk_to(lead_, speed, onward_seconds);
    course.allow(disturbed_seconds, any_facing, chance_of_any_way);
    course.stand(model_->values->search.look_time, any_facing);
}

/// A guard that is suspicious or searching goes where it faces, and may turn at any moment.
void Forecast::write_disturbed(PoseWriter& course) const {
    const bool searches = last_.alertness == Alertness::alerted;
    course.doubt = searches ? doubt_when_disturbed : doubt_when_new;
    double speed = length(last_.velocity);
    if (!walks()) {
        course.allow(model_->values->search.look_time, any_facing, chance_of_any_way);
        course.stand(model_->values->search.pause, doubt_when_disturbed);
        speed = searches ? model_->speed(HunterState::stalk) : patrol_.speed();
    }
    const double end = course.time + (searches ? disturbed_seconds : 2 * disturbed_seconds);
    while (course.time < end && !course.is_done()) {
        const int step = Branches::step_onward(floor_->grid(), course.square, course.facing);
        if (step == Route::arrived || speed <= 0) {
            course.stand(end - course.time, doubt_when_disturbed);
            return;
        }
        course.step(step, speed);
    }
}

}  // namespace aislelab
