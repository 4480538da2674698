#include "simcore/formats/layouts/layout_facts.h"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/layouts/plan_source.h"
#include "simcore/world/route_search.h"

namespace aislelab {
namespace {

/// A row that is built by naming each column.
class FactRow {
public:
    void add(std::string column, Field value) {
        columns_.push_back(std::move(column));
        values_.push_back(std::move(value));
    }

    void write(TableSink& sink) const {
        sink.begin(columns_);
        sink.add(values_);
        sink.end();
    }

private:
    std::vector<std::string> columns_;
    std::vector<Field> values_;
};

void add_plan_facts(FactRow& row, const std::optional<Layout>& plan,
                    std::span<const Fixture> fixtures) {
    const auto count_of = [&](std::string_view letters) {
        const auto is_wanted = [&](char letter) {
            return letters.find(letter) != std::string::npos;
        };
        return plan ? Field(std::ranges::count_if(plan->letters, is_wanted)) : Field();
    };
    std::string open(marker::all);
    for (const Fixture& fixture : fixtures) {
        if (fixture.player_crosses) {
            open += fixture.letter;
        }
    }
    row.add("open_cells", count_of(open));
    constexpr std::array<const char*, 6> columns{"starts", "hunters",  "exits",
                                                 "items",  "scanners", "cans"};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        row.add(columns[i], count_of(marker::all.substr(i, 1)));
    }
    row.add("parts", plan ? join(parts_in_words(plan->parts), ";") : "");
}

void add_tiled_facts(FactRow& row, const TiledMap& map) {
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
    row.add("orientation", "orthogonal");
    row.add("infinite", std::int64_t{map.infinite ? 1 : 0});
    row.add("origin_x", std::int64_t{map.origin.column});
    row.add("origin_y", std::int64_t{map.origin.row});
    row.add("tile_layers", std::ssize(names));
    row.add("layer_names", join(names, ";"));
    row.add("nonempty_cells", join(cells, ";"));
    row.add("flagged_cells", join(flagged, ";"));
    row.add("gid_sums", join(sums, ";"));
    row.add("objects", objects);
    row.add("objects_with_own_class", classed);
}

void add_size(FactRow& row, std::int64_t width, std::int64_t height, std::string_view format) {
    row.add("width", width);
    row.add("height", height);
    row.add("format", std::string(format));
}

FactRow file_facts(const Path& file, std::span<const Fixture> fixtures,
                   const std::vector<Given>& map) {
    Legend legend(fixtures, parse_letter_map(map, fixtures));
    const PlanSource source(file, fixtures);
    const std::optional<TiledMap>& tiled = source.tiled_map();
    std::optional<Layout> plan;
    std::string problem;
    try {
        plan = source.draft(legend);
    } catch (const InputError& error) {
        // A sound Tiled map has facts even where it makes no plan.
        if (!tiled) {
            throw;
        }
        problem = error.what();
    }
    if (plan) {
        check_map_is_used(map, legend, file.string());
    }
    FactRow row;
    add_size(row, tiled ? tiled->width : plan->width, tiled ? tiled->height : plan->height,
             layout_format_names[static_cast<std::size_t>(source.format())]);
    add_plan_facts(row, legend.unmapped().empty() ? plan : std::nullopt, fixtures);
    std::vector<std::string> unmapped;
    std::ranges::transform(legend.unmapped(), std::back_inserter(unmapped), &Unmapped::name);
    row.add("unmapped", join(unmapped, ";"));
    if (tiled) {
        add_tiled_facts(row, *tiled);
        row.add("problem", problem);
    }
    return row;
}

}  // namespace

void list_layout_facts(const Game& game, const Given& layout, const std::vector<Given>& map,
                       TableSink& sink) {
    const std::vector<Fixture> fixtures = game.fixtures(1);
    if (!find_own_layout(game, layout)) {
        file_facts(layout.folder / layout.text, fixtures, map).write(sink);
        return;
    }
    const Layout plan = *find_layout(game, layout, map);
    FactRow row;
    add_size(row, plan.width, plan.height, "game");
    add_plan_facts(row, plan, fixtures);
    row.add("unmapped", "");
    row.write(sink);
}

std::optional<double> route_length(const Grid& grid, Coord from, Coord to) {
    RouteSearch search(grid);
    search.restart(Mover::player, grid.square(to));
    Square at = grid.square(from);
    if (!search.route_from(at).exists()) {
        return std::nullopt;
    }
    // A route's cost only approximates sqrt(2), so the steps are counted.
    int straight = 0;
    int diagonal = 0;
    for (Route route = search.route_from(at); route.has_step(); route = search.route_from(at)) {
        ++(is_diagonal(route.step()) ? diagonal : straight);
        at = grid.neighbour(at, route.step());
    }
    return straight + diagonal * std::numbers::sqrt2;
}

Coord parse_square(std::string_view text, const Layout& layout) {
    return located(fmt::format("square '{}'", text), [&] {
        const std::vector<std::string> parts = split(text, ',');
        if (parts.size() != 2) {
            throw InputError("expected COLUMN,ROW, counted from 0");
        }
        return Coord{static_cast<int>(parse_whole_number(parts[0], 0, layout.width - 1)),
                     static_cast<int>(parse_whole_number(parts[1], 0, layout.height - 1))};
    });
}

}  // namespace aislelab
