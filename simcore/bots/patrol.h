#pragma once

#include <span>
#include <vector>

#include "simcore/bots/models.h"
#include "simcore/bots/stealth_view.h"

namespace aislelab {

/// The round of one guard, as far as a bot has learnt it. A guard is expected to do whatever it did
/// the last time that it came the same way, and to retrace its steps if it comes the other way.
class Patrol {
public:
    /// How the guard goes through one square.
    struct Visit {
        Square square = no_square;
        /// no_square where that is not known.
        Square previous = no_square;
        Square next = no_square;
        /// Its bearings on the way in and out.
        float came = 0;
        float went = 0;
        /// Of its walk to the next square.
        float metres = 0;
        /// Seconds of standing, and its bearing then if it was seen so.
        float rest = 0;
        std::optional<float> facing = std::nullopt;
        /// It was not seen to do this, but that would explain where it turned up.
        bool is_guess = false;
    };

    /// Keeps references to both.
    Patrol(const Floor& floor, const HunterModel& model);

    void forget();
    /// The next sighting does not continue from the last.
    void interrupt() {
        current_.square = no_square;
        was_standing_ = false;
    }
    /// Whether it has walked here from its last sighting with no stop that the bot missed.
    [[nodiscard]] bool leads_to(const HunterInView& seen, double time) const;
    /// For a guard that is going about its round. It has come from the last sighting, unless
    /// interrupted, and is guessed to have made these stops on the way.
    void record(const HunterInView& seen, double time, std::span<const Square> stops);
    /// For any guard that walks at its patrol's pace.
    void note_speed(double speed) { speed_ = speed; }

    [[nodiscard]] std::span<const Visit> visits() const { return visits_; }
    /// What it does in a square that it enters on this bearing, if any of that is known.
    [[nodiscard]] std::optional<Visit> way_through(Square square, double came) const;
    [[nodiscard]] static Visit reversed(const Visit& visit);

    [[nodiscard]] bool has_walked() const { return speed_ > 0; }
    /// In m/s.
    [[nodiscard]] double speed() const {
        return speed_ > 0 ? speed_ : model_->speed(HunterState::patrol);
    }
    /// Seconds that it stands at a stop. Its wait starts as it enters the square.
    [[nodiscard]] double usual_rest() const;

private:
    static constexpr std::size_t buckets = 256;
    static constexpr std::int16_t none = -1;

    void walk_to(Square goal, Vec2 velocity, bool is_guess);
    /// Null if it knows of no visit that comes into the square in the same way.
    [[nodiscard]] Visit* find_alike(const Visit& visit);
    void store(const Visit& visit);
    /// Visits are indexed by square, in their order.
    void add_to_index(const Visit& visit);
    void index_again();

    const Floor* floor_;
    const HunterModel* model_;
    std::vector<Visit> visits_;
    /// A hash table by square: the latest visit in each bucket, and the one before each visit.
    std::array<std::int16_t, buckets> latest_{};
    std::vector<std::int16_t> earlier_;
    /// In the square where it was last seen.
    Visit current_;
    Vec2 seen_where_;
    Vec2 seen_facing_;
    double seen_at_ = 0;
    bool was_standing_ = false;
    double speed_ = 0;
};

}  // namespace aislelab
