#pragma once

#include <algorithm>

#include "simcore/world/floor.h"

namespace aislelab {

/// A point that moves over the floor and never enters a square closed to it. On a route it heads
/// for the centre of the next square, and turns to the one after as soon as it is inside.
class Body {
public:
    Body() = default;
    Body(const Floor& floor, Mover mover, Square square)
        : position_(floor.centre(square)), square_(square), mover_(mover) {}
    /// The position must be in a square that the mover may cross.
    Body(const Floor& floor, Mover mover, Vec2 position)
        : position_(position), square_(floor.square_at(position)), mover_(mover) {}

    [[nodiscard]] Vec2 position() const { return position_; }
    [[nodiscard]] Square square() const { return square_; }

    /// The way of travel after aim(), as a unit vector.
    [[nodiscard]] Vec2 heading() const { return heading_; }

    /// Turns along the route to `goal`. False when the body is at its centre or has no route.
    bool aim(const Floor& floor, Square goal) {
        if (goal != leg_goal_) {
            start_leg(floor, goal);
        }
        return leg_left_ > 0;
    }

    /// Moves up to `metres` along the route to `goal`.
    void follow_route(const Floor& floor, Square goal, double metres) {
        while (metres > 0 && aim(floor, goal)) {
            // Short strides keep a very fast body on its route.
            const double stride = std::min({metres, leg_left_, floor.square_size() / 2});
            metres -= stride;
            leg_left_ -= stride;
            move_to(floor, leg_left_ > 0 ? position_ + heading_ * stride : leg_end_);
        }
    }

    [[nodiscard]] bool is_aimed_at(Square goal) const { return goal == leg_goal_; }
    /// After aim(): it is at the goal's centre, or has no route there.
    [[nodiscard]] bool has_arrived() const { return leg_left_ <= 0; }

    /// A shortcut for follow_route(): a copy of what changes along a leg, for a tight loop.
    struct Glide {
        Vec2 position;
        Vec2 heading;
        double left = 0;
        double left_near_edge = 0;

        /// For up to half a square. False, and no move, if it might leave its square or its leg.
        bool go(double metres) {
            if (left - metres <= left_near_edge) {
                return false;
            }
            left -= metres;
            position = position + heading * metres;
            return true;
        }
    };

    /// A body that is `moving` must have been aimed. Any other may only go no metres.
    [[nodiscard]] Glide glide(bool moving) const {
        return {position_, heading_, leg_left_, moving ? left_near_edge_ : -1};
    }

    void finish(const Glide& glide) {
        position_ = glide.position;
        leg_left_ = glide.left;
    }

    /// Moves up to `metres` straight at a point in this square or a directly reachable neighbour.
    void move_straight(const Floor& floor, Vec2 target, double metres);

    /// Whether `square` is this body's own or one step away for it.
    [[nodiscard]] bool is_next_to(const Floor& floor, Square square) const {
        return floor.route(mover_, square_, square).cost() <= diagonal_cost;
    }

private:
    void start_leg(const Floor& floor, Square goal);

    void move_to(const Floor& floor, Vec2 position) {
        const Square square = floor.square_at(position);
        if (square != square_) {
            leg_goal_ = no_square;
            if (!floor.grid().crosses(mover_, square)) {
                return;  // Rounding, while grazing the edge of a fixture.
            }
            square_ = square;
        }
        position_ = position;
    }

    Vec2 position_;
    Vec2 heading_{1, 0};
    Vec2 leg_end_;
    double leg_left_ = 0;
    /// What is left of the leg a little before it leaves the square; 0 if it never does.
    double left_near_edge_ = 0;
    Square square_ = no_square;
    Square leg_goal_ = no_square;
    Mover mover_ = Mover::player;
};

}  // namespace aislelab
