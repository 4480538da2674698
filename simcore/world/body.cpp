#include "simcore/world/body.h"

namespace aislelab {

void Body::start_leg(const Floor& floor, Square goal) {
    leg_goal_ = goal;
    leg_left_ = 0;
    const Route route = floor.route(mover_, square_, goal);
    if (!route.exists()) {
        return;
    }
    leg_end_ =
        floor.centre(route.has_step() ? floor.grid().neighbour(square_, route.step()) : goal);
    const Vec2 offset = leg_end_ - position_;
    const double distance = length(offset);
    if (distance > boundary_slack) {
        leg_left_ = distance;
        heading_ = {offset.x / distance, offset.y / distance};
        // The margin is far more than the rounding of any number of strides.
        const double half_side = 0.499 * floor.square_size();
        const Vec2 to_centre = floor.centre(square_) - position_;
        const auto way_out = [&](double centre, double along) {
            return along != 0 ? (centre + std::copysign(half_side, along)) / along : distance;
        };
        left_near_edge_ = std::max(0.0, distance - std::min(way_out(to_centre.x, heading_.x),
                                                            way_out(to_centre.y, heading_.y)));
    }
}

void Body::move_straight(const Floor& floor, Vec2 target, double metres) {
    leg_goal_ = no_square;
    const Vec2 offset = target - position_;
    const double distance = length(offset);
    move_to(floor, distance <= metres ? target : position_ + offset * (metres / distance));
}

}  // namespace aislelab
