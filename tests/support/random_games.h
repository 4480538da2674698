#pragma once

#include "simcore/base/random.h"
#include "simcore/bots/driver.h"
#include "simcore/tuning/game.h"
#include "simcore/world/floor.h"

// Seeded games and players for property tests.
namespace aislelab {

/// AISLE 7's values, scaled at random. On odd draws, one value in six is 0, tiny or huge. Each draw
/// plays another persona and night.
Tuning scrambled_tuning(int draw);

/// The game with about one in four of its senses, pursuit and team values set at random.
Game with_random_senses(Game game, Random& random);

/// Does everything that a player can, at random. All that it observes feeds its next choices, so
/// two runs that show it anything different go separate ways.
class RandomPlayer final : public Driver {
public:
    RandomPlayer(const Floor& floor, int seed) : floor_(&floor), seed_(seed) {}
    Intent decide(const Observation& now) override;

private:
    const Floor* floor_;
    std::uint64_t seed_;
    std::array<Intent, most_players> intents_;
};

}  // namespace aislelab
