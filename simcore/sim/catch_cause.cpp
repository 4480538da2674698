#include "simcore/sim/catch_cause.h"

#include <optional>

namespace aislelab {
namespace {

// How long each thing still counts as the reason for what follows it, in seconds.
constexpr double stare_aftermath = 0.5;
constexpr double lunge_aftermath = 1.5;
constexpr double noise_aftermath = 3;
constexpr double corner_aftermath = 2;

constexpr int never = -1'000'000'000;

int last_tick_of(std::span<const Event> events, EventKind kind) {
    int tick = never;
    for (const Event& event : events) {
        tick = event.kind == kind ? event.tick : tick;
    }
    return tick;
}

/// The tick of the sting that opened the encounter in which the player was caught.
std::optional<int> first_sting(std::span<const Event> events, const SimTuning& sim) {
    const Event& caught = events.back();
    int began = never;
    int ended = never;
    for (const Event& event : events) {
        if (event.hunter == caught.hunter && event.kind == EventKind::chase_ended) {
            ended = event.tick;
        } else if (event.hunter == caught.hunter && event.kind == EventKind::sting &&
                   event.tick - ended > sim.ticks(resume_seconds)) {
            began = event.tick;
        }
    }
    return caught.chase != 0 ? std::optional(began) : std::nullopt;
}

/// Whether every event of the catcher since the sting has it in the place of the catch.
bool has_stood_still(std::span<const Event> events, int sting) {
    const Event& caught = events.back();
    return std::ranges::all_of(events, [&](const Event& event) {
        return event.hunter != caught.hunter || event.tick < sting ||
               (event.hunter_x_mm == caught.hunter_x_mm && event.hunter_y_mm == caught.hunter_y_mm);
    });
}

/// Whether the player is caught within a stride of where they were at the sting, and at each of
/// their events since.
bool has_not_run(std::span<const Event> events, int sting) {
    constexpr int stride_mm = 1000;
    const Event& caught = events.back();
    return std::ranges::all_of(events, [&](const Event& event) {
        return event.notes.player != caught.notes.player || event.tick < sting ||
               (std::abs(event.player_x_mm - caught.player_x_mm) <= stride_mm &&
                std::abs(event.player_y_mm - caught.player_y_mm) <= stride_mm);
    });
}

/// Whether the hunter heard the scanner or the cans in the moments before the sting.
bool drawn_by_noise(std::span<const Event> events, int sting, const Tuning& tuning) {
    return std::ranges::any_of(events, [&](const Event& event) {
        // The scanner is heard once, when it starts, and sounds on for the scan.
        const bool scanner = event.source == EventSource::scanner;
        const int counts_for =
            tuning.sim.ticks(noise_aftermath + (scanner ? tuning.shift.scan_time : 0));
        return event.kind == EventKind::heard && event.hunter == events.back().hunter &&
               (scanner || event.source == EventSource::cans) && event.tick <= sting &&
               sting - event.tick <= counts_for;
    });
}

}  // namespace

CatchCause cause_of_catch(std::span<const Event> events, const Tuning& tuning) {
    const int now = events.back().tick;
    const auto within = [&](EventKind kind, double seconds) {
        return now - last_tick_of(events, kind) <= tuning.sim.ticks(seconds);
    };
    const std::optional<int> sting = first_sting(events, tuning.sim);
    if (!sting || now - *sting < tuning.sim.ticks(tuning.hunter.stare_time + stare_aftermath) ||
        has_stood_still(events, *sting)) {
        return CatchCause::walked_into_it;
    }
    if (within(EventKind::lunge, tuning.gaze.lunge_time + lunge_aftermath)) {
        return CatchCause::lunge;
    }
    if (last_tick_of(events, EventKind::blackout_started) >
        last_tick_of(events, EventKind::blackout_ended)) {
        return CatchCause::blackout;
    }
    if (drawn_by_noise(events, *sting, tuning)) {
        return CatchCause::scanner_or_cans;
    }
    if (within(EventKind::cornered, corner_aftermath)) {
        return CatchCause::cornered;
    }
    if (last_tick_of(events, EventKind::stamina_out) >
        last_tick_of(events, EventKind::stamina_back)) {
        return CatchCause::out_of_stamina;
    }
    return has_not_run(events, *sting) ? CatchCause::walked_into_it : CatchCause::outrun;
}

bool left_no_time_to_react(std::span<const Event> events, const Tuning& tuning) {
    const std::optional<int> sting = first_sting(events, tuning.sim);
    return !sting || events.back().tick - *sting < tuning.sim.ticks(tuning.measure.react_time);
}

}  // namespace aislelab
