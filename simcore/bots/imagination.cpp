// What imagining an escape and imagining a shopping trip have in common.
#include "simcore/bots/imagination.h"

#include "simcore/bots/prices.h"
#include "simcore/hunters/pace.h"

namespace aislelab {
namespace {

constexpr double turning_time = 0.05;  // seconds lost in starting the other way
constexpr double haste_when_overdue = 4;
/// The real hunter heads for where the player was, and so loses a little of its speed.
constexpr double share_of_speed_in_pursuit = 0.96;

/// Metres from `position` to the edge of the square at the end of a step, roughly.
double way_to_edge(Vec2 position, Vec2 next_centre, double step_metres) {
    return std::max(length(next_centre - position) - step_metres / 2, 0.1 * step_metres);
}

}  // namespace

[[gnu::flatten]] Imagination::Imagination(const Reckoning& reckoning, const HunterGuess& guess,
                                          const Observation& now, Mood mood)
    : reckoning_(&reckoning),
      guess_(&guess),
      now_(&now),
      impatience_(mood.impatience),
      overdue_(std::max(0.0, mood.impatience - 0.5)),
      haste_(1 + haste_when_overdue * overdue_),
      wariness_(std::max(0.0, 1 - mood.impatience)),
      foresight_(reckoning.mind->traits().foresight),
      metre_price_(haste_ * reckoning.walk_pace),
      exposure_price_(reckoning.mind->traits().can_use_cover
                          ? reckoning.mind->traits().cover_liking * wariness_
                          : 0),
      sprint_price_(price::sprinting - reckoning.mind->traits().sprint_liking),
      gaze_price_(-reckoning.mind->traits().gaze_liking * wariness_),
      work_price_(-haste_ - price::urgency_credit * impatience_),
      slow_factor_(reckoning.mind->beliefs.gaze.slow_factor),
      stare_left_(guess.stare_left()),
      // Only a bot that likes to, stares back.
      gaze_useless_until_(
          reckoning.mind->traits().gaze_liking <= 0 ? stare_left_ - price::standing_step / 2 : 0),
      likes_cover_(exposure_price_ > 0),
      ignores_cover_(!reckoning.mind->traits().can_use_cover),
      start_{.player = now.square,
             .gap = price::longest_useful_gap,
             .closest = price::longest_useful_gap,
             .stamina = now.winded ? 0 : now.stamina,
             .unseen_for = guess.unseen_for(),
             .watched_for = guess.watched_for()} {
    const Tuning& beliefs = reckoning.mind->beliefs;
    const double speed =
        share_of_speed_in_pursuit *
        hunter_speed(beliefs, {.state = guess.chasing() ? HunterState::chase : HunterState::stalk,
                               .items = now.items_held});
    speed_growth_ = speed * beliefs.gaze.bonus_rate;
    top_speed_ = speed * (1 + beliefs.gaze.bonus_max);
    start_.hunter_speed = guess.chasing() ? speed * (1 + guess.eye_bonus()) : speed;
    if (!guess.chasing()) {
        // Danger only ever adds to a cost. What can lower it is ground covered, and liking.
        const double rest = exposure_price_ * price::typical_openness - 1;
        const double walking = std::max(
            0.0, metre_price_ / std::min(reckoning.walk_pace, reckoning.backward_pace) + rest);
        gain_rates_ = {walking, std::max(walking, metre_price_ / reckoning.sprint_pace + rest -
                                                      sprint_price_)};
    }
    if (!guess.known()) {
        return;
    }
    start_.hunter = guess.body().square();
    start_.sees = hunter_sees(start_);
    const Route route = reckoning.floor->route(Mover::hunter, start_.hunter, now.square);
    if (route.has_step()) {
        const double step = reckoning.step_metres[route.step()];
        const Vec2 next =
            reckoning.floor->centre(start_.hunter + reckoning.step_offsets[route.step()]);
        start_.hunter_progress = step - way_to_edge(guess.body().position(), next, step);
    }
}

Imagination::Stride Imagination::first_stride(int step, bool gazing) const {
    const Square next = start_.player + reckoning_->step_offsets[step];
    FirstStep& first = first_steps_[step];
    if (const unsigned bit = 1U << static_cast<unsigned>(step); (known_first_steps_ & bit) == 0) {
        known_first_steps_ |= bit;
        const Vec2 centre = reckoning_->floor->centre(next);
        first = {way_to_edge(now_->position, centre, reckoning_->step_metres[step]),
                 dot(centre - now_->position, now_->facing) < 0 ? turning_time : 0};
    }
    return {next, first.metres, gazing ? 0 : first.turning};
}

double Imagination::price_of_exposure(const Scene& scene, Stride stride) const {
    const double openness =
        stride.next != scene.player
            ? reckoning_->floor->landmarks().openness(stride.next) - price::typical_openness
            : 0;
    return exposure_price_ * (openness + (scene.sees ? 1 : 0));
}

double Imagination::price_of_catch(const Scene& scene) {
    return std::max(price::capture - price::capture_delay_credit * scene.time, price::capture / 2);
}

/// Even a hunter that is no threat has to be walked round.
double Imagination::price_of_closeness(double closest, double comfortable) const {
    const double brush = std::max(0.0, 2 * reckoning_->square_size - closest);
    const double squeeze = std::max(0.0, comfortable - closest);
    return price::closeness *
           std::max(reckoning_->mind->threat * squeeze * squeeze, brush * brush) / (1 + overdue_);
}

}  // namespace aislelab
