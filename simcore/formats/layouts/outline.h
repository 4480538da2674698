#pragma once

#include "simcore/formats/layouts/tiled_map.h"

namespace aislelab {

/// An object as a polygon, in squares from the top left of the plan.
class Outline {
public:
    Outline(const TiledObject& object, const TiledLayer& layer, const TiledMap& map);

    [[nodiscard]] std::size_t corner_count() const { return corners_.size(); }

    [[nodiscard]] const std::vector<Vec2>& corners() const { return corners_; }

    /// The middle of its bounding box.
    [[nodiscard]] Vec2 centre() const { return (low_ + high_) * 0.5; }

    /// The rows of a plan of this height that it may touch: the first, and one past the last.
    [[nodiscard]] std::pair<int, int> rows(int height) const;

    /// The runs of squares in a row whose centres are inside, each as its first column and one past
    /// its last.
    [[nodiscard]] std::vector<std::pair<int, int>> runs(int row, int width) const;

private:
    std::vector<Vec2> corners_;
    Vec2 low_;
    Vec2 high_;
};

}  // namespace aislelab
