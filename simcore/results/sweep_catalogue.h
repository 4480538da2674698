#pragma once

#include <optional>

#include "simcore/results/database.h"
#include "simcore/sim/core_version.h"
#include "simcore/tuning/sweep_spec.h"

// The sweeps in a results file: adding one, listing them, and reading one back.
namespace aislelab {

enum class SweepStatus : std::uint8_t { running, interrupted, complete };

struct SweepInfo {
    std::int64_t id = 0;
    std::string name;
    std::string status;
    std::string created_at;
    std::string core_version;
    std::string spec_hash;
    Shard shard;
    std::string notes = {};

    [[nodiscard]] bool is_complete() const { return status == "complete"; }
    /// Complete, and not just one shard.
    [[nodiscard]] bool is_whole() const { return is_complete() && shard.count == 1; }
    /// Whether this program plays its runs as they were played then.
    [[nodiscard]] bool has_todays_bots() const { return core_version == aislelab::core_version; }
    [[nodiscard]] bool can_resume() const { return !is_complete() && has_todays_bots(); }
    /// Its name, marked if other bots played it.
    [[nodiscard]] std::string title() const {
        return has_todays_bots() ? name : name + " [bots v" + core_version + ']';
    }
};

/// A sweep as it was asked for, read back from the file alone.
struct StoredSweep {
    SweepInfo info;
    SweepSpec spec;
};

/// The same for two sweeps that would store the same rows, whatever they are called.
std::string spec_hash(const SweepSpec& spec);

/// Stores the sweep's description and its points, with status `running`, and returns its id.
std::int64_t add_sweep(const Database& database, const SweepSpec& spec,
                       std::string_view played_by = core_version);

void set_status(const Database& database, std::int64_t sweep_id, SweepStatus status);

/// Oldest first.
std::vector<SweepInfo> list_sweeps(const Database& database);

/// The stored sweep, if any, with the same hash, shard and core version: a complete one for choice.
std::optional<SweepInfo> find_twin(const Database& database, const SweepSpec& spec,
                                   std::string_view played_by = core_version);

/// Throws InputError if there is no such sweep.
StoredSweep load_sweep(const Database& database, std::int64_t sweep_id);

/// Every sweep, oldest first. Those in `known` are not parsed again; only their status is renewed.
std::vector<StoredSweep> load_sweeps(const Database& database,
                                     const std::vector<StoredSweep>& known = {});

/// The id that `id_or_name` stands for: of several with that name, the newest.
std::int64_t find_sweep(const Database& database, std::string_view id_or_name);

/// The numbers of the blocks that are stored, in order.
std::vector<std::int64_t> finished_blocks(const Database& database, std::int64_t sweep_id);

/// Throws InputError unless the sweep has today's bots.
void check_same_core(const SweepInfo& sweep, std::string_view action);

}  // namespace aislelab
