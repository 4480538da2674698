#pragma once

#include <map>
#include <string>
#include <vector>

namespace aislelab {

/// From a name in a file to what it stands for: a fixture, marker or part, or "ignore". A name may
/// be LAYER/NAME, and may hold `*`.
using LetterMap = std::map<std::string, std::string>;

/// How plans are read from their files: a game's `[import]`, with any options over it.
struct ImportRules {
    LetterMap map = {};
    /// From a property in the source to what it sets, such as `patrol_speed/64`.
    std::map<std::string, std::vector<std::string>> properties = {};
    /// Each as KIND=COLUMN,ROW.
    std::vector<std::string> place = {};
    /// Squares along each side of a tile.
    int subdivide = 1;
    /// In tiles: how far a body's centre stays from collision shapes.
    double clearance = 0;
    /// Pixels in a tile of a Godot scene; 0 to take it from the scene's tile maps.
    double tile_size = 0;

    friend bool operator==(const ImportRules&, const ImportRules&) = default;
};

}  // namespace aislelab
