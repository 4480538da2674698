#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace aislelab {

/// The names of the layer that a thing is on, and of the groups or nodes above it.
using Scopes = std::vector<std::string>;

/// What a name is mapped to.
struct MapTarget {
    char letter = '\0';
    /// What follows a colon, as in `hunter:dog`.
    std::string word = {};
};

/// The keys of a mapping: NAME or LAYER/NAME, in any letter case, in which `*` is any run of
/// characters. It keeps account of those that a file has matched.
class NameMap {
public:
    void add(const std::string& key, MapTarget target);

    [[nodiscard]] bool empty() const { return exact_.empty(); }

    /// By a key that spells out the name. One with the innermost layer wins, and one with none
    /// comes last.
    std::optional<MapTarget> exact(std::string_view name, const Scopes& scopes);

    /// Which keys with a `*` to try.
    enum class Patterns : std::uint8_t {
        /// Those that name a layer.
        in_layer,
        /// The others, but for a lone `*`.
        anywhere,
        /// Those with a colon, for TILESET:ID.
        of_tiles,
        /// Those whose `*` is in the layer alone.
        of_layers,
    };
    /// Of several that match, the longest wins.
    std::optional<MapTarget> like(std::string_view name, const Scopes& scopes, Patterns which);

    [[nodiscard]] bool has_used(std::string_view key) const;

private:
    struct Entry {
        MapTarget target;
        /// By the keys as they were spelt, for names that differ only in letter case.
        std::map<std::string, MapTarget, std::less<>> spellings = {};
        bool used = false;
    };

    std::optional<MapTarget> find(const std::string& key);

    /// By their keys in small letters.
    std::map<std::string, Entry, std::less<>> exact_;
    /// The keys of `exact_` that hold a `*`, the longest first.
    std::vector<std::string> patterns_;
};

}  // namespace aislelab
