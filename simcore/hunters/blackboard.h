#pragma once

#include <optional>

#include "simcore/hunters/search_map.h"
#include "simcore/rules/game_state.h"
#include "simcore/world/wayfinder.h"

namespace aislelab {

/// What the hunters of a run know in common.
struct Blackboard {
    explicit Blackboard(const Floor& floor) : search_map(floor) {}

    SearchMap search_map;
    /// Only where doors or flanking can make a hunter leave the shortest route.
    std::optional<Wayfinder> wayfinder;

    /// Those that see the player whom they attend to; that are in a chase; that are in a chase or
    /// an alarm; and that are searching by the map.
    HunterSet seeing = 0;
    HunterSet hunting = 0;
    HunterSet alarmed = 0;
    HunterSet on_the_map = 0;

    /// The player as any hunter last saw them; no square until one has. The count goes up whenever
    /// the square changes.
    Target last_seen;
    int sightings = 0;
    /// Some hunter acts on the exact position or facing in `last_seen`.
    bool needs_last_pose = false;

    void reset() {
        search_map.reset();
        seeing = hunting = alarmed = on_the_map = 0;
        last_seen = {};
        sightings = 0;
    }

    /// The exposure map: whether the player, as last seen, covers this square.
    [[nodiscard]] bool is_exposed(const GameState& game, Square square, double view_cosine) const {
        const Vec2 offset = game.floor->centre(square) - last_seen.position;
        return Range(game.tuning.player.view_range).covers(length_squared(offset)) &&
               within_angle(last_seen.facing, offset, view_cosine) &&
               game.world.clarity(last_seen.square, square) > 0;
    }
};

}  // namespace aislelab
