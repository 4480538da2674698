#include "simcore/bots/models.h"

#include <limits>

#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

constexpr double slowest_pace = 1e6;  // seconds a metre at a speed of zero

// A hunter's chase speed, as a share of walking speed, at which its threat starts and is complete.
constexpr double harmless_speed_share = 0.3;
constexpr double dangerous_speed_share = 0.8;

// Metres.
constexpr double catch_margin = 0.8;
constexpr double sting_range_risked = 0.5;
constexpr double least_near_range = 6;

/// From facing a hunter behind, this many degrees must be turned before a sprint can start.
constexpr double degrees_to_face_ahead = 120;

double pace_of(double speed) {
    return speed > 1 / slowest_pace ? 1 / speed : slowest_pace;
}

}  // namespace

PlayerModel::PlayerModel(const Floor& plan, const Tuning& tuning)
    : floor(&plan),
      rules(&tuning),
      sight(plan.sight()),
      square_size(plan.square_size()),
      metres_per_cost(square_size / straight_cost),
      walk_pace(pace_of(tuning.player.walk_speed)),
      backward_pace(pace_of(tuning.player.walk_speed * tuning.player.backward_factor)),
      sprint_pace(pace_of(tuning.player.sprint_speed)),
      longest_step(diagonal_cost * metres_per_cost *
                   std::max({walk_pace, backward_pace, sprint_pace})),
      turning_loss(degrees_to_face_ahead * pace_of(tuning.player.turn_rate) *
                   std::max(0.0, 1 - walk_pace / backward_pace)),
      view_range(Offset::limit_of(tuning.player.view_range, square_size * square_size)),
      view(tuning) {
    step_metres.fill(std::numeric_limits<double>::infinity());
    for (int step = 0; step < Route::arrived; ++step) {
        step_metres[step] = step_cost(step) * metres_per_cost;
        step_offsets[step] = plan.grid().neighbour(0, step);
    }
}

HunterModel::HunterModel(const PlayerModel& player, const Mind& mind, const Tuning& own)
    : values(&own),
      speed_scale(mind.speed_error),
      range_scale(mind.range_error),
      sight_range(own.hunter.sight_range * own.vision.weather * range_scale),
      chase_range(own.hunter.chase_range * range_scale),
      catch_gap(own.hunter.catch_radius + catch_margin),
      stare_time(own.hunter.stare_time * mind.stare_error),
      lose_time(own.hunter.lose_time * mind.lose_error),
      leashed(own.guard.pursuit == Pursuit::leash && own.guard.chases),
      // A bot that has not learnt the lunge plays as if there were none.
      lunges(mind.knows_lunge && own.gaze.lunge_enabled) {
    longest_stare =
        lunges ? safe_share_of_stare * own.gaze.lunge_after : std::numeric_limits<double>::max();
    const double speed_share = speed(HunterState::chase, own.shift.items) * player.walk_pace;
    threat = std::clamp(
        (speed_share - harmless_speed_share) / (dangerous_speed_share - harmless_speed_share), 0.0,
        1.0);
    gaze_pays = own.gaze.slow_factor < std::min(1.0, player.rules->player.backward_factor);

    const auto offset = [&](double metres) {
        return Offset::limit_of(metres, player.square_size * player.square_size);
    };
    sight_offset = offset(sight_range);
    seen_sting_offset = offset(std::max(chase_range - sting_range_risked, own.noise.chase_range));
    heard_sting_offset = offset(own.noise.chase_range);
    near_offset =
        offset(std::max({least_near_range, own.noise.chase_range, catch_gap + player.square_size}));

    const auto zone_at = [&](double ahead) {
        return glimpse_at(own, {}, {ahead * own.hunter.sight_range * own.vision.weather, 0}, 1,
                          true)
            .zone;
    };
    sees_through_cover = zone_at(0.9) == Zone::trigger;
    sees_all_round = zone_at(-0.99) != Zone::none;
    minds_stance = own.vision.occlusion != Occlusion::grid || own.stance.low_noise < 1 ||
                   own.hearing.speed_scaling;
}

}  // namespace aislelab
