#pragma once

#include "simcore/bots/patrol.h"

namespace aislelab {

/// One guess at what a patrolling guard is doing, in the square that it has reached by that guess.
struct GuardCourse {
    /// Its `next` is always set.
    Patrol::Visit visit;
    /// Seconds into the run at which it is in the middle of the square.
    double arrives = 0;
    double chance = 1;
    /// Its share of the chance of all the courses that came into the square with it, and of those
    /// that stop there with it.
    float share_of_entry = 1;
    float share_of_stop = 1;
    /// Seconds by which it may be ahead of that, and for which it has failed to show up.
    double early = 0;
    double overdue = 0;
    /// Whether the bot knew that it does this here.
    bool is_known = false;

    struct Stop {
        Square square = no_square;
        /// Its bearings on the way in and out.
        std::int16_t came = 0;
        std::int16_t went = 0;
    };
    static constexpr std::size_t most_stops = 6;

    /// Where it was last seen, and the different stops that it has made since. It may have made
    /// more than are kept.
    Square origin = no_square;
    std::array<Stop, most_stops> stops{};
    std::uint8_t stop_count = 0;
    /// Once it makes one of them again, its round is closed: from that one to the last.
    std::uint8_t round_start = 0;
    int stops_repeated = 0;
    /// How many of its stops the bot had no good reason to expect.
    int guesses = 0;
    /// Its bearing on the way to the first place where it is guessed to turn round.
    std::optional<float> turns_from = std::nullopt;
    /// It is on its way back from such a place, over ground that the bot has not seen it on.
    bool retraces = false;
    /// Metres since the last place where it might have stopped, and to the right of its line.
    double walked = 0;
    double drift = 0;

    /// The stop that it has made before in this square, having come the same way; or null.
    [[nodiscard]] const Stop* earlier_stop() const;
    /// Writes its stops in order, less any whole laps after the first, and returns how many. All
    /// of them must have been kept.
    std::size_t list_stops(std::array<Square, 2 * most_stops>& squares) const;
};

/// The ways in which a course can go on from one square. Their chances add up to its own.
class Branches {
public:
    /// Keeps references to all three.
    Branches(const Floor& floor, const Patrol& patrol, const HunterModel& model)
        : floor_(&floor), patrol_(&patrol), model_(&model) {}

    // In each answer the likeliest is first, and it holds until the next call.

    /// For a course of which only the square, and the way and time that it came, are settled.
    std::span<const GuardCourse> on_entering(const GuardCourse& course);
    /// The same for one that has stopped there. `is_facing_exit`: it may well leave straight ahead.
    std::span<const GuardCourse> on_stopping(GuardCourse course, bool is_facing_exit);
    /// The same for one that is walking out of the square, on the bearing `came`.
    std::span<const GuardCourse> on_leaving(GuardCourse course);

    /// The step by which a hunter carries on: straight ahead, along a wall that it has met at a
    /// slant, or round a bend. Route::arrived at a dead end, or where it could go either way.
    [[nodiscard]] static int step_onward(const Grid& grid, Square square, double bearing);

private:
    /// How far it could walk that way, up to `most` metres.
    [[nodiscard]] double room_from(Square square, double bearing, double most) const;
    [[nodiscard]] bool has_room(Square square, double bearing) const;
    [[nodiscard]] double chance_of_stop(GuardCourse& course) const;
    /// False if there is no way on.
    bool walk_on(GuardCourse& course, double bearing) const;
    void add_stops(GuardCourse course, bool is_facing_exit);
    void add(const GuardCourse& course);
    std::span<const GuardCourse> found();

    const Floor* floor_;
    const Patrol* patrol_;
    const HunterModel* model_;
    std::array<GuardCourse, 5> found_;
    std::size_t count_ = 0;
};

}  // namespace aislelab
