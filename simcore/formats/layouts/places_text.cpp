#include "simcore/formats/layouts/places_text.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/plan_parts_text.h"

namespace aislelab {
namespace {

constexpr std::size_t most_places_of_a_kind = 4096;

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

void set_post_option(const std::string& word, const Layout& layout, Post& post) {
    const std::size_t equals = word.find('=');
    const std::string key = word.substr(0, equals);
    std::vector<std::string> known{"name", "type", "facing"};
    if (!post.camera) {
        known.insert(known.end(), {"route", "wave"});
    }
    if (std::ranges::count(known, key) == 0 || equals >= word.size() - 1) {
        throw InputError(fmt::format("'{}' is not KEY=VALUE with one of the keys {}", word,
                                     fmt::join(known, ", ")));
    }
    const std::string value = word.substr(equals + 1);
    if (key == "name") {
        post.name = value;
    } else if (key == "type") {
        post.archetype = value;
    } else if (key == "facing") {
        post.facing = parse_facing(value);
    } else if (key == "route") {
        post.route = path_of_place(value, layout);
    } else {
        post.wave = static_cast<int>(located(key, [&] { return parse_whole_number(value, 0, 2); }));
    }
}

void add_post(const std::vector<std::string>& words, Layout& layout) {
    Post post{.at = square_of_place(words[1], layout), .camera = words[0] == "camera"};
    std::set<std::string> keys;
    for (std::size_t i = 2; i < words.size(); ++i) {
        set_post_option(words[i], layout, post);
        if (const std::string key = split(words[i], '=')[0]; !keys.insert(key).second) {
            throw InputError(fmt::format("'{}' is given twice", key));
        }
    }
    std::vector<Post>& posts = layout.parts.posts;
    if (std::ranges::count(posts, post.at, &Post::at) > 0) {
        throw InputError(fmt::format("square {} already has a hunter or a camera", words[1]));
    }
    if (!post.name.empty() && std::ranges::count(posts, post.name, &Post::name) > 0) {
        throw InputError(fmt::format("the name '{}' is already taken", post.name));
    }
    if (posts.size() == limits::hunters) {
        throw InputError(fmt::format("the limit is {} hunters and cameras", limits::hunters));
    }
    posts.push_back(std::move(post));
}

void add_door(const std::vector<std::string>& words, Layout& layout) {
    if (words.size() > 3 || (words.size() == 3 && words[2] != "shut" && words[2] != "open")) {
        throw InputError("a door is its square, then shut or open");
    }
    const Door door{square_of_place(words[1], layout), words.back() == "shut"};
    if (std::ranges::count(layout.parts.doors, door.at, &Door::at) > 0) {
        throw InputError(fmt::format("square {} already has a door", words[1]));
    }
    layout.parts.doors.push_back(door);
}

std::string path_text(const std::vector<Coord>& path) {
    std::vector<std::string> squares;
    squares.reserve(path.size());
    for (const Coord at : path) {
        squares.push_back(fmt::format("{},{}", at.column, at.row));
    }
    return join(squares, ";");
}

std::string post_option_text(std::string_view key, const std::string& value) {
    if (value.empty()) {
        return "";
    }
    return value.find_first_of(" \t\"") == std::string::npos
               ? fmt::format(" {}={}", key, value)
               : fmt::format(" {}=\"{}\"", key, replace_all(value, "\"", "\"\""));
}

}  // namespace

void parse_place(std::string_view line, Layout& layout) {
    std::vector<std::string> words = words_of_place(line);
    const std::vector<std::string> kinds{"hunter", "camera", "door", "searchlight"};
    const std::string kind = words.empty() ? "" : lower_case(words[0]);
    if (std::ranges::count(kinds, kind) == 0) {
        throw InputError(fmt::format("'{}' is not one of {}", kind, fmt::join(kinds, ", ")));
    }
    if (words.size() < 2) {
        throw InputError(fmt::format("give the {}'s square, as COLUMN,ROW", kind));
    }
    if (std::max(layout.parts.doors.size(), layout.parts.searchlights.size()) >=
        most_places_of_a_kind) {
        throw InputError(fmt::format("the limit is {} places of a kind", most_places_of_a_kind));
    }
    words[0] = kind;
    if (kind == "door") {
        add_door(words, layout);
    } else if (kind != "searchlight") {
        add_post(words, layout);
    } else if (words.size() == 2) {
        layout.parts.searchlights.push_back({path_of_place(words[1], layout)});
    } else {
        throw InputError("a searchlight is its path, such as 3,4;12,4");
    }
}

std::string places_text(const PlanParts& parts) {
    std::string text;
    for (const Post& post : parts.posts) {
        text += fmt::format(
            "{} {}{}{}{}{}{}\n", post.camera ? "camera" : "hunter", path_text({post.at}),
            post_option_text("name", post.name), post_option_text("type", post.archetype),
            post_option_text("facing", post.facing ? exact_text(*post.facing) : ""),
            post_option_text("wave", post.wave > 0 ? std::to_string(post.wave) : ""),
            post_option_text("route", path_text(post.route)));
    }
    for (const Door& door : parts.doors) {
        text += fmt::format("door {} {}\n", path_text({door.at}), door.shut ? "shut" : "open");
    }
    for (const Searchlight& light : parts.searchlights) {
        text += fmt::format("searchlight {}\n", path_text(light.path));
    }
    return text;
}

}  // namespace aislelab
