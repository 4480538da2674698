// Plays the shipped games, so that the compiler can count which way the simulation's branches go.
// cmake/profile.cmake builds and runs it.
#include <cstdio>

#include "simcore/formats/game/game_file.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

/// No benchmark plays the same runs.
constexpr std::int64_t training_seed = 271'828;

void train_on(std::string_view name, int bots) {
    const Game game = load_game(name);
    WorldCache worlds;
    for (int night = 1; night <= game.night_count(); ++night) {
        const Floor floor(worlds.world_for(game, night), game.resolve(night, {}).world.square_size);
        std::shared_ptr<SenseTables> tables;
        for (const Persona& persona : game.personas()) {
            Simulation simulation(floor, game.resolve(night, persona.name));
            Team team = team_for(simulation, tables);
            tables = team.tables();
            for (int bot = 1; bot <= bots; ++bot) {
                start_shift(simulation, team, {training_seed, night, persona.name, bot});
                simulation.play(team);
            }
        }
    }
}

}  // namespace
}  // namespace aislelab

int main() try {
    // A run among guards costs as much as twenty against one hunter.
    aislelab::train_on("aisle7", 100);
    aislelab::train_on("harbor-siege", 5);
    aislelab::train_on("heist", 1);
    aislelab::train_on("threadbare", 1);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
