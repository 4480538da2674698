// What a bot expects of a guard on ground where it has not seen that guard before.
#include "simcore/bots/course.h"

#include <utility>

#include "simcore/bots/bearings.h"

namespace aislelab {
namespace {

// The chance of a stop: for each metre, where a way opens off a corridor, and with a wall ahead.
constexpr double stops_a_metre = 0.02;
constexpr double stop_at_junction = 0.35;
constexpr double stop_at_wall = 0.85;
constexpr double share_short_of_wall = 0.4;
/// Metres between the places at which a stop is imagined.
constexpr double stop_spacing = 2;

// Weights of the ways out of a stop.
constexpr double weight_back = 1;
constexpr double weight_aside = 0.4;
constexpr double weight_round_bend = 1;
constexpr double weight_as_it_faces = 0.7;
/// No guard sets off along a way of fewer metres than this.
constexpr double shortest_leg = 6;

int nearest_step(double bearing) {
    constexpr std::array by_eighth{0, 4, 1, 5, 2, 6, 3, 7};
    return by_eighth[static_cast<std::size_t>(std::floor(bearing / 45 + 16.5)) % 8];
}

double bearing_of_step(int step) {
    constexpr std::array<double, 8> bearings{0, 90, 180, -90, 45, 135, -135, -45};
    return bearings[step];
}

}  // namespace

const GuardCourse::Stop* GuardCourse::earlier_stop() const {
    for (const Stop& stop : std::span(stops).first(std::min<std::size_t>(stop_count, most_stops))) {
        if (stop.square == visit.square && is_same_way(stop.came, visit.came)) {
            return &stop;
        }
    }
    return nullptr;
}

std::size_t GuardCourse::list_stops(std::array<Square, 2 * most_stops>& squares) const {
    std::size_t count = 0;
    for (; count < stop_count; ++count) {
        squares[count] = stops[count].square;
    }
    const int more = stops_repeated > 0 ? (stops_repeated - 1) % (stop_count - round_start) + 1 : 0;
    for (int stop = 0; stop < more; ++stop) {
        squares[count++] = squares[round_start + stop];
    }
    return count;
}

int Branches::step_onward(const Grid& grid, Square square, double bearing) {
    const auto is_open = [&](double turn) {
        return grid.can_step(Mover::hunter, square, nearest_step(bearing + turn));
    };
    if (is_open(0)) {
        return nearest_step(bearing);
    }
    const double turn = is_diagonal(nearest_step(bearing)) ? 45 : 90;
    if (is_open(turn) == is_open(-turn)) {
        return Route::arrived;
    }
    return nearest_step(bearing + (is_open(turn) ? turn : -turn));
}

double Branches::room_from(Square square, double bearing, double most) const {
    const Grid& grid = floor_->grid();
    const int step = nearest_step(bearing);
    const double stride = step_cost(step) * floor_->square_size() / straight_cost;
    double metres = 0;
    while (metres < most && grid.can_step(Mover::hunter, square, step)) {
        square = grid.neighbour(square, step);
        metres += stride;
    }
    return metres;
}

bool Branches::has_room(Square square, double bearing) const {
    return room_from(square, bearing, shortest_leg) >= shortest_leg;
}

bool Branches::walk_on(GuardCourse& course, double bearing) const {
    const Grid& grid = floor_->grid();
    Patrol::Visit& visit = course.visit;
    // One that walks in straight lines takes the step that keeps it nearest to its line.
    const bool goes_straight = model_->values->guard.walks_straight;
    const double aim = bearing - (goes_straight ? std::copysign(22, course.drift) : 0);
    const int step = step_onward(grid, visit.square, aim);
    if (step == Route::arrived) {
        return false;
    }
    visit.next = grid.neighbour(visit.square, step);
    visit.went = static_cast<float>(bearing_of_step(step));
    visit.metres = static_cast<float>(step_cost(step) * floor_->square_size() / straight_cost);
    if (goes_straight && step == nearest_step(aim)) {
        const Vec2 along = unit_at(turn_between(bearing, visit.went)) * visit.metres;
        visit.went = static_cast<float>(turn_between(0, bearing));
        visit.metres = static_cast<float>(along.x);
        course.drift += along.y;
    }
    course.walked += visit.metres;
    return true;
}

double Branches::chance_of_stop(GuardCourse& course) const {
    const Grid& grid = floor_->grid();
    const Patrol::Visit& visit = course.visit;
    if (course.retraces || course.stops_repeated > 0 ||
        (course.turns_from && is_same_way(*course.turns_from, visit.came))) {
        return 0;
    }
    const int ahead = nearest_step(visit.came);
    if (!is_diagonal(ahead) && !grid.can_step(Mover::hunter, visit.square, ahead)) {
        return stop_at_wall;
    }
    for (const double turn : {-90, 90}) {
        if (visit.previous != no_square && !is_diagonal(ahead) &&
            !grid.can_step(Mover::hunter, visit.previous, nearest_step(visit.came + turn)) &&
            !has_room(visit.previous, visit.came - turn) &&
            has_room(visit.square, visit.came + turn)) {
            return stop_at_junction;
        }
    }
    if (course.walked + boundary_slack < stop_spacing) {
        return 0;
    }
    // Some stop short of the wall ahead, anywhere on the way to it.
    const double room = room_from(visit.square, visit.came, share_short_of_wall / stops_a_metre);
    return std::min(stop_at_junction,
                    std::exchange(course.walked, 0) *
                        std::max(stops_a_metre, share_short_of_wall / (room + stop_spacing)));
}

void Branches::add(const GuardCourse& course) {
    found_[count_] = course;
    if (const Patrol::Visit& visit = course.visit; visit.rest > 0) {
        GuardCourse& added = found_[count_];
        if (const GuardCourse::Stop* earlier = course.earlier_stop()) {
            added.round_start =
                added.stops_repeated++ == 0 ? earlier - course.stops.data() : added.round_start;
        } else if (added.stop_count <= GuardCourse::most_stops) {
            added.stops[std::min<std::size_t>(added.stop_count++, GuardCourse::most_stops - 1)] = {
                visit.square, static_cast<std::int16_t>(visit.came),
                static_cast<std::int16_t>(visit.went)};
        }
    }
    if (found_[count_].chance > found_[0].chance) {
        std::swap(found_[0], found_[count_]);
    }
    ++count_;
}

std::span<const GuardCourse> Branches::found() {
    const std::span<GuardCourse> courses = std::span(found_).first(count_);
    double all = 0;
    double stopping = 0;
    for (const GuardCourse& course : courses) {
        all += course.chance;
        stopping += course.visit.rest > 0 ? course.chance : 0;
    }
    for (GuardCourse& course : courses) {
        const bool is_alone = count_ == 1 || course.chance == 0;
        course.share_of_entry = is_alone ? 1 : static_cast<float>(course.chance / all);
        course.share_of_stop =
            is_alone || course.visit.rest == 0 ? 1 : static_cast<float>(course.chance / stopping);
    }
    return courses;
}

void Branches::add_stops(GuardCourse course, bool is_facing_exit) {
    const Patrol::Visit& visit = course.visit;
    course.visit.rest = static_cast<float>(patrol_->usual_rest());
    course.is_known = false;
    course.walked = course.drift = 0;
    const bool goes_on = has_room(visit.square, visit.came);
    const auto weight_of = [&](double turn, double weight) {
        return has_room(visit.square, visit.came + turn) ? weight : 0;
    };
    const bool can_go_back =
        floor_->grid().can_step(Mover::hunter, visit.square, nearest_step(visit.came + 180));
    const std::array<std::pair<double, double>, 4> ways{
        {{180, can_go_back ? weight_back : 0},
         {-90, weight_of(-90, goes_on ? weight_aside : weight_round_bend)},
         {90, weight_of(90, goes_on ? weight_aside : weight_round_bend)},
         {0, goes_on && is_facing_exit ? weight_as_it_faces : 0}}};
    const double total = ways[0].second + ways[1].second + ways[2].second + ways[3].second;
    for (const auto& [turn, weight] : ways) {
        GuardCourse branch = course;
        if (weight > 0 && walk_on(branch, visit.came + turn)) {
            branch.chance *= weight / total;
            branch.guesses += weight / total < 0.3 ? 1 : 0;
            branch.retraces = turn == 180 && !is_facing_exit;
            if (branch.retraces && !course.turns_from) {
                branch.turns_from = visit.came;
            }
            add(branch);
        }
    }
    if (count_ == 0) {
        course.visit.next = visit.square;
        course.visit.went = visit.came;
        course.visit.metres = static_cast<float>(floor_->square_size());
        add(course);
    }
}

std::span<const GuardCourse> Branches::on_entering(const GuardCourse& course) {
    count_ = 0;
    GuardCourse branch = course;
    const std::optional<Patrol::Visit> known =
        patrol_->way_through(course.visit.square, course.visit.came);
    branch.is_known = known && known->next != no_square;
    const GuardCourse::Stop* earlier = course.earlier_stop();
    if (branch.is_known && (earlier == nullptr || known->rest > 0)) {
        branch.visit = *known;
        branch.visit.came = course.visit.came;
        branch.retraces = false;
        add(branch);
        return found();
    }
    branch.retraces = branch.retraces && course.visit.square != course.origin;
    branch.visit.facing = known ? known->facing : std::nullopt;
    if (earlier != nullptr && walk_on(branch, earlier->went)) {
        branch.visit.rest = static_cast<float>(patrol_->usual_rest());
        add(branch);
        return found();
    }
    double stops = known ? 1 : chance_of_stop(branch);
    GuardCourse onward = branch;
    if (stops < 1 && walk_on(onward, course.visit.came)) {
        onward.chance *= 1 - stops;
        add(onward);
    } else {
        stops = 1;
    }
    if (stops > 0) {
        branch.chance *= stops;
        branch.guesses += stops < 0.5 ? 1 : 0;
        add_stops(branch, false);
    }
    return found();
}

std::span<const GuardCourse> Branches::on_stopping(GuardCourse course, bool is_facing_exit) {
    count_ = 0;
    const std::optional<Patrol::Visit> known =
        patrol_->way_through(course.visit.square, course.visit.came);
    course.is_known = known && known->next != no_square && known->rest > 0;
    if (course.is_known) {
        course.visit.next = known->next;
        course.visit.went = known->went;
        course.visit.metres = known->metres;
        course.visit.rest = known->rest;
        add(course);
    } else {
        add_stops(course, is_facing_exit);
    }
    return found();
}

std::span<const GuardCourse> Branches::on_leaving(GuardCourse course) {
    count_ = 0;
    if (!walk_on(course, course.visit.came)) {
        return on_entering(course);
    }
    course.is_known = true;
    add(course);
    return found();
}

}  // namespace aislelab
