#include "simcore/formats/layouts/ldtk/ldtk_plan.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/ldtk/ldtk_entities.h"

namespace aislelab {
namespace {

bool is_int_grid(const Element* layer) {
    return layer->text("__type") == "IntGrid";
}

/// Row by row; 0 is an empty cell.
std::vector<double> int_grid_values(const Element& layer) {
    if (!layer.has("intGridCsv")) {
        layer.refuse(
            "this IntGrid layer has no intGridCsv; save the project with LDtk 0.8 or later");
    }
    std::vector<double> values = ldtk_numbers(layer, "intGridCsv");
    const std::int64_t cells =
        layer.whole("__cWid", 1, furthest_in_map) * layer.whole("__cHei", 1, furthest_in_map);
    if (std::ssize(values) != cells) {
        layer.refuse(fmt::format("the layer '{}' has {}, and its size needs {}",
                                 layer.label("__identifier"), counted(std::ssize(values), "value"),
                                 cells));
    }
    return values;
}

/// A value goes by its name, its group's name or its number. One with no name falls to its layer.
Meaning int_grid_meaning(const LdtkLevel& source, const Element& layer, const std::string& value,
                         Legend& legend) {
    const std::string layer_name = layer.label("__identifier");
    Labels labels;
    if (const Element* definition = source.definition("layers", layer.text("layerDefUid"))) {
        std::string_view group;
        for (const Element& known : definition->children) {
            if (known.tag == "intGridValues" && known.text("value") == value) {
                labels.classes.push_back(known.label("identifier"));
                group = known.text("groupUid");
            }
        }
        for (const Element& known : definition->children) {
            if (known.tag == "intGridValuesGroups" && known.text("uid") == group) {
                labels.classes.push_back(known.label("identifier"));
            }
        }
    }
    const Meaning by_number =
        legend.meaning_in_map(value, {layer_name}, NameMap::Patterns::of_layers);
    const Meaning own = legend.meaning(labels, {layer_name});
    const Meaning of_layer = legend.meaning({.name = layer_name}, {});
    for (const Meaning& meaning : {by_number, own, of_layer}) {
        if (meaning.letter && meaning.from != Meaning::From::catch_all) {
            return meaning;
        }
    }
    return own.is_stated() ? own
                           : Meaning{of_layer.letter, layer_name + "/" + value, {}, of_layer.from};
}

void draw_cell(const Element& layer, const Box& box, const Meaning& meaning, Drawing& drawing) {
    drawing.add(meaning,
                {layer.place(), layer.line, {}, {}, box.centre(), {Shape::rectangle(box)}});
}

void draw_int_grid(const LdtkLevel& source, const Element& layer, Legend& legend,
                   Drawing& drawing) {
    const std::vector<double> values = int_grid_values(layer);
    const LdtkGrid grid(layer);
    const auto width = static_cast<std::size_t>(layer.number("__cWid"));
    std::map<double, Meaning> meanings;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!meanings.contains(values[i])) {
            drawing.grow(1000);
            // An empty cell draws nothing, unless 0 is mapped to something other than floor.
            meanings[values[i]] =
                values[i] != 0 ? int_grid_meaning(source, layer, exact_text(values[i]), legend)
                               : legend.meaning_in_map("0", {layer.label("__identifier")},
                                                       NameMap::Patterns::of_layers);
        }
        const Meaning& meaning = meanings[values[i]];
        if (values[i] != 0 || (meaning.letter && meaning.letter != legend.known_name("floor"))) {
            const std::size_t row = i / width;
            draw_cell(layer, grid.cell({static_cast<double>(i % width), static_cast<double>(row)}),
                      meaning, drawing);
        }
    }
}

/// By tile: the values of the enum that its tileset tags it with.
std::map<double, std::vector<std::string>> tags_of_tiles(const LdtkLevel& source,
                                                         const Element& layer, Drawing& drawing) {
    std::map<double, std::vector<std::string>> tags;
    if (const Element* tileset = source.definition("tilesets", layer.text("__tilesetDefUid"))) {
        for (const Element& tag : tileset->children) {
            for (const double tile : ldtk_numbers(tag, "tileIds")) {
                drawing.grow(1);
                tags[tile].push_back(tag.label("enumValueId"));
            }
        }
    }
    return tags;
}

/// Tiles are pictures unless their tags or their layer mean something. Those that rules have placed
/// follow an IntGrid layer, and so are not missed.
void draw_ldtk_tiles(const LdtkLevel& source, const Element& layer, Legend& legend,
                     Drawing& drawing) {
    const std::string name = layer.label("__identifier");
    const LdtkGrid grid(layer);
    std::map<double, std::vector<std::string>> tags = tags_of_tiles(source, layer, drawing);
    const Meaning of_layer = legend.meaning({.name = name}, {});
    for (const Element& tile : layer.children) {
        if (tile.tag != "gridTiles" && tile.tag != "autoLayerTiles") {
            continue;
        }
        const Meaning own = legend.meaning({.classes = tags[tile.number("t")]}, {name});
        const Meaning& meaning =
            own.letter && own.from != Meaning::From::catch_all ? own : of_layer;
        // A layer that is only named "Light" is artwork.
        if (meaning.is_mapped() || (meaning.letter && !meaning.part())) {
            draw_cell(layer, grid.cell(ldtk_pair(tile, "px") * (1 / grid.side)), meaning, drawing);
        } else if (tile.tag == "gridTiles") {
            legend.add_optional(own.label.empty() ? name : own.label, layer.line);
            drawing.leave_out(fmt::format("tiles of the layer '{}'", shown_name(name)));
        }
    }
}

void add_ldtk_facts(const Element& level, const std::vector<const Element*>& layers,
                    SourceFacts& facts) {
    std::vector<std::string> names;
    std::vector<std::string> cells;
    std::vector<std::string> sides;
    std::map<std::string, int> entities;
    for (const Element* layer : layers) {
        if (is_int_grid(layer)) {
            const std::vector<double> values = int_grid_values(*layer);
            names.push_back(layer->label("__identifier"));
            cells.push_back(std::to_string(std::ssize(values) - std::ranges::count(values, 0)));
            sides.push_back(layer->label("__gridSize"));
        }
        for (const Element& entity : layer->children) {
            if (entity.tag == "entityInstances") {
                ++entities[entity.label("__identifier")];
            }
        }
    }
    std::vector<std::string> counts;
    counts.reserve(entities.size());
    for (const auto& [kind, count] : entities) {
        counts.push_back(fmt::format("{}={}", kind, count));
    }
    facts.columns = {{"level", level.label("identifier")},
                     {"width_px", level.whole("pxWid", 1, furthest_in_map)},
                     {"height_px", level.whole("pxHei", 1, furthest_in_map)},
                     {"tile_layers", std::ssize(names)},
                     {"layer_names", join(names, ";")},
                     {"nonempty_cells", join(cells, ";")},
                     {"grid_px", join(sides, ";")},
                     {"entities", join(counts, ";")}};
}

/// The finest grid of the IntGrid layers, or failing those of any.
double tile_of_level(const Element& level, const std::vector<const Element*>& layers) {
    if (layers.empty()) {
        level.refuse("the level has no layers");
    }
    return LdtkGrid(*std::ranges::min(layers, {},
                                      [](const Element* layer) {
                                          return std::pair(!is_int_grid(layer),
                                                           LdtkGrid(*layer).side);
                                      }))
        .side;
}

}  // namespace

Layout read_ldtk_plan(PlanImport& import) {
    const LdtkLevel source = read_ldtk_level(import);
    std::vector<const Element*> layers;
    for (const Element& layer : source.level.children) {
        if (layer.tag == "layerInstances") {
            layers.push_back(&layer);
        }
    }
    if (layers.size() > 256) {
        source.level.refuse("the level has more than the limit of 256 layers");
    }
    add_ldtk_facts(source.level, layers, import.facts);
    const double side = tile_of_level(source.level, layers);
    const Coord size{static_cast<int>(std::ceil(source.level.number("pxWid") / side)),
                     static_cast<int>(std::ceil(source.level.number("pxHei") / side))};
    import.facts.size = size;
    Drawing drawing(import);
    drawing.tile = {side, side};
    drawing.bounds = {{}, {size.column * side, size.row * side}};
    // The file lists its layers from the top down.
    std::ranges::reverse(layers);
    for (const Element* layer : layers) {
        (is_int_grid(layer) ? draw_int_grid : draw_ldtk_tiles)(source, *layer, import.legend,
                                                               drawing);
    }
    draw_ldtk_entities(source.level, import.legend, drawing);
    Layout plan = drawn_plan(drawing);
    plan.name = source.level.label("identifier");
    return plan;
}

}  // namespace aislelab
