#pragma once

#include <cstdint>
#include <vector>

#include "simcore/formats/layouts/tiled_element.h"

namespace aislelab {

/// A tile's id within a map, with four flags for flipping and turning in its top bits.
using Gid = std::uint32_t;

constexpr Gid without_flags(Gid gid) {
    return gid & 0x0fff'ffffU;
}

/// Throws InputError if a map of this many cells, over all its layers, is past the limit.
void check_tile_count(std::uint64_t count);

/// The `count` tiles of `holder`, which is the layer itself or one of its chunks. Throws InputError
/// if there are more or fewer, and never unpacks more than that many.
std::vector<Gid> decode_tiles(const TiledElement& layer, const TiledElement& holder,
                              std::size_t count);

}  // namespace aislelab
