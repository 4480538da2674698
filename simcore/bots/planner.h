#pragma once

#include "simcore/bots/imagination.h"

namespace aislelab {

/// One round of thinking: invents plans, imagines each, and keeps the cheapest.
/// Made for one moment; it keeps references to its arguments.
class Planner {
public:
    Planner(const Floor& floor, const Mind& mind, const HunterGuess& guess, const Observation& now,
            Mood mood, Random& random);

    /// The best way out of a chase. `current` stays unless another is clearly better.
    Plan escape(const Plan& current, const Errands& errands);

    /// The best way to get on with the shopping while the hunter is about.
    Plan shop(const Plan& current, const Errands& errands);

private:
    [[nodiscard]] Route first_step(Plan plan) const;
    [[nodiscard]] double price_of_turning(const Plan& plan) const;
    void keep_if_best(const Plan& plan, double cost);
    /// Returns whether the plan looks safe.
    bool consider_current(const Plan& plan, double loyalty);
    Outlook consider(const Plan& plan);
    void draw_tactic(Plan& plan);
    [[nodiscard]] Square draw_open_ground(Square origin);
    [[nodiscard]] Square draw_near(Square origin);
    [[nodiscard]] Square draw_first_waypoint();
    [[nodiscard]] Square draw_next_waypoint(Square before, Square from);
    void extend(Plan& plan);
    void consider_loops(Plan plan);

    const Floor* floor_;
    const Landmarks* landmarks_;
    const BotTuning* traits_;
    const HunterGuess* guess_;
    Square own_;
    Mood mood_;
    Random* random_;
    Imagination imagination_;
    /// The first step of the current plan, and the price of a plan that starts the other way.
    Route way_of_travel_;
    double turning_price_ = 0;
    /// It passes over plans that cannot be the best.
    bool takes_shortcuts_;
    Plan best_;
    double best_cost_;
};

}  // namespace aislelab
