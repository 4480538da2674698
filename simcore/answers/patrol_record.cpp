#include "simcore/answers/patrol_record.h"

namespace aislelab {
namespace {

class AbsentPlayer final : public Driver {
public:
    Intent decide(const Observation& /*observation*/) override {
        return {.look_at = {}, .hold = 3600};
    }
};

}  // namespace

bool has_fixed_patrol(const Hunter& hunter) {
    return hunter.is_camera() || (!hunter.is_leashed() && hunter.post() != nullptr);
}

void watch_patrols(Simulation& night, const RunKey& key, double seconds,
                   const std::function<bool(double)>& visit) {
    const SimTuning sim = night.tuning().sim;
    AbsentPlayer nobody;
    night.start(key, RunKind::drill);
    night.spare_players();
    bool goes_on = night.tick(nobody);
    while (goes_on && visit(night.ticks_played() * sim.tick_seconds()) &&
           night.ticks_played() < sim.ticks(seconds)) {
        goes_on = night.advance(nobody, sim.ticks_at_least_one(patrol_sample_seconds));
    }
}

}  // namespace aislelab
