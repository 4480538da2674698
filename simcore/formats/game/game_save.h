#pragma once

#include "simcore/formats/game/game_plans.h"

// Saving a game with its levels and variants. A `source` is the shipped name or the file that a
// game was loaded from.
namespace aislelab {

/// The shipped game that a new one starts from.
inline constexpr std::string_view blank_game = "blank";

/// "harbor-siege" or "harbor-siege/before"; empty for a file that is not shipped.
std::string shipped_name(const Path& file);

/// Writes `wanted` to `destination`. A source file lends its text, as it is now, and a shipped game
/// becomes the `base`. A copy is named after its file. `files` are where the plans came from.
/// Throws InputError for a destination among the shipped data.
void save_game(const std::string& source, const Path& destination, const Game& wanted,
               std::vector<PlanFile> files);

/// "Heist", for the game "Heist (mine)" in mine.toml. Any other name stays as it is.
std::string name_before_copy(std::string name, const Path& file);

/// Adds to the map of a game file's `[import]`, and gives the rules that the game then has.
ImportRules save_import_map(const Path& game_file, const LetterMap& map);

/// Writes only what differs from `source`, which becomes the `base`.
void save_derived_game(const std::string& source, const Path& destination, const Game& wanted);

/// Another state of a game, kept under a name.
struct Variant {
    std::string name;
    std::shared_ptr<const Game> game;
};

/// Throws InputError unless the name can be a file's.
void check_variant_name(const std::string& name);

/// `heist.variants/NAME.toml`, beside `heist.toml`.
Path variant_file(const Path& game_file, const std::string& name);

/// In order of name. A file that cannot be read adds its error to `problems`.
std::vector<Variant> load_variants(const Path& game_file, std::vector<std::string>& problems);

/// Writes a variant as its differences from the game that `game_file` now holds, so it must be
/// saved again whenever that is. Its file beside `earlier_game_file`, if any, lends its text.
void save_variant(const Path& earlier_game_file, const Path& game_file, const Variant& variant);

}  // namespace aislelab
