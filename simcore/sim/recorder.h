#pragma once

#include <limits>
#include <span>

#include "simcore/hunters/hunter.h"
#include "simcore/sim/record.h"

namespace aislelab {

/// Writes down a run as it happens. It only watches: nothing here affects the run.
class Recorder final : public EventLog {
public:
    /// Keeps a reference to the game.
    explicit Recorder(const GameState& game);

    /// The hunters must stay where they are in memory until finish().
    void start(std::span<const Hunter> hunters);

    void note(int player, EventKind kind, int subject = -1) override;
    void note_hunter(int hunter, int player, EventKind kind, EventSource source = EventSource::none,
                     int subject = -1) override;
    void note_sighting(int ticks_late) override {
        ++record_.summary.sightings;
        record_.summary.delay_ticks += ticks_late;
    }

    /// Call after a hunter has thought.
    void note_changes(const Hunter& hunter) {
        if (hunter.change().any()) {
            note_each_change(hunter.index());
        }
    }

    /// A squared distance between a hunter and its player, at the end of a tick.
    void note_distance(const Hunter& hunter, double apart) {
        if (!hunter.is_camera() && !hunter.target_slot().fate) {
            double& closest = watches_[hunter.index()].closest_squared;
            closest = std::min(closest, apart);
        }
    }
    /// Call after a hunter has moved.
    void note_move(const Hunter& hunter) {
        note_distance(hunter, length_squared(hunter.body().position() -
                                             hunter.target_slot().player.body().position()));
    }

    /// Call at the end of a tick, or of several on which nothing changed.
    void end_ticks(int count, const Blackboard& board) {
        RunSummary& summary = record_.summary;
        summary.ticks = tick();
        if ((board.seeing | board.alarmed) != 0) {
            (board.hunting != 0 ? summary.chase_ticks : summary.suspense_ticks) +=
                (board.hunting | board.seeing) != 0 ? count : 0;
            last_alarm_ = board.alarmed != 0 ? tick() : last_alarm_;
        }
    }

    /// Call when a player has entered another square.
    void note_step(const PlayerSlot& slot);

    /// A player has failed, or is out of the run. This ends their chases.
    void note_exit(const PlayerSlot& slot, Outcome fate);
    /// Call once every player has their fate, and every hunter has caught up.
    void finish(Outcome outcome);

    [[nodiscard]] bool has_chase_open(int hunter) const { return watches_[hunter].open; }
    [[nodiscard]] const RunRecord& record() const { return record_; }

private:
    /// What is known of one hunter's current or last chase.
    struct Watch {
        int chase = 0;
        bool open = false;
        bool saw_player = false;
        bool cornered = false;
        /// Since that began, or the run did.
        double closest_squared = std::numeric_limits<double>::max();
    };

    [[nodiscard]] int tick() const { return game_->tick; }
    [[nodiscard]] const Player& target_of(int hunter) const {
        return game_->players[hunters_[hunter].target()].player;
    }
    [[nodiscard]] double distance_squared(int hunter, const Player& player) const {
        return length_squared(hunters_[hunter].body().position() - player.body().position());
    }
    /// Of those that can catch, if there are any.
    [[nodiscard]] int nearest_hunter(const Player& player) const;
    void add_event(int hunter, EventKind kind, EventSource source = EventSource::none);
    void note_each_change(int hunter);
    /// A hunter has started a chase or raised the alarm.
    void note_detection(int hunter);
    void open_chase(int hunter);
    void close_chase(int hunter, Outcome outcome, EndReason reason);

    const GameState* game_;
    std::span<const Hunter> hunters_;
    std::vector<Watch> watches_;
    /// Before the watches began.
    double closest_squared_ = 0;
    /// The last tick of an alarm, and the last player to leave the run.
    int last_alarm_ = 0;
    int last_out_ = 0;
    RunRecord record_;
};

}  // namespace aislelab
