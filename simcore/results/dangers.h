#pragma once

#include <memory>

#include "simcore/results/database.h"
#include "simcore/results/played_block.h"

// Where and by whom players are detected and lost. The totals are kept as blocks are stored, so a
// sweep has them even if it stores no events.
namespace aislelab {

/// Adds to the totals of areas and hunters, in the caller's transaction.
class DangerWriter {
public:
    explicit DangerWriter(SQLite::Database& connection);
    ~DangerWriter();

    void add_block(std::int64_t cell_id, const PlayedBlock& played, const PlanParts& plan);

    /// Notes the area in which each of the run's chases began.
    void add_chase_areas(std::int64_t run_id, const RunRecord& record, const PlanParts& plan,
                         double square_size);

    /// Copies all of that for a sweep of another file, with `shift` added to every id.
    void copy_from(const Database& source, std::int64_t sweep_id, std::int64_t shift);

private:
    struct Statements;
    std::unique_ptr<Statements> statements_;
};

enum class DangerKey : std::uint8_t { area, hunter };

/// A row of the view `area_rates` or `hunter_rates`.
struct Danger {
    /// Empty for the part of the plan that is in no area.
    std::string name;
    std::int64_t runs = 0;
    std::int64_t detected = 0;
    std::int64_t lost = 0;
};

/// In the plan's order; empty if no bot has played in the cell, or the plan names no areas.
std::vector<Danger> dangers_in(const Database& database, std::int64_t sweep_id, const Cell& cell,
                               DangerKey key);

}  // namespace aislelab
