#pragma once

#include "simcore/sim/hunter_course.h"
#include "simcore/sim/player_course.h"
#include "simcore/sim/simulation.h"

namespace aislelab {

/// Plays a night of one player and one leashed hunter faster than Simulation::tick() does, and to
/// the same last bit. On most ticks two bodies move and some timers run, and nothing else happens.
/// Each body has a course, which says how long that is sure to last. Such a stretch is played in a
/// tight loop, and its timers are counted when they are next needed. On the tick that ends it, only
/// the phase whose course has run out is played in full.
class Stretches {
public:
    /// Whether it can play this night.
    static bool suit(const Simulation& night);

    /// Keeps a reference to the night, which nothing else may then play.
    explicit Stretches(Simulation& night);

    /// Plays to the end of `last_tick`. False when the night has ended.
    bool play_until(int last_tick, Driver& driver);

    /// How many stretches it has played.
    [[nodiscard]] int count() const { return count_; }

private:
    using Turn = PlayerCourse::Turn;

    /// The first phase of the current tick that is still to be played.
    enum class Phase : std::uint8_t { player, senses, hunter_move, catch_player, none };

    void ask_for_intent(Driver& driver);
    void plan_player();
    /// Plays up to the end of `last_tick`, or into the first tick that breaks a course.
    Phase coast(int last_tick);
    template <Turn Kind, bool MindsEyes, bool MindsRanges = true>
    [[gnu::noinline, gnu::flatten]] Phase coast_as(int last_tick);
    void play_player_in_full();
    /// Returns whether the hunter has changed.
    bool play_senses();
    void change_hunter(const Percept& now);
    void catch_up();

    // Each returns whether the night goes on.
    bool play_whole_tick(Driver& driver);
    bool play_stretches(int last_tick, Driver& driver);
    bool finish_tick(Phase from);
    bool play_player();

    Simulation* night_;
    Seat* seat_;
    const Hunter* hunter_;
    PlayerCourse player_course_;
    HunterCourse hunter_course_;
    Range catch_range_;
    /// The last tick begun.
    int tick_;
    /// The next tick on which the lights change or time runs out.
    int next_whole_tick_ = 0;
    bool has_player_course_ = false;
    int count_ = 0;
};

}  // namespace aislelab
