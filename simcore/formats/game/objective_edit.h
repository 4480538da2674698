#pragma once

#include "simcore/tuning/game.h"

// Changing a game's steps and pickups by way of the places that they are at. Each function throws
// InputError for what a game file could not hold either.
namespace aislelab {

/// A pickup, a thing to use or an area on one night's plan.
struct TaskPlace {
    int night = 1;
    StepAction action{};
    std::string name;
};

/// What a place means to the objective. An effect is a text such as `light.level=0.3`.
struct PlaceTask {
    bool is_step = false;
    double seconds = 0;
    double noise = 0;
    std::vector<std::string> after = {};
    std::vector<std::string> sets = {};
    /// Only for a pickup, which need not be a step.
    std::vector<std::string> while_carried = {};

    friend bool operator==(const PlaceTask&, const PlaceTask&) = default;
};

/// Null if the night has no step there.
const Step* step_at(const Game& game, const TaskPlace& place);

PlaceTask task_at(const Game& game, const TaskPlace& place);

/// A new step is named after its place. One that other nights have too changes for them all.
Game with_task(Game game, const TaskPlace& place, const PlaceTask& task);

/// Gives a night another plan. Its steps follow a place that was renamed, and go with one that was
/// removed.
Game with_plan(Game game, int night, const Layout& plan);

/// With the steps and pickups of `model`, which has as many nights, and their numbers.
Game with_objective_of(Game game, const Game& model);

/// Such as "Use fuse_box, take ledger after fuse_box, and then reach the exit."
std::string objective_sentence(const Game& game, int night);

}  // namespace aislelab
