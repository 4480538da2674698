#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "simcore/base/error.h"
#include "simcore/formats/files.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// From a name in a file to the name or letter of a fixture or marker, to the name of a
/// part, or to "ignore".
using LetterMap = std::map<std::string, std::string>;

/// A name in a file that stands for no fixture or marker, and how many cells or objects bear it.
struct Unmapped {
    std::string name;
    std::int64_t count;
};

/// The file is sound, and will read once a LetterMap gives each of these names a meaning.
class UnmappedError : public InputError {
public:
    UnmappedError(const std::string& place, std::vector<Unmapped> unmapped);

    [[nodiscard]] const std::vector<Unmapped>& unmapped() const { return unmapped_; }

private:
    std::vector<Unmapped> unmapped_;
};

/// Reads text, CSV, TSV, a Tiled map or a Moving AI map, told apart by extension and content. The
/// layout is named after the file. Throws UnmappedError, another InputError, or IoError.
Layout read_layout(const Path& path, std::span<const Fixture> fixtures, const LetterMap& map = {});

/// The layers and places that a plan has, such as "light" and "2 doors".
std::vector<std::string> parts_in_words(const PlanParts& parts);

/// Writes the format of the extension: .txt, .csv, .tsv, .tmx, .tmj or .json. Throws InputError
/// for one that cannot hold all of the plan.
void write_layout(const Layout& layout, std::span<const Fixture> fixtures, const Path& path);

}  // namespace aislelab
