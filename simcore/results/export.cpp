#include "simcore/results/export.h"

#include <algorithm>
#include <array>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/packed_check.h"
#include "simcore/results/schema.h"

namespace aislelab {
namespace {

struct PublicView {
    std::string_view name;
    /// Chosen so that SQLite streams the rows, and sorts no more than one run's at a time.
    std::string_view order;
};

constexpr std::array<PublicView, 14> views{{
    {"sweeps", "sweep_id"},
    {"points", "sweep_id, point_id, parameter"},
    {"point_parameters", "sweep_id, point_id, night, parameter"},
    {"runs", "run_id"},
    {"run_players", "run_id"},
    {"chases", "run_id, chase"},
    {"detections", "run_id, seq"},
    {"hunters", "sweep_id, night, hunter"},
    {"escape_rates", "sweep_id, point_id, night"},
    {"results", "sweep_id, point_id, night"},
    {"measures", "sweep_id, point_id, night"},
    {"answers", "answer_id"},
    {"answer_values", "answer_id, table_name, row_number, column_name"},
    {"answer_sweeps", "answer_id, sweep_id"},
}};

int allow_only_reading(void* /*context*/, int action, const char* table, const char* /*column*/,
                       const char* /*database*/, const char* /*view*/) {
    // SQLite asks this as it declares a function such as json_each, and never lets a query do it.
    const bool declares = action == SQLITE_UPDATE && std::string_view(table) == "sqlite_master";
    const bool reads = action == SQLITE_SELECT || action == SQLITE_READ ||
                       action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
    return reads || declares ? SQLITE_OK : SQLITE_DENY;
}

/// Compiles the text without running it. A read-only connection alone is not enough: ATTACH and
/// VACUUM INTO write other files.
void check_query(sqlite3* connection, const std::string& sql) {
    sqlite3_set_authorizer(connection, allow_only_reading, nullptr);
    std::string fault;
    int queries = 0;
    for (const char* rest = sql.c_str(); *rest != 0 && fault.empty();) {
        sqlite3_stmt* statement = nullptr;
        const int status = sqlite3_prepare_v2(connection, rest, -1, &statement, &rest);
        if (status == SQLITE_AUTH ||
            (statement != nullptr &&
             (sqlite3_stmt_readonly(statement) == 0 || sqlite3_column_count(statement) == 0))) {
            fault = "only a query that reads is allowed";
        } else if (status != SQLITE_OK) {
            fault = sqlite3_errmsg(connection);
            const std::string name = fault.substr(fault.find(':') + 1);
            if (fault.starts_with("no such column") &&
                sql.find(sql_name(trim(name))) != std::string::npos) {
                fault += "; double quotes are for names, and single quotes for text";
            }
        }
        queries += statement != nullptr ? 1 : 0;
        sqlite3_finalize(statement);
    }
    sqlite3_set_authorizer(connection, nullptr, nullptr);
    if (!fault.empty() || queries != 1) {
        throw InputError("the query is refused: " +
                         (fault.empty() ? "give exactly one SELECT" : fault));
    }
}

}  // namespace

std::vector<std::string> public_views() {
    std::vector<std::string> names;
    names.reserve(views.size());
    for (const PublicView& view : views) {
        names.emplace_back(view.name);
    }
    return names;
}

void export_view(const Database& database, const std::string& view,
                 std::optional<std::int64_t> sweep_id, TableSink& sink) {
    const auto* found = std::ranges::find(views, lower_case(view), &PublicView::name);
    if (found == views.end()) {
        throw InputError(fmt::format("there is no view '{}'{} The views are {}", view,
                                     suggestion(view, public_views()), join(public_views(), ", ")));
    }
    if (found->name == "chases" || found->name == "detections") {
        check_packed_sweep(database, sweep_id);
    }
    std::string filter;
    if (sweep_id && found->order.starts_with("answer_id")) {
        filter = fmt::format(
            "WHERE answer_id IN (SELECT answer_id FROM answer_sweeps WHERE sweep_id = {})",
            *sweep_id);
    } else if (sweep_id) {
        filter = found->order.starts_with("run_id")
                     ? fmt::format("WHERE run_id BETWEEN {} AND {}", run_id_of(*sweep_id, 0),
                                   run_id_of(*sweep_id, limits::runs - 1))
                     : fmt::format("WHERE sweep_id = {}", *sweep_id);
    }
    database.write_rows(
        fmt::format("SELECT * FROM {} {} ORDER BY {}", found->name, filter, found->order), {},
        sink);
}

void export_query(const Database& database, const std::string& sql, TableSink& sink) {
    sqlite3* connection = database.connection().getHandle();
    check_query(connection, sql);
    try {
        database.write_rows(sql, {}, sink);
    } catch (const IoError&) {
        // These come from the query's own values, and say nothing of the file.
        const int code = sqlite3_errcode(connection);
        if (code == SQLITE_ERROR || code == SQLITE_MISMATCH || code == SQLITE_TOOBIG) {
            throw InputError(fmt::format("the query failed: {}", sqlite3_errmsg(connection)));
        }
        throw;
    }
}

}  // namespace aislelab
