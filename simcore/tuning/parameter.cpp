#include "simcore/tuning/parameter.h"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {
constexpr std::array<std::string_view, 4> source_names{"documented", "measured", "assumed", "user"};
}

std::string_view name_of(Source source) {
    return source_names[static_cast<std::size_t>(source)];
}

Source parse_source(std::string_view name) {
    const auto* found = std::ranges::find(source_names, name);
    if (found == source_names.end()) {
        throw InputError(fmt::format("'{}' is not one of {}", name, fmt::join(source_names, ", ")));
    }
    return static_cast<Source>(found - source_names.begin());
}

double Parameter::default_on(int night) const {
    return defaults[std::min<std::size_t>(night, defaults.size()) - 1];
}

Source Parameter::source_on(int night) const {
    return std::ranges::count(provenance.documented_nights, night) > 0 ? Source::documented
                                                                       : provenance.source;
}

void Parameter::check(double value) const {
    if (kind() == ValueKind::flag && value != 0 && value != 1) {
        throw InputError(fmt::format("{} is not true or false", exact_text(value)));
    }
    if (!limits.contains(value)) {
        throw InputError(fmt::format("{} is outside the limits, {} to {}{}{}", exact_text(value),
                                     exact_text(limits.low), exact_text(limits.high),
                                     unit.empty() ? "" : " ", unit));
    }
    if (kind() != ValueKind::number && value != std::floor(value)) {
        throw InputError(fmt::format("{} is not a whole number", exact_text(value)));
    }
}

std::string Parameter::text_of(double value) const {
    if (kind() == ValueKind::flag) {
        return value != 0 ? "true" : "false";
    }
    if (kind() == ValueKind::choice) {
        return std::string(choices[static_cast<std::size_t>(value)]);
    }
    return exact_text(value);
}

const Parameter* find_parameter(std::span<const Parameter> table, std::string_view key) {
    const auto found = std::ranges::find(table, key, &Parameter::key);
    return found == table.end() ? nullptr : &*found;
}

}  // namespace aislelab
