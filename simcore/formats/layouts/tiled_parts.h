#pragma once

#include "simcore/formats/layouts/part_kinds.h"
#include "simcore/formats/layouts/tiled_map.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// The labels that bear on one tile or object: its own, its tile's and its layer's.
struct LabelChain {
    std::vector<const TiledLabels*> labels;

    /// From the first of them that has this property; empty if none has.
    [[nodiscard]] std::string property(std::string_view name) const;
    /// Whether it says more of a hunter than where it is.
    [[nodiscard]] bool describes_post() const;
};

/// Gathers a map's layers and places. Members throw InputError, which names no place.
class TiledParts {
public:
    TiledParts(int width, int height) : plan_{{}, width, height, {}} {}

    /// The mark that these labels paint on a layer; nothing if they give no value.
    static std::optional<char> mark_of(PlanLayer layer, const LabelChain& labels);

    /// The squares are counted row by row.
    void paint(PlanLayer layer, std::size_t first_square, std::size_t count, char mark);

    /// `squares` are a path's corners, or the one square of anything else.
    void add_place(PartKind kind, const std::vector<Coord>& squares, const std::string& name,
                   const LabelChain& labels, int line);

    /// Gives each route to the hunter that it starts on. Its errors name the file and the line.
    void finish(Layout& layout, const std::string& file);

private:
    void add_checked(const PlanParts& parts);

    Layout plan_;
    std::vector<std::pair<int, std::vector<Coord>>> routes_;
};

}  // namespace aislelab
