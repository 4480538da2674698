#include "simcore/formats/layouts/name_map.h"

#include <algorithm>

#include <fmt/format.h>
#include <fnmatch.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

bool matches_pattern(const std::string& pattern, const std::string& text) {
    const std::string escaped =
        replace_all(replace_all(replace_all(pattern, "\\", "\\\\"), "?", "\\?"), "[", "\\[");
    return fnmatch(escaped.c_str(), text.c_str(), 0) == 0;
}

bool is_pattern_of_kind(std::string_view pattern, NameMap::Patterns which) {
    const std::size_t slash = pattern.rfind('/');
    switch (which) {
        case NameMap::Patterns::in_layer: return slash != std::string_view::npos;
        case NameMap::Patterns::anywhere: return pattern != "*";
        case NameMap::Patterns::of_tiles: return pattern.find(':') != std::string_view::npos;
        case NameMap::Patterns::of_layers: break;
    }
    return slash != std::string_view::npos && pattern.rfind('*') < slash;
}

}  // namespace

void NameMap::add(const std::string& key, MapTarget target) {
    const std::string lower = lower_case(key);
    if (!exact_.contains(lower) && lower.find('*') != std::string::npos) {
        patterns_.insert(
            std::ranges::upper_bound(patterns_, lower.size(), std::greater(), &std::string::size),
            lower);
    }
    Entry& entry = exact_[lower];
    entry.target = target;
    entry.spellings[key] = std::move(target);
}

std::optional<MapTarget> NameMap::find(const std::string& key) {
    const auto found = exact_.find(lower_case(key));
    if (found == exact_.end()) {
        return std::nullopt;
    }
    Entry& entry = found->second;
    entry.used = true;
    const auto spelt = entry.spellings.find(key);
    return spelt != entry.spellings.end() ? spelt->second : entry.target;
}

std::optional<MapTarget> NameMap::exact(std::string_view name, const Scopes& scopes) {
    if (empty() || name.empty()) {
        return std::nullopt;
    }
    std::optional<MapTarget> target = find(std::string(name));
    for (const std::string& scope : scopes) {
        if (std::optional<MapTarget> inner = find(fmt::format("{}/{}", scope, name))) {
            target = std::move(inner);
        }
    }
    return target;
}

std::optional<MapTarget> NameMap::like(std::string_view name, const Scopes& scopes,
                                       Patterns which) {
    std::optional<MapTarget> target;
    const std::string lower = patterns_.empty() ? "" : lower_case(name);
    for (const std::string& pattern : patterns_) {
        const auto in_scope = [&](const std::string& scope) {
            return matches_pattern(pattern, lower_case(scope) + '/' + lower);
        };
        const bool names_layer = pattern.find('/') != std::string::npos;
        if (is_pattern_of_kind(pattern, which) &&
            (names_layer ? std::ranges::any_of(scopes, in_scope)
                         : !lower.empty() && matches_pattern(pattern, lower))) {
            Entry& entry = exact_.at(pattern);
            entry.used = true;
            target = target.value_or(entry.target);
        }
    }
    return target;
}

bool NameMap::has_used(std::string_view key) const {
    const auto found = exact_.find(lower_case(key));
    return found != exact_.end() && found->second.used;
}

}  // namespace aislelab
