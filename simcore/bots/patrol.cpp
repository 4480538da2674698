#include "simcore/bots/patrol.h"

#include <utility>

#include "simcore/bots/bearings.h"

namespace aislelab {
namespace {

/// With more than this in mind, it starts to learn afresh.
constexpr std::size_t most_visits = 2048;
/// Seconds by which a walk may seem to take longer or shorter than it should.
constexpr double timing_leeway = 0.8;
/// A guard that is seen to stand does so for at least this many seconds.
constexpr double shortest_rest = 0.1;

}  // namespace

Patrol::Patrol(const Floor& floor, const HunterModel& model) : floor_(&floor), model_(&model) {
    visits_.reserve(most_visits);
    earlier_.reserve(most_visits);
    forget();
}

void Patrol::forget() {
    visits_.clear();
    index_again();
    speed_ = 0;
    interrupt();
}

double Patrol::usual_rest() const {
    return std::max(shortest_rest, model_->values->hunter.wait_time -
                                       floor_->square_size() / 2 / std::max(speed(), 0.01));
}

Patrol::Visit* Patrol::find_alike(const Visit& visit) {
    for (int index = latest_[visit.square % buckets]; index != none; index = earlier_[index]) {
        Visit& old = visits_[index];
        const bool came_alike =
            old.previous != no_square && visit.previous != no_square
                ? is_same_way(old.came, visit.came)
                : old.rest > 0 &&
                      (old.next == visit.next || old.next == no_square || visit.next == no_square);
        if (old.square == visit.square && came_alike) {
            return &old;
        }
    }
    return nullptr;
}

void Patrol::add_to_index(const Visit& visit) {
    const auto place = static_cast<std::int16_t>(earlier_.size());
    earlier_.push_back(std::exchange(latest_[visit.square % buckets], place));
}

void Patrol::index_again() {
    earlier_.clear();
    latest_.fill(none);
    for (const Visit& visit : visits_) {
        add_to_index(visit);
    }
}

void Patrol::store(const Visit& visit) {
    if (visits_.size() == most_visits) {
        visits_.clear();
        index_again();
    }
    Visit* old = find_alike(visit);
    // Guesses are made together, to fit a time, so one that is wrong discredits them all.
    if (old != nullptr && old->is_guess && !visit.is_guess && (old->rest > 0) != (visit.rest > 0)) {
        std::erase_if(visits_, [](const Visit& each) { return each.is_guess; });
        index_again();
        old = nullptr;
    }
    if (old == nullptr) {
        add_to_index(visit);
        visits_.push_back(visit);
        return;
    }
    if (visit.is_guess && !old->is_guess && old->next != no_square && old->previous != no_square) {
        return;
    }
    const Visit before = std::exchange(*old, visit);
    if (visit.previous == no_square) {
        old->previous = before.previous;
        old->came = before.came;
    }
    if (visit.next == no_square) {
        old->next = before.next;
        old->went = before.went;
        old->metres = before.metres;
    }
    old->facing = visit.facing ? visit.facing : before.facing;
    old->is_guess = visit.is_guess && before.is_guess;
}

/// `velocity` is that at the goal, where the guard goes there in a straight line.
void Patrol::walk_to(Square goal, Vec2 velocity, bool is_guess) {
    for (Route route = floor_->route(Mover::hunter, current_.square, goal); route.has_step();
         route = floor_->route(Mover::hunter, current_.square, goal)) {
        const Square next = floor_->grid().neighbour(current_.square, route.step());
        const Vec2 step = floor_->centre(next) - floor_->centre(current_.square);
        const bool goes_straight = model_->values->guard.walks_straight && dot(velocity, step) >= 0;
        const Vec2 heading = direction_of(goes_straight ? velocity : step, direction_of(step, {}));
        current_.next = next;
        current_.is_guess = is_guess;
        current_.went = static_cast<float>(bearing_of(heading));
        current_.metres =
            static_cast<float>(std::max(dot(step, heading), floor_->square_size() / 10));
        // Where it was first seen already leaving, it may have stopped.
        if (current_.previous != no_square || current_.rest > 0) {
            store(current_);
        }
        current_ = {.square = next, .previous = current_.square, .came = current_.went};
    }
}

bool Patrol::leads_to(const HunterInView& seen, double time) const {
    if (current_.square == no_square) {
        return false;
    }
    const double straight = length(seen.position - seen_where_);
    const double by_route = floor_->metres(
        floor_->route(Mover::hunter, current_.square, floor_->square_at(seen.position)));
    const double metres =
        by_route > 1.1 * straight + 2 * floor_->square_size() ? by_route : straight;
    const double spare = time - seen_at_ - metres / std::max(speed(), 0.01);
    const int rests = (was_standing_ ? 1 : 0) + (seen.velocity == Vec2{} ? 1 : 0);
    return spare > -timing_leeway - floor_->square_size() / std::max(speed(), 0.01) &&
           spare < timing_leeway + (rests > 0 ? usual_rest() : 0);
}

void Patrol::record(const HunterInView& seen, double time, std::span<const Square> stops) {
    const Square square = floor_->square_at(seen.position);
    if (current_.square != no_square) {
        for (const Square stop : stops) {
            walk_to(stop, floor_->centre(stop) - floor_->centre(current_.square), true);
            current_.rest = static_cast<float>(usual_rest());
        }
        walk_to(square, seen.velocity, !stops.empty());
    }
    if (current_.square != square) {
        current_ = {.square = square};
    }
    const bool has_turned = !was_standing_ || seen.facing != seen_facing_;
    was_standing_ = seen.velocity == Vec2{};
    if (was_standing_) {
        current_.rest = static_cast<float>(usual_rest());
        // It may turn as it stops, so only a facing that it holds counts.
        if (!has_turned || model_->values->guard.pan_angle > 0) {
            current_.facing = static_cast<float>(bearing_of(seen.facing));
        }
        store(current_);
    }
    seen_where_ = seen.position;
    seen_facing_ = seen.facing;
    seen_at_ = time;
}

Patrol::Visit Patrol::reversed(const Visit& visit) {
    return {.square = visit.square,
            .previous = visit.next,
            .next = visit.previous,
            .came = static_cast<float>(turn_between(180, visit.went)),
            .went = static_cast<float>(turn_between(180, visit.came)),
            .metres = visit.metres,
            .rest = visit.rest,
            .is_guess = visit.is_guess};
}

std::optional<Patrol::Visit> Patrol::way_through(Square square, double came) const {
    std::optional<Visit> way;
    for (int index = latest_[square % buckets]; index != none; index = earlier_[index]) {
        const Visit& visit = visits_[index];
        if (visit.square != square) {
            continue;
        }
        if (visit.previous != no_square && is_same_way(visit.came, came)) {
            return visit;
        }
        if (visit.previous != no_square && visit.next != no_square &&
            is_same_way(visit.went + 180, came)) {
            way = reversed(visit);
        } else if (visit.rest > 0 && !way) {
            way = visit;
            way->next = visit.previous == no_square ? visit.next : no_square;
        }
    }
    return way;
}

}  // namespace aislelab
