#pragma once

#include "simcore/results/queries.h"

// Lists of stored runs, for choosing one to replay.
namespace aislelab {

struct ListedRun {
    std::int64_t run_id = 0;
    int night = 0;
    std::string persona;
    std::int64_t bot = 0;
    int attempt = 1;
    Outcome outcome{};
    CatchCause cause{};
    double seconds = 0;
    int chases = 0;
    bool pinned = false;
};

/// A list holds at most this many runs of each outcome.
inline constexpr int most_runs_listed = 200;

/// The first attempts in a cell, in order; with a `cause`, only the catches that had it.
std::vector<ListedRun> list_cell_runs(const Database& database, std::int64_t sweep_id,
                                      const Cell& cell, std::string_view cause = {});

/// Those of these runs that the file has, in the same order.
std::vector<ListedRun> list_runs(const Database& database, std::span<const std::int64_t> run_ids);

struct RunFilter {
    std::optional<std::int64_t> sweep_id;
    /// A user's condition on the view `runs`; empty for all.
    std::string condition;
};

/// What it takes to play a run again, and to tell that it ended as before.
struct RunToPlay {
    std::int64_t run_id = 0;
    std::int64_t sweep_id = 0;
    std::int64_t cell_id = 0;
    Cell cell;
    std::int64_t bot = 0;
    int attempt = 1;
    int ticks = 0;
    int end_x_mm = 0;
    int end_y_mm = 0;
};

/// These throw InputError for a condition that is wrong, or that does more than read.
bool chooses_from(const Database& database, const RunFilter& filter, std::int64_t sweep_id);
void for_each_chosen_run(const Database& database, const RunFilter& filter,
                         const std::function<void(const RunToPlay&)>& visit);

}  // namespace aislelab
