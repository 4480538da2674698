#pragma once

#include <array>
#include <span>

#include "simcore/bots/driver.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// A square where there is something to do next: an item, a scanner or an exit.
struct Errand {
    Square square = no_square;
    /// Metres of walking left in the night after this errand.
    double rest_of_trip = 0;
};

/// The few errands that a bot could sensibly do next.
class Errands {
public:
    /// Call at the start, and whenever a piece of work has been finished.
    void refresh(const Floor& floor, const Observation& now);

    /// An approach to this errand ended in a chase, so the others look better until the next
    /// refresh.
    void note_setback(Square square);

    [[nodiscard]] std::span<const Errand> options() const {
        return std::span(options_).first(count_);
    }

    /// The errand that makes the whole trip shortest from `from`.
    [[nodiscard]] const Errand& best_from(const Floor& floor, Square from) const;

private:
    std::array<Errand, 4> options_;
    std::size_t count_ = 0;
};

}  // namespace aislelab
