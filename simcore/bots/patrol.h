#pragma once

#include <span>
#include <vector>

#include "simcore/bots/stealth_view.h"

namespace aislelab {

/// The round of one guard, as far as a bot has watched it. A guard is expected to do whatever it
/// did the last time that it came the same way, which covers loops and turn-rounds alike.
class Patrol {
public:
    static constexpr int unknown = -1;

    /// One square of the way that the guard was seen to take.
    struct Visit {
        Square square = no_square;
        double arrived = 0;
        /// Seconds in the square, and how many of them standing. Both are 0 until it has left.
        double seconds = 0;
        double rest = 0;
        /// Its bearing at rest, if it was seen so.
        std::optional<double> facing = std::nullopt;
        /// It came here straight from the visit before.
        bool follows = false;
    };

    /// Keeps a reference to the floor.
    explicit Patrol(const Floor& floor);

    void forget();
    /// The next sighting does not continue from the last.
    void interrupt() { interrupted_ = true; }
    /// For a guard that is going about its round, and pauses for `wait_time` at its stops.
    void record(const HunterInView& seen, double time, double wait_time);

    [[nodiscard]] std::span<const Visit> visits() const { return visits_; }
    /// In m/s; 0 until it has been seen walking.
    [[nodiscard]] double speed() const { return speed_; }

    /// The latest finished visit to this square in which it came or left with this heading; with a
    /// heading of zero, in which it rested.
    [[nodiscard]] int match(Square square, Vec2 heading) const;
    /// Whether the guard left this visit with this heading.
    [[nodiscard]] bool leaves_with(int visit, Vec2 heading) const;
    /// The finished visit that stands for the one after this.
    [[nodiscard]] int after(int visit) const;
    /// Its latest visit away from `own` in which it rested, or came into view. With a heading, the
    /// route there must start that way.
    [[nodiscard]] int earlier_stop(Square own, Vec2 heading) const;

private:
    [[nodiscard]] double longest_gap() const;
    [[nodiscard]] bool is_finished(int visit) const {
        return visit + 1 < std::ssize(visits_) && visits_[visit + 1].follows;
    }
    [[nodiscard]] Vec2 heading_between(Square from, Square to) const {
        return direction_of(floor_->centre(to) - floor_->centre(from), {});
    }
    void append(Square square, double time);
    bool join_up(Square square, double time);

    const Floor* floor_;
    std::vector<Visit> visits_;
    double seen_at_ = 0;
    double speed_ = 0;
    double wait_time_ = 0;
    bool interrupted_ = true;
};

/// The side-to-side sweep of a camera or a sentry. One turning point tells a bot all of it.
class Pan {
public:
    void record(double facing, double time, const GuardTuning& guard);

    [[nodiscard]] bool is_learnt() const { return side_ != 0; }
    /// Only once it is learnt.
    [[nodiscard]] double facing_at(double time, const GuardTuning& guard) const;
    /// The middle of the bearings seen so far, and how far from it the sweep may reach.
    [[nodiscard]] double middle() const { return (least_ + most_) / 2; }
    [[nodiscard]] double doubt(const GuardTuning& guard) const {
        return std::max(guard.pan_angle / 2, guard.pan_angle - (most_ - least_) / 2);
    }

private:
    double facing_ = 0;
    double seen_at_ = -1;
    double least_ = 0;
    double most_ = 0;
    /// Which way it was last turning, and the side of the known turning point: 1, -1 or 0.
    int turning_ = 0;
    int side_ = 0;
    double turned_at_ = 0;
    double turning_point_ = 0;
};

}  // namespace aislelab
