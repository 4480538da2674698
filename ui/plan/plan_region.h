#pragma once

#include "simcore/world/layout.h"

namespace aislelab {

/// A rectangle of a plan, lifted with its layers and places. It floats: what it passes over is only
/// covered, and what leaves the plan is only hidden, until the user goes on to something else.
class PlanRegion {
public:
    /// Lifts the squares. Bare floor is left under them.
    PlanRegion(const Layout& plan, Patch patch);

    /// A copy of this region over another plan, with its top left corner at `at`.
    [[nodiscard]] PlanRegion copy_onto(const Layout& plan, Coord at) const;

    void move_by(Coord step);
    /// Left for right, or top for bottom. Facings and routes turn with it.
    void mirror(bool left_for_right);

    [[nodiscard]] Patch patch() const;
    /// The plan with the region where it now is, and without it.
    [[nodiscard]] const Layout& result() const { return result_; }
    [[nodiscard]] const Layout& under() const { return under_; }

private:
    void lay_down();

    Layout under_;
    /// Its places are measured from its own corner. Their routes may reach outside it.
    Layout piece_;
    Coord at_;
    Layout result_;
};

}  // namespace aislelab
