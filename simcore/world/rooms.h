#pragma once

#include <vector>

#include "simcore/world/grid.h"

namespace aislelab {

/// Where two rooms meet.
struct Opening {
    int beyond = 0;
    /// The squares of this room that touch the one beyond.
    std::vector<Square> squares;
};

/// A plan as rooms joined by openings: those of its areas layer, and elsewhere derived. A derived
/// room is open ground, and ends at a door or a doorway: a gap up to two squares wide in a wall of
/// fixtures that block sight.
class Rooms {
public:
    Rooms() = default;
    explicit Rooms(const Grid& grid);

    /// From 0; -1 inside a fixture that blocks sight and that nobody crosses.
    [[nodiscard]] int room_of(Square square) const { return rooms_[square]; }
    [[nodiscard]] int count() const { return static_cast<int>(openings_.size()); }
    [[nodiscard]] const std::vector<Opening>& openings(int room) const { return openings_[room]; }

private:
    /// Returns the number of rooms, which a doorway with none beside it adds to.
    int place_doorways(const Grid& grid, const std::vector<bool>& doorways, int count);
    void link(const Grid& grid);

    std::vector<int> rooms_;
    std::vector<std::vector<Opening>> openings_;
};

}  // namespace aislelab
