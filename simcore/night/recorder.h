#pragma once

#include <span>

#include "simcore/hunter/hunter.h"
#include "simcore/night/player.h"
#include "simcore/night/record.h"

namespace aislelab {

/// Writes down a night as it happens. It only watches: nothing here affects the run.
class Recorder {
public:
    /// Keeps references to the floor and the tuning.
    Recorder(const Floor& floor, const Tuning& tuning);

    /// The player and the hunters must stay where they are in memory until finish().
    void start(const Player& player, std::span<const Hunter> hunters);

    void begin_tick() { ++record_.summary.ticks; }

    /// Something that happened to the player or the store.
    void note(EventKind kind);

    /// Call after a hunter's state has changed and before it moves.
    void note_changes(int hunter);

    /// Call after the hunter has moved.
    void note_distance(int hunter, double distance_squared) {
        closest_squared_ = std::min(closest_squared_, distance_squared);
        double& in_chase = watches_[hunter].closest_squared;
        in_chase = std::min(in_chase, distance_squared);
    }

    void end_tick(bool seen, bool hunted) {
        record_.summary.chase_ticks += static_cast<int>(hunted);
        record_.summary.suspense_ticks += static_cast<int>(seen && !hunted);
    }

    /// Call when the player has entered another square.
    void note_step();

    void finish(Outcome outcome, int items);

    [[nodiscard]] const RunRecord& record() const { return record_; }

private:
    /// What is known of one hunter's current or last chase.
    struct Watch {
        int chase = 0;
        bool open = false;
        bool saw_player = false;
        bool cornered = false;
        double closest_squared = 0;
    };

    [[nodiscard]] int tick() const { return record_.summary.ticks; }
    [[nodiscard]] double distance_squared(int hunter) const;
    [[nodiscard]] int nearest_hunter() const;
    void add_event(int hunter, EventKind kind, EventSource source = EventSource::none);
    void open_chase(int hunter);
    void close_chase(int hunter, Outcome outcome, EndReason reason);

    const Floor* floor_;
    const Tuning* tuning_;
    const Player* player_ = nullptr;
    std::span<const Hunter> hunters_;
    std::vector<Watch> watches_;
    double closest_squared_ = 0;
    RunRecord record_;
};

}  // namespace aislelab
