#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "simcore/hunters/state.h"
#include "simcore/senses/event_source.h"
#include "simcore/sim/record.h"
#include "simcore/world/geometry.h"

namespace aislelab {

class Simulation;

/// The player and the first hunter at the end of one tick.
struct Frame {
    Vec2 player;
    Vec2 facing;
    double stamina = 0;
    Vec2 hunter;
    HunterState state{};
    bool sees = false;
    bool watched = false;
    SoundSet heard = 0;
    /// The result of the speed formula.
    double speed = 0;
};

using Ticks = std::vector<int>;

/// Every tick from `first` to `last`.
Ticks ticks_from(int first, int last);

/// A whole run, tick by tick.
class Trace {
public:
    /// Watches `night` from its start for as long as `tick` returns true.
    Trace(const Simulation& night, const std::function<bool()>& tick);

    /// Tick 0 is the start.
    [[nodiscard]] const Frame& at(int tick) const { return frames_.at(tick); }
    [[nodiscard]] const Frame& last() const { return frames_.back(); }
    [[nodiscard]] const RunRecord& record() const { return record_; }
    [[nodiscard]] const RunSummary& summary() const { return record_.summary; }

    [[nodiscard]] Ticks ticks_of(EventKind kind, std::optional<EventSource> source = {}) const;
    [[nodiscard]] Ticks ticks_in(HunterState state) const;
    [[nodiscard]] Ticks ticks_where(const std::function<bool(const Frame&)>& holds) const;
    /// The ticks on which the hunter moves after standing still.
    [[nodiscard]] Ticks hunter_departures() const;

    // Speeds in m/s, measured from the positions before and after the tick.
    [[nodiscard]] double hunter_pace(int tick) const;
    [[nodiscard]] double player_pace(int tick) const;

private:
    std::vector<Frame> frames_;
    RunRecord record_;
    int tick_rate_;
};

/// The tolerance for a length or speed that is exact on paper.
inline constexpr double rounding = 1e-9;

}  // namespace aislelab
