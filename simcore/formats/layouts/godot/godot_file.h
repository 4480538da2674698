#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "simcore/world/geometry.h"

// The text format that Godot's scenes, resources and project settings share.
namespace aislelab {

/// A value with its nesting taken out: all that a level needs of one is the numbers or the texts in
/// it, in order.
struct GodotValue {
    /// The first bare word, such as `Vector2`, `ExtResource` or `true`.
    std::string word;
    std::vector<double> numbers;
    std::vector<std::string> texts;
    /// It is a list or dictionary, or a word with arguments.
    bool is_compound = false;

    /// The first text, or else a lone number or word as it would be written; or "".
    [[nodiscard]] std::string text() const;
    [[nodiscard]] double number(double fallback) const {
        return numbers.empty() ? fallback : numbers.front();
    }
    /// The numbers in pairs.
    [[nodiscard]] std::vector<Vec2> points() const;
};

using GodotValues = std::map<std::string, GodotValue, std::less<>>;

/// A heading such as `[node name="Guard"]`, and the lines under it.
struct GodotSection {
    std::string tag;
    int line = 0;
    GodotValues attributes = {};
    GodotValues properties = {};

    /// "" if it has no such attribute.
    [[nodiscard]] std::string attribute(std::string_view name) const;
    /// An empty value if it has no such property.
    [[nodiscard]] const GodotValue& property(std::string_view name) const;
    [[nodiscard]] Vec2 point(std::string_view name, Vec2 fallback) const;
};

/// The first section has no tag, and holds what comes before any heading. Throws InputError, with
/// the file and the line.
std::vector<GodotSection> parse_godot_text(std::string_view text, const std::string& file);

}  // namespace aislelab
