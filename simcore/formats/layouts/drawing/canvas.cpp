#include "simcore/formats/layouts/drawing/canvas.h"

#include <bit>

#include "simcore/base/sorting.h"

namespace aislelab {
namespace {

/// How far a thing may be moved to find a square.
constexpr double furthest_move_in_tiles = 2;

/// A bit for each thing that the fixture stops. Bodies come before sight.
unsigned stopped_by(const Fixture& fixture) {
    return (fixture.player_crosses ? 0U : 4U) | (fixture.hunter_crosses ? 0U : 2U) |
           (fixture.blocks_sight ? 1U : 0U);
}

bool is_whole_squares(const Paint& paint, const SquareFrame& frame) {
    const auto is_on_corner = [&](Vec2 point) {
        const Vec2 at = frame.in_squares(point);
        return at.x == std::floor(at.x) && at.y == std::floor(at.y);
    };
    return !paint.is_collision && paint.shape.is_upright_rectangle() &&
           paint.box.size().x * paint.box.size().y > 0 && is_on_corner(paint.box.low) &&
           is_on_corner(paint.box.high);
}

}  // namespace

PlanCanvas::PlanCanvas(const Drawing& drawing, const SquareFrame& frame, DrawingBudget& budget)
    : drawing_(&drawing),
      budget_(&budget),
      frame_(frame),
      plan_{{}, frame.width, frame.height, std::string(frame.size(), Legend::ignored)} {
    const Legend& legend = drawing.legend();
    for (const Fixture& fixture : legend.fixtures()) {
        crosses_[0][static_cast<unsigned char>(fixture.letter)] = fixture.player_crosses;
        crosses_[1][static_cast<unsigned char>(fixture.letter)] = fixture.hunter_crosses;
    }
    for (const unsigned char letter : marker::all) {
        crosses_[0][letter] = crosses_[1][letter] = true;
    }
    budget.spend(drawing.paints().size());
    const Box vicinity = frame.box().grown(drawing.tile * drawing.import().rules.clearance);
    for (const Paint& paint : drawing.paints()) {
        if (!paint.is_collision && paint.box.touches(vicinity)) {
            apply(paint);
        }
    }
    painted_ = plan_.letters;
    for (const Paint& paint : drawing.paints()) {
        if (paint.is_collision && paint.box.touches(vicinity)) {
            apply_collision(paint);
        }
    }
    // A game that has no floor can still read a map that is painted all over.
    if (painted_.find(Legend::ignored) != std::string::npos) {
        const char floor =
            legend.known_name("floor").value_or(legend.known_letter('.').value_or(Legend::ignored));
        std::ranges::replace(painted_, Legend::ignored, floor);
        std::ranges::replace(plan_.letters, Legend::ignored, floor);
    }
}

void PlanCanvas::apply(const Paint& paint) {
    const Fixture* fixture = drawing_->legend().fixture(paint.letter);
    const bool obstacle = fixture != nullptr && is_obstacle(*fixture);
    const bool whole = is_whole_squares(paint, frame_);
    exact_ = exact_ && (whole || !obstacle);
    std::string& letters = fixture != nullptr
                               ? plan_.letters
                               : plan_.parts.layer(*layer_of_part(*part_of_letter(paint.letter)));
    letters.resize(frame_.size(), unpainted);
    const Coverage coverage = obstacle && !whole ? Coverage::sealed : Coverage::at_least_one;
    for (const SquareRun& run : squares_under(paint.shape, frame_, coverage, *budget_)) {
        const int count = run.end - run.first;
        letters.replace(frame_.index({run.first, run.row}), count, count,
                        fixture != nullptr ? paint.letter : paint.mark);
    }
}

void PlanCanvas::apply_collision(const Paint& paint) {
    exact_ = false;
    std::array<char, 256> becomes{};
    const auto fill = [&](const Shape& shape, Coverage coverage) {
        for (const SquareRun& run : squares_under(shape, frame_, coverage, *budget_)) {
            budget_->spend(run.end - run.first);
            const int row = frame_.index({0, run.row});
            for (int square = row + run.first; square < row + run.end; ++square) {
                const auto under = static_cast<unsigned char>(painted_[square]);
                char& letter = plan_.letters[square];
                if (under == 0 || crosses_[0][under]) {
                    char& known = becomes[static_cast<unsigned char>(letter)];
                    letter = known = known != 0 ? known : combined(letter, paint.letter);
                }
            }
        }
    };
    fill(paint.shape, Coverage::sealed);
    const double clearance = drawing_->import().rules.clearance * drawing_->tile.x;
    if (clearance > 0 && drawing_->stops_player(paint)) {
        paint.shape.for_each_edge([&](Vec2 from, Vec2 to) {
            fill(Shape::around(from, to, clearance, 4), Coverage::centres);
        });
    }
}

char PlanCanvas::combined(char one, char other) const {
    const Legend& legend = drawing_->legend();
    const Fixture* first = legend.fixture(one);
    const Fixture* second = legend.fixture(other);
    const unsigned both = (first != nullptr ? stopped_by(*first) : 0U) | stopped_by(*second);
    const Fixture* best =
        first != nullptr && stopped_by(*first) >= stopped_by(*second) ? first : second;
    const auto stops_both = [&](const Fixture& fixture) {
        return (stopped_by(fixture) & both) == both;
    };
    for (const Fixture& fixture : legend.fixtures()) {
        if (stops_both(fixture) && (!stops_both(*best) || std::popcount(stopped_by(fixture)) <
                                                              std::popcount(stopped_by(*best)))) {
            best = &fixture;
        }
    }
    return best->letter;
}

Coord PlanCanvas::square_for(Vec2 point, Mover mover,
                             const std::function<bool(Coord)>& is_taken) const {
    const Coord own = frame_.square_of(point);
    const auto taken = [&](Coord at) { return is_taken && is_taken(at); };
    if (!frame_.contains(own) || (exact_ && !taken(own))) {
        return own;
    }
    const Box vicinity = Box{point, point}.grown(drawing_->tile * furthest_move_in_tiles);
    std::vector<const Shape*> walls;
    budget_->spend(drawing_->paints().size());
    for (const Paint& paint : drawing_->paints()) {
        if (!paint.box.touches(vicinity) || !drawing_->stops_player(paint)) {
            continue;
        }
        budget_->spend(paint.shape.corners.size());
        if (!paint.shape.contains(point)) {
            walls.push_back(&paint.shape);
        } else if (!paint.is_collision && !taken(own)) {
            return own;  // It was put on that fixture.
        }
    }
    std::vector<Coord> open;
    const Coord low = frame_.square_of(vicinity.low);
    const Coord high = frame_.square_of(vicinity.high);
    for (int row = low.row; row <= high.row; ++row) {
        for (int column = low.column; column <= high.column; ++column) {
            if (is_open(mover, {column, row}) && !taken({column, row})) {
                open.push_back({column, row});
            }
        }
    }
    stable_sort_by(open,
                   [&](Coord at) { return at == own ? -1 : length(frame_.centre(at) - point); });
    const auto same_side = std::ranges::find_if(open, [&](Coord at) {
        return std::ranges::none_of(walls, [&](const Shape* wall) {
            budget_->spend(wall->corners.size());
            return wall->separates(point, frame_.centre(at));
        });
    });
    if (same_side != open.end()) {
        return *same_side;
    }
    return open.empty() ? own : open.front();
}

std::vector<bool> PlanCanvas::reached(Mover mover, const std::vector<Coord>& from) const {
    budget_->spend(frame_.size());
    std::vector<bool> seen(frame_.size());
    // A diagonal step needs the squares beside it, so touching edges is all that connects.
    for (std::vector<Coord> pending = from; !pending.empty();) {
        const Coord at = pending.back();
        pending.pop_back();
        if (is_open(mover, at) && !seen[frame_.index(at)]) {
            seen[frame_.index(at)] = true;
            for (const Coord step : std::span(steps).first(4)) {
                pending.push_back({at.column + step.column, at.row + step.row});
            }
        }
    }
    return seen;
}

}  // namespace aislelab
