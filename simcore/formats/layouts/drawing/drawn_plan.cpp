#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/formats/layouts/drawing/barriers.h"
#include "simcore/formats/layouts/drawing/closed_ways.h"
#include "simcore/formats/layouts/drawing/drawn_places.h"
#include "simcore/formats/layouts/plan_changes.h"

namespace aislelab {
namespace {

/// A rectangle of whole tiles, counted from the top left of the drawing's bounds.
struct TileSpan {
    Vec2 first;
    Vec2 count;

    [[nodiscard]] double longer_side() const { return std::max(count.x, count.y); }
};

/// The tiles within the drawing's bounds that the box lies on.
TileSpan tiles_under(const Drawing& drawing, const Box& box) {
    const SquareFrame tiles{drawing.bounds.low, drawing.tile};
    const Vec2 all = tiles.in_squares(drawing.bounds.high);
    const Vec2 low = tiles.in_squares(box.low);
    const Vec2 high = tiles.in_squares(box.high);
    const Vec2 first{std::max(std::floor(low.x), 0.0), std::max(std::floor(low.y), 0.0)};
    return {first,
            Vec2{std::ceil(std::min(high.x, all.x)), std::ceil(std::min(high.y, all.y))} - first};
}

SquareFrame frame_over(const Drawing& drawing, TileSpan span, int subdivide) {
    return {SquareFrame{drawing.bounds.low, drawing.tile}.point_at(span.first),
            drawing.tile * (1.0 / subdivide), static_cast<int>(span.count.x) * subdivide,
            static_cast<int>(span.count.y) * subdivide};
}

const Thing* start_of(const Drawing& drawing) {
    const auto start = std::ranges::find_if(
        drawing.things(), [](const Thing& thing) { return thing.meaning.letter == marker::start; });
    return start != drawing.things().end() && drawing.bounds.touches({start->at, start->at})
               ? &*start
               : nullptr;
}

/// The floor that the player can reach and every marker and place, with a tile around them.
TileSpan tiles_in_play(const Drawing& drawing, const Thing& start, int subdivide,
                       DrawingBudget& budget) {
    Box box{start.at, start.at};
    // Nothing further from the start could be part of a plan.
    const Box within = box.grown(drawing.tile * (1.0 * limits::plan_side / subdivide));
    const PlanCanvas canvas(drawing, frame_over(drawing, tiles_under(drawing, within), subdivide),
                            budget);
    const auto take_in = [&](Vec2 point) { box = box.with({point, point}); };
    const std::vector<bool> reached =
        canvas.reached(Mover::player, {canvas.square_for(start.at, Mover::player)});
    for (int square = 0; square < canvas.frame().size(); ++square) {
        if (reached[square]) {
            take_in(canvas.frame().centre(canvas.frame().coord(square)));
        }
    }
    for (const Thing& thing : drawing.things()) {
        take_in(thing.at);
        std::ranges::for_each(thing.path, take_in);
        for (const auto& [name, property] : thing.properties) {
            std::ranges::for_each(property.path, take_in);
        }
    }
    return tiles_under(drawing, box.grown(drawing.tile));
}

/// The frame of the plan, and how many of its squares lie along a tile.
std::pair<SquareFrame, int> choose_frame(Drawing& drawing, DrawingBudget& budget) {
    const PlanImport& import = drawing.import();
    const int wanted =
        import.subdivide_is_firm || drawing.subdivision == 1 ? import.rules.subdivide : 1;
    TileSpan span = tiles_under(drawing, drawing.bounds);
    if (const Thing* start = start_of(drawing);
        start != nullptr && (drawing.crops || span.longer_side() * wanted > limits::plan_side)) {
        // A coarser grid sees further from the start.
        for (int tried = wanted; tried >= 1; --tried) {
            span = tiles_in_play(drawing, *start, tried, budget);
            if (span.longer_side() * tried <= limits::plan_side) {
                break;
            }
        }
    }
    const int subdivide = located(import.path.string(), [&] {
        check_plan_size(static_cast<std::int64_t>(std::min(span.longer_side(), 1e9)), 0);
        const Coord size{static_cast<int>(span.count.x), static_cast<int>(span.count.y)};
        return times_to_subdivide(import, size, drawing.subdivision);
    });
    if (subdivide < wanted) {
        drawing.note(fmt::format("it is subdivided by {}, as {} is past the limit of a plan's size",
                                 subdivide, wanted));
    }
    return {frame_over(drawing, span, subdivide), subdivide};
}

/// Floor that nobody can get to would show on every map, and be searched for routes.
void fill_out_of_play(Drawing& drawing, PlanCanvas& canvas) {
    Layout& plan = canvas.plan();
    const SquareFrame& frame = canvas.frame();
    const std::vector<Coord> seeds = squares_in_use(plan);
    const std::vector<bool> by_player = canvas.reached(Mover::player, seeds);
    const std::vector<bool> by_hunter = canvas.reached(Mover::hunter, seeds);
    const std::vector<bool> from_start = canvas.reached(
        Mover::player, {frame.coord(static_cast<int>(plan.letters.find(marker::start)))});
    // Only a fixture that the level has, and that leaves sight as it is.
    const auto fixtures = drawing.legend().fixtures();
    const auto filler = std::ranges::find_if(fixtures, [&](const Fixture& fixture) {
        return !fixture.player_crosses && !fixture.hunter_crosses && !fixture.blocks_sight &&
               plan.letters.find(fixture.letter) != std::string::npos;
    });
    std::array<char, 256> becomes{};
    bool enclosed = true;
    for (int square = 0; square < frame.size(); ++square) {
        const Coord at = frame.coord(square);
        const bool on_edge = at.column == 0 || at.row == 0 || at.column == frame.width - 1 ||
                             at.row == frame.height - 1;
        enclosed = enclosed && !(on_edge && from_start[square]);
        char& letter = plan.letters[square];
        if (filler != fixtures.end() && !by_player[square] && !by_hunter[square]) {
            char& known = becomes[static_cast<unsigned char>(letter)];
            letter = known = known != 0 ? known : canvas.combined(letter, filler->letter);
        }
    }
    if (!enclosed) {
        drawing.note(
            "the floor is not enclosed, so the plan ends where the level's tiles and shapes do");
    }
}

void report_what_is_outside(Drawing& drawing) {
    for (const Paint& paint : drawing.paints()) {
        const Fixture* fixture = drawing.legend().fixture(paint.letter);
        if (fixture != nullptr && is_obstacle(*fixture) && !paint.box.touches(drawing.bounds)) {
            drawing.leave_out(fmt::format("{} outside the level", fixture->name));
        }
    }
}

}  // namespace

Layout drawn_plan(Drawing& drawing) {
    const PlanImport& import = drawing.import();
    const bool all_mapped = import.legend.unmapped().empty();
    if (all_mapped && !drawing.fault().empty()) {
        throw InputError(drawing.fault());
    }
    DrawingBudget budget(import.path.string());
    const auto [frame, subdivide] = choose_frame(drawing, budget);
    PlanCanvas canvas(drawing, frame, budget);
    Layout& plan = canvas.plan();
    plan.parts.subdivision = drawing.subdivision * subdivide;
    try {
        add_drawn_places(drawing, canvas, subdivide);
    } catch (const InputError&) {
        // Names come first: the user may well map the fault away.
        if (all_mapped) {
            throw;
        }
    }
    if (plan.letters.find(Legend::ignored) != std::string::npos) {
        std::ranges::replace(plan.letters, Legend::ignored,
                             located(import.path.string(), [&] { return import.legend.floor(); }));
    }
    if (const std::string ways = describe_closed_ways(drawing, canvas, subdivide); !ways.empty()) {
        drawing.leave_out(ways);
    }
    if (const std::string barriers = describe_barriers(drawing, canvas); !barriers.empty()) {
        drawing.note(barriers);
    }
    if (drawing.crops && import.rules.place.empty() &&
        plan.letters.find(marker::start) != std::string::npos) {
        fill_out_of_play(drawing, canvas);
    }
    report_what_is_outside(drawing);
    for (std::string& marks : plan.parts.layers) {
        if (marks.find_first_not_of(unpainted) == std::string::npos) {
            marks.clear();
        }
    }
    plan.imported = {frame.origin, frame.square};
    drawing.write_remarks(plan.imported);
    return std::move(plan);
}

}  // namespace aislelab
