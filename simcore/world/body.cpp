#include "simcore/world/body.h"

namespace aislelab {

void Body::start_leg(const Floor& floor, Square goal) {
    leg_goal_ = goal;
    const Route route = floor.route(mover_, square_, goal);
    if (!route.exists()) {
        next_ = no_square;
        return;
    }
    const Square next = route.has_step() ? floor.grid().neighbour(square_, route.step()) : goal;
    if (next == next_) {
        return;
    }
    leg_end_ = floor.snapped(floor.centre(next));
    const Vec2 offset = leg_end_ - position_;
    const double distance = length(offset);
    next_ = distance > boundary_slack ? next : no_square;
    if (next_ != no_square) {
        heading_ = {offset.x / distance, offset.y / distance};
        left_near_edge_ = -1;
    }
}

void Body::find_edge(const Floor& floor) {
    // The margin is far more than the rounding of any number of strides.
    const double margin = 0.001 * floor.square_size();
    left_near_edge_ = margin;
    if (next_ != square_) {
        const double half_side = floor.square_size() / 2 - margin;
        const Vec2 from_centre = leg_end_ - floor.centre(square_);
        const auto left_at_edge = [&](double offset, double along) {
            return along != 0 ? (offset - std::copysign(half_side, along)) / along : 0;
        };
        left_near_edge_ = std::max({margin, left_at_edge(from_centre.x, heading_.x),
                                    left_at_edge(from_centre.y, heading_.y)});
    }
}

void Body::move_straight(const Floor& floor, Vec2 target, double metres) {
    leg_goal_ = next_ = no_square;
    const Vec2 offset = target - position_;
    const double distance = length(offset);
    heading_ = distance > boundary_slack ? offset * (1 / distance) : heading_;
    move_to(floor, floor.snapped(distance <= metres ? target : position_ + heading_ * metres));
}

}  // namespace aislelab
