#pragma once

#include <vector>

#include "simcore/rules/event_kind.h"
#include "simcore/rules/outcome.h"
#include "simcore/rules/player.h"
#include "simcore/senses/event_source.h"
#include "simcore/senses/surroundings.h"
#include "simcore/senses/trail.h"

namespace aislelab {

/// Bit i stands for player i, or for hunter i.
using PlayerSet = unsigned;
using HunterSet = std::uint64_t;

constexpr PlayerSet only_player(int player) {
    return 1U << static_cast<unsigned>(player);
}

constexpr HunterSet only_hunter(int hunter) {
    return HunterSet{1} << static_cast<unsigned>(hunter);
}

/// One player's place in a run.
struct PlayerSlot {
    Player player;
    Trail trail;
    /// From 0.
    int index = 0;
    Intent intent = {};
    /// The driver is asked again on this tick.
    int intent_until = 0;
    /// Until this tick the player only coasts.
    int wake_tick = 0;
    /// The hunters that are chasing them, and those that have stung since their last observation.
    HunterSet hunted_by = 0;
    HunterSet stung_by = 0;
    /// The last tick of panicked breathing, once no hunter is chasing them.
    int panic_until = 0;
    /// Their weapon shows before this tick.
    int armed_until = 0;
    /// No hunter senses or catches them before this tick.
    int spared_until = 0;
    /// Bit i is set while they carry the plan's pickup i.
    std::uint64_t carries = 0;
    /// Set once they are out of the run.
    std::optional<Outcome> fate = std::nullopt;

    [[nodiscard]] const Presence& presence() const { return trail.now; }
    [[nodiscard]] Square square() const { return player.body().square(); }
    [[nodiscard]] bool panics_on(int tick) const { return hunted_by != 0 || tick <= panic_until; }
};

/// Where rules and hunters report what happens. Players, hunters and subjects count from 0.
class EventLog {
public:
    virtual ~EventLog() = default;
    /// Something that happened to a player, or to the level.
    virtual void note(int player, EventKind kind, int subject = -1) = 0;
    /// Something between a hunter and a player. The subject of a bark is its line.
    virtual void note_hunter(int hunter, int player, EventKind kind,
                             EventSource source = EventSource::none, int subject = -1) = 0;
    /// A player came into a hunter's view, and its check was this late for that.
    virtual void note_sighting(int ticks_late) = 0;
};

/// What every rule may read and change: the level, the players and the clock.
struct GameState {
    /// Keeps a reference to the floor.
    GameState(const Floor& plan, Tuning values)
        : floor(&plan), tuning(std::move(values)), terrain(plan, tuning), world(terrain, tuning) {}

    // The members point at each other.
    GameState(const GameState&) = delete;
    GameState& operator=(const GameState&) = delete;

    const Floor* floor;
    Tuning tuning;
    Terrain terrain;
    Surroundings world;
    EventLog* log = nullptr;
    std::vector<PlayerSlot> players;
    int items_held = 0;
    bool blackout = false;

    /// The tick being played, from 1.
    int tick = 0;
    /// The next tick that has to be played.
    int wake_tick = 0;
    /// The last tick on which every hunter has to sense.
    int hunters_roused_until = 0;
    /// The last ticks on which the hunters had news of a player: of a new square, and of a new
    /// sound, stance or gait.
    int squares_changed_on = 0;
    int signs_changed_on = 0;
    /// Doors, lights and values have been as they are since this tick.
    int settled_on = 0;

    /// For a new run. It leaves the players as they are.
    void reset() {
        world.reset();
        items_held = tick = wake_tick = settled_on = 0;
        blackout = false;
        hunters_roused_until = squares_changed_on = signs_changed_on = 0;
    }

    [[nodiscard]] const Grid& grid() const { return floor->grid(); }
    [[nodiscard]] int ticks(double seconds) const { return tuning.sim.ticks(seconds); }

    /// Asks for a tick to be played. The request lasts only until the next one that is, so a rule
    /// with something ahead repeats it on every step.
    void wake_at(int when) { wake_tick = std::min(wake_tick, when); }

    /// The player is played in full when their turn next comes.
    void wake(PlayerSlot& slot) {
        slot.wake_tick = 0;
        wake_at(tick + 1);
    }

    /// Every hunter senses on this tick.
    void rouse_hunters() { hunters_roused_until = std::max(hunters_roused_until, tick); }

    /// Call after changing the level in a way that a hunter could notice. All of them wake, for
    /// what is left of this tick and for the next.
    void disturb() {
        settled_on = tick + 1;
        hunters_roused_until = tick + 1;
        wake_at(tick + 1);
    }
};

}  // namespace aislelab
