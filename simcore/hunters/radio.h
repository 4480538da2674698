#pragma once

#include <span>

#include "simcore/base/limits.h"
#include "simcore/hunters/hunter.h"

namespace aislelab {

/// A hunter that keeps the player in sight calls those in range, who may pass it on.
class Radio {
public:
    /// Who last called a hunter, and when.
    struct Call {
        int from = -1;
        int tick = 0;
    };

    void start(std::span<const Hunter> hunters);

    /// Call after a hunter has thought.
    void update(GameState& game, std::vector<Hunter>& hunters, Hunter& caller) {
        if (caller.tuning().radio.range > 0) {
            count_towards_call(game, hunters, caller);
        }
    }

    [[nodiscard]] const Call& last_call_to(int hunter) const { return sets_[hunter].last_call; }

private:
    struct Set {
        int ticks_in_sight = 0;
        Call last_call;
    };

    void count_towards_call(GameState& game, std::span<Hunter> hunters, Hunter& caller);
    void call(GameState& game, std::span<Hunter> hunters, const Hunter& caller);

    std::array<Set, limits::hunters> sets_;
    /// Those that can be called: all but the cameras.
    HunterSet listeners_ = 0;
};

}  // namespace aislelab
