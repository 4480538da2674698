#pragma once

#include "simcore/tuning/tuning.h"
#include "simcore/world/floor.h"
#include "simcore/world/rooms.h"

namespace aislelab {

/// What a plan's fixtures and layers say of one square.
struct Ground {
    /// 0 to 1.
    double light = 1;
    /// Decibels painted here, or -1; and those of the fixtures that hum.
    double painted_ambient = -1;
    double hum = 0;
    /// Metres above the lowest floor, of the floor and of the fixture's top.
    double level = 0;
    double top = 0;
    /// The share of sight that gets through the fixture: for a ray below its top, and on the grid.
    double see_through = 0;
    double clarity = 0;
    /// Its index among the plan's doors, or -1.
    int door = -1;
    bool forbidden = false;
    /// The plan gives its light. Otherwise that is light.level, which an effect may change.
    bool has_own_light = false;
};

/// All that never changes in a run, and that anyone who knows the plan knows. Bots may hold it.
class Terrain {
public:
    /// Keeps a reference to the floor.
    Terrain(const Floor& floor, const Tuning& tuning);

    [[nodiscard]] const Floor& floor() const { return *floor_; }
    [[nodiscard]] const Ground& at(Square square) const { return ground_[square]; }
    /// Only if some hunter hears by areas.
    [[nodiscard]] const Rooms& rooms() const { return rooms_; }
    /// Whether any square dims sight without stopping it.
    [[nodiscard]] bool is_hazy() const { return hazy_; }
    /// Whether some squares are lit differently from others.
    [[nodiscard]] bool has_shadows() const {
        return !floor_->grid().parts().layer(PlanLayer::light).empty();
    }

    /// Whether they are the same square, or touch by an edge or a corner.
    [[nodiscard]] bool are_adjacent(Square one, Square other) const {
        const Coord a = floor_->grid().coord(one);
        const Coord b = floor_->grid().coord(other);
        return std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1;
    }

    /// In decibels.
    [[nodiscard]] double ambient(Square square, const HearingTuning& hearing) const {
        const Ground& ground = at(square);
        return std::max(ground.hum,
                        ground.painted_ambient >= 0 ? ground.painted_ambient : hearing.ambient);
    }

private:
    void read_layers(Coord at, Ground& ground) const;
    void spread_hum(Square source, double decibels);

    const Floor* floor_;
    std::vector<Ground> ground_;
    Rooms rooms_;
    bool hazy_ = false;
};

}  // namespace aislelab
