#pragma once

#include <span>
#include <string_view>

#include "simcore/tuning/roster.h"

namespace aislelab {

/// One hunter that is placed on one night, with the values in effect.
struct PlacedHunter {
    const Grid* grid;
    const Tuning* game;
    const Tuning* own;
    /// Null for one that is only a marker.
    const Post* post;

    [[nodiscard]] bool is_camera() const { return post != nullptr && post->camera; }
    [[nodiscard]] bool is_leashed() const {
        return !is_camera() && own->guard.pursuit == Pursuit::leash && own->guard.chases;
    }
    [[nodiscard]] bool is_guard() const { return !is_camera() && !is_leashed(); }
};

/// A condition without which some values are idle. A value matters only if all of its conditions
/// hold for some hunter that has it. No condition reads a value that it governs.
struct IdleRule {
    /// Separated by spaces. One that ends in '.' or '_' stands for all that start with it.
    std::string_view keys;
    /// A template, as for reworded().
    std::string_view reason;
    bool (*holds)(const PlacedHunter& hunter);
};

std::span<const IdleRule> idle_rules();

}  // namespace aislelab
