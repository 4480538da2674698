#include "simcore/formats/layouts/outline.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace aislelab {
namespace {

constexpr int ellipse_corners = 64;

/// In pixels from the object's position, before it is turned.
std::vector<Vec2> own_corners(const TiledObject& object, Vec2 cell_size) {
    if (object.points) {
        return *object.points;
    }
    Vec2 size = object.size;
    Vec2 corner;
    if (object.tile) {
        const Tileset* tileset = object.tile->tileset.get();
        if (size == Vec2()) {
            size =
                tileset != nullptr && tileset->tile_size != Vec2() ? tileset->tile_size : cell_size;
        }
        const Vec2 anchor = tileset != nullptr ? tileset->anchor : Tileset().anchor;
        corner = {-anchor.x * size.x, -anchor.y * size.y};
    } else if (object.shape == TiledObject::Shape::ellipse) {
        std::vector<Vec2> corners;
        for (int i = 0; i < ellipse_corners; ++i) {
            const double angle = 2 * std::numbers::pi * i / ellipse_corners;
            corners.push_back(
                {size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
        }
        return corners;
    }
    return {corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}};
}

/// Takes off the rounding of sines, so that an edge that is on a boundary stays on it.
double snapped(double squares) {
    return std::round(squares * 0x1p20) * 0x1p-20;
}

/// The first of `count` squares whose centre is at or past this place.
int first_centre_from(double place, int count) {
    return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5), 0, count));
}

}  // namespace

Outline::Outline(const TiledObject& object, const TiledLayer& layer, const TiledMap& map)
    : corners_(own_corners(object, map.cell_size)) {
    const double sine = std::sin(object.degrees * std::numbers::pi / 180);
    const double cosine = std::cos(object.degrees * std::numbers::pi / 180);
    for (Vec2& corner : corners_) {
        const Vec2 turned{corner.x * cosine - corner.y * sine, corner.x * sine + corner.y * cosine};
        const Vec2 pixel = turned + object.position + layer.offset;
        corner = {snapped(pixel.x / map.cell_size.x - map.origin.column),
                  snapped(pixel.y / map.cell_size.y - map.origin.row)};
    }
    low_ = high_ = corners_.front();
    for (const Vec2 corner : corners_) {
        low_ = {std::min(low_.x, corner.x), std::min(low_.y, corner.y)};
        high_ = {std::max(high_.x, corner.x), std::max(high_.y, corner.y)};
    }
}

std::pair<int, int> Outline::rows(int height) const {
    return {first_centre_from(low_.y, height), first_centre_from(high_.y, height)};
}

std::vector<std::pair<int, int>> Outline::runs(int row, int width) const {
    const double y = row + 0.5;
    std::vector<int> crossings;
    Vec2 from = corners_.back();
    for (const Vec2 to : corners_) {
        if ((from.y <= y) != (to.y <= y)) {
            const double x = from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x);
            crossings.push_back(first_centre_from(x, width));
        }
        from = to;
    }
    std::ranges::sort(crossings);
    std::vector<std::pair<int, int>> inside;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        if (crossings[i] < crossings[i + 1]) {
            inside.emplace_back(crossings[i], crossings[i + 1]);
        }
    }
    return inside;
}

}  // namespace aislelab
