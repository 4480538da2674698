#include "simcore/bots/whereabouts.h"

#include <bit>
#include <utility>

namespace aislelab {
namespace {

constexpr std::size_t course_capacity = 64;
constexpr int most_imagined = 32;
/// A course is dropped below this chance.
constexpr double chance_forgotten = 0.003;
/// Below this chance, a course is foreseen for only this many times `bot.foresight`.
constexpr double chance_of_a_main_course = 0.2;
constexpr double foresights_for_others = 3;
/// A course with this chance is taken as sure. So is the likeliest for a while after a sighting, by
/// a bot that allows for no other.
constexpr double chance_taken_as_sure = 0.7;
constexpr double seconds_taken_as_sure = 20;
/// An unsure course counts half this many seconds ahead, as the bot will know more by then.
constexpr double seconds_to_find_out = 6;
/// The most that one guess at a lost guard's place is worth.
constexpr double chance_when_scattered = 0.06;
/// The guesses of a course that starts from a sound: too many to learn from.
constexpr int by_ear = 100;
constexpr double chance_that_a_sound_walks = 0.7;
constexpr double seconds_early_by_ear = 1;
/// Of a guard facing any one way, at a stop where it has not been seen.
constexpr double chance_of_any_facing = 0.25;

/// Seconds for which a guard that fails to show up may just be late, and in which that fades.
constexpr double longest_overdue = 2.5;
constexpr double fading_seconds = 0.4;
/// Ruling out this much of the chance calls for a new forecast.
constexpr double news_worth_telling = 0.4;

// Degrees either side.
constexpr double doubt_on_known_ground = 5;
constexpr double doubt_on_new_ground = 8;

/// Chances come in a few sizes, so that the poses of different courses can be merged.
double rounded_chance(double chance) {
    if (chance >= chance_taken_as_sure) {
        return 1;
    }
    double size = 0.5;
    while (size > 0.02 && chance < 0.6 * size) {
        size *= 0.35;
    }
    return size;
}

/// The chance that it allows a course at `time`.
double weight_of(const GuardCourse& course, double time) {
    const double ahead = course.chance < chance_taken_as_sure ? course.arrives - time : 0;
    return course.chance / (1 + std::max(0.0, ahead) / seconds_to_find_out);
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

double Whereabouts::leaves(const GuardCourse& course) const {
    return course.arrives + course.visit.rest + course.visit.metres * pace() / 2;
}

std::span<const GuardCourse> Whereabouts::after(GuardCourse course) {
    const Patrol::Visit& visit = course.visit;
    course.arrives += visit.rest + visit.metres * pace();
    course.visit = {.square = visit.next, .previous = visit.square, .came = visit.went};
    return branches_.on_entering(course);
}

void Whereabouts::advance(double time) {
    for (std::size_t index = 0; index < courses_.size(); ++index) {
        while (leaves(courses_[index]) <= time) {
            const std::span<const GuardCourse> next = after(courses_[index]);
            courses_[index] = next.front();
            for (const GuardCourse& branch : next.subspan(1)) {
                if (branch.chance >= chance_forgotten && courses_.size() < course_capacity) {
                    courses_.push_back(branch);
                }
            }
        }
    }
}

/// It is held where it should be showing, in case it is only late.
void Whereabouts::miss(GuardCourse& course, double seconds) {
    course.overdue += seconds;
    course.arrives += seconds;
    const double left =
        course.overdue > longest_overdue ? 0 : course.chance / (1 + seconds / fading_seconds);
    ruled_out_ += course.chance - left;
    course.chance = left;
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

void Whereabouts::scatter(double time) {
    clear();
    const std::span<const Patrol::Visit> visits = patrol_->visits();
    const std::size_t count = std::min(most_courses(), 2 * visits.size());
    for (std::size_t index = 0; index < count; ++index) {
        const Patrol::Visit& visit = visits[index * visits.size() / count];
        const GuardCourse course{
            .visit = index % 2 == 0 ? visit : Patrol::reversed(visit),
            .arrives = time,
            .chance = std::min(chance_when_scattered, 1.0 / static_cast<double>(count))};
        if (visit.next != no_square && course.visit.next != no_square) {
            courses_.push_back(course);
        }
    }
}

void Whereabouts::hear(Square square, double time) {
    std::erase_if(courses_, [](const GuardCourse& course) { return course.guesses >= by_ear; });
    const Grid& grid = floor_->grid();
    const unsigned ways = grid.open_steps(Mover::hunter, square) & 15U;
    for (unsigned left = ways; left != 0 && courses_.size() < course_capacity; left &= left - 1) {
        const Square next = grid.neighbour(square, std::countr_zero(left));
        const auto bearing =
            static_cast<float>(bearing_of(floor_->centre(next) - floor_->centre(square)));
        courses_.push_back(
            branches_
                .on_leaving({.visit = {.square = square, .came = bearing},
                             .arrives = time,
                             .chance = chance_that_a_sound_walks / std::popcount(ways),
                             .early = seconds_early_by_ear,
                             .origin = square,
                             .guesses = by_ear})
                .front());
    }
    reweigh();
}

void Whereabouts::write_visit(PoseWriter& writer, const GuardCourse& course, double chance) const {
    const Patrol::Visit& visit = course.visit;
    writer.square = visit.square;
    writer.facing = visit.came;
    writer.chance = 1;
    writer.course_chance = rounded_chance(chance / course.share_of_entry);
    writer.doubt = course.is_known ? doubt_on_known_ground : doubt_on_new_ground;
    writer.walk(course.arrives - writer.time);
    if (visit.rest > 0) {
        if (!visit.facing) {
            writer.course_chance =
                rounded_chance(chance_of_any_facing * chance / course.share_of_stop);
            writer.allow(visit.rest, 180, 1);
        }
        writer.course_chance = rounded_chance(chance / course.share_of_stop);
        writer.turn_to(visit.facing.value_or(visit.came));
        writer.stand(visit.rest, model_->values->guard.pan_angle / 2);
    }
    writer.course_chance = rounded_chance(chance);
    writer.turn_to(visit.went);
    writer.walk(leaves(course) - writer.time);
}

bool Whereabouts::write(PoseWriter& writer, double time, double least_chance) {
    news_ = 0;
    const double others_end = time + foresights_for_others * mind_->traits.foresight;
    const auto is_feared = [&](const GuardCourse& course) {
        return course.chance >= std::max(least_chance, chance_of_a_main_course) ||
               (course.chance >= least_chance && course.arrives < others_end);
    };
    const double sure_seconds = least_chance > 0.5 ? seconds_taken_as_sure : 0;
    bool is_known = courses_.size() == 1 && courses_.front().chance > 0.5;
    waiting_ = courses_;
    for (std::size_t index = 0; index < waiting_.size(); ++index) {
        GuardCourse course = waiting_[index];
        writer.time = course.arrives - floor_->square_size() / 2 * pace();
        writer.early = course.early;
        writer.expected = index == 0 && (is_anchored_ || is_known) && patrol_->has_walked() &&
                          course.guesses < by_ear;
        const double sure_until = writer.expected ? seen_at_ + sure_seconds : -for_good;
        while (!writer.is_done() && (course.arrives < sure_until || is_feared(course))) {
            write_visit(writer, course, course.arrives < sure_until ? 1 : weight_of(course, time));
            is_known = is_known && course.is_known;
            const std::span<const GuardCourse> next = after(course);
            course = next.front();
            for (const GuardCourse& branch : next.subspan(1)) {
                if (is_feared(branch) && waiting_.size() < 2 * most_courses()) {
                    waiting_.push_back(branch);
                }
            }
        }
    }
    return is_known;
}

}  // namespace aislelab
