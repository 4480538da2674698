#pragma once

#include <cstdint>
#include <vector>

#include "simcore/formats/layouts/element.h"

namespace aislelab {

/// A tile's id within a map, with four flags for flipping and turning in its top bits.
using Gid = std::uint32_t;

constexpr Gid without_flags(Gid gid) {
    return gid & 0x0fff'ffffU;
}

/// The `count` tiles of `holder`, which is the layer itself or one of its chunks. Throws InputError
/// if there are more or fewer, and never unpacks more than that many.
std::vector<Gid> decode_tiles(const Element& layer, const Element& holder, std::size_t count);

}  // namespace aislelab
