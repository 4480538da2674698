#include "simcore/rules/objective.h"

#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// -1 if the plan has none of this name.
int index_of_spot(const std::vector<Spot>& spots, const std::string& name) {
    const auto found = std::ranges::find(spots, name, &Spot::name);
    return found != spots.end() ? static_cast<int>(found - spots.begin()) : -1;
}

}  // namespace

std::vector<Square> squares_of(const Step& step, const Grid& grid) {
    const PlanParts& parts = grid.parts();
    if (step.action != StepAction::reach) {
        const bool takes = step.action == StepAction::take;
        const std::vector<Spot>& spots = takes ? parts.pickups : parts.uses;
        if (const int spot = index_of_spot(spots, step.at); spot >= 0) {
            return {grid.square(spots[spot].at)};
        }
        return takes && step.at == "item" ? grid.markers().items : std::vector<Square>();
    }
    std::vector<Square> squares;
    const auto area = std::ranges::find(parts.areas, step.at, &Area::name);
    for (Square square = 0; square < grid.size() && area != parts.areas.end(); ++square) {
        if (grid.crosses(Mover::player, square) && area->contains(grid.coord(square))) {
            squares.push_back(square);
        }
    }
    return squares;
}

Objective::Objective(const GameState& game)
    : shelf_order_(game.grid().markers().items), has_exit_(!game.grid().markers().exits.empty()) {
    for (const Step& step : steps_of(game.tuning)) {
        step_squares_.push_back(step.is_in_play ? squares_of(step, game.grid())
                                                : std::vector<Square>());
        has_steps_ = has_steps_ || !step_squares_.back().empty();
    }
    for (const Spot& pickup : game.grid().parts().pickups) {
        pickup_squares_.push_back(game.grid().square(pickup.at));
    }
    drawn_.reserve(limits::items);
    list_.reserve(limits::items);
    tasks_.reserve(TaskSet().size());
}

void Objective::start(const GameState& game, int items, bool scan, Random random) {
    shelf_order_ = game.grid().markers().items;
    const int shelves = static_cast<int>(shelf_order_.size());
    drawn_.clear();
    tasks_.clear();
    TaskSet whole_list;
    for (int i = 0; i < items; ++i) {
        const int next = i % shelves;
        std::swap(shelf_order_[next], shelf_order_[next + random.below(shelves - next)]);
        drawn_.push_back(shelf_order_[next]);
        whole_list.set(tasks_.size());
        tasks_.push_back({Task::Kind::item, std::span(&drawn_.back(), 1)});
    }
    if (scan) {
        tasks_.push_back({Task::Kind::scan, game.grid().markers().scanners, 1, 0, whole_list});
    }
    add_steps(game);
    for (int pickup = 0; pickup < std::ssize(pickup_squares_); ++pickup) {
        if (std::ranges::count(tasks_, pickup, &Task::pickup) == 0) {
            tasks_.push_back({.kind = Task::Kind::pickup,
                              .squares = std::span(pickup_squares_).subspan(pickup, 1),
                              .pickup = pickup});
        }
    }
    work_ = {};
    changes_ = 0;
    retune(game.tuning);
    take_stock();
}

void Objective::add_steps(const GameState& game) {
    const std::span<const Step> all_steps = steps_of(game.tuning);
    const std::size_t first = tasks_.size();
    for (int index = 0; index < std::ssize(all_steps); ++index) {
        const Step& step = all_steps[index];
        if (!step_squares_[index].empty()) {
            const int ticks = game.ticks(step.seconds);
            tasks_.push_back({Task::Kind::step,
                              step_squares_[index],
                              step.action == StepAction::reach ? ticks : std::max(1, ticks),
                              step.noise,
                              {},
                              index,
                              step.action == StepAction::take
                                  ? index_of_spot(game.grid().parts().pickups, step.at)
                                  : -1});
        }
    }
    for (Task& task : std::span(tasks_).subspan(first)) {
        for (std::size_t other = first; other < tasks_.size(); ++other) {
            task.after[other] = std::ranges::count(all_steps[task.step].after,
                                                   all_steps[tasks_[other].step].name) > 0;
        }
    }
}

void Objective::retune(const Tuning& tuning) {
    needs_exit_ = tuning.objective.leave && (has_exit_ || !has_steps_);
    for (Task& task : tasks_) {
        if (task.kind == Task::Kind::item) {
            task.ticks = tuning.sim.ticks_at_least_one(tuning.shift.pickup_time);
        } else if (task.kind == Task::Kind::scan) {
            task.ticks = tuning.sim.ticks_at_least_one(tuning.shift.scan_time);
            task.noise = tuning.noise.scanner;
        }
    }
}

void Objective::take_stock() {
    TaskSet not_done;
    for (std::size_t index = 0; index < tasks_.size(); ++index) {
        not_done[index] = !tasks_[index].is_done();
    }
    list_.clear();
    tasks_left_ = 0;
    first_ready_ = -1;
    any_needs_no_work_ = false;
    for (int index = 0; index < std::ssize(tasks_); ++index) {
        Task& task = tasks_[index];
        task.ready = not_done[index] && (task.after & not_done).none();
        tasks_left_ += not_done[index] && !task.is_optional() ? 1 : 0;
        first_ready_ = first_ready_ < 0 && task.ready ? index : first_ready_;
        any_needs_no_work_ = any_needs_no_work_ || (task.ready && task.ticks == 0);
        if (task.kind == Task::Kind::item && not_done[index]) {
            list_.push_back(task.squares.front());
        }
    }
}

/// -1 if there is none. A player who is not working can only do one that takes no work.
int Objective::ready_task_at(Square square, bool works) const {
    const auto found = std::ranges::find_if(tasks_, [&](const Task& task) {
        return task.ready && (works || task.ticks == 0) &&
               std::ranges::binary_search(task.squares, square);
    });
    return found != tasks_.end() ? static_cast<int>(found - tasks_.begin()) : -1;
}

[[gnu::noinline]] SoundSet Objective::work_here(GameState& game, PlayerSlot& slot, bool works) {
    Work& work = work_[slot.index];
    if (work.task < 0 || !tasks_[work.task].ready) {
        work = {ready_task_at(slot.square(), works)};
    }
    if (work.task < 0) {
        return 0;
    }
    coast(slot, 1);
    Task& task = tasks_[work.task];
    noises_[slot.index] = task.noise;
    if (ticks_left(slot) <= 0) {
        finish(game, slot, task);
    }
    if (task.kind == Task::Kind::scan) {
        return only(Sound::scanner);
    }
    return task.noise > 0 ? only(Sound::work) : 0;
}

void Objective::finish(GameState& game, PlayerSlot& slot, Task& task) {
    task.done_by = slot.index;
    task.done_on = game.tick;
    work_[slot.index] = {};
    if (task.kind == Task::Kind::item || task.kind == Task::Kind::scan) {
        game.log->note(slot.index,
                       task.kind == Task::Kind::item ? EventKind::item_picked : EventKind::scanned);
    }
    if (task.pickup >= 0) {
        game.log->note(slot.index, EventKind::picked_up, task.pickup);
    }
    if (task.step >= 0) {
        game.log->note(slot.index, EventKind::step_done, task.step);
    }
    game.items_held += task.kind == Task::Kind::item ? 1 : 0;
    slot.intent_until = 0;
    tell_players(game);
}

void Objective::undo(GameState& game, const PlayerSlot& slot, int after_tick) {
    TaskSet undone;
    for (bool grows = true; grows;) {
        grows = false;
        for (std::size_t index = 0; index < tasks_.size(); ++index) {
            Task& task = tasks_[index];
            if (task.is_done() && ((task.done_by == slot.index && task.done_on > after_tick) ||
                                   (task.after & undone).any())) {
                task.done_by = -1;
                task.ticks_done = 0;
                game.items_held -= task.kind == Task::Kind::item ? 1 : 0;
                undone[index] = grows = true;
            }
        }
    }
    work_[slot.index] = {};
    tell_players(game);
}

void Objective::tell_players(GameState& game) {
    ++changes_;
    take_stock();
    for (PlayerSlot& slot : game.players) {
        slot.carries = 0;
        game.wake(slot);
    }
    for (const Task& task : tasks_) {
        if (task.is_done() && task.pickup >= 0) {
            game.players[task.done_by].carries |= PickupSet{1}
                                                  << static_cast<unsigned>(task.pickup);
        }
    }
    // Items bear on the hunters' speed.
    game.disturb();
}

int Objective::steady_ticks(const GameState& game, const PlayerSlot& slot) const {
    if (work_[slot.index].task < 0) {
        return longest_sleep;
    }
    // Another player may join in.
    return game.players.size() > 1 ? 0 : ticks_left(slot) - 1;
}

void Objective::coast(const PlayerSlot& slot, int ticks) {
    if (Work& work = work_[slot.index]; work.task >= 0) {
        Task& task = tasks_[work.task];
        (task.kind == Task::Kind::scan ? task.ticks_done : work.ticks) += ticks;
    }
}

int Objective::ticks_left(const PlayerSlot& slot) const {
    const Work& work = work_[slot.index];
    const int index = work.task >= 0 ? work.task : first_ready_;
    return index < 0 ? 0 : tasks_[index].ticks - tasks_[index].ticks_done - work.ticks;
}

}  // namespace aislelab
