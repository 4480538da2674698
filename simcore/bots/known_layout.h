#pragma once

#include <vector>

#include "simcore/bots/driver.h"
#include "simcore/bots/models.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// The level as one bot knows it: the squares that it has seen, and the doors and lights as they
/// were when it last saw them.
class KnownLayout {
public:
    /// Keeps references to both.
    KnownLayout(const Terrain& terrain, const PlayerModel& player);

    /// Begins an attempt. With `remembers`, the squares seen in the last one stay known.
    void start(bool knows_plan, bool remembers);
    void observe(const Observation& now);

    /// It was caught there. It remembers the last few such places, for this attempt.
    void note_catch(Vec2 position) { catches_[catch_count_++ % catches_.size()] = position; }
    [[nodiscard]] std::span<const Vec2> catches() const {
        return std::span(catches_).first(std::min(catch_count_, catches_.size()));
    }

    [[nodiscard]] const Surroundings& world() const { return world_; }
    [[nodiscard]] bool knows_plan() const { return knows_plan_; }
    [[nodiscard]] bool has_seen(Square square) const {
        return knows_plan_ || (barred_[square] & unseen) == 0;
    }
    /// Whether some squares are closed to this bot, so that the route tables cannot be followed.
    [[nodiscard]] bool has_barriers() const { return !knows_plan_ || locked_doors_ > 0; }
    [[nodiscard]] bool is_barred(Square square) const { return barred_[square] != 0; }
    /// Bit i is set when it may take step i.
    [[nodiscard]] unsigned open_steps(Square from) const;
    /// Changes whenever a square becomes known or a door changes.
    [[nodiscard]] int version() const { return version_; }

    /// Whether it would see something that stood there.
    [[nodiscard]] bool shows(const Observation& now, Square square, Vec2 position) const {
        return player_->view.shows(world_, now, square, position);
    }

    /// The same for a hunter at the centre of a square, if need be by leaning round a corner.
    [[nodiscard]] bool shows_with_peeking(const Observation& now, Square square) const;

    /// Whether a step opens up much ground that cannot be seen from where it starts.
    [[nodiscard]] bool is_blind(Square from, Square next) const;

    /// The length of the shortest way that it knows, as Route::cost(). Calls that share an origin
    /// are the cheapest.
    [[nodiscard]] std::int32_t distance(Square origin, Square other) const {
        return has_barriers() ? field_from(origin).costs[other]
                              : player_->floor->distance(Mover::player, origin, other);
    }
    /// The same, for a goal that is asked about again and again.
    [[nodiscard]] std::int32_t distance_to(Square goal, Square from) const {
        return has_barriers() ? distance(goal, from) : distance(from, goal);
    }

    /// Whether this pickup opens a locked door that it can get to from `from`.
    [[nodiscard]] bool wants_key(int pickup, Square from) const;

    /// Whether a known square has an unknown one next to it.
    [[nodiscard]] bool is_frontier(Square square) const;
    /// The most convenient such square, or no_square if it can reach none.
    [[nodiscard]] Square nearest_frontier(const Observation& now) const;

private:
    static constexpr std::uint8_t unseen = 1;
    static constexpr std::uint8_t locked = 2;

    struct Field {
        Square origin = no_square;
        int version = 0;
        std::vector<std::int32_t> costs;
        /// The squares that have a cost.
        std::vector<Square> reached;
    };

    void update_locks(PickupSet carries);
    void look_round(const Observation& now);
    const Field& field_from(Square origin) const;

    const PlayerModel* player_;
    Surroundings world_;
    std::vector<std::uint8_t> barred_;
    /// Each door that has a lock, with the index of its key among the pickups.
    std::vector<std::pair<Square, int>> locks_;
    std::array<Vec2, 8> catches_;
    std::size_t catch_count_ = 0;
    bool knows_plan_ = true;
    int locked_doors_ = 0;
    int version_ = 0;
    Square looked_from_ = no_square;
    Vec2 looked_towards_;
    /// The last two asked for, the latest first.
    mutable std::array<Field, 2> fields_;
    mutable std::vector<std::pair<std::int32_t, Square>> queue_;
};

}  // namespace aislelab
