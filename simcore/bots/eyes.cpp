#include "simcore/bots/eyes.h"

namespace aislelab {
namespace {

// Seconds. A person cannot blink the gaze off for a single tick.
constexpr double looking_away_time = 0.35;
constexpr double glance_time = 0.9;
/// Keeping watch, it holds each look for this long.
constexpr double beat_time = 0.5;

/// Metres that it backs away before it has to look where it is going.
constexpr double furthest_backing = 14;
/// Outside a chase, it turns round for a hunter that is within this many metres of starting one.
constexpr double gaze_margin = 5;
/// Degrees to which it can turn its head and still walk forwards.
constexpr double sideways_glance = 55;

/// A point at right angles to the hunter, on the side that the bot already faces.
Vec2 aside(const Observation& now, Vec2 hunter) {
    const Vec2 offset = hunter - now.position;
    const Vec2 across{-offset.y, offset.x};
    return now.position + across * (dot(across, now.facing) >= 0 ? 1 : -1);
}

/// Whether a way opens to either side within the next few metres.
bool nears_a_turning(const Floor& floor, Vec2 position, Vec2 heading) {
    return std::ranges::any_of(std::array{1.0, 3.0, 5.0}, [&](double metres) {
        const Square square = floor.open_square_at(Mover::player, position + heading * metres);
        return square != no_square && is_corner_of_cover(floor.grid(), square);
    });
}

}  // namespace

bool Eyes::must_look_away(const Observation& now, const Belief& pursuer, Random& random) {
    if (pursuer.model().lunges && pursuer.watched_for() > 0 && now.time >= state_.averted_until) {
        if (!state_.stare_limit) {
            state_.stare_limit =
                pursuer.model().longest_stare * random.skewed_factor(mind_->traits.timing_error);
        }
        if (pursuer.watched_for() >= *state_.stare_limit) {
            state_.averted_until = now.time + looking_away_time;
            state_.stare_limit.reset();
        }
    }
    if (state_.backing_from &&
        Range(furthest_backing).squared() < length_squared(now.position - *state_.backing_from)) {
        state_.averted_until = now.time + looking_away_time;
    }
    return now.time < state_.averted_until;
}

bool Eyes::means_to_gaze(const Observation& now, const Belief& pursuer) const {
    const BotTuning& traits = mind_->traits;
    if (pursuer.is_chasing()) {
        return pursuer.stare_left() <= turning_back_time || traits.gaze_liking > 0;
    }
    return (traits.looks_back || pursuer.is_in_view()) &&
           Range(pursuer.model().chase_range + gaze_margin)
               .covers(length_squared(pursuer.body().position() - now.position));
}

std::optional<Vec2> Eyes::look_around(const Observation& now, Random& random) {
    const Floor& floor = *player_->floor;
    const std::span<const Square> waypoints = floor.landmarks().waypoints_near(now.square);
    if (now.time >= state_.next_glance && !waypoints.empty()) {
        state_.next_glance = now.time + glance_time;
        state_.glance = floor.centre(waypoints[random.below(static_cast<int>(waypoints.size()))]);
    }
    return state_.glance;
}

std::optional<Vec2> Eyes::look(const Observation& now, const Intent& intent, bool gazes,
                               Random& random) {
    const BotTuning& traits = mind_->traits;
    const bool standing = intent.go == no_square;
    const Belief* pursuer = beliefs_->pursuer();
    if (pursuer != nullptr && pursuer->in_line_of_gaze(now)) {
        const Vec2 hunter = pursuer->body().position();
        if (must_look_away(now, *pursuer, random)) {
            state_.backing_from.reset();
            // Running from it, facing ahead is looking away.
            const bool runs_from_it =
                !standing &&
                (pursuer->is_chasing() ||
                 dot(player_->floor->centre(intent.go) - now.position, hunter - now.position) < 0);
            return runs_from_it ? std::nullopt : std::optional(aside(now, hunter));
        }
        if (gazes && means_to_gaze(now, *pursuer)) {
            state_.backing_from = state_.backing_from.value_or(now.position);
            return hunter;
        }
    }
    state_.backing_from.reset();
    if (pursuer == nullptr && intent.gait == Gait::walk &&
        (beliefs_->has_forecasts() || mind_->lessons.knows_plan == 0)) {
        return player_->rules->team.view == PlayerView::from_above ? std::nullopt
                                                                   : keep_watch(now, intent);
    }
    if (!standing || !traits.looks_back) {
        return std::nullopt;
    }
    return pursuer != nullptr && traits.can_gaze ? pursuer->body().position()
                                                 : look_around(now, random);
}

Vec2 Eyes::look_both_ways(const Observation& now, Square next) const {
    const Vec2 heading = direction_of(player_->floor->centre(next) - now.position, now.facing);
    const double turn = cross(heading, now.facing) > 0 ? -sideways_glance : sideways_glance;
    return now.position + unit_at(bearing_of(heading) + turn) * 100;
}

/// The nearest guard that could be in view, and sooner one that it has yet to learn.
const Belief* Eyes::most_worth_watching(const Observation& now) const {
    const Belief* best = nullptr;
    double least = player_->rules->player.view_range;
    for (const Belief* belief : beliefs_->met()) {
        const Forecast& forecast = belief->forecast();
        if (!belief->is_located() || (forecast.is_camera() && forecast.is_learnt())) {
            continue;
        }
        const bool has_line = belief->is_in_view() || forecast.is_only_heard() ||
                              player_->sight.clear(now.square, belief->body().square());
        const double metres = length(belief->body().position() - now.position) *
                              (forecast.is_learnt() ? 1 : 0.6) * (has_line ? 1 : 1.6);
        if (metres < least) {
            best = belief;
            least = metres;
        }
    }
    return best;
}

/// Standing, it watches a guard and now and then looks behind. Walking, it looks ahead, and between
/// times towards a guard or to each side in turn.
[[gnu::noinline]] std::optional<Vec2> Eyes::keep_watch(const Observation& now,
                                                       const Intent& intent) const {
    const int beat = static_cast<int>(now.time / beat_time);
    const bool looks_back = mind_->traits.looks_back;
    const Belief* guard = most_worth_watching(now);
    const auto towards = [&](double bearing) { return now.position + unit_at(bearing) * 100; };
    double to_guard = 0;
    if (guard != nullptr) {
        // From the corner of its eye, where the gaze would provoke a lunge.
        const HunterModel& model = guard->model();
        to_guard = bearing_of(guard->body().position() - now.position) +
                   (model.lunges ? model.values->gaze.half_angle + 10 : 0);
    }
    if (intent.go == no_square || intent.go == now.square) {
        if (guard != nullptr) {
            return towards(to_guard + (looks_back ? std::array{0, 130, 0, -130}[beat % 4] : 0));
        }
        return looks_back ? std::optional(towards(120.0 * (beat % 3))) : std::nullopt;
    }
    const Vec2 heading = direction_of(player_->floor->centre(intent.go) - now.position, now.facing);
    const double ahead = bearing_of(heading);
    if (looks_back && nears_a_turning(*player_->floor, now.position, heading)) {
        return look_both_ways(now, intent.go);
    }
    if (beat % 2 == 0) {
        return std::nullopt;
    }
    if (guard == nullptr) {
        return towards(ahead + (beat % 4 == 1 ? sideways_glance : -sideways_glance));
    }
    if (looks_back && guard->forecast().is_only_heard() && beat % 4 == 1) {
        return towards(to_guard);
    }
    return towards(ahead +
                   std::clamp(turn_between(ahead, to_guard), -sideways_glance, sideways_glance));
}

}  // namespace aislelab
