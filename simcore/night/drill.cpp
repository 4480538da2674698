#include "simcore/night/drill.h"

namespace aislelab {

DrillRun::DrillRun(const Drill& drill) : DrillRun(drill, drill.game.resolve(drill.night, {})) {}

DrillRun::DrillRun(const Drill& drill, const Tuning& tuning)
    : steps_(drill.steps),
      floor_(
          std::make_shared<World>(*drill.game.layout(drill.night), drill.game.fixtures(drill.night),
                                  tuning.vision.seal_diagonals),
          tuning.world.square_size),
      night_(floor_, tuning),
      last_tick_(tuning.sim.ticks(drill.seconds)) {
    night_.start({.seed = drill.seed, .night = drill.night, .persona = {}}, NightKind::drill);
}

bool DrillRun::tick() {
    if (caught_ || night_.ticks_played() >= last_tick_) {
        return false;
    }
    while (next_step_ < steps_.size() &&
           night_.tuning().sim.ticks(steps_[next_step_].at) <= night_.ticks_played()) {
        apply(steps_[next_step_++]);
    }
    caught_ = !night_.tick(*this);
    return true;
}

void DrillRun::apply(const DrillStep& step) {
    if (step.go) {
        intent_.go = floor_.grid().square(*step.go);
    }
    intent_.gait = step.gait.value_or(intent_.gait);
    looking_ = step.look.value_or(looking_);
    if (step.items) {
        night_.set_items_held(*step.items);
    }
    if (step.blackout) {
        night_.set_blackout(*step.blackout);
    }
    if (step.noise) {
        night_.make_noise(*step.noise);
    }
}

// A script, unlike a bot, may know where the nearest hunter is.
Intent DrillRun::decide(const Observation& observation) {
    const auto hunters = night_.hunters();
    const auto nearest = std::ranges::min_element(hunters, {}, [&](const Hunter& hunter) {
        return length_squared(hunter.body().position() - observation.position);
    });
    intent_.look_at = looking_ ? std::optional(nearest->body().position()) : std::nullopt;
    return intent_;
}

}  // namespace aislelab
