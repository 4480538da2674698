#include "simcore/replay/shape_memo.h"

#include <algorithm>

namespace aislelab {
namespace {

/// Without the points that lie next to a straight line between those that are kept.
std::vector<Vec2> corners_of_outline(const std::vector<Vec2>& outline) {
    constexpr double tolerance = 0.03;
    std::vector<Vec2> corners{outline.front()};
    auto kept = outline.begin();
    for (auto end = outline.begin() + 1; end != outline.end(); ++end) {
        const Vec2 chord = *end - *kept;
        const bool strays = std::any_of(kept, end, [&](Vec2 point) {
            const double along = std::clamp(
                dot(point - *kept, chord) / std::max(length_squared(chord), 1e-12), 0.0, 1.0);
            return length(point - *kept - chord * along) > tolerance;
        });
        if (strays) {
            kept = end - 1;
            corners.push_back(*kept);
        }
    }
    corners.push_back(outline.back());
    return corners;
}

}  // namespace

Sketch ShapeMemo::sketch(const Tuning& tuning, const Viewer& viewer) {
    const auto [known, is_new] =
        shapes_.try_emplace({&tuning, viewer.alertness, viewer.in_combat, viewer.turning,
                             viewer.listening, viewer.range_scale});
    if (is_new) {
        Viewer at_origin = viewer;
        at_origin.position = {};
        at_origin.facing = {1, 0};
        known->second = sketch_of_shape(tuning, at_origin);
        for (SketchItem& item : known->second) {
            item.points = corners_of_outline(item.points);
        }
    }
    Sketch placed = known->second;
    const Vec2 aside{-viewer.facing.y, viewer.facing.x};
    for (SketchItem& item : placed) {
        for (Vec2& point : item.points) {
            point = viewer.position + viewer.facing * point.x + aside * point.y;
        }
    }
    return placed;
}

}  // namespace aislelab
