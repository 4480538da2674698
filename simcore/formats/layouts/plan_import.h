#pragma once

#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/linked_files.h"
#include "simcore/formats/tables/table.h"

namespace aislelab {

/// What `layout info` says of a file apart from its plan.
struct SourceFacts {
    std::string_view format = {};
    /// In tiles. A reader sets it once the file has proved sound, even if it makes no plan.
    std::optional<Coord> size = std::nullopt;
    std::vector<std::pair<std::string, Field>> columns = {};
    /// Stops that a hunter heads for and cannot get to, by the index of its post and of the stop.
    /// Its route has the square where it turns.
    std::map<std::pair<std::size_t, std::size_t>, Coord> blocked_stops = {};
};

/// One reading of a layout file: all that a format's reader is given, and what it finds out.
struct PlanImport {
    /// Reads the file, whose name may end in `#LEVEL`.
    PlanImport(const Path& named, std::span<const Fixture> fixtures, ImportRules import_rules);
    /// For a text that is not on the disk.
    PlanImport(Path file, std::string file_text, LinkedFiles linked,
               std::span<const Fixture> fixtures, ImportRules import_rules);

    /// The plan, named after the file or level. It is only right if the legend is left with nothing
    /// unmapped. Call it once.
    Layout draft();

    Path path;
    /// What follows a `#` in the name.
    std::string level;
    std::string text;
    LinkedFiles links;
    ImportRules rules;
    /// The user has asked for `rules.subdivide`, so a plan that it makes too large is refused.
    /// Otherwise it is read at the finest that fits.
    bool subdivide_is_firm = false;
    /// A lone `*` in the map was meant for drawn levels, and not for the letter of an item.
    bool star_is_a_pattern = false;
    Legend legend;
    SourceFacts facts;
};

/// A format of layout files. Each has a row in the table in plan_import.cpp.
struct PlanFormat {
    std::string_view name;
    bool (*recognises)(const PlanImport&);
    /// Leaves the names that mean nothing with the legend.
    Layout (*read)(PlanImport&);
};

/// The file that a name such as `world.ldtk#Level_1` stands for.
Path file_of_plan(const Path& named);

}  // namespace aislelab
