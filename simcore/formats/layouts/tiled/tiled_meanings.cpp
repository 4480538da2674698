#include "simcore/formats/layouts/tiled/tiled_meanings.h"

#include <fmt/format.h>

namespace aislelab {
namespace {

Meaning layer_meaning(const TiledLayer& layer, Legend& legend) {
    Labels labels = layer.labels.for_legend();
    if ((labels.fixture + labels.part + layer.labels.class_name + labels.name).empty()) {
        labels.name = "unnamed layer";
    }
    return legend.meaning(labels, {layer.scopes.begin(), layer.scopes.end() - 1});
}

Meaning own_tile_meaning(const TileRef& tile, const TiledLayer& layer, Legend& legend) {
    const Meaning singled =
        tile.tileset ? legend.meaning_in_map(fmt::format("{}:{}", tile.tileset->name, tile.id),
                                             layer.scopes, NameMap::Patterns::of_tiles)
                     : Meaning();
    return singled.letter ? singled : legend.meaning(tile.tile().labels.for_legend(), layer.scopes);
}

}  // namespace

Meaning tile_meaning(const TileRef& tile, const TiledLayer& layer, Legend& legend) {
    if (tile.tileset && tile.tileset->is_built_in) {
        return {Legend::ignored};
    }
    const Meaning own = own_tile_meaning(tile, layer, legend);
    return own.is_stated() ? own : layer_meaning(layer, legend);
}

Meaning object_meaning(const TiledObject& object, const TiledLayer& layer, Legend& legend) {
    const Labels labels = object.labels.for_legend();
    Meaning own = legend.meaning(labels, layer.scopes);
    const bool is_unknown = !own.letter || own.from == Meaning::From::catch_all;
    // Text is a designer's remark, unless its own labels say otherwise.
    if (object.kind == TiledObject::Kind::text) {
        return is_unknown ? Meaning{Legend::ignored} : own;
    }
    const bool only_a_name = (labels.fixture + labels.part + object.labels.class_name).empty();
    if (!is_unknown || !only_a_name) {
        return own;
    }
    if (object.tile) {
        if (Meaning of_tile = own_tile_meaning(*object.tile, layer, legend); of_tile.is_stated()) {
            return of_tile;
        }
    }
    // On a layer of places, a name is the thing's own.
    const Meaning fallback = layer_meaning(layer, legend);
    return own.is_stated() && fallback.part() < PartKind::post ? own : fallback;
}

Properties inherited_properties(const TiledLabels* object, const TiledLabels& tile,
                                const TiledLayer& layer) {
    std::vector<std::shared_ptr<const Properties>> sources;
    if (object != nullptr) {
        sources = object->properties;
    }
    sources.insert(sources.end(), tile.properties.begin(), tile.properties.end());
    sources.insert(sources.end(), {object != nullptr ? object->defaults : nullptr, tile.defaults});
    sources.insert(sources.end(), layer.labels.properties.begin(), layer.labels.properties.end());
    sources.push_back(layer.labels.defaults);
    Properties all;
    for (const std::shared_ptr<const Properties>& source : sources) {
        if (source) {
            all.insert(source->begin(), source->end());
        }
    }
    return all;
}

}  // namespace aislelab
