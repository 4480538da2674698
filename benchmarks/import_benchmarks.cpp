// Opening a level: AISLELAB_LEVEL=level.tscn benchmarks --benchmark_filter=open_level
#include <cstdlib>

#include <benchmark/benchmark.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/formats/layouts/layout_options.h"

namespace aislelab {
namespace {

void open_level(benchmark::State& state) {
    const char* level = std::getenv("AISLELAB_LEVEL");
    if (level == nullptr) {
        state.SkipWithError("set AISLELAB_LEVEL to one of Threadbare's levels");
        return;
    }
    const Game game = load_game("threadbare");
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(import_plan(game, level, {}, PlanUse::play));
    }
}

BENCHMARK(open_level)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace aislelab
