#pragma once

#include "simcore/formats/document.h"
#include "simcore/formats/game/sweep_options.h"

namespace aislelab {

/// Reads the `sweep` options from a file. Unless it names the sweep, the file's own name does.
SweepOptions read_sweep_file(const Path& path);

/// Reads a `set` or `vary` entry: `KEY=...` texts, or a table of keys and values.
std::vector<Given> read_assignments(const Node& node);

/// The sweep's options as a file, without its game.
std::string sweep_text(const SweepSpec& spec);

/// The inverse of game_text() and sweep_text() together. `origin` names them in errors.
SweepSpec parse_stored_sweep(std::string_view game, std::string_view sweep,
                             const std::string& origin);

}  // namespace aislelab
