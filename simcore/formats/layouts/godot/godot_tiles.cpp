#include "simcore/formats/layouts/godot/godot_tiles.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/base64.h"
#include "simcore/formats/layouts/element.h"

namespace aislelab {
namespace {

constexpr std::size_t bytes_in_a_cell = 12;

/// The low bytes of each number, least first.
std::string bytes_of_numbers(const std::vector<double>& numbers, unsigned width) {
    std::string bytes;
    for (const double number : numbers) {
        const auto bits =
            static_cast<std::uint64_t>(static_cast<std::int64_t>(std::clamp(number, -1e12, 1e12)));
        for (unsigned byte = 0; byte < width; ++byte) {
            bytes += static_cast<char>(bits >> (8 * byte));
        }
    }
    return bytes;
}

std::vector<GodotCell> cells_of_bytes(std::string_view bytes) {
    if (bytes.size() % bytes_in_a_cell != 0) {
        throw InputError("the tile data ends in the middle of a cell");
    }
    std::vector<GodotCell> cells;
    for (; !bytes.empty(); bytes.remove_prefix(bytes_in_a_cell)) {
        const auto field = [&](std::size_t i) {
            return static_cast<unsigned char>(bytes[2 * i]) +
                   256 * static_cast<unsigned char>(bytes[2 * i + 1]);
        };
        // The top bits of the alternative flip the tile: horizontally, vertically, and its axes.
        const auto flag = [&](unsigned bit) {
            return ((static_cast<unsigned>(field(5)) >> bit) & 1U) != 0;
        };
        if (field(2) != 0xffff) {
            cells.push_back(
                {{static_cast<std::int16_t>(field(0)), static_cast<std::int16_t>(field(1))},
                 {field(2), field(3), field(4), field(5) % 4096},
                 Transform::flip(flag(14), flag(12), flag(13))});
        }
    }
    return cells;
}

std::vector<GodotCell> cells_of_layer(const GodotValue& data) {
    const std::string bytes =
        data.texts.empty() ? bytes_of_numbers(data.numbers, 1) : from_base64(data.texts.front());
    if (!bytes.empty() && !bytes.starts_with(std::string(2, '\0'))) {
        throw InputError("the tile data is in a version that is not known");
    }
    return cells_of_bytes(std::string_view(bytes).substr(std::min<std::size_t>(2, bytes.size())));
}

/// The whole number that follows `prefix` in a part of a key, or -1.
int number_after(std::string_view prefix, std::string_view part) {
    const double number =
        part.starts_with(prefix) ? to_number(part.substr(prefix.size())).value_or(-1) : -1;
    return number >= 0 && number < 65536 ? static_cast<int>(number) : -1;
}

/// Keys are X:Y/ALTERNATIVE/physics_layer_N/polygon_N/points, or scenes/N/scene.
void add_tile_source(const GodotResource& source, int id, const GodotSection& tile_set,
                     GodotTileSet& into) {
    for (const auto& [key, value] : source.section->properties) {
        const std::vector<std::string> parts = split(key, '/');
        if (parts.size() == 3 && parts[0] == "scenes" && parts[2] == "scene") {
            into.scenes[{id, 0, 0, number_after("", parts[1])}] = {&value, source.file};
        }
        if (parts.size() != 5 || !parts[2].starts_with("physics_layer_") || parts[4] != "points" ||
            value.numbers.size() < 6) {
            continue;
        }
        const std::vector<std::string> place = split(parts[0], ':');
        const GodotValue& layers = tile_set.property(parts[2] + "/collision_layer");
        into.colliders[{id, number_after("", place.front()), number_after("", place.back()),
                        number_after("", parts[1])}]
            .push_back(
                {{value.points()},
                 physics_layers(layers),
                 source.section->property(replace_all(key, "/points", "/one_way")).word == "true"});
    }
}

}  // namespace

std::uint32_t physics_layers(const GodotValue& value) {
    return static_cast<std::uint32_t>(std::clamp(value.number(1), 0.0, 4294967295.0));
}

std::vector<GodotTileLayer> tile_layers_of(const SceneNode& node) {
    return located(fmt::format("{}: '{}'", node.origin, node.name), [&] {
        std::vector<GodotTileLayer> layers;
        if (node.type == "TileMapLayer") {
            layers.push_back({node.name, cells_of_layer(node.value("tile_map_data")),
                              node.flag("enabled", true), node.flag("collision_enabled", true)});
        }
        for (const auto& [key, set] : node.properties) {
            if (node.type == "TileMap" && key.starts_with("layer_") &&
                key.ends_with("/tile_data")) {
                const std::string prefix(key.substr(0, key.find('/') + 1));
                const std::string name = node.value(prefix + "name").text().substr(0, 256);
                layers.push_back({name.empty() ? node.name : name,
                                  cells_of_bytes(bytes_of_numbers(set.value->numbers, 4)),
                                  node.flag(prefix + "enabled", true)});
            }
        }
        return layers;
    });
}

GodotTileSet::GodotTileSet(const GodotResource& resource, GodotProject& project) {
    if (!resource) {
        return;
    }
    const GodotSection& section = *resource.section;
    tile_size = section.point("tile_size", tile_size);
    if (section.property("tile_shape").number(0) != 0) {
        throw InputError(
            fmt::format("{}: the tiles are isometric, half-offset or hexagonal; only square tiles "
                        "can be read, as a "
                        "plan is a grid of squares",
                        resource.file->place(section)));
    }
    if (std::min(tile_size.x, tile_size.y) < 1) {
        throw InputError(
            fmt::format("{}: the tile size is less than a pixel", resource.file->place(section)));
    }
    std::size_t keys = 0;
    for (const auto& [key, value] : section.properties) {
        const int id = number_after("sources/", key);
        if (const GodotResource source =
                id >= 0 ? project.resource(*resource.file, value) : GodotResource()) {
            keys += source.section->properties.size();
            located(resource.file->place(section), [&] { check_element_growth(0, keys); });
            add_tile_source(source, id, section, *this);
        }
    }
}

}  // namespace aislelab
