#pragma once

#include <array>

#include "simcore/sweep/runner.h"
#include "simcore/world/grid.h"

// What a designer should know about a plan. All of it is for one night's plan and values.
namespace aislelab {

enum class Severity : std::uint8_t {
    /// The plan cannot be played.
    error,
    warning,
    /// True of most plans, and worth knowing.
    note,
};
inline constexpr std::array<std::string_view, 3> severity_names{"error", "warning", "note"};

struct AuditFinding {
    std::string kind;
    Severity severity = Severity::warning;
    std::string message;
    /// The squares to mark; for one-way sight, the hunter's and then the player's.
    std::vector<Coord> squares = {};

    friend bool operator==(const AuditFinding&, const AuditFinding&) = default;
};

inline constexpr std::size_t usual_sight_pairs = 10;

/// Everything that follows from the plan's shape, worst first. Of the pairs with one-way sight,
/// only the nearest `most_sight_pairs` are listed, with a count of the rest.
std::vector<AuditFinding> audit_plan(const Game& game, int night,
                                     std::size_t most_sight_pairs = usual_sight_pairs);

/// The part of audit_plan() that is about posts, routes and doors. `grid` is the night's.
std::vector<AuditFinding> audit_places(const Game& game, int night, const Grid& grid);

/// What fixed patrols make of the start, the checkpoints and the objective. It takes up to some
/// seconds. The plan must be playable.
std::vector<AuditFinding> audit_patrols(const Game& game, int night, std::int64_t seed);

/// Adds to audit_patrols() what play shows.
/// Plays the game's probe personas, `bots` of each, and reports the loops and squares at which many
/// chases began and none was lost. The plan must be playable.
std::vector<AuditFinding> audit_with_probes(const Game& game, int night, int bots,
                                            std::int64_t seed, const RunControl& control);

inline constexpr int usual_probe_bots = 300;

bool has_errors(const std::vector<AuditFinding>& findings);

}  // namespace aislelab
