#pragma once

#include <boost/container/static_vector.hpp>

#include "simcore/bots/beliefs.h"
#include "simcore/bots/rollout.h"

namespace aislelab {

/// One round of thinking about the hunters that are after a bot: invents plans, rolls each out
/// against every hunter near enough to matter, and keeps the cheapest. Made for one moment; it
/// keeps references to what its arguments refer to.
class Tactics {
public:
    Tactics(const Situation& situation, const Beliefs& beliefs, Random& random);

    /// The best way out of a chase. `current` stays unless another is clearly better.
    Plan escape(const Plan& current, const Errands& errands);

    /// The best way to get on with the errands while no chase is on.
    Plan run_errand(Plan current, const Errands& errands);

    /// Outside a chase: whether this plan starts none.
    [[nodiscard]] bool is_safe(const Plan& plan) const {
        return rollout_.outlook_on_errand(plan).safe;
    }
    /// Whether the gaze is worth thinking of.
    [[nodiscard]] bool may_gaze() const;

private:
    using Leg = Landmarks::Leg;
    static constexpr std::size_t most_others = 4;

    void find_others(const Situation& situation, const Beliefs& beliefs);
    [[nodiscard]] double danger_from_others(const Plan& plan, double seconds);
    [[nodiscard]] Route first_step(const Plan& plan) const;
    [[nodiscard]] double cost_of_turning(const Plan& plan) const;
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
    /// The foremost pursuer, or null.
    const Belief* belief_;
    bool chased_;
    Square own_;
    Mood mood_;
    Random* random_;
    QuickDraws draws_;
    Rollout rollout_;
    /// Against the other hunters, the nearest first.
    boost::container::static_vector<Rollout, most_others> others_;
    /// Waypoints lie a fixed number of squares apart, so on small squares a leg takes this many.
    int hops_;
    /// The first step of the current plan, and the cost of a plan that starts the other way.
    Route way_of_travel_;
    double turning_cost_ = 0;
    /// It passes over plans that cannot be the best.
    bool takes_shortcuts_;
    Plan best_;
    double best_cost_;
    bool best_is_safe_ = false;
    /// An escape that lets the hunter nearer than this is not worth imagining to its end.
    double least_gap_ = 0;
};

}  // namespace aislelab
