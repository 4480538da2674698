#include "simcore/sweep/runner.h"

#include <optional>

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "simcore/night/stage.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

constexpr std::size_t blocks_in_flight_per_thread = 4;

/// One thread's means to play blocks. It keeps its floor, whose route cache is costly to warm.
class Worker {
public:
    /// Nothing if the sweep was stopped first.
    std::optional<PlayedBlock> play(const SweepSpec& spec, const Block& block, WorldCache& worlds,
                                    const RunControl& control) {
        const Cell cell = spec.cell(block.cell);
        const Game game = spec.game_at(cell.point);
        const Tuning tuning = game.resolve(cell.night, cell.persona);
        const std::shared_ptr<const World> world = worlds.world_for(game, cell.night);
        if (!floor_ || &floor_->world() != world.get() ||
            floor_->square_size() != tuning.world.square_size) {
            floor_.emplace(world, tuning.world.square_size);
        }

        Night night(*floor_, tuning);
        PlayedBlock played{block, tuning.sim.tick_rate, {}};
        played.runs.reserve(block.bots);
        for (std::int64_t number = block.first_bot; number < block.first_bot + block.bots;
             ++number) {
            bool escaped = false;
            for (int attempt = 1; attempt <= spec.retries + 1 && !escaped; ++attempt) {
                if (control.stopped()) {
                    return std::nullopt;
                }
                Bot bot = start_shift(night, *floor_,
                                      {spec.seed, cell.night, cell.persona, number, attempt});
                played.runs.push_back({number, attempt, night.play(bot)});
                escaped = night.record().summary.outcome == Outcome::escaped;
            }
        }
        return played;
    }

private:
    std::optional<Floor> floor_;
};

}  // namespace

int core_count() {
    return tbb::info::default_concurrency();
}

void play_blocks(const SweepSpec& spec, const std::vector<std::int64_t>& skip,
                 const RunControl& control, const std::function<void(const PlayedBlock&)>& take) {
    using Played = std::optional<PlayedBlock>;
    const int threads = control.threads > 0 ? control.threads : core_count();
    WorldCache worlds(threads);
    tbb::enumerable_thread_specific<Worker> workers;
    std::int64_t next = 0;
    bool dropped_one = false;

    const auto hand_out = [&](tbb::flow_control& flow) {
        while (next < spec.block_count() &&
               (!spec.in_shard(next) || std::ranges::binary_search(skip, next) ||
                (control.wanted && !control.wanted(next)))) {
            ++next;
        }
        if (next >= spec.block_count() || control.stopped()) {
            flow.stop();
        }
        return next++;
    };
    const auto play = [&](std::int64_t number) {
        return workers.local().play(spec, spec.block(number), worlds, control);
    };
    const auto deliver = [&](const Played& played) {
        // Keeping nothing after a gap means that each cell always holds its first bots.
        dropped_one = dropped_one || !played;
        if (!dropped_one) {
            take(*played);
        }
    };

    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism,
                                        std::max(threads, core_count()));
    tbb::task_arena(threads).execute([&] {
        tbb::parallel_pipeline(
            blocks_in_flight_per_thread * threads,
            tbb::make_filter<void, std::int64_t>(tbb::filter_mode::serial_in_order, hand_out) &
                tbb::make_filter<std::int64_t, Played>(tbb::filter_mode::parallel, play) &
                tbb::make_filter<Played, void>(tbb::filter_mode::serial_in_order, deliver));
    });
}

}  // namespace aislelab
