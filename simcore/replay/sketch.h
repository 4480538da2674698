#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "simcore/world/geometry.h"

// What the rules are doing, as shapes that a window can paint without knowing the rules. Pinned
// runs hold the enumerations' numbers: add at the end, and never reorder.
namespace aislelab {

/// Items are shown and hidden by layer.
enum class SketchLayer : std::uint8_t {
    view,
    sight_line,
    chase_range,
    leash,
    noise,
    route,
    things,
    awareness,
    search,
    exposure,
    calls,
    light,
};
inline constexpr std::array<std::string_view, 12> sketch_layer_names{
    "What the {hunter} sees", "Sight line",        "Chase range", "Leash",      "Noise",
    "Intended route",         "{Items} and props", "Awareness",   "Search map", "Exposure",
    "Radio and barks",        "Light and shadow"};

enum class SketchShape : std::uint8_t {
    /// A filled polygon through the points.
    area,
    /// An open path through the points.
    line,
    /// A circle of radius `size` about the one point.
    ring,
    /// The plan's squares that hold the points, shaded at strength `size`, from 0 to 1.
    squares,
    /// `text`, above the one point.
    label,
    /// A gauge above the one point, filled to `size`, from 0 to 1.
    meter,
    /// A small disc at each point.
    dots,
};

enum class SketchTone : std::uint8_t { neutral, hunter, player, sound, clear, blocked };

/// Points and sizes are in metres.
struct SketchItem {
    SketchLayer layer{};
    SketchShape shape{};
    SketchTone tone{};
    std::vector<Vec2> points = {};
    double size = 0;
    /// A label's words, or a caption for a ring.
    std::string text = {};
    /// Whose it is, from 1; 0 if it is no one hunter's.
    int hunter = 0;
    /// An area that is drawn only as far as its hunter has a clear line.
    bool stops_at_walls = false;

    friend bool operator==(const SketchItem&, const SketchItem&) = default;
};

using Sketch = std::vector<SketchItem>;

}  // namespace aislelab
