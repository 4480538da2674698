// What each move of a path takes and costs.
#include "simcore/bots/costs.h"
#include "simcore/bots/path_search.h"

namespace aislelab {
namespace {

/// Seconds for each change of direction, which keeps paths straight.
constexpr float turning_cost = 0.01F;
constexpr float share_of_wait_when_watching = 0.5F;

/// A path ends this many metres nearer to its errand, and the rest is left to a later search.
constexpr float longest_path = 70;

// One arrival is as good as another that is this many seconds earlier, or cheaper.
constexpr float time_tolerance = 0.4F;
constexpr float cost_tolerance = 0.005F;

}  // namespace

PathSearch::Label PathSearch::first_label(const Journey& journey) {
    for (const Node& node : nodes_) {
        places_[node.square] = 0;
    }
    nodes_.clear();
    journey_ = &journey;
    const Manner manner = threats_->manner();
    walk_pace_ = static_cast<float>(player_->walk_pace);
    sprint_pace_ = static_cast<float>(player_->sprint_pace);
    low_pace_ = static_cast<float>(player_->walk_pace /
                                   std::max(player_->rules->stance.speed_of(manner.low), 1e-3));
    best_pace_ = std::min(walk_pace_, manner.gait == Gait::sprint ? sprint_pace_ : walk_pace_);
    risk_cost_ = static_cast<float>(journey.risk_cost);
    wait_cost_ = static_cast<float>(journey.wait_cost);
    settled_ = static_cast<float>(threats_->settled());
    for (std::size_t step = 0; step < step_metres_.size(); ++step) {
        step_metres_[step] = static_cast<float>(player_->step_metres[step]);
    }
    const Observation& now = *journey.now;
    first_cost_left_ = node_at(now.square).cost_left;
    return {.node = &node_at(now.square),
            .time = static_cast<float>(now.time - threats_->begun()),
            .stamina =
                static_cast<float>(manner.gait == Gait::sprint && !now.winded ? now.stamina : 0)};
}

double PathSearch::least_cost(const Journey& journey) const {
    return known_->distance_to(journey.errand.square, journey.now->square) *
           player_->metres_per_cost * player_->walk_pace;
}

[[gnu::noinline]] PathSearch::Node& PathSearch::add_node(Square square) {
    const Surroundings& world = known_->world();
    const double toll = journey_->light_cost * world.terrain().at(square).light +
                        (journey_->openness_cost > 0
                             ? journey_->openness_cost * world.floor().landmarks().openness(square)
                             : 0);
    places_[square] = nodes_.size() + 1;
    return nodes_.emplace_back(
        Node{.cell = &threats_->at(square),
             .square = square,
             .cost_left = static_cast<float>(known_->distance_to(journey_->errand.square, square) *
                                             player_->metres_per_cost * best_pace_),
             .toll = static_cast<float>(toll),
             .door_time =
                 static_cast<float>(world.is_shut(square) ? player_->rules->team.door_time : 0)});
}

float PathSearch::wait_cost_at(Node& node) const {
    if (node.wait_cost < 0) {
        const Square watched = journey_->worth_watching;
        const bool watches =
            watched != no_square &&
            player_->sight.offset(node.square, watched).is_within(player_->view_range) &&
            (player_->sight.clear(node.square, watched) ||
             known_->world().has_line_by_peeking(node.square, watched));
        node.wait_cost = wait_cost_ * (watches ? share_of_wait_when_watching : 1);
    }
    return node.wait_cost;
}

PathSearch::Label PathSearch::moved(const Label& from, const Move& move, Posture posture) const {
    const auto [next, step, depart] = move;
    const bool sprints = posture == Posture::upright && from.stamina > 0;
    const bool waits = depart > from.time;
    // The first step starts from wherever in its square the player is.
    const float metres = from.step >= 0 || waits
                             ? step_metres_[step]
                             : static_cast<float>(length(player_->floor->centre(next->square) -
                                                         journey_->now->position) +
                                                  boundary_slack);
    const float upright_pace = sprints ? sprint_pace_ : walk_pace_;
    const float seconds = metres * (posture == Posture::low ? low_pace_ : upright_pace);
    const float half = seconds / 2;
    const float crossing = depart + half + next->door_time;
    const float arrival = crossing + half;

    const int middle = ThreatMap::slot_at(crossing);
    const ThreatMap::Slots leaving = ThreatMap::span(ThreatMap::slot_at(depart), middle);
    const ThreatMap::Slots entering = ThreatMap::span(middle, ThreatMap::slot_at(arrival));
    const ThreatMap::Watch& here = from.node->in(posture);
    const ThreatMap::Watch& there = next->in(posture);
    float risk = here.rate(leaving) * (half + next->door_time) + there.rate(entering) * half;
    const float chance = std::max(here.chance(leaving), there.chance(entering));
    float taken = from.chance_taken;
    float cost =
        seconds + next->door_time + seconds * next->toll + (step != from.step ? turning_cost : 0);
    cost += next->door_time > 0 ? static_cast<float>(journey_->door_cost) : 0;
    if (waits) {
        const ThreatMap::Watch& still = from.node->in(Posture::still);
        risk += still.total(from.time, depart, taken);
        taken = still.chance(ThreatMap::slots(depart - ThreatMap::slot_seconds, depart));
        cost += (depart - from.time) * wait_cost_at(*from.node);
    }
    risk += std::max(0.0F, chance - taken) + chance * seconds * ThreatMap::Watch::dwelling;
    return {.node = next,
            .time = arrival,
            .depart = depart,
            .cost = from.cost + cost + risk * risk_cost_,
            .risk = risk,
            .chance_taken = chance,
            .stamina = from.stamina - (sprints ? seconds : 0),
            .step = static_cast<std::int8_t>(step),
            .posture = posture,
            .sprints = sprints,
            .worked = from.worked};
}

PathSearch::Label PathSearch::worked(const Label& from) const {
    Label next = from;
    next.depart = from.time;
    next.time = static_cast<float>(from.time + journey_->errand.work);
    next.risk = from.node->in(Posture::still).total(from.time, next.time, from.chance_taken);
    if (const Errand& errand = journey_->errand; errand.noise > 0) {
        next.risk += threats_->for_noise(errand.square, errand.noise).total(from.time, next.time);
    }
    next.cost = from.cost + next.risk * risk_cost_;
    next.posture = Posture::still;
    next.worked = true;
    next.beaten = false;
    return next;
}

bool PathSearch::is_end(const Label& label) const {
    if (!label.worked) {
        return first_cost_left_ - cost_left(label) > longest_path * best_pace_;
    }
    return journey_->errand.is_last || label.time >= settled_ ||
           (label.node->in(Posture::still).grave() &
            ThreatMap::slots(label.time, label.time + journey_->quiet_seconds)) == 0;
}

/// Whether `one`, by waiting where it is, does at least as well as `other` in the same square.
bool PathSearch::beats(const Label& one, const Label& other) const {
    const float lead = other.cost + cost_tolerance - one.cost;
    if (one.worked != other.worked || lead < 0) {
        return false;
    }
    const float until = std::min(other.time, settled_);
    if (one.time >= until) {
        return other.time >= settled_ || one.time <= other.time + time_tolerance;
    }
    if (until - one.time < time_tolerance) {
        return true;
    }
    const float left = lead - (until - one.time) * wait_cost_at(*one.node);
    return left >= 0 &&
           one.node->in(Posture::still).total(one.time, until, one.chance_taken) * risk_cost_ <=
               left;
}

PathStep PathSearch::step_of(const Label& label, const Label& parent) const {
    return {.square = label.node->square,
            .posture = label.posture,
            .sprints = label.sprints,
            .waits = label.depart > parent.time,
            .works = label.worked && !parent.worked,
            .depart = threats_->begun() + label.depart,
            .arrive = threats_->begun() + label.time,
            .risk = label.risk};
}

bool PathSearch::reprice(const Journey& journey, TimedPath& path, std::size_t first) {
    path.steps.erase(path.steps.begin(), path.steps.begin() + static_cast<std::ptrdiff_t>(first));
    path.risk = 0;
    Label label = first_label(journey);
    for (PathStep& step : path.steps) {
        const Label parent = label;
        const auto offsets = std::span(player_->step_offsets).first(Route::arrived);
        const auto way = static_cast<unsigned>(
            std::ranges::find(offsets, step.square - parent.node->square) - offsets.begin());
        if (step.works && step.square == parent.node->square) {
            label = worked(parent);
        } else if (((known_->open_steps(parent.node->square) >> way) & 1U) != 0) {
            const double depart = step.waits ? step.depart - threats_->begun() : 0;
            label = moved(parent,
                          {&node_at(step.square), static_cast<int>(way),
                           std::max(static_cast<float>(depart), parent.time)},
                          step.posture);
        } else {
            return false;
        }
        step = step_of(label, parent);
        path.risk += label.risk;
    }
    path.cost = label.cost + cost_left(label);
    return label.worked ? is_end(label)
                        : first_cost_left_ - cost_left(label) > longest_path / 2 * best_pace_;
}

}  // namespace aislelab
