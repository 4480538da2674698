#include "simcore/results/export.h"

#include <algorithm>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/packed_check.h"
#include "simcore/results/schema.h"
#include "simcore/results/view_table.h"

namespace aislelab {
namespace {

std::string test_for_sweep(const PublicView& view, std::int64_t sweep_id) {
    if (view.order.starts_with("answer_id")) {
        return fmt::format("answer_id IN (SELECT answer_id FROM answer_sweeps WHERE sweep_id = {})",
                           sweep_id);
    }
    return view.order.starts_with("run_id")
               ? fmt::format("run_id BETWEEN {} AND {}", run_id_of(sweep_id, 0),
                             run_id_of(sweep_id, limits::runs - 1))
               : fmt::format("sweep_id = {}", sweep_id);
}

int allow_only_reading(void* /*context*/, int action, const char* table, const char* /*column*/,
                       const char* /*database*/, const char* /*view*/) {
    // SQLite asks this as it declares a function such as json_each, and never lets a query do it.
    const bool declares = action == SQLITE_UPDATE && std::string_view(table) == "sqlite_master";
    const bool reads = action == SQLITE_SELECT || action == SQLITE_READ ||
                       action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
    return reads || declares ? SQLITE_OK : SQLITE_DENY;
}

}  // namespace

// A read-only connection alone is not enough: ATTACH and VACUUM INTO write other files.
void check_query(const Database& database, const std::string& sql) {
    sqlite3* connection = database.connection().getHandle();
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

std::vector<std::string> public_views() {
    std::vector<std::string> names;
    std::ranges::transform(public_view_table(), std::back_inserter(names), &PublicView::name);
    return names;
}

std::string browsing_query(std::string_view view) {
    return fmt::format("SELECT * FROM {}", view);
}

std::string query_for_view(const Database& database, const std::string& view,
                           const std::vector<std::int64_t>& sweep_ids) {
    const auto found = std::ranges::find(public_view_table(), lower_case(view), &PublicView::name);
    if (found == public_view_table().end()) {
        throw InputError(fmt::format("there is no view '{}'{} The views are {}", view,
                                     suggestion(view, public_views()), join(public_views(), ", ")));
    }
    const bool is_packed = found->name == "chases" || found->name == "detections";
    if (is_packed && sweep_ids.empty()) {
        check_packed_sweep(database, std::nullopt);
    }
    std::vector<std::string> tests;
    for (const std::int64_t id : sweep_ids) {
        if (is_packed) {
            check_packed_sweep(database, id);
        }
        tests.push_back(test_for_sweep(*found, id));
    }
    std::string query = browsing_query(found->name);
    // A view with no order has no key to a sweep either.
    if (!found->order.empty()) {
        query += tests.empty() ? "" : " WHERE " + join(tests, " OR ");
        query += " ORDER BY " + found->order;
    }
    return query;
}

void export_view(const Database& database, const std::string& view,
                 std::optional<std::int64_t> sweep_id, TableSink& sink) {
    database.write_rows(
        query_for_view(database, view,
                       sweep_id ? std::vector{*sweep_id} : std::vector<std::int64_t>()),
        {}, sink);
}

void export_query(const Database& database, const std::string& sql, TableSink& sink) {
    sqlite3* connection = database.connection().getHandle();
    check_query(database, sql);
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
