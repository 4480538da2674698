#include "simcore/formats/layouts/drawing/barriers.h"

#include <fmt/format.h>

#include "simcore/base/sorting.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::size_t most_barriers_named = 4;

std::vector<Coord> squares_with_letters(const PlanCanvas& canvas, std::string_view letters) {
    std::vector<Coord> squares;
    const std::string& all = canvas.plan().letters;
    for (std::size_t at = all.find_first_of(letters); at != std::string::npos;
         at = all.find_first_of(letters, at + 1)) {
        squares.push_back(canvas.frame().coord(static_cast<int>(at)));
    }
    return squares;
}

bool any_square_in(const PlanCanvas& canvas, const Box& box, const std::vector<bool>& squares) {
    const SquareFrame& frame = canvas.frame();
    const Coord low = frame.square_of(box.low);
    const Coord high = frame.square_of(box.high);
    for (int row = std::max(low.row, 0); row <= std::min(high.row, frame.height - 1); ++row) {
        for (int column = std::max(low.column, 0); column <= std::min(high.column, frame.width - 1);
             ++column) {
            canvas.budget().spend(1);
            if (squares[frame.index({column, row})]) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::string describe_barriers(const Drawing& drawing, const PlanCanvas& canvas) {
    const std::vector<Coord> goals =
        squares_with_letters(canvas, std::string{marker::exit, marker::item});
    const std::vector<bool> start_side =
        canvas.reached(Mover::player, squares_with_letters(canvas, {&marker::start, 1}));
    if (std::ranges::any_of(goals,
                            [&](Coord at) { return start_side[canvas.frame().index(at)]; })) {
        return {};
    }
    const std::vector<bool> goal_side = canvas.reached(Mover::player, goals);
    struct Source {
        std::string name;
        bool is_near = false;
        bool is_far = false;
        std::size_t paints = 0;
    };
    std::vector<Source> sources;
    std::ranges::transform(drawing.sources(), std::back_inserter(sources),
                           [](const std::string& name) { return Source{name}; });
    const Vec2 margin = drawing.tile * drawing.import().rules.clearance + canvas.frame().square * 2;
    for (const Paint& paint : drawing.paints()) {
        if (Source& source = sources[paint.source];
            !source.name.empty() && drawing.stops_player(paint)) {
            source.is_near =
                source.is_near || any_square_in(canvas, paint.box.grown(margin), start_side);
            source.is_far =
                source.is_far || any_square_in(canvas, paint.box.grown(margin), goal_side);
            ++source.paints;
        }
    }
    std::erase_if(sources, [](const Source& source) { return !source.is_near || !source.is_far; });
    stable_sort_by(sources, [](const Source& source) { return source.paints; });
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(sources.size(), most_barriers_named); ++i) {
        names.push_back("'" + shown_name(sources[i].name) + "'");
    }
    return names.empty() ? ""
                         : fmt::format(
                               "the way from the start is shut by {}, and one that opens in play "
                               "needs --map NAME=door",
                               join(names, " or "));
}

}  // namespace aislelab
