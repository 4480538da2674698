#pragma once

#include <optional>

#include "simcore/base/random.h"
#include "simcore/hunters/guard/search_map.h"
#include "simcore/hunters/state.h"
#include "simcore/senses/event_source.h"
#include "simcore/world/body.h"

namespace aislelab {

/// Sight, sound, radio and being hit all reach a guard as one of these.
struct Lead {
    /// A hint makes it suspicious, a firm lead starts a search, and a confirmed one a chase.
    enum class Weight : std::uint8_t { none, hint, firm, confirmed };

    Weight weight = Weight::none;
    EventSource source = EventSource::none;
    Square where = no_square;
};

/// What a guard does on one tick.
struct GuardOrder {
    Square goal = no_square;
    /// The leash state whose speed it takes.
    HunterState pace = HunterState::patrol;
    /// A square to keep facing.
    Square watches = no_square;
    bool looks_round = false;
};

/// The mind of a hunter that has to find the player: unaware, suspicious, searching, in combat.
/// Each tick, call think() and then order().
class Guard {
public:
    /// Keeps references to all four. The post may be null.
    Guard(const Floor& floor, const Tuning& tuning, const Post* post, const SearchMap& map);

    void start(Square home, Random random);

    /// `in_sight` is the player's square while it has them in view, and otherwise no_square.
    HunterState think(int tick, const Lead& lead, Square in_sight);
    /// `blocked`: it found no way to the goal of its last order.
    GuardOrder order(const Body& body, bool blocked);

    /// Ends its chase with no search, as when its player is out of the run.
    void stand_down();
    /// Its next spell of wariness is the stronger kind.
    void shake() { shaken_ = true; }

    /// What brought it into its state.
    [[nodiscard]] EventSource cause() const { return cause_; }
    [[nodiscard]] Square last_known() const { return last_known_; }
    [[nodiscard]] int lead_tick() const { return lead_tick_; }
    [[nodiscard]] bool is_wary() const {
        return state_ == HunterState::searching || tick_ < wary_until_;
    }
    /// Scales its fill rate.
    [[nodiscard]] double keenness() const;
    /// The speed that it has now, as a leash state.
    [[nodiscard]] HunterState pace() const;

private:
    [[nodiscard]] int ticks(double seconds) const { return tuning_->sim.ticks(seconds); }
    [[nodiscard]] bool is_camera() const { return post_ != nullptr && post_->camera; }
    void enter(HunterState state, EventSource cause);
    void take_lead(Square where);
    void keep_chasing(const Lead& lead, Square in_sight);
    void weigh(const Lead& lead);
    /// Counts a tick at the spot, if it is there or cannot get there. True once it has stayed long
    /// enough.
    bool lingers(const Body& body, bool blocked, double seconds);
    void head_for(Square spot);
    GuardOrder patrol(const Body& body, bool blocked);
    GuardOrder search(const Body& body, bool blocked);
    [[nodiscard]] Square random_square_near(Square centre, double metres, Square own);
    [[nodiscard]] Square nearest_possible_square(Square own);

    const Floor* floor_;
    const Tuning* tuning_;
    const Post* post_;
    const SearchMap* map_;

    Random random_;
    HunterState state_ = HunterState::unaware;
    EventSource cause_ = EventSource::none;
    Square home_ = no_square;
    Square last_known_ = no_square;
    Square spot_ = no_square;
    /// Its place on its patrol route, where 0 is the post.
    std::size_t leg_ = 0;
    int tick_ = 0;
    int entered_on_ = 0;
    int lead_tick_ = 0;
    int unseen_ticks_ = 0;
    int hint_ticks_ = 0;
    int ticks_at_spot_ = 0;
    int wary_until_ = 0;
    bool shaken_ = false;
    /// It has looked everywhere that its lead points to.
    bool done_ = false;
};

}  // namespace aislelab
