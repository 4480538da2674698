#include "simcore/bots/errands.h"

#include <algorithm>

#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

constexpr double setback_metres = 25;

/// The nearest of `squares` by the plan's routes, and the way to it. An area has too many squares
/// to try them all.
std::pair<Route, Square> nearest_of(const Floor& floor, std::span<const Square> squares,
                                    Square from) {
    std::pair<Route, Square> nearest{{}, from};
    for (std::size_t index = 0; index < squares.size(); index += squares.size() / 16 + 1) {
        nearest =
            std::min(nearest, {floor.route(Mover::player, from, squares[index]), squares[index]});
    }
    return nearest;
}

}  // namespace

/// After task `first` at `at`, always going to the nearest task that is then ready.
double Errands::rest_of_trip(const Observation& now, Square at, int first) const {
    const Floor& floor = *player_->floor;
    TaskSet left;
    for (int task = 0; task < std::ssize(now.tasks); ++task) {
        left[task] = !now.tasks[task].is_done() && !now.tasks[task].is_optional() && task != first;
    }
    double metres = 0;
    for (;;) {
        std::pair<Route, Square> nearest{{}, at};
        int next = no_task;
        for (int task = 0; task < std::ssize(now.tasks); ++task) {
            if (left[task] && (now.tasks[task].after & left).none()) {
                const auto way = nearest_of(floor, now.tasks[task].squares, at);
                next = way.first < nearest.first ? task : next;
                nearest = next == task ? way : nearest;
            }
        }
        if (next == no_task) {
            break;
        }
        left[next] = false;
        metres += floor.metres(nearest.first);
        at = nearest.second;
    }
    const Route out = nearest_of(floor, floor.grid().markers().exits, at).first;
    return metres + (now.needs_exit && out.exists() ? floor.metres(out) : 0);
}

/// How many times longer every walk takes with what the task picks up.
double Errands::burden_of(const Task& task) const {
    const Tuning& rules = *player_->rules;
    if (task.pickup < 0 || !rules.roster) {
        return 1;
    }
    Tuning laden = rules;
    for (const PickupRule& rule : rules.roster->pickups) {
        if (rule.name == player_->floor->grid().parts().pickups[task.pickup].name) {
            std::ranges::for_each(rule.while_carried,
                                  [&](const Effect& effect) { effect.apply(laden); });
        }
    }
    return std::max(rules.player.walk_speed, 0.01) / std::max(laden.player.walk_speed, 0.01);
}

void Errands::consider(const Observation& now, std::span<const Square> squares, int task) {
    for (const Square square : squares) {
        const std::int32_t distance = known_->distance(now.square, square);
        if (distance == Route().cost()) {
            continue;
        }
        std::size_t place = count_;
        if (count_ < most_options) {
            ++count_;
        } else if (place = std::ranges::max_element(distances_) - distances_.begin();
                   distances_[place] <= distance) {
            continue;
        }
        options_[place] = {square};
        tasks_[place] = task;
        distances_[place] = distance;
    }
}

/// A team splits the list, item by item.
void Errands::consider_tasks(const Observation& now, bool own_share_only) {
    for (int index = 0; index < std::ssize(now.tasks); ++index) {
        const Task& task = now.tasks[index];
        if (task.ready && !task.is_optional() &&
            (!own_share_only || index % player_->rules->team.size == now.player)) {
            consider(now, task.squares, index);
        }
    }
}

[[gnu::noinline]] void Errands::choose(const Observation& now, Square frontier) {
    known_version_ = known_->version();
    count_ = 0;
    frontier_ = no_square;
    const auto tasks_left = std::ranges::count_if(
        now.tasks, [](const Task& task) { return !task.is_done() && !task.is_optional(); });
    consider_tasks(now, true);
    if (count_ == 0) {
        consider_tasks(now, false);
    }
    if (tasks_left == 0) {
        consider(now, player_->floor->grid().markers().exits, no_task);
    }
    for (int index = 0; count_ == 0 && index < std::ssize(now.tasks); ++index) {
        const Task& task = now.tasks[index];
        if (task.ready && known_->wants_key(task.pickup, now.square)) {
            consider(now, task.squares, index);
        }
    }
    for (std::size_t place = 0; place < count_; ++place) {
        Errand& errand = options_[place];
        const int index = tasks_[place];
        errand.is_last = index == no_task ||
                         (tasks_left == 1 && !now.needs_exit && !now.tasks[index].is_optional());
        if (index != no_task) {
            errand.noise = now.tasks[index].noise;
            errand.resumable = now.tasks[index].kind == Task::Kind::scan;
            errand.rest_of_trip = known_->knows_plan() ? rest_of_trip(now, errand.square, index) *
                                                             burden_of(now.tasks[index])
                                                       : 0;
        }
    }
    if (count_ == 0) {
        const bool still_leads_on = frontier != no_square && known_->is_frontier(frontier);
        frontier_ = still_leads_on ? frontier : known_->nearest_frontier(now);
        options_[0] = {frontier_ != no_square ? frontier_ : now.square};
        tasks_[count_++] = no_task;
    }
}

void Errands::refresh(const Observation& now) {
    choose(now, no_square);
    renew(now);
}

void Errands::renew(const Observation& now) {
    if (known_->has_barriers() && known_version_ != known_->version()) {
        choose(now, frontier_);
    }
    const double tick_seconds = player_->rules->sim.tick_seconds();
    for (std::size_t place = 0; place < count_; ++place) {
        if (tasks_[place] != no_task) {
            const Task& task = now.tasks[tasks_[place]];
            const double seconds = (task.ticks - task.ticks_done) * tick_seconds;
            options_[place].work =
                now.square == options_[place].square ? std::min(seconds, now.work_left) : seconds;
        }
    }
}

void Errands::note_setback(Square square) {
    for (Errand& errand : std::span(options_).first(count_)) {
        errand.rest_of_trip += errand.square == square ? setback_metres : 0;
    }
}

const Errand& Errands::at(Square square, Square from) const {
    const auto found = std::ranges::find(options(), square, &Errand::square);
    return found != options().end() ? *found : best_from(from);
}

const Errand& Errands::best_from(Square from) const {
    return *std::ranges::min_element(options(), {}, [&](const Errand& errand) {
        return known_->distance(from, errand.square) * player_->metres_per_cost +
               errand.rest_of_trip;
    });
}

}  // namespace aislelab
