#include "simcore/sweep/expected_time.h"

#include <chrono>

#include "simcore/base/random.h"
#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {

std::optional<double> expected_seconds(const SweepSpec& spec, const RunControl& control) {
    using Clock = std::chrono::steady_clock;
    constexpr double sampling_seconds = 0.15;
    constexpr int bots_in_a_cell = 6;
    /// Storing, and threads that do not scale perfectly.
    constexpr double overhead = 1.5;
    WorldCache worlds;
    Random random(1);
    double seconds = 0;
    double bots = 0;
    while (seconds < sampling_seconds && bots < static_cast<double>(spec.run_count())) {
        const Cell cell = spec.cell(
            static_cast<std::int64_t>(random.unit() * static_cast<double>(spec.cell_count())));
        const Game game = spec.game_at(cell.point);
        BotRun run(game, worlds.world_for(game, cell.night), {spec.seed, cell.night, cell.persona});
        for (int i = 0; i < bots_in_a_cell && seconds < sampling_seconds; ++i, ++bots) {
            for (int attempt = 0; attempt <= spec.retries; ++attempt) {
                if (control.stopped()) {
                    return std::nullopt;
                }
                const std::int64_t bot =
                    static_cast<std::int64_t>(bots) * (spec.retries + 1) + attempt + 1;
                run.restart(bot);
                run.play();  // Untimed: it works out routes, which a whole sweep does only once.
                run.restart(bot);
                const Clock::time_point start = Clock::now();
                const Outcome outcome = run.play().summary.outcome;
                seconds += std::chrono::duration<double>(Clock::now() - start).count();
                if (outcome == Outcome::escaped) {
                    break;
                }
            }
        }
    }
    return overhead * seconds / bots * static_cast<double>(spec.run_count()) / core_count();
}

}  // namespace aislelab
