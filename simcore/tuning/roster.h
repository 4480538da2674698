#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "simcore/tuning/steps.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// The archetype that a camera has unless its post names another, in a game that defines it.
inline constexpr std::string_view camera_archetype = "camera";

/// A kind of hunter: the game's values, with those of `hunters.NAME.*` over them.
struct Archetype {
    std::string name;
    Tuning tuning;
    /// Set for the values of one placed hunter, whose kind `name` is, or empty for the general one.
    std::optional<Coord> post = std::nullopt;
};

/// What a hunter says on entering a state. An empty cause or archetype matches any.
struct Bark {
    std::string state;
    std::string cause;
    std::string archetype;
    std::string line;

    friend bool operator==(const Bark&, const Bark&) = default;
};

/// What a game calls things: singular, and as they stand in the middle of a sentence.
struct GameWords {
    std::string level = "night";
    std::string hunter = "hunter";
    std::string player = "player";
    std::string place = "store";
    std::string item = "item";
    std::string scanner = "scanner";
    /// A sentence; empty if the game gives none.
    std::string objective = {};

    friend bool operator==(const GameWords&, const GameWords&) = default;
};

struct Roster {
    std::vector<Archetype> archetypes;
    std::vector<Bark> barks;
    GameWords words;
    std::vector<Step> steps = {};
    std::vector<PickupRule> pickups = {};
};

const GameWords& words_of(const Tuning& tuning);
std::span<const Step> steps_of(const Tuning& tuning);
/// Those of its steps that are in play, and of all its pickups.
std::vector<Effect> effects_of(const Tuning& tuning);

/// From 1 in the roster's order; 0 for a hunter with the game's general values, as one with no post
/// has. Throws InputError for an archetype that the game does not define.
int archetype_number(const Tuning& tuning, const Post* post);

/// The values of the archetype with that number.
const Tuning& archetype_tuning(const Tuning& tuning, int number);

/// The index of the most specific bark for this change of state, or -1 if there is none. Between
/// one for the cause and one for the archetype, the cause wins.
int bark_for(const Roster& roster, std::string_view state, std::string_view cause,
             std::string_view archetype);

/// The names of a level's hunters, in their order: a post's own, or else its archetype or the
/// game's word for a hunter, with its number.
std::vector<std::string> hunter_names(const Grid& grid, const Tuning& tuning);

}  // namespace aislelab
