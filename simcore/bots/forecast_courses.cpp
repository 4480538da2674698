// The courses that a bot expects of a hunter, and the others that it allows for.
#include <utility>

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
constexpr double setting_off_seconds = 3;
constexpr double turning_seconds = 3;
constexpr double sound_seconds = 4;
constexpr double cue_seconds = 4;
constexpr double longest_memory = 120;
/// One pose of a sweep lasts for this many degrees.
constexpr double pan_stride = 12;

// How likely it takes each possibility to be.
constexpr double chance_at_junction = 0.03;
constexpr double chance_of_any_way = 0.15;
constexpr double chance_when_heard = 0.3;
constexpr double chance_when_used_to = 0.02;
constexpr double least_onward_chance = 0.6;
/// Walking on is this much less likely for each metre.
constexpr double onward_decay = 0.015;

int nearest_step(double bearing) {
    constexpr std::array by_eighth{0, 4, 1, 5, 2, 6, 3, 7};
    return by_eighth[static_cast<std::size_t>(std::floor(bearing / 45 + 16.5)) % 8];
}

/// The step by which a hunter carries on: straight ahead, along a wall that it has met at a slant,
/// or round a bend. Route::arrived at a dead end, or where it could go either way.
int step_onward(const Grid& grid, Square square, double facing) {
    const auto is_open = [&](double turn) {
        return grid.can_step(Mover::hunter, square, nearest_step(facing + turn));
    };
    if (is_open(0)) {
        return nearest_step(facing);
    }
    const double turn = is_diagonal(nearest_step(facing)) ? 45 : 90;
    if (is_open(turn) == is_open(-turn)) {
        return Route::arrived;
    }
    return nearest_step(facing + (is_open(turn) ? turn : -turn));
}

}  // namespace

void Forecast::write_course(PoseWriter& course) {
    learnt_ = false;
    course.doubt = doubt_when_new;
    if (lure_ != no_square) {
        write_lure(course);
    } else if (basis_ == Basis::plan || keeps_post()) {
        write_post(course);
        learnt_ = pan_.is_learnt() || model_->values->guard.pan_angle == 0;
    } else if (basis_ == Basis::sound) {
        // It holds back for a new sound, and then gets used to it.
        course.allow(since_ + sound_seconds - course.time, any_facing, chance_when_heard);
        course.chance = chance_when_used_to;
        course.stand(sound_seconds, any_facing);
    } else if (basis_ == Basis::cue) {
        course.stand(cue_seconds, doubt_when_disturbed);
    } else if (basis_ == Basis::search) {
        write_search(course);
    } else if (basis_ == Basis::sighting) {
        const int visit = last_.alertness == Alertness::alerted
                              ? Patrol::unknown
                              : patrol_.match(square_, direction_of(last_.velocity, {}));
        if (visit != Patrol::unknown && (walks() || last_.alertness == Alertness::unaware)) {
            learnt_ = write_walk(course, visit, patrol_speed(), onward_seconds);
        } else if (last_.alertness != Alertness::unaware) {
            write_disturbed(course);
        } else if (walks()) {
            write_walk(course, Patrol::unknown, length(last_.velocity), onward_seconds);
        } else {
            write_pause(course);
        }
    }
}

/// Of the square in which it was last seen, the share that it had yet to cross.
double Forecast::share_of_square_left() const {
    const double past_centre =
        dot(last_.position - floor_->centre(square_), direction_of(last_.velocity, {}));
    return std::clamp(0.5 - past_centre / floor_->square_size(), 0.05, 1.0);
}

void Forecast::write_post(PoseWriter& course) const {
    const GuardTuning& guard = model_->values->guard;
    course.doubt = doubt_when_learnt;
    course.stretch = 1;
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
    const double speed = searches ? model_->speed(HunterState::stalk) : patrol_speed();
    course.walk_to(lure_, speed);
    course.stand(own.search.look_time, any_facing);
    course.walk_to(lured_from_.square, speed);
    course.turn_to(lured_from_.facing);
    course.stand(lured_from_.until == for_good ? for_good : wait_time(), lured_from_.doubt);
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
        speed = searches ? model_->speed(HunterState::stalk) : patrol_speed();
    }
    write_onward(course, speed, searches ? disturbed_seconds : 2 * disturbed_seconds);
}

/// At a stop that is new to the bot, a guard most likely goes back the way that it came.
void Forecast::write_pause(PoseWriter& course) const {
    const double panning = model_->values->guard.pan_angle / 2;
    const bool arrival_seen = !patrol_.visits().empty() && patrol_.visits().back().follows;
    const double left = std::max(0.0, wait_time() - (time_ - since_));
    course.stand(left, panning);
    if (!arrival_seen) {
        // It may have been there for any time, or for good.
        course.add({square_, facing_, any_facing, time_, course.time + 1, chance_at_junction, false,
                    false});
        course.chance = least_onward_chance;
        course.stand(onward_seconds, panning);
        return;
    }
    course.allow(setting_off_seconds, any_facing, chance_of_any_way);
    const int back = patrol_.earlier_stop(square_, {});
    course.turn_to(back != Patrol::unknown ? bearing_to(course, back) : facing_ + 180);
    write_walk(course, Patrol::unknown, patrol_speed(), onward_seconds);
}

double Forecast::bearing_to(const PoseWriter& course, int visit) const {
    const int step =
        floor_->route(Mover::hunter, course.square, patrol_.visits()[visit].square).step();
    return bearing_of(floor_->centre(floor_->grid().neighbour(course.square, step)) -
                      floor_->centre(course.square));
}

bool Forecast::write_walk(PoseWriter& course, int visit, double speed, double seconds) const {
    bool is_known = visit != Patrol::unknown;
    while (!course.is_done() && course.time < time_ + longest_memory) {
        if (visit != Patrol::unknown && write_round(course, visit)) {
            return is_known;
        }
        is_known = false;
        visit = write_onward(course, speed, seconds);
        if (visit == Patrol::unknown) {
            break;
        }
    }
    return false;
}

bool Forecast::write_round(PoseWriter& course, int visit) const {
    const std::span<const Patrol::Visit> visits = patrol_.visits();
    const double panning = model_->values->guard.pan_angle / 2;
    // A part of the first visit may be over already.
    double rested = 0;
    double share_left = 1;
    if (course.time == time_ + delay_) {
        const bool is_leaving = walks() &&
                                patrol_.leaves_with(visit, direction_of(last_.velocity, {})) &&
                                (visits[visit].rest == 0 || time_ - visits.back().arrived > 1);
        rested = is_leaving ? for_good : time_ - since_;
        share_left = share_of_square_left();
    }
    course.doubt = doubt_when_learnt;
    for (; visit != Patrol::unknown && !course.is_done(); visit = patrol_.after(visit)) {
        const Patrol::Visit& here = visits[visit];
        if (here.rest > rested) {
            course.turn_to(here.facing.value_or(course.facing));
            course.stand(here.rest - rested, here.facing ? panning : any_facing);
        }
        course.leave_for(visits[visit + 1].square,
                         std::max((here.seconds - here.rest) * share_left, 0.01));
        rested = 0;
        share_left = 1;
        if (course.time > time_ + longest_memory) {
            return false;
        }
    }
    return course.is_done();
}

/// On ground where it has not been seen before, a guard makes for a stop that the bot knows if one
/// lies ahead, and otherwise walks on. It may stop and turn at any junction.
int Forecast::write_onward(PoseWriter& course, double speed, double seconds) const {
    if (speed <= 0) {
        course.stand(seconds);
        return Patrol::unknown;
    }
    const Grid& grid = floor_->grid();
    int stop = patrol_.earlier_stop(course.square, unit_at(course.facing));
    const double end = course.time + seconds;
    double share_left = course.time == time_ + delay_ ? share_of_square_left() : 1;
    double last_turn = -for_good;
    course.doubt = std::max(course.doubt, doubt_when_new);
    while (course.time < end && !course.is_done()) {
        const int step =
            stop != Patrol::unknown
                ? floor_->route(Mover::hunter, course.square, patrol_.visits()[stop].square).step()
                : step_onward(grid, course.square, course.facing);
        if (step == Route::arrived) {
            course.allow(wait_time() + setting_off_seconds, any_facing,
                         chance_of_any_way * course.chance);
            course.stand(std::max(wait_time(), 0.5));
            course.turn_to(course.facing + 180);
            continue;
        }
        if (course.time >= last_turn + 1 && is_corner_of_cover(grid, course.square)) {
            course.allow(turning_seconds, any_facing, course.chance * chance_at_junction);
            last_turn = course.time;
        }
        course.step(step, speed / std::exchange(share_left, 1));
        course.chance = std::min(
            course.chance,
            std::max(least_onward_chance, course.chance - onward_decay * floor_->square_size()));
        const bool at_stop =
            stop != Patrol::unknown && course.square == patrol_.visits()[stop].square;
        const int visit = at_stop && patrol_.visits()[stop].rest > 0
                              ? stop
                              : patrol_.match(course.square, unit_at(course.facing));
        if (visit != Patrol::unknown && last_.alertness != Alertness::alerted) {
            return visit;
        }
        stop = at_stop ? Patrol::unknown : stop;
    }
    return Patrol::unknown;
}

}  // namespace aislelab
