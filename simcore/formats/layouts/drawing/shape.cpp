#include "simcore/formats/layouts/drawing/shape.h"

#include <algorithm>

namespace aislelab {
namespace {

constexpr int corners_of_a_circle = 64;

}  // namespace

Box Box::with(const Box& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

Transform Transform::turn(double radians) {
    return {{std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}};
}

Transform Transform::flip(bool swap_axes, bool horizontally, bool vertically) {
    return scale({horizontally ? -1.0 : 1.0, vertically ? -1.0 : 1.0}) *
           (swap_axes ? Transform{{0, 1}, {1, 0}} : Transform());
}

Shape Shape::rectangle(const Box& box) {
    return {{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}};
}

Shape Shape::ellipse(const Box& box) {
    return around({}, {}, 0.5, corners_of_a_circle / 2)
        .moved(Transform::shift(box.centre()) * Transform::scale(box.size()));
}

Shape Shape::capsule(const Box& box) {
    const double radius = std::min(box.size().x, box.size().y) / 2;
    const Box spine = box.grown({-radius, -radius});
    return around(spine.low, spine.high, radius, corners_of_a_circle / 2);
}

Shape Shape::around(Vec2 from, Vec2 to, double radius, int corners_per_end) {
    const Vec2 along = direction_of(to - from, {1, 0}) * radius;
    const Vec2 aside{-along.y, along.x};
    Shape shape;
    shape.corners.resize(2 * static_cast<std::size_t>(corners_per_end + 1));
    for (int i = 0; i <= corners_per_end; ++i) {
        const double angle = std::numbers::pi * i / corners_per_end;
        const Vec2 outwards = along * std::sin(angle) - aside * std::cos(angle);
        shape.corners[i] = to + outwards;
        shape.corners[corners_per_end + 1 + i] = from - outwards;
    }
    return shape;
}

Box Shape::box() const {
    Box bounds{corners.front(), corners.front()};
    for (const Vec2 corner : corners) {
        bounds = bounds.with({corner, corner});
    }
    return bounds;
}

bool Shape::is_upright_rectangle() const {
    if (!closed || corners.size() != 4) {
        return false;
    }
    const std::vector<Vec2>& c = corners;
    return (c[0].y == c[1].y && c[1].x == c[2].x && c[2].y == c[3].y && c[3].x == c[0].x) ||
           (c[0].x == c[1].x && c[1].y == c[2].y && c[2].x == c[3].x && c[3].y == c[0].y);
}

Shape Shape::moved(const Transform& transform) const {
    Shape result = *this;
    std::ranges::transform(corners, result.corners.begin(), transform);
    return result;
}

bool Shape::contains(Vec2 point) const {
    bool inside = false;
    for_each_edge([&](Vec2 from, Vec2 to) {
        if ((from.y <= point.y) != (to.y <= point.y) &&
            from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x) <= point.x) {
            inside = !inside;
        }
    });
    return closed && inside;
}

bool Shape::separates(Vec2 a, Vec2 b) const {
    bool crossed = false;
    for_each_edge([&](Vec2 from, Vec2 to) {
        crossed = crossed || (cross(to - from, a - from) * cross(to - from, b - from) < 0 &&
                              cross(b - a, from - a) * cross(b - a, to - a) <= 0);
    });
    return crossed;
}

}  // namespace aislelab
