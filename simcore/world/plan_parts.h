#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simcore/world/geometry.h"

// What a plan may hold besides its letters. All of it is optional.
namespace aislelab {

enum class PlanLayer : std::uint8_t {
    /// '0' (dark) to '9' (full light).
    light,
    /// '0' to '9', in tens of decibels.
    ambient,
    /// '0' to '9', in half metres of floor.
    height,
    /// A letter or digit for each room. Without this layer, rooms are derived from the plan.
    areas,
    /// 'x' where a disguise fails.
    forbidden,
};
inline constexpr std::array<std::string_view, 5> plan_layer_names{"light", "ambient", "height",
                                                                  "areas", "forbidden"};

/// The mark of a square that a layer says nothing about.
inline constexpr char unpainted = '.';

/// Whether a layer may hold this mark.
constexpr bool is_mark_of(PlanLayer layer, char mark) {
    const bool digit = mark >= '0' && mark <= '9';
    const bool letter = (mark >= 'a' && mark <= 'z') || (mark >= 'A' && mark <= 'Z');
    if (mark == unpainted) {
        return true;
    }
    return layer == PlanLayer::forbidden ? mark == 'x'
                                         : digit || (letter && layer == PlanLayer::areas);
}

/// The most that a plan may have.
namespace limits {
inline constexpr int pickups = 64;
inline constexpr int uses = 64;
inline constexpr int checkpoints = 64;
inline constexpr int areas = 256;
/// Doors, hiding places or searchlights; and the patches of one checkpoint or area.
inline constexpr int places_of_a_kind = 4096;
inline constexpr int subdivision = 16;
}  // namespace limits

/// Where a place was written, for errors. It takes no part in comparisons.
struct PlaceOrigin {
    /// "FILE:LINE"; empty for a place that was made in the editor.
    std::string text = {};

    friend bool operator==(const PlaceOrigin& /*a*/, const PlaceOrigin& /*b*/) { return true; }
};

/// A rectangle of squares, from its top left to its bottom right, both included.
struct Patch {
    Coord first;
    Coord last;

    static Patch between(Coord a, Coord b) {
        return {{std::min(a.column, b.column), std::min(a.row, b.row)},
                {std::max(a.column, b.column), std::max(a.row, b.row)}};
    }

    [[nodiscard]] bool contains(Coord at) const {
        return at.column >= first.column && at.column <= last.column && at.row >= first.row &&
               at.row <= last.row;
    }

    friend bool operator==(const Patch&, const Patch&) = default;
};

inline bool any_contains(const std::vector<Patch>& patches, Coord at) {
    return std::ranges::any_of(patches, [&](const Patch& patch) { return patch.contains(at); });
}

enum class RouteOrder : std::uint8_t { loop, back_and_forth };
inline constexpr std::array<std::string_view, 2> route_order_names{"loop", "back_and_forth"};

/// A value set on one placed hunter, as it was written. The key is what follows `hunters.NAME.`.
struct PlacedValue {
    std::string key;
    std::string text;

    friend bool operator==(const PlacedValue&, const PlacedValue&) = default;
};

/// A hunter or camera. On a square with the hunter marker it is that hunter; elsewhere, one more.
struct Post {
    Coord at;
    /// Shown in results. Empty for one made from its archetype and number.
    std::string name = {};
    /// Of `hunters.NAME`; empty for the game's general values.
    std::string archetype = {};
    /// Degrees clockwise from the right of the plan. Without one, it starts facing the start.
    std::optional<double> facing = std::nullopt;
    /// It cannot move or catch, and only raises the alarm.
    bool camera = false;
    /// 0 if it is there from the start; 1 or 2 for a wave of reinforcements.
    int wave = 0;
    /// Squares that it visits in turn, starting from `at`.
    std::vector<Coord> route = {};
    /// After the last stop it goes straight to `at`, or back through the stops.
    RouteOrder route_order = RouteOrder::loop;
    /// They win over its archetype's. In order of key, and no key comes twice.
    std::vector<PlacedValue> values = {};
    PlaceOrigin origin = {};

    friend bool operator==(const Post&, const Post&) = default;
};

/// It stands on a square that bodies may cross.
struct Door {
    Coord at;
    bool shut = false;
    /// The name of the pickup that unlocks it; empty if it has no lock. A locked door is shut.
    std::string key = {};
    std::string name = {};
    PlaceOrigin origin = {};

    friend bool operator==(const Door&, const Door&) = default;
};

/// A spot of light that goes round a closed path.
struct Searchlight {
    std::vector<Coord> path;

    friend bool operator==(const Searchlight&, const Searchlight&) = default;
};

/// A pickup, a thing to use or a hiding place. Among those of one kind, no two share a name or a
/// square. Only a hiding place may have no name.
struct Spot {
    Coord at;
    std::string name = {};
    PlaceOrigin origin = {};

    friend bool operator==(const Spot&, const Spot&) = default;
};

struct Checkpoint {
    /// Where the player comes back.
    Coord at;
    std::string name = {};
    /// More squares on which it is touched. They may take in walls.
    std::vector<Patch> covers = {};
    PlaceOrigin origin = {};

    [[nodiscard]] bool contains(Coord square) const {
        return square == at || any_contains(covers, square);
    }

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

/// A named part of the plan. It may take in walls, and overlap other areas.
struct Area {
    std::string name;
    /// At least one.
    std::vector<Patch> patches = {};
    PlaceOrigin origin = {};

    [[nodiscard]] bool contains(Coord square) const { return any_contains(patches, square); }

    friend bool operator==(const Area&, const Area&) = default;
};

struct PlanParts {
    /// By PlanLayer: empty, or one mark a square, row by row.
    std::array<std::string, plan_layer_names.size()> layers = {};
    std::vector<Post> posts = {};
    std::vector<Door> doors = {};
    std::vector<Searchlight> searchlights = {};
    std::vector<Spot> pickups = {};
    std::vector<Spot> uses = {};
    std::vector<Spot> hiding_places = {};
    std::vector<Checkpoint> checkpoints = {};
    /// No two share a name.
    std::vector<Area> areas = {};
    /// How many of the plan's squares lie along one `world.square_size`.
    int subdivision = 1;

    [[nodiscard]] const std::string& layer(PlanLayer which) const {
        return layers[static_cast<std::size_t>(which)];
    }
    std::string& layer(PlanLayer which) { return layers[static_cast<std::size_t>(which)]; }

    /// The first area that holds the square; null if none does.
    [[nodiscard]] const Area* area_at(Coord at) const {
        const auto found =
            std::ranges::find_if(areas, [&](const Area& area) { return area.contains(at); });
        return found != areas.end() ? &*found : nullptr;
    }

    [[nodiscard]] bool empty() const { return *this == PlanParts(); }

    friend bool operator==(const PlanParts&, const PlanParts&) = default;
};

}  // namespace aislelab
