// One thought of a bot: the navigator's path past those who are not after it, and tactics against
// those who are.
#include "simcore/bots/bot.h"
#include "simcore/bots/tactics.h"

namespace aislelab {
namespace {

constexpr double least_patience = 0.1;  // seconds
constexpr double most_impatience = 5;
/// At ease, its thoughts are this much further apart: a hunter that turns up prompts one anyway.
constexpr double slowing_at_ease = 3;
/// It starts to hurry when the time left is under this many times the walk left, and this much
/// more.
constexpr double walks_in_hand = 4;
constexpr double seconds_in_hand = 20;
/// Held up for each such share of its patience, it thinks of another errand.
constexpr double patience_for_one_errand = 0.7;

/// The least exposed square near `from`.
Square best_hiding_place(const KnownLayout& known, Square from) {
    const Landmarks& landmarks = known.world().floor().landmarks();
    Square best = from;
    for (const Square square : landmarks.waypoints_near(from)) {
        const bool is_better = landmarks.openness(square) < landmarks.openness(best) &&
                               known.distance(from, square) != Route().cost();
        best = is_better ? square : best;
    }
    return best;
}

}  // namespace

Plan Bot::direct_plan(Square from) const {
    const BotTuning& traits = mind_.traits;
    return {.errand = errands_.best_from(from),
            .sprints = traits.sprints_to_shop && traits.can_sprint};
}

/// As an impatience: 0 with time in hand, and the most when there is only time to walk.
double Bot::hurry(const Observation& now) const {
    const Errand& errand = state_.plan.errand;
    const double walk =
        player_.walk_pace * (errand.rest_of_trip + known_.distance_to(errand.square, now.square) *
                                                       player_.metres_per_cost);
    const double wanted = walks_in_hand * walk + seconds_in_hand;
    const double left = std::max(player_.rules->shift.time_limit - now.time, least_patience);
    return std::clamp(wanted / left - 1, 0.0, most_impatience);
}

bool Bot::keeps_camping(const Observation& now) {
    if (state_.camping_since &&
        std::min(now.time - *state_.camping_since, beliefs_.since_last_sign(now.time)) >=
            mind_.traits.camp_time) {
        state_.camping_since.reset();
        state_.camp = no_square;
        state_.progress_time = now.time;
        state_.plan = direct_plan(now.square);
    }
    return state_.camping_since.has_value();
}

/// It keeps to its errand, unless it has long been held up or is free of its pursuers.
Errand Bot::choose_errand(const Observation& now) {
    if (navigator_.has_path() &&
        navigator_.impatience() > patience_for_one_errand * (state_.detours + 1)) {
        ++state_.detours;
        errands_.note_setback(state_.plan.errand.square);
        return errands_.best_from(now.square);
    }
    return errands_.at(state_.plan.errand.square, now.square);
}

[[gnu::noinline, gnu::flatten]] void Bot::think(const Observation& now) {
    const BotTuning& traits = mind_.traits;
    Plan& plan = state_.plan;
    state_.next_thought = now.time + traits.rethink_time * (is_at_ease() ? slowing_at_ease : 1);
    errands_.renew(now);
    plan.errand = choose_errand(now);
    const Belief* pursuer = beliefs_.pursuer();
    const bool chased = beliefs_.is_chased();
    if (!chased && keeps_camping(now)) {
        state_.camp =
            state_.camp != no_square ? state_.camp : best_hiding_place(known_, now.square);
        navigator_.think(now, {.square = state_.camp}, 0);
        plan = direct_plan(now.square);
        plan.via[0] = state_.camp;
        plan.waits = true;
        plan.gazes = traits.can_gaze;
        return;
    }
    const bool had_path = navigator_.has_path();
    const double time_pressure = hurry(now);
    if (chased) {
        navigator_.drop();
    } else {
        navigator_.think(now, plan.errand, time_pressure);
    }
    if (pursuer == nullptr && (navigator_.has_path() || traits.cover_liking <= 0)) {
        // Finish a detour that was worth starting, but wait no longer.
        if (plan.waits || had_path) {
            plan = {.errand = plan.errand, .sprints = traits.sprints_to_shop && traits.can_sprint};
        }
        return;
    }
    const double impatience =
        std::max(time_pressure,
                 (now.time - state_.progress_time) / std::max(traits.patience, least_patience));
    Tactics tactics({player_,
                     mind_,
                     known_,
                     now,
                     {std::min(impatience, most_impatience), state_.composed,
                      state_.footing.is_committed(now)}},
                    beliefs_, random_);
    if (chased) {
        state_.camp = no_square;
        plan = tactics.escape(plan, errands_);
        plan.flees = true;
        return;
    }
    if (navigator_.has_path()) {
        Plan outline = navigator_.outline(now, plan.errand);
        outline.gazes = tactics.may_gaze();
        const bool is_safe = tactics.is_safe(outline);
        plan = is_safe || had_path ? outline : plan;
        if (is_safe) {
            return;
        }
        navigator_.drop();
    }
    plan = tactics.run_errand(plan, errands_);
}

}  // namespace aislelab
