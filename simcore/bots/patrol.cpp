#include "simcore/bots/patrol.h"

#include "simcore/bots/bearings.h"

namespace aislelab {
namespace {

/// When it has this many in mind, the older half is forgotten.
constexpr std::size_t most_visits = 1024;
/// Seconds over the walking time that count as a rest.
constexpr double shortest_rest = 0.7;
/// Seconds, beyond two pauses, that a guard may spend out of view and still be on the same lap.
constexpr double longest_excursion = 12;
/// Seconds between two looks at a sweep, beyond which it may have turned twice.
constexpr double longest_pan_gap = 1;

}  // namespace

Patrol::Patrol(const Floor& floor) : floor_(&floor) {
    visits_.reserve(most_visits);
}

void Patrol::forget() {
    visits_.clear();
    speed_ = 0;
    interrupted_ = true;
}

double Patrol::longest_gap() const {
    return 2 * wait_time_ + longest_excursion;
}

void Patrol::append(Square square, double time) {
    if (visits_.size() == most_visits) {
        visits_.erase(visits_.begin(), visits_.begin() + most_visits / 2);
        visits_.front().follows = false;
    }
    if (!interrupted_) {
        Visit& last = visits_.back();
        const double walking =
            length(floor_->centre(square) - floor_->centre(last.square)) / speed_;
        // Where the bot did not see it arrive, it has missed a part of the stay.
        const double least = last.follows ? 0 : walking + (last.facing ? wait_time_ : 0);
        last.seconds = std::max(time - last.arrived, least);
        last.rest = last.seconds > walking + shortest_rest ? last.seconds - walking : 0;
    }
    visits_.push_back({.square = square, .arrived = time, .follows = !interrupted_});
    interrupted_ = false;
}

/// Fills in the squares that it passed unseen. Time left over is taken for a rest halfway.
bool Patrol::join_up(Square square, double time) {
    Square at = visits_.back().square;
    const double metres = floor_->metres(floor_->route(Mover::hunter, at, square));
    const double gap = time - seen_at_;
    const double spare = gap - metres / speed_;
    if (spare > longest_gap() || metres > gap * speed_ * 1.5 + 3 * floor_->square_size()) {
        return false;
    }
    const double rest = spare > shortest_rest ? spare : 0;
    while (at != square) {
        at = floor_->grid().neighbour(at, floor_->route(Mover::hunter, at, square).step());
        const double left = floor_->metres(floor_->route(Mover::hunter, at, square));
        const double share = 1 - std::min(1.0, (left + floor_->square_size() / 2) / metres);
        append(at, seen_at_ + (gap - rest) * share + (share >= 0.5 ? rest : 0));
    }
    return true;
}

void Patrol::record(const HunterInView& seen, double time, double wait_time) {
    wait_time_ = wait_time;
    const Square square = floor_->square_at(seen.position);
    const bool walks = seen.velocity != Vec2{};
    speed_ = walks ? length(seen.velocity) : speed_;
    if (interrupted_ || square != visits_.back().square) {
        if (interrupted_ || speed_ == 0 || !join_up(square, time)) {
            interrupted_ = true;
            append(square, time);
        }
    } else if (walks && time - seen_at_ > longest_gap()) {
        interrupted_ = true;  // It has been all the way round since.
        append(square, time);
    }
    if (!walks) {
        visits_.back().facing = bearing_of(seen.facing);
    }
    seen_at_ = time;
}

bool Patrol::leaves_with(int visit, Vec2 heading) const {
    return dot(heading_between(visits_[visit].square, visits_[visit + 1].square), heading) > 0.75;
}

int Patrol::match(Square square, Vec2 heading) const {
    for (int index = static_cast<int>(visits_.size()) - 2; index >= 0; --index) {
        const Visit& visit = visits_[index];
        if (visit.square != square || !is_finished(index)) {
            continue;
        }
        const auto came_with = [&] {
            return visit.follows &&
                   dot(heading_between(visits_[index - 1].square, square), heading) > 0.75;
        };
        if (heading == Vec2{} ? visit.rest > 0 : leaves_with(index, heading) || came_with()) {
            return index;
        }
    }
    return unknown;
}

int Patrol::after(int visit) const {
    const Square from = visits_[visit].square;
    const Square to = visits_[visit + 1].square;
    return is_finished(visit + 1) ? visit + 1 : match(to, heading_between(from, to));
}

int Patrol::earlier_stop(Square own, Vec2 heading) const {
    for (int index = static_cast<int>(visits_.size()) - 1; index >= 0; --index) {
        const Visit& visit = visits_[index];
        if (visit.rest == 0 && visit.follows) {
            continue;
        }
        const Route route = floor_->route(Mover::hunter, own, visit.square);
        if (route.has_step() && route.cost() > diagonal_cost &&
            (heading == Vec2{} ||
             dot(heading_between(own, floor_->grid().neighbour(own, route.step())), heading) >
                 0.9)) {
            return index;
        }
    }
    return unknown;
}

void Pan::record(double facing, double time, const GuardTuning& guard) {
    const double seconds = time - seen_at_;
    if (seen_at_ < 0) {
        least_ = most_ = facing_ = facing;
    }
    const double turn = turn_between(facing_, facing);
    const double rate = 2 * guard.pan_angle / guard.pan_time;
    const bool was_watched = seen_at_ >= 0 && seconds <= longest_pan_gap && rate > 0;
    if (was_watched && turning_ != 0 && turning_ * turn < 0.8 * rate * seconds) {
        const double before_turning = (seconds + turning_ * turn / rate) / 2;
        turned_at_ = seen_at_ + before_turning;
        turning_point_ = facing_ + turning_ * rate * before_turning;
        side_ = turning_;
        turning_ = -turning_;
    } else if (was_watched && std::abs(std::abs(turn) - rate * seconds) < 0.2 * rate * seconds) {
        turning_ = turn > 0 ? 1 : -1;
    } else {
        turning_ = 0;
    }
    facing_ += turn;
    seen_at_ = time;
    least_ = std::min(least_, facing_);
    most_ = std::max(most_, facing_);
}

double Pan::facing_at(double time, const GuardTuning& guard) const {
    const double sweeps = (time - turned_at_) / guard.pan_time;
    const double back = 1 - std::abs(2 * (sweeps - std::floor(sweeps)) - 1);
    return turning_point_ - side_ * guard.pan_angle * back;
}

}  // namespace aislelab
