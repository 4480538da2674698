#pragma once

#include "simcore/hunters/pace.h"
#include "simcore/senses/event_source.h"
#include "simcore/senses/trail.h"

// What the leash, the guard and the camera have in common. Each is a class with these members:
//
//   Transition think(stimulus)                 its state on this tick
//   Order order(tick, body, target, blocked)   where it goes; `blocked` if its last goal had no way
//   bool may_step(from, goal, target)          false holds it where it is
//   int next_thought(tick)                     when think() must run on an unchanged stimulus
//   int next_order(tick, body, blocked)        when order() could change its move
//   void skip(ticks, body, blocked)            counts ticks for which order() was not called
//   Alertness alertness(tick)
//   HunterState pace(tick)
//   void stand_down(tick)
namespace aislelab {

/// Sight, sound, radio and being hit all reach a hunter as one of these.
struct Lead {
    /// A hint makes a guard suspicious, a firm lead starts a search, and a confirmed one a chase.
    enum class Weight : std::uint8_t { none, hint, firm, confirmed };

    Weight weight = Weight::none;
    EventSource source = EventSource::none;
    Square where = no_square;

    explicit operator bool() const { return weight != Weight::none; }
};

/// What a hunter decides from.
struct Stimulus {
    int tick = 0;
    Square own = no_square;
    /// Where the player that it attends to is.
    Square target = no_square;
    Percept percept;
    /// The player is in view, though perhaps not yet noticed.
    bool in_sight = false;
    /// From its own senses, and from the radio, a decoy or a takedown.
    Lead sensed;
    Lead told;

    /// Of equal leads the new one counts, unless it would take its eyes off the player.
    [[nodiscard]] const Lead& strongest() const {
        const bool told_wins = told.weight > sensed.weight || (told.weight == sensed.weight &&
                                                               sensed.source != EventSource::sight);
        return told_wins ? told : sensed;
    }
};

struct Transition {
    HunterState state{};
    /// What brought it into that state.
    EventSource cause = EventSource::none;
};

/// What a hunter does on one tick.
struct Order {
    Square goal = no_square;
    /// A square to keep facing.
    Square watches = no_square;
    /// Next to the player, it goes straight at them.
    bool homes_in = false;
    bool looks_round = false;
    bool goes_straight = false;
};

/// How long the player has been out of sight in a chase or an alarm.
class LostSight {
public:
    void update(int tick, bool in_sight) {
        if (in_sight || since_ == 0) {
            restart(tick, in_sight);
        }
    }
    void restart(int tick, bool in_sight) { since_ = in_sight ? 0 : tick; }

    /// The tick on which it gives up, unless it sees them again; `tick` is now.
    [[nodiscard]] int gives_up_on(int tick, int lose_ticks) const {
        return since_ == 0 ? tick + longest_sleep : since_ + lose_ticks;
    }

private:
    int since_ = 0;
};

}  // namespace aislelab
