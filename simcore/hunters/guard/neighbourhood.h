#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "simcore/world/floor.h"

namespace aislelab {

/// Bit i stands for hunter i.
using HunterSet = std::uint64_t;

constexpr HunterSet only_hunter(int hunter) {
    return HunterSet{1} << static_cast<unsigned>(hunter);
}

template <typename Visit>
void for_each_hunter_in(HunterSet set, const Visit& visit) {
    for (; set != 0; set &= set - 1) {
        visit(std::countr_zero(set));
    }
}

/// A spatial grid of hunters, kept as the set in each column of cells and in each row.
class Neighbourhood {
public:
    /// With cells of no size, everyone is everyone's neighbour.
    Neighbourhood(const Floor& floor, double cell_metres)
        : cells_per_metre_(cell_metres > 0 ? 1 / std::max(cell_metres, floor.square_size()) : 0),
          columns_(cell_of(floor.grid().width() * floor.square_size()) + 1),
          rows_(cell_of(floor.grid().height() * floor.square_size()) + 1) {}

    void clear() {
        std::ranges::fill(columns_, 0);
        std::ranges::fill(rows_, 0);
    }

    void add(int hunter, Vec2 position) {
        columns_[cell_of(position.x)] |= only_hunter(hunter);
        rows_[cell_of(position.y)] |= only_hunter(hunter);
    }

    /// Those in the cells that come within `metres` in both axes.
    [[nodiscard]] HunterSet near(Vec2 position, double metres) const {
        return between(columns_, position.x, metres) & between(rows_, position.y, metres);
    }

private:
    [[nodiscard]] std::size_t cell_of(double metres) const {
        return static_cast<std::size_t>(metres * cells_per_metre_);
    }

    [[nodiscard]] HunterSet between(const std::vector<HunterSet>& lines, double middle,
                                    double metres) const {
        const double reach = std::min(metres, 1e6) + 1e-6;
        const std::size_t last = std::min(cell_of(middle + reach), lines.size() - 1);
        HunterSet set = 0;
        for (std::size_t line = cell_of(std::max(0.0, middle - reach)); line <= last; ++line) {
            set |= lines[line];
        }
        return set;
    }

    double cells_per_metre_;
    std::vector<HunterSet> columns_;
    std::vector<HunterSet> rows_;
};

}  // namespace aislelab
