#pragma once

#include "simcore/tuning/game.h"
#include "tests/laws/laws.h"

// Seeded levels and pairs of tunings to try the laws on.
namespace aislelab {

/// One persona on one night of a game.
struct LawSide {
    /// Tells its game and night from those of any other side.
    std::string name;
    Game game;
    int night = 1;
    std::string persona;
};

/// A store with the Employee in it; an item behind guards, on Harbor Siege's rules; or steps, a
/// key, hiding places and a checkpoint, on the blank game's.
enum class LevelKind : std::uint8_t { store, guards, heist };

struct LawCase {
    LawSide side;
    LevelKind kind = LevelKind::store;
};

/// A generated level with its values moved off the shipped ones. Seeds take the kinds in turn.
LawCase law_case(std::uint64_t seed);

/// A generated guard level or heist that is lost on any alarm, with no decoys or takedowns.
LawCase stealth_case(std::uint64_t seed);

/// One guard who walks up and down a corridor with alcoves, and is to be passed twice unseen.
LawCase corridor_case();

/// Two sides of a law, of which `second` must do no worse than `first`, or just the same.
struct LawPair {
    std::string name;
    LawSide first;
    LawSide second;
};

/// Settings for the first side, and those that the second has over them.
struct LawChange {
    std::string first;
    std::string second;
};

/// The change that also cuts each square of the plan into four. The leash and the player's
/// lean are in squares.
inline constexpr const char* half_squares = "world.square_size=1 hunter.leash=14 player.peek*=2";

LawPair pair_of(LawSide side, const LawChange& change);

/// For the laws that compare two tunings.
LawPair law_pair(Law law, std::uint64_t seed);

}  // namespace aislelab
