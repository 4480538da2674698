#pragma once

#include "simcore/hunters/guard/guard.h"
#include "simcore/hunters/guard/neighbourhood.h"
#include "simcore/senses/sentry.h"
#include "simcore/sim/recorder.h"
#include "simcore/sim/run_key.h"
#include "simcore/world/wayfinder.h"

namespace aislelab {

/// A thrown object, from the throw until it is spent.
struct Decoy {
    Square from = no_square;
    Square at = no_square;
    int lands_on = 0;
    int gone_after = 0;
    /// Those who have taken it for the player.
    HunterSet fooled = 0;
};

/// All that a game with extras keeps for one hunter, beside its Hunter.
struct SquadMember {
    const Tuning* tuning;
    /// Null for a hunter that is only a marker.
    const Post* post;
    int archetype;
    Sentry sentry;
    Guard guard;

    struct Run {
        /// From the radio, a decoy or a takedown, for its next turn.
        Lead told;
        HunterState state_before = HunterState::away;
        EventSource cause = EventSource::none;
        /// Standing, it faces this way, and pans about it from this tick.
        Vec2 rest;
        int resting_since = 0;
        Vec2 post_facing;
        int ticks_at_door = 0;
        int ticks_towards_call = 0;
        std::array<int, most_players> ticks_missing{};
        bool blocked = false;
        /// Its last detour, which holds until one of these changes.
        struct Detour {
            Square from = no_square;
            Square goal = no_square;
            int tolls = 0;
            Square step = no_square;
        } detour;
        // For the replay: its last bark and who last called it, with their ticks.
        int bark = -1;
        int barked_on = 0;
        int caller = -1;
        int called_on = 0;
    } run = {};

    [[nodiscard]] bool is_camera() const { return post != nullptr && post->camera; }
    [[nodiscard]] bool is_leashed() const {
        return tuning->guard.pursuit == Pursuit::leash && !is_camera();
    }
};

/// The hunters of a game with extras: their senses, states and ways, and what they share. Call the
/// phases in the order in which they are declared; those that take a hunter, for each on duty.
class Squad {
public:
    /// Keeps references to all four, and the two lists must not move in memory.
    Squad(Surroundings& world, Recorder& recorder, std::vector<Hunter>& hunters,
          std::vector<Seat>& seats);

    /// The values of the hunter with this index.
    [[nodiscard]] const Tuning& tuning_of(int hunter) const { return *members_[hunter].tuning; }
    /// Call once the hunters and seats have been made for a run.
    void start(const RunKey& key);

    void begin_tick();
    void sense(int hunter);
    void change_state(int hunter);
    /// Records a change of state, with its bark, and makes a call that is due.
    void announce(int hunter);
    void move(int hunter);
    /// Bit i is set if it has caught player i.
    [[nodiscard]] unsigned catches(int hunter) const;
    void end_tick();

    // What players do to the hunters.
    void add_decoy(const Decoy& decoy) { decoys_.push_back(decoy); }
    /// False if no hunter is in reach and off its guard.
    bool take_down(const Seat& seat);
    void note_doors_changed() { ++tolls_; }
    /// Call after the recorder has closed the chases of a player who is out, or back at the start.
    void forget(const Seat& seat);

    [[nodiscard]] std::span<const SquadMember> members() const { return members_; }
    [[nodiscard]] std::span<const Insight> insights() const { return insights_; }
    [[nodiscard]] std::span<const Decoy> decoys() const { return decoys_; }
    [[nodiscard]] const SearchMap& search_map() const { return search_map_; }
    [[nodiscard]] bool is_using_search_map() const;
    [[nodiscard]] const Trail& trail(int player) const { return trails_[player]; }
    [[nodiscard]] bool can_sense(const Seat& seat) const;
    /// The exposure map: whether the player, as last seen, covers this square.
    [[nodiscard]] bool is_exposed(Square square) const;
    [[nodiscard]] bool is_flanking(int hunter) const;
    [[nodiscard]] std::int64_t sense_tests() const;

private:
    [[nodiscard]] int tick() const { return recorder_->tick(); }
    [[nodiscard]] const Floor& floor() const { return world_->floor(); }
    [[nodiscard]] Footprint footprint_of(const Seat& seat) const;
    [[nodiscard]] const Footprint& target_of(int hunter) const {
        return trails_[(*hunters_)[hunter].target()].known();
    }
    void put_on_duty(int hunter);

    // squad_senses.cpp
    [[nodiscard]] Viewer viewer_of(int hunter) const;
    [[nodiscard]] int choose_target(int hunter) const;
    [[nodiscard]] bool is_watched(int hunter) const;
    void record_regard(int hunter, int player);
    void watch_for_miss(int hunter, int player);
    void sense_decoys(int hunter);

    // squad_states.cpp
    [[nodiscard]] Lead own_lead(int hunter) const;
    void tell(int hunter, const Lead& lead);
    void bark(int hunter);
    void call_round(int caller);
    void bring_reinforcements();
    void renew_search_map();

    // squad_moves.cpp
    [[nodiscard]] Square step_towards(int hunter, Square goal);
    void stop_at_door(int hunter, const Body& before);
    void turn(int hunter, const GuardOrder& order, bool moved);

    Surroundings* world_;
    const Tuning* tuning_;
    Recorder* recorder_;
    std::vector<Hunter>* hunters_;
    std::vector<Seat>* seats_;
    SearchMap search_map_;
    Wayfinder wayfinder_;
    Neighbourhood neighbourhood_;
    std::vector<SquadMember> members_;
    std::vector<Insight> insights_;
    std::vector<Trail> trails_;
    std::vector<Decoy> decoys_;
    /// Where the hunters were when they began this tick.
    std::vector<Vec2> places_;
    /// No hunter sees, or senses in any way, further than these.
    double sight_reach_ = 0;
    double reach_ = 0;
    double view_cosine_;
    /// By player, the hunters that may be that near.
    std::array<HunterSet, most_players> in_reach_{};
    /// The player as any hunter last saw them; no square until one has.
    Target last_seen_;
    /// Changes whenever a toll on a square may have.
    int tolls_ = 0;
    int first_alarm_ = 0;
    int ticks_in_sight_ = 0;
};

}  // namespace aislelab
