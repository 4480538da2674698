#pragma once

#include "simcore/results/queries.h"

// Where things happened in stored runs. Only first attempts count.
namespace aislelab {

enum class Happening : std::uint8_t {
    caught,
    chase_started,
    /// A hunter lost sight of the player during a chase.
    sight_broken,
};

/// Calls `visit` with the run and the player's place, in metres, each time that it happened in
/// these runs, in order. All but catches need a sweep that stored its events.
void for_each_place(const Database& database, const CellRuns& runs, Happening what,
                    const std::function<void(std::int64_t run_id, Vec2 place)>& visit);

/// The first attempts that are stored among these runs.
std::int64_t count_first_attempts(const Database& database, const CellRuns& runs);

}  // namespace aislelab
