// Placing a hunter that is out of view, by what the bot hears and fails to see.
#include <limits>

#include "simcore/bots/belief.h"

namespace aislelab {
namespace {

/// A compass direction is good to 22.5 degrees; a square's centre makes that 32.
constexpr double heard_within_cosine = 0.848048096156426;
// Metres.
constexpr double nudge_reach = 4;
constexpr double widest_search = 20;

}  // namespace

/// The furthest that a hunter which gives these signs can be, in metres.
double Belief::range_of(const Signs& signs) const {
    if (signs.stung()) {
        return std::max(model_.chase_range, model_.values->noise.chase_range);
    }
    return signs.heard != nullptr ? player_->rules->player.hearing_range : model_.sight_range;
}

/// Whether a hunter here would give these signs, none of which is a sighting.
bool Belief::fits(const Observation& now, const Signs& signs, Square square, Vec2 position) const {
    const Vec2 offset = position - now.position;
    const double distance_squared = length_squared(offset);
    const double leeway = player_->square_size / 2;
    const auto is_within = [&](double metres) {
        return Range(metres + leeway).covers(distance_squared);
    };
    const auto has_line = [&] {
        return model_.sees_through_cover || player_->sight.clear(square, now.square);
    };
    if (signs.heard == nullptr && !signs.cue) {
        if (Range(std::max(0.0, player_->rules->player.hearing_range - leeway))
                .covers(distance_squared)) {
            return false;
        }
    } else {
        const bool near_enough = signs.stung()
                                     ? is_within(model_.values->noise.chase_range) ||
                                           (is_within(model_.chase_range) && has_line())
                                     : is_within(range_of(signs)) && (!signs.cue || has_line());
        // It has not caught the player, so it is not on top of them.
        if (!near_enough || Range(model_.values->hunter.catch_radius).covers(distance_squared) ||
            !within_angle(signs.heard != nullptr ? signs.heard->direction : *signs.cue, offset,
                          heard_within_cosine)) {
            return false;
        }
    }
    return !known_->shows(now, square, position);
}

/// Moves the body as little as it takes to agree with the signs.
void Belief::reconcile(const Observation& now, const Signs& signs) {
    if (!state_.located || !fits(now, signs, state_.body.square(), state_.body.position())) {
        relocate(now, signs);
    }
}

[[gnu::noinline, gnu::flatten]] void Belief::relocate(const Observation& now, const Signs& signs) {
    const Floor& floor = *player_->floor;
    const Body& body = state_.body;
    ++state_.absences;
    const bool has_sign = signs.heard != nullptr || signs.cue;
    const double range = range_of(signs);
    // With no earlier belief, a hunter has most likely just come into range.
    const Vec2 direction =
        signs.heard != nullptr ? signs.heard->direction : signs.cue.value_or(Vec2{});
    const Vec2 expected = now.position + direction * (0.8 * range);

    Square best = no_square;
    double least_move = std::numeric_limits<double>::max();
    const auto consider = [&](Square square) {
        // Most squares lie the wrong way, which is the quickest to tell.
        if ((has_sign &&
             !within_angle(direction, floor.centre(square) - now.position, heard_within_cosine)) ||
            !floor.grid().crosses(Mover::hunter, square)) {
            return;
        }
        const double move = state_.located
                                ? floor.route(Mover::hunter, square, body.square()).squares()
                                : length_squared(floor.centre(square) - expected);
        if (move < least_move && fits(now, signs, square, floor.centre(square))) {
            best = square;
            least_move = move;
        }
    };
    if (state_.located) {
        floor.grid().for_each_near(body.square(),
                                   std::max(1, static_cast<int>(nudge_reach / floor.square_size())),
                                   consider);
    }
    if (best == no_square && has_sign) {
        const double metres = std::min(range + floor.square_size(), widest_search);
        floor.grid().for_each_near(
            now.square, std::max(1, static_cast<int>(metres / floor.square_size())), consider);
    }

    if (best != no_square) {
        state_.body = Body(floor, Mover::hunter, best);
        state_.located = true;
    } else if (!state_.chasing && !has_sign) {
        state_.located = false;
    }
}

}  // namespace aislelab
