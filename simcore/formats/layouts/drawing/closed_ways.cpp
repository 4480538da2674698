#include "simcore/formats/layouts/drawing/closed_ways.h"

#include <set>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr int most_fine_squares = 1'100'000;
constexpr std::size_t most_ways = 10;
/// In squares of the plan.
constexpr int longest_way = 48;

/// Two open squares of the plan that a finer grid joins by a walk of about `length` of its squares.
struct ClosedWay {
    Coord from;
    Coord to;
    Coord middle;
    int length = 0;

    /// A walk that is no longer than this counts as the same way.
    [[nodiscard]] int allowance() const { return 2 * length + 6; }
};

int steps_between(Coord a, Coord b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

/// The open squares of `fine` that hold or touch the point.
std::vector<Coord> open_squares_at(const PlanCanvas& fine, Vec2 point) {
    std::vector<Coord> squares;
    const Vec2 hair = fine.frame().square * 0.01;
    for (const Vec2 corner : Shape::rectangle(Box{point, point}.grown(hair)).corners) {
        if (const Coord at = fine.frame().square_of(corner); fine.is_open(Mover::player, at)) {
            squares.push_back(at);
        }
    }
    return squares;
}

/// Whether at most `most` straight steps lead from one point to the other.
bool is_short_walk(const PlanCanvas& canvas, Vec2 from, Vec2 to, int most) {
    const std::vector<Coord> goals = open_squares_at(canvas, to);
    std::vector<Coord> front = open_squares_at(canvas, from);
    std::set<int> seen;
    for (int left = most; left >= 0 && !front.empty() && !goals.empty(); --left) {
        std::vector<Coord> next;
        for (const Coord at : front) {
            if (std::ranges::count(goals, at) > 0) {
                return true;
            }
            for (const Coord step : std::span(steps).first(4)) {
                const Coord beside{at.column + step.column, at.row + step.row};
                if (canvas.is_open(Mover::player, beside) &&
                    steps_between(beside, goals.front()) <= left + 2 &&
                    seen.insert(canvas.frame().index(beside)).second) {
                    next.push_back(beside);
                }
            }
        }
        front = std::move(next);
    }
    return false;
}

SquareFrame finer_frame(const SquareFrame& frame, Patch part, int subdivide, int finer) {
    // Whole tiles, so that the squares are those of a plan read at `finer`.
    const Coord first{part.first.column / subdivide, part.first.row / subdivide};
    const Coord last{part.last.column / subdivide, part.last.row / subdivide};
    return {frame.point_at(Vec2{1.0 * first.column, 1.0 * first.row} * subdivide),
            frame.square * (1.0 * subdivide / finer), (last.column - first.column + 1) * finer,
            (last.row - first.row + 1) * finer};
}

/// Spreads out over the fine grid from the middle of every open square of the plan at once. Where
/// two spreads meet whose squares are far apart on the plan, a way was closed.
class WayFinder {
public:
    WayFinder(const PlanCanvas& plan, const PlanCanvas& fine)
        : plan_(&plan),
          fine_(&fine),
          times_(fine.frame().width / plan.frame().width),
          owner_(fine.frame().size(), -1),
          distance_(fine.frame().size()) {}

    std::vector<ClosedWay> find() {
        const SquareFrame& frame = plan_->frame();
        const std::size_t start = plan_->plan().letters.find(marker::start);
        in_play_ = start == std::string::npos
                       ? std::vector<bool>(frame.size(), true)
                       : plan_->reached(Mover::player, {frame.coord(static_cast<int>(start))});
        for (int square = 0; square < frame.size(); ++square) {
            if (plan_->is_open(Mover::player, frame.coord(square))) {
                for (const Coord at : open_squares_at(*fine_, frame.centre(frame.coord(square)))) {
                    claim(at, square, 0);
                }
            }
        }
        for (std::size_t next = 0; next < queue_.size() && ways_.size() < most_ways; ++next) {
            spread_from(queue_[next]);
        }
        return ways_;
    }

private:
    void claim(Coord at, int owner, int distance) {
        const int index = fine_->frame().index(at);
        if (owner_[index] < 0) {
            owner_[index] = owner;
            distance_[index] = distance;
            queue_.push_back(at);
        }
    }

    void spread_from(Coord at) {
        const int index = fine_->frame().index(at);
        for (std::size_t step = 0; step < 4; ++step) {
            const Coord beside{at.column + steps[step].column, at.row + steps[step].row};
            if (fine_->is_open(Mover::player, beside)) {
                claim(beside, owner_[index], distance_[index] + 1);
                const int other = fine_->frame().index(beside);
                if (owner_[other] > owner_[index]) {
                    consider(owner_[index], owner_[other], at,
                             (distance_[index] + distance_[other]) / times_ + 1);
                }
            }
        }
    }

    void consider(int one, int other, Coord meeting, int length) {
        const SquareFrame& frame = plan_->frame();
        const ClosedWay way{frame.coord(one),
                            frame.coord(other),
                            {meeting.column / times_, meeting.row / times_},
                            length};
        const auto is_same = [&](const ClosedWay& known) {
            return steps_between(known.middle, way.middle) <= 2;
        };
        if (steps_between(way.from, way.to) > 1 && (in_play_[one] || in_play_[other]) &&
            tried_.emplace(one, other).second && std::ranges::none_of(ways_, is_same) &&
            (in_play_[one] != in_play_[other] || length <= longest_way) &&
            !is_short_walk(*plan_, frame.centre(way.from), frame.centre(way.to),
                           std::min(way.allowance(), 2 * longest_way))) {
            ways_.push_back(way);
        }
    }

    const PlanCanvas* plan_;
    const PlanCanvas* fine_;
    int times_;
    std::vector<bool> in_play_;
    std::vector<int> owner_;
    std::vector<int> distance_;
    std::vector<Coord> queue_;
    std::set<std::pair<int, int>> tried_;
    std::vector<ClosedWay> ways_;
};

bool is_open_at(const Drawing& drawing, const PlanCanvas& canvas, const ClosedWay& way,
                int subdivide, int finer) {
    const SquareFrame& frame = canvas.frame();
    const int reach = way.length + 2;
    const Patch vicinity{
        {std::max(way.middle.column - reach, 0), std::max(way.middle.row - reach, 0)},
        {std::min(way.middle.column + reach, frame.width - 1),
         std::min(way.middle.row + reach, frame.height - 1)}};
    DrawingBudget budget(drawing.import().path.string());
    const PlanCanvas fine(drawing, finer_frame(frame, vicinity, subdivide, finer), budget);
    return is_short_walk(fine, frame.centre(way.from), frame.centre(way.to),
                         way.allowance() * finer / subdivide);
}

}  // namespace

std::string describe_closed_ways(const Drawing& drawing, const PlanCanvas& canvas, int subdivide) {
    const SquareFrame& frame = canvas.frame();
    const int finest = limits::subdivision / drawing.subdivision;
    const int times = std::min(
        {8, finest / subdivide, static_cast<int>(std::sqrt(most_fine_squares / frame.size()))});
    if (canvas.is_exact() || times < 2) {
        return {};
    }
    DrawingBudget budget(drawing.import().path.string());
    const Patch all{{0, 0}, {frame.width - 1, frame.height - 1}};
    const PlanCanvas fine(drawing, finer_frame(frame, all, subdivide, subdivide * times), budget);
    const std::vector<ClosedWay> ways = WayFinder(canvas, fine).find();
    if (ways.empty()) {
        return {};
    }
    int enough = subdivide + 1;
    while (enough < subdivide * times && !std::ranges::all_of(
                                             ways,
                                             [&](const ClosedWay& way) {
                                                 return is_open_at(drawing, canvas, way, subdivide,
                                                                   enough);
                                             })) {
        ++enough;
    }
    std::vector<std::string> squares;
    squares.reserve(ways.size());
    for (const ClosedWay& way : ways) {
        squares.push_back(fmt::format("{},{}", way.middle.column, way.middle.row));
    }
    const bool fits = std::max(frame.width, frame.height) / subdivide * enough <= limits::plan_side;
    return fmt::format("{}{} that the squares close, at {}, which --subdivide {} keeps open{}",
                       ways.size() >= most_ways ? "at least " : "",
                       counted(std::ssize(ways), "narrow way"), join(squares, " and "), enough,
                       fits ? "" : ", though that is past the limit of a plan's size");
}

}  // namespace aislelab
