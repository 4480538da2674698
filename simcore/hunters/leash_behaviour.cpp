#include "simcore/hunters/leash_behaviour.h"

namespace aislelab {

LeashBehaviour::LeashBehaviour(const Surroundings& world, const Tuning& tuning, Random random)
    : world_(&world),
      floor_(&world.floor()),
      tuning_(&tuning),
      leash_(tuning.hunter.leash),
      random_(random) {
    retune();
}

void LeashBehaviour::retune() {
    const HunterTuning& hunter = tuning_->hunter;
    leash_ = Leash(hunter.leash);
    stare_ticks_ = tuning_->sim.ticks(hunter.stare_time);
    lose_ticks_ = tuning_->sim.ticks(hunter.lose_time);
    repath_ticks_ = tuning_->sim.ticks_at_least_one(hunter.repath_interval);
    wait_ticks_ = tuning_->sim.ticks(hunter.wait_time);
}

Transition LeashBehaviour::think(const Stimulus& now) {
    catch_up(now.tick);
    sees_ = now.percept.sees;
    HunterState next{};
    if (is_hunting(state_)) {
        lost_.update(now.tick, sees_);
        const HunterState chasing = now.tick < runs_on_ ? HunterState::stare : HunterState::chase;
        next = now.tick >= lost_.gives_up_on(now.tick, lose_ticks_) ? roam(now) : chasing;
    } else {
        if (now.told) {
            noise_ = now.told.where;
            repath_on_ = 0;
        }
        next = now.sensed.weight == Lead::Weight::confirmed ? start_chase(now) : roam(now);
    }
    repath_on_ = next != state_ ? 0 : repath_on_;
    state_ = next;
    wanted_ = noise_ != no_square && !sees_ ? noise_ : now.target;
    return {state_, now.sensed ? now.sensed.source : now.told.source};
}

HunterState LeashBehaviour::start_chase(const Stimulus& now) {
    const bool stares = now.sensed.source == EventSource::sight || tuning_->noise.chase_stares;
    noise_ = no_square;
    waiting_spot_ = no_square;
    lost_.restart(now.tick, sees_);
    runs_on_ = now.tick + (stares ? stare_ticks_ : 0);
    return now.tick < runs_on_ ? HunterState::stare : HunterState::chase;
}

HunterState LeashBehaviour::roam(const Stimulus& now) {
    const Route to_player = floor_->route(Mover::hunter, now.own, now.target);
    if (sees_) {
        seen_from_ = now.own;
        seen_at_ = now.target;
        waiting_spot_ = no_square;
    }
    if (now.percept.heard != 0) {
        noise_ = now.target;
    }
    if (noise_ != no_square) {
        const bool on_its_way = floor_->route(Mover::hunter, now.own, noise_).has_step();
        const bool meets_leash =
            !tuning_->noise.lifts_leash &&
            (leash_.is_met(to_player) || !leash_.allows_step(*floor_, now.own, noise_, now.target));
        if (!on_its_way || meets_leash) {
            noise_ = no_square;
        }
    }
    const bool stalks = sees_ || noise_ != no_square || leash_.is_slack(to_player);
    return stalks ? HunterState::stalk : HunterState::patrol;
}

void LeashBehaviour::stand_down(int /*tick*/) {
    state_ = HunterState::patrol;
    repath_on_ = 0;
}

int LeashBehaviour::next_thought(int tick) const {
    if (!is_hunting(state_)) {
        return tick + longest_sleep;
    }
    return std::min(lost_.gives_up_on(tick, lose_ticks_),
                    tick < runs_on_ ? runs_on_ : tick + longest_sleep);
}

/// It may have slept through renewals of its goal that would have changed no step.
void LeashBehaviour::catch_up(int tick) {
    if (repath_on_ > 0 && tick > repath_on_) {
        goal_ = state_ != HunterState::patrol ? wanted_ : goal_;
        repath_on_ += (tick - repath_on_ + repath_ticks_ - 1) / repath_ticks_ * repath_ticks_;
    }
}

Order LeashBehaviour::order(int tick, const Body& body, Square target, bool blocked) {
    skip(1, body, blocked);
    catch_up(tick);
    if (tick >= repath_on_) {
        repath_on_ = tick + repath_ticks_;
        goal_ = state_ == HunterState::patrol ? patrol_goal(body.square(), target) : wanted_;
    }
    return {.goal = goal_, .homes_in = state_ == HunterState::chase};
}

int LeashBehaviour::next_order(int tick, const Body& body, bool /*blocked*/) const {
    const Square own = body.square();
    if (state_ == HunterState::patrol) {
        if (goal_ == no_square || !may_wait(own, wanted_) ||
            !leash_.allows_spot(*floor_, own, goal_, wanted_)) {
            return repath_on_;
        }
        return own == goal_ ? std::max(repath_on_, tick + wait_ticks_ - waited_ticks_)
                            : tick + longest_sleep;
    }
    const auto step_to = [&](Square goal) {
        return floor_->route(Mover::hunter, own, goal).step();
    };
    const bool goes_on = goal_ == wanted_ || state_ == HunterState::stare ||
                         (!world_->any_door_is_shut() && goal_ != own && wanted_ != own &&
                          step_to(goal_) == step_to(wanted_));
    return goes_on ? tick + longest_sleep : repath_on_;
}

/// Whether it has any use for a waiting spot.
bool LeashBehaviour::may_wait(Square own, Square player) const {
    const Route to_player = floor_->route(Mover::hunter, own, player);
    return to_player.exists() && (!leash_.is_inside(to_player) || tuning_->hunter.backs_off);
}

void LeashBehaviour::skip(int ticks, const Body& body, bool /*blocked*/) {
    if (state_ == HunterState::patrol && body.square() == waiting_spot_ &&
        Range(0).covers(length_squared(body.position() - floor_->centre(waiting_spot_)))) {
        waited_ticks_ += ticks;
    }
}

Square LeashBehaviour::patrol_goal(Square own, Square player) {
    if (!may_wait(own, player)) {
        return no_square;
    }
    if (waiting_spot_ == no_square || (own == waiting_spot_ && waited_ticks_ >= wait_ticks_) ||
        !leash_.allows_spot(*floor_, own, waiting_spot_, player)) {
        // Backing into the square that it has just stalked out of would show it the player again,
        // and it would shudder on the boundary for ever.
        const Square shunned = seen_at_ == player ? seen_from_ : no_square;
        waiting_spot_ = leash_.pick_spot(*floor_, own, player, shunned, random_);
        waited_ticks_ = 0;
    }
    return waiting_spot_;
}

bool LeashBehaviour::may_step(Square from, Square goal, Square target) const {
    return is_hunting(state_) || sees_ || (noise_ != no_square && tuning_->noise.lifts_leash) ||
           leash_.allows_step(*floor_, from, goal, target);
}

}  // namespace aislelab
