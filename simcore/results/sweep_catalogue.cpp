#include "simcore/results/sweep_catalogue.h"

#include <map>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/hash.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/results/place_store.h"
#include "simcore/results/roster_store.h"
#include "simcore/results/schema.h"
#include "simcore/results/views.h"
#include "simcore/sim/record.h"

namespace aislelab {
namespace {

/// A choice is stored by its name.
Field stored_value(const Parameter& parameter, double value) {
    return parameter.kind() == ValueKind::choice ? Field(parameter.text_of(value)) : Field(value);
}

/// The settings that an axis changes: its own, and for `bot.*` those of personas with their own.
std::vector<Setting> settings_changed_by(const Game& game, const Assignment& axis) {
    Game changed = game;
    changed.assign(axis, Source::user);
    std::vector<Setting> settings = changed.settings();
    std::erase_if(settings, [&](const Setting& setting) {
        return setting.key != axis.key &&
               !(axis.key == setting.parameter->key && is_persona_key(setting.key));
    });
    return settings;
}

void add_base_values(SQLite::Database& connection, std::int64_t id, const SweepSpec& spec) {
    SQLite::Statement statement(connection,
                                "INSERT OR IGNORE INTO base_values VALUES (?, ?, ?, ?, ?)");
    std::vector<Setting> settings = spec.game.settings();
    for (const Axis& axis : spec.axes) {  // An axis may give a persona a value that it had not.
        settings.push_back(spec.game.setting(axis.key));
    }
    for (const std::int64_t night : spec.nights) {
        for (const Setting& setting : settings) {
            const NightValue& value = setting.on(static_cast<int>(night));
            execute(statement,
                    {id, night, setting.key, stored_value(*setting.parameter, value.value),
                     std::string(name_of(value.source))});
        }
    }
}

void add_points(SQLite::Database& connection, std::int64_t id, const SweepSpec& spec) {
    SQLite::Statement point_id(connection, "INSERT INTO point_ids VALUES (?, ?)");
    SQLite::Statement axis_value(
        connection,
        "INSERT INTO points VALUES (?, ?, ?, ?, ?5, iif(typeof(?5) = 'text', NULL, ?5), "
        "iif(typeof(?5) = 'text', ?5, NULL))");
    SQLite::Statement night_value(connection, "INSERT INTO varied_values VALUES (?, ?, ?, ?, ?)");
    std::map<std::pair<std::size_t, std::vector<double>>, std::vector<Setting>> changes;
    std::vector<const Parameter*> parameters;
    parameters.reserve(spec.axes.size());
    for (const Axis& axis : spec.axes) {
        parameters.push_back(spec.game.setting(axis.key).parameter);
    }
    for (std::int64_t point = 1; point <= spec.point_count(); ++point) {
        execute(point_id, {id, point});
        for (std::size_t i = 0; i < spec.axes.size(); ++i) {
            const Assignment axis = spec.change_at(point, i);
            execute(axis_value, {id, point, axis.key, std::string(symbol_of(axis.op)),
                                 axis.values.size() == 1
                                     ? stored_value(*parameters[i], axis.values[0])
                                     : Field(fmt::format("{}", fmt::join(axis.values, "/")))});
            std::vector<Setting>& changed = changes[{i, axis.values}];
            if (changed.empty()) {
                changed = settings_changed_by(spec.game, axis);
            }
            for (const Setting& setting : changed) {
                for (const std::int64_t night : spec.nights) {
                    execute(night_value, {id, point, night, setting.key,
                                          stored_value(*setting.parameter,
                                                       setting.on(static_cast<int>(night)).value)});
                }
            }
        }
    }
}

}  // namespace

std::string spec_hash(const SweepSpec& spec) {
    SweepSpec unnamed = spec;
    unnamed.name.clear();
    return fmt::format("{:016x}",
                       Hash().add(game_text(spec.game)).add(sweep_text(unnamed)).value());
}

std::int64_t add_sweep(const Database& database, const SweepSpec& spec,
                       std::string_view played_by) {
    std::int64_t id = 0;
    database.transaction([&] {
        SQLite::Database& connection = database.connection();
        SQLite::Statement sweep(connection,
                                fmt::format("INSERT INTO sweeps VALUES ((SELECT max(sweep_id) + 1 "
                                            "FROM (SELECT sweep_id FROM sweeps "
                                            "UNION ALL SELECT sweep_id FROM deleted_sweeps)), ?, "
                                            "?, 'running', {}, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                                            sql_now));
        execute(sweep, {spec.name, spec.seed, std::string(played_by), spec_hash(spec),
                        spec.game.name, spec.runs, std::int64_t{spec.retries},
                        std::string(name_in(event_detail_names, spec.events)),
                        std::int64_t{spec.shard.index}, std::int64_t{spec.shard.count}});
        id = connection.getLastInsertRowid();
        database.mark_as_playing(id, true);
        SQLite::Statement files(connection, "INSERT INTO sweep_files VALUES (?, ?, ?)");
        execute(files, {id, game_text(spec.game), sweep_text(spec)});
        add_base_values(connection, id, spec);
        add_points(connection, id, spec);
        store_roster(connection, id, spec);
        store_places(connection, id, spec);
        refresh_views(connection);
    });
    return id;
}

void set_status(const Database& database, std::int64_t sweep_id, SweepStatus status) {
    constexpr std::array<std::string_view, 3> names{"running", "interrupted", "complete"};
    // The mark is there for as long as the stored status is `running`.
    database.mark_as_playing(sweep_id, true);
    database.transaction([&] {
        if (status != SweepStatus::interrupted || !database.is_played_elsewhere(sweep_id)) {
            execute(database.connection(),
                    "UPDATE sweeps SET status = ? WHERE sweep_id = ? AND status != 'complete'",
                    {std::string(name_in(names, status)), sweep_id});
        }
    });
    database.mark_as_playing(sweep_id, status == SweepStatus::running);
}

std::vector<SweepInfo> list_sweeps(const Database& database) {
    std::vector<SweepInfo> sweeps;
    database.for_each_row(
        "SELECT sweep_id, name, status, created_at, core_version, spec_hash, shard, shards, " +
            std::string(database.has_older_format() ? "NULL" : "notes") + " FROM sweeps ORDER BY 1",
        {}, [&](const SQLite::Statement& row) {
            sweeps.push_back({row.getColumn(0).getInt64(),
                              row.getColumn(1),
                              row.getColumn(2),
                              row.getColumn(3),
                              row.getColumn(4),
                              row.getColumn(5),
                              {row.getColumn(6).getInt(), row.getColumn(7).getInt()},
                              row.getColumn(8)});
        });
    return sweeps;
}

std::optional<SweepInfo> find_twin(const Database& database, const SweepSpec& spec,
                                   std::string_view played_by) {
    const std::string hash = spec_hash(spec);
    std::optional<SweepInfo> twin;
    for (const SweepInfo& stored : list_sweeps(database)) {
        const bool is_twin = stored.spec_hash == hash && stored.shard == spec.shard &&
                             stored.core_version == played_by;
        if (is_twin && (!twin || !twin->is_complete())) {
            twin = stored;
        }
    }
    return twin;
}

StoredSweep load_sweep(const Database& database, std::int64_t sweep_id) {
    const std::vector<SweepInfo> sweeps = list_sweeps(database);
    const auto info = std::ranges::find(sweeps, sweep_id, &SweepInfo::id);
    std::optional<StoredSweep> stored;
    database.for_each_row(
        "SELECT game_toml, sweep_toml FROM sweep_files WHERE sweep_id = ?", {sweep_id},
        [&](const SQLite::Statement& row) {
            const std::string origin =
                fmt::format("{}, sweep {}", database.path().string(), sweep_id);
            if (info != sweeps.end()) {
                stored = {*info, parse_stored_sweep(row.getColumn(0).getString(),
                                                    row.getColumn(1).getString(), origin)};
            }
        });
    if (!stored) {
        throw InputError(fmt::format("{} has no sweep {}", database.path().string(), sweep_id));
    }
    stored->spec.name = stored->info.name;
    stored->spec.shard = stored->info.shard;
    return std::move(*stored);
}

std::vector<StoredSweep> load_sweeps(const Database& database,
                                     const std::vector<StoredSweep>& known) {
    std::vector<StoredSweep> sweeps;
    for (const SweepInfo& info : list_sweeps(database)) {
        const auto twin = std::ranges::find_if(known, [&](const StoredSweep& sweep) {
            return sweep.info.spec_hash == info.spec_hash && sweep.info.name == info.name &&
                   sweep.info.shard == info.shard;
        });
        sweeps.push_back(twin != known.end() ? StoredSweep{info, twin->spec}
                                             : load_sweep(database, info.id));
    }
    return sweeps;
}

std::int64_t find_sweep(const Database& database, std::string_view id_or_name) {
    std::int64_t found = 0;
    std::vector<std::string> names;
    for (const SweepInfo& sweep : list_sweeps(database)) {
        if (std::to_string(sweep.id) == id_or_name) {
            return sweep.id;
        }
        found = sweep.name == id_or_name ? sweep.id : found;
        names.push_back(fmt::format("{} ({})", sweep.id, sweep.name));
    }
    if (found == 0) {
        throw InputError(fmt::format("{} has no sweep '{}'; it has {}", database.path().string(),
                                     id_or_name, names.empty() ? "none" : join(names, ", ")));
    }
    return found;
}

std::vector<std::int64_t> finished_blocks(const Database& database, std::int64_t sweep_id) {
    std::vector<std::int64_t> blocks;
    database.for_each_row(
        "SELECT block FROM blocks WHERE sweep_id = ? ORDER BY block", {sweep_id},
        [&](const SQLite::Statement& row) { blocks.push_back(row.getColumn(0).getInt64()); });
    return blocks;
}

void check_same_core(const SweepInfo& sweep, std::string_view action) {
    if (!sweep.has_todays_bots()) {
        throw InputError(fmt::format(
            "cannot {} sweep {}: it was run by core version {}, and this is version {}, whose bots "
            "would play differently. Its stored results still open, and `replay --explain` tells a "
            "run's stored events. To play it with today's bots, "
            "use Run again, or `sweep --repeat {}`",
            action, sweep.id, sweep.core_version, core_version, sweep.id));
    }
}

}  // namespace aislelab
