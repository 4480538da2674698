#pragma once

#include <limits>

#include "simcore/sim/step.h"

namespace aislelab {

/// A run and the way to play it, for sweeps, drills, replays and people alike. One Simulation plays
/// any number of runs, one after another, and allocates only when it is constructed.
class Simulation {
public:
    /// Keeps a reference to the floor, whose plan has one start and at least one hunter.
    Simulation(const Floor& floor, const Tuning& tuning) : run_(floor, tuning) {}

    void start(const RunKey& key, RunKind kind) { start_run(run_, key, kind); }

    /// Plays one tick, with nobody asleep. False when the run ended on it.
    bool tick(Driver& driver) { return advance(driver, 1); }
    /// Plays this many, letting agents sleep before the last.
    bool advance(Driver& driver, int ticks) {
        return play_until(run_, driver, ticks_played() + ticks);
    }

    /// Plays to the end. On a world of the plain method, nobody sleeps.
    const RunRecord& play(Driver& driver) {
        const bool sleeps = floor().world().method() == Method::quick;
        while (advance(driver, sleeps ? std::numeric_limits<int>::max() - ticks_played() : 1)) {
        }
        return record();
    }

    /// The driver is asked again on the next tick, however long its last intent was to hold.
    void end_intent() {
        for (PlayerSlot& slot : run_.game.players) {
            slot.intent_until = 0;
        }
    }

    // A drill's stage directions, between calls of tick().
    void set_items_held(int items) { run_.game.items_held = items; }
    void set_blackout(bool blackout) { run_.lights.set_blackout(blackout); }
    void make_noise(Sound sound, int player = 0) { run_.staged_sounds[player] |= only(sound); }
    /// Nobody senses or catches the players from now on.
    void spare_players() {
        for (PlayerSlot& slot : run_.game.players) {
            slot.spared_until = std::numeric_limits<int>::max() / 2;
        }
    }
    void light_flare(Square square) {
        run_.game.world.light_flare(floor().centre(square), ticks_played());
    }

    [[nodiscard]] const RunState& state() const { return run_; }
    [[nodiscard]] const GameState& game() const { return run_.game; }
    [[nodiscard]] const Tuning& tuning() const { return run_.game.tuning; }
    [[nodiscard]] const Floor& floor() const { return *run_.game.floor; }
    [[nodiscard]] int ticks_played() const { return run_.game.tick; }
    [[nodiscard]] std::span<const Hunter> hunters() const { return run_.hunters; }
    [[nodiscard]] std::span<const Square> list() const { return run_.objective.list(); }
    /// The summary is complete once the run has ended.
    [[nodiscard]] const RunRecord& record() const { return run_.recorder.record(); }

    /// presence(), player() and intent() are the first player's.
    [[nodiscard]] std::span<const PlayerSlot> players() const { return run_.game.players; }
    [[nodiscard]] const Presence& presence() const { return players().front().presence(); }
    [[nodiscard]] const Player& player() const { return players().front().player; }
    [[nodiscard]] const Intent& intent() const { return players().front().intent; }

private:
    RunState run_;
};

}  // namespace aislelab
