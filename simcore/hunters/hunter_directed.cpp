// What a Squad may do with a hunter.
#include <utility>

#include "simcore/hunters/hunter.h"

namespace aislelab {

void Hunter::perceive(const Percept& now, int target) {
    take_percept(now);
    target_ = target;
}

void Hunter::take_state(HunterState next, HunterState pace, bool by_sight, const Presence& player) {
    change_.stung = is_hunting(next) && !is_hunting(state_);
    change_.stung_by_sight = by_sight;
    change_.chase_ended = is_hunting(state_) && !is_hunting(next);
    state_ = next;
    change_.lunged = catches_ && eye_contact_.update(pace, percept_, player.in_blackout);
}

void Hunter::reset_state(HunterState state) {
    state_ = state;
    repath_in_ = 0;
    if (!is_on_duty(state)) {
        percept_ = {};
        change_ = {};
        speed_ = 0;
    }
}

void Hunter::follow_noise(Square square) {
    if (!is_hunting(state_)) {
        noise_ = square;
        repath_in_ = 0;
    }
}

void Hunter::move_by_way_of(Square step, const Presence& player) {
    const Square goal = std::exchange(goal_, step);
    move(player);
    goal_ = goal;
}

void Hunter::move_at(HunterState pace, Square goal, bool in_sight, const Presence& player) {
    SpeedFactors factors = speed_factors(player);
    factors.state = pace;
    speed_ = hunter_speed(*tuning_, factors);
    const double metres = speed_ * tick_seconds_;
    if (pace == HunterState::chase && in_sight && body_.is_next_to(*floor_, player.square)) {
        body_.move_straight(*floor_, player.position, metres);
    } else if (goal != no_square) {
        body_.follow_route(*floor_, goal, metres);
    }
}

}  // namespace aislelab
