#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "simcore/base/random.h"
#include "simcore/world/route_search.h"
#include "simcore/world/sight.h"

namespace aislelab {

/// The four squares at the corners of a free-standing fixture, in order around it.
using Loop = std::array<Square, 4>;

/// Whether the player can turn here round the corner of something that blocks sight.
bool is_corner_of_cover(const Grid& grid, Square square);

/// What someone who knows the floor plan knows about getting around it.
class Landmarks {
public:
    Landmarks(const Grid& grid, const SightMasks& sight);

    /// Squares worth running to from here, all reachable: corners of cover a few steps away, and
    /// open ground where cover is scarce. Empty only where the player cannot move at all.
    [[nodiscard]] std::span<const Square> waypoints_near(Square square) const {
        return std::span(waypoints_).subspan(fans_[square].first, fans_[square].count);
    }

    /// One of a square's waypoints, and how the way there ends.
    struct Leg {
        Square end = no_square;
        /// From its end back to its start.
        Route back;
    };

    /// The leg that `draws` picks of those from `square`; it ends at no_square if there is none.
    /// Where it can, it keeps at least a right angle from the step `shunned`, if that is one.
    [[nodiscard]] Leg draw_leg(Square square, int shunned, QuickDraws& draws) const {
        const Fan& fan = fans_[square];
        if (fan.count == 0) [[unlikely]] {
            return {};
        }
        const Arc arc = fan.arcs[shunned];
        const int place = arc.first + draws.below(arc.count);
        const int count = fan.count;
        const PackedLeg leg = legs_[fan.first + (place < count ? place : place - count)];
        return {square + leg.offset, Route(leg.cost, leg.step)};
    }

    /// The share of the squares around this one that it can be seen from, 0 to 1.
    [[nodiscard]] double openness(Square square) const { return openness_[square]; }

    /// One loop for each fixture that the player can run around.
    [[nodiscard]] std::span<const Loop> loops() const { return loops_; }

private:
    /// Neighbours in a fan, which may wrap round its end.
    struct Arc {
        std::uint8_t first = 0;
        std::uint8_t count = 0;
    };
    /// A square's waypoints, in the compass order of their first steps.
    struct Fan {
        std::uint32_t first = 0;
        std::uint8_t count = 0;
        /// By the step that they shun.
        std::array<Arc, Route::arrived + 1> arcs{};
    };

    /// Small, as bots draw them at random from all over the plan.
    struct PackedLeg {
        int offset : 14;
        int cost : 14;
        int step : 4;
    };

    void add_fan(const Grid& grid, RouteSearch& search, Square origin);

    std::vector<Square> waypoints_;
    /// One for each of those.
    std::vector<PackedLeg> legs_;
    std::vector<Fan> fans_;
    std::vector<float> openness_;
    std::vector<Loop> loops_;
};

}  // namespace aislelab
