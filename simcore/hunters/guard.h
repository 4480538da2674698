#pragma once

#include "simcore/base/random.h"
#include "simcore/hunters/behaviour.h"
#include "simcore/hunters/search_map.h"

namespace aislelab {

/// A hunter that has to find the player: unaware, suspicious, searching, in combat.
class GuardBehaviour {
public:
    /// Keeps references to the floor, the tuning, the post, which may be null, and the map.
    GuardBehaviour(const Floor& floor, const Tuning& tuning, const Post* post, SearchMap& map,
                   Square home, Random random);

    Transition think(const Stimulus& now);
    Order order(int tick, const Body& body, Square target, bool blocked);
    static bool may_step(Square /*from*/, Square /*goal*/, Square /*target*/) { return true; }
    [[nodiscard]] int next_thought(int tick) const;
    [[nodiscard]] int next_order(int tick, const Body& body, bool blocked) const;
    void skip(int slept, const Body& body, bool blocked);
    /// Ends its chase with no search, as when its player is out of the run.
    void stand_down(int tick) { enter(tick, HunterState::unaware, EventSource::gave_up); }

    /// The state of the leash whose speed it has.
    [[nodiscard]] HunterState pace(int tick) const;
    [[nodiscard]] Alertness alertness(int tick) const;
    /// Scales its fill rate.
    [[nodiscard]] double keenness(int tick) const;
    [[nodiscard]] Square last_known() const { return last_known_; }

private:
    [[nodiscard]] int ticks(double seconds) const { return tuning_->sim.ticks(seconds); }
    [[nodiscard]] bool is_wary(int tick) const {
        return state_ == HunterState::searching || tick <= wary_until_;
    }
    [[nodiscard]] bool uses_map() const { return tuning_->guard.pursuit == Pursuit::search_map; }
    void enter(int tick, HunterState state, EventSource cause);
    void take_lead(int tick, Square where);
    void keep_chasing(const Stimulus& now);
    void weigh(int tick, const Lead& lead);

    // guard_orders.cpp
    void head_for(Square spot);
    /// How many ticks it stays at a spot in its present state.
    [[nodiscard]] int stay() const {
        return ticks(state_ == HunterState::unaware ? tuning_->hunter.wait_time
                                                    : tuning_->search.look_time);
    }
    void patrol(Square own, bool moves_on);
    void search(int tick, Square own, bool looked);
    [[nodiscard]] Square random_square_near(Square centre, double metres, Square own);
    [[nodiscard]] Square nearest_possible_square(Square own);

    const Floor* floor_;
    const Tuning* tuning_;
    const Post* post_;
    SearchMap* map_;

    Random random_;
    HunterState state_ = HunterState::unaware;
    EventSource cause_ = EventSource::none;
    Square home_;
    Square last_known_ = no_square;
    Square spot_;
    /// The legs that it has begun on this round of its patrol; 0 at its post.
    std::size_t leg_ = 0;
    LostSight lost_;
    /// It stands before this tick, having just entered its state.
    int moves_on_ = 0;
    int lead_tick_ = 0;
    int hint_ticks_ = 0;
    int ticks_at_spot_ = 0;
    int wary_until_ = -1;
    bool in_sight_ = false;
    bool pausing_ = false;
    /// Its next spell of wariness is the stronger kind.
    bool shaken_ = false;
    /// It has looked everywhere that its lead points to.
    bool done_ = false;
};

}  // namespace aislelab
