#pragma once

#include <functional>

#include "simcore/formats/layouts/drawing/drawing.h"
#include "simcore/formats/layouts/drawing/raster.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// A drawing's fixtures and layers as squares, with no markers or places yet.
class PlanCanvas {
public:
    /// Keeps references to the drawing and the budget.
    PlanCanvas(const Drawing& drawing, const SquareFrame& frame, DrawingBudget& budget);

    [[nodiscard]] const SquareFrame& frame() const { return frame_; }
    [[nodiscard]] DrawingBudget& budget() const { return *budget_; }
    [[nodiscard]] const Layout& plan() const { return plan_; }
    Layout& plan() { return plan_; }

    /// False off the frame.
    [[nodiscard]] bool is_open(Mover mover, Coord at) const {
        return frame_.contains(at) && crosses_[static_cast<std::size_t>(mover)]
                                              [static_cast<unsigned char>(plan_.letter(at))];
    }

    /// Whether every obstacle is made of whole squares, so that nothing was rounded.
    [[nodiscard]] bool is_exact() const { return exact_; }

    /// Gives a square back what it was before any collision shape.
    void clear_collision(Coord at) { plan_.letters[frame_.index(at)] = painted_[frame_.index(at)]; }

    /// The square for something that stands at `point`. Where rounding or a collision shape has
    /// closed its own, that is the nearest open one on the same side of every wall. A square that
    /// `is_taken` is passed over likewise.
    [[nodiscard]] Coord square_for(Vec2 point, Mover mover,
                                   const std::function<bool(Coord)>& is_taken = {}) const;

    /// By square: whether the mover can walk there from one of these.
    [[nodiscard]] std::vector<bool> reached(Mover mover, const std::vector<Coord>& from) const;

    /// The fixture that stops all that either does, and as little more as the game allows.
    [[nodiscard]] char combined(char one, char other) const;

private:
    void apply(const Paint& paint);
    void apply_collision(const Paint& paint);

    const Drawing* drawing_;
    DrawingBudget* budget_;
    SquareFrame frame_;
    Layout plan_;
    std::string painted_;
    std::array<std::array<bool, 256>, 2> crosses_{};
    bool exact_ = true;
};

}  // namespace aislelab
