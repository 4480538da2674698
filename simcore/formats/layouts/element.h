#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aislelab {

inline constexpr std::size_t longest_label = 256;

/// A part of an XML or JSON file, with its line.
struct Element {
    std::string tag;
    std::shared_ptr<const std::string> file;
    int line = 0;
    std::vector<std::pair<std::string, std::string>> attributes = {};
    std::vector<Element> children = {};

    /// Throws InputError, which names no place, for more than any element of a level has.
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

    /// The first child with this tag; null if there is none.
    [[nodiscard]] const Element* child(std::string_view child_tag) const;

    /// "FILE:LINE".
    [[nodiscard]] std::string place() const;
    [[noreturn]] void refuse(std::string_view cause) const;
};

/// Keeps arithmetic on places in a map exact and far from overflow.
inline constexpr std::int64_t furthest_in_map = 1'000'000'000;

/// Guards the readers' stack and memory. Throws InputError past the limits.
void check_element_growth(std::size_t depth, std::size_t elements);

/// Throws InputError if a level of this many cells, over all its layers, is past the limit.
void check_tile_count(std::uint64_t count);

/// Reads a JSON object. Each object in it is a child, tagged with its key or its list's. Any other
/// value is an attribute: true is "1", null is left out, and a list has a comma after each value.
Element parse_json_elements(std::string_view text, const std::string& file);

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
