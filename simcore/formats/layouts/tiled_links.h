#pragma once

#include "simcore/formats/layouts/tiled_map.h"

namespace aislelab {

/// Reads the parts of a map that may lie in other files: tilesets, and objects made from
/// templates. Each file is read once, from beside the file that names it.
class TiledLinks {
public:
    explicit TiledLinks(LinkReader read_link) : read_link_(std::move(read_link)) {}

    /// The tilesets of a map or a template.
    Tilesets tilesets_of(const TiledElement& owner);

    TiledObject read_object(const TiledElement& element, const Tilesets& tilesets);

private:
    TiledElement load(const TiledElement& link, const Path& path, std::string_view tag);
    std::shared_ptr<const Tileset> linked_tileset(const TiledElement& link);
    const TiledObject& template_of(const TiledElement& link);

    LinkReader read_link_;
    std::size_t bytes_read_ = 0;
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::string, TiledObject> templates_;
};

}  // namespace aislelab
