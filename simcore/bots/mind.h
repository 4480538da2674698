#pragma once

#include "simcore/base/random.h"
#include "simcore/tuning/tuning.h"

namespace aislelab {

/// One bot's own traits and its own idea of the game. It is drawn once for a bot, around its
/// persona's values, and the same draws serve on every night and attempt.
struct Mind {
    /// The tuning as this bot believes it to be; `beliefs.bot` holds its own traits.
    Tuning beliefs;
    /// How much a chase worries it: 0 if it can stroll away from the hunter, 1 if it has to run.
    double threat = 1;

    [[nodiscard]] const BotTuning& traits() const { return beliefs.bot; }
};

Mind draw_mind(const Tuning& tuning, Random random);

/// One reaction, in seconds: right-skewed, with mean `mean`.
double draw_reaction_time(double mean, Random& random);

}  // namespace aislelab
