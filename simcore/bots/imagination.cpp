#include "simcore/bots/imagination.h"

#include <limits>
#include <utility>

#include "simcore/hunter/pace.h"

namespace aislelab {
namespace {

// Prices, in seconds of the night.
constexpr double catch_price = 1000;
constexpr double catch_delay_credit = 40;  // for each second survived first
constexpr double closeness_price = 5;      // for each square metre inside the comfortable gap
constexpr double open_chase_price = 60;
constexpr double gap_credit = 3;       // for each metre of lead in a chase that is still on
constexpr double hiding_credit = 15;   // for being about to break it
constexpr double urgency_credit = 15;  // for each second of work done, at the end of its patience
constexpr double stamina_price = 2;    // for each second of sprint spent

constexpr double comfortable_gap = 6;      // metres
constexpr double longest_useful_gap = 16;  // metres
constexpr double standing_step = 0.4;      // seconds
constexpr double turning_time = 0.05;      // seconds lost in starting the other way
constexpr double shortest_scan = 0.8;      // seconds worth stopping for, in a chase
constexpr double haste_when_overdue = 4;
constexpr double typical_openness = 0.3;
constexpr double never_arrives = 1e6;  // seconds a metre at a speed of zero

double pace_of(double speed) {
    return speed > 1 / never_arrives ? 1 / speed : never_arrives;
}

/// Metres from `position` to the edge of the next square on a route, roughly.
double way_to_next_square(const Floor& floor, Vec2 position, Square square, Route route) {
    const double step = step_cost(route.step()) * floor.square_size() / straight_cost;
    const double to_centre =
        length(floor.centre(floor.grid().neighbour(square, route.step())) - position);
    return std::max(to_centre - step / 2, 0.1 * step);
}

}  // namespace

Imagination::Imagination(const Floor& floor, const Mind& mind, const HunterGuess& guess,
                         const Observation& now, Mood mood)
    : floor_(&floor),
      mind_(&mind),
      guess_(&guess),
      now_(&now),
      impatience_(mood.impatience),
      overdue_(std::max(0.0, mood.impatience - 0.5)),
      wariness_(std::max(0.0, 1 - mood.impatience)),
      metres_per_cost_(floor.square_size() / straight_cost),
      hunter_speed_(hunter_speed(
          mind.beliefs, {.state = guess.chasing() ? HunterState::chase : HunterState::stalk,
                         .items = now.items_held})),
      longest_stare_(mind.beliefs.gaze.lunge_enabled
                         ? safe_share_of_stare * mind.beliefs.gaze.lunge_after
                         : std::numeric_limits<double>::max()),
      walk_pace_(pace_of(mind.beliefs.player.walk_speed)),
      backward_pace_(pace_of(mind.beliefs.player.walk_speed * mind.beliefs.player.backward_factor)),
      sprint_pace_(pace_of(mind.beliefs.player.sprint_speed)),
      sight_range_(mind.beliefs.hunter.sight_range),
      view_range_(mind.beliefs.player.view_range),
      seen_sting_range_(std::max(mind.beliefs.hunter.chase_range, mind.beliefs.noise.chase_range)),
      heard_sting_range_(mind.beliefs.noise.chase_range),
      stare_left_(guess.stare_left()),
      square_area_(floor.square_size() * floor.square_size()),
      start_{.player = now.square,
             .hunter = guess.known() ? guess.body().square() : no_square,
             .gap = longest_useful_gap,
             .closest = longest_useful_gap,
             .stamina = now.winded ? 0 : now.stamina,
             .work_left = now.work_left,
             .unseen_for = guess.unseen_for(),
             .watched_for = guess.watched_for(),
             .eye_bonus = guess.chasing() ? guess.eye_bonus() : 0} {
    if (guess.known()) {
        const Route route = floor.route(Mover::hunter, start_.hunter, now.square);
        if (route.has_step()) {
            start_.hunter_progress =
                step_cost(route.step()) * metres_per_cost_ -
                way_to_next_square(floor, guess.body().position(), start_.hunter, route);
        }
        start_.sees = hunter_sees(start_);
    }
}

bool Imagination::hunter_sees(Scene& scene) const {
    const Coord hunter = floor_->grid().coord(scene.hunter);
    const Coord player = floor_->grid().coord(scene.player);
    const Coord apart{hunter.column - player.column, hunter.row - player.row};
    scene.distance_squared = (apart.column * apart.column + apart.row * apart.row) * square_area_;
    return sight_range_.covers(scene.distance_squared) &&
           (floor_->clear_line(scene.hunter, scene.player) || !mind_->traits().can_use_cover);
}

bool Imagination::would_gaze(const Scene& scene) const {
    // While the hunter stands staring there is nothing to slow; only a bot that likes to, stares
    // back.
    const bool too_early =
        scene.time + standing_step / 2 < stare_left_ && mind_->traits().gaze_liking <= 0;
    return scene.hunter != no_square && !now_->blackout && !too_early &&
           scene.watched_for < longest_stare_ && view_range_.covers(scene.distance_squared) &&
           floor_->clear_line(scene.player, scene.hunter);
}

Imagination::Stride Imagination::next_stride(const Plan& plan, Scene& scene) const {
    Stride stride{
        .next = scene.player, .seconds = standing_step, .gazing = plan.gazes && would_gaze(scene)};
    const Square target = plan.target();
    if (target == no_square) {
        return stride;
    }
    if (target == scene.player) {
        stride.seconds = std::min(standing_step, scene.work_left);
        scene.work_left -= stride.seconds;
        scene.price -= urgency_credit * impatience_ * stride.seconds;
        return stride;
    }
    const Route route = floor_->route(Mover::player, scene.player, target);
    stride.next = floor_->grid().neighbour(scene.player, route.step());
    stride.sprinting = plan.sprints && !stride.gazing && scene.stamina > 0;
    double pace = stride.sprinting ? sprint_pace_ : walk_pace_;
    pace = stride.gazing ? backward_pace_ : pace;
    if (scene.time > 0) {
        stride.seconds = step_cost(route.step()) * metres_per_cost_ * pace;
    } else {
        const bool turns_round =
            !stride.gazing && dot(floor_->centre(stride.next) - now_->position, now_->facing) < 0;
        stride.seconds = way_to_next_square(*floor_, now_->position, scene.player, route) * pace +
                         (turns_round ? turning_time : 0);
    }
    return stride;
}

void Imagination::move_hunter(Scene& scene, double metres) const {
    scene.hunter_progress += metres;
    Route route = floor_->route(Mover::hunter, scene.hunter, scene.player);
    while (route.has_step() &&
           scene.hunter_progress >= step_cost(route.step()) * metres_per_cost_) {
        scene.hunter_progress -= step_cost(route.step()) * metres_per_cost_;
        scene.hunter = floor_->grid().neighbour(scene.hunter, route.step());
        scene.sees = scene.sees || hunter_sees(scene);
        route = floor_->route(Mover::hunter, scene.hunter, scene.player);
    }
    // The player is about to leave their square, and so is a square's length into it.
    scene.gap = route.cost() * metres_per_cost_ - scene.hunter_progress + floor_->square_size();
}

void Imagination::pass_time(Scene& scene, const Stride& stride) const {
    const Tuning& beliefs = mind_->beliefs;
    const BotTuning& traits = mind_->traits();
    const double seconds = stride.seconds;
    if (scene.hunter != no_square) {
        const double moving_for = std::clamp(scene.time + seconds - stare_left_, 0.0, seconds);
        const double speed =
            hunter_speed_ * (1 + scene.eye_bonus) * (stride.gazing ? beliefs.gaze.slow_factor : 1);
        move_hunter(scene, guess_->chasing() || scene.sees ? speed * moving_for : 0);
        if (stride.next == scene.player) {
            scene.gap -= floor_->square_size() / 2;
        }
        scene.closest = std::min(scene.closest, scene.gap);
        scene.unseen_for = scene.sees ? 0 : scene.unseen_for + seconds;
    }
    scene.time += seconds;
    scene.watched_for = stride.gazing ? scene.watched_for + seconds : 0;
    if (stride.gazing && guess_->chasing()) {
        scene.eye_bonus =
            std::min(beliefs.gaze.bonus_max, scene.eye_bonus + beliefs.gaze.bonus_rate * seconds);
        scene.price -= traits.gaze_liking * wariness_ * seconds;
    }
    if (stride.sprinting) {
        scene.stamina -= seconds;
        scene.price += (stamina_price - traits.sprint_liking) * seconds;
    }
    if (traits.cover_liking > 0 && traits.can_use_cover) {
        const double openness = stride.next != scene.player
                                    ? floor_->landmarks().openness(stride.next) - typical_openness
                                    : 0;
        scene.price +=
            traits.cover_liking * wariness_ * seconds * (openness + (scene.sees ? 1 : 0));
    }
    scene.player = stride.next;
    scene.sees = scene.hunter != no_square && hunter_sees(scene);
}

/// Zero unless a new chase would start here. One that starts close is worth more trouble to avoid.
double Imagination::price_of_sting(const Scene& scene) const {
    if (!(scene.sees ? seen_sting_range_ : heard_sting_range_).covers(scene.distance_squared)) {
        return 0;
    }
    const double nearness =
        std::max(0.0, 1 - std::sqrt(scene.distance_squared) / (1.5 * comfortable_gap));
    return mind_->traits().caution * mind_->threat * guess_->confidence() *
           (wariness_ + 3 * nearness / (1 + impatience_ * impatience_));
}

double Imagination::price_of_unfinished_chase(const Scene& scene) const {
    const double hidden_share =
        std::min(1.0, scene.unseen_for / std::max(mind_->beliefs.hunter.lose_time, standing_step));
    return mind_->threat *
           (open_chase_price + gap_credit * std::max(0.0, longest_useful_gap - scene.gap) -
            hiding_credit * hidden_share);
}

Outlook Imagination::conclude(const Plan& plan, const Scene& scene, double danger) const {
    double metres = plan.errand.rest_of_trip;
    Square from = scene.player;
    if (!guess_->chasing()) {
        // A detour is a promise; an escape route is dropped when the chase ends.
        for (const Square waypoint : plan.via) {
            if (waypoint != no_square) {
                metres += floor_->metres(
                    floor_->route(Mover::player, std::exchange(from, waypoint), waypoint));
            }
        }
    }
    metres += floor_->metres(floor_->route(Mover::player, from, plan.errand.square));
    // Even a hunter that is no threat has to be walked round.
    const double brush = std::max(0.0, 2 * floor_->square_size() - scene.closest);
    const double squeeze = guess_->chasing() ? std::max(0.0, comfortable_gap - scene.closest) : 0;
    danger += closeness_price * std::max(mind_->threat * squeeze * squeeze, brush * brush) /
              (1 + overdue_);
    const double haste = 1 + haste_when_overdue * overdue_;
    return {scene.time + haste * (metres * walk_pace_ + scene.work_left) + scene.price + danger,
            danger == 0};
}

[[gnu::flatten]] Outlook Imagination::outlook_of(const Plan& plan) const {
    const Tuning& beliefs = mind_->beliefs;
    const bool chasing = guess_->chasing();
    // A scan can be done in snatches, between runs.
    const bool snatches = chasing && now_->list.empty();
    const double work_to_leave = snatches ? std::max(0.0, start_.work_left - shortest_scan) : 0;
    Plan rest = plan;
    Scene scene = start_;
    while (scene.time < mind_->traits().foresight) {
        rest.pass(scene.player);
        if (rest.target() == scene.player && scene.work_left <= work_to_leave) {
            const bool leaves_store = now_->scanned;
            return conclude(rest, scene,
                            chasing && !leaves_store ? price_of_unfinished_chase(scene) : 0);
        }
        pass_time(scene, next_stride(rest, scene));
        if (scene.hunter == no_square) {
            continue;
        }
        if (scene.player == scene.hunter ||
            scene.gap <= beliefs.hunter.catch_radius + floor_->square_size() / 4) {
            return conclude(
                rest, scene,
                std::max(catch_price - catch_delay_credit * scene.time, catch_price / 2));
        }
        if (chasing && scene.unseen_for > beliefs.hunter.lose_time) {
            return conclude(rest, scene, 0);
        }
        if (const double sting = chasing ? 0 : price_of_sting(scene); sting > 0) {
            return conclude(rest, scene, sting);
        }
    }
    return conclude(rest, scene, chasing ? price_of_unfinished_chase(scene) : 0);
}

}  // namespace aislelab
