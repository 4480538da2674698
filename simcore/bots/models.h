#pragma once

#include <array>

#include "simcore/bots/mind.h"
#include "simcore/bots/player_sight.h"
#include "simcore/hunters/pace.h"

// The game's values as a bot uses them to predict, in squares and seconds.
namespace aislelab {

/// A bot that knows the lunge means to look away at this share of the time that provokes one.
inline constexpr double safe_share_of_stare = 0.8;

/// What a bot knows of its own legs and eyes.
struct PlayerModel {
    /// Keeps references to both.
    PlayerModel(const Floor& plan, const Tuning& tuning);

    const Floor* floor;
    /// Only for what is the same whichever hunters there are.
    const Tuning* rules;
    /// The values in effect for archetypes 1 and up. Empty until the first look of a run.
    std::span<const Tuning> archetypes;
    /// Stands for the steps and pickups whose effects those values show.
    std::uint64_t effects_key = 0;
    SightMasks::Lines sight;
    double square_size;
    double metres_per_cost;
    /// By a route's step. Where it has none, the first is infinite and the second 0.
    std::array<double, Route::arrived + 1> step_metres{};
    std::array<Square, Route::arrived + 1> step_offsets{};

    // Seconds a metre.
    double walk_pace;
    double backward_pace;
    double sprint_pace;
    /// The most seconds by which a rollout's last step can overrun its horizon.
    double longest_step;
    /// Seconds of running lost in turning from a hunter to the way ahead.
    double turning_loss;

    Offset view_range;
    PlayerSight view;
};

/// What a bot believes of one hunter: its archetype's values, with the bot's own errors.
struct HunterModel {
    /// A hunter that senses nothing.
    HunterModel() = default;
    /// Keeps a reference to `own`.
    HunterModel(const PlayerModel& player, const Mind& mind, const Tuning& own);

    /// In m/s.
    [[nodiscard]] double speed(HunterState state, int items = 0, double eye_bonus = 0) const {
        return speed_scale *
               hunter_speed(*values, {.state = state, .items = items, .eye_bonus = eye_bonus});
    }

    const Tuning* values = nullptr;
    /// The same for hunters whose values are the same, on one night.
    std::uint64_t senses_key = 0;
    double speed_scale = 1;
    double range_scale = 1;

    // Metres.
    double sight_range = 0;
    double chase_range = 0;
    /// Of the hunter's route.
    double catch_gap = 0;
    // Seconds.
    double stare_time = 0;
    double lose_time = 0;
    /// The longest that it can be watched without a lunge.
    double longest_stare = 0;
    /// How much a chase matters: 0 if the player can stroll away from it, 1 if they have to run.
    double threat = 0;

    Offset sight_offset;
    /// How near a chase starts, in sight and out of it.
    Offset seen_sting_offset;
    Offset heard_sting_offset;
    /// Beyond this, it has no bearing on a rollout unless it sees the player.
    Offset near_offset;

    /// It always knows where the player is.
    bool leashed = false;
    bool lunges = false;
    bool sees_through_cover = false;
    /// It sees as far behind as ahead.
    bool sees_all_round = true;
    /// A low stance may hide the player from it.
    bool minds_stance = false;
    /// Watching it slows it by more than backing away slows the player, so that less of their lead
    /// is lost on the way to any cover.
    bool gaze_pays = false;
};

}  // namespace aislelab
