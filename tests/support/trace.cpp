#include "tests/support/trace.h"

#include <numeric>

#include "simcore/sim/simulation.h"

namespace aislelab {
namespace {

Frame frame_of(const Simulation& night) {
    const Hunter& hunter = night.hunters().front();
    return {.player = night.player().body().position(),
            .facing = night.player().facing(),
            .stamina = night.player().stamina().seconds(),
            .hunter = hunter.body().position(),
            .state = hunter.state(),
            .sees = hunter.percept().sees,
            .watched = hunter.percept().watched,
            .heard = hunter.percept().heard,
            .speed = hunter.speed()};
}

}  // namespace

Ticks ticks_from(int first, int last) {
    Ticks ticks(last - first + 1);
    std::iota(ticks.begin(), ticks.end(), first);
    return ticks;
}

Trace::Trace(const Simulation& night, const std::function<bool()>& tick)
    : frames_{frame_of(night)}, tick_rate_(night.tuning().sim.tick_rate) {
    for (bool more = true; more;) {
        more = tick();
        // A shift reports its end on the last tick, and a drill on the call after.
        if (night.ticks_played() == std::ssize(frames_)) {
            frames_.push_back(frame_of(night));
        }
    }
    record_ = night.record();
}

Ticks Trace::ticks_of(EventKind kind, std::optional<EventSource> source) const {
    Ticks ticks;
    for (const Event& event : record_.events) {
        if (event.kind == kind && event.source == source.value_or(event.source)) {
            ticks.push_back(event.tick);
        }
    }
    return ticks;
}

Ticks Trace::ticks_in(HunterState state) const {
    return ticks_where([&](const Frame& frame) { return frame.state == state; });
}

Ticks Trace::ticks_where(const std::function<bool(const Frame&)>& holds) const {
    Ticks ticks;
    for (int tick = 1; tick < std::ssize(frames_); ++tick) {
        if (holds(at(tick))) {
            ticks.push_back(tick);
        }
    }
    return ticks;
}

Ticks Trace::hunter_departures() const {
    Ticks ticks;
    for (int tick = 1; tick < std::ssize(frames_); ++tick) {
        if (hunter_pace(tick) > 0 && (tick == 1 || hunter_pace(tick - 1) == 0)) {
            ticks.push_back(tick);
        }
    }
    return ticks;
}

double Trace::hunter_pace(int tick) const {
    return length(at(tick).hunter - at(tick - 1).hunter) * tick_rate_;
}

double Trace::player_pace(int tick) const {
    return length(at(tick).player - at(tick - 1).player) * tick_rate_;
}

}  // namespace aislelab
