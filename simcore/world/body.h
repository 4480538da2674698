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
        : position_(floor.snapped(floor.centre(square))), square_(square), mover_(mover) {}
    /// The position must be in a square that the mover may cross.
    Body(const Floor& floor, Mover mover, Vec2 position)
        : position_(floor.snapped(position)), square_(floor.square_at(position)), mover_(mover) {}

    [[nodiscard]] Vec2 position() const { return position_; }
    [[nodiscard]] Square square() const { return square_; }
    /// The square that it is under way to, or else its own.
    [[nodiscard]] Square next_square() const { return next_ != no_square ? next_ : square_; }

    /// The way of travel after aim(), as a unit vector.
    [[nodiscard]] Vec2 heading() const { return heading_; }

    void face(Vec2 heading) { heading_ = heading; }

    /// Whether it goes straight to a goal where the line is clear, and not from square to square.
    void set_straight(bool straight) {
        leg_goal_ = straight != straight_ ? no_square : leg_goal_;
        straight_ = straight;
    }

    /// Turns along the route to `goal`. False when the body is at its centre or has no route.
    bool aim(const Floor& floor, Square goal) {
        if (goal != leg_goal_) {
            start_leg(floor, goal);
        }
        return next_ != no_square;
    }

    /// Moves up to `metres` along the route to `goal`.
    void follow_route(const Floor& floor, Square goal, double metres) {
        while (metres > 0 && aim(floor, goal)) {
            // Short strides keep a very fast body on its route.
            const double left = leg_left();
            const double stride = std::min({metres, left, floor.square_size() / 2});
            metres -= stride;
            if (stride < left) {
                move_to(floor, position_ + floor.snapped(heading_ * stride));
            } else {
                next_ = no_square;
                move_to(floor, leg_end_);
            }
        }
    }

    /// After aim() has returned true: how many strides of this length, up to `most`, keep it in its
    /// square and on its leg. Each of those only adds velocity() to the position.
    [[nodiscard]] int clear_strides(const Floor& floor, double stride, int most) const;

    /// In metres a tick.
    [[nodiscard]] Vec2 velocity(const Floor& floor, double stride) const {
        return floor.snapped(heading_ * stride);
    }

    /// Takes several such strides at once, which add up to `way`.
    void glide(Vec2 way) { position_ = position_ + way; }

    /// `way` is all of its clear_strides() and one more. Where that would take it, if that is
    /// another square and short of the end of its leg; otherwise no_square.
    [[nodiscard]] Square square_after(const Floor& floor, double stride, Vec2 way) const {
        if (next_ == square_ || is_long(floor, stride)) {
            return no_square;
        }
        const Square square = floor.square_at(position_ + way);
        return square != square_ && floor.grid().crosses(mover_, square) ? square : no_square;
    }
    /// Call when it has glided into that square.
    void enter(Square square) { put_back(position_, square); }

    /// Undoes a move.
    void put_back(Vec2 position, Square square) {
        position_ = position;
        square_ = square;
        leg_goal_ = next_ = no_square;
    }

    /// Moves up to `metres` straight at a point in this square or a directly reachable neighbour.
    void move_straight(const Floor& floor, Vec2 target, double metres);

    /// Whether `square` is this body's own or one step away for it.
    [[nodiscard]] bool is_next_to(const Floor& floor, Square square) const {
        return floor.route(mover_, square_, square).cost() <= diagonal_cost;
    }

    /// Whether one stride could reach the centre of a square from outside it.
    static bool is_long(const Floor& floor, double stride) {
        return stride > 0.49 * floor.square_size();
    }

private:
    void start_leg(const Floor& floor, Square goal);
    [[nodiscard]] bool has_clear_line(const Floor& floor, Square goal) const;
    [[nodiscard]] double leg_left() const { return dot(leg_end_ - position_, heading_); }

    void move_to(const Floor& floor, Vec2 position) {
        const Square square = floor.square_at(position);
        if (square != square_) {
            leg_goal_ = next_ = no_square;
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
    Square square_ = no_square;
    Square leg_goal_ = no_square;
    /// The square whose centre it is under way to, if it is.
    Square next_ = no_square;
    Mover mover_ = Mover::player;
    bool straight_ = false;
};

}  // namespace aislelab
