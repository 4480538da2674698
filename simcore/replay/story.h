#pragma once

#include "simcore/sim/simulation.h"

namespace aislelab {

/// Something that happened, in words.
struct Moment {
    int tick = 0;
    /// The name of the event's kind.
    std::string kind;
    std::string sentence;
    /// For a detection or a catch: the reason, with its numbers. Otherwise empty.
    std::string why;

    friend bool operator==(const Moment&, const Moment&) = default;
};

/// Watches a night being played, and tells it.
class Story {
public:
    /// Call after each tick.
    void note_tick(const Simulation& night);

    /// The night so far, in order.
    [[nodiscard]] std::vector<Moment> moments(const Simulation& night) const;

    /// What was going on during a tick, which the events do not say.
    struct Conduct {
        bool sprinting = false;
        bool gazing = false;
        /// Of the fastest hunter, in m/s.
        double hunter_speed = 0;
    };

private:
    std::vector<Conduct> conduct_;
};

}  // namespace aislelab
