// What a sighting tells a bot of a guard's courses, and of the part of its round that went unseen.
#include "simcore/bots/whereabouts.h"

namespace aislelab {
namespace {

/// Between two sightings this many seconds apart, it has missed nothing.
constexpr double longest_glance_away = 1.2;
/// Seconds for which a guard that has stopped may not yet have begun to turn.
constexpr double seconds_to_settle = 0.3;

// A sighting bears a course out within this many metres, and this share of the way walked unseen.
constexpr double metres_borne_out = 2;
constexpr double share_borne_out = 0.03;
/// It believes the course that has this share of the chance among those.
constexpr double convincing_share = 0.55;

}  // namespace

/// From 1 for just as foreseen, to 0.
double Whereabouts::fit_of(const GuardCourse& course, const HunterInView& seen, double time) const {
    const Patrol::Visit& visit = course.visit;
    const double before = std::min(0.0, time - course.arrives);
    const double since = std::max(0.0, time - course.arrives - visit.rest);
    const Vec2 place = floor_->centre(visit.square) +
                       (unit_at(visit.came) * before + unit_at(visit.went) * since) * (1 / pace());
    const bool is_alike = seen.velocity == Vec2{}
                              ? visit.rest > 0 && visit.square == floor_->square_at(seen.position)
                              : dot(unit_at(since > 0 ? visit.went : visit.came), seen.velocity) >
                                    length(seen.velocity) / 2;
    const double error = length(seen.position - place) + course.overdue / pace();
    const double most =
        metres_borne_out + (course.early + share_borne_out * (time - seen_at_)) / pace();
    return is_alike ? std::max(0.0, 1 - error * error / (most * most)) : 0;
}

const GuardCourse* Whereabouts::borne_out(const HunterInView& seen, double time) const {
    const GuardCourse* best = nullptr;
    double most = 0;
    double total = 0;
    for (const GuardCourse& course : courses_) {
        const double chance = course.chance * fit_of(course, seen, time);
        total += chance;
        best = chance > most ? &course : best;
        most = std::max(most, chance);
    }
    // Of a guard that stands, the courses differ only in how it will leave.
    return most > convincing_share * total || seen.velocity == Vec2{} ? best : nullptr;
}

/// `foreseen` is the course that the sighting bears out, if any.
void Whereabouts::learn(const HunterInView& seen, double time, bool was_watched,
                        const GuardCourse* foreseen) {
    std::array<Square, 2 * GuardCourse::most_stops> stops{};
    std::size_t count = 0;
    if (!was_watched && !patrol_->leads_to(seen, time)) {
        // With two guesses in it, some other course would fit as well.
        if (foreseen == nullptr || foreseen->guesses > 1 ||
            foreseen->stop_count > GuardCourse::most_stops) {
            patrol_->interrupt();
        } else {
            count = foreseen->list_stops(stops);
            count -= foreseen->visit.rest > 0 && time < foreseen->arrives ? 1 : 0;
        }
    }
    patrol_->record(seen, time, std::span(stops).first(count));
}

std::span<const GuardCourse> Whereabouts::from_walking(const HunterInView& seen, double time) {
    came_ = bearing_of(seen.velocity);
    walked_until_ = time;
    const Square square = floor_->square_at(seen.position);
    const Vec2 centre = floor_->centre(square);
    const Vec2 heading = direction_of(seen.velocity, {});
    const double past_middle = dot(seen.position - centre, heading);
    const GuardCourse course{.visit = {.square = square,
                                       .previous = floor_->open_square_at(
                                           Mover::hunter, centre - heading * floor_->square_size()),
                                       .came = static_cast<float>(came_)},
                             .arrives = time - past_middle * pace(),
                             .origin = square};
    return past_middle > 0 ? branches_.on_leaving(course) : branches_.on_entering(course);
}

std::span<const GuardCourse> Whereabouts::from_standing(const HunterInView& seen, double time,
                                                        double since) {
    const double soonest = time - patrol_->usual_rest();
    GuardCourse course{.visit = {.square = floor_->square_at(seen.position),
                                 .came = static_cast<float>(came_),
                                 .facing = static_cast<float>(bearing_of(seen.facing))},
                       .arrives = std::max(since, soonest)};
    // One that has only just stopped may be about to turn, or be turning.
    if (time <
        walked_until_ + seconds_to_settle + 180 / std::max(model_->values->guard.turn_rate, 1.0)) {
        const std::optional<Patrol::Visit> known = patrol_->way_through(course.visit.square, came_);
        course.visit.facing = known ? known->facing : std::nullopt;
    }
    course.origin = course.visit.square;
    course.early = course.arrives - std::clamp(walked_until_, soonest, course.arrives);
    return branches_.on_stopping(course, walked_until_ == -for_good);
}

void Whereabouts::see(const HunterInView& seen, double time, double standing_since, bool learns) {
    const bool walks = seen.velocity != Vec2{};
    const bool was_watched =
        !courses_.empty() && is_anchored_ && time - seen_at_ < longest_glance_away;
    const GuardCourse* foreseen = nullptr;
    if (!was_watched && is_anchored_) {
        advance(time);
        foreseen = borne_out(seen, time);
    }
    if (walks) {
        patrol_->note_speed(length(seen.velocity));
    }
    if (learns) {
        learn(seen, time, was_watched, foreseen);
    } else {
        patrol_->interrupt();
    }
    if (!walks && standing_since == time && !was_watched) {
        came_ = foreseen != nullptr ? foreseen->visit.came : bearing_of(seen.facing);
        walked_until_ = foreseen != nullptr ? std::min(time, foreseen->arrives) : -for_good;
    }
    const std::span<const GuardCourse> found =
        walks ? from_walking(seen, time) : from_standing(seen, time, standing_since);
    courses_.assign(found.begin(), found.end());
    seen_at_ = time;
    is_anchored_ = true;
}

void Whereabouts::recall(const HunterInView& seen, double time, double now) {
    see(seen, time, time, false);
    is_anchored_ = false;
    // It may take a few squares to come onto the known round, so a lap is timed from further on.
    GuardCourse course = courses_.front();
    for (std::size_t left = patrol_->visits().size() / 2; left > 0; --left) {
        course = after(course).front();
    }
    const GuardCourse first = course;
    for (std::size_t left = 2 * patrol_->visits().size(); left > 0 && course.is_known; --left) {
        course = after(course).front();
        if (course.visit.square == first.visit.square && course.visit.next == first.visit.next) {
            const double lap = course.arrives - first.arrives;
            course.arrives -= lap * std::ceil((course.arrives - now) / lap);
            course.chance = 1;
            courses_.assign(1, course);
            return;
        }
    }
    clear();
}

}  // namespace aislelab
