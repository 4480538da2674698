#include "simcore/rules/objective.h"

#include "simcore/base/limits.h"

namespace aislelab {

Objective::Objective(const Grid& grid) : shelf_order_(grid.markers().items) {
    drawn_.reserve(limits::items);
    list_.reserve(limits::items);
    tasks_.reserve(limits::items + 1);
}

void Objective::start(const GameState& game, int items, bool scan, Random random) {
    const Tuning& tuning = game.tuning;
    shelf_order_ = game.grid().markers().items;
    const int shelves = static_cast<int>(shelf_order_.size());
    drawn_.clear();
    tasks_.clear();
    for (int i = 0; i < items; ++i) {
        const int next = i % shelves;
        std::swap(shelf_order_[next], shelf_order_[next + random.below(shelves - next)]);
        drawn_.push_back(shelf_order_[next]);
        tasks_.push_back({TaskKind::item, std::span(&drawn_.back(), 1),
                          tuning.sim.ticks_at_least_one(tuning.shift.pickup_time)});
    }
    if (scan) {
        tasks_.push_back({TaskKind::scan, game.grid().markers().scanners,
                          tuning.sim.ticks_at_least_one(tuning.shift.scan_time)});
    }
    list_ = drawn_;
    work_ = {};
    find_ready_tasks();
}

void Objective::find_ready_tasks() {
    tasks_left_ = 0;
    first_ready_ = -1;
    for (int index = 0; index < std::ssize(tasks_); ++index) {
        Task& task = tasks_[index];
        task.ready = !task.done && (task.kind != TaskKind::scan || list_.empty());
        tasks_left_ += task.done ? 0 : 1;
        first_ready_ = first_ready_ < 0 && task.ready ? index : first_ready_;
    }
}

SoundSet Objective::work(GameState& game, PlayerSlot& slot, Motion motion) {
    Work& work = work_[slot.index];
    if (!slot.intent.interact || motion != Motion::standing) {
        work = {};
        return 0;
    }
    if (work.task < 0 || tasks_[work.task].done) {
        const auto found = std::ranges::find_if(tasks_, [&](const Task& task) {
            return task.ready && std::ranges::count(task.squares, slot.square()) > 0;
        });
        work = {found != tasks_.end() ? static_cast<int>(found - tasks_.begin()) : -1};
    }
    if (work.task < 0) {
        return 0;
    }
    coast(slot, 1);
    Task& task = tasks_[work.task];
    if (ticks_left(slot) <= 0) {
        finish(game, slot, task);
    }
    return task.kind == TaskKind::scan ? only(Sound::scanner) : 0;
}

void Objective::finish(GameState& game, PlayerSlot& slot, Task& task) {
    task.done = true;
    work_[slot.index] = {};
    if (task.kind == TaskKind::item) {
        list_.erase(std::ranges::find(list_, slot.square()));
        ++game.items_held;
        // Items bear on the hunters' speed.
        game.disturb();
    }
    game.log->note(slot.index,
                   task.kind == TaskKind::item ? EventKind::item_picked : EventKind::scanned);
    find_ready_tasks();
    slot.intent_until = 0;
    for (PlayerSlot& other : game.players) {
        game.wake(other);
    }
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
        (task.kind == TaskKind::scan ? task.ticks_done : work.ticks) += ticks;
    }
}

int Objective::ticks_left(const PlayerSlot& slot) const {
    const Work& work = work_[slot.index];
    const int index = work.task >= 0 ? work.task : first_ready_;
    return index < 0 ? 0 : tasks_[index].ticks - tasks_[index].ticks_done - work.ticks;
}

}  // namespace aislelab
