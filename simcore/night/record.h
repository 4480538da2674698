#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// What a night leaves behind. Times are ticks and lengths are whole millimetres, exactly as they
// are stored. Results files hold the enumerations' numbers: add at the end, and never reorder.
namespace aislelab {

/// A chase that starts within this long of the end of the last one resumes it.
inline constexpr double resume_seconds = 1;

enum class Outcome : std::uint8_t { escaped, caught, timeout, resumed };
inline constexpr std::array<std::string_view, 4> outcome_names{"escaped", "caught", "timeout",
                                                               "resumed"};

enum class EventKind : std::uint8_t {
    sight_gained,
    sight_lost,
    heard,
    sting,
    chase_ended,
    lunge,
    caught,
    escaped,
    timeout,
    item_picked,
    scanned,
    cans_toppled,
    blackout_started,
    blackout_ended,
    stamina_out,
    stamina_back,
    cornered,
};
inline constexpr std::array<std::string_view, 17> event_kind_names{
    "sight_gained",     "sight_lost",     "heard",       "sting",
    "chase_ended",      "lunge",          "caught",      "escaped",
    "timeout",          "item_picked",    "scanned",     "cans_toppled",
    "blackout_started", "blackout_ended", "stamina_out", "stamina_back",
    "cornered"};

/// What gave the player away. The sounds are in the order of Sound.
enum class EventSource : std::uint8_t { none, sight, walk, sprint, scanner, cans, breathing };
inline constexpr std::array<std::string_view, 7> event_source_names{
    "none", "sight", "walk", "sprint", "scanner", "cans", "breathing"};

enum class ChaseCause : std::uint8_t { sight, noise };
inline constexpr std::array<std::string_view, 2> chase_cause_names{"sight", "noise"};

enum class EndReason : std::uint8_t { sight_broken, never_seen, left_store, caught, time_limit };
inline constexpr std::array<std::string_view, 5> end_reason_names{
    "sight_broken", "never_seen", "left_store", "caught", "time_limit"};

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

    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

struct RunRecord {
    RunSummary summary;
    std::vector<Chase> chases;
    std::vector<Event> events;

    friend bool operator==(const RunRecord&, const RunRecord&) = default;
};

}  // namespace aislelab
