// Where a guard goes in each state.
#include "simcore/hunters/guard.h"

namespace aislelab {
namespace {

constexpr int draws_for_a_spot = 24;
/// Searchers choose among squares that are within this many of the nearest, so that they fan out.
constexpr int fanning_out = 5;

}  // namespace

void GuardBehaviour::head_for(Square spot) {
    spot_ = spot;
    ticks_at_spot_ = 0;
}

/// A spot that it cannot get to counts as reached.
void GuardBehaviour::skip(int slept, const Body& body, bool blocked) {
    ticks_at_spot_ += !pausing_ && (blocked || body.square() == spot_) ? slept : 0;
}

[[gnu::noinline]] Order GuardBehaviour::order(int tick, const Body& body, Square /*target*/,
                                              bool blocked) {
    pausing_ = pace(tick) == HunterState::stare;
    if (pausing_) {
        return {.watches = last_known_};
    }
    skip(1, body, blocked);
    const bool has_stayed = ticks_at_spot_ > stay();
    if (state_ == HunterState::unaware) {
        patrol(body.square(), has_stayed && spot_ != no_square);
        return {.goal = spot_, .goes_straight = tuning_->guard.walks_straight};
    }
    if (state_ == HunterState::searching) {
        search(tick, body.square(), has_stayed);
    } else {
        done_ = has_stayed;
    }
    return {.goal = spot_,
            .homes_in = state_ == HunterState::combat && in_sight_,
            .looks_round = ticks_at_spot_ > 0};
}

int GuardBehaviour::next_order(int tick, const Body& body, bool blocked) const {
    // It has thought since, and taken a lead.
    if (lead_tick_ > tick) {
        return lead_tick_;
    }
    if (pausing_) {
        return tick < moves_on_ ? moves_on_ : tick + longest_sleep;
    }
    const bool is_there = blocked || body.square() == spot_;
    // One that has arrived is about to look round.
    if (state_ != HunterState::unaware && is_there) {
        return tick + 1;
    }
    if (state_ == HunterState::searching && uses_map() && !map_->possible().empty()) {
        // It is awake for each renewal of the map, and on the tick after.
        const int period = SearchMap::ticks_between_renewals(tuning_->sim);
        return tick % period == 0 || !map_->holds(spot_) ? tick + 1 : tick + period - tick % period;
    }
    return is_there ? tick + 1 + std::max(0, stay() - ticks_at_spot_) : tick + longest_sleep;
}

void GuardBehaviour::patrol(Square own, bool moves_on) {
    if (!moves_on && spot_ != no_square) {
        return;
    }
    const Grid& grid = floor_->grid();
    if (post_ == nullptr) {
        head_for(random_square_near(own, (grid.width() + grid.height()) * floor_->square_size() / 2,
                                    own));
        return;
    }
    const std::size_t stops = post_->route.size();
    const bool turns_back = post_->route_order == RouteOrder::back_and_forth && stops > 0;
    leg_ = (leg_ + (moves_on ? 1 : 0)) % (turns_back ? 2 * stops : stops + 1);
    const std::size_t stop = leg_ <= stops ? leg_ : 2 * stops - leg_;
    head_for(stop == 0 ? home_ : grid.square(post_->route[stop - 1]));
}

void GuardBehaviour::search(int tick, Square own, bool looked) {
    if (uses_map()) {
        if (looked || (!map_->holds(spot_) && tick > lead_tick_)) {
            const Square next = nearest_possible_square(own);
            done_ = next == no_square && looked;
            if (next != no_square) {
                head_for(next);
            }
        }
    } else if (looked) {
        const double spread =
            tuning_->search.spread_speed * (tick - lead_tick_) * tuning_->sim.tick_seconds();
        head_for(random_square_near(last_known_, std::min(spread, tuning_->search.radius), own));
    }
}

/// One that it can walk to, this near to `centre` by route, and out of its sight if it can find
/// one.
Square GuardBehaviour::random_square_near(Square centre, double metres, Square own) {
    const Grid& grid = floor_->grid();
    const double reach =
        std::min(metres, std::max(grid.width(), grid.height()) * floor_->square_size());
    const Mover measure = grid.crosses(Mover::hunter, centre) ? Mover::hunter : Mover::player;
    Square found = own;
    for (int draw = 0; draw < draws_for_a_spot; ++draw) {
        const Vec2 offset{random_.between(-reach, reach), random_.between(-reach, reach)};
        const Square square =
            floor_->open_square_at(Mover::hunter, floor_->centre(centre) + offset);
        if (square != no_square && floor_->route(Mover::hunter, square, own).has_step() &&
            floor_->metres(floor_->route(measure, square, centre)) <= metres) {
            found = square;
            if (!floor_->clear_line(own, square)) {
                break;
            }
        }
    }
    return found;
}

/// no_square if it can get to none.
Square GuardBehaviour::nearest_possible_square(Square own) {
    Square best = no_square;
    std::int32_t least = Route().cost();
    for (const Square square : map_->possible()) {
        const Route route = floor_->route(Mover::hunter, square, own);
        const std::int32_t cost = route.cost() + random_.below(fanning_out * straight_cost);
        if (route.exists() && cost < least && square != spot_) {
            best = square;
            least = cost;
        }
    }
    return best;
}

}  // namespace aislelab
