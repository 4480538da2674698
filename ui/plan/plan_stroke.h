#pragma once

#include "ui/plan/place_edits.h"

namespace aislelab {

enum class PlanTool : std::uint8_t { brush, rectangle, fill, select };

/// Any of these takes hold of a place that is already on the square.
enum class PlaceTool : std::uint8_t {
    select,
    post,
    camera,
    route,
    door,
    searchlight,
    pickup,
    use,
    hiding_place,
    checkpoint,
    area
};

/// What the left button does.
struct PlanPen {
    PlanTool tool = PlanTool::brush;
    /// A fixture or marker, or a mark of `layer`.
    char letter = '.';
    std::optional<PlanLayer> layer = {};
    /// While this is set, the others do not count.
    std::optional<PlaceTool> place = {};

    [[nodiscard]] bool selects_region() const { return tool == PlanTool::select && !place; }
};

enum class StrokeKind : std::uint8_t { draw, erase, turn };

/// One press, drag and release on a plan, which is one step to undo.
class PlanStroke {
public:
    PlanStroke(const Layout& layout, const PlanPen& pen, StrokeKind kind, Coord start,
               std::optional<PlaceHandle> chosen);

    void reach(Coord square);

    [[nodiscard]] const Layout& result() const { return result_; }
    /// The place that is chosen in the result.
    [[nodiscard]] std::optional<PlaceHandle> chosen() const { return chosen_; }

private:
    void paint_to(Coord square);
    void take_hold();
    void add_at_start();

    /// What the drag starts from: the plan after the press.
    Layout base_;
    Layout result_;
    PlanPen pen_;
    StrokeKind kind_;
    Coord start_;
    Coord last_;
    std::optional<PlaceHandle> chosen_;
};

/// Takes away the layers that have no mark, as reading a file does.
void drop_blank_layers(Layout& layout);

}  // namespace aislelab
