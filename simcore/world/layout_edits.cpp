#include "simcore/world/layout_edits.h"

#include <algorithm>
#include <vector>

namespace aislelab {
namespace {

void put(Layout& layout, Coord at, char letter) {
    if (layout.contains(at)) {
        layout.letters[at.row * layout.width + at.column] = letter;
    }
}

/// False for any other letter.
bool move_start(Layout& layout, Coord at, char letter) {
    if (letter == marker::start && layout.contains(at)) {
        std::ranges::replace(layout.letters, marker::start, '.');
        put(layout, at, letter);
    }
    return letter == marker::start;
}

void cut_to_plan(std::vector<Patch>& patches, const Layout& bounds) {
    std::erase_if(patches, [&](const Patch& patch) { return !bounds.contains(patch.first); });
    for (Patch& patch : patches) {
        patch.last = {std::min(patch.last.column, bounds.width - 1),
                      std::min(patch.last.row, bounds.height - 1)};
    }
}

/// The parts of `layout` that fall on a plan of another size.
PlanParts parts_within(const Layout& layout, const Layout& bounds) {
    PlanParts parts = layout.parts;
    for (std::string& marks : parts.layers) {
        if (!marks.empty()) {
            marks = resized({{}, layout.width, layout.height, marks}, bounds.width, bounds.height,
                            unpainted)
                        .letters;
        }
    }
    const auto outside = [&](Coord at) { return !bounds.contains(at); };
    const auto keep_inside = [&](auto&... lists) {
        (std::erase_if(lists, [&](const auto& place) { return outside(place.at); }), ...);
    };
    keep_inside(parts.posts, parts.doors, parts.pickups, parts.uses, parts.hiding_places,
                parts.checkpoints);
    for (Checkpoint& checkpoint : parts.checkpoints) {
        cut_to_plan(checkpoint.covers, bounds);
    }
    for (Area& area : parts.areas) {
        cut_to_plan(area.patches, bounds);
    }
    std::erase_if(parts.areas, [](const Area& area) { return area.patches.empty(); });
    for (Post& post : parts.posts) {
        std::erase_if(post.route, outside);
    }
    for (Searchlight& light : parts.searchlights) {
        std::erase_if(light.path, outside);
    }
    std::erase(parts.searchlights, Searchlight());
    return parts;
}

}  // namespace

void paint_line(Layout& layout, Coord from, Coord to, char letter) {
    if (move_start(layout, to, letter)) {
        return;
    }
    const int length =
        std::max({std::abs(to.column - from.column), std::abs(to.row - from.row), 1});
    for (int i = 0; i <= length; ++i) {
        const auto between = [&](int a, int b) {
            return static_cast<int>(std::lround(std::lerp(a, b, static_cast<double>(i) / length)));
        };
        put(layout, {between(from.column, to.column), between(from.row, to.row)}, letter);
    }
}

void paint_rectangle(Layout& layout, Coord corner, Coord opposite, char letter) {
    if (move_start(layout, opposite, letter)) {
        return;
    }
    for (int row = std::min(corner.row, opposite.row); row <= std::max(corner.row, opposite.row);
         ++row) {
        paint_line(layout, {corner.column, row}, {opposite.column, row}, letter);
    }
}

void flood_fill(Layout& layout, Coord seed, char letter) {
    if (!layout.contains(seed) || layout.letter(seed) == letter ||
        move_start(layout, seed, letter)) {
        return;
    }
    const char old = layout.letter(seed);
    for (std::vector pending{seed}; !pending.empty();) {
        const Coord at = pending.back();
        pending.pop_back();
        if (layout.contains(at) && layout.letter(at) == old) {
            put(layout, at, letter);
            pending.insert(pending.end(), {{at.column + 1, at.row},
                                           {at.column - 1, at.row},
                                           {at.column, at.row + 1},
                                           {at.column, at.row - 1}});
        }
    }
}

Layout resized(const Layout& layout, int width, int height, char padding) {
    Layout result{layout.name, width, height,
                  std::string(static_cast<std::size_t>(width) * height, padding)};
    for (int row = 0; row < layout.height; ++row) {
        for (int column = 0; column < layout.width; ++column) {
            put(result, {column, row}, layout.letter({column, row}));
        }
    }
    result.parts = parts_within(layout, result);
    return result;
}

}  // namespace aislelab
