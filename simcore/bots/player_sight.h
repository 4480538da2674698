#pragma once

#include "simcore/bots/driver.h"
#include "simcore/world/angles.h"

namespace aislelab {

/// What a player can make out. A run fills observations by it, and a bot reasons by it about what
/// it does not see.
class PlayerSight {
public:
    explicit PlayerSight(const Tuning& tuning)
        : ranges_{Range(tuning.player.view_range),
                  Range(std::min(tuning.player.view_range, tuning.blackout.view_range))},
          cosine_(unit_at(tuning.player.view_angle / 2).x),
          from_above_(tuning.team.view == PlayerView::from_above),
          peeks_(tuning.team.peek > 0) {}

    /// Whether they would see something at this position, which is in `square`, without peeking.
    [[nodiscard]] bool shows(const Surroundings& world, const Observation& now, Square square,
                             Vec2 position) const {
        return is_in_range(now, position) &&
               (from_above_ || (is_ahead(now, position) && world.has_line(now.square, square)));
    }

    /// The same, if need be by leaning round a corner.
    [[nodiscard]] bool shows_with_peeking(const Surroundings& world, const Observation& now,
                                          Square square, Vec2 position) const {
        return is_in_range(now, position) &&
               (from_above_ || (is_ahead(now, position) &&
                                (world.has_line(now.square, square) ||
                                 (peeks_ && world.has_line_by_peeking(now.square, square)))));
    }

private:
    [[nodiscard]] bool is_in_range(const Observation& now, Vec2 position) const {
        return ranges_[now.blackout ? 1 : 0].covers(length_squared(position - now.position));
    }
    [[nodiscard]] bool is_ahead(const Observation& now, Vec2 position) const {
        return within_angle(now.facing, position - now.position, cosine_);
    }

    /// With the lights on, and in a blackout.
    std::array<Range, 2> ranges_;
    double cosine_;
    bool from_above_;
    bool peeks_;
};

}  // namespace aislelab
