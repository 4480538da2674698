#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "simcore/rules/event_kind.h"
#include "simcore/rules/outcome.h"
#include "simcore/senses/event_source.h"
#include "simcore/senses/sighting.h"

// What a night leaves behind. Times are ticks and lengths are whole millimetres, exactly as they
// are stored. Results files hold the enumerations' numbers: add at the end, and never reorder.
namespace aislelab {

/// A chase that starts within this long of the end of the last one resumes it.
inline constexpr double resume_seconds = 1;

enum class ChaseCause : std::uint8_t { sight, noise };
inline constexpr std::array<std::string_view, 2> chase_cause_names{"sight", "noise"};

enum class EndReason : std::uint8_t {
    sight_broken,
    never_seen,
    left_store,
    caught,
    time_limit,
    run_ended
};
inline constexpr std::array<std::string_view, 6> end_reason_names{
    "sight_broken", "never_seen", "left_store", "caught", "time_limit", "run_ended"};

enum class CatchCause : std::uint8_t {
    none,
    walked_into_it,
    lunge,
    blackout,
    scanner_or_cans,
    cornered,
    out_of_stamina,
    outrun,
};
inline constexpr std::array<std::string_view, 8> catch_cause_names{
    "none",     "walked_into_it", "lunge", "blackout", "scanner_or_cans",
    "cornered", "out_of_stamina", "outrun"};

template <typename Enum, std::size_t Count>
constexpr std::string_view name_in(const std::array<std::string_view, Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

/// What went into a look. Shares and rates are in thousandths. With no zone, nothing was recorded:
/// the hunter had no view, or nothing but a range and a line decided it.
struct SightFactors {
    Zone zone{};
    Stance stance{};
    std::int32_t light = 0;
    std::int32_t rays_clear = 0;
    std::int32_t rays_cast = 0;
    std::int32_t rate = 0;
    std::int32_t awareness = 0;
    /// Since awareness last left 0.
    std::int32_t fill_ms = 0;

    friend bool operator==(const SightFactors&, const SightFactors&) = default;
};

/// The part of an event that is stored only where it differs from these defaults.
struct EventNotes {
    /// From 1.
    std::int32_t player = 1;
    /// Of a bark: its number among the game's, from 1.
    std::int32_t bark = 0;
    SightFactors factors = {};
    /// From 1, in the list that event_subject_kinds gives for the event's kind; 0 for none.
    std::int32_t subject = 0;

    friend bool operator==(const EventNotes&, const EventNotes&) = default;
};

struct Event {
    std::int32_t tick = 0;
    /// From 1. For an event that is not a hunter's own, the nearest hunter.
    std::int32_t hunter = 0;
    EventKind kind{};
    EventSource source{};
    std::int32_t distance_mm = 0;
    std::int32_t player_x_mm = 0;
    std::int32_t player_y_mm = 0;
    std::int32_t hunter_x_mm = 0;
    std::int32_t hunter_y_mm = 0;
    /// The number of that hunter's chase, from 1; 0 outside a chase.
    std::int32_t chase = 0;
    EventNotes notes = {};

    friend bool operator==(const Event&, const Event&) = default;
};

struct Chase {
    std::int32_t hunter = 0;
    std::int32_t start_tick = 0;
    std::int32_t end_tick = 0;
    ChaseCause cause{};
    Outcome outcome{};
    EndReason end_reason{};
    bool near_miss = false;
    std::int32_t start_distance_mm = 0;
    std::int32_t closest_mm = 0;
    std::int32_t stamina_start_ms = 0;
    std::int32_t stamina_end_ms = 0;
    /// From 1: whom it started with.
    std::int32_t player = 1;

    friend bool operator==(const Chase&, const Chase&) = default;
};

struct RunSummary {
    Outcome outcome{};
    std::int32_t ticks = 0;
    std::int32_t items = 0;
    std::int32_t chases = 0;
    std::int32_t end_x_mm = 0;
    std::int32_t end_y_mm = 0;
    /// When a hunter first saw or heard the player; 0 if none did.
    std::int32_t first_detection_tick = 0;
    /// Ticks in a hunter's sight with no chase on.
    std::int32_t suspense_ticks = 0;
    std::int32_t chase_ticks = 0;
    std::int32_t closest_mm = 0;
    std::int32_t near_misses = 0;
    CatchCause catch_cause{};
    bool no_time_to_react = false;

    /// Chases and camera alarms that began while all was quiet; those in which the player had no
    /// clear line to the hunter; and the sum of the warnings before them.
    std::int32_t detections = 0;
    std::int32_t blind_detections = 0;
    std::int32_t warning_ticks = 0;
    std::int32_t misses = 0;
    std::int32_t uncommunicated = 0;
    /// Times that a player came into a hunter's view, and how late its checks were for them in all.
    std::int32_t sightings = 0;
    std::int32_t delay_ticks = 0;
    std::int32_t sense_tests = 0;
    /// An octal digit for each player, the first's lowest: their Outcome + 1.
    std::int32_t fates = 0;
    /// Times that a player was sent back to a checkpoint or to the start.
    std::int32_t respawns = 0;

    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

struct RunRecord {
    RunSummary summary;
    std::vector<Chase> chases;
    std::vector<Event> events;

    friend bool operator==(const RunRecord&, const RunRecord&) = default;
};

}  // namespace aislelab
