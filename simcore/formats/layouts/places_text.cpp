#include "simcore/formats/layouts/places_text.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/places.h"

namespace aislelab {
namespace {

/// Splits at spaces outside double quotes. Inside them, two quotes stand for one.
std::vector<std::string> words_of_place(std::string_view line) {
    std::vector<std::string> words(1);
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (quoted && line.substr(i, 2) == "\"\"") {
            words.back() += line[i++];
        } else if (line[i] == '"') {
            quoted = !quoted;
        } else if (!quoted && (line[i] == ' ' || line[i] == '\t')) {
            words.emplace_back();
        } else if (static_cast<unsigned char>(line[i]) < ' ') {
            throw InputError("this line has a control character");
        } else {
            words.back() += line[i];
        }
    }
    if (quoted) {
        throw InputError("a quote is not closed");
    }
    std::erase(words, "");
    return words;
}

Coord square_of_place(const std::string& text, const Layout& layout) {
    const std::vector<std::string> parts = split(text, ',');
    if (parts.size() != 2) {
        throw InputError(fmt::format("'{}' is not a square; write COLUMN,ROW with no space", text));
    }
    return located(fmt::format("square {}", text), [&] {
        return Coord{static_cast<int>(parse_whole_number(parts[0], 0, layout.width - 1)),
                     static_cast<int>(parse_whole_number(parts[1], 0, layout.height - 1))};
    });
}

std::vector<Coord> path_of_place(const std::string& text, const Layout& layout) {
    std::vector<Coord> path;
    for (const std::string& part : split(text, ';')) {
        path.push_back(square_of_place(part, layout));
    }
    return path;
}

/// Two corners for each.
std::vector<Patch> patches_of_place(const std::string& text, const Layout& layout) {
    const std::vector<Coord> corners = path_of_place(text, layout);
    if (corners.size() % 2 != 0) {
        throw InputError(fmt::format("'{}' is not two corners, such as 1,1;6,4", text));
    }
    std::vector<Patch> patches;
    for (std::size_t i = 0; i < corners.size(); i += 2) {
        patches.push_back(Patch::between(corners[i], corners[i + 1]));
    }
    return patches;
}

/// A line in its parts.
struct PlaceLine {
    std::string kind;
    std::string where;
    /// The words after those two.
    std::vector<std::string> rest;
    PlaceOrigin origin;

    /// Reads `rest` as KEY=VALUE. With no `known` keys, any will do.
    [[nodiscard]] std::vector<PlacedValue> options(const std::vector<std::string>& known) const {
        std::vector<PlacedValue> found;
        for (const std::string& word : rest) {
            const std::size_t equals = word.find('=');
            const std::string key = word.substr(0, equals);
            if ((!known.empty() && std::ranges::count(known, key) == 0) ||
                equals >= word.size() - 1) {
                throw InputError(fmt::format("'{}' is not KEY=VALUE{}{}", word,
                                             known.empty() ? "" : " with one of the keys ",
                                             fmt::join(known, ", ")));
            }
            if (std::ranges::count(found, key, &PlacedValue::key) > 0) {
                throw InputError(fmt::format("'{}' is given twice", key));
            }
            found.push_back({key, word.substr(equals + 1)});
        }
        return found;
    }

    /// The value of `key`, or "".
    [[nodiscard]] std::string option(std::string_view key,
                                     const std::vector<std::string>& known = {"name"}) const {
        const std::vector<PlacedValue> all = options(known);
        const auto found = std::ranges::find(all, key, &PlacedValue::key);
        return found != all.end() ? found->text : "";
    }
};

Post post_of_line(const PlaceLine& line, const Layout& layout) {
    Post post{.at = square_of_place(line.where, layout),
              .camera = line.kind == "camera",
              .origin = line.origin};
    for (const PlacedValue& option : line.options({})) {
        if (option.key == "route") {
            post.route = path_of_place(option.text, layout);
        } else {
            set_post_property(post, option.key, option.text);
        }
    }
    return post;
}

Door door_of_line(PlaceLine line, const Layout& layout) {
    const auto is_state = [](const std::string& word) {
        return word.find('=') == std::string::npos;
    };
    const auto word = std::ranges::find_if(line.rest, is_state);
    const std::string state = word != line.rest.end() ? *word : "";
    if (std::erase_if(line.rest, is_state) > 1 ||
        (!state.empty() && state != "shut" && state != "open")) {
        throw InputError("a door is its square, then shut or open, then any key= and name=");
    }
    const std::vector<std::string> known{"key", "name"};
    const std::string key = line.option("key", known);
    return {square_of_place(line.where, layout), state.empty() ? !key.empty() : state == "shut",
            key, line.option("name", known), line.origin};
}

Checkpoint checkpoint_of_line(const PlaceLine& line, const Layout& layout) {
    const std::vector<std::string> known{"name", "covers"};
    const std::string covers = line.option("covers", known);
    return {square_of_place(line.where, layout), line.option("name", known),
            covers.empty() ? std::vector<Patch>() : patches_of_place(covers, layout), line.origin};
}

void add_place_of_line(const PlaceLine& line, Layout& layout) {
    PlanParts& parts = layout.parts;
    const auto spot = [&] {
        return Spot{square_of_place(line.where, layout), line.option("name"), line.origin};
    };
    if (line.kind == "hunter" || line.kind == "camera") {
        add_post(parts, post_of_line(line, layout));
    } else if (line.kind == "door") {
        add_door(parts, door_of_line(line, layout));
    } else if (line.kind == "pickup") {
        add_pickup(parts, spot());
    } else if (line.kind == "use") {
        add_use(parts, spot());
    } else if (line.kind == "hide") {
        add_hiding_place(parts, spot());
    } else if (line.kind == "checkpoint") {
        add_checkpoint(parts, checkpoint_of_line(line, layout));
    } else if (line.kind == "area") {
        add_area(parts, {line.option("name"), patches_of_place(line.where, layout), line.origin});
    } else if (line.rest.empty()) {
        add_searchlight(parts, {path_of_place(line.where, layout)});
    } else {
        throw InputError("a searchlight is its path, such as 3,4;12,4");
    }
}

std::string path_text(const std::vector<Coord>& path) {
    std::vector<std::string> squares;
    squares.reserve(path.size());
    for (const Coord at : path) {
        squares.push_back(fmt::format("{},{}", at.column, at.row));
    }
    return join(squares, ";");
}

std::string place_option_text(std::string_view key, const std::string& value) {
    if (value.empty()) {
        return "";
    }
    return value.find_first_of(" \t\"") == std::string::npos
               ? fmt::format(" {}={}", key, value)
               : fmt::format(" {}=\"{}\"", key, replace_all(value, "\"", "\"\""));
}

std::string patches_text(const std::vector<Patch>& patches) {
    std::vector<Coord> corners;
    for (const Patch& patch : patches) {
        corners.insert(corners.end(), {patch.first, patch.last});
    }
    return path_text(corners);
}

std::string post_line(const Post& post) {
    std::string text =
        fmt::format("{} {}{}{}{}{}{}{}", post.camera ? "camera" : "hunter", path_text({post.at}),
                    place_option_text("name", post.name), place_option_text("type", post.archetype),
                    place_option_text("facing", post.facing ? exact_text(*post.facing) : ""),
                    place_option_text("wave", post.wave > 0 ? std::to_string(post.wave) : ""),
                    post.route_order == RouteOrder::loop ? "" : " route_order=back_and_forth",
                    place_option_text("route", path_text(post.route)));
    for (const PlacedValue& value : post.values) {
        text += place_option_text(value.key, value.text);
    }
    return text + '\n';
}

std::string spot_lines(std::string_view kind, const std::vector<Spot>& spots) {
    std::string text;
    for (const Spot& spot : spots) {
        text += fmt::format("{} {}{}\n", kind, path_text({spot.at}),
                            place_option_text("name", spot.name));
    }
    return text;
}

}  // namespace

void parse_place(std::string_view line, const PlaceOrigin& origin, Layout& layout) {
    const std::vector<std::string> words = words_of_place(line);
    const std::vector<std::string> kinds{"hunter", "camera", "door",       "searchlight", "pickup",
                                         "use",    "hide",   "checkpoint", "area"};
    const std::string kind = words.empty() ? "" : lower_case(words[0]);
    if (kind == "subdivided" && words.size() == 2) {
        layout.parts.subdivision =
            static_cast<int>(parse_whole_number(words[1], 1, limits::subdivision));
        return;
    }
    if (std::ranges::count(kinds, kind) == 0) {
        throw InputError(fmt::format("'{}' is not one of {}", kind, fmt::join(kinds, ", ")));
    }
    if (words.size() < 2) {
        throw InputError(fmt::format("give the {}'s square, as COLUMN,ROW", kind));
    }
    add_place_of_line({kind, words[1], {words.begin() + 2, words.end()}, origin}, layout);
}

std::string places_text(const PlanParts& parts) {
    std::string text;
    for (const Post& post : parts.posts) {
        text += post_line(post);
    }
    for (const Door& door : parts.doors) {
        text +=
            fmt::format("door {} {}{}{}\n", path_text({door.at}), door.shut ? "shut" : "open",
                        place_option_text("key", door.key), place_option_text("name", door.name));
    }
    for (const Searchlight& light : parts.searchlights) {
        text += fmt::format("searchlight {}\n", path_text(light.path));
    }
    text += spot_lines("pickup", parts.pickups) + spot_lines("use", parts.uses) +
            spot_lines("hide", parts.hiding_places);
    for (const Checkpoint& checkpoint : parts.checkpoints) {
        text += fmt::format("checkpoint {}{}{}\n", path_text({checkpoint.at}),
                            place_option_text("name", checkpoint.name),
                            place_option_text("covers", patches_text(checkpoint.covers)));
    }
    for (const Area& area : parts.areas) {
        for (const Patch& patch : area.patches) {
            text += fmt::format("area {}{}\n", patches_text({patch}),
                                place_option_text("name", area.name));
        }
    }
    return parts.subdivision > 1 ? fmt::format("{}subdivided {}\n", text, parts.subdivision) : text;
}

}  // namespace aislelab
