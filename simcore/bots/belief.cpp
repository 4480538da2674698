#include "simcore/bots/belief.h"

#include <utility>

#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

// Seconds.
constexpr double memory_seconds = 6;
/// No cue marks the end of a chase, so a bot runs on a little longer than it thinks it must.
constexpr double extra_hiding_seconds = 0.1;
/// A guard that was watching the player is taken to be coming for this long.
constexpr double stalking_seconds = 2;
/// A guard that was calm this lately is taken to have been disturbed by the player.
constexpr double just_seen_seconds = 3;

/// A hunter that fails to turn up this often has given up the chase.
constexpr int convincing_absences = 3;

/// Degrees by which a facing may be off: at first, and for each second out of view.
constexpr double least_facing_doubt = 25;
constexpr double facing_doubt_a_second = 60;

/// A sound bears a forecast out if that is within this many metres of earshot, and not the other
/// way.
constexpr double earshot_leeway = 3;
/// It has a guard in mind as being at the likeliest of its whereabouts, if that has this chance.
constexpr double chance_to_be_located = 0.15;

}  // namespace

Belief::Belief(const PlayerModel& player, const Mind& mind, const KnownLayout& known)
    : player_(&player), mind_(&mind), known_(&known), forecast_(*player.floor, mind, model_) {}

void Belief::start(double time, std::optional<double> started_at, bool remembers) {
    state_ = {.time = time};
    forecast_.start(started_at, remembers);
}

[[gnu::noinline]] void Belief::identify(int archetype, const Tuning& own) {
    archetype_ = archetype;
    model_ = HunterModel(*player_, *mind_, own);
    model_.senses_key = player_->effects_key + static_cast<std::uint64_t>(archetype);
    gaze_cosine_ = unit_at(own.gaze.half_angle).x;
}

double Belief::confidence() const {
    return state_.located ? positive_part(1 - since_last_sign() / memory_seconds) : 0;
}

std::pair<Vec2, double> Belief::facing() const {
    if (mind_->lessons.knows_cones == 0 || state_.chasing) {
        return {{1, 0}, 180};
    }
    if (const Pose* pose = pursues() ? nullptr : forecast_.expected(state_.time)) {
        return {unit_at(pose->facing), pose->doubt + least_facing_doubt};
    }
    return {state_.facing,
            least_facing_doubt + facing_doubt_a_second * (state_.time - state_.last_seen)};
}

bool Belief::update(const Observation& now, const Signs& signs, Random& random) {
    const double seconds = now.time - state_.time;
    const bool pursued = pursues();
    if (pursued && signs.seen == nullptr) {
        advance(now, seconds);
    }
    state_.time = now.time;
    bool changed = false;
    if (signs.seen != nullptr) {
        if (!model_.leashed || signs.seen->camera) {
            changed = watch(now, signs);
        }
        take_sighting(now, *signs.seen, random);
        changed =
            (signs.cue && learn_range(length(signs.seen->position - now.position))) || changed;
    } else if (has_routine() && !pursued && !signs.stung()) {
        changed = follow_routine(now, signs, seconds);
    } else if (signs.heard != nullptr || signs.cue || state_.located) {
        reconcile(now, signs);
    }
    state_.in_view = signs.seen != nullptr;
    if (state_.in_view || signs.heard != nullptr || signs.cue) {
        state_.last_sign = now.time;
        state_.absences = 0;
    }
    if (pursued || pursues() || signs.stung() || (state_.in_view && signs.seen->hunting)) {
        update_chase(now, signs, seconds);
    }
    if (!has_routine()) {
        state_.located = state_.located && (state_.chasing || confidence() > 0);
        return false;
    }
    if (pursued && !pursues() && !state_.in_view && state_.exposed_in != no_square) {
        forecast_.expect_search(state_.body.square(), state_.exposed_in, now.time);
    }
    return changed || pursued != pursues();
}

/// For a guard that is in view. Returns whether its forecast has changed.
[[gnu::noinline]] bool Belief::watch(const Observation& now, const Signs& signs) {
    const HunterInView& seen = *signs.seen;
    const bool was_calm = forecast_.alertness(now.time) == Alertness::unaware &&
                          now.time - state_.last_seen < just_seen_seconds;
    const bool changed = forecast_.see(seen, now.time);
    if (seen.alertness == Alertness::agitated && (was_calm || signs.cue) &&
        Range(model_.sight_range).covers(length_squared(seen.position - now.position))) {
        forecast_.expect_suspicion(now.square, now.time);
        return true;
    }
    return changed;
}

/// A cue shows that the hunter sees this far. Returns whether that is news.
[[gnu::noinline]] bool Belief::learn_range(double metres) {
    if (metres <= model_.sight_range || model_.sight_range == 0) {
        return false;
    }
    Mind wiser = *mind_;
    wiser.range_error = model_.range_scale * metres / model_.sight_range;
    const std::uint64_t key = model_.senses_key;
    model_ = HunterModel(*player_, wiser, *model_.values);
    model_.senses_key = key;
    return true;
}

bool Belief::has_line_to_player(const Observation& now) const {
    const Body& body = state_.body;
    return Range(model_.sight_range).covers(length_squared(body.position() - now.position)) &&
           (model_.sees_through_cover || known_->world().has_line(body.square(), now.square));
}

bool Belief::in_line_of_gaze(const Observation& now) const {
    const Body& body = state_.body;
    return state_.located && !now.blackout &&
           (state_.in_view || (Range(player_->rules->player.view_range)
                                   .covers(length_squared(body.position() - now.position)) &&
                               player_->sight.clear(now.square, body.square())));
}

void Belief::advance(const Observation& now, double seconds) {
    if (!state_.chasing && !has_line_to_player(now)) {
        return;
    }
    const double speed = model_.speed(state_.chasing ? HunterState::chase : HunterState::stalk,
                                      now.items_held, state_.eye_bonus);
    state_.body.follow_route(*player_->floor, now.square,
                             speed * positive_part(seconds - stare_left()));
}

void Belief::take_sighting(const Observation& now, const HunterInView& seen, Random& random) {
    const Floor& floor = *player_->floor;
    if (!state_.in_view) {
        state_.misjudgement = random.skewed_factor(mind_->traits.distance_error);
    }
    const Vec2 judged = now.position + (seen.position - now.position) * state_.misjudgement;
    const Square square = floor.open_square_at(Mover::hunter, judged);
    // Nobody misjudges a hunter in plain view into a shelf, or behind one.
    const bool plausible = square != no_square && floor.clear_line(now.square, square);
    state_.body = Body(floor, Mover::hunter, plausible ? judged : seen.position);
    state_.located = !seen.down;
    state_.facing = seen.facing;
    state_.last_seen = now.time;
    const bool may_stalk = has_routine() && !seen.camera && seen.alertness == Alertness::alerted &&
                           model_.values->guard.chases && model_.chase_range < model_.sight_range;
    if (may_stalk && has_line_to_player(now) &&
        glimpse_at(*model_.values,
                   {.position = {}, .facing = seen.facing, .range_scale = model_.range_scale},
                   now.position - seen.position, 1, true)
                .zone != Zone::none) {
        state_.stalks_until = now.time + stalking_seconds;
    }
}

/// Whether a guard that is out of view would give other signs than these, if it were there.
bool Belief::is_ruled_out(const Observation& now, const Signs& signs, Square square) const {
    const Vec2 position = player_->floor->centre(square);
    const Vec2 offset = position - now.position;
    const double earshot = player_->rules->player.hearing_range;
    const double apart = length_squared(offset);
    if (signs.heard != nullptr
            ? !Range(earshot + earshot_leeway).covers(apart) ||
                  dot(offset, signs.heard->direction) < 0.8 * std::sqrt(apart) - earshot_leeway / 2
            : earshot > earshot_leeway && Range(earshot - earshot_leeway / 2).covers(apart)) {
        return true;
    }
    // At the edge of its view, a guard in that square could be just beyond it.
    return Range(std::max(0.0, player_->rules->player.view_range - player_->square_size))
               .covers(apart) &&
           known_->shows_with_peeking(now, square);
}

/// Returns whether its forecast has changed; nothing if its round does not explain the signs.
std::optional<bool> Belief::follow_round(const Observation& now, const Signs& signs,
                                         double seconds) {
    const bool has_lapsed = forecast_.lapse(now.time);
    if (!forecast_.is_on_round() || signs.cue ||
        (!forecast_.patrol().has_walked() &&
         (signs.heard != nullptr || !forecast_.is_only_heard()))) {
        return std::nullopt;
    }
    double chance_left = 0;
    const bool changed =
        forecast_.whereabouts().track(now.time, seconds, [&](const GuardCourse& course) {
            const bool is_out = is_ruled_out(now, signs, course.visit.square);
            chance_left += is_out ? 0 : course.chance;
            return is_out;
        });
    const GuardCourse* likeliest = forecast_.whereabouts().likeliest();
    state_.located = likeliest != nullptr && likeliest->chance >= chance_to_be_located;
    if (state_.located) {
        state_.body = Body(*player_->floor, Mover::hunter, likeliest->visit.square);
    }
    // One that was well known may only be a little early or late.
    if (signs.heard != nullptr && chance_left < chance_to_be_located &&
        (!state_.located || likeliest->overdue > 1)) {
        return std::nullopt;
    }
    return changed || has_lapsed;
}

/// For a guard that is out of view. Returns whether its forecast has changed.
[[gnu::noinline]] bool Belief::follow_routine(const Observation& now, const Signs& signs,
                                              double seconds) {
    const bool was_on_round = forecast_.is_on_round();
    if (const std::optional<bool> changed = follow_round(now, signs, seconds)) {
        return *changed;
    }
    const Floor& floor = *player_->floor;
    // Its round has just failed to explain a sound.
    const bool is_belied = was_on_round && forecast_.patrol().has_walked() && !signs.cue;
    const Pose* pose = is_belied ? nullptr : forecast_.expected(now.time);
    state_.located = pose != nullptr;
    if (state_.located) {
        state_.body = Body(floor, Mover::hunter, pose->square);
    }
    const Vec2 offset = state_.body.position() - now.position;
    const double earshot = player_->rules->player.hearing_range;
    if (signs.heard == nullptr && !signs.cue) {
        const bool is_missing =
            state_.located &&
            (known_->shows(now, pose->square, state_.body.position()) ||
             (!forecast_.is_camera() && length(offset) < earshot - earshot_leeway - pose->slack));
        return is_missing && forecast_.miss(seconds, now.time);
    }
    if (state_.located && !forecast_.is_only_heard()) {
        const double metres = length(offset);
        const bool explains_it =
            signs.cue
                ? forecast_.is_camera() || (has_line_to_player(now) &&
                                            forecast_.alertness(now.time) != Alertness::unaware)
                : metres < earshot + earshot_leeway &&
                      dot(offset, signs.heard->direction) > metres / 2 - earshot_leeway;
        if (explains_it) {
            return false;
        }
    }
    const Square before = state_.located ? state_.body.square() : no_square;
    reconcile(now, signs);
    if (!state_.located) {
        return false;
    }
    const Vec2 to_player = now.position - state_.body.position();
    forecast_.guess(state_.body.square(), now.time,
                    signs.cue ? std::optional(bearing_of(to_player)) : std::nullopt);
    if (signs.cue) {
        forecast_.expect_suspicion(now.square, now.time);
    }
    return signs.cue || state_.body.square() != before;
}

void Belief::update_chase(const Observation& now, const Signs& signs, double seconds) {
    State& state = state_;
    if (!state.located) {
        state.chasing = false;
        return;
    }
    const bool exposed = has_line_to_player(now);
    if (signs.stung()) {
        state.stare_until = now.time + model_.stare_time;
    }
    // Between two looks it cannot tell when it got out of sight, and assumes the worst.
    if (std::exchange(state.was_exposed, exposed) || exposed || signs.stung()) {
        state.last_exposed = now.time;
        state.exposed_in = now.square;
    }
    if (state.in_view) {
        state.chasing = signs.seen->hunting;
    } else {
        state.chasing = (state.chasing || signs.stung()) && now.panicking &&
                        state.absences < convincing_absences &&
                        unseen_for() < model_.lose_time + extra_hiding_seconds;
    }

    const GazeTuning& gaze = model_.values->gaze;
    const bool watching =
        state.in_view && !now.blackout &&
        within_angle(now.facing, state.body.position() - now.position, gaze_cosine_);
    state.watched_for = watching ? state.watched_for + seconds : 0;
    if (watching && state.chasing && stare_left() == 0) {
        state.eye_bonus = std::min(gaze.bonus_max, state.eye_bonus + gaze.bonus_rate * seconds);
    } else if (!exposed) {
        state.eye_bonus = positive_part(state.eye_bonus - gaze.bonus_decay * seconds);
    }
}

}  // namespace aislelab
