#include "simcore/hunters/guard.h"

namespace aislelab {

GuardBehaviour::GuardBehaviour(const Floor& floor, const Tuning& tuning, const Post* post,
                               SearchMap& map, Square home, Random random)
    : floor_(&floor),
      tuning_(&tuning),
      post_(post),
      map_(&map),
      random_(random),
      home_(home),
      spot_(home) {}

void GuardBehaviour::enter(int tick, HunterState state, EventSource cause) {
    if (state_ == HunterState::searching) {
        wary_until_ = tick + ticks(tuning_->search.wary_time);
    }
    const bool stares = state == HunterState::combat &&
                        (cause == EventSource::sight || tuning_->noise.chase_stares);
    moves_on_ = tick + (stares ? ticks(tuning_->hunter.stare_time) : 0) +
                (state == HunterState::suspicious ? ticks(tuning_->search.pause) : 0);
    state_ = state;
    cause_ = cause;
    hint_ticks_ = 0;
    done_ = false;
    head_for(state == HunterState::unaware ? no_square : last_known_);
}

void GuardBehaviour::take_lead(int tick, Square where) {
    last_known_ = where;
    lead_tick_ = tick;
    done_ = false;
    head_for(where);
}

[[gnu::noinline]] Transition GuardBehaviour::think(const Stimulus& now) {
    const Lead& lead = now.strongest();
    in_sight_ = now.in_sight;
    shaken_ = shaken_ || now.told.source == EventSource::takedown;
    if (is_alarmed(state_)) {
        keep_chasing(now);
    } else if (lead.weight == Lead::Weight::confirmed) {
        take_lead(now.tick, lead.where);
        lost_.restart(now.tick, now.in_sight);
        enter(now.tick, tuning_->guard.chases ? HunterState::combat : HunterState::alarm,
              lead.source);
    } else if (lead) {
        weigh(now.tick, lead);
    } else if (state_ != HunterState::unaware &&
               (done_ || now.tick - lead_tick_ > ticks(tuning_->search.stale_time))) {
        stand_down(now.tick);
    }
    shaken_ = shaken_ && (is_wary(now.tick + 1) || is_alarmed(state_));
    if (uses_map() && lead_tick_ == now.tick &&
        (state_ == HunterState::searching || is_alarmed(state_))) {
        map_->seed(last_known_, now.tick, *tuning_);
    }
    return {state_, cause_};
}

void GuardBehaviour::keep_chasing(const Stimulus& now) {
    // A sound or a call moves the last known position, but only sight stops the clock.
    if (now.in_sight || now.strongest()) {
        take_lead(now.tick, now.in_sight ? now.target : now.strongest().where);
    }
    lost_.update(now.tick, now.in_sight);
    if (now.tick >= lost_.gives_up_on(now.tick, ticks(tuning_->hunter.lose_time))) {
        enter(now.tick, HunterState::searching, EventSource::lost);
    }
}

void GuardBehaviour::weigh(int tick, const Lead& lead) {
    take_lead(tick, lead.where);
    const bool firm = lead.weight == Lead::Weight::firm ||
                      (state_ == HunterState::suspicious &&
                       ++hint_ticks_ >= ticks(tuning_->search.suspicion_time));
    if (firm && state_ != HunterState::searching) {
        enter(tick, HunterState::searching, lead.source);
    } else if (state_ == HunterState::unaware) {
        enter(tick, HunterState::suspicious, lead.source);
    }
}

int GuardBehaviour::next_thought(int tick) const {
    if (lead_tick_ == tick || (done_ && !is_alarmed(state_))) {
        return tick + 1;
    }
    int next = tick + longest_sleep;
    if (is_alarmed(state_)) {
        next = lost_.gives_up_on(tick, ticks(tuning_->hunter.lose_time));
    } else if (state_ != HunterState::unaware) {
        next = lead_tick_ + ticks(tuning_->search.stale_time) + 1;
    }
    return tick <= wary_until_ ? std::min(next, std::max(wary_until_, tick + 1)) : next;
}

HunterState GuardBehaviour::pace(int tick) const {
    if (tick < moves_on_ || state_ == HunterState::alarm) {
        return HunterState::stare;
    }
    if (state_ == HunterState::combat) {
        return HunterState::chase;
    }
    return state_ == HunterState::searching ? HunterState::stalk : HunterState::patrol;
}

Alertness GuardBehaviour::alertness(int tick) const {
    if (is_alarmed(state_) || state_ == HunterState::searching) {
        return Alertness::alerted;
    }
    return state_ == HunterState::suspicious || is_wary(tick) ? Alertness::agitated
                                                              : Alertness::unaware;
}

double GuardBehaviour::keenness(int tick) const {
    if (!is_wary(tick)) {
        return 1;
    }
    return shaken_ ? tuning_->search.takedown_rate : tuning_->search.wary_rate;
}

}  // namespace aislelab
