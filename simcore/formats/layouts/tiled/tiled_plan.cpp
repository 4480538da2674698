#include "simcore/formats/layouts/tiled/tiled_plan.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/tiled/tiled_drawing.h"

namespace aislelab {
namespace {

void add_tiled_facts(const TiledMap& map, SourceFacts& facts) {
    std::vector<std::string> names;
    std::vector<std::string> cells;
    std::vector<std::string> flagged;
    std::vector<std::string> sums;
    std::int64_t objects = 0;
    std::int64_t classed = 0;
    for (const TiledLayer& layer : map.layers) {
        objects += std::ssize(layer.objects);
        classed += std::ranges::count_if(layer.objects, &TiledObject::has_own_class);
        if (!layer.holds_tiles) {
            continue;
        }
        std::int64_t cell_count = 0;
        std::int64_t flagged_count = 0;
        std::int64_t sum = 0;
        layer.for_each_tile([&](Coord /*at*/, Gid gid) {
            ++cell_count;
            flagged_count += gid != without_flags(gid) ? 1 : 0;
            sum += without_flags(gid);
        });
        names.push_back(layer.labels.name);
        cells.push_back(std::to_string(cell_count));
        flagged.push_back(std::to_string(flagged_count));
        sums.push_back(std::to_string(sum));
    }
    facts.size = {map.width, map.height};
    facts.columns = {{"orientation", "orthogonal"},
                     {"infinite", std::int64_t{map.infinite ? 1 : 0}},
                     {"origin_x", std::int64_t{map.origin.column}},
                     {"origin_y", std::int64_t{map.origin.row}},
                     {"tile_layers", std::ssize(names)},
                     {"layer_names", join(names, ";")},
                     {"nonempty_cells", join(cells, ";")},
                     {"flagged_cells", join(flagged, ";")},
                     {"gid_sums", join(sums, ";")},
                     {"objects", objects},
                     {"objects_with_own_class", classed}};
}

}  // namespace

Layout read_tiled_plan(PlanImport& import) {
    const TiledMap map = parse_tiled_map(import.text, import.path.string(), import.links);
    add_tiled_facts(map, import.facts);
    if (map.width == 0) {
        throw InputError(
            fmt::format("{}: the plan is empty: an infinite map takes its size from its tiles, and "
                        "this one has none",
                        map.file));
    }
    Drawing drawing(import);
    drawing.tile = map.cell_size;
    const Vec2 low{map.origin.column * map.cell_size.x, map.origin.row * map.cell_size.y};
    drawing.bounds = {low, low + Vec2{map.width * map.cell_size.x, map.height * map.cell_size.y}};
    drawing.subdivision = map.subdivision;
    for (const std::string& what : map.left_out) {
        drawing.leave_out(what);
    }
    draw_tiled_map(map, import.legend, drawing);
    return drawn_plan(drawing);
}

}  // namespace aislelab
