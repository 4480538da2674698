#include "simcore/bots/whereabouts.h"

namespace aislelab {
namespace {

constexpr std::size_t course_capacity = 64;
constexpr int most_imagined = 32;
/// A course is dropped below this chance.
constexpr double chance_forgotten = 0.003;
/// Below this chance, a course is foreseen for only this many times `bot.foresight`.
constexpr double chance_of_a_main_course = 0.2;
constexpr double foresights_for_others = 3;
/// For this long after a sighting, the likeliest course is feared as if it were sure.
constexpr double seconds_taken_as_sure = 20;
/// The most that one guess at a lost guard's place is worth.
constexpr double chance_when_scattered = 0.06;

/// Seconds for which a guard that fails to show up may just be late, and in which that fades.
constexpr double longest_overdue = 2.5;
constexpr double fading_seconds = 0.4;
/// Ruling out this much of the chance calls for a new forecast.
constexpr double news_worth_telling = 0.4;

// A sighting bears a course out within this many metres, and this share of the way walked unseen.
constexpr double metres_borne_out = 2;
constexpr double share_borne_out = 0.03;
/// It believes the course that has this share of the chance among those.
constexpr double convincing_share = 0.55;

// Degrees either side.
constexpr double doubt_on_known_ground = 5;
constexpr double doubt_on_new_ground = 8;

/// Chances come in a few sizes, so that the poses of different courses can be merged.
double rounded_chance(double chance) {
    double size = 1;
    while (size > 0.02 && chance < 0.6 * size) {
        size *= 0.35;
    }
    return size;
}

}  // namespace

Whereabouts::Whereabouts(const Floor& floor, const Mind& mind, const HunterModel& model,
                         Patrol& patrol)
    : floor_(&floor),
      mind_(&mind),
      model_(&model),
      patrol_(&patrol),
      branches_(floor, patrol, model) {
    courses_.reserve(course_capacity);
    waiting_.reserve(course_capacity);
}

std::size_t Whereabouts::most_courses() const {
    return std::min(mind_->traits.routes_imagined, most_imagined);
}

double Whereabouts::pace() const {
    // Watching corrects half of its error about the guard's speed.
    return (1 + 1 / model_->speed_scale) / 2 / std::max(patrol_->speed(), 0.01);
}

double Whereabouts::leaves(const Course& course) const {
    return course.arrives + course.visit.rest + course.visit.metres * pace() / 2;
}

std::span<const Course> Whereabouts::after(Course course) {
    const Patrol::Visit& visit = course.visit;
    course.arrives += visit.rest + visit.metres * pace();
    course.visit = {.square = visit.next, .previous = visit.square, .came = visit.went};
    return branches_.on_entering(course);
}

void Whereabouts::advance(double time) {
    for (std::size_t index = 0; index < courses_.size(); ++index) {
        while (leaves(courses_[index]) <= time) {
            const std::span<const Course> next = after(courses_[index]);
            courses_[index] = next.front();
            for (const Course& branch : next.subspan(1)) {
                if (branch.chance >= chance_forgotten && courses_.size() < course_capacity) {
                    courses_.push_back(branch);
                }
            }
        }
    }
}

/// It is held where it should be showing, in case it is only late.
void Whereabouts::miss(Course& course, double seconds) {
    course.overdue += seconds;
    course.arrives += seconds;
    const double left =
        course.overdue > longest_overdue ? 0 : course.chance / (1 + seconds / fading_seconds);
    ruled_out_ += course.chance - std::exchange(course.chance, left);
}

bool Whereabouts::reweigh() {
    const double scale = 1 / std::max(1 - ruled_out_, 1e-9);
    news_ += std::exchange(ruled_out_, 0);
    for (std::size_t index = 0; index < courses_.size(); ++index) {
        courses_[index].chance = std::min(1.0, courses_[index].chance * scale);
        for (std::size_t at = index; at > 0 && courses_[at].chance > courses_[at - 1].chance;
             --at) {
            std::swap(courses_[at], courses_[at - 1]);
        }
    }
    while (!courses_.empty() &&
           (courses_.size() > most_courses() || courses_.back().chance < chance_forgotten)) {
        courses_.pop_back();
    }
    return news_ > news_worth_telling && std::exchange(news_, 0) > 0;
}

/// From 1 for just as foreseen, to 0.
double Whereabouts::fit_of(const Course& course, const HunterInView& seen, double time) const {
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

const Course* Whereabouts::borne_out(const HunterInView& seen, double time) const {
    const Course* best = nullptr;
    double most = 0;
    double total = 0;
    for (const Course& course : courses_) {
        const double chance = course.chance * fit_of(course, seen, time);
        total += chance;
        best = chance > most ? &course : best;
        most = std::max(most, chance);
    }
    // Of a guard that stands, the courses differ only in how it will leave.
    return most > convincing_share * total || seen.velocity == Vec2{} ? best : nullptr;
}

void Whereabouts::see(const HunterInView& seen, double time, double standing_since, bool learns) {
    const bool walks = seen.velocity != Vec2{};
    const bool was_watched = !courses_.empty() && is_anchored_ && time - seen_at_ < 1.2;
    const Course* foreseen = nullptr;
    if (!was_watched) {
        advance(time);
        foreseen = is_anchored_ ? borne_out(seen, time) : nullptr;
    }
    if (walks) {
        patrol_->note_speed(length(seen.velocity));
    }
    if (learns && (was_watched || patrol_->leads_to(seen, time))) {
        patrol_->record(seen, time, {});
    } else if (learns && foreseen != nullptr && foreseen->guesses <= 1 &&
               foreseen->stop_count <= foreseen->stops.size()) {
        // A stop that it has yet to make is not one of them.
        const bool is_to_come = foreseen->visit.rest > 0 && time < foreseen->arrives;
        patrol_->record(
            seen, time,
            std::span(foreseen->stops).first(foreseen->stop_count - (is_to_come ? 1 : 0)));
    } else {
        patrol_->interrupt();
        if (learns) {
            patrol_->record(seen, time, {});
        }
    }

    const bool has_just_stopped = !walks && standing_since == time;
    if (walks) {
        came_ = bearing_of(seen.velocity);
        walked_until_ = time;
    } else if (has_just_stopped && !was_watched) {
        came_ = foreseen != nullptr ? foreseen->visit.came : bearing_of(seen.facing);
        walked_until_ = foreseen != nullptr ? std::min(time, foreseen->arrives) : -for_good;
    }
    Course course{
        .visit = {.square = floor_->square_at(seen.position), .came = static_cast<float>(came_)}};
    std::span<const Course> found;
    if (walks) {
        const double past_middle = dot(seen.position - floor_->centre(course.visit.square),
                                       direction_of(seen.velocity, {}));
        course.arrives = time - past_middle * pace();
        course.visit.previous = floor_->open_square_at(
            Mover::hunter, floor_->centre(course.visit.square) -
                               direction_of(seen.velocity, {}) * floor_->square_size());
        found = past_middle > 0 ? branches_.on_leaving(course) : branches_.on_entering(course);
    } else {
        const double rest = patrol_->usual_rest();
        course.visit.facing = static_cast<float>(bearing_of(seen.facing));
        course.arrives = std::max(standing_since, time - rest);
        course.early = course.arrives - std::clamp(walked_until_, time - rest, course.arrives);
        found = branches_.on_stopping(course, walked_until_ == -for_good);
    }
    courses_.assign(found.begin(), found.end());
    seen_at_ = time;
    is_anchored_ = true;
}

void Whereabouts::recall(const HunterInView& seen, double time, double now) {
    see(seen, time, time, false);
    is_anchored_ = false;
    // It may take a few squares to come onto the known round, so a lap is timed from further on.
    Course course = courses_.front();
    for (std::size_t left = patrol_->visits().size() / 2; left > 0; --left) {
        course = after(course).front();
    }
    const Course first = course;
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

void Whereabouts::scatter(double time) {
    courses_.clear();
    is_anchored_ = false;
    const std::span<const Patrol::Visit> visits = patrol_->visits();
    const std::size_t count = std::min(most_courses(), 2 * visits.size());
    for (std::size_t index = 0; index < count; ++index) {
        const Patrol::Visit& visit = visits[index * visits.size() / count];
        const Course course{
            .visit = index % 2 == 0 ? visit : Patrol::reversed(visit),
            .arrives = time,
            .chance = std::min(chance_when_scattered, 1.0 / static_cast<double>(count))};
        if (visit.next != no_square && course.visit.next != no_square) {
            courses_.push_back(course);
        }
    }
}

void Whereabouts::write_visit(PoseWriter& writer, const Course& course, double chance) const {
    const Patrol::Visit& visit = course.visit;
    writer.square = visit.square;
    writer.facing = visit.came;
    writer.chance = rounded_chance(chance);
    writer.doubt = course.is_known ? doubt_on_known_ground : doubt_on_new_ground;
    writer.walk(course.arrives - writer.time);
    if (visit.rest > 0) {
        if (!visit.facing) {
            writer.allow(visit.rest, 180, rounded_chance(std::max(course.chance / 2, 0.03)));
        }
        writer.turn_to(visit.facing.value_or(visit.came));
        writer.stand(visit.rest, model_->values->guard.pan_angle / 2);
    }
    writer.turn_to(visit.went);
    writer.walk(leaves(course) - writer.time);
}

bool Whereabouts::write(PoseWriter& writer, double time, double least_chance) {
    news_ = 0;
    const double others_end = time + foresights_for_others * mind_->traits.foresight;
    const auto is_feared = [&](const Course& course) {
        return course.chance >= std::max(least_chance, chance_of_a_main_course) ||
               (course.chance >= least_chance && course.arrives < others_end);
    };
    bool is_known = courses_.size() == 1 && courses_.front().chance > 0.5;
    waiting_ = courses_;
    for (std::size_t index = 0; index < waiting_.size(); ++index) {
        Course course = waiting_[index];
        writer.time = course.arrives - floor_->square_size() / 2 * pace();
        writer.early = course.early;
        writer.expected = index == 0 && (is_anchored_ || is_known) && patrol_->has_walked();
        const double sure_until = writer.expected ? seen_at_ + seconds_taken_as_sure : -for_good;
        while (!writer.is_done() && (course.arrives < sure_until || is_feared(course))) {
            write_visit(writer, course, course.arrives < sure_until ? 1 : course.chance);
            is_known = is_known && course.is_known;
            const std::span<const Course> next = after(course);
            course = next.front();
            for (const Course& branch : next.subspan(1)) {
                if (is_feared(branch) && waiting_.size() < 2 * most_courses()) {
                    waiting_.push_back(branch);
                }
            }
        }
    }
    return is_known;
}

}  // namespace aislelab
