#pragma once

#include <variant>

#include "simcore/hunters/blackboard.h"
#include "simcore/hunters/camera.h"
#include "simcore/hunters/facing.h"
#include "simcore/hunters/guard.h"
#include "simcore/hunters/leash_behaviour.h"
#include "simcore/rules/decoys.h"
#include "simcore/senses/perception.h"

namespace aislelab {

/// What happened to a hunter when it last sensed and thought.
struct HunterChange {
    SoundSet newly_heard = 0;
    bool sight_gained = false;
    bool sight_lost = false;
    bool stung = false;
    bool chase_ended = false;
    /// It entered another state.
    bool entered = false;

    [[nodiscard]] bool any() const {
        return newly_heard != 0 || sight_gained || sight_lost || entered;
    }
};

/// What a hunter has to do on a tick besides moving. Each includes those before it.
enum class News : std::uint8_t {
    none,
    /// It thinks: someone is in a new square, though its senses would say the same.
    squares,
    /// It senses.
    senses,
};

/// A body, a set of senses and one behaviour. On a tick it senses and thinks if anything may have
/// changed for it, and coasts unless its move may differ from the last.
class Hunter {
public:
    /// Keeps references to the first three. `index` is its place in the plan's markers.
    Hunter(GameState& game, Blackboard& board, const Tuning& own, int index, int archetype);

    /// Puts it at its post, at the start of a run or again after a respawn. It is off duty if it is
    /// a reinforcement.
    void start(Random leash_stream, Random guard_stream);
    /// Call when its values have changed.
    void retune();

    // The phases of a tick, in order.
    /// How much of this tick it has to play, by what it has news of. It must be on duty.
    [[nodiscard]] News news() const;
    /// It takes that news in, and thinks. It goes on as it was unless that bears on its move.
    void heed(News news, Decoys& decoys);
    /// Reports a change of state, with its bark.
    void announce();
    /// It follows its behaviour's order, unless that is sure to give the same move as the last.
    void move();
    /// The players within its reach.
    [[nodiscard]] PlayerSet catches() const;

    // While it sleeps.
    /// While all the players sleep too: how many of the next `most` ticks it can coast through.
    int quiet_ticks(int most);
    /// After that: coasts through some of them. Returns its least squared distance from its player.
    double sleep_through(int ticks);

    // What others do to it.
    /// Brings all that it counts up to the end of this tick, the last that it has played or
    /// coasted.
    void catch_up(int tick);
    /// It takes the lead up when it next thinks, and is woken for that.
    void tell(const Lead& lead);
    /// It senses and thinks on this tick at the latest.
    void think_on(int tick) { think_tick_ = std::min(think_tick_, tick); }
    void put_on_duty();
    void take_down(int player);
    /// A player is out of the run, or has started again. With `calls_off`, it stands down.
    void forget(int player, bool calls_off);

    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] int archetype() const { return archetype_; }
    [[nodiscard]] const Post* post() const { return post_; }
    [[nodiscard]] const Tuning& tuning() const { return *tuning_; }
    [[nodiscard]] bool is_camera() const { return is_camera_; }
    [[nodiscard]] bool is_leashed() const { return behaviour_.index() == 0; }
    /// Null unless it is one.
    [[nodiscard]] const GuardBehaviour* guard() const {
        return std::get_if<GuardBehaviour>(&behaviour_);
    }
    [[nodiscard]] bool can_catch() const { return !is_camera() && is_on_duty(state_); }
    [[nodiscard]] HunterState state() const { return state_; }
    /// What brought it into that state.
    [[nodiscard]] EventSource cause() const { return cause_; }
    /// The player that it attends to, from 0.
    [[nodiscard]] int target() const { return target_; }
    [[nodiscard]] const PlayerSlot& target_slot() const { return *target_slot_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Vec2 facing() const;
    [[nodiscard]] Alertness alertness() const { return alertness_on(played_on_ + slept_); }
    /// Its eyes and ears as they are now.
    [[nodiscard]] Viewer viewer() const { return viewer_on(played_on_ + slept_, facing()); }
    [[nodiscard]] const Perception& perception() const { return perception_; }
    [[nodiscard]] const Percept& percept() const { return percept_; }
    [[nodiscard]] const HunterChange& change() const { return change_; }
    /// The result of the speed formula on this tick, in m/s, and whether it then moved.
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] bool has_moved() const { return moved_; }
    [[nodiscard]] SpeedFactors speed_factors() const {
        return {pace_, game_->items_held, eye_contact_.bonus(), percept_.watched,
                eye_contact_.lunging()};
    }
    [[nodiscard]] bool is_flanking() const;
    /// The tick on which the player was first warned of it; 0 if they have not been.
    [[nodiscard]] int first_cue() const { return first_cue_; }
    [[nodiscard]] int wake_tick() const { return std::min(think_tick_, order_tick_); }

private:
    template <typename Call>
    decltype(auto) behave(const Call& call) {
        return std::visit(call, behaviour_);
    }
    [[nodiscard]] const Presence& target_presence() const { return target_slot_->trail.known(); }
    [[nodiscard]] const Contact& contact() const { return perception_.contact(target_); }
    void think();
    void take_on(HunterState state);
    void set_state(HunterState state);
    void bark();

    // hunter_senses.cpp
    [[nodiscard]] Alertness alertness_on(int tick) const {
        return std::visit([&](auto& behaviour) { return behaviour.alertness(tick); }, behaviour_);
    }
    [[nodiscard]] Viewer viewer_on(int tick, Vec2 facing) const;
    [[nodiscard]] HunterChange sense(std::span<Decoy> decoys);
    [[nodiscard]] int choose_target() const;
    void note_squares();
    void report_contact(int player);
    double watch_for_miss(int player, double distance);
    void sense_decoy(Decoy& decoy);
    [[nodiscard]] Lead own_lead() const;
    [[nodiscard]] bool has_eyes_on_target() const;

    // hunter_motion.cpp
    [[nodiscard]] bool is_in_gaze(Vec2 offset, Vec2 facing) const {
        return gaze_range_.covers(length_squared(offset)) &&
               within_angle(facing, offset, gaze_half_angle_.x);
    }
    [[nodiscard]] PlayerSet gazers() const;
    /// Like turn(), it returns false if the next tick is sure to differ: for a new square, a door
    /// or a moving aim.
    bool follow_order();
    [[nodiscard]] Square step_towards(Square goal);
    [[nodiscard]] Square detour_towards(Square goal);
    void stop_at_door(Vec2 position, Square square);
    bool turn(Order order);

    // hunter_watch.cpp
    /// Ticks on which a player changes nothing for it: its least squared distance from them, how
    /// far it moves, and its last heading if it is homing.
    struct Quiet {
        int ticks = 0;
        double closest = unlimited_slack;
        Vec2 way = {};
        Vec2 heading = {};
    };
    [[nodiscard]] bool senses_alike(int player, Vec2 offset, int ticks_ahead) const;
    [[nodiscard]] bool keeps_gaze(const PlayerSlot& slot, int ticks) const;
    [[nodiscard]] bool passes_quietly(int ticks);
    [[nodiscard]] Quiet play_ahead(const PlayerSlot& slot, int most, bool same_gaze) const;

    // hunter_sleep.cpp
    void rouse() { think_tick_ = order_tick_ = 0; }
    void set_slack(double distance, double slack);
    void move_anew();
    [[nodiscard]] bool moves_alike();
    [[nodiscard]] bool has_search_news() const;
    void count_sleep();
    [[nodiscard]] int steady_ticks(int most);
    [[nodiscard]] double slack_for_turn(double radians) const;
    void plan_thought();
    [[nodiscard]] bool add_tick(Quiet& quiet, Vec2 player) const;
    void coast(const Quiet& quiet);
    /// In m/s, this many ticks further into its sleep.
    [[nodiscard]] double speed_after(int ticks) const {
        return speed_terms_.with(eye_contact_.bonus_after(pace_, percept_, slept_ + ticks));
    }

    GameState* game_;
    Blackboard* board_;
    const Tuning* tuning_;
    const Post* post_;
    int index_;
    int archetype_;
    bool is_camera_;
    /// It has several players to choose among.
    bool in_team_;

    // From its values.
    Range catch_range_;
    Range gaze_range_;
    Vec2 gaze_half_angle_;
    ViewBounds miss_bounds_;
    double tick_seconds_ = 0;
    /// Nothing that a player does further away than this bears on it.
    double horizon_ = 0;
    /// Its facing has no effect on play, so it faces its way at once.
    bool turns_at_once_ = false;
    /// Attending to a sound bears on what it does.
    bool minds_listening_ = true;

    std::variant<LeashBehaviour, GuardBehaviour, CameraBehaviour> behaviour_;
    Perception perception_;
    Body body_;
    Facing facing_;
    EyeContact eye_contact_;
    Percept percept_;
    HunterChange change_;
    HunterState state_ = HunterState::away;
    HunterState pace_ = HunterState::patrol;
    EventSource cause_ = EventSource::none;
    Lead told_;
    int target_ = 0;
    PlayerSlot* target_slot_ = nullptr;
    int first_cue_ = 0;
    std::array<int, most_players> ticks_missing_{};
    /// The players that it has a line to by the grid, and those whose gaze could reach it.
    PlayerSet lines_ = 0;
    PlayerSet gaze_lines_ = 0;
    /// Of the last, those who faced it from within their view range on its last move.
    PlayerSet gazers_ = 0;

    // Its last move.
    double speed_ = 0;
    bool moved_ = false;
    /// It had no way to its goal.
    bool blocked_ = false;
    /// Its behaviour allowed no step.
    bool held_ = false;
    Square step_ = no_square;
    /// It would go straight at a player in the next square, and it is doing so.
    bool homes_in_ = false;
    bool homing_ = false;
    /// Standing, it faces this way, or that of its post, and pans about it from this tick.
    Vec2 rest_;
    Vec2 post_facing_;
    int resting_since_ = 0;
    int ticks_at_door_ = 0;
    /// Its last detour, which holds until one of the first four changes.
    struct Detour {
        Square from = no_square;
        Square goal = no_square;
        int doors = 0;
        int sightings = 0;
        Square step = no_square;
    } detour_;

    // Sleep.
    /// The next ticks on which it senses, and on which its move may differ from the last.
    int think_tick_ = 0;
    int order_tick_ = 0;
    int played_on_ = 0;
    int slept_ = 0;
    /// In metres a tick, unless it `steers_`: it is homing, or the eye bonus is changing its speed.
    Vec2 velocity_;
    bool steers_ = false;
    SpeedTerms speed_terms_;
    /// The square that it will coast into, and the tick on which it does.
    Square next_square_ = no_square;
    int enters_on_ = 0;
    /// The last tick on which it entered a square.
    int entered_on_ = 0;
    /// It is too far from the players for anything that they do to be news.
    bool aloof_ = false;
    /// Its senses stay as they are while no player's offset has moved `slack_` from these. A pan
    /// uses some of that up on each tick.
    std::array<Vec2, most_players> offsets_;
    double slack_ = 0;
    double pan_slack_ = 0;
    Quiet quiet_;
};

}  // namespace aislelab
