#pragma once

#include "simcore/formats/layouts/tiled/tiled_map.h"

namespace aislelab {

/// Reads the parts of a map that may lie in other files: tilesets, and objects made from
/// templates. Each file is read once, from beside the file that names it.
class TiledLinks {
public:
    /// Keeps references to both.
    TiledLinks(LinkedFiles& files, TiledLabelReader& labels) : files_(&files), labels_(&labels) {}

    /// The tilesets of a map or a template.
    Tilesets tilesets_of(const Element& owner);

    TiledObject read_object(const Element& element, const Tilesets& tilesets);

private:
    Element load(const Element& link, const Path& path, std::string_view tag);
    std::shared_ptr<const Tileset> linked_tileset(const Element& link);
    const TiledObject& template_of(const Element& link);
    std::shared_ptr<const Tileset> read_tileset(const Element& element);
    void read_tile(const Element& element, TiledTile& tile);
    /// Whatever the element does not say stays as it is in `object`.
    TiledObject overridden(TiledObject object, const Element& element, const Tilesets& tilesets);

    LinkedFiles* files_;
    TiledLabelReader* labels_;
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::string, TiledObject> templates_;
};

}  // namespace aislelab
