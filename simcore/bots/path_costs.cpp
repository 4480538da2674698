// What each move of a path takes and costs.
#include "simcore/bots/costs.h"
#include "simcore/bots/path_search.h"

namespace aislelab {
namespace {

/// Seconds for each change of direction, which keeps paths straight.
constexpr double turning_cost = 0.01;
constexpr double share_of_wait_when_watching = 0.9;

/// A path ends after this many metres, and the rest is left to a later search.
constexpr double longest_path = 80;
/// After its errand, it ends in a square that is quiet for this many seconds.
constexpr double quiet_seconds = 8;

// One arrival is as good as another that is this many seconds earlier, or cheaper.
constexpr double time_tolerance = 0.4;
constexpr double cost_tolerance = 0.005;

}  // namespace

PathSearch::Label PathSearch::first_label(const Journey& journey) {
    journey_ = &journey;
    const Manner manner = threats_->manner();
    low_pace_ = player_->walk_pace / std::max(player_->rules->stance.speed_of(manner.low), 1e-3);
    best_pace_ = std::min(player_->walk_pace,
                          manner.gait == Gait::sprint ? player_->sprint_pace : player_->walk_pace);
    const Observation& now = *journey.now;
    return {.square = now.square,
            .time = static_cast<float>(now.time - threats_->begun()),
            .stamina =
                static_cast<float>(manner.gait == Gait::sprint && !now.winded ? now.stamina : 0)};
}

double PathSearch::least_cost(const Journey& journey) const {
    return known_->distance(journey.errand.square, journey.now->square) * player_->metres_per_cost *
           player_->walk_pace;
}

double PathSearch::cost_left(const Label& label) const {
    return label.worked ? 0
                        : known_->distance(journey_->errand.square, label.square) *
                              player_->metres_per_cost * best_pace_;
}

double PathSearch::wait_cost_at(Square square) const {
    const Square watched = journey_->worth_watching;
    const bool watches = watched != no_square &&
                         player_->sight.offset(square, watched).is_within(player_->view_range) &&
                         player_->sight.clear(square, watched);
    return journey_->wait_cost * (watches ? share_of_wait_when_watching : 1);
}

PathSearch::Label PathSearch::moved(const Label& from, int step, Posture posture,
                                    double depart) const {
    const Journey& journey = *journey_;
    const Surroundings& world = known_->world();
    Label next{.square = from.square + player_->step_offsets[step],
               .depart = static_cast<float>(depart),
               .step = static_cast<std::int8_t>(step),
               .posture = posture,
               .sprints = posture == Posture::upright && from.stamina > 0,
               .worked = from.worked};
    const double metres = from.metres > 0 || depart > from.time
                              ? player_->step_metres[step]
                              : length(world.floor().centre(next.square) - journey.now->position);
    const double upright_pace = next.sprints ? player_->sprint_pace : player_->walk_pace;
    const double seconds = metres * (posture == Posture::low ? low_pace_ : upright_pace);
    const double at_door = world.is_shut(next.square) ? player_->rules->team.door_time : 0;
    const double crossing = depart + seconds / 2 + at_door;
    const double arrival = crossing + seconds / 2;

    double risk =
        threats_->at(from.square, posture).risk(ThreatMap::slots(depart, crossing)) *
            (crossing - depart) +
        threats_->at(next.square, posture).risk(ThreatMap::slots(crossing, arrival)) * seconds / 2;
    double cost = arrival - depart + (step != from.step ? turning_cost : 0);
    if (depart > from.time) {
        risk += threats_->at(from.square, Posture::still).total(from.time, depart);
        cost += (depart - from.time) * wait_cost_at(from.square);
    }
    if (journey.light_cost > 0) {
        cost += journey.light_cost * seconds * world.terrain().at(next.square).light;
    }
    if (journey.openness_cost > 0) {
        cost += journey.openness_cost * seconds * world.floor().landmarks().openness(next.square);
    }
    next.time = static_cast<float>(arrival);
    next.risk = static_cast<float>(risk);
    next.cost = static_cast<float>(from.cost + cost + risk * journey.risk_cost);
    next.stamina = static_cast<float>(from.stamina - (next.sprints ? seconds : 0));
    next.metres = static_cast<float>(from.metres + metres + boundary_slack);
    return next;
}

PathSearch::Label PathSearch::worked(const Label& from) const {
    Label next = from;
    next.depart = from.time;
    next.time = static_cast<float>(from.time + journey_->errand.work);
    next.risk =
        static_cast<float>(threats_->at(from.square, Posture::still).total(from.time, next.time));
    next.cost = static_cast<float>(from.cost + next.risk * journey_->risk_cost);
    next.posture = Posture::still;
    next.worked = true;
    next.beaten = false;
    return next;
}

bool PathSearch::is_end(const Label& label) const {
    if (!label.worked) {
        return label.metres > longest_path;
    }
    return journey_->errand.is_last || label.time >= threats_->settled() ||
           (threats_->at(label.square, Posture::still).grave() &
            ThreatMap::slots(label.time, label.time + quiet_seconds)) == 0;
}

/// Whether `one`, by waiting where it is, does at least as well as `other` in the same square.
bool PathSearch::beats(const Label& one, const Label& other) const {
    if (one.worked != other.worked || one.cost > other.cost + cost_tolerance) {
        return false;
    }
    const double settled = threats_->settled();
    const double until = std::min<double>(other.time, settled);
    if (one.time >= until) {
        return other.time >= settled || one.time <= other.time + time_tolerance;
    }
    const double waiting =
        (until - one.time) * wait_cost_at(one.square) +
        threats_->at(one.square, Posture::still).total(one.time, until) * journey_->risk_cost;
    return one.cost + waiting <= other.cost + cost_tolerance || until - one.time < time_tolerance;
}

PathStep PathSearch::step_of(const Label& label, const Label& parent) const {
    return {.square = label.square,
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
            std::ranges::find(offsets, step.square - parent.square) - offsets.begin());
        if (step.works && step.square == parent.square) {
            label = worked(parent);
        } else if (((known_->open_steps(parent.square) >> way) & 1U) != 0) {
            const double depart = step.waits ? step.depart - threats_->begun() : 0;
            label = moved(parent, static_cast<int>(way), step.posture,
                          std::max<double>(depart, parent.time));
        } else {
            return false;
        }
        step = step_of(label, parent);
        path.risk += label.risk;
    }
    path.cost = label.cost + cost_left(label);
    return label.worked ? is_end(label) : label.metres > longest_path / 2;
}

}  // namespace aislelab
