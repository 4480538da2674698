#include "simcore/figures/blank_map.h"

#include "simcore/formats/layouts/legend.h"

namespace aislelab {

FloorMap blank_map(const Grid& grid) {
    FloorMap map{grid.width(), {}};
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const Square square = grid.square({column, row});
            const bool is_marker = is_marker_letter(grid.letter(square));
            map.squares.push_back({grid.blocks_sight(square), !grid.crosses(Mover::player, square),
                                   is_marker ? grid.letter(square) : ' '});
        }
    }
    return map;
}

}  // namespace aislelab
