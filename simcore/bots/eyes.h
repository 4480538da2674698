#pragma once

#include "simcore/bots/hunter_guess.h"
#include "simcore/bots/plan.h"

namespace aislelab {

/// Where a bot looks: the gaze, looking away before a lunge, and glances over the shoulder.
class Eyes {
public:
    /// Keeps references to the floor and the mind.
    Eyes(const Floor& floor, const Mind& mind) : floor_(&floor), mind_(&mind) {}

    /// A point to turn to, or nothing to face the way of travel.
    std::optional<Vec2> look(const Observation& now, const HunterGuess& guess, const Plan& plan,
                             bool standing, Random& random);

private:
    [[nodiscard]] bool must_look_away(const Observation& now, const HunterGuess& guess,
                                      Random& random);
    std::optional<Vec2> look_around(const Observation& now, Random& random);

    const Floor* floor_;
    const Mind* mind_;
    /// How long it will let the next stare run, as it reckons time.
    std::optional<double> stare_limit_;
    double averted_until_ = 0;
    double next_glance_ = 0;
    std::optional<Vec2> glance_;
};

}  // namespace aislelab
