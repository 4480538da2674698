#pragma once

#include <span>

#include "simcore/sim/seat.h"

namespace aislelab {

class Surroundings;

/// What a game with extras knows of one hunter's view.
struct Insight {
    SightFactors factors;
    /// The tick on which the player was first warned of it; 0 if they have not been.
    int first_cue = 0;
};

/// Writes down a night as it happens. It only watches: nothing here affects the run.
class Recorder {
public:
    /// Keeps references to the floor and the tuning.
    Recorder(const Floor& floor, const Tuning& tuning);

    /// For a game with extras. Keeps references to both; there is an insight for each hunter.
    void consult(const Surroundings& world, std::span<const Insight> insights) {
        world_ = &world;
        insights_ = insights;
    }

    /// The seats and the hunters must stay where they are in memory until finish().
    void start(std::span<const Seat> seats, std::span<const Hunter> hunters);

    void begin_tick() { ++record_.summary.ticks; }
    void skip_to(int tick) { record_.summary.ticks = tick; }

    /// Something that happened to a player or the store.
    void note(const Seat& seat, EventKind kind);

    /// Something between a hunter and a player, both from 0.
    void note_hunter(int hunter, int player, EventKind kind,
                     EventSource source = EventSource::none);
    void note_bark(int hunter, EventSource cause, int bark);
    void note_sighting(int ticks_late) {
        ++record_.summary.sightings;
        record_.summary.delay_ticks += ticks_late;
    }
    /// A hunter has started a chase, or a camera an alarm.
    void note_detection(int hunter);
    /// Call on each tick that ends with either going on.
    void note_alarm_on() { note_alarm_at(tick()); }
    void note_alarm_at(int last_tick) { last_alarm_ = last_tick; }

    /// Call after a hunter's state has changed and before it moves.
    void note_changes(int hunter);

    /// Call after the hunter has moved.
    void note_distance(int hunter, double distance_squared) {
        closest_squared_ = std::min(closest_squared_, distance_squared);
        double& in_chase = watches_[hunter].closest_squared;
        in_chase = std::min(in_chase, distance_squared);
    }

    /// No distance greater than this is worth noting, until the hunter's next chase.
    [[nodiscard]] double distance_to_beat(int hunter) const {
        return watches_[hunter].open ? std::max(closest_squared_, watches_[hunter].closest_squared)
                                     : closest_squared_;
    }

    void end_ticks(int count, bool seen, bool hunted) {
        record_.summary.chase_ticks += hunted ? count : 0;
        record_.summary.suspense_ticks += seen && !hunted ? count : 0;
    }

    /// Call when the player has entered another square.
    void note_step(const Seat& seat);

    /// A player is caught, or out of the run. This ends their chases.
    void note_exit(const Seat& seat, Outcome fate);
    /// Call once every seat has its fate.
    void finish(Outcome outcome, int items, std::int64_t sense_tests);

    [[nodiscard]] int tick() const { return record_.summary.ticks; }
    [[nodiscard]] bool has_chase_open(int hunter) const { return watches_[hunter].open; }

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

    [[nodiscard]] const Player& target_of(int hunter) const {
        return seats_[hunters_[hunter].target()].player;
    }
    [[nodiscard]] double distance_squared(int hunter, const Player& player) const;
    /// Of those that can catch, if there are any.
    [[nodiscard]] int nearest_hunter(const Player& player) const;
    void add_event(int hunter, EventKind kind, EventSource source = EventSource::none);
    void open_chase(int hunter);
    void close_chase(int hunter, Outcome outcome, EndReason reason);

    const Floor* floor_;
    const Tuning* tuning_;
    const Surroundings* world_ = nullptr;
    std::span<const Insight> insights_;
    std::span<const Seat> seats_;
    std::span<const Hunter> hunters_;
    std::vector<Watch> watches_;
    double closest_squared_ = 0;
    /// The last tick of an alarm, and the last player to leave the run.
    int last_alarm_ = 0;
    int last_out_ = 0;
    RunRecord record_;
};

}  // namespace aislelab
