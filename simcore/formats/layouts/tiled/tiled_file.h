#pragma once

#include "simcore/formats/layouts/element.h"

// A Tiled file in one shape for XML and JSON, so that the rules are written once. Tags are those of
// TMX. As in JSON, a layer holds its `encoding`, `compression` and `data` as attributes and its
// chunks as children; a `property` is a direct child of its owner; and an object's outline is its
// attributes `shape` and `points`.
namespace aislelab {

/// A map, tileset, template or project, as XML or JSON. `file` names the text in errors.
Element parse_tiled(std::string_view text, const std::string& file);

Element parse_tiled_xml(std::string_view text, const std::string& file);

}  // namespace aislelab
