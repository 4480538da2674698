#include "simcore/results/sweep_copy.h"

#include <map>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/atomic_file.h"
#include "simcore/results/dangers.h"
#include "simcore/results/disk.h"
#include "simcore/results/packed_check.h"
#include "simcore/results/run_reader.h"
#include "simcore/results/run_writer.h"
#include "simcore/results/schema.h"
#include "simcore/results/totals.h"

namespace aislelab {
namespace {

/// Copies one sweep's rows into another sweep with the same spec, moving every id into its span.
class RowCopier {
public:
    RowCopier(const Database& source, std::int64_t source_id, const Database& target,
              std::int64_t target_id)
        : source_(&source),
          target_(&target),
          source_id_(source_id),
          target_id_(target_id),
          shift_(run_id_of(target_id, 0) - run_id_of(source_id, 0)),
          span_(run_id_span(source_id)) {}

    /// In one transaction, so that the ledger never claims a block that is not there.
    void copy() const {
        target_->transaction([&] {
            copy_ledger_and_cells();
            copy_runs();
            add_totals();
            copy_pins();
            DangerWriter(target_->connection()).copy_from(*source_, source_id_, shift_);
        });
    }

private:
    void copy_ledger_and_cells() const {
        SQLite::Statement ledger(target_->connection(), "INSERT INTO blocks VALUES (?, ?)");
        for (const std::int64_t block : finished_blocks(*source_, source_id_)) {
            execute(ledger, {target_id_, block});
        }
        SQLite::Statement cell(target_->connection(),
                               "INSERT OR IGNORE INTO cells VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
        source_->for_each_row(
            "SELECT * FROM cells WHERE cell_id BETWEEN ? AND ?", span_,
            [&](const SQLite::Statement& row) {
                execute(cell,
                        {row.getColumn(0).getInt64() + shift_, row.getColumn(1).getInt64() + shift_,
                         target_id_, row.getColumn(3).getInt64(), row.getColumn(4).getInt64(),
                         row.getColumn(5).getString(), row.getColumn(6).getString(),
                         row.getColumn(7).getInt64(), field_of(row.getColumn(8))});
            });
    }

    void copy_runs() const {
        RunWriter writer(target_->connection(), EventDetail::all);
        std::int64_t runs = 0;
        const auto copy_run = [&](std::int64_t run_id, std::int64_t cell_id, const PlayedRun& run) {
            target_->guarded([&] {
                writer.add(run_id + shift_, cell_id + shift_, run);
                if (++runs % runs_between_flushes == 0) {
                    writer.flush();
                }
            });
        };
        source_->guarded([&] {
            for_each_run(source_->connection(), run_id_of(source_id_, 0),
                         run_id_of(source_id_, limits::runs - 1), copy_run);
        });
        writer.flush();
    }

    void copy_pins() const {
        SQLite::Statement pin(target_->connection(), "INSERT INTO pins VALUES (?, ?, ?)");
        source_->for_each_row(
            "SELECT run_id, pinned_at, recording FROM pins WHERE run_id BETWEEN ? AND ?", span_,
            [&](const SQLite::Statement& row) {
                bind_all(pin, {row.getColumn(0).getInt64() + shift_, row.getColumn(1).getString()});
                const SQLite::Column recording = row.getColumn(2);
                pin.bind(3, recording.getBlob(), recording.getBytes());
                pin.exec();
                pin.reset();
            });
    }

    void add_totals() const {
        Totals from(source_->connection());
        Totals to(target_->connection());
        source_->for_each_row("SELECT cell_id, tick_rate FROM cells WHERE cell_id BETWEEN ? AND ?",
                              span_, [&](const SQLite::Statement& row) {
                                  const std::int64_t cell_id = row.getColumn(0).getInt64();
                                  to.add(cell_id + shift_, from.read(cell_id),
                                         row.getColumn(1).getInt());
                              });
    }

    const Database* source_;
    const Database* target_;
    std::int64_t source_id_;
    std::int64_t target_id_;
    std::int64_t shift_;
    std::vector<Field> span_;
};

struct ShardSource {
    Path file;
    SweepInfo info;
};

void check_belongs_with(const ShardSource& shard, const ShardSource& first) {
    if (shard.info.core_version != first.info.core_version) {
        throw InputError(
            fmt::format("these shards were played by different bots: core version {} in {}, and "
                        "core version {} in {}; run the older ones again",
                        first.info.core_version, first.file.string(), shard.info.core_version,
                        shard.file.string()));
    }
    if (shard.info.spec_hash != first.info.spec_hash) {
        throw InputError(fmt::format(
            "these are shards of different sweeps: '{}' ({}) in {}, and '{}' ({}) in {}",
            first.info.name, first.info.spec_hash, first.file.string(), shard.info.name,
            shard.info.spec_hash, shard.file.string()));
    }
    if (shard.info.shard.count != first.info.shard.count) {
        throw InputError(fmt::format(
            "the sweep was cut in different ways: {} holds shard {}, and {} holds shard {}",
            first.file.string(), first.info.shard.text(), shard.file.string(),
            shard.info.shard.text()));
    }
}

/// One source for each shard number; of twins, a complete one.
std::map<int, ShardSource> gather_shards(const Path& output, const std::vector<Path>& inputs) {
    std::map<int, ShardSource> shards;
    for (const Path& file : inputs) {
        std::error_code ignored;
        if (std::filesystem::equivalent(file, output, ignored)) {
            throw InputError(fmt::format(
                "{} is both the output and an input; the output comes first", file.string()));
        }
        std::vector<SweepInfo> sweeps = list_sweeps(Database(file, Database::Access::read));
        // A shard that was run again after an upgrade replaces the one beside it.
        if (std::ranges::any_of(sweeps, &SweepInfo::has_todays_bots)) {
            std::erase_if(sweeps, [](const SweepInfo& info) { return !info.has_todays_bots(); });
        }
        for (const SweepInfo& info : sweeps) {
            const ShardSource shard{file, info};
            check_belongs_with(shard, shards.empty() ? shard : shards.begin()->second);
            if (ShardSource& kept = shards[info.shard.index]; !kept.info.is_complete()) {
                kept = shard;
            }
        }
    }
    if (shards.empty()) {
        throw InputError("the input files hold no sweeps");
    }
    return shards;
}

void check_none_missing(const std::map<int, ShardSource>& shards) {
    const int count = shards.begin()->second.info.shard.count;
    std::vector<std::string> faults;
    for (int index = 1; index <= count; ++index) {
        const auto found = shards.find(index);
        if (found == shards.end()) {
            faults.push_back(fmt::format("shard {}/{} is missing", index, count));
        } else if (!found->second.info.is_complete()) {
            faults.push_back(fmt::format("shard {}/{} in {} is unfinished", index, count,
                                         found->second.file.string()));
        }
    }
    if (!faults.empty()) {
        throw InputError("cannot merge: " + join(faults, "; "));
    }
}

}  // namespace

std::int64_t merge_shards(const Path& output, const std::vector<Path>& inputs) {
    const std::map<int, ShardSource> shards = gather_shards(output, inputs);
    check_none_missing(shards);
    for (const auto& [index, shard] : shards) {
        check_packed_sweep(Database(shard.file, Database::Access::read), shard.info.id);
    }
    const ShardSource& first = shards.begin()->second;
    SweepSpec spec = load_sweep(Database(first.file, Database::Access::read), first.info.id).spec;
    spec.shard = {};

    const Database target(output, Database::Access::write);
    if (const std::optional<SweepInfo> twin = find_twin(target, spec, first.info.core_version);
        twin && twin->is_complete()) {
        return twin->id;
    }
    std::int64_t id = 0;
    target.transaction([&] {
        id = add_sweep(target, spec, first.info.core_version);
        for (const auto& [index, shard] : shards) {
            const Database source(shard.file, Database::Access::read);
            RowCopier(source, shard.info.id, target, id).copy();
        }
        set_status(target, id, SweepStatus::complete);
    });
    return id;
}

void extract_sweeps(const Database& source, const std::vector<std::int64_t>& sweep_ids,
                    const Path& output) {
    AtomicFile file(output, FileKind::results);
    source.snapshot([&] {
        const Database target(file.temporary(), Database::Access::scratch);
        for (const std::int64_t source_id : sweep_ids) {
            const StoredSweep sweep = load_sweep(source, source_id);
            check_packed_sweep(source, source_id);
            const std::int64_t id = add_sweep(target, sweep.spec, sweep.info.core_version);
            RowCopier(source, source_id, target, id).copy();
            target.transaction([&] {
                SQLite::Statement update(target.connection(),
                                         "UPDATE sweeps SET status = ?, created_at = ?, "
                                         "spec_hash = ?, notes = nullif(?, '') WHERE sweep_id = ?");
                execute(update,
                        {sweep.info.is_complete() ? "complete" : "interrupted",
                         sweep.info.created_at, sweep.info.spec_hash, sweep.info.notes, id});
            });
        }
    });
    remove_stale_logs(output);
    file.commit();
}

}  // namespace aislelab
