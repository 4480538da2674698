#include "simcore/formats/layouts/element.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::size_t most_attributes = 256;
/// Room for an object, with a property, on every square of the largest plan.
constexpr std::int64_t most_elements = 1'000'000;

}  // namespace

void Element::add_attribute(std::string_view name, std::string_view value) {
    if (attributes.size() >= most_attributes) {
        throw InputError(
            fmt::format("an element has more than the limit of {} attributes", most_attributes));
    }
    attributes.emplace_back(name, value);
}

bool Element::has(std::string_view attribute) const {
    return std::ranges::any_of(attributes, [&](const auto& own) { return own.first == attribute; });
}

std::string_view Element::text(std::string_view attribute) const {
    for (const auto& [name, value] : attributes) {
        if (name == attribute) {
            return value;
        }
    }
    return {};
}

std::string Element::label(std::string_view attribute) const {
    const std::string_view value = trim(text(attribute));
    if (value.size() > longest_label) {
        refuse(fmt::format("the {}'s {} is longer than the limit of {} bytes", tag, attribute,
                           longest_label));
    }
    return std::string(value);
}

std::int64_t Element::whole(std::string_view attribute, std::int64_t low, std::int64_t high,
                            std::optional<std::int64_t> fallback) const {
    if (!has(attribute)) {
        if (!fallback) {
            refuse(fmt::format("the {} has no {}", tag, attribute));
        }
        return *fallback;
    }
    const std::string value = label(attribute);
    try {
        return parse_whole_number(value, low, high);
    } catch (const InputError& error) {
        refuse(fmt::format("{}: {}", attribute, error.what()));
    }
}

double Element::number(std::string_view attribute, double fallback) const {
    if (!has(attribute)) {
        return fallback;
    }
    const std::optional<double> value = to_number(text(attribute));
    if (!value || std::abs(*value) > furthest_in_map) {
        refuse(fmt::format("{0}: '{1}' is not a number from -{2} to {2}", attribute,
                           label(attribute), grouped_text(furthest_in_map)));
    }
    return *value;
}

const Element* Element::child(std::string_view child_tag) const {
    const auto found = std::ranges::find(children, child_tag, &Element::tag);
    return found != children.end() ? &*found : nullptr;
}

std::string Element::place() const {
    return fmt::format("{}:{}", *file, line);
}

void Element::refuse(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", place(), cause));
}

void check_element_growth(std::size_t depth, std::size_t elements) {
    if (depth > limits::nesting) {
        throw InputError(
            fmt::format("the nesting is deeper than the limit of {} levels", limits::nesting));
    }
    if (elements > most_elements) {
        throw InputError(fmt::format("the file has more than the limit of {} elements",
                                     grouped_text(most_elements)));
    }
}

void check_tile_count(std::uint64_t count) {
    if (count > limits::file_bytes / sizeof(std::uint32_t)) {
        throw InputError(fmt::format("the layers unpack to more than the limit of {} MB",
                                     limits::file_bytes >> 20U));
    }
}

int LineCounter::line_at(std::size_t offset) {
    offset = std::min(offset, text_.size());
    if (offset < offset_) {
        *this = LineCounter(text_);
    }
    line_ += static_cast<int>(std::ranges::count(text_.substr(offset_, offset - offset_), '\n'));
    offset_ = offset;
    return line_;
}

}  // namespace aislelab
