#include "simcore/formats/layouts/tiled_meanings.h"

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// A `fixture` or `part` property has the last word. Of a class and a name, the user's map may pick
/// either; otherwise the class comes first.
TiledMeaning meaning_of_labels(const TiledLabels& labels, Legend& legend) {
    if (!labels.fixture.empty()) {
        return {legend.spelt(labels.fixture), labels.fixture};
    }
    if (const auto part = labels.properties.find("part"); part != labels.properties.end()) {
        const std::optional<char> letter = legend.mapped(part->second);
        return {letter ? letter : letter_of_part_name(lower_case(part->second)), part->second};
    }
    for (const auto lookup : {&Legend::mapped, &Legend::named}) {
        const std::optional<char> by_class = (legend.*lookup)(labels.class_name);
        const std::optional<char> by_name = (legend.*lookup)(labels.name);
        if (by_class || by_name) {
            return by_class ? TiledMeaning{by_class, labels.class_name}
                            : TiledMeaning{by_name, labels.name};
        }
    }
    for (const std::string* name : {&labels.class_name, &labels.name}) {
        if (const std::optional<char> letter = letter_of_part_name(lower_case(*name))) {
            return {letter, *name};
        }
    }
    return {std::nullopt, labels.class_name.empty() ? labels.name : labels.class_name};
}

}  // namespace

TiledMeaning layer_meaning(const TiledLayer& layer, Legend& legend) {
    static const TiledLabels unnamed{.name = "unnamed layer"};
    const TiledMeaning meaning = meaning_of_labels(layer.labels, legend);
    return meaning.is_stated() ? meaning : meaning_of_labels(unnamed, legend);
}

TiledMeaning tile_meaning(const TileRef& tile, Legend& legend) {
    // The user's map may single out a tile as TILESET:ID.
    const std::optional<char> letter =
        tile.tileset && legend.has_map()
            ? legend.mapped(fmt::format("{}:{}", tile.tileset->name, tile.id))
            : std::nullopt;
    return letter ? TiledMeaning{letter, {}} : meaning_of_labels(tile.labels(), legend);
}

TiledMeaning object_meaning(const TiledObject& object, Legend& legend) {
    const TiledLabels& own = object.labels;
    const TiledMeaning meaning = meaning_of_labels(own, legend);
    if (meaning.letter || !object.tile || !own.fixture.empty() || !own.class_name.empty() ||
        own.properties.contains("part")) {
        return meaning;
    }
    const TiledMeaning inherited = tile_meaning(*object.tile, legend);
    return inherited.is_stated() ? inherited : meaning;
}

}  // namespace aislelab
