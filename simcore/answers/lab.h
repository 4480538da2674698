#pragma once

#include <chrono>

#include "simcore/answers/outcomes.h"
#include "simcore/sweep/stored_sweep.h"

namespace aislelab {

/// The work was asked to stop before it had an answer.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

/// Where a method's sweeps are played.
class Lab {
public:
    virtual ~Lab() = default;

    /// Says how many nights the method will play in all, for the progress report.
    virtual void expect(std::int64_t /*runs*/) {}

    /// Plays the whole sweep, or throws Interrupted.
    virtual Outcomes play(const SweepSpec& spec, const std::vector<const Measure*>& measures) = 0;
};

/// Plays with bots. Given a results file, it stores each sweep there, and takes from it what has
/// been played before. The file is not touched until there is something to store.
class BotLab final : public Lab {
public:
    BotLab(Path results_file, RunControl control, ProgressReport report);

    void expect(std::int64_t runs) override { progress_.total = runs; }
    Outcomes play(const SweepSpec& spec, const std::vector<const Measure*>& measures) override;

    /// Null if there is no results file.
    const Database* database();
    [[nodiscard]] const std::vector<std::int64_t>& sweep_ids() const { return sweep_ids_; }

private:
    void tell(std::int64_t done, std::int64_t played);

    Path file_;
    RunControl control_;
    ProgressReport report_;
    std::optional<Database> database_;
    std::vector<std::int64_t> sweep_ids_;
    Progress progress_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace aislelab
