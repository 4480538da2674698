#include "simcore/formats/layouts/name_map.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// The pattern has at least one `*`, which stands for any run of characters.
bool matches_pattern(std::string_view pattern, std::string_view text) {
    const std::size_t first = pattern.find('*');
    const std::size_t last = pattern.rfind('*');
    if (!text.starts_with(pattern.substr(0, first))) {
        return false;
    }
    text.remove_prefix(first);
    for (std::size_t star = first; star < last;) {
        const std::size_t next = pattern.find('*', star + 1);
        const std::string_view piece = pattern.substr(star + 1, next - star - 1);
        const std::size_t found = text.find(piece);
        if (found == std::string_view::npos) {
            return false;
        }
        text.remove_prefix(found + piece.size());
        star = next;
    }
    return text.ends_with(pattern.substr(last + 1));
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
