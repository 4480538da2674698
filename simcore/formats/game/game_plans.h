#pragma once

#include "simcore/formats/files.h"
#include "simcore/tuning/game.h"

// The plans of a game that is being edited: the files that they came from, and how a game file
// names them.
namespace aislelab {

struct PlanFile {
    enum class NamedBy : std::uint8_t { game, base, nobody };

    /// Absolute. It may end in `#LEVEL`.
    Path path;
    /// How it is read: the other members of its entry in `layouts`, each as `, KEY = VALUE`.
    std::string options = {};
    /// As the file holds it, under the name that it has in the game.
    std::shared_ptr<const Layout> layout = {};
    NamedBy named_by = NamedBy::nobody;

    /// `path` less any `#LEVEL`.
    [[nodiscard]] Path on_disk() const;
};

/// The files that the game loaded from `source` takes its plans from, itself or through a base.
std::vector<PlanFile> plan_files(const std::string& source, const Game& game);

/// Reads the file as it is now, as a plan of the game at `source`, and names it after the file.
/// Throws as read_layout() does.
Layout read_plan_file(const std::string& source, const PlanFile& file);

/// Whether the two differ at most in name.
bool same_drawing(Layout a, const Layout& b);

/// Writes each edited plan to the file of its name in `files`, and notes that there. Only a plain
/// text plan is ever written, and only if no other night or game file is left with it: one that
/// the game file names counts as its own only `in_place`.
void write_edited_plans(const Game& wanted, std::vector<PlanFile>& files, bool in_place);

/// A game file's text with the plans of `wanted`. Each is named as one of `files` or as a night of
/// the base if it is the same as that, and is otherwise written out in the text.
std::string with_plans(std::string text, const Path& folder, const Game& wanted,
                       const std::vector<PlanFile>& files);

}  // namespace aislelab
