#include "simcore/sim/drill.h"

#include <utility>

#include "simcore/world/angles.h"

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
    night_.start({.seed = drill.seed, .night = drill.night, .persona = {}}, RunKind::drill);
}

bool DrillRun::tick() {
    if (over_ || night_.ticks_played() >= last_tick_) {
        return false;
    }
    while (next_step_ < steps_.size() &&
           night_.tuning().sim.ticks(steps_[next_step_].at) <= night_.ticks_played()) {
        apply(steps_[next_step_++]);
    }
    over_ = !night_.tick(*this);
    return true;
}

void DrillRun::apply(const DrillStep& step) {
    const Grid& grid = floor_.grid();
    Part& part = parts_[step.player];
    Intent& intent = part.intent;
    intent.go = step.go ? grid.square(*step.go) : intent.go;
    intent.gait = step.gait.value_or(intent.gait);
    intent.stance = step.stance.value_or(intent.stance);
    intent.weapon_out = step.weapon.value_or(intent.weapon_out);
    intent.take_down = step.takedown.value_or(intent.take_down);
    intent.interact = step.interact.value_or(intent.interact);
    intent.hide = step.hide.value_or(intent.hide);
    intent.shut = step.shut ? grid.square(*step.shut) : intent.shut;
    if (step.look || step.face) {
        part.looking = step.look.value_or(false);
        part.facing = step.face ? std::optional(unit_at(*step.face)) : std::nullopt;
    }
    if (step.throw_at) {
        intent.throw_at = floor_.centre(grid.square(*step.throw_at));
    }
    if (step.flare) {
        night_.light_flare(grid.square(*step.flare));
    }
    if (step.items) {
        night_.set_items_held(*step.items);
    }
    if (step.blackout) {
        night_.set_blackout(*step.blackout);
    }
    if (step.noise) {
        night_.make_noise(*step.noise, step.player);
    }
}

// A script, unlike a bot, may know where the nearest hunter is.
Intent DrillRun::decide(const Observation& observation) {
    Part& part = parts_[observation.player];
    Intent intent = part.intent;
    part.intent.throw_at.reset();
    part.intent.shut = no_square;
    if (part.looking) {
        const auto hunters = night_.hunters();
        const auto nearest = std::ranges::min_element(hunters, {}, [&](const Hunter& hunter) {
            return length_squared(hunter.body().position() - observation.position);
        });
        intent.look_at = nearest->body().position();
    } else if (part.facing) {
        intent.look_at = observation.position + *part.facing;
    }
    return intent;
}

}  // namespace aislelab
