#pragma once

#include <span>
#include <string>
#include <vector>

#include "simcore/formats/files.h"
#include "simcore/formats/layouts/unmapped.h"
#include "simcore/tuning/import_rules.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// Reads any format, told apart by extension and content. The layout is named after the file.
/// Throws UnmappedError, another InputError, or IoError.
Layout read_layout(const Path& path, std::span<const Fixture> fixtures, const LetterMap& map = {});

/// The layers and places that a plan has, such as "light" and "2 doors".
std::vector<std::string> parts_in_words(const PlanParts& parts);

/// Writes the format of the extension: .txt, .csv, .tsv, .tmx, .tmj or .json. Throws InputError
/// for one that cannot hold all of the plan.
void write_layout(const Layout& layout, std::span<const Fixture> fixtures, const Path& path);

}  // namespace aislelab
