#pragma once

#include "simcore/bots/course.h"
#include "simcore/bots/pose_writer.h"

namespace aislelab {

/// Where a patrolling guard may be: a few courses, each with its chance. They branch wherever the
/// bot does not know the round, and fade where it looks or listens and finds nobody. The course
/// that the next sighting bears out teaches it the part of the round that it could not see.
class Whereabouts {
public:
    /// Keeps references to all four.
    Whereabouts(const Floor& floor, const Mind& mind, const HunterModel& model, Patrol& patrol);

    void clear() {
        courses_.clear();
        is_anchored_ = false;
        news_ = came_ = 0;
        walked_until_ = -for_good;
    }
    /// `standing_since`: when a guard that stands was first seen standing there. With `learns`, the
    /// sighting goes into the patrol.
    void see(const HunterInView& seen, double time, double standing_since, bool learns);
    /// It will be seen so at `time`, as it was once before. If its whole round is known, that tells
    /// where it is from `now` on.
    void recall(const HunterInView& seen, double time, double now);
    /// It may be anywhere on the part of its round that the bot knows.
    void scatter(double time);

    /// It is heard at about this square, where no course puts it, and may be going any way.
    void hear(Square square, double time);

    /// Brings the courses up to `time`, `seconds` after the last look. `is_ruled_out` takes a
    /// course. Returns whether they differ by enough to matter from those last written.
    template <typename Test>
    bool track(double time, double seconds, const Test& is_ruled_out) {
        advance(time);
        for (GuardCourse& course : courses_) {
            if (is_ruled_out(course)) {
                miss(course, seconds);
            }
        }
        return reweigh();
    }

    /// Writes the courses from `time` on that have `least_chance`. Returns whether there is only
    /// one, on known ground.
    bool write(PoseWriter& writer, double time, double least_chance);

    /// Null if there is none.
    [[nodiscard]] const GuardCourse* likeliest() const {
        return courses_.empty() ? nullptr : &courses_.front();
    }

private:
    [[nodiscard]] std::size_t most_courses() const;
    /// In seconds a metre, with the bot's error.
    [[nodiscard]] double pace() const;
    /// When it crosses into the next square.
    [[nodiscard]] double leaves(const GuardCourse& course) const;
    [[nodiscard]] std::span<const GuardCourse> after(GuardCourse course);

    void advance(double time);
    void miss(GuardCourse& course, double seconds);
    bool reweigh();
    void write_visit(PoseWriter& writer, const GuardCourse& course, double chance) const;

    // whereabouts_sightings.cpp
    [[nodiscard]] double fit_of(const GuardCourse& course, const HunterInView& seen,
                                double time) const;
    [[nodiscard]] const GuardCourse* borne_out(const HunterInView& seen, double time) const;
    void learn(const HunterInView& seen, double time, bool was_watched,
               const GuardCourse* foreseen);
    std::span<const GuardCourse> from_walking(const HunterInView& seen, double time);
    std::span<const GuardCourse> from_standing(const HunterInView& seen, double time, double since);

    const Floor* floor_;
    const Mind* mind_;
    const HunterModel* model_;
    Patrol* patrol_;
    Branches branches_;
    /// The likeliest first. What their chances lack of 1 is for courses that it has lost track of.
    std::vector<GuardCourse> courses_;
    std::vector<GuardCourse> waiting_;
    /// The chance that has been ruled out since the last reweighing, and since the last writing.
    double ruled_out_ = 0;
    double news_ = 0;
    /// The time of the last sighting, and the bearing on which it had come there.
    double seen_at_ = 0;
    double came_ = 0;
    /// The earliest that a standing guard can have stopped.
    double walked_until_ = 0;
    /// The courses all start from the last sighting.
    bool is_anchored_ = false;
};

}  // namespace aislelab
