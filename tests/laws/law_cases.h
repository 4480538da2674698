#pragma once

#include "simcore/tuning/game.h"
#include "tests/laws/laws.h"

// Seeded levels and pairs of tunings to try the laws on.
namespace aislelab {

/// One persona on one night of a game.
struct LawSide {
    Game game;
    int night = 1;
    std::string persona;
};

struct LawCase {
    std::string name;
    LawSide side;
    /// A store with the Employee in it, or else a guard level.
    bool is_store = false;
};

/// A generated level with its values moved off the shipped ones. Even seeds give stores.
LawCase law_case(std::uint64_t seed);

/// A generated guard level that is lost on any alarm, with no decoys or takedowns.
LawCase stealth_case(std::uint64_t seed);

/// Two sides of a law, of which `second` must do no worse than `first`, or just the same.
struct LawPair {
    std::string name;
    LawSide first;
    LawSide second;
};

/// For the laws that compare two tunings.
LawPair law_pair(Law law, std::uint64_t seed);

}  // namespace aislelab
