#include "simcore/figures/plan_heat.h"

namespace aislelab {

void PlanHeat::add(const PlayedBlock& played, const Layout& plan, double square_size) {
    caught.resize(plan.letters.size());
    seen.resize(plan.letters.size());
    const auto along = [&](std::int32_t mm) { return static_cast<int>(mm / 1000.0 / square_size); };
    for (const PlayedRun& run : played.runs) {
        for (const Event& event : run.record.events) {
            const Coord at{along(event.player_x_mm), along(event.player_y_mm)};
            const bool is_catch = event.kind == EventKind::caught;
            if ((is_catch || event.kind == EventKind::sight_gained) && plan.contains(at)) {
                ++(is_catch ? caught : seen)[at.row * plan.width + at.column];
            }
        }
    }
}

}  // namespace aislelab
