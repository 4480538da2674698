#pragma once

#include "simcore/hunters/behaviour.h"
#include "simcore/hunters/leash.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// A hunter that always knows the player's square. Sight decides only whether it may close in.
class LeashBehaviour {
public:
    /// Keeps references to the surroundings and the tuning.
    LeashBehaviour(const Surroundings& world, const Tuning& tuning, Random random);

    void retune();

    Transition think(const Stimulus& now);
    Order order(int tick, const Body& body, Square target, bool blocked);
    [[nodiscard]] bool may_step(Square from, Square goal, Square target) const;
    [[nodiscard]] int next_thought(int tick) const;
    [[nodiscard]] int next_order(int tick, const Body& body, bool blocked) const;
    void skip(int ticks, const Body& body, bool blocked);
    void stand_down(int tick);

    [[nodiscard]] HunterState pace(int /*tick*/) const { return state_; }
    [[nodiscard]] Alertness alertness(int /*tick*/) const {
        if (is_hunting(state_)) {
            return Alertness::alerted;
        }
        return state_ == HunterState::stalk ? Alertness::agitated : Alertness::unaware;
    }

private:
    [[nodiscard]] HunterState start_chase(const Stimulus& now);
    [[nodiscard]] HunterState roam(const Stimulus& now);
    void catch_up(int tick);
    [[nodiscard]] bool may_wait(Square own, Square player) const;
    [[nodiscard]] Square patrol_goal(Square own, Square player);

    const Surroundings* world_;
    const Floor* floor_;
    const Tuning* tuning_;
    Leash leash_;
    int stare_ticks_ = 0;
    int lose_ticks_ = 0;
    int repath_ticks_ = 1;
    int wait_ticks_ = 0;

    Random random_;
    HunterState state_ = HunterState::patrol;
    bool sees_ = false;
    LostSight lost_;
    Square goal_ = no_square;
    /// The player's square or a noise: where it would head outside a patrol, if it renewed its
    /// goal.
    Square wanted_ = no_square;
    Square noise_ = no_square;
    Square waiting_spot_ = no_square;
    /// The squares that it and the player were in when it last saw them.
    Square seen_from_ = no_square;
    Square seen_at_ = no_square;
    /// The first tick after the stare, and the next on which it renews its goal.
    int runs_on_ = 0;
    int repath_on_ = 0;
    int waited_ticks_ = 0;
};

}  // namespace aislelab
