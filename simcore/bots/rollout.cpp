// What the rollouts of an escape and of an errand have in common.
#include "simcore/bots/rollout.h"

#include "simcore/bots/costs.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

constexpr double turning_time = 0.05;  // seconds lost in starting the other way
constexpr double haste_when_overdue = 4;
/// The real hunter heads for where the player was, and so loses a little of its speed.
constexpr double share_of_speed_in_pursuit = 0.96;

/// Seconds. Both sides will have changed their plans by then, so more foresight adds nothing.
constexpr double longest_rollout = 5;
/// Metres that it keeps even from a hunter that is no threat.
constexpr double brushing_distance = 4;
/// Degrees that a hunter may turn in each second of a rollout.
constexpr double turning_a_second = 30;

const HunterModel nobody;

/// Metres from `position` to the edge of the square at the end of a step, roughly.
double way_to_edge(Vec2 position, Vec2 next_centre, double step_metres) {
    return std::max(length(next_centre - position) - step_metres / 2, 0.1 * step_metres);
}

}  // namespace

[[gnu::flatten, gnu::noinline]] Rollout::Rollout(const Situation& situation, const Belief* belief,
                                                 bool foremost)
    : player_(&situation.player),
      known_(&situation.known),
      belief_(belief),
      hunter_(belief != nullptr ? &belief->model() : &nobody),
      caution_(situation.mind.traits.caution),
      now_(&situation.now),
      impatience_(situation.mood.impatience),
      overdue_(positive_part(impatience_ - 0.5)),
      haste_(1 + haste_when_overdue * overdue_),
      wariness_(positive_part(1 - impatience_)),
      horizon_(std::min(situation.mind.traits.foresight, longest_rollout)),
      metre_cost_(haste_ * player_->walk_pace),
      exposure_cost_(
          situation.mind.traits.can_use_cover ? situation.mind.traits.cover_liking * wariness_ : 0),
      sprint_cost_(cost::sprinting - situation.mind.traits.sprint_liking),
      gaze_cost_(-situation.mind.traits.gaze_liking * wariness_),
      work_cost_(-haste_ - cost::urgency_credit * impatience_),
      likes_cover_(exposure_cost_ > 0),
      sees_through_cover_(!situation.mind.traits.can_use_cover || hunter_->sees_through_cover),
      has_obstacles_(known_->has_barriers() || known_->world().any_door_is_shut()),
      start_{.player = now_->square,
             .gap = cost::longest_useful_gap,
             .closest = cost::longest_useful_gap,
             .stamina = now_->winded ? 0 : now_->stamina} {
    if (belief == nullptr || !belief->is_chasing()) {
        // Danger only ever adds to a cost. What can lower it is ground covered, and liking.
        const double rest = exposure_cost_ * cost::typical_openness - 1;
        const double walking = std::max(
            0.0, metre_cost_ / std::min(player_->walk_pace, player_->backward_pace) + rest);
        gain_rates_ = {walking,
                       std::max(walking, metre_cost_ / player_->sprint_pace + rest - sprint_cost_)};
    }
    if (belief != nullptr) {
        place_hunter(foremost);
    }
}

void Rollout::place_hunter(bool foremost) {
    const GazeTuning& gaze = hunter_->values->gaze;
    const bool chasing = belief_->is_chasing();
    // One that is not the foremost is played in case it joins in.
    const double speed =
        share_of_speed_in_pursuit *
        hunter_->speed(chasing || !foremost ? HunterState::chase : HunterState::stalk,
                       now_->items_held);
    slow_factor_ = foremost ? gaze.slow_factor : 1;
    speed_growth_ = foremost ? speed * gaze.bonus_rate : 0;
    top_speed_ = speed * (1 + gaze.bonus_max);
    stare_left_ = belief_->stare_left();
    // Only a bot that likes to, stares back.
    gaze_useless_until_ = gaze_cost_ >= 0 ? stare_left_ - cost::standing_step / 2 : 0;
    start_.hunter_speed = chasing ? speed * (1 + belief_->eye_bonus()) : speed;
    start_.unseen_for = belief_->unseen_for();
    start_.watched_for = belief_->watched_for();
    start_.hunter = belief_->body().square();
    start_.sees = hunter_sees(start_);
    if (!chasing && !hunter_->sees_all_round) {
        facing_ = belief_->facing();
        start_.sees = start_.sees && notices(start_);
        start_.aware = start_.sees || facing_.second >= 180;
    }
    const Route route = player_->floor->route(Mover::hunter, start_.hunter, now_->square);
    if (route.has_step()) {
        const double step = player_->step_metres[route.step()];
        const Vec2 next =
            player_->floor->centre(start_.hunter + player_->step_offsets[route.step()]);
        start_.hunter_progress = step - way_to_edge(belief_->body().position(), next, step);
    }
}

[[gnu::noinline]] bool Rollout::notices(const Scene& scene) const {
    const Vec2 offset = player_->floor->centre(scene.player) - player_->floor->centre(scene.hunter);
    const double off = degrees_off(dot(facing_.first, offset), cross(facing_.first, offset));
    const double least_off = std::max(0.0, off - facing_.second - turning_a_second * scene.time);
    return glimpse_at(*hunter_->values, {.position = {}, .range_scale = hunter_->range_scale},
                      unit_at(least_off) * length(offset), 1, true)
               .zone != Zone::none;
}

bool Rollout::can_enter(Stride& stride) const {
    stride.pause += known_->world().is_shut(stride.next) ? player_->rules->team.door_time : 0;
    return !known_->is_barred(stride.next);
}

Rollout::Stride Rollout::first_stride(int step, bool gazing) const {
    const Square next = start_.player + player_->step_offsets[step];
    FirstStep& first = first_steps_[step];
    if (const unsigned bit = 1U << static_cast<unsigned>(step); (known_first_steps_ & bit) == 0) {
        known_first_steps_ |= bit;
        const Vec2 centre = player_->floor->centre(next);
        first = {way_to_edge(now_->position, centre, player_->step_metres[step]),
                 dot(centre - now_->position, now_->facing) < 0 ? turning_time : 0};
    }
    return {next, first.metres, gazing ? 0 : first.turning};
}

double Rollout::cost_of_exposure(const Scene& scene, Stride stride) const {
    const double openness =
        stride.next != scene.player
            ? player_->floor->landmarks().openness(stride.next) - cost::typical_openness
            : 0;
    return exposure_cost_ * (openness + (scene.sees ? 1 : 0));
}

double Rollout::cost_of_catch(const Scene& scene) {
    return std::max(cost::capture - cost::capture_delay_credit * scene.time, cost::capture / 2);
}

/// Even a hunter that is no threat has to be walked round.
double Rollout::cost_of_closeness(double closest, double comfortable) const {
    const double brush = positive_part(brushing_distance - closest);
    const double squeeze = positive_part(comfortable - closest);
    return cost::closeness * std::max(hunter_->threat * squeeze * squeeze, brush * brush) /
           (1 + overdue_);
}

}  // namespace aislelab
