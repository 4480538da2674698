#include "ui/plan/plan_stroke.h"

#include "simcore/formats/layouts/legend.h"
#include "simcore/world/layout_edits.h"

namespace aislelab {
namespace {

/// A fill on a layer stays on the fixture where it began, which markers do not interrupt: so it
/// fills a room, and not its walls.
void fill_layer(const Layout& plan, Layout& marks, Coord seed, char mark) {
    if (!plan.contains(seed)) {
        return;
    }
    const auto ground = [](char letter) { return is_marker_letter(letter) ? '.' : letter; };
    Layout region = marks;
    for (std::size_t i = 0; i < region.letters.size(); ++i) {
        const bool alike = marks.letters[i] == marks.letter(seed) &&
                           ground(plan.letters[i]) == ground(plan.letter(seed));
        region.letters[i] = alike ? 'a' : '#';
    }
    for (const Door& door : plan.parts.doors) {
        paint_line(region, door.at, door.at, door.at == seed ? 'a' : '#');
    }
    flood_fill(region, seed, 'b');
    for (std::size_t i = 0; i < region.letters.size(); ++i) {
        marks.letters[i] = region.letters[i] == 'b' ? mark : marks.letters[i];
    }
}

/// Whether a tool that adds takes hold of this kind of place instead. Routes pass through doors,
/// and anything may stand in an area.
bool is_taken_by(PlaceTool tool, PlaceKind kind) {
    if (tool == PlaceTool::route) {
        return kind == PlaceKind::post || kind == PlaceKind::searchlight;
    }
    return (tool == PlaceTool::area) == (kind == PlaceKind::area);
}

}  // namespace

void drop_blank_layers(Layout& layout) {
    for (std::string& marks : layout.parts.layers) {
        if (marks.find_first_not_of(unpainted) == std::string::npos) {
            marks.clear();
        }
    }
}

PlanStroke::PlanStroke(const Layout& layout, const PlanPen& pen, StrokeKind kind, Coord start,
                       std::optional<PlaceHandle> chosen)
    : base_(layout),
      result_(layout),
      pen_(pen),
      kind_(kind),
      start_(start),
      last_(start),
      chosen_(chosen) {
    pen_.letter = kind == StrokeKind::erase ? '.' : pen.letter;
    if (pen_.place) {
        take_hold();
    }
    reach(start);
}

void PlanStroke::take_hold() {
    const std::optional<PlaceHandle> under = handle_at(base_, start_, chosen_);
    // Routes share stops, so another's stop is only a square to the tools that add.
    const bool is_own = under && chosen_ && under->owner() == chosen_->owner();
    const bool adds =
        pen_.place != PlaceTool::select && (pen_.place != PlaceTool::route || (chosen_ && !is_own));
    if (kind_ == StrokeKind::erase) {
        if (under) {
            remove_handle(base_, *under);
        }
        chosen_ = under && under->stop > 0 && under->kind != PlaceKind::area
                      ? std::optional(PlaceHandle{under->kind, under->index, under->stop - 1})
                      : std::nullopt;
    } else if (kind_ == StrokeKind::turn) {
        chosen_ = under && under->stop == 0 ? under : chosen_;
    } else if (under && (!adds || (under->stop == 0 && is_taken_by(*pen_.place, under->kind)))) {
        chosen_ = under;
    } else {
        add_at_start();
    }
}

void PlanStroke::add_at_start() {
    const bool on_marker = base_.contains(start_) && base_.letter(start_) == marker::hunter;
    if (pen_.place == PlaceTool::post || pen_.place == PlaceTool::camera) {
        chosen_ = add_place(base_, PlaceKind::post, start_, pen_.place == PlaceTool::camera);
        kind_ = StrokeKind::turn;
    } else if (pen_.place >= PlaceTool::door) {
        // From there on, the tools and the kinds are in the same order.
        const int after_door = static_cast<int>(*pen_.place) - static_cast<int>(PlaceTool::door);
        chosen_ = add_place(
            base_, static_cast<PlaceKind>(static_cast<int>(PlaceKind::door) + after_door), start_);
    } else if (pen_.place == PlaceTool::route && on_marker) {
        chosen_ = add_place(base_, PlaceKind::post, start_);
    } else if (pen_.place == PlaceTool::route && chosen_) {
        chosen_ = add_stop(base_, *chosen_, start_);
    } else {
        chosen_.reset();
    }
}

void PlanStroke::reach(Coord square) {
    if (!pen_.place) {
        paint_to(square);
        return;
    }
    result_ = base_;
    if (chosen_ && kind_ == StrokeKind::draw && square != start_) {
        move_handle(result_, *chosen_, square);
    } else if (chosen_ && kind_ == StrokeKind::turn && chosen_->kind == PlaceKind::post) {
        Post& post = result_.parts.posts[chosen_->index];
        post.facing = square != post.at ? degrees_towards(post.at, square) : post.facing;
    }
}

void PlanStroke::paint_to(Coord square) {
    if (pen_.tool != PlanTool::brush) {
        result_ = base_;
    }
    // A layer is painted as if its marks were the letters of a plan.
    Layout marks{{}, result_.width, result_.height, {}};
    if (pen_.layer) {
        marks.letters = result_.parts.layer(*pen_.layer);
        marks.letters.resize(result_.letters.size(), unpainted);
    }
    Layout& canvas = pen_.layer ? marks : result_;
    if (pen_.tool == PlanTool::brush) {
        paint_line(canvas, std::exchange(last_, square), square, pen_.letter);
    } else if (pen_.tool == PlanTool::rectangle) {
        paint_rectangle(canvas, start_, square, pen_.letter);
    } else if (pen_.layer) {
        fill_layer(base_, marks, start_, pen_.letter);
    } else {
        flood_fill(result_, start_, pen_.letter);
    }
    if (pen_.layer) {
        result_.parts.layer(*pen_.layer) = std::move(marks.letters);
        drop_blank_layers(result_);
    }
}

}  // namespace aislelab
