// Where a guard goes in each state.
#include "simcore/hunters/guard/guard.h"

namespace aislelab {
namespace {

constexpr int draws_for_a_spot = 24;
/// Searchers choose among squares that are within this many of the nearest, so that they fan out.
constexpr int fanning_out = 5;

}  // namespace

void Guard::head_for(Square spot) {
    spot_ = spot;
    ticks_at_spot_ = 0;
}

bool Guard::lingers(const Body& body, bool blocked, double seconds) {
    ticks_at_spot_ += blocked || body.square() == spot_ ? 1 : 0;
    return ticks_at_spot_ > ticks(seconds);
}

GuardOrder Guard::order(const Body& body, bool blocked) {
    if (pace() == HunterState::stare) {
        return {no_square, pace(), is_camera() ? no_square : last_known_};
    }
    if (state_ == HunterState::unaware) {
        return patrol(body, blocked);
    }
    if (state_ == HunterState::searching) {
        return search(body, blocked);
    }
    done_ = lingers(body, blocked, tuning_->search.look_time);
    return {spot_, pace(), no_square, ticks_at_spot_ > 0};
}

GuardOrder Guard::patrol(const Body& body, bool blocked) {
    const bool moves_on = spot_ != no_square && lingers(body, blocked, tuning_->hunter.wait_time);
    if (post_ == nullptr && (moves_on || spot_ == no_square)) {
        const Grid& grid = floor_->grid();
        head_for(random_square_near(body.square(),
                                    (grid.width() + grid.height()) * floor_->square_size() / 2,
                                    body.square()));
    } else if (moves_on || spot_ == no_square) {
        leg_ = (leg_ + (moves_on ? 1 : 0)) % (post_->route.size() + 1);
        head_for(leg_ == 0 ? home_ : floor_->grid().square(post_->route[leg_ - 1]));
    }
    return {spot_, pace()};
}

GuardOrder Guard::search(const Body& body, bool blocked) {
    const bool looked = lingers(body, blocked, tuning_->search.look_time);
    if (tuning_->guard.pursuit == Pursuit::search_map) {
        if (looked || (!map_->holds(spot_) && tick_ > lead_tick_)) {
            const Square next = nearest_possible_square(body.square());
            done_ = next == no_square && looked;
            if (next != no_square) {
                head_for(next);
            }
        }
    } else if (looked) {
        const double spread =
            tuning_->search.spread_speed * (tick_ - lead_tick_) * tuning_->sim.tick_seconds();
        head_for(random_square_near(last_known_, std::min(spread, tuning_->search.radius),
                                    body.square()));
    }
    return {spot_, pace(), no_square, ticks_at_spot_ > 0};
}

/// One that it can walk to, this near to `centre` by route, and out of its sight if it can find
/// one.
Square Guard::random_square_near(Square centre, double metres, Square own) {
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
Square Guard::nearest_possible_square(Square own) {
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
