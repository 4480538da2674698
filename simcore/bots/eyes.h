#pragma once

#include "simcore/bots/beliefs.h"

namespace aislelab {

/// Where a bot looks: the gaze, looking away before a lunge, watching guards, and glances.
class Eyes {
public:
    /// It turns to gaze at a hunter this many seconds before its stare ends.
    static constexpr double turning_back_time = 0.25;

    /// Keeps references to all three.
    Eyes(const PlayerModel& player, const Mind& mind, const Beliefs& beliefs)
        : player_(&player), mind_(&mind), beliefs_(&beliefs) {}

    void start() { state_ = {}; }

    /// A point to turn to, or nothing to face the way of travel. `gazes`: its plan is to hold its
    /// pursuer in the gaze.
    std::optional<Vec2> look(const Observation& now, const Intent& intent, bool gazes,
                             Random& random);
    /// To the side of the way into this square that it is not facing.
    [[nodiscard]] Vec2 look_both_ways(const Observation& now, Square next) const;

private:
    struct State {
        /// How long it will let the next stare run, as it reckons time.
        std::optional<double> stare_limit;
        double averted_until = 0;
        /// Where it began to back away.
        std::optional<Vec2> backing_from;
        double next_glance = 0;
        std::optional<Vec2> glance;
    };

    [[nodiscard]] bool must_look_away(const Observation& now, const Belief& pursuer,
                                      Random& random);
    [[nodiscard]] bool means_to_gaze(const Observation& now, const Belief& pursuer) const;
    std::optional<Vec2> look_around(const Observation& now, Random& random);
    [[nodiscard]] const Belief* most_worth_watching(const Observation& now) const;
    [[nodiscard]] std::optional<Vec2> keep_watch(const Observation& now,
                                                 const Intent& intent) const;

    const PlayerModel* player_;
    const Mind* mind_;
    const Beliefs* beliefs_;
    State state_;
};

}  // namespace aislelab
