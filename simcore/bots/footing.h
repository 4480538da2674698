#pragma once

#include "simcore/bots/driver.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// Keeps a bot from flicking back and forth, which no person does: having just turned right round,
/// it has to carry on for a moment, or stop.
class Footing {
public:
    void update(const Observation& now) {
        const Vec2 moved = has_looked_ ? now.position - position_ : Vec2();
        if (dot(moved, heading_) < 0 && is_turning_back(moved)) {
            committed_until_ = now.time + commitment_seconds;
        }
        heading_ = length_squared(moved) > 0 ? moved : heading_;
        position_ = now.position;
        has_looked_ = true;
    }

    [[nodiscard]] Vec2 last_position() const { return position_; }

    [[nodiscard]] bool is_committed(const Observation& now) const {
        return now.time < committed_until_;
    }

    /// Whether it may set off for `target` now.
    [[nodiscard]] bool allows(const Floor& floor, const Observation& now, Square target) const {
        if (!is_committed(now)) {
            return true;
        }
        const Square next = floor.grid().neighbour(
            now.square, floor.route(Mover::player, now.square, target).step());
        return !is_turning_back(floor.centre(next) - now.position);
    }

private:
    static constexpr double commitment_seconds = 0.75;

    /// The cosine of the turn is below -0.3.
    [[nodiscard]] bool is_turning_back(Vec2 way) const {
        const double along = dot(way, heading_);
        return along * std::abs(along) < -0.09 * length_squared(way) * length_squared(heading_);
    }

    bool has_looked_ = false;
    Vec2 position_;
    /// Its last move between two looks.
    Vec2 heading_;
    double committed_until_ = 0;
};

}  // namespace aislelab
