#pragma once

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
    /// Squares that it visits in turn, round and round, starting and ending at `at`.
    std::vector<Coord> route = {};

    friend bool operator==(const Post&, const Post&) = default;
};

/// It stands on a square that bodies may cross.
struct Door {
    Coord at;
    bool shut = false;

    friend bool operator==(const Door&, const Door&) = default;
};

/// A spot of light that goes round a closed path.
struct Searchlight {
    std::vector<Coord> path;

    friend bool operator==(const Searchlight&, const Searchlight&) = default;
};

struct PlanParts {
    /// By PlanLayer: empty, or one mark a square, row by row.
    std::array<std::string, plan_layer_names.size()> layers = {};
    std::vector<Post> posts = {};
    std::vector<Door> doors = {};
    std::vector<Searchlight> searchlights = {};

    [[nodiscard]] const std::string& layer(PlanLayer which) const {
        return layers[static_cast<std::size_t>(which)];
    }
    std::string& layer(PlanLayer which) { return layers[static_cast<std::size_t>(which)]; }

    [[nodiscard]] bool empty() const { return *this == PlanParts(); }

    friend bool operator==(const PlanParts&, const PlanParts&) = default;
};

}  // namespace aislelab
