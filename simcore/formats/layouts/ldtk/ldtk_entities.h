#pragma once

#include "simcore/formats/layouts/drawing/drawing.h"
#include "simcore/formats/layouts/ldtk/ldtk_project.h"

namespace aislelab {

/// The squares of one layer, in the level's pixels.
struct LdtkGrid {
    explicit LdtkGrid(const Element& layer);

    [[nodiscard]] Box cell(Vec2 at) const {
        return {offset + at * side, offset + (at + Vec2{1, 1}) * side};
    }

    double side;
    Vec2 offset;
};

/// Adds the entities of all the level's layers.
void draw_ldtk_entities(const Element& level, Legend& legend, Drawing& drawing);

}  // namespace aislelab
