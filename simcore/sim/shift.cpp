#include "simcore/sim/shift.h"

#include "simcore/base/limits.h"

namespace aislelab {

Shift::Shift(const Grid& grid, const Tuning& tuning)
    : grid_(&grid),
      pickup_ticks_(tuning.sim.ticks_at_least_one(tuning.shift.pickup_time)),
      scan_ticks_(tuning.sim.ticks_at_least_one(tuning.shift.scan_time)),
      shelf_order_(grid.markers().items) {
    list_.reserve(limits::items);
}

void Shift::start(int items, bool skips_scan, Random random) {
    shelf_order_ = grid_->markers().items;
    const int shelves = static_cast<int>(shelf_order_.size());
    list_.clear();
    for (int i = 0; i < items; ++i) {
        const int next = i % shelves;
        std::swap(shelf_order_[next], shelf_order_[next + random.below(shelves - next)]);
        list_.push_back(shelf_order_[next]);
    }
    items_held_ = 0;
    scanned_for_ = skips_scan ? scan_ticks_ : 0;
    skips_scan_ = skips_scan;
    scanned_ = skips_scan && list_.empty();
}

Work Shift::work_at(Square square) const {
    if (!list_.empty()) {
        return std::ranges::find(list_, square) != list_.end() ? Work::picking : Work::none;
    }
    return !scanned_ && grid_->letter(square) == marker::scanner ? Work::scanning : Work::none;
}

void Shift::carry_on(Work work, int ticks, int& picked_for) {
    picked_for = work == Work::picking ? picked_for + ticks : 0;
    scanned_for_ += work == Work::scanning ? ticks : 0;
}

Work Shift::work(Square square, bool working, int& picked_for) {
    const Work work = working ? work_at(square) : Work::none;
    carry_on(work, 1, picked_for);
    if (work == Work::none || work_ticks_left(picked_for) > 0) {
        return work;
    }
    if (work == Work::scanning) {
        scanned_ = true;
        return Work::scanned;
    }
    picked_for = 0;
    list_.erase(std::ranges::find(list_, square));
    ++items_held_;
    scanned_ = skips_scan_ && list_.empty();
    return Work::picked;
}

int Shift::work_ticks_left(int picked_for) const {
    return list_.empty() ? scan_ticks_ - scanned_for_ : pickup_ticks_ - picked_for;
}

Blackouts::Blackouts(const Tuning& tuning, int count, Random random)
    : random_(random),
      shortest_wait_(
          tuning.sim.ticks(std::min(tuning.blackout.shortest_wait, tuning.blackout.longest_wait))),
      longest_wait_(
          tuning.sim.ticks(std::max(tuning.blackout.shortest_wait, tuning.blackout.longest_wait))),
      duration_(tuning.sim.ticks(tuning.blackout.duration)),
      changes_left_(duration_ > 0 ? 2 * count : 0) {
    schedule_after(0);
}

void Blackouts::schedule_after(int tick) {
    if (changes_left_ == 0) {
        next_change_ = -1;
        return;
    }
    const bool lights_are_on = changes_left_-- % 2 == 0;
    next_change_ = tick + (lights_are_on ? 1 + shortest_wait_ +
                                               random_.below(longest_wait_ - shortest_wait_ + 1)
                                         : duration_);
}

}  // namespace aislelab
