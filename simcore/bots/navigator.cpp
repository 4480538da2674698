#include "simcore/bots/navigator.h"

#include <utility>

#include "simcore/senses/awareness.h"

namespace aislelab {
namespace {

/// Patrols are foreseen for this many times `bot.foresight`.
constexpr double horizon_in_foresights = 8;
/// Seconds after which forecasts are written again, though nothing has belied them.
constexpr double map_lifetime = 3;

/// While its path grows no riskier, it looks for a better one this many seconds apart.
constexpr double between_searches = 4;

// A search's breadth on squares of 2 m, by `bot.routes_imagined`.
constexpr int least_breadth = 40;
constexpr int breadth_a_route = 5;
constexpr int most_breadth = 400;

/// One detection counts as this many seconds of `bot.exposure_weight`.
constexpr double seconds_a_detection = 3;
/// With this many respawns left, a detection is no great loss.
constexpr int lives_to_spare = 3;

/// Each catch that it remembers adds this share to its fear and its patience.
constexpr double wariness_a_catch = 0.5;
/// How fast its margins shrink: to a third, at the end of its patience.
constexpr double boldness = 2;

/// How careful a bot is. It depends on what a detection costs.
struct Care {
    /// Scale its fear of a detection, and its patience.
    double fear;
    double patience;
    /// Seconds that a detection costs at the least, however impatient it is.
    double least_risk_cost;
    /// Beyond this impatience it never waits.
    double last_straw;
    /// The least chance of a guard's course that it allows for.
    double chance_feared;
    /// Detections from passing guards that it accepts before it looks for somewhere to wait.
    double risk_accepted;
    /// Seconds for which it wants to be safe after an errand.
    double quiet_seconds;
    /// Detections that it expects from opening a door.
    double risk_of_a_door;
};
/// By Stakes.
constexpr std::array<Care, 3> cares{{{1, 1, 3, 3, 0.6, for_good, 8, 0},
                                     {1, 0.25, 20, 12, 0.6, for_good, 8, 0},
                                     {3, 3, 20, 3, 0.012, 0.02, 30, 0.08}}};

// Costs, in seconds.
constexpr double cost_worth_a_search = 3;
constexpr double patient_wait_cost = 0.4;

constexpr double light_cost = 0.3;
/// A new path must beat the one that it is on by this much.
constexpr double path_loyalty = 1;

/// Each metre nearer than it has been takes this share off its impatience.
constexpr double relief_a_metre = 0.06;

/// Before a path with more expected detections than this it holds back, to watch and to think, for
/// this share of its patience.
constexpr double risk_worth_a_pause = 0.5;
constexpr double share_of_patience_for_pausing = 0.25;

/// When its path gains this many expected detections, it weighs its options at once.
constexpr double alarming_risk = 0.2;

/// Seconds behind its timetable at which a path is worked out again.
constexpr double most_lateness = 0.5;

}  // namespace

Navigator::Navigator(const PlayerModel& player, const Mind& mind, const KnownLayout& known,
                     Beliefs& beliefs, SenseTables& tables, const Surroundings& bare)
    : player_(&player),
      mind_(&mind),
      known_(&known),
      beliefs_(&beliefs),
      threats_(known, mind, tables, bare),
      search_(player, known, threats_) {
    path_.steps.reserve(PathSearch::most_steps);
    other_path_.steps.reserve(PathSearch::most_steps);
}

void Navigator::start() {
    drop();
    threats_.begin(0, usual_manner(), 1);
    mapped_ = {-1, -1};
    goal_ = no_square;
    held_up_ = thought_at_ = next_search_ = next_options_ = 0;
}

void Navigator::drop() {
    path_.steps.clear();
    next_ = 0;
    hold_before_.reset();
    adrift_ = is_peeking_ = false;
    peeked_before_ = no_square;
    manner_until_ = 0;
    throw_at_.reset();
    victim_ = nullptr;
}

Manner Navigator::usual_manner() const {
    const BotTuning& traits = mind_->traits;
    return {traits.sprints_to_shop && traits.can_sprint ? Gait::sprint : Gait::walk,
            mind_->lessons.crouches > 0 ? Stance::crouch : Stance::stand};
}

Navigator::Stakes Navigator::stakes_at(const Observation& now) const {
    const Tuning& rules = *player_->rules;
    if (rules.objective.ends_on != RunEnder::an_alarm) {
        return Stakes::a_chase;
    }
    const bool may_respawn = rules.objective.on_failure == OnFailure::checkpoint &&
                             rules.checkpoint.most_respawns - now.respawns >= lives_to_spare;
    return may_respawn ? Stakes::a_respawn : Stakes::the_run;
}

double Navigator::wariness() const {
    return 1 + wariness_a_catch * static_cast<double>(known_->catches().size());
}

double Navigator::impatience() const {
    return std::max(hurry_,
                    held_up_ / std::max(mind_->traits.patience * wariness() *
                                            cares[static_cast<std::size_t>(stakes_)].patience,
                                        0.1));
}

void Navigator::count_delay(const Observation& now, Square goal) {
    const std::int32_t left = known_->distance_to(goal, now.square);
    if (goal != goal_) {
        least_left_ = left;
    } else if (left < least_left_) {
        const double metres = (std::exchange(least_left_, left) - left) * player_->metres_per_cost;
        held_up_ /= 1 + relief_a_metre * metres;
    } else {
        held_up_ += std::min(now.time - thought_at_, 2 * mind_->traits.rethink_time + 1);
    }
    thought_at_ = now.time;
}

Journey Navigator::journey_to(const Observation& now, const Errand& errand) const {
    const BotTuning& traits = mind_->traits;
    const double strain = impatience() * impatience();
    const Care& care = cares[static_cast<std::size_t>(stakes_)];
    const double weight =
        mind_->lessons.exposure_weight * seconds_a_detection * care.fear * wariness();
    const double fineness = std::clamp(2 / player_->square_size, 1.0, 8.0);

    Journey journey{
        .now = &now,
        .errand = errand,
        .risk_cost = std::max(std::min(weight, care.least_risk_cost),
                              weight / (1 + strain + 4 * strain * strain)),
        .wait_cost = std::min(1.0, patient_wait_cost + strain / 2),
        .openness_cost = traits.can_use_cover ? traits.cover_liking / (1 + strain) : 0,
        .risk_accepted = care.risk_accepted,
        .quiet_seconds = care.quiet_seconds,
        .may_wait = mind_->lessons.waits_for_gaps > 0 && impatience() < care.last_straw,
        .breadth = static_cast<int>(
            std::min(least_breadth + breadth_a_route * traits.routes_imagined, most_breadth) *
            fineness)};
    journey.door_cost = care.risk_of_a_door * journey.risk_cost;
    double nearest = for_good;
    for (const Belief* belief : beliefs_->met()) {
        const Tuning& own = *belief->model().values;
        if (belief->has_routine() && mind_->lessons.keeps_to_shadow > 0 &&
            known_->world().terrain().has_shadows() &&
            (own.vision.dark_range < 1 ||
             (own.fill.shadow < 1 && seconds_to_detect(own.awareness, 1) > 0))) {
            journey.light_cost = light_cost;
        }
        const Forecast& forecast = belief->forecast();
        if (forecast.is_learnt() || (!belief->is_located() && !forecast.is_on_round())) {
            continue;
        }
        const Square square =
            belief->is_located() ? belief->body().square() : forecast.last_square();
        if (const double apart = length_squared(player_->floor->centre(square) - now.position);
            apart < nearest) {
            journey.worth_watching = square;
            nearest = apart;
        }
    }
    return journey;
}

void Navigator::map_threats(const Observation& now, Manner manner, const Belief* ignored) {
    const double time = now.time;
    const double horizon =
        std::min(horizon_in_foresights * mind_->traits.foresight, ThreatMap::longest_horizon);
    // The longer it is held up, and the nearer the time limit, the tighter the gaps that it will
    // try.
    const double pressure = std::max(impatience(), 2 * time / player_->rules->shift.time_limit);
    threats_.begin(time, manner, 1 / (1 + boldness * pressure * pressure));
    for (Belief* belief : beliefs_->met()) {
        if (belief->has_routine() && !belief->pursues() && belief != ignored) {
            belief->forecast().renew(time, horizon,
                                     cares[static_cast<std::size_t>(stakes_)].chance_feared);
            threats_.add(belief->forecast(), belief->model(), now.position);
        }
    }
    mapped_ = {beliefs_->version(), known_->version()};
}

void Navigator::think(const Observation& now, const Errand& errand, double hurry) {
    stakes_ = stakes_at(now);
    const TeamTuning& team = player_->rules->team;
    peeks_ = stakes_ != Stakes::a_chase && mind_->lessons.waits_for_gaps > 0 && team.peek > 0 &&
             team.view == PlayerView::first_person;
    const bool needs_path = peeks_ || known_->has_barriers();
    if (!beliefs_->has_forecasts() && !needs_path) {
        drop();
        return;
    }
    hurry_ = hurry;
    count_delay(now, errand.square);
    const bool same_goal = std::exchange(goal_, errand.square) == errand.square && has_path();
    const Manner manner = now.time < manner_until_ ? threats_.manner() : usual_manner();
    const bool same_manner = manner == threats_.manner();
    const bool is_stale = mapped_ != std::pair(beliefs_->version(), known_->version()) ||
                          now.time - threats_.begun() > map_lifetime || !same_manner;
    if (is_stale) {
        map_threats(now, manner);
    }
    if (threats_.is_empty() && !needs_path) {
        drop();
        return;
    }
    pass_steps(now);
    const bool is_late = !steps().empty() && hold_before_ != next_ && !steps().front().works &&
                         now.time > steps().front().arrive + most_lateness;
    if (!is_stale && same_goal && !adrift_ && !is_late) {
        return;
    }
    if (victim_ != nullptr && (victim_->forecast().is_down() || !victim_->forecast().keeps_post() ||
                               square_behind(*victim_) == no_square)) {
        victim_ = nullptr;
        adrift_ = true;
    }
    if (is_closing_in()) {
        return;
    }
    const Journey journey = journey_to(
        now,
        victim_ != nullptr ? Errand{.square = square_behind(*victim_), .is_last = true} : errand);
    const double risk_before = has_path() ? path_.risk : 0;
    choose_path(journey, same_goal && same_manner && !adrift_);
    choose_where_to_hold(journey);
    const bool is_alarming = path_.risk > risk_before + alarming_risk;
    if (victim_ == nullptr && has_path() &&
        (now.time >= next_options_ || !same_manner || is_alarming)) {
        weigh_options(journey, is_alarming);
    }
}

void Navigator::choose_path(const Journey& journey, bool same_goal) {
    double expected_risk = 0;
    for (const PathStep& step : steps()) {
        expected_risk += step.risk;
    }
    const bool holds = same_goal && search_.reprice(journey, path_, next_);
    next_ = 0;
    from_ = journey.now->square;
    adrift_ = false;
    const double light = 1 + journey.light_cost + journey.openness_cost / 2;
    if (holds && path_.cost < 1.1 * light * search_.least_cost(journey) + path_loyalty) {
        return;
    }
    if (holds && journey.now->time < next_search_ &&
        (path_.risk - expected_risk) * journey.risk_cost < cost_worth_a_search) {
        return;
    }
    next_search_ = journey.now->time + between_searches;
    search_.find(journey, other_path_, holds ? path_.cost - path_loyalty : for_good);
    if (!holds || other_path_.cost + path_loyalty < path_.cost) {
        std::swap(path_, other_path_);
    }
}

/// At the last quiet square before the path turns risky.
void Navigator::choose_where_to_hold(const Journey& journey) {
    hold_before_.reset();
    if (path_.risk < risk_worth_a_pause || !journey.may_wait || victim_ != nullptr ||
        impatience() > share_of_patience_for_pausing) {
        return;
    }
    Square square = journey.now->square;
    double time = journey.now->time - threats_.begun();
    double risk = 0;
    for (std::size_t index = 0; index < path_.steps.size() && risk < risk_worth_a_pause / 4;
         ++index) {
        if (threats_.at(square, Posture::still).total(time, time + 5 * map_lifetime) <
            risk_worth_a_pause / 2) {
            hold_before_ = index;
        }
        square = path_.steps[index].square;
        time = path_.steps[index].arrive - threats_.begun();
        risk += path_.steps[index].risk;
    }
}

}  // namespace aislelab
