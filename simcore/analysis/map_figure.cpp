#include <algorithm>

#include <fmt/format.h>

#include "simcore/analysis/figures.h"
#include "simcore/formats/layouts/legend.h"
#include "simcore/world/grid.h"

namespace aislelab {
namespace {

FloorMap blank_map(const Game& game, int night) {
    const Grid grid(*game.layout(night), game.fixtures(night));
    FloorMap map{grid.width(), {}};
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const Square square = grid.square({column, row});
            const bool is_marker = is_marker_letter(grid.letter(square));
            map.squares.push_back({grid.blocks_sight(square), !grid.crosses(Mover::player, square),
                                   is_marker ? grid.letter(square) : ' '});
        }
    }
    return map;
}

}  // namespace

Figure map_figure(const Selection& selection) {
    const Game game = selection.spec().game_at(selection.point());
    Figure figure = selection.start_figure(
        "Where bots are caught",
        {"first attempts", selection.personas().size() > 1 ? "all personas together" : "",
         "grey blocks sight, pale grey does not", "@ start, X exit, $ scanner, * item"});
    figure.kind = FigureKind::floor_map;
    std::int64_t most = 0;
    for (const int night : selection.nights()) {
        Panel& panel = figure.panels.emplace_back(
            Panel{fmt::format("Night {}: {}", night, game.layout(night)->name)});
        panel.map = blank_map(game, night);
        const double square_size = game.resolve(night, {}).world.square_size;
        for (const std::string& persona : selection.personas()) {
            for_each_catch(selection.database(), selection.sweep_id(),
                           {selection.point(), night, persona}, [&](Vec2 place) {
                               const int column = std::clamp(
                                   static_cast<int>(place.x / square_size), 0, panel.map.width - 1);
                               const int row = std::clamp(static_cast<int>(place.y / square_size),
                                                          0, game.layout(night)->height - 1);
                               most = std::max(
                                   most, ++panel.map.squares[row * panel.map.width + column].count);
                           });
        }
    }
    figure.heat = round_scale("Catches in a square", 0,
                              static_cast<double>(std::max<std::int64_t>(most, 5)), false);
    return figure;
}

}  // namespace aislelab
