#pragma once

#include <optional>

#include "simcore/answers/timetable.h"

namespace aislelab {

/// One square at which a task can be done. Sets of tasks have bit i for task i.
struct Workplace {
    Square square = no_square;
    int task = 0;
    double seconds = 0;
    /// The tasks that must be done first.
    std::uint64_t after = 0;
};

/// What a way has to do.
struct Quest {
    Square start = no_square;
    /// Each is the noise with the same index in the timetable.
    std::vector<Workplace> workplaces;
    std::uint64_t required = 0;
    /// Each locked door, with the task that takes its key.
    std::vector<std::pair<Square, std::uint64_t>> locks;
    /// By task: the factor on the player's speed once it is done.
    std::vector<double> speed_factors;
    /// Empty if the run is won by its last task.
    std::vector<Square> exits;
    double time_limit = 0;
};

/// A step into a neighbouring square, or the work in a square.
struct WayLeg {
    Square square = no_square;
    Spell time;
    /// The index of the pace; none for work.
    std::optional<std::size_t> pace;
};

struct WaySearch {
    /// The quickest way, if there is one.
    std::optional<std::vector<WayLeg>> way;
    /// It stopped at its limit, and so there may be a way all the same.
    bool gave_up = false;
};

/// Safe-interval path planning over squares, time and tasks done. It is complete: if the timetable
/// leaves a way of single steps and waits, it finds the quickest.
WaySearch find_unseen_way(const Simulation& night, const Timetable& timetable, const Quest& quest);

/// The least time between the player's being somewhere and that place's being watched. Infinite if
/// the way is never watched at all.
double tightest_gap(const Timetable& timetable, Square start, std::span<const WayLeg> way);

}  // namespace aislelab
