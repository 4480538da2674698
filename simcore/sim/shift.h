#pragma once

#include <span>
#include <vector>

#include "simcore/base/random.h"
#include "simcore/tuning/tuning.h"
#include "simcore/world/grid.h"

namespace aislelab {

enum class Work : std::uint8_t { none, picking, picked, scanning, scanned };

/// The player's job: collect the list, scan it and leave.
class Shift {
public:
    /// Keeps a reference to the grid.
    Shift(const Grid& grid, const Tuning& tuning);

    /// Starts a night with `items` on the list. Every item square is used once before any is used
    /// twice, so a longer list extends a shorter one. With `skips_scan`, a list that is complete
    /// counts as scanned.
    void start(int items, bool skips_scan, Random random);

    /// One tick at `square`, working or not. `picked_for` counts that player's ticks on an item.
    Work work(Square square, bool working, int& picked_for);

    /// What there is to do at `square`: picking, scanning or none.
    [[nodiscard]] Work work_at(Square square) const;
    /// Ticks of that work, fewer than work_ticks_left().
    void carry_on(Work work, int ticks, int& picked_for);

    [[nodiscard]] std::span<const Square> list() const { return list_; }
    [[nodiscard]] int items_held() const { return items_held_; }
    void set_items_held(int items) { items_held_ = items; }
    [[nodiscard]] bool scanned() const { return scanned_; }
    [[nodiscard]] int work_ticks_left(int picked_for) const;

private:
    const Grid* grid_;
    int pickup_ticks_;
    int scan_ticks_;
    std::vector<Square> shelf_order_;
    std::vector<Square> list_;
    int items_held_ = 0;
    int scanned_for_ = 0;
    bool scanned_ = false;
    bool skips_scan_ = false;
};

/// When the lights go out.
class Blackouts {
public:
    Blackouts() = default;
    Blackouts(const Tuning& tuning, int count, Random random);

    /// True when the lights go out or come back on this tick. Call it on every tick, in order.
    bool changes_on(int tick) {
        if (tick != next_change_) [[likely]] {
            return false;
        }
        schedule_after(tick);
        return true;
    }

    /// Negative if there is none.
    [[nodiscard]] int next_change() const { return next_change_; }

private:
    void schedule_after(int tick);

    Random random_;
    int shortest_wait_ = 0;
    int longest_wait_ = 0;
    int duration_ = 0;
    int changes_left_ = 0;
    int next_change_ = -1;
};

}  // namespace aislelab
