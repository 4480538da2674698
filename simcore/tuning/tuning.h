#pragma once

#include <algorithm>
#include <cmath>
#include <memory>

#include "simcore/base/portable_math.h"
#include "simcore/tuning/guard_tuning.h"
#include "simcore/tuning/sense_tuning.h"

// The values in effect for one night and one persona. Each member is the parameter of the same
// name; parameter_table.cpp gives its unit, limits and meaning.
namespace aislelab {

struct SimTuning {
    int tick_rate{};

    [[nodiscard]] int ticks(double seconds) const { return nearest_int(seconds * tick_rate); }
    [[nodiscard]] int ticks_at_least_one(double seconds) const {
        return std::max(1, ticks(seconds));
    }
    [[nodiscard]] double tick_seconds() const { return 1.0 / tick_rate; }
};

struct WorldTuning {
    double square_size{};
};

struct HunterTuning {
    double patrol_speed{};
    double stalk_speed{};
    double chase_speed{};
    double sight_range{};
    double chase_range{};
    double stare_time{};
    double lose_time{};
    double repath_interval{};
    double leash{};
    double night_multiplier{};
    double item_bonus{};
    double catch_radius{};
    double wait_time{};
    bool backs_off{};
    bool bonuses_outside_chase{};
};

struct PlayerTuning {
    double walk_speed{};
    double sprint_speed{};
    double stamina{};
    double stamina_regen{};
    double stamina_delay{};
    double stamina_resume{};
    double backward_factor{};
    double turn_rate{};
    double view_range{};
    double view_angle{};
    double hearing_range{};
    double panic_time{};
};

struct NoiseTuning {
    double walk{};
    double sprint{};
    double scanner{};
    double cans{};
    double breathing{};
    double chase_range{};
    double topple_walk{};
    double topple_sprint{};
    bool lifts_leash{};
    bool chase_stares{};
    /// Of the loudest step of the objective. It is no parameter.
    double work{};
};

struct GazeTuning {
    double slow_factor{};
    bool lunge_enabled{};
    double lunge_after{};
    double lunge_factor{};
    double lunge_time{};
    bool lunge_keeps_slow{};
    double half_angle{};
    double bonus_rate{};
    double bonus_max{};
    double bonus_decay{};
};

struct BlackoutTuning {
    int count{};
    double duration{};
    double view_range{};
    double shortest_wait{};
    double longest_wait{};
};

struct ShiftTuning {
    int items{};
    double pickup_time{};
    double scan_time{};
    double time_limit{};
};

struct CheckpointTuning {
    int most_respawns{};
    double mercy{};
    bool undoes_progress{};
    bool resets_hunters{};
};

struct HidingTuning {
    bool enabled{};
    double search_chance{};
    double search_radius{};
};

struct MeasureTuning {
    double near_miss{};
    double react_time{};
    double miss_range{};
    double miss_angle{};
    double miss_time{};
};

/// How far off a bot's idea of the hunter is, as deviations of a factor around 1.
struct BeliefTuning {
    double speed_error{};
    double range_error{};
    double timing_error{};
};

struct BotTuning {
    // Skill.
    double reaction_time{};
    int routes_imagined{};
    double foresight{};
    double rethink_time{};
    double timing_error{};
    double distance_error{};
    double knows_lunge{};
    double composure{};
    double trait_spread{};
    // Style.
    double caution{};
    double patience{};
    double gaze_liking{};
    double sprint_liking{};
    double cover_liking{};
    double camp_time{};
    bool sprints_to_shop{};
    bool looks_back{};
    bool loops{};
    // Restricted play.
    bool can_sprint{};
    bool can_gaze{};
    bool can_use_cover{};
};

struct Roster;

struct Tuning {
    SimTuning sim;
    WorldTuning world;
    VisionTuning vision;
    HunterTuning hunter;
    PlayerTuning player;
    NoiseTuning noise;
    GazeTuning gaze;
    BlackoutTuning blackout;
    ShiftTuning shift;
    MeasureTuning measure;
    BotTuning bot;
    BeliefTuning belief;
    StealthTuning stealth;
    FillTuning fill;
    AwarenessTuning awareness;
    HearingTuning hearing;
    SensingTuning sensing;
    LightTuning light;
    StanceTuning stance;
    GuardTuning guard;
    SearchTuning search;
    RadioTuning radio;
    SquadTuning squad;
    DecoyTuning decoy;
    TeamTuning team;
    ObjectiveTuning objective;
    CheckpointTuning checkpoint;
    HidingTuning hiding;
    /// The game's archetypes, steps, barks and words. Null in an archetype's own
    /// values.
    std::shared_ptr<const Roster> roster;
};

}  // namespace aislelab
