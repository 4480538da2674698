#pragma once

#include <limits>
#include <vector>

#include "simcore/bots/bearings.h"
#include "simcore/senses/sighting.h"
#include "simcore/world/floor.h"

namespace aislelab {

inline constexpr double for_good = std::numeric_limits<double>::infinity();

/// Where a hunter may be for a spell, and which way it may face.
struct Pose {
    Square square = no_square;
    /// A bearing, and how many degrees either side of it the real one may lie.
    double facing = 0;
    double doubt = 0;
    /// Seconds into the run.
    double from = 0;
    double until = 0;
    double chance = 1;
    bool walks = false;
    /// It is part of the one course that the bot expects, and not a mere possibility.
    bool expected = true;
    /// Metres by which it may be away from the centre of the square.
    double slack = 0;
    /// Of the course that it belongs to. `chance` is for within that course.
    double course_chance = 1;
};

/// Writes down the courses of a hunter, pose by pose. Its members are the hunter's state so far.
class PoseWriter {
public:
    static constexpr std::size_t most_poses = 512;

    /// Keeps references to the first two. Only poses that overlap the times `first` to `last` are
    /// kept. `turn_rate` is in degrees a second.
    PoseWriter(const Floor& floor, std::vector<Pose>& poses, double first, double last,
               double turn_rate)
        : floor_(&floor),
          poses_(&poses),
          first_(first),
          last_(last),
          turn_rate_(std::max(turn_rate, 1.0)) {}

    Square square = no_square;
    double facing = 0;
    double time = 0;
    double doubt = 0;
    double chance = 1;
    double course_chance = 1;
    bool expected = true;
    /// Seconds by which each pose may start sooner.
    double early = 0;
    /// On small squares, one pose stands for this many metres of walking.
    double pose_metres = 0;

    [[nodiscard]] bool is_done() const { return time > last_ || poses_->size() >= most_poses; }

    void add(Pose pose) {
        pose.from -= early;
        pose.course_chance = course_chance;
        pose.expected = pose.expected && expected;
        if (pose.until >= first_ && pose.from <= last_ && poses_->size() < most_poses) {
            poses_->push_back(pose);
        }
    }

    /// Something else that it may be doing in its square, from now on.
    void allow(double seconds, double its_doubt, double its_chance) {
        add({square, facing, its_doubt, time, time + seconds, its_chance, false, false});
    }

    void turn_to(double bearing) {
        const double turn = turn_between(facing, bearing);
        if (std::abs(turn) > 50) {
            // There is no telling which way it will go right round.
            const bool is_about = std::abs(turn) > 170;
            const double swept = is_about ? 180 : std::abs(turn) / 2;
            add({square, facing + turn / 2, swept, time, time + std::abs(turn) / turn_rate_,
                 chance * (is_about ? chance_in_about_turn : chance_in_turn), true, false});
        }
        facing = bearing;
    }

    void stand(double seconds, double more_doubt = 0) { stay(seconds, more_doubt, false); }

    /// Within its square.
    void walk(double seconds) { stay(std::max(0.0, seconds), 0, true); }

    /// Crosses its square, and enters the next.
    void step(int step, double speed) {
        const Square next = floor_->grid().neighbour(square, step);
        turn_to(bearing_of(floor_->centre(next) - floor_->centre(square)));
        walk(step_cost(step) * floor_->square_size() / straight_cost / speed);
        square = next;
    }

    /// By the shortest route, for at most `seconds`.
    void walk_to(Square goal, double speed, double seconds = for_good) {
        const double end = time + seconds;
        for (Route route = floor_->route(Mover::hunter, square, goal);
             route.has_step() && speed > 0 && time < end && !is_done();
             route = floor_->route(Mover::hunter, square, goal)) {
            step(route.step(), speed);
        }
    }

private:
    /// A turning hunter's eyes rest on no square for long.
    static constexpr double chance_in_turn = 0.35;
    static constexpr double chance_in_about_turn = 0.12;

    [[nodiscard]] bool continues_last_pose() const {
        if (poses_->empty()) {
            return false;
        }
        const Pose& last = poses_->back();
        return last.walks && last.until == time && last.facing == facing &&
               last.course_chance == course_chance && last.expected == expected &&
               length_squared(floor_->centre(square) - floor_->centre(last.square)) <=
                   pose_metres * pose_metres;
    }

    void stay(double seconds, double more_doubt, bool walks) {
        const double until = time + seconds;
        const double half_square = floor_->square_size() / 2;
        if (walks && continues_last_pose()) {
            Pose& last = poses_->back();
            last.until = until;
            last.slack = length(floor_->centre(square) - floor_->centre(last.square)) + half_square;
        } else {
            add({square, facing, doubt + more_doubt, time, until, chance, walks, true,
                 walks ? half_square : 0});
        }
        time = until;
    }

    const Floor* floor_;
    std::vector<Pose>* poses_;
    double first_;
    double last_;
    double turn_rate_;
};

}  // namespace aislelab
