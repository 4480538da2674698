#include "simcore/bots/reckoning.h"

#include <limits>

namespace aislelab {
namespace {

constexpr double never_arrives = 1e6;  // seconds a metre at a speed of zero

double pace_of(double speed) {
    return speed > 1 / never_arrives ? 1 / speed : never_arrives;
}

}  // namespace

Reckoning::Reckoning(const Floor& plan, const Mind& own_mind)
    : floor(&plan),
      mind(&own_mind),
      sight(plan.sight()),
      square_size(plan.square_size()),
      metres_per_cost(square_size / straight_cost),
      walk_pace(pace_of(mind->beliefs.player.walk_speed)),
      backward_pace(
          pace_of(mind->beliefs.player.walk_speed * mind->beliefs.player.backward_factor)),
      sprint_pace(pace_of(mind->beliefs.player.sprint_speed)),
      longest_step(diagonal_cost * metres_per_cost *
                   std::max({walk_pace, backward_pace, sprint_pace})),
      longest_stare(mind->beliefs.gaze.lunge_enabled
                        ? safe_share_of_stare * mind->beliefs.gaze.lunge_after
                        : std::numeric_limits<double>::max()),
      lose_time(mind->beliefs.hunter.lose_time),
      catch_gap(mind->beliefs.hunter.catch_radius + 0.4 * square_size) {
    step_metres.fill(std::numeric_limits<double>::infinity());
    for (int step = 0; step < Route::arrived; ++step) {
        step_metres[step] = step_cost(step) * metres_per_cost;
        step_offsets[step] = plan.grid().neighbour(0, step);
    }
    const Tuning& beliefs = mind->beliefs;
    const auto range = [&](double metres) {
        return Offset::limit_of(metres, square_size * square_size);
    };
    sight_range = range(beliefs.hunter.sight_range);
    view_range = range(beliefs.player.view_range);
    // It will risk a square whose centre is only just in range.
    seen_sting_range =
        range(std::max(beliefs.hunter.chase_range - square_size / 4, beliefs.noise.chase_range));
    heard_sting_range = range(beliefs.noise.chase_range);
    near_range =
        range(std::max({3 * square_size, beliefs.noise.chase_range, catch_gap + square_size}));
}

}  // namespace aislelab
