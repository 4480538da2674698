#include "simcore/formats/layouts/drawing/raster.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::int64_t most_drawing_steps = 100'000'000;

/// Keeps what is far off the grid within an int, and still off it.
int whole_squares(double squares) {
    return static_cast<int>(std::clamp(squares, -1e9, 1e9));
}

/// The first square whose centre is at or past this place.
int first_centre_from(double place) {
    return whole_squares(std::ceil(place - 0.5));
}

/// Calls `visit(row, from, to)` for each stretch of a row's centre line that is inside the shape,
/// which is in squares. A line has stretches of no length.
template <typename Visit>
void scan_rows(const Shape& shape, int rows, DrawingBudget& budget, const Visit& visit) {
    std::vector<std::pair<int, double>> crossings;
    shape.for_each_edge([&](Vec2 from, Vec2 to) {
        const int first = std::max(first_centre_from(std::min(from.y, to.y)), 0);
        const int end = std::min(first_centre_from(std::max(from.y, to.y)), rows);
        // Crossings are kept and sorted, and so cost more than other steps.
        budget.spend(1 + 8 * static_cast<std::size_t>(std::max(end - first, 0)));
        for (int row = first; row < end; ++row) {
            crossings.emplace_back(
                row, from.x + (row + 0.5 - from.y) / (to.y - from.y) * (to.x - from.x));
        }
    });
    std::ranges::sort(crossings);
    const std::size_t last = shape.closed ? 1 : 0;
    for (std::size_t i = 0; i + last < crossings.size(); i += last + 1) {
        visit(crossings[i].first, crossings[i].second, crossings[i + last].second);
    }
}

void merge_runs(std::vector<SquareRun>& runs) {
    std::ranges::sort(runs);
    std::vector<SquareRun> merged;
    for (const SquareRun& run : runs) {
        if (!merged.empty() && merged.back().row == run.row && merged.back().end >= run.first) {
            merged.back().end = std::max(merged.back().end, run.end);
        } else {
            merged.push_back(run);
        }
    }
    runs = std::move(merged);
}

/// Sight slips between squares that touch only at a corner, so the lower run is made longer.
void close_corners(std::vector<SquareRun>& runs) {
    const std::vector<SquareRun> before = runs;
    const auto has_square = [&](int row, int column) {
        const auto after = std::ranges::lower_bound(before, SquareRun{row, column + 1, column + 1});
        return after != before.begin() && std::prev(after)->row == row &&
               std::prev(after)->end > column;
    };
    for (SquareRun& run : runs) {
        const int above = run.row - 1;
        run.first -= has_square(above, run.first - 1) && !has_square(above, run.first) ? 1 : 0;
        run.end += has_square(above, run.end) && !has_square(above, run.end - 1) ? 1 : 0;
    }
    merge_runs(runs);
}

}  // namespace

Vec2 SquareFrame::in_squares(Vec2 point) const {
    const auto snapped = [](double squares) { return std::round(squares * 0x1p20) * 0x1p-20; };
    return {snapped((point.x - origin.x) / square.x), snapped((point.y - origin.y) / square.y)};
}

Coord SquareFrame::square_of(Vec2 point) const {
    const Vec2 at = in_squares(point);
    return {whole_squares(std::floor(at.x)), whole_squares(std::floor(at.y))};
}

void DrawingBudget::spend(std::size_t work) {
    spent_ += static_cast<std::int64_t>(work);
    if (spent_ > most_drawing_steps) {
        throw InputError(fmt::format(
            "{}: the shapes have so many corners, or cover so many squares, that drawing them is "
            "past the limit of {} steps",
            file_, grouped_text(most_drawing_steps)));
    }
}

std::vector<SquareRun> squares_under(const Shape& shape, const SquareFrame& frame,
                                     Coverage coverage, DrawingBudget& budget) {
    Shape scaled = shape;
    for (Vec2& corner : scaled.corners) {
        corner = frame.in_squares(corner);
    }
    std::vector<SquareRun> runs;
    const auto add = [&](int row, int first, int end) {
        const SquareRun run{row, std::max(first, 0), std::min(end, frame.width)};
        if (row >= 0 && row < frame.height && run.first < run.end) {
            runs.push_back(run);
        }
    };
    // A stretch that holds no centre lies between two, and takes the square of the nearer.
    const auto nearer = [](double from, double to) {
        return whole_squares(std::floor((from + to) / 2));
    };
    const bool seals = coverage == Coverage::sealed || !shape.closed;
    scan_rows(scaled, frame.height, budget, [&](int row, double from, double to) {
        if (first_centre_from(from) < first_centre_from(to)) {
            add(row, first_centre_from(from), first_centre_from(to));
        } else if (seals) {
            add(row, nearer(from, to), nearer(from, to) + 1);
        }
    });
    if (seals) {
        scan_rows(scaled.moved(Transform::flip(true, false, false)), frame.width, budget,
                  [&](int column, double from, double to) {
                      if (first_centre_from(from) == first_centre_from(to)) {
                          add(nearer(from, to), column, column + 1);
                      }
                  });
        merge_runs(runs);
        close_corners(runs);
    }
    if (runs.empty() && coverage != Coverage::centres) {
        const Coord middle = frame.square_of(shape.box().centre());
        const Vec2 size = scaled.box().size();
        // A large outline may go right round the frame.
        if (std::min(size.x, size.y) < 2) {
            add(middle.row, middle.column, middle.column + 1);
        }
    }
    return runs;
}

}  // namespace aislelab
