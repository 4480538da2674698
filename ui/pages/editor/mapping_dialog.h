#pragma once

#include <QWidget>
#include <functional>

#include "simcore/formats/layouts/layout_file.h"
#include "simcore/tuning/game.h"

namespace aislelab {

struct MappingQuestion {
    Path file;
    std::vector<Unmapped> names;
    /// Whether the answer can go into the game file's `[import]`.
    bool game_has_a_file = false;
};

/// Asks what each name stands for, and shows the plan as the answers change. `take` gets the
/// mapping, and whether it is for every level. If that throws, the dialog stays and shows why.
void ask_for_mapping(QWidget* parent, const Game& game, const MappingQuestion& question,
                     const std::function<void(const LetterMap&, bool)>& take);

/// Asks which of a project's levels to read.
void ask_for_level(QWidget* parent, const std::vector<std::string>& levels,
                   const std::function<void(const std::string&)>& take);

/// Every letter that can be drawn, with its name: the fixtures, then the markers.
std::vector<std::pair<char, std::string>> letter_names(std::span<const Fixture> fixtures);

}  // namespace aislelab
