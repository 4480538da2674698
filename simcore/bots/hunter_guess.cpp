#include "simcore/bots/hunter_guess.h"

#include <limits>
#include <utility>

#include "simcore/hunters/pace.h"

namespace aislelab {
namespace {

constexpr double memory_seconds = 6;
/// No cue marks the end of a chase, so a bot runs on a little longer than it thinks it must.
constexpr double extra_hiding_seconds = 0.1;
/// A compass direction is good to 22.5 degrees; a square's centre adds some more.
constexpr double heard_within_cosine = portable_cos(32);
/// A hunter that fails to turn up this often has given up the chase.
constexpr int convincing_absences = 3;
constexpr int nudge_reach = 2;
constexpr int widest_search = 10;

}  // namespace

HunterGuess::HunterGuess(const Floor& floor, const Mind& mind)
    : floor_(&floor),
      mind_(&mind),
      view_(mind.beliefs.player.view_range, mind.beliefs.player.view_angle / 2),
      view_in_blackout_(std::min(mind.beliefs.player.view_range, mind.beliefs.blackout.view_range),
                        mind.beliefs.player.view_angle / 2),
      gaze_(mind.beliefs.player.view_range, mind.beliefs.gaze.half_angle) {}

double HunterGuess::confidence() const {
    return known_ ? std::max(0.0, 1 - since_last_sign() / memory_seconds) : 0;
}

void HunterGuess::update(const Observation& now, Random& random) {
    const double seconds = now.time - time_;
    if (known_ && !now.hunter_seen) {
        advance(now, seconds);
    }
    time_ = now.time;
    if (now.hunter_seen) {
        take_sighting(now, now.hunter_seen->position, random);
    } else if (now.hunter_heard || known_) {
        reconcile(now);
    }
    in_view_ = now.hunter_seen.has_value();
    if (now.hunter_seen || now.hunter_heard) {
        last_sign_ = time_;
        absences_ = 0;
    }
    if (known_) {
        update_chase(now, seconds);
        known_ = chasing_ || confidence() > 0;
    }
}

bool HunterGuess::sees_player(const Observation& now) const {
    return AllRoundVision(mind_->beliefs.hunter.sight_range)
        .sees(*floor_, body_.square(), now.square, length_squared(body_.position() - now.position));
}

bool HunterGuess::in_line_of_gaze(const Observation& now) const {
    return known_ && !now.blackout &&
           (in_view_ || AllRoundVision(mind_->beliefs.player.view_range)
                            .sees(*floor_, now.square, body_.square(),
                                  length_squared(body_.position() - now.position)));
}

void HunterGuess::advance(const Observation& now, double seconds) {
    if (!chasing_ && !sees_player(now)) {
        return;
    }
    const double speed =
        hunter_speed(mind_->beliefs, {.state = chasing_ ? HunterState::chase : HunterState::stalk,
                                      .items = now.items_held,
                                      .eye_bonus = eye_bonus_});
    body_.follow_route(*floor_, now.square, speed * std::max(0.0, seconds - stare_left()));
}

void HunterGuess::take_sighting(const Observation& now, Vec2 seen, Random& random) {
    if (!in_view_) {
        misjudgement_ = random.skewed_factor(mind_->traits().distance_error);
    }
    const Vec2 judged = now.position + (seen - now.position) * misjudgement_;
    const Square square = floor_->open_square_at(Mover::hunter, judged);
    // Nobody misjudges a hunter in plain view into a shelf, or behind one.
    const bool plausible = square != no_square && floor_->clear_line(now.square, square);
    body_ = Body(*floor_, Mover::hunter, plausible ? judged : seen);
    known_ = true;
}

/// Whether a hunter here would give this observation, in which none is seen.
bool HunterGuess::fits(const Observation& now, Square square, Vec2 position) const {
    const Tuning& beliefs = mind_->beliefs;
    const Vec2 offset = position - now.position;
    const double distance_squared = length_squared(offset);
    const double leeway = floor_->square_size() / 2;
    if (!now.hunter_heard) {
        if (Range(std::max(0.0, beliefs.player.hearing_range - leeway)).covers(distance_squared)) {
            return false;
        }
    } else {
        const bool near_enough =
            now.sting ? Range(beliefs.noise.chase_range + leeway).covers(distance_squared) ||
                            AllRoundVision(beliefs.hunter.chase_range + leeway)
                                .sees(*floor_, square, now.square, distance_squared)
                      : Range(beliefs.player.hearing_range + leeway).covers(distance_squared);
        // It has not caught the player, so it is not on top of them.
        if (!near_enough || Range(beliefs.hunter.catch_radius).covers(distance_squared) ||
            !within_angle(*now.hunter_heard, offset, heard_within_cosine)) {
            return false;
        }
    }
    return !(now.blackout ? view_in_blackout_ : view_)
                .sees(*floor_, now.square, square, offset, now.facing);
}

/// Moves the guess as little as it takes to agree with the observation.
void HunterGuess::reconcile(const Observation& now) {
    if (known_ && fits(now, body_.square(), body_.position())) {
        return;
    }
    ++absences_;
    const Tuning& beliefs = mind_->beliefs;
    const double range = now.sting ? std::max(beliefs.hunter.chase_range, beliefs.noise.chase_range)
                                   : beliefs.player.hearing_range;
    // With no earlier guess, a hunter has most likely just come into range.
    const Vec2 expected = now.position + now.hunter_heard.value_or(Vec2{}) * (0.8 * range);

    Square best = no_square;
    double least_move = std::numeric_limits<double>::max();
    const auto consider = [&](Square square) {
        if (!floor_->grid().crosses(Mover::hunter, square)) {
            return;
        }
        const double move = known_ ? floor_->route(Mover::hunter, square, body_.square()).squares()
                                   : length_squared(floor_->centre(square) - expected);
        if (move < least_move && fits(now, square, floor_->centre(square))) {
            best = square;
            least_move = move;
        }
    };
    if (known_) {
        floor_->grid().for_each_near(body_.square(), nudge_reach, consider);
    }
    if (best == no_square && now.hunter_heard) {
        floor_->grid().for_each_near(
            now.square,
            std::min(static_cast<int>(range / floor_->square_size()) + 1, widest_search), consider);
    }

    if (best != no_square) {
        body_ = Body(*floor_, Mover::hunter, best);
        known_ = true;
    } else if (!chasing_ && !now.hunter_heard) {
        known_ = false;
    }
}

void HunterGuess::update_chase(const Observation& now, double seconds) {
    const Tuning& beliefs = mind_->beliefs;
    const Vec2 offset = body_.position() - now.position;
    const bool exposed = sees_player(now);
    if (now.sting) {
        stare_until_ = time_ + beliefs.hunter.stare_time;
    }
    // Between two looks it cannot tell when it got out of sight, and assumes the worst.
    if (std::exchange(was_exposed_, exposed) || exposed || now.sting) {
        last_exposed_ = time_;
    }
    if (now.hunter_seen) {
        chasing_ = now.hunter_seen->hunting;
    } else {
        chasing_ = (chasing_ || now.sting) && now.panicking && absences_ < convincing_absences &&
                   unseen_for() < beliefs.hunter.lose_time + extra_hiding_seconds;
    }

    const bool watching = in_view_ && !now.blackout &&
                          gaze_.sees(*floor_, now.square, body_.square(), offset, now.facing);
    watched_for_ = watching ? watched_for_ + seconds : 0;
    if (watching && chasing_ && stare_left() == 0) {
        eye_bonus_ =
            std::min(beliefs.gaze.bonus_max, eye_bonus_ + beliefs.gaze.bonus_rate * seconds);
    } else if (!exposed) {
        eye_bonus_ = std::max(0.0, eye_bonus_ - beliefs.gaze.bonus_decay * seconds);
    }
}

}  // namespace aislelab
