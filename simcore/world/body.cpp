#include "simcore/world/body.h"

namespace aislelab {

[[gnu::noinline]] void Body::start_leg(const Floor& floor, Square goal) {
    leg_goal_ = goal;
    const Route route = floor.route(mover_, square_, goal);
    if (!route.exists()) {
        next_ = no_square;
        return;
    }
    const bool goes_direct = !route.has_step() || (straight_ && has_clear_line(floor, goal));
    const Square next = !goes_direct ? floor.grid().neighbour(square_, route.step()) : goal;
    if (next == next_) {
        return;
    }
    leg_end_ = floor.snapped(floor.centre(next));
    const Vec2 offset = leg_end_ - position_;
    const double distance = length(offset);
    next_ = distance > boundary_slack ? next : no_square;
    if (next_ != no_square) {
        heading_ = {offset.x / distance, offset.y / distance};
    }
}

/// Whether it may cross every square that the line to the goal's centre touches or all but touches.
[[gnu::noinline]] bool Body::has_clear_line(const Floor& floor, Square goal) const {
    const double margin = 0.13 * floor.square_size();
    const Vec2 offset = floor.centre(goal) - position_;
    const int strides = 1 + static_cast<int>(4 * length(offset) / floor.square_size());
    for (int stride = 1; stride <= strides; ++stride) {
        const Vec2 at = position_ + offset * ((stride - 0.5) / strides);
        for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            if (floor.open_square_at(mover_, at + corner * margin) == no_square) {
                return false;
            }
        }
    }
    return true;
}

[[gnu::noinline]] int Body::clear_strides(const Floor& floor, double stride, int most) const {
    if (is_long(floor, stride)) {
        return 0;
    }
    const auto whole = [&](double strides) {
        return static_cast<int>(std::clamp<double>(strides, 0, most));
    };
    // Far more than the rounding of any number of strides.
    const double margin = 1e-7 * floor.square_size();
    if (next_ == square_) {
        return whole((leg_left() - margin) / stride);
    }
    const Vec2 each = velocity(floor, stride);
    const Vec2 from_centre = position_ - floor.centre(square_);
    const auto to_edge = [&](double offset, double along) {
        return (std::copysign(floor.square_size() / 2 + margin, along) - offset) / along;
    };
    int strides = whole(std::min(to_edge(from_centre.x, each.x), to_edge(from_centre.y, each.y)));
    while (strides > 0 && floor.square_at(position_ + each * strides) != square_) {
        --strides;
    }
    return strides;
}

void Body::move_straight(const Floor& floor, Vec2 target, double metres) {
    leg_goal_ = next_ = no_square;
    const Vec2 offset = target - position_;
    heading_ = direction_of(offset, heading_);
    move_to(floor, dot(offset, heading_) <= metres ? target : position_ + velocity(floor, metres));
}

}  // namespace aislelab
