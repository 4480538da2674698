#pragma once

#include "simcore/base/random.h"
#include "simcore/tuning/tuning.h"

namespace aislelab {

/// The random streams of one bot.
struct BotStreams {
    Random traits;
    Random lessons;
    Random decisions;
};

/// What makes one bot its own player. It is drawn around its persona's values, and the same draws
/// serve on every night and attempt.
struct Mind {
    BotTuning traits;
    /// Each share is 0 or 1: whether this bot has learnt the technique.
    StealthTuning lessons;
    /// Factors by which it misjudges every hunter's values.
    double speed_error = 1;
    double range_error = 1;
    double stare_error = 1;
    double lose_error = 1;
    bool knows_lunge = false;
};

Mind draw_mind(const Tuning& tuning, Random traits, Random lessons);

/// One reaction, in seconds: right-skewed, with mean `mean`.
double draw_reaction_time(double mean, Random& random);

}  // namespace aislelab
