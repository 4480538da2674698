#pragma once

#include "simcore/hunters/behaviour.h"

namespace aislelab {

/// A hunter that cannot move or catch, and only raises the alarm.
class CameraBehaviour {
public:
    /// Keeps a reference to the tuning.
    explicit CameraBehaviour(const Tuning& tuning) : tuning_(&tuning) {}

    Transition think(const Stimulus& now) {
        const Lead& lead = now.strongest();
        lead_tick_ = lead ? now.tick : lead_tick_;
        if (transition_.state == HunterState::alarm) {
            lost_.update(now.tick, now.in_sight);
            if (now.tick >= next_deadline(now.tick)) {
                transition_ = {HunterState::unaware, EventSource::lost};
            }
        } else if (lead.weight == Lead::Weight::confirmed) {
            lost_.restart(now.tick, now.in_sight);
            transition_ = {HunterState::alarm, lead.source};
        } else if (lead && transition_.state == HunterState::unaware) {
            transition_ = {HunterState::suspicious, lead.source};
        } else if (now.tick >= next_deadline(now.tick)) {
            stand_down(now.tick);
        }
        return transition_;
    }

    void stand_down(int /*tick*/) { transition_ = {HunterState::unaware, EventSource::gave_up}; }

    [[nodiscard]] int next_thought(int tick) const {
        return lead_tick_ == tick ? tick + 1 : next_deadline(tick);
    }
    [[nodiscard]] Alertness alertness(int /*tick*/) const {
        if (transition_.state == HunterState::alarm) {
            return Alertness::alerted;
        }
        return transition_.state == HunterState::suspicious ? Alertness::agitated
                                                            : Alertness::unaware;
    }

    static HunterState pace(int /*tick*/) { return HunterState::stare; }
    static Order order(int /*tick*/, const Body& /*body*/, Square /*target*/, bool /*blocked*/) {
        return {};
    }
    static bool may_step(Square /*from*/, Square /*goal*/, Square /*target*/) { return false; }
    static int next_order(int tick, const Body& /*body*/, bool /*blocked*/) {
        return tick + longest_sleep;
    }
    static void skip(int /*ticks*/, const Body& /*body*/, bool /*blocked*/) {}

private:
    /// When it calms down, if nothing more happens.
    [[nodiscard]] int next_deadline(int tick) const {
        if (transition_.state == HunterState::alarm) {
            return lost_.gives_up_on(tick, tuning_->sim.ticks(tuning_->hunter.lose_time));
        }
        return transition_.state == HunterState::suspicious
                   ? lead_tick_ + tuning_->sim.ticks(tuning_->search.look_time) + 1
                   : tick + longest_sleep;
    }

    const Tuning* tuning_;
    Transition transition_{HunterState::unaware};
    LostSight lost_;
    int lead_tick_ = 0;
};

}  // namespace aislelab
