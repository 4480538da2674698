#pragma once

#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/tiled_map.h"

namespace aislelab {

enum class LayoutFormat : std::uint8_t { text, spreadsheet, tiled, moving_ai };

inline constexpr std::array<std::string_view, 4> layout_format_names{"text", "spreadsheet", "tiled",
                                                                     "movingai"};

/// A layout file that has been read, and whose format is known.
class PlanSource {
public:
    /// The fixtures tell a plan's letters from a table's separators.
    PlanSource(Path path, std::span<const Fixture> fixtures);

    [[nodiscard]] LayoutFormat format() const { return format_; }
    [[nodiscard]] const std::optional<TiledMap>& tiled_map() const { return tiled_map_; }

    /// The plan, named after the file. It is only right if the legend is left with nothing
    /// unmapped.
    Layout draft(Legend& legend) const;
    /// The same, but throws UnmappedError.
    Layout plan(Legend& legend) const;

private:
    [[nodiscard]] Layout parse(Legend& legend) const;

    Path path_;
    std::string text_;
    LayoutFormat format_;
    std::optional<TiledMap> tiled_map_;
};

}  // namespace aislelab
