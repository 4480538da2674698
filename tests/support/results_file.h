#pragma once

#include "simcore/figures/chart_request.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/sweep/stored_sweep.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {

/// A sweep from options as the command line gives them, separated by spaces.
SweepOptions options_of(std::string_view flags);
SweepSpec sweep_of(std::string_view flags);

/// A table held in memory.
struct HeldTable final : TableSink {
    std::vector<std::string> columns;
    std::vector<std::vector<Field>> rows;

    void begin(const std::vector<std::string>& names) override { columns = names; }
    void add(const std::vector<Field>& row) override { rows.push_back(row); }
    void end() override {}

    [[nodiscard]] double number(std::size_t row, std::string_view column) const;
};

/// Each row of a statement's result, as its fields joined by '|'.
using Lines = std::vector<std::string>;
Lines lines_of(const HeldTable& table);
Lines query_lines(const Database& database, const std::string& sql);

/// Every row of every public view but `sweeps`, which holds the time of day, and two that only
/// repeat others.
Lines stored_rows(const Database& database);

/// A results file in a folder of its own, open for writing.
class ResultsFile {
public:
    ResultsFile() = default;
    /// Holds the finished sweep with these options.
    explicit ResultsFile(std::string_view flags, int threads = 0);

    [[nodiscard]] const Database& database() const { return database_; }

    [[nodiscard]] Lines lines(const std::string& sql) const { return query_lines(database_, sql); }
    /// The first field of a query's result.
    [[nodiscard]] double number(const std::string& sql) const;
    void change(const std::string& sql) const { query_lines(database_, sql); }

    /// From the sweep that suits the request best.
    [[nodiscard]] Figure figure(const ChartRequest& request) const;

private:
    ScratchFolder folder_;
    Database database_{folder_ / "results.db", Database::Access::write};
};

}  // namespace aislelab
