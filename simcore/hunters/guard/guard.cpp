#include "simcore/hunters/guard/guard.h"

namespace aislelab {

Guard::Guard(const Floor& floor, const Tuning& tuning, const Post* post, const SearchMap& map)
    : floor_(&floor), tuning_(&tuning), post_(post), map_(&map) {}

void Guard::start(Square home, Random random) {
    *this = Guard(*floor_, *tuning_, post_, *map_);
    random_ = random;
    home_ = home;
    spot_ = home;
}

void Guard::enter(HunterState state, EventSource cause) {
    if (state_ == HunterState::searching) {
        wary_until_ = tick_ + ticks(tuning_->search.wary_time);
    }
    state_ = state;
    cause_ = cause;
    entered_on_ = tick_;
    hint_ticks_ = 0;
    done_ = false;
    head_for(state == HunterState::unaware ? no_square : last_known_);
}

void Guard::stand_down() {
    enter(HunterState::unaware, EventSource::gave_up);
}

void Guard::take_lead(Square where) {
    last_known_ = where;
    lead_tick_ = tick_;
    done_ = false;
    head_for(where);
}

HunterState Guard::think(int tick, const Lead& lead, Square in_sight) {
    tick_ = tick;
    if (is_alarmed(state_)) {
        keep_chasing(lead, in_sight);
    } else if (lead.weight == Lead::Weight::confirmed) {
        take_lead(lead.where);
        unseen_ticks_ = in_sight != no_square ? 0 : 1;
        enter(is_camera() ? HunterState::alarm : HunterState::combat, lead.source);
    } else if (lead.weight != Lead::Weight::none) {
        weigh(lead);
    } else if (state_ != HunterState::unaware) {
        const double patience =
            is_camera() ? tuning_->search.look_time : tuning_->search.stale_time;
        if (done_ || tick - lead_tick_ > ticks(patience)) {
            stand_down();
        }
    }
    shaken_ = shaken_ && (is_wary() || is_alarmed(state_));
    return state_;
}

void Guard::keep_chasing(const Lead& lead, Square in_sight) {
    // A sound or a call moves the last known position, but only sight stops the clock.
    if (in_sight != no_square || lead.weight != Lead::Weight::none) {
        take_lead(in_sight != no_square ? in_sight : lead.where);
    }
    unseen_ticks_ = in_sight != no_square ? 0 : unseen_ticks_ + 1;
    if (unseen_ticks_ > ticks(tuning_->hunter.lose_time)) {
        enter(is_camera() ? HunterState::unaware : HunterState::searching, EventSource::lost);
    }
}

void Guard::weigh(const Lead& lead) {
    take_lead(lead.where);
    const bool firm = lead.weight == Lead::Weight::firm ||
                      (state_ == HunterState::suspicious &&
                       ++hint_ticks_ >= ticks(tuning_->search.suspicion_time));
    if (firm && !is_camera() && state_ != HunterState::searching) {
        enter(HunterState::searching, lead.source);
    } else if (state_ == HunterState::unaware) {
        enter(HunterState::suspicious, lead.source);
    }
}

double Guard::keenness() const {
    if (!is_wary()) {
        return 1;
    }
    return shaken_ ? tuning_->search.takedown_rate : tuning_->search.wary_rate;
}

HunterState Guard::pace() const {
    if (state_ == HunterState::combat) {
        const bool stares = cause_ == EventSource::sight || tuning_->noise.chase_stares;
        return stares && tick_ - entered_on_ < ticks(tuning_->hunter.stare_time)
                   ? HunterState::stare
                   : HunterState::chase;
    }
    if (is_camera() ||
        (state_ == HunterState::suspicious && tick_ - entered_on_ < ticks(tuning_->search.pause))) {
        return HunterState::stare;
    }
    return state_ == HunterState::searching ? HunterState::stalk : HunterState::patrol;
}

}  // namespace aislelab
