#pragma once

#include "simcore/hunters/leash.h"
#include "simcore/hunters/pace.h"

namespace aislelab {

/// What happened to a hunter on one tick.
struct HunterChange {
    SoundSet newly_heard = 0;
    bool sight_gained = false;
    bool sight_lost = false;
    bool stung = false;
    /// With `stung`: sight started the chase, and not a noise.
    bool stung_by_sight = false;
    bool chase_ended = false;
    bool lunged = false;

    [[nodiscard]] bool any() const {
        return newly_heard != 0 || sight_gained || sight_lost || stung || chase_ended || lunged;
    }
};

/// A hunter's body and state. By itself it is on a leash: it always knows the player's square, and
/// sight decides only whether it may close in. Call the phases in the order in which they are
/// declared, once a tick.
class Hunter {
public:
    /// Keeps references to the floor and the tuning.
    Hunter(const Floor& floor, const Tuning& tuning, Square start, Random random);

    void sense(const Presence& player);
    void change_state(const Presence& player);
    void reroute_if_due(const Presence& player);
    void move(const Presence& player);

    // For a Squad, which does a hunter's sensing, and a guard's thinking too.
    void perceive(const Percept& now, int target);
    void take_state(HunterState next, HunterState pace, bool by_sight, const Presence& player);
    /// With no event: it comes on duty, is taken down, or has its chase called off.
    void reset_state(HunterState state);
    void set_catches(bool catches) { catches_ = catches; }
    void follow_noise(Square square);
    /// move(), with another square for its goal on this tick.
    void move_by_way_of(Square step, const Presence& player);
    /// A guard's move, at the speed of a leash state.
    void move_at(HunterState pace, Square goal, bool in_sight, const Presence& player);
    /// Undoes a move that a door has stopped.
    void put_back(const Body& body) { body_ = body; }

    /// The player that it attends to, from 0.
    [[nodiscard]] int target() const { return target_; }
    [[nodiscard]] bool can_catch() const { return catches_ && is_on_duty(state_); }
    [[nodiscard]] Square goal() const { return goal_; }
    [[nodiscard]] const Senses& senses() const { return senses_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] HunterState state() const { return state_; }
    [[nodiscard]] const Percept& percept() const { return percept_; }
    [[nodiscard]] const HunterChange& change() const { return change_; }
    /// The result of the speed formula on this tick, in m/s, whether or not it moved.
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] SpeedFactors speed_factors(const Presence& player) const {
        return {state_, player.items, eye_contact_.bonus(), percept_.watched,
                eye_contact_.lunging()};
    }

private:
    friend class HunterCourse;

    void take_percept(const Percept& now);
    [[nodiscard]] HunterState continue_chase(const Presence& player);
    [[nodiscard]] HunterState start_chase(bool by_sight);
    [[nodiscard]] HunterState roam(const Presence& player);
    [[nodiscard]] Square patrol_goal(const Presence& player);
    [[nodiscard]] bool is_leashed() const;
    [[nodiscard]] bool leash_allows_move(Square player);
    void follow_route(Square player, double metres);
    /// It stands at its waiting spot.
    [[nodiscard]] bool waits();

    const Floor* floor_;
    const Tuning* tuning_;
    Senses senses_;
    Leash leash_;
    Range chase_range_;
    Range noise_chase_range_;
    double tick_seconds_;
    int stare_ticks_;
    int lose_ticks_;
    int repath_ticks_;
    int wait_ticks_;

    Random random_;
    Body body_;
    EyeContact eye_contact_;
    Percept percept_;
    HunterChange change_;
    HunterState state_ = HunterState::patrol;
    double speed_ = 0;
    Square goal_ = no_square;
    Square noise_ = no_square;
    Square waiting_spot_ = no_square;
    /// The squares that it and the player were in when it last saw them.
    Square seen_from_ = no_square;
    Square seen_at_ = no_square;
    int stare_left_ = 0;
    int unseen_ticks_ = 0;
    int repath_in_ = 0;
    int waited_ticks_ = 0;
    int target_ = 0;
    bool catches_ = true;

    /// The leash's last answer, which holds until one of these squares changes.
    struct LeashAnswer {
        Square own = no_square;
        Square goal = no_square;
        Square player = no_square;
        bool allows = false;
    } leash_answer_;
};

}  // namespace aislelab
