#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// How hunters pursue and work together, and what a team of players is after. guard_parameters.cpp
// gives each member's unit, limits and meaning.
namespace aislelab {

inline constexpr int most_players = 4;

enum class Pursuit : std::uint8_t { leash, last_known, search_map };
inline constexpr std::array<std::string_view, 3> pursuit_names{"leash", "last_known", "search_map"};

enum class DecoyKind : std::uint8_t { noise, position };
inline constexpr std::array<std::string_view, 2> decoy_kind_names{"noise", "position"};

enum class TargetChoice : std::uint8_t { any, closest, most_exposed };
inline constexpr std::array<std::string_view, 3> target_choice_names{"any", "closest",
                                                                     "most_exposed"};

enum class RunEnder : std::uint8_t { a_catch, an_alarm, neither };
inline constexpr std::array<std::string_view, 3> run_ender_names{"catch", "alarm", "neither"};

enum class OnFailure : std::uint8_t { end, checkpoint };
inline constexpr std::array<std::string_view, 2> on_failure_names{"end", "checkpoint"};

enum class PlayerView : std::uint8_t { first_person, from_above };
inline constexpr std::array<std::string_view, 2> player_view_names{"first_person", "from_above"};

/// These have keys under `hunter`.
struct GuardTuning {
    Pursuit pursuit{};
    double turn_rate{};
    double pan_angle{};
    double pan_time{};
    bool opens_doors{};
    double door_time{};
    bool fires_flares{};
    bool chases{};
    bool walks_straight{};
};

struct SearchTuning {
    double pause{};
    double suspicion_time{};
    double look_time{};
    double stale_time{};
    double radius{};
    double spread_speed{};
    double wary_time{};
    double wary_rate{};
    double takedown_rate{};
    double takedown_range{};
    double exposure_weight{};
};

struct RadioTuning {
    double range{};
    int hops{};
    double delay{};
};

struct SquadTuning {
    double first_wave_delay{};
    double full_wave_sight{};
    double grid_cell{};
};

struct DecoyTuning {
    int count{};
    DecoyKind kind{};
    double range{};
    double flight_time{};
    double noise{};
    double time{};
    double hit_radius{};
};

struct TeamTuning {
    int size{};
    TargetChoice target{};
    double latency{};
    double grace{};
    bool hidden_companions{};
    bool all_must_leave{};
    double door_time{};
    double takedown_reach{};
    int peek{};
    PlayerView view{};
    double unlock_time{};
};

struct ObjectiveTuning {
    bool scan{};
    bool leave{};
    RunEnder ends_on{};
    OnFailure on_failure{};
};

/// These have keys under `bot`. For a persona each share is that of its bots which have learnt the
/// technique; in one bot's mind it is 0 or 1.
struct StealthTuning {
    double exposure_weight{};
    double knows_cones{};
    double crouches{};
    double keeps_to_shadow{};
    double heeds_cues{};
    double minds_noise{};
    double waits_for_gaps{};
    double throws_decoys{};
    double shuts_doors{};
    double takes_down{};
    double learns_patrols{};
    double hides{};
    double knows_plan{};
    double remembers{};
};

}  // namespace aislelab
