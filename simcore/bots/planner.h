#pragma once

#include "simcore/bots/imagination.h"

namespace aislelab {

/// One round of thinking: invents plans, imagines each, and keeps the cheapest.
/// Made for one moment; it keeps references to its arguments.
class Planner {
public:
    Planner(const Reckoning& reckoning, const HunterGuess& guess, const Observation& now, Mood mood,
            Random& random);

    /// The best way out of a chase. `current` stays unless another is clearly better.
    Plan escape(const Plan& current, const Errands& errands);

    /// The best way to get on with the shopping while the hunter is about.
    Plan shop(const Plan& current, const Errands& errands);

private:
    using Leg = Landmarks::Leg;

    [[nodiscard]] Route first_step(const Plan& plan) const;
    [[nodiscard]] double price_of_turning(const Plan& plan) const;
    /// Keeps the plan if it is the best so far, with `loyalty` off its cost. Returns whether it
    /// looks safe.
    bool consider(const Plan& plan, double loyalty = 0);
    void draw_tactic(Plan& plan);
    [[nodiscard]] Square draw_open_ground(Square origin, int shunned);
    [[nodiscard]] Leg draw_leg(Square origin, int shunned);
    [[nodiscard]] Leg draw_first_leg();
    void extend(Plan& plan, int kept);
    void consider_errand(const Errand& errand);
    void consider_loops(Plan plan);
    void consider_escapes(const Errand& errand, int count);

    const Floor* floor_;
    const Landmarks* landmarks_;
    const BotTuning* traits_;
    const HunterGuess* guess_;
    Square own_;
    Mood mood_;
    Random* random_;
    QuickDraws draws_;
    Imagination imagination_;
    /// The first step of the current plan, and the price of a plan that starts the other way.
    Route way_of_travel_;
    double turning_price_ = 0;
    /// It passes over plans that cannot be the best.
    bool takes_shortcuts_;
    Plan best_;
    double best_cost_;
    bool best_is_safe_ = false;
    /// An escape that lets the hunter nearer than this is not worth imagining to its end.
    double least_gap_ = 0;
};

}  // namespace aislelab
