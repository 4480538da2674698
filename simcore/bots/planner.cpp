#include "simcore/bots/planner.h"

#include <limits>

#include "simcore/bots/tried_escapes.h"

namespace aislelab {
namespace {

// Seconds by which a new plan must beat the current one. They stop a bot from dithering.
constexpr double loyalty_in_chase = 3;
constexpr double loyalty_shopping = 1;
// And by this much more if it turns back.
constexpr double turning_price_in_chase = 25;
constexpr double turning_price_shopping = 3;
constexpr double turning_price_when_committed = 300;

/// Waypoints drawn before a bot settles for one that looks bad.
constexpr int most_draws = 4;
constexpr double open_ground_reach = 7;  // squares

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

Planner::Planner(const Floor& floor, const Mind& mind, const HunterGuess& guess,
                 const Observation& now, Mood mood, Random& random)
    : floor_(&floor),
      landmarks_(&floor.landmarks()),
      traits_(&mind.traits()),
      guess_(&guess),
      own_(now.square),
      mood_(mood),
      random_(&random),
      imagination_(floor, mind, guess, now, mood),
      takes_shortcuts_(floor.world().method() == Method::quick),
      best_cost_(std::numeric_limits<double>::max()) {}

Route Planner::first_step(Plan plan) const {
    plan.pass(own_);
    return plan.target() != no_square ? floor_->route(Mover::player, own_, plan.target()) : Route();
}

double Planner::price_of_turning(const Plan& plan) const {
    if (agreement(first_step(plan), way_of_travel_) >= 0) {
        return 0;
    }
    return mood_.committed ? turning_price_when_committed : turning_price_;
}

void Planner::keep_if_best(const Plan& plan, double cost) {
    if (cost < best_cost_) {
        best_ = plan;
        best_cost_ = cost;
    }
}

bool Planner::consider_current(const Plan& plan, double loyalty) {
    const Outlook outlook = imagination_.outlook_of(plan);
    keep_if_best(plan, outlook.cost - loyalty + price_of_turning(plan));
    return outlook.safe;
}

Outlook Planner::consider(const Plan& plan) {
    const double turning = price_of_turning(plan);
    const double limit = takes_shortcuts_ ? best_cost_ - turning : Outlook::no_limit;
    const Outlook outlook = imagination_.outlook_of(plan, limit);
    keep_if_best(plan, outlook.cost + turning);
    return outlook;
}

void Planner::draw_tactic(Plan& plan) {
    plan.gazes = random_->chance(traits_->gaze_liking > 0 ? 0.9 : 0.5) && traits_->can_gaze &&
                 mood_.composed;
    plan.sprints = random_->chance(0.75) && traits_->can_sprint;
}

/// no_square if none of the draws was open ground.
[[gnu::noinline]] Square Planner::draw_open_ground(Square origin) {
    for (int draw = 0; draw < 2 * most_draws; ++draw) {
        const Vec2 offset{random_->between(-1, 1), random_->between(-1, 1)};
        const Square square = floor_->open_square_at(
            Mover::player,
            floor_->centre(origin) + offset * (open_ground_reach * floor_->square_size()));
        if (square != no_square && floor_->clear_line(origin, square) &&
            floor_->route(Mover::player, square, origin).has_step()) {
            return square;
        }
    }
    return no_square;
}

/// no_square if there is nowhere to go. A bot that cannot use cover takes no notice of corners.
Square Planner::draw_near(Square origin) {
    if (!traits_->can_use_cover) [[unlikely]] {
        if (const Square square = draw_open_ground(origin); square != no_square) {
            return square;
        }
    }
    const std::span<const Square> near = landmarks_->waypoints_near(origin);
    return near.empty() ? no_square : near[random_->below(static_cast<int>(near.size()))];
}

Square Planner::draw_first_waypoint() {
    Square waypoint = no_square;
    for (int draw = 0; draw < most_draws; ++draw) {
        waypoint = draw_near(own_);
        if (waypoint == no_square || !guess_->known() ||
            floor_->route(Mover::player, waypoint, own_).cost() + straight_cost <
                floor_->route(Mover::hunter, waypoint, guess_->body().square()).cost()) {
            break;
        }
    }
    return waypoint;
}

Square Planner::draw_next_waypoint(Square before, Square from) {
    const Route back = floor_->route(Mover::player, from, before);
    Square waypoint = no_square;
    for (int draw = 0; draw < most_draws; ++draw) {
        waypoint = draw_near(from);
        if (waypoint == no_square ||
            agreement(back, floor_->route(Mover::player, from, waypoint)) <= 0) {
            break;
        }
    }
    return waypoint;
}

/// Fills the plan's free waypoints.
void Planner::extend(Plan& plan) {
    if (plan.via[0] == no_square) {
        plan.via[0] = draw_first_waypoint();
    }
    for (std::size_t i = 1; i < plan.via.size(); ++i) {
        if (plan.via[i] == no_square && plan.via[i - 1] != no_square) {
            plan.via[i] = draw_next_waypoint(i > 1 ? plan.via[i - 2] : own_, plan.via[i - 1]);
        }
    }
}

/// Every way round the nearest free-standing fixture that the bot can reach.
void Planner::consider_loops(Plan plan) {
    const Loop* nearest = nearest_loop(*floor_, own_);
    plan.gazes = false;
    plan.sprints = traits_->can_sprint;
    for (std::size_t first = 0; nearest != nullptr && first < nearest->size(); ++first) {
        for (const std::size_t turn : {1U, 3U}) {
            plan.via = {(*nearest)[first], (*nearest)[(first + turn) % 4],
                        (*nearest)[(first + 2) % 4]};
            consider(plan);
        }
    }
}

[[gnu::flatten]] Plan Planner::escape(const Plan& current, const Errands& errands) {
    way_of_travel_ = first_step(current);
    // The first thought in a chase is free to turn and run.
    turning_price_ = current.flees ? turning_price_in_chase : 0;
    const Errand& errand = errands.best_from(*floor_, own_);
    consider({.errand = errand, .sprints = traits_->can_sprint});
    consider({.errand = errand, .gazes = traits_->can_gaze && mood_.composed});
    if (traits_->loops && !floor_->landmarks().loops().empty()) {
        if (current.via[1] != no_square) {
            consider_current(current, loyalty_in_chase);
        }
        consider_loops({.errand = errand, .waits = true});
        return best_;
    }

    Plan kept = current;
    kept.errand = errand;
    kept.waits = true;
    kept.gazes = kept.gazes && mood_.composed;
    extend(kept);
    if (consider_current(kept, loyalty_in_chase) && current.flees && mood_.impatience < 1) {
        return best_;  // Nobody rethinks an escape that is working.
    }
    TriedEscapes tried;
    for (int i = 0; i < traits_->routes_imagined; ++i) {
        // Every other idea keeps the start of the best so far, and tries another ending or manner.
        Plan idea{.errand = errand, .waits = true};
        if (i % 2 == 1) {
            std::copy_n(best_.via.begin(), 1 + random_->below(3), idea.via.begin());
        }
        draw_tactic(idea);
        extend(idea);
        if (!takes_shortcuts_ || !tried.has(idea)) {
            tried.add(idea, consider(idea).waypoints_left);
        }
    }
    return best_;
}

[[gnu::flatten]] Plan Planner::shop(const Plan& current, const Errands& errands) {
    way_of_travel_ = first_step(current);
    turning_price_ = turning_price_shopping;
    // Outside a chase the gaze costs little, and holds off a stalking hunter.
    Plan idea{.gazes = traits_->can_gaze,
              .sprints = traits_->sprints_to_shop && traits_->can_sprint};
    const bool may_wait = mood_.impatience < 1;
    const bool safe = (may_wait || !current.waits) && consider_current(current, loyalty_shopping);
    if (safe && current.target() == current.errand.square && traits_->cover_liking <= 0) {
        return best_;  // The way is clear.
    }
    const std::span<const Errand> options = errands.options();
    for (const Errand& errand : options) {
        idea.errand = errand;
        consider(idea);
    }
    const Errand& nearest = errands.best_from(*floor_, own_);
    idea.errand = nearest;
    idea.waits = true;
    if (may_wait) {
        consider(idea);
    }
    for (int i = 0; i < traits_->routes_imagined; i += 2) {
        idea.via = {draw_first_waypoint(), no_square, no_square};
        idea.waits = random_->chance(0.3) && may_wait;
        idea.errand =
            idea.waits ? nearest : options[random_->below(static_cast<int>(options.size()))];
        consider(idea);
    }
    return best_;
}

}  // namespace aislelab
