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

/// In place of the price of an ending.
constexpr double no_ending = -1;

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
      sight_(floor.sight()),
      mind_(&mind),
      guess_(&guess),
      now_(&now),
      impatience_(mood.impatience),
      overdue_(std::max(0.0, mood.impatience - 0.5)),
      haste_(1 + haste_when_overdue * overdue_),
      wariness_(std::max(0.0, 1 - mood.impatience)),
      exposure_price_(mind.traits().can_use_cover ? mind.traits().cover_liking * wariness_ : 0),
      square_size_(floor.square_size()),
      metres_per_cost_(floor.square_size() / straight_cost),
      hunter_speed_(hunter_speed(
          mind.beliefs, {.state = guess.chasing() ? HunterState::chase : HunterState::stalk,
                         .items = now.items_held})),
      longest_stare_(mind.beliefs.gaze.lunge_enabled
                         ? safe_share_of_stare * mind.beliefs.gaze.lunge_after
                         : std::numeric_limits<double>::max()),
      catch_gap_(mind.beliefs.hunter.catch_radius + floor.square_size() / 4),
      walk_pace_(pace_of(mind.beliefs.player.walk_speed)),
      backward_pace_(pace_of(mind.beliefs.player.walk_speed * mind.beliefs.player.backward_factor)),
      sprint_pace_(pace_of(mind.beliefs.player.sprint_speed)),
      sprint_price_(stamina_price - mind.traits().sprint_liking),
      square_area_(floor.square_size() * floor.square_size()),
      sight_range_(Offset::limit_of(mind.beliefs.hunter.sight_range, square_area_)),
      view_range_(Offset::limit_of(mind.beliefs.player.view_range, square_area_)),
      seen_sting_range_(Offset::limit_of(
          std::max(mind.beliefs.hunter.chase_range, mind.beliefs.noise.chase_range), square_area_)),
      heard_sting_range_(Offset::limit_of(mind.beliefs.noise.chase_range, square_area_)),
      stare_left_(guess.stare_left()),
      // Only a bot that likes to, stares back.
      gaze_useless_until_(mind.traits().gaze_liking <= 0 ? stare_left_ : 0),
      likes_cover_(exposure_price_ > 0),
      ignores_cover_(!mind.traits().can_use_cover),
      start_{.player = now.square,
             .hunter = guess.known() ? guess.body().square() : no_square,
             .gap = longest_useful_gap,
             .closest = longest_useful_gap,
             .stamina = now.winded ? 0 : now.stamina,
             .work_left = now.work_left,
             .unseen_for = guess.unseen_for(),
             .watched_for = guess.watched_for(),
             .eye_bonus = guess.chasing() ? guess.eye_bonus() : 0} {
    step_metres_.fill(Outlook::no_limit);
    for (int step = 0; step < Route::arrived; ++step) {
        step_metres_[step] = step_cost(step) * metres_per_cost_;
        step_offsets_[step] = floor.grid().neighbour(0, step);
    }
    start_.hunter_speed = hunter_speed_ * (1 + start_.eye_bonus);
    if (guess.known()) {
        const Route route = floor.route(Mover::hunter, start_.hunter, now.square);
        if (route.has_step()) {
            start_.hunter_progress =
                step_metres_[route.step()] -
                way_to_next_square(floor, guess.body().position(), start_.hunter, route);
        }
        start_.sees = hunter_sees(start_);
    }
}

bool Imagination::hunter_sees(Scene& scene) const {
    scene.apart = sight_.offset(scene.hunter, scene.player);
    return scene.apart.is_within(sight_range_) &&
           (sight_.clear(scene.hunter, scene.player, scene.apart) || ignores_cover_);
}

bool Imagination::would_gaze(const Scene& scene) const {
    return scene.watched_for < longest_stare_ && scene.apart.is_within(view_range_) &&
           scene.time + standing_step / 2 >= gaze_useless_until_ &&
           sight_.clear(scene.player, scene.hunter);
}

template <Imagination::Threat Kind>
Imagination::Stride Imagination::next_stride(const Plan& plan, Square target, Scene& scene) const {
    Stride stride;
    stride.next = scene.player;
    stride.gazing = Kind != Threat::none && plan.gazes && would_gaze(scene);
    if (target == no_square) {
        stride.pause = standing_step;
        return stride;
    }
    if (target == scene.player) [[unlikely]] {
        stride.pause = std::min(standing_step, scene.work_left);
        scene.work_left -= stride.pause;
        scene.price -= urgency_credit * impatience_ * stride.pause;
        return stride;
    }
    const Route route = floor_->route(Mover::player, scene.player, target);
    stride.next = scene.player + step_offsets_[route.step()];
    stride.metres = step_metres_[route.step()];
    stride.metres_left = stride.metres;
    stride.sprinting = plan.sprints && scene.stamina > 0;
    if (scene.time <= 0) [[unlikely]] {
        const FirstStep& first = first_step(route);
        stride.metres_left = first.metres;
        stride.pause = first.turns_round && !stride.gazing ? turning_time : 0;
    }
    return stride;
}

const Imagination::FirstStep& Imagination::first_step(Route route) const {
    FirstStep& first = first_steps_[route.step()];
    if (first.metres == 0) {
        const Vec2 next = floor_->centre(start_.player + step_offsets_[route.step()]);
        first = {way_to_next_square(*floor_, now_->position, start_.player, route),
                 dot(next - now_->position, now_->facing) < 0};
    }
    return first;
}

template <Imagination::Threat Kind>
double Imagination::take_stride(Scene& scene, Stride stride) const {
    if (stride.gazing) {
        const GazeTuning& gaze = mind_->beliefs.gaze;
        const double seconds = stride.metres_left * backward_pace_ + stride.pause;
        scene.watched_for += seconds;
        if (Kind == Threat::chasing) {
            scene.eye_bonus = std::min(gaze.bonus_max, scene.eye_bonus + gaze.bonus_rate * seconds);
            scene.hunter_speed = hunter_speed_ * (1 + scene.eye_bonus);
            scene.price -= mind_->traits().gaze_liking * wariness_ * seconds;
        }
        return seconds;
    }
    scene.watched_for = 0;
    if (stride.sprinting) {
        const double seconds = stride.metres_left * sprint_pace_ + stride.pause;
        scene.stamina -= seconds;
        scene.price += sprint_price_ * seconds;
        return seconds;
    }
    return stride.metres_left * walk_pace_ + stride.pause;
}

void Imagination::move_hunter(Scene& scene, double metres) const {
    scene.hunter_progress += metres;
    Route route = floor_->route(Mover::hunter, scene.hunter, scene.player);
    while (scene.hunter_progress >= step_metres_[route.step()]) {
        scene.hunter_progress -= step_metres_[route.step()];
        scene.hunter += step_offsets_[route.step()];
        scene.sees = scene.sees || hunter_sees(scene);
        route = floor_->route(Mover::hunter, scene.hunter, scene.player);
    }
    // The player is about to leave their square, and so is a square's length into it.
    scene.gap = route.cost() * metres_per_cost_ - scene.hunter_progress + square_size_;
}

template <Imagination::Threat Kind>
double Imagination::pass_time(Scene& scene, Stride stride) const {
    const double speed =
        stride.gazing ? scene.hunter_speed * mind_->beliefs.gaze.slow_factor : scene.hunter_speed;
    const double seconds = take_stride<Kind>(scene, stride);
    scene.time += seconds;
    if (Kind != Threat::none) {
        const double moving_for =
            stare_left_ > 0 ? std::clamp(scene.time - stare_left_, 0.0, seconds) : seconds;
        move_hunter(scene, Kind == Threat::chasing || scene.sees ? speed * moving_for : 0);
        if (stride.next == scene.player) {
            scene.gap -= square_size_ / 2;
        }
        scene.closest = std::min(scene.closest, scene.gap);
        scene.unseen_for = scene.sees ? 0 : scene.unseen_for + seconds;
    }
    if (likes_cover_) {
        const double openness = stride.next != scene.player
                                    ? floor_->landmarks().openness(stride.next) - typical_openness
                                    : 0;
        scene.price += exposure_price_ * seconds * (openness + (scene.sees ? 1 : 0));
    }
    scene.player = stride.next;
    scene.sees = Kind != Threat::none && hunter_sees(scene);
    return seconds;
}

/// Zero unless a new chase would start here. One that starts close is worth more trouble to avoid.
double Imagination::price_of_sting(const Scene& scene) const {
    if (!scene.apart.is_within(scene.sees ? seen_sting_range_ : heard_sting_range_)) {
        return 0;
    }
    const double nearness = std::max(
        0.0, 1 - std::sqrt(scene.apart.length_squared() * square_area_) / (1.5 * comfortable_gap));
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

template <Imagination::Threat Kind>
double Imagination::price_of_ending(const Scene& scene) const {
    if (Kind == Threat::none) {
        return no_ending;
    }
    if (scene.player == scene.hunter || scene.gap <= catch_gap_) {
        return std::max(catch_price - catch_delay_credit * scene.time, catch_price / 2);
    }
    if (Kind == Threat::chasing) {
        return scene.unseen_for > mind_->beliefs.hunter.lose_time ? 0 : no_ending;
    }
    const double sting = price_of_sting(scene);
    return sting > 0 ? sting : no_ending;
}

double Imagination::add_way(double metres, const Plan& plan, Square from) const {
    const auto go_to = [&](Square goal) {
        if (goal != no_square) {
            metres += floor_->metres(floor_->route(Mover::player, std::exchange(from, goal), goal));
        }
    };
    go_to(plan.via[0]);
    go_to(plan.via[1]);
    go_to(plan.via[2]);
    go_to(plan.errand.square);
    return metres;
}

template <Imagination::Threat Kind>
Outlook Imagination::conclude(const Plan& plan, const Scene& scene, double danger) const {
    // A detour is a promise; an escape route is dropped when the chase ends.
    const double metres =
        add_way(plan.errand.rest_of_trip,
                Kind == Threat::chasing ? Plan{.errand = plan.errand} : plan, scene.player);
    // Even a hunter that is no threat has to be walked round.
    const double brush = std::max(0.0, 2 * square_size_ - scene.closest);
    const double squeeze =
        Kind == Threat::chasing ? std::max(0.0, comfortable_gap - scene.closest) : 0;
    danger += closeness_price * std::max(mind_->threat * squeeze * squeeze, brush * brush) /
              (1 + overdue_);
    return {scene.time + haste_ * (metres * walk_pace_ + scene.work_left) + scene.price + danger,
            danger == 0, plan.waypoint_count()};
}

/// Danger only ever adds to a cost. What can lower it is ground covered, work done, and liking.
Imagination::Hope Imagination::hope_for(const Plan& plan) const {
    const double metre_price = haste_ * walk_pace_;
    const double cover_gain = exposure_price_ * typical_openness;
    double gain_rate = 0;
    double fastest = walk_pace_;
    double slowest = walk_pace_;
    const auto allow = [&](double pace, double price) {
        gain_rate = std::max(gain_rate, metre_price / pace + cover_gain - price - 1);
        fastest = std::min(fastest, pace);
        slowest = std::max(slowest, pace);
    };
    allow(walk_pace_, 0);
    if (plan.gazes) {
        allow(backward_pace_, 0);
    }
    double liking_gain = cover_gain;
    if (plan.sprints) {
        allow(sprint_pace_, sprint_price_);
        liking_gain += std::max(0.0, -sprint_price_);
    }
    gain_rate = std::max(gain_rate, liking_gain - 1);

    const double foresight = mind_->traits().foresight;
    const double longest_step = step_metres_[Route::arrived - 1];
    const double duration = foresight + longest_step * slowest + standing_step;
    const double way = add_way(0, plan, start_.player);
    const bool may_work = !plan.waits && (way - longest_step) * fastest <= foresight;
    const double work_price =
        may_work ? std::min(haste_, 1 - urgency_credit * impatience_) : haste_;
    return {gain_rate, metre_price * (plan.errand.rest_of_trip + way) +
                           work_price * start_.work_left - gain_rate * duration};
}

template <Imagination::Threat Kind>
[[gnu::flatten, gnu::noinline]] Outlook Imagination::play(Plan rest, double limit) const {
    constexpr bool chasing = Kind == Threat::chasing;
    // A scan can be done in snatches, between runs.
    const bool snatches = chasing && now_->list.empty();
    const double work_to_leave = snatches ? std::max(0.0, start_.work_left - shortest_scan) : 0;
    const double foresight = mind_->traits().foresight;
    rest.gazes = rest.gazes && !now_->blackout;
    rest.pass(start_.player);
    const Hope hope = chasing ? Hope{} : hope_for(rest);
    // How much worse than its hope the plan may turn out. The margin is for rounding.
    double leeway = limit - hope.least_cost + 1e-6 * (1 + std::abs(hope.least_cost));
    if (!chasing && leeway + haste_ * walk_pace_ * step_metres_[Route::arrived - 1] < 0) {
        return {};  // The first step is the only one that may come free.
    }

    Scene scene = start_;
    Square target = rest.target();
    // Once it has scanned, the errand is the exit.
    const double at_errand = now_->scanned ? 0 : no_ending;
    double danger = no_ending;
    while (danger < 0 && scene.time < foresight) {
        if (target == scene.player) [[unlikely]] {
            rest.pass(scene.player);
            target = rest.target();
            if (target == scene.player && scene.work_left <= work_to_leave) {
                danger = at_errand;
                break;
            }
        }
        const Stride stride = next_stride<Kind>(rest, target, scene);
        const double price_before = scene.price;
        const double seconds = pass_time<Kind>(scene, stride);
        danger = price_of_ending<Kind>(scene);
        if (!chasing && (stride.metres > 0 || rest.waits)) {
            leeway -= (1 + hope.gain_rate) * seconds + scene.price - price_before -
                      haste_ * walk_pace_ * stride.metres;
            if (leeway < 0) {
                return {};
            }
        }
    }
    const bool unfinished = chasing && danger < 0;
    return conclude<Kind>(rest, scene,
                          unfinished ? price_of_unfinished_chase(scene) : std::max(0.0, danger));
}

Outlook Imagination::outlook_of(const Plan& plan, double limit) const {
    if (guess_->chasing()) {
        return play<Threat::chasing>(plan, limit);
    }
    return guess_->known() ? play<Threat::prowling>(plan, limit) : play<Threat::none>(plan, limit);
}

}  // namespace aislelab
