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
    }
}

void Body::move_straight(const Floor& floor, Vec2 target, double metres) {
    leg_goal_ = no_square;
    const Vec2 offset = target - position_;
    const double distance = length(offset);
    move_to(floor, distance <= metres ? target : position_ + offset * (metres / distance));
}

}  // namespace aislelab
