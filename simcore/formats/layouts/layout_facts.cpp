#include "simcore/formats/layouts/layout_facts.h"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_file.h"
#include "simcore/formats/layouts/layout_options.h"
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

void add_import_facts(FactRow& row, const std::optional<Layout>& plan, bool is_whole) {
    row.add("posts", plan && is_whole
                         ? Field(std::ranges::count(plan->parts.posts, false, &Post::camera))
                         : Field());
    row.add("checkpoints", plan && is_whole ? Field(std::ssize(plan->parts.checkpoints)) : Field());
    row.add("left_out", plan ? join(plan->imported.left_out, ";") : "");
    row.add("notes", plan ? join(plan->imported.notes, ";") : "");
}

void add_size(FactRow& row, std::int64_t width, std::int64_t height, std::string_view format) {
    row.add("width", width);
    row.add("height", height);
    row.add("format", std::string(format));
}

FactRow file_facts(const Game& game, const Path& file, const PlanOptions& options) {
    PlanImport import = open_plan(game, file, options);
    const Legend& legend = import.legend;
    std::optional<Layout> plan;
    std::string problem;
    try {
        plan = import.draft();
    } catch (const InputError& error) {
        if (!import.facts.size) {
            throw;
        }
        problem = error.what();
    }
    if (plan) {
        check_map_is_used(options, import);
    }
    FactRow row;
    const Coord size = plan ? Coord{plan->width, plan->height} : *import.facts.size;
    add_size(row, size.column, size.row, import.facts.format);
    add_plan_facts(row, legend.unmapped().empty() ? plan : std::nullopt, legend.fixtures());
    std::vector<std::string> unmapped;
    std::ranges::transform(legend.unmapped(), std::back_inserter(unmapped), &Unmapped::name);
    row.add("unmapped", join(unmapped, ";"));
    for (const auto& [column, value] : import.facts.columns) {
        row.add(column, value);
    }
    if (import.facts.size) {
        row.add("problem", problem);
    }
    add_import_facts(row, plan, unmapped.empty());
    return row;
}

}  // namespace

void list_layout_facts(const Game& game, const Given& layout, const PlanOptions& options,
                       TableSink& sink) {
    const std::shared_ptr<const Layout> plan = find_own_layout(game, layout, options);
    if (!plan) {
        file_facts(game, layout.folder / layout.text, options).write(sink);
        return;
    }
    FactRow row;
    add_size(row, plan->width, plan->height, "game");
    add_plan_facts(row, *plan, game.fixtures(1));
    row.add("unmapped", "");
    add_import_facts(row, *plan, true);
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

}  // namespace aislelab
