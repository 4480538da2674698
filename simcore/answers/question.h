#pragma once

#include <map>

#include "simcore/formats/game/sweep_options.h"

namespace aislelab {

/// A method and its options, as a command line or the window gives them.
struct Question {
    /// The command's name.
    std::string method;
    SweepOptions sweep = {};
    /// The method's own options by name: "--with", or "CHECKS" for a positional one. A flag holds
    /// one empty text.
    std::map<std::string, std::vector<std::string>> own = {};
    /// A game held in memory, played in place of the one that `sweep.game` names. That name still
    /// says where its checks are.
    std::optional<Game> game = {};
    /// The same for `--with-game`.
    std::optional<Game> game_b = {};

    [[nodiscard]] std::vector<Given> all(const std::string& name) const;
    [[nodiscard]] std::optional<Given> one(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const { return one(name).has_value(); }

    /// With the question's settings applied.
    [[nodiscard]] Game resolved_game() const;

    /// The game, nights, personas and seed, with no axes. Without `--runs`, there are `usual_runs`
    /// bots in each cell.
    [[nodiscard]] SweepSpec plain_sweep(std::int64_t usual_runs) const;

    /// The game's file, and then that of each base.
    [[nodiscard]] std::vector<Path> game_files() const;

    /// For a POSIX shell.
    [[nodiscard]] std::string command() const;
};

}  // namespace aislelab
