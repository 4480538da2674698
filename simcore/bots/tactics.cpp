#include "simcore/bots/tactics.h"

#include <limits>

#include "simcore/base/limits.h"
#include "simcore/bots/costs.h"

namespace aislelab {
namespace {

// Seconds by which a new plan must beat the current one. They stop a bot from dithering.
constexpr double loyalty_in_chase = 3;
constexpr double loyalty_on_errand = 1;
// And by this much more if it turns back.
constexpr double turning_cost_in_chase = 32;
constexpr double turning_cost_on_errand = 3;
constexpr double turning_cost_when_committed = 300;

/// Seconds by which a looper favours a loop over going on with its errand.
constexpr double liking_for_loops = 6;

/// The most new escapes in a thought that has an earlier one to build on.
constexpr int most_afterthoughts = 9;
/// The most routes that it weighs against a safe plan outside a chase.
constexpr int most_idle_routes = 4;

/// Waypoints drawn before a bot settles for one that looks bad.
constexpr int most_draws = 4;
// Metres.
constexpr double open_ground_reach = 14;
constexpr double furthest_run = 20;
constexpr double usual_square_size = 2;

/// By the first steps of two routes: positive when they start the same way, negative when they
/// start opposite ways, and 0 when either has no step.
constexpr auto step_agreements = [] {
    std::array<std::array<int, 16>, Route::arrived + 1> table{};
    for (std::size_t a = 0; a < steps.size(); ++a) {
        for (std::size_t b = 0; b < steps.size(); ++b) {
            table[a][b] = steps[a].column * steps[b].column + steps[a].row * steps[b].row;
        }
    }
    return table;
}();

int agreement(Route a, Route b) {
    return step_agreements[a.step()][b.step()];
}

}  // namespace

Tactics::Tactics(const Situation& situation, const Beliefs& beliefs, Random& random)
    : floor_(situation.player.floor),
      landmarks_(&floor_->landmarks()),
      traits_(&situation.mind.traits),
      belief_(beliefs.pursuer()),
      chased_(beliefs.is_chased()),
      own_(situation.now.square),
      mood_(situation.mood),
      random_(&random),
      draws_(random),
      rollout_(situation, belief_),
      hops_(
          static_cast<int>(std::clamp(usual_square_size / floor_->square_size() + 0.5, 1.0, 8.0))),
      takes_shortcuts_(floor_->world().method() == Method::quick),
      best_cost_(std::numeric_limits<double>::max()) {
    if (beliefs.met().size() > 1) {
        find_others(situation, beliefs);
    }
}

[[gnu::noinline]] void Tactics::find_others(const Situation& situation, const Beliefs& beliefs) {
    std::array<std::pair<std::int32_t, std::size_t>, limits::hunters> nearby{};
    std::size_t count = 0;
    for (std::size_t index = 0; index < beliefs.met().size(); ++index) {
        const Belief& other = *beliefs.met()[index];
        if (&other != belief_ && other.is_located() && !other.forecast().is_camera()) {
            const Route route = floor_->route(Mover::hunter, other.body().square(), own_);
            if (floor_->metres(route) < other.model().sight_range + furthest_run) {
                nearby[count++] = {route.cost(), index};
            }
        }
    }
    std::ranges::sort(std::span(nearby).first(count));
    for (std::size_t place = 0; place < std::min(count, most_others); ++place) {
        others_.emplace_back(situation, beliefs.met()[nearby[place].second], false);
    }
}

/// Each is played for a little longer than the plan takes to deal with the foremost.
[[gnu::noinline]] double Tactics::danger_from_others(const Plan& plan, double seconds) {
    double danger = 0;
    for (Rollout& other : others_) {
        other.set_horizon(seconds + cost::standing_step);
        danger += (chased_ ? other.outlook_in_chase(plan) : other.outlook_on_errand(plan)).danger;
    }
    return danger;
}

bool Tactics::may_gaze() const {
    return traits_->can_gaze && belief_ != nullptr && (mood_.composed || !chased_) &&
           (belief_->model().gaze_pays || traits_->gaze_liking > 0);
}

Route Tactics::first_step(const Plan& plan) const {
    return plan.target() != no_square ? floor_->route(Mover::player, own_, plan.target()) : Route();
}

double Tactics::cost_of_turning(const Plan& plan) const {
    if (agreement(first_step(plan), way_of_travel_) >= 0) {
        return 0;
    }
    return mood_.committed ? turning_cost_when_committed : turning_cost_;
}

[[gnu::noinline, gnu::flatten]] bool Tactics::consider(const Plan& plan, double loyalty) {
    const double handicap = cost_of_turning(plan) - loyalty;
    // No escape costs much less than a plain walk, so this one could not make up for turning back.
    if (chased_ && handicap > 0 &&
        best_cost_ - handicap < rollout_.cost_of_way(own_, plan.errand)) {
        return false;
    }
    const double limit = takes_shortcuts_ ? best_cost_ - handicap : Outlook::no_limit;
    Outlook outlook = chased_ ? rollout_.outlook_in_chase(plan, least_gap_)
                              : rollout_.outlook_on_errand(plan, limit);
    if (!others_.empty() && (outlook.safe || outlook.cost + handicap < best_cost_)) {
        const double danger = danger_from_others(plan, outlook.seconds);
        outlook.cost += danger;
        outlook.safe = outlook.safe && danger <= cost::negligible;
    }
    if (outlook.cost + handicap < best_cost_) {
        best_ = plan;
        best_cost_ = outlook.cost + handicap;
        best_is_safe_ = outlook.safe;
        least_gap_ =
            chased_ && others_.empty() ? rollout_.least_gap_to_beat(best_cost_, plan.errand) : 0;
    }
    return outlook.safe;
}

void Tactics::draw_tactic(Plan& plan) {
    plan.gazes = draws_.percent_chance(traits_->gaze_liking > 0 ? 90 : 65) && may_gaze();
    plan.sprints = draws_.percent_chance(95) && traits_->can_sprint;
}

/// no_square if none of the draws was open ground.
[[gnu::noinline]] Square Tactics::draw_open_ground(Square origin, int shunned) {
    for (int draw = 0; draw < 2 * most_draws; ++draw) {
        const Vec2 offset{random_->between(-1, 1), random_->between(-1, 1)};
        const Square square = floor_->open_square_at(
            Mover::player, floor_->centre(origin) + offset * open_ground_reach);
        if (square != no_square && floor_->clear_line(origin, square) &&
            floor_->route(Mover::player, square, origin).has_step() &&
            step_agreements[shunned][floor_->route(Mover::player, origin, square).step()] <= 0) {
            return square;
        }
    }
    return no_square;
}

/// A bot that cannot use cover takes no notice of corners.
Tactics::Leg Tactics::draw_leg(Square origin, int shunned) {
    if (!traits_->can_use_cover) [[unlikely]] {
        if (const Square square = draw_open_ground(origin, shunned); square != no_square) {
            return {square, floor_->route(Mover::player, square, origin)};
        }
    }
    Leg leg = landmarks_->draw_leg(origin, shunned, draws_);
    for (int hop = 1; hop < hops_ && leg.end != no_square; ++hop) {
        const Square end = landmarks_->draw_leg(leg.end, leg.back.step(), draws_).end;
        const Route back = floor_->route(Mover::player, end, origin);
        leg = back.cost() > leg.back.cost() ? Leg{end, back} : leg;
    }
    if (leg.end != no_square) {
        floor_->expect_route(Mover::player, origin, leg.end);
    }
    return leg;
}

/// It looks for one whose end it is nearer to than the hunter is.
Tactics::Leg Tactics::draw_first_leg() {
    if (belief_ == nullptr) {
        return draw_leg(own_, Route::arrived);
    }
    const RouteFinder::Field to_hunter = floor_->routes_to(Mover::hunter, belief_->body().square());
    Leg leg;
    for (int draw = 0; draw < most_draws; ++draw) {
        leg = draw_leg(own_, Route::arrived);
        if (leg.end == no_square ||
            leg.back.cost() + straight_cost / 2 < to_hunter.from(leg.end).cost()) {
            break;
        }
    }
    return leg;
}

/// Draws the plan's waypoints after the first `kept`. No leg turns back on the one before.
[[gnu::noinline, gnu::flatten]] void Tactics::extend(Plan& plan, int kept) {
    Leg leg;
    if (kept == 0) {
        leg = draw_first_leg();
        plan.via[kept++] = leg.end;
    } else {
        leg.end = plan.via[kept - 1];
        leg.back = floor_->route(Mover::player, leg.end, kept > 1 ? plan.via[kept - 2] : own_);
    }
    for (; kept < std::ssize(plan.via) && leg.end != no_square; ++kept) {
        leg = draw_leg(leg.end, leg.back.step());
        plan.via[kept] = leg.end;
    }
}

/// Every way round the nearest free-standing fixture that the bot can reach.
[[gnu::noinline]] void Tactics::consider_loops(Plan plan) {
    const Loop* nearest = nearest_loop(*floor_, own_);
    plan.gazes = false;
    plan.sprints = traits_->can_sprint;
    for (std::size_t first = 0; nearest != nullptr && first < nearest->size(); ++first) {
        for (const std::size_t turn : {1U, 3U}) {
            plan.via = {(*nearest)[first], (*nearest)[(first + turn) % 4],
                        (*nearest)[(first + 2) % 4]};
            plan.pass(own_);
            consider(plan, liking_for_loops);
        }
    }
}

/// Straight on with the errand, chase or no chase.
void Tactics::consider_errand(const Errand& errand) {
    consider({.errand = errand, .sprints = traits_->can_sprint});
    if (may_gaze()) {
        consider({.errand = errand, .gazes = true});
    }
}

void Tactics::consider_escapes(const Errand& errand, int count) {
    for (int i = 0; i < count && (!best_is_safe_ || mood_.impatience >= 1); ++i) {
        // Every other idea keeps the start of the best so far, and tries another ending or manner.
        Plan idea{.via = best_.via, .errand = errand, .waits = true};
        const int kept = i % 2 == 1 ? std::min(1 + draws_.below(3), best_.waypoint_count()) : 0;
        draw_tactic(idea);
        if (kept < std::ssize(idea.via) || idea.gazes != best_.gazes ||
            idea.sprints != best_.sprints) {
            extend(idea, kept);
            consider(idea);
        }
    }
}

Plan Tactics::escape(const Plan& current, const Errands& errands) {
    way_of_travel_ = first_step(current);
    // The first thought in a chase is free to turn and run.
    turning_cost_ = current.flees ? turning_cost_in_chase : 0;
    const Errand& errand = errands.best_from(own_);
    best_ = {.errand = errand, .waits = true};
    if (traits_->loops && !floor_->landmarks().loops().empty()) {
        if (current.via[1] != no_square) {
            consider(current, loyalty_in_chase + liking_for_loops);
        }
        consider_errand(errand);
        consider_loops({.errand = errand, .waits = true});
        return best_;
    }

    Plan kept = current;
    kept.errand = errand;
    kept.waits = true;
    kept.gazes = (kept.gazes || !current.flees) && may_gaze();
    extend(kept, kept.waypoint_count());
    const bool is_working = consider(kept, loyalty_in_chase) && current.flees;
    consider_errand(errand);
    // Nobody rethinks an escape that is working, and later thoughts have the earlier to build on.
    if (!is_working || mood_.impatience >= 1) {
        const int routes = traits_->routes_imagined;
        consider_escapes(errand, current.flees
                                     ? std::min({routes, 2 + (routes - 1) / 3, most_afterthoughts})
                                     : routes);
    }
    return best_;
}

Plan Tactics::run_errand(Plan current, const Errands& errands) {
    way_of_travel_ = first_step(current);
    turning_cost_ = turning_cost_on_errand;
    current.gazes = may_gaze();
    best_ = {.errand = current.errand, .waits = true};
    Plan idea{.gazes = current.gazes, .sprints = traits_->sprints_to_shop && traits_->can_sprint};
    const bool may_wait = mood_.impatience < 1;
    const bool safe = (may_wait || !current.waits) && consider(current, loyalty_on_errand);
    if (safe && current.target() == current.errand.square && traits_->cover_liking <= 0) {
        return best_;  // The way is clear.
    }
    const std::span<const Errand> options = errands.options();
    const auto any_errand = [&] {
        return static_cast<std::size_t>(draws_.below(static_cast<int>(options.size())));
    };
    // Safely under way, it weighs just one errand against that.
    const bool under_way = safe && !current.waits;
    for (const Errand& errand : under_way ? options.subspan(any_errand(), 1) : options) {
        idea.errand = errand;
        if (current.via[0] != no_square || current.waits ||
            errand.square != current.errand.square) {
            consider(idea);
        }
    }
    const Errand& nearest = errands.best_from(own_);
    idea.errand = nearest;
    idea.waits = true;
    if (may_wait && current.target() != no_square) {
        consider(idea);
    }
    if (best_is_safe_ && !best_.waits && traits_->cover_liking <= 0) {
        return best_;
    }
    // It tries one detour for every two escapes, and a quarter of that with a safe plan in hand.
    const int routes =
        safe ? std::min(traits_->routes_imagined / 4, most_idle_routes) : traits_->routes_imagined;
    for (int i = 0; i < routes; i += 2) {
        idea.via = {draw_first_leg().end, no_square, no_square};
        idea.waits = draws_.percent_chance(30) && may_wait;
        idea.errand = idea.waits ? nearest : options[any_errand()];
        consider(idea);
    }
    return best_;
}

}  // namespace aislelab
