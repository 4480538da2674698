// Each shortcut beside its plain path, on night 4 of the shipped game.
#include <benchmark/benchmark.h>

#include "simcore/formats/game/sweep_options.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

constexpr int part_night = 4;

const Game& part_game() {
    static const Game game = resolve_game({});
    return game;
}

Floor part_floor(Method method) {
    return {WorldCache(1, method).world_for(part_game(), part_night),
            part_game().resolve(part_night, {}).world.square_size};
}

/// Asks about random pairs of squares that are as near as a hunter usually is.
template <typename Ask>
void ask_about_pairs(benchmark::State& state, Method method, const Ask& ask) {
    const Floor floor = part_floor(method);
    std::vector<std::pair<Square, Square>> pairs;
    Random random(1);
    for (Square from = 0; from < floor.grid().size(); ++from) {
        floor.grid().for_each_near(from, 8, [&](Square to) {
            if (floor.grid().crosses(Mover::hunter, from) &&
                floor.grid().crosses(Mover::player, to) && random.chance(0.05)) {
                pairs.emplace_back(from, to);
            }
        });
    }
    while (state.KeepRunningBatch(std::ssize(pairs))) {
        for (const auto& [from, to] : pairs) {
            benchmark::DoNotOptimize(ask(floor, from, to));
        }
    }
}

void sight_line(benchmark::State& state, Method method) {
    ask_about_pairs(state, method, [](const Floor& floor, Square from, Square to) {
        return floor.clear_line(from, to);
    });
}

void route(benchmark::State& state, Method method) {
    ask_about_pairs(state, method, [](const Floor& floor, Square from, Square to) {
        return floor.route(Mover::hunter, from, to).cost();
    });
}

void night(benchmark::State& state, const char* persona, Method method) {
    const Floor floor = part_floor(method);
    Simulation played(floor, part_game().resolve(part_night, persona));
    RunKey key{.night = part_night, .persona = persona};
    Team team = team_for(played);
    double ticks = 0;
    while (state.KeepRunning()) {
        ++key.bot;
        start_shift(played, team, key);
        ticks += played.play(team).summary.ticks;
    }
    state.counters["ticks"] = {ticks, benchmark::Counter::kIsRate};
}

BENCHMARK_CAPTURE(sight_line, quick, Method::quick);
BENCHMARK_CAPTURE(sight_line, plain, Method::plain);
BENCHMARK_CAPTURE(route, quick, Method::quick);
BENCHMARK_CAPTURE(route, plain, Method::plain);
BENCHMARK_CAPTURE(night, novice_quick, "novice", Method::quick);
BENCHMARK_CAPTURE(night, novice_plain, "novice", Method::plain);
BENCHMARK_CAPTURE(night, expert_quick, "expert", Method::quick);
BENCHMARK_CAPTURE(night, expert_plain, "expert", Method::plain);

}  // namespace
}  // namespace aislelab
