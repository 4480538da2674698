#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "simcore/bots/stealth_view.h"
#include "simcore/rules/intent.h"
#include "simcore/rules/task.h"

namespace aislelab {

/// All that a player could know at one moment. With the floor plan, it is a bot's only input.
struct Observation {
    /// Seconds since the night began.
    double time = 0;
    Vec2 position;
    Square square = no_square;
    Vec2 facing;
    /// Seconds of sprint in the bar.
    double stamina = 0;
    /// The bar ran out, and sprinting is locked.
    bool winded = false;
    /// The squares of the items still to collect.
    std::span<const Square> list;
    int items_held = 0;
    /// Seconds of work still needed on the item in hand, or on the scanner; 0 once scanned.
    double work_left = 0;
    bool scanned = false;
    bool blackout = false;
    /// The sting has sounded since the last observation.
    bool sting = false;
    /// The player's own panicked breathing, which stops a while after a chase.
    bool panicking = false;
    /// Which of a team this is for, from 0.
    int player = 0;
    /// All that there is to do, done or not, and whether an exit comes after it. `progress` changes
    /// whenever a task is done or undone, and only then can the values below change.
    std::span<const Task> tasks;
    bool needs_exit = true;
    int progress = 0;
    PickupSet carries = 0;
    /// They are in a hiding place, and have not been found.
    bool hidden = false;
    int respawns = 0;
    /// The values in effect: the general ones, and those of archetypes 1 and up.
    const Tuning* tuning = nullptr;
    std::span<const Tuning> archetypes;
    /// Never null. It holds until the next observation.
    const StealthView* stealth = nullptr;
};

/// Whoever plays: a bot, a drill's script or a person.
class Driver {
public:
    virtual ~Driver() = default;
    virtual Intent decide(const Observation& observation) = 0;

    /// The squares that it means to go through, for the replay. By default only the intent is
    /// known.
    [[nodiscard]] virtual std::vector<Square> waypoints() const { return {}; }
};

}  // namespace aislelab
