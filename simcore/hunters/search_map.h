#pragma once

#include <span>
#include <vector>

#include "simcore/tuning/tuning.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// The squares where the player could be, shared by all hunters. They spread from the last known
/// one, but never into or through a square that has been seen empty since.
class SearchMap {
public:
    /// Keeps a reference to the floor.
    explicit SearchMap(const Floor& floor);

    /// It spreads, and is cleared, at the end of every tick whose number this divides.
    static int ticks_between_renewals(const SimTuning& sim) { return sim.ticks_at_least_one(0.25); }

    void reset();
    /// Starts again from one square. Keeps a reference to the values of the hunter whose lead it
    /// is.
    void seed(Square square, int tick, const Tuning& tuning);
    void spread(int tick);

    /// Takes off the squares for which `is_seen(Square)` holds.
    template <typename IsSeen>
    void clear_where(const IsSeen& is_seen) {
        std::erase_if(possible_, [&](Square square) {
            marks_[square] = is_seen(square) ? Standing::cleared : Standing::possible;
            return marks_[square] == Standing::cleared;
        });
    }

    [[nodiscard]] std::span<const Square> possible() const { return possible_; }
    [[nodiscard]] int seeded_on() const { return seeded_on_; }
    [[nodiscard]] bool holds(Square square) const { return marks_[square] == Standing::possible; }

private:
    enum class Standing : std::uint8_t { untouched, possible, cleared };

    void add(Square square);

    const Floor* floor_;
    const Tuning* tuning_ = nullptr;
    std::vector<Standing> marks_;
    std::vector<Square> touched_;
    std::vector<Square> possible_;
    int seeded_on_ = 0;
};

}  // namespace aislelab
