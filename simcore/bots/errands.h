#pragma once

#include <array>
#include <span>

#include "simcore/bots/known_layout.h"

namespace aislelab {

/// A square where there is something to do next.
struct Errand {
    Square square = no_square;
    /// Metres of walking left in the run after this errand.
    double rest_of_trip = 0;
    /// Seconds of standing there.
    double work = 0;
    /// How far that work carries, in metres.
    double noise = 0;
    /// The work is kept when the player runs off.
    bool resumable = false;
    /// Doing it wins the run.
    bool is_last = false;
};

/// The few errands that a bot could sensibly do next: tasks that are ready, or else the exit. If it
/// can reach none of those, it fetches a key, or explores.
class Errands {
public:
    /// Keeps references to both.
    Errands(const PlayerModel& player, const KnownLayout& known)
        : player_(&player), known_(&known) {}

    /// Call at the first look of a run, and whenever a task has been done or undone.
    void refresh(const Observation& now);
    /// Call before each thought.
    void renew(const Observation& now);

    /// An approach to this errand went badly, so the others look better until the next refresh.
    void note_setback(Square square);

    [[nodiscard]] std::span<const Errand> options() const {
        return std::span(options_).first(count_);
    }
    /// The option at this square, as it stands now, or else the best.
    [[nodiscard]] const Errand& at(Square square, Square from) const;
    /// The errand that makes the whole trip shortest from `from`.
    [[nodiscard]] const Errand& best_from(Square from) const;

private:
    static constexpr std::size_t most_options = 4;
    static constexpr int no_task = -1;

    void choose(const Observation& now, Square frontier);
    /// Keeps the nearest few of all the squares that it is given.
    void consider(const Observation& now, std::span<const Square> squares, int task);
    void consider_tasks(const Observation& now, bool own_share_only);
    [[nodiscard]] double rest_of_trip(const Observation& now, Square at, int first) const;
    [[nodiscard]] double burden_of(const Task& task) const;

    const PlayerModel* player_;
    const KnownLayout* known_;
    /// There is always one, if only to stay put. The other two lists go with it.
    std::array<Errand, most_options> options_;
    std::array<int, most_options> tasks_{};
    std::array<std::int32_t, most_options> distances_{};
    std::size_t count_ = 0;
    int known_version_ = 0;
    /// Where it is going to explore, if it is.
    Square frontier_ = no_square;
};

}  // namespace aislelab
