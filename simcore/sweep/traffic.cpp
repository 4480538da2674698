#include "simcore/sweep/traffic.h"

#include <tbb/parallel_for.h>

#include "simcore/sweep/bot_run.h"

namespace aislelab {

std::vector<std::vector<int>> paths_of(const SweepSpec& spec, const Cell& cell, int bots,
                                       WorldCache& worlds) {
    const Game game = spec.game_at(cell.point);
    const std::shared_ptr<const World> world = worlds.world_for(game, cell.night);
    const int width = game.layout(cell.night)->width;
    std::vector<std::vector<int>> paths(bots);
    tbb::parallel_for(
        tbb::blocked_range(0, bots),
        [&](const tbb::blocked_range<int>& share) {
            BotRun run(game, world, {spec.seed, cell.night, cell.persona});
            for (int i = share.begin(); i < share.end(); ++i) {
                run.restart(i + 1);
                std::vector<int>& path = paths[i];
                for (bool going = true; going;) {
                    going = run.tick();
                    const Coord at = run.player_square();
                    if (const int index = at.row * width + at.column;
                        path.empty() || path.back() != index) {
                        path.push_back(index);
                    }
                }
            }
        },
        tbb::static_partitioner());
    return paths;
}

}  // namespace aislelab
