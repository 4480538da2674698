#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aislelab {

/// By their names in small letters.
using TiledProperties = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t longest_tiled_label = 256;

/// A part of a Tiled file, in one shape for XML and JSON, so that the rules are written once.
/// Tags are those of TMX. As in JSON, a layer holds its `encoding`, `compression` and `data` as
/// attributes and its chunks as children; a `property` is a direct child of its owner; and an
/// object's outline is its attributes `shape` and `points`.
struct TiledElement {
    std::string tag;
    std::shared_ptr<const std::string> file;
    int line = 0;
    std::vector<std::pair<std::string, std::string>> attributes = {};
    std::vector<TiledElement> children = {};

    /// Throws InputError, which names no place, for more than any Tiled element has.
    void add_attribute(std::string_view name, std::string_view value);

    [[nodiscard]] bool has(std::string_view attribute) const;
    /// Empty if it is absent.
    [[nodiscard]] std::string_view text(std::string_view attribute) const;
    /// A text that names something: trimmed, and refused if it is absurdly long.
    [[nodiscard]] std::string label(std::string_view attribute) const;
    /// Required, unless there is a fallback.
    [[nodiscard]] std::int64_t whole(std::string_view attribute, std::int64_t low,
                                     std::int64_t high,
                                     std::optional<std::int64_t> fallback = {}) const;
    /// A length in pixels or an angle.
    [[nodiscard]] double number(std::string_view attribute, double fallback = 0) const;

    /// Its `class`, which some versions of Tiled call `type`.
    [[nodiscard]] std::string class_name() const;
    /// The value of its custom property `fixture`, or "".
    [[nodiscard]] std::string fixture_property() const;

    /// Sets those of its custom properties that describe a plan's parts, and leaves the others.
    void copy_part_properties(TiledProperties& properties) const;

    /// "FILE:LINE".
    [[nodiscard]] std::string place() const;
    [[noreturn]] void refuse(std::string_view cause) const;
};

/// Keeps arithmetic on places in a map exact and far from overflow.
inline constexpr std::int64_t furthest_in_map = 1'000'000'000;

/// Guards the readers' stack and memory. Throws InputError past the limits.
void check_tiled_growth(std::size_t depth, std::size_t elements);

// A map, tileset or template. `file` names the text in errors.
TiledElement parse_tiled_xml(std::string_view text, const std::string& file);
TiledElement parse_tiled_json(std::string_view text, const std::string& file);
/// Whichever of the two the text is.
TiledElement parse_tiled(std::string_view text, const std::string& file);

/// Gives the line of each place in a text, quickly for places that come in order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}
    int line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

}  // namespace aislelab
