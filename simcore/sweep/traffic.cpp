#include "simcore/sweep/traffic.h"

#include <algorithm>

#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/parallel.h"
#include "simcore/sweep/runner.h"

namespace aislelab {

std::vector<std::vector<int>> paths_of(const SweepSpec& spec, const Cell& cell, int bots,
                                       WorldCache& worlds) {
    const Game game = spec.game_at(cell.point);
    const std::shared_ptr<const World> world = worlds.world_for(game, cell.night);
    const int width = game.layout(cell.night)->width;
    std::vector<std::vector<int>> paths(bots);
    const int shares = std::min(bots, core_count());
    in_parallel(shares, [&](int share) {
        BotRun run(game, world, {spec.seed, cell.night, cell.persona});
        for (int i = share; i < bots; i += shares) {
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
    });
    return paths;
}

}  // namespace aislelab
