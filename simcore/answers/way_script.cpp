#include "simcore/answers/way_script.h"

#include <utility>

namespace aislelab {
namespace {

constexpr double seconds_of_overrun = 2;

/// Drill files give times to the hundredth of a second.
double in_hundredths(double seconds) {
    return std::round(seconds * 100) / 100;
}

bool is_door(const Floor& floor, Square square) {
    return std::ranges::count(floor.grid().parts().doors, floor.grid().coord(square), &Door::at) >
           0;
}

/// The highest in which the player goes unseen there.
Stance stance_for_waiting(const Timetable& timetable, Square square, Spell spell) {
    for (const Stance stance : {Stance::stand, Stance::crouch}) {
        if (timetable.moving(square, static_cast<std::size_t>(stance)).gap_to(spell) > 0) {
            return stance;
        }
    }
    return Stance::prone;
}

class ScriptedPlayer final : public Driver {
public:
    ScriptedPlayer(const Simulation& night, std::span<const DrillStep> script)
        : night_(&night), script_(script) {}

    Intent decide(const Observation& /*observation*/) override {
        for (; !script_.empty() &&
               night_->tuning().sim.ticks(script_.front().at) < night_->ticks_played();
             script_ = script_.subspan(1)) {
            const DrillStep& step = script_.front();
            intent_.go = step.go ? night_->floor().grid().square(*step.go) : intent_.go;
            intent_.gait = step.gait.value_or(intent_.gait);
            intent_.stance = step.stance.value_or(intent_.stance);
            intent_.interact = step.interact.value_or(intent_.interact);
            intent_.hide = step.hide.value_or(intent_.hide);
        }
        return intent_;
    }

private:
    const Simulation* night_;
    std::span<const DrillStep> script_;
    Intent intent_;
};

bool senses_anything(const Hunter& hunter) {
    const Contact& contact = hunter.perception().contact(0);
    return is_on_duty(hunter.state()) &&
           (contact.look.visible() || contact.heard != 0 || contact.level > 0);
}

}  // namespace

std::vector<DrillStep> script_of(const Floor& floor, const Timetable& timetable, Square start,
                                 std::span<const WayLeg> way) {
    std::vector<DrillStep> script;
    Pace pace;
    bool works = false;
    bool hides = false;
    const auto add_step = [&](double at, Stance stance, bool work) -> DrillStep& {
        DrillStep& step = script.emplace_back();
        step.at = in_hundredths(at);
        step.stance =
            std::exchange(pace.stance, stance) != stance ? std::optional(stance) : std::nullopt;
        step.interact = std::exchange(works, work) != work ? std::optional(work) : std::nullopt;
        step.hide = std::exchange(hides, false) ? std::optional(false) : std::nullopt;
        return step;
    };
    WayLeg last{start, {}, {}};
    Square last_offset = 0;
    for (const WayLeg& leg : way) {
        const bool waits = leg.time.from > last.time.until + boundary_slack;
        if (waits) {
            const Stance stance =
                stance_for_waiting(timetable, last.square, {last.time.until, leg.time.from});
            if (timetable.hides_in(last.square)) {
                add_step(last.time.until, pace.stance, false).hide = true;
                hides = true;
            } else if (stance != pace.stance || works) {
                add_step(last.time.until, stance, false);
            }
        }
        if (!leg.pace) {
            add_step(leg.time.from, stance_for_waiting(timetable, leg.square, leg.time), true);
        } else if (!waits && leg.pace == last.pace && leg.square - last.square == last_offset &&
                   !is_door(floor, leg.square) && !is_door(floor, last.square)) {
            script.back().go = floor.grid().coord(leg.square);
        } else {
            const Pace& next = timetable.paces()[*leg.pace];
            DrillStep& step = add_step(leg.time.from, next.stance, false);
            step.go = floor.grid().coord(leg.square);
            step.gait = std::exchange(pace.gait, next.gait) != next.gait ? std::optional(next.gait)
                                                                         : std::nullopt;
        }
        last_offset = leg.square - last.square;
        last = leg;
    }
    return script;
}

Rehearsal rehearse(Simulation& night, const RunKey& key, std::span<const DrillStep> script,
                   double seconds) {
    ScriptedPlayer player(night, script);
    night.start(key, RunKind::full);
    const int last_tick = night.tuning().sim.ticks(seconds + seconds_of_overrun);
    bool goes_on = true;
    bool noticed = false;
    while (goes_on && !noticed && night.ticks_played() < last_tick) {
        goes_on = night.tick(player);
        noticed = std::ranges::any_of(night.hunters(), senses_anything);
    }
    return {!goes_on && !noticed && night.record().summary.outcome == Outcome::escaped,
            night.ticks_played() * night.tuning().sim.tick_seconds(),
            night.player().body().square()};
}

}  // namespace aislelab
