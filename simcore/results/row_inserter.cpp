#include "simcore/results/row_inserter.h"

#include <span>

#include <fmt/format.h>
#include <sqlite3.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

// The table-valued function pending_rows(pointer). Column 0 is its argument, and c1 onwards hold
// the values of each row.
constexpr const char* pending_rows_name = "pending_rows";
constexpr int most_pending_columns = 100;

struct PendingRows {
    std::span<const std::int64_t> values;
    std::size_t width = 0;
};

struct PendingCursor : sqlite3_vtab_cursor {
    PendingRows rest;
};

PendingRows& rest_of(sqlite3_vtab_cursor* cursor) {
    return static_cast<PendingCursor*>(cursor)->rest;
}

std::string pending_columns(std::size_t count) {
    std::vector<std::string> names(count);
    for (std::size_t i = 0; i < count; ++i) {
        names[i] = fmt::format("c{}", i + 1);
    }
    return join(names, ",");
}

int connect_pending_rows(sqlite3* handle, void* /*data*/, int /*count*/,
                         const char* const* /*words*/, sqlite3_vtab** table, char** /*error*/) {
    const std::string sql =
        fmt::format("CREATE TABLE x(source HIDDEN, {})", pending_columns(most_pending_columns));
    const int status = sqlite3_declare_vtab(handle, sql.c_str());
    *table = status == SQLITE_OK ? new sqlite3_vtab{} : nullptr;
    return status;
}

constexpr sqlite3_module pending_rows_module = [] {
    sqlite3_module calls{};
    calls.xConnect = connect_pending_rows;
    calls.xDisconnect = [](sqlite3_vtab* table) {
        delete table;
        return SQLITE_OK;
    };
    calls.xBestIndex = [](sqlite3_vtab* /*table*/, sqlite3_index_info* plan) {
        if (plan->nConstraint != 1) {
            return SQLITE_CONSTRAINT;
        }
        plan->aConstraintUsage[0] = {.argvIndex = 1, .omit = 1};
        return SQLITE_OK;
    };
    calls.xOpen = [](sqlite3_vtab* /*table*/, sqlite3_vtab_cursor** cursor) {
        *cursor = new PendingCursor{};
        return SQLITE_OK;
    };
    calls.xClose = [](sqlite3_vtab_cursor* cursor) {
        delete static_cast<PendingCursor*>(cursor);
        return SQLITE_OK;
    };
    calls.xFilter = [](sqlite3_vtab_cursor* cursor, int /*plan*/, const char* /*plan_text*/,
                       int /*count*/, sqlite3_value** arguments) {
        const void* rows = sqlite3_value_pointer(arguments[0], pending_rows_name);
        rest_of(cursor) = rows != nullptr ? *static_cast<const PendingRows*>(rows) : PendingRows();
        return SQLITE_OK;
    };
    calls.xEof = [](sqlite3_vtab_cursor* cursor) { return rest_of(cursor).values.empty() ? 1 : 0; };
    calls.xNext = [](sqlite3_vtab_cursor* cursor) {
        PendingRows& rest = rest_of(cursor);
        rest.values = rest.values.subspan(rest.width);
        return SQLITE_OK;
    };
    calls.xColumn = [](sqlite3_vtab_cursor* cursor, sqlite3_context* result, int column) {
        if (const std::int64_t value = rest_of(cursor).values[column - 1];
            value != RowInserter::null) {
            sqlite3_result_int64(result, value);
        }
        return SQLITE_OK;
    };
    calls.xRowid = [](sqlite3_vtab_cursor* cursor, sqlite3_int64* id) {
        *id = -std::ssize(rest_of(cursor).values);
        return SQLITE_OK;
    };
    return calls;
}();

sqlite3_stmt* prepare_insert(SQLite::Database& connection, const std::string& table,
                             const std::vector<std::string>& columns) {
    sqlite3* handle = connection.getHandle();
    SQLite::Statement known(connection, "SELECT 1 FROM pragma_module_list WHERE name = ?");
    known.bind(1, pending_rows_name);
    if (!known.executeStep()) {
        connection.check(
            sqlite3_create_module(handle, pending_rows_name, &pending_rows_module, nullptr));
    }
    // OR FAIL spares SQLite a journal for each statement; a failure rolls back the whole block
    // anyway.
    const std::string sql =
        fmt::format("INSERT OR FAIL INTO {} ({}) SELECT {} FROM {}(?)", table, join(columns, ","),
                    pending_columns(columns.size()), pending_rows_name);
    sqlite3_stmt* statement = nullptr;
    connection.check(sqlite3_prepare_v2(handle, sql.c_str(), -1, &statement, nullptr));
    return statement;
}

}  // namespace

RowInserter::RowInserter(SQLite::Database& connection, const std::string& table,
                         const std::vector<std::string>& columns)
    : connection_(&connection),
      insert_(prepare_insert(connection, table, columns), sqlite3_finalize),
      width_(columns.size()) {}

void RowInserter::flush() {
    if (pending_.empty()) {
        return;
    }
    PendingRows rows{pending_, width_};
    sqlite3_bind_pointer(insert_.get(), 1, &rows, pending_rows_name, nullptr);
    sqlite3_step(insert_.get());
    pending_.clear();
    // It gives the step's error, if there was one.
    connection_->check(sqlite3_reset(insert_.get()));
}

}  // namespace aislelab
