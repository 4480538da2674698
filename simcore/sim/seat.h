#pragma once

#include <optional>

#include "simcore/hunters/hunter.h"
#include "simcore/sim/player.h"
#include "simcore/sim/record.h"

namespace aislelab {

/// One player's place in a run.
struct Seat {
    Player player;
    /// From 0.
    int index = 0;
    Presence presence = {};
    Intent intent = {};
    int intent_until = 0;
    int panic_left = 0;
    /// Ticks spent on the item in hand.
    int picked_for = 0;
    SoundSet staged_sounds = 0;
    /// The hunter that has stung since the last observation.
    const Hunter* stinger = nullptr;
    /// Set once the player is out of the run.
    std::optional<Outcome> fate = std::nullopt;

    // Only a game with extras uses the rest.
    Motion motion = Motion::standing;
    int decoys_left = 0;
    int ticks_at_door = 0;
    int armed_until = 0;
    /// No hunter senses or catches the player before this tick.
    int hidden_until = 0;
};

}  // namespace aislelab
