#include "simcore/figures/contour.h"

#include <array>
#include <cmath>
#include <map>

namespace aislelab {
namespace {

struct ContourCorner {
    Place place;
    double value = 0;
};

/// Marching squares, for four corners in order round one square.
void cross_square(const std::array<ContourCorner, 4>& corners, double level,
                  std::vector<std::pair<Place, Place>>& pieces) {
    std::vector<Place> crossings;
    double mean = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const ContourCorner& a = corners[i];
        const ContourCorner& b = corners[(i + 1) % corners.size()];
        mean += a.value / 4;
        if ((a.value < level) != (b.value < level)) {
            const double along = (level - a.value) / (b.value - a.value);
            crossings.push_back(
                {std::lerp(a.place.x, b.place.x, along), std::lerp(a.place.y, b.place.y, along)});
        }
    }
    // At a saddle, cut off the two corners that are on the other side from the middle.
    const std::size_t turn =
        crossings.size() == 4 && (corners[0].value < level) != (mean < level) ? 1 : 0;
    for (std::size_t i = turn; i < crossings.size(); i += 2) {
        pieces.emplace_back(crossings[i], crossings[(i + 1) % crossings.size()]);
    }
}

}  // namespace

std::vector<std::pair<Place, Place>> contour_at(const std::vector<Series>& rows, double level) {
    std::map<std::pair<double, double>, double> values;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const PlotPoint& point : rows[row].points) {
            values[{point.x, static_cast<double>(row)}] = point.y.value;
        }
    }
    std::vector<std::pair<Place, Place>> pieces;
    for (const auto& [at, value] : values) {
        const auto [x, y] = at;
        std::array<ContourCorner, 4> corners{
            {{{x, y}}, {{x + 1, y}}, {{x + 1, y + 1}}, {{x, y + 1}}}};
        bool whole = true;
        for (ContourCorner& corner : corners) {
            const auto found = values.find({corner.place.x, corner.place.y});
            whole = whole && found != values.end();
            corner.value = whole ? found->second : 0;
        }
        if (whole) {
            cross_square(corners, level, pieces);
        }
    }
    return pieces;
}

}  // namespace aislelab
