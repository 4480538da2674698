#include "simcore/hunters/hunter.h"

namespace aislelab {

Hunter::Hunter(const Floor& floor, const Tuning& tuning, Square start, Random random)
    : floor_(&floor),
      tuning_(&tuning),
      senses_(tuning),
      leash_(tuning.hunter.leash),
      chase_range_(tuning.hunter.chase_range),
      noise_chase_range_(tuning.noise.chase_range),
      tick_seconds_(tuning.sim.tick_seconds()),
      stare_ticks_(tuning.sim.ticks(tuning.hunter.stare_time)),
      lose_ticks_(tuning.sim.ticks(tuning.hunter.lose_time)),
      repath_ticks_(tuning.sim.ticks_at_least_one(tuning.hunter.repath_interval)),
      wait_ticks_(tuning.sim.ticks(tuning.hunter.wait_time)),
      random_(random),
      body_(floor, Mover::hunter, start),
      eye_contact_(tuning) {}

void Hunter::sense(const Presence& player) {
    take_percept(senses_.sense(*floor_, body_, player));
}

void Hunter::take_percept(const Percept& now) {
    change_ = {.newly_heard = now.heard & ~percept_.heard,
               .sight_gained = now.sees && !percept_.sees,
               .sight_lost = !now.sees && percept_.sees};
    percept_ = now;
}

void Hunter::change_state(const Presence& player) {
    HunterState next{};
    if (is_hunting(state_)) {
        next = continue_chase(player);
    } else if (percept_.sees && chase_range_.covers(percept_.distance_squared)) {
        next = start_chase(true);
    } else if (percept_.heard != 0 && noise_chase_range_.covers(percept_.distance_squared)) {
        next = start_chase(false);
    } else {
        next = roam(player);
    }
    if (next != state_) {
        state_ = next;
        repath_in_ = 0;
    }
    change_.lunged = eye_contact_.update(state_, percept_, player.in_blackout);
}

HunterState Hunter::start_chase(bool by_sight) {
    change_.stung = true;
    change_.stung_by_sight = by_sight;
    noise_ = no_square;
    waiting_spot_ = no_square;
    unseen_ticks_ = percept_.sees ? 0 : 1;
    stare_left_ = by_sight || tuning_->noise.chase_stares ? stare_ticks_ : 0;
    return stare_left_ > 0 ? HunterState::stare : HunterState::chase;
}

HunterState Hunter::continue_chase(const Presence& player) {
    unseen_ticks_ = percept_.sees ? 0 : unseen_ticks_ + 1;
    if (unseen_ticks_ > lose_ticks_) {
        change_.chase_ended = true;
        return roam(player);
    }
    stare_left_ = std::max(0, stare_left_ - 1);
    return stare_left_ > 0 ? HunterState::stare : HunterState::chase;
}

HunterState Hunter::roam(const Presence& player) {
    const Route to_player = floor_->route(Mover::hunter, body_.square(), player.square);
    if (percept_.sees) {
        seen_from_ = body_.square();
        seen_at_ = player.square;
        waiting_spot_ = no_square;
    }
    if (percept_.heard != 0) {
        noise_ = player.square;
    }
    if (noise_ != no_square) {
        const bool on_its_way = floor_->route(Mover::hunter, body_.square(), noise_).has_step();
        const bool meets_leash =
            !tuning_->noise.lifts_leash &&
            (leash_.is_met(to_player) ||
             !leash_.allows_step(*floor_, body_.square(), noise_, player.square));
        if (!on_its_way || meets_leash) {
            noise_ = no_square;
        }
    }
    const bool stalks = percept_.sees || noise_ != no_square || leash_.is_slack(to_player);
    return stalks ? HunterState::stalk : HunterState::patrol;
}

void Hunter::reroute_if_due(const Presence& player) {
    if (repath_in_-- > 0) {
        return;
    }
    repath_in_ = repath_ticks_ - 1;
    if (state_ == HunterState::patrol) {
        goal_ = patrol_goal(player);
    } else {
        goal_ = noise_ != no_square && !percept_.sees ? noise_ : player.square;
    }
}

Square Hunter::patrol_goal(const Presence& player) {
    const Square own = body_.square();
    const Route to_player = floor_->route(Mover::hunter, own, player.square);
    if (!to_player.exists() || (leash_.is_inside(to_player) && !tuning_->hunter.backs_off)) {
        return no_square;
    }
    if (waiting_spot_ == no_square || (own == waiting_spot_ && waited_ticks_ >= wait_ticks_) ||
        !leash_.allows_spot(*floor_, own, waiting_spot_, player.square)) {
        // Backing into the square that it has just stalked out of would show it the player again,
        // and it would shudder on the boundary for ever.
        const Square shunned = seen_at_ == player.square ? seen_from_ : no_square;
        waiting_spot_ = leash_.pick_spot(*floor_, own, player.square, shunned, random_);
        waited_ticks_ = 0;
    }
    return waiting_spot_;
}

bool Hunter::is_leashed() const {
    const bool lifted_by_noise = noise_ != no_square && tuning_->noise.lifts_leash;
    return !is_hunting(state_) && !percept_.sees && !lifted_by_noise;
}

bool Hunter::leash_allows_move(Square player) {
    const Square own = body_.square();
    if (leash_answer_.own != own || leash_answer_.goal != goal_ || leash_answer_.player != player) {
        leash_answer_ = {own, goal_, player, leash_.allows_step(*floor_, own, goal_, player)};
    }
    return leash_answer_.allows;
}

void Hunter::follow_route(Square player, double metres) {
    // Half a square at a time, so that even a very fast hunter stops at the leash.
    const double stride = floor_->square_size() / 2;
    while (metres > 0 && (!is_leashed() || leash_allows_move(player))) {
        body_.follow_route(*floor_, goal_, std::min(metres, stride));
        metres -= stride;
    }
}

void Hunter::move(const Presence& player) {
    speed_ = hunter_speed(*tuning_, speed_factors(player));
    const double metres = speed_ * tick_seconds_;
    if (state_ == HunterState::chase && body_.is_next_to(*floor_, player.square)) {
        body_.move_straight(*floor_, player.position, metres);
    } else if (goal_ != no_square) {
        follow_route(player.square, metres);
    }
    waited_ticks_ += waits() ? 1 : 0;
}

bool Hunter::waits() {
    return state_ == HunterState::patrol && body_.square() == waiting_spot_ &&
           !body_.aim(*floor_, waiting_spot_);
}

}  // namespace aislelab
