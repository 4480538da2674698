#pragma once

#include <vector>

#include "simcore/sim/stage.h"
#include "simcore/tuning/game.h"

namespace aislelab {

struct Decision {
    Intent intent;
    /// The hunter was seen, heard or stung in the observation behind it.
    bool perceived_hunter = false;
};

struct WatchedTick {
    Vec2 position;
    Intent intent;
    bool hunted = false;
    bool seen = false;
    bool watching = false;
    double stamina = 0;
};

/// One bot's night, with every decision and every tick.
struct WatchedPlay {
    std::vector<Decision> decisions;
    std::vector<WatchedTick> ticks;
    RunRecord record;
};

/// Plays bots 1 to `bots` of a persona on one night of the game.
std::vector<WatchedPlay> watch_bots(const Game& game, const std::string& persona, int night,
                                    int bots);

}  // namespace aislelab
