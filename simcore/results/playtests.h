#pragma once

#include <map>

#include "simcore/results/database.h"
#include "simcore/sim/record.h"
#include "simcore/tuning/game.h"

// People's attempts, stored beside the bots'. They belong to a game and to each night's plan, both
// by name, and so show only beside bots that played the same.
namespace aislelab {

struct PersonAttempt {
    /// Empty if unknown.
    std::string player;
    int night = 1;
    /// From 1. With 0, a named player's attempts at a night are numbered as they come.
    std::int64_t attempt = 0;
    /// One of outcome_names, or "lost".
    std::string outcome;
    std::optional<double> seconds = std::nullopt;
    /// In metres.
    std::optional<Vec2> end = std::nullopt;
    /// How many attempts it stands for, as a row of a tally does.
    std::int64_t count = 1;
};

struct PlaytestInfo {
    std::string name;
    std::string game;
    /// No person played: it was made up, or played by bots.
    bool synthetic = false;
    std::string created_at = {};
    std::int64_t attempts = 0;
    std::int64_t first_attempts = 0;
    std::int64_t players = 0;
};

/// Stores all of the attempts or none. Throws InputError if the game has a playtest of this name,
/// unless `replace`.
void add_playtest(const Database& database, const std::string& name, bool synthetic,
                  const Game& game, const std::vector<PersonAttempt>& attempts, bool replace);

/// Adds a night that was played in the window to the game's playtest "window".
void keep_played_night(const Database& database, const Game& game, int night,
                       const std::string& player, const RunSummary& run);

/// Those of that name, in any game. Throws InputError if there is none.
void remove_playtest(const Database& database, const std::string& name);

/// Oldest first.
std::vector<PlaytestInfo> list_playtests(const Database& database);

struct PeopleOnNight {
    std::int64_t attempts = 0;
    std::int64_t escapes = 0;
    /// Where the catches were, for those that say.
    std::vector<Vec2> catches = {};
};

struct People {
    /// Only first attempts count, as for bots.
    std::map<int, PeopleOnNight> nights;
    /// There are only synthetic playtests. Where there are real ones, those are left out.
    bool synthetic = false;
};

People people_of(const Database& database, const Game& game);

}  // namespace aislelab
