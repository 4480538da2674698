#pragma once

#include "simcore/formats/layouts/element.h"
#include "simcore/formats/layouts/plan_import.h"

namespace aislelab {

/// One level, and the definitions of its project.
struct LdtkLevel {
    Element level;
    /// Empty for a level's file whose project is not there.
    Element definitions;

    /// The layer or tileset with this uid, as `kind` is "layers" or "tilesets"; null if none has.
    [[nodiscard]] const Element* definition(std::string_view kind, std::string_view uid) const;
};

/// The level that the import names, from its own file if it has one. Throws InputError, which lists
/// the levels, unless exactly one fits.
LdtkLevel read_ldtk_level(PlanImport& import);

/// The numbers in an attribute that is a list.
std::vector<double> ldtk_numbers(const Element& element, std::string_view attribute);

/// A list of two numbers.
Vec2 ldtk_pair(const Element& element, std::string_view attribute);

}  // namespace aislelab
