#pragma once

#include <vector>

#include "simcore/world/geometry.h"

// Outlines in a level's own units, with y growing downwards.
namespace aislelab {

struct Box {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] Vec2 centre() const { return (low + high) * 0.5; }
    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] Box with(const Box& other) const;
    [[nodiscard]] Box grown(Vec2 margin) const { return {low - margin, high + margin}; }
    /// Edges count.
    [[nodiscard]] bool touches(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }

    friend bool operator==(const Box&, const Box&) = default;
};

/// An affine map: where the two unit vectors and the origin go.
struct Transform {
    Vec2 x_axis = {1, 0};
    Vec2 y_axis = {0, 1};
    Vec2 origin = {};

    static Transform shift(Vec2 by) { return {.origin = by}; }
    static Transform scale(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    /// Clockwise.
    static Transform turn(double radians);
    /// About the origin, as tiles are flipped: the axes are swapped first.
    static Transform flip(bool swap_axes, bool horizontally, bool vertically);

    [[nodiscard]] Vec2 operator()(Vec2 point) const {
        return x_axis * point.x + y_axis * point.y + origin;
    }

    /// `inner` is applied first.
    friend Transform operator*(const Transform& outer, const Transform& inner) {
        const Transform linear{outer.x_axis, outer.y_axis};
        return {linear(inner.x_axis), linear(inner.y_axis), outer(inner.origin)};
    }
};

/// A polygon, filled by the even-odd rule; or an open line; or with one corner, a point.
struct Shape {
    std::vector<Vec2> corners = {};
    bool closed = true;

    static Shape rectangle(const Box& box);
    static Shape ellipse(const Box& box);
    /// A rectangle whose shorter sides are half circles.
    static Shape capsule(const Box& box);
    /// All that is within `radius` of a line.
    static Shape around(Vec2 from, Vec2 to, double radius, int corners_per_end);

    /// The shape must have a corner.
    [[nodiscard]] Box box() const;
    [[nodiscard]] bool is_upright_rectangle() const;
    [[nodiscard]] Shape moved(const Transform& transform) const;

    [[nodiscard]] bool contains(Vec2 point) const;
    /// Whether its outline comes between the two points.
    [[nodiscard]] bool separates(Vec2 a, Vec2 b) const;

    /// Calls `visit(Vec2, Vec2)` with the ends of each edge.
    template <typename Visit>
    void for_each_edge(const Visit& visit) const {
        for (std::size_t i = closed ? 0 : 1; i < corners.size(); ++i) {
            visit(corners[(i + corners.size() - 1) % corners.size()], corners[i]);
        }
    }
};

}  // namespace aislelab
