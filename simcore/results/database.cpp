#include "simcore/results/database.h"

#include <fstream>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "simcore/base/error.h"

namespace aislelab {

void Database::guarded(const std::function<void()>& work) const {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_NOTADB) {
            refuse_as_foreign();
        }
        std::string cause = error.what();
        if (error.getErrorCode() == SQLITE_BUSY) {
            cause = "another program has it locked";
        } else if (error.getErrorCode() == SQLITE_CANTOPEN && !connection_ &&
                   !std::ifstream(path_)) {
            cause = last_system_error();
        }
        throw IoError(fmt::format("cannot {} {}: {}", access_ == Access::read ? "read" : "write",
                                  path_.string(), cause));
    }
}

void Database::refuse_as_foreign() const {
    throw InputError(fmt::format("{} is not an aislelab results file", path_.string()));
}

void Database::transaction(const std::function<void()>& work) const {
    guarded([&] {
        if (sqlite3_txn_state(connection_->getHandle(), "main") == SQLITE_TXN_WRITE) {
            work();
            return;
        }
        SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
        work();
        transaction.commit();
    });
}

void Database::snapshot(const std::function<void()>& work) const {
    guarded([&] {
        std::optional<SQLite::Transaction> reading;
        if (sqlite3_get_autocommit(connection_->getHandle()) != 0) {
            reading.emplace(*connection_);
        }
        work();
    });
}

void Database::for_each_row(const std::string& sql, const std::vector<Field>& arguments,
                            const std::function<void(const SQLite::Statement&)>& visit) const {
    guarded([&] {
        SQLite::Statement query(*connection_, sql);
        bind_all(query, arguments);
        while (query.executeStep()) {
            visit(query);
        }
    });
}

void Database::write_rows(const std::string& sql, const std::vector<Field>& arguments,
                          TableSink& sink) const {
    std::vector<std::string> columns;
    guarded([&] {
        const SQLite::Statement query(*connection_, sql);
        for (int i = 0; i < query.getColumnCount(); ++i) {
            columns.emplace_back(query.getColumnName(i));
        }
    });
    sink.begin(columns);
    std::vector<Field> row(columns.size());
    for_each_row(sql, arguments, [&](const SQLite::Statement& query) {
        for (int i = 0; i < std::ssize(row); ++i) {
            row[i] = field_of(query.getColumn(i));
        }
        sink.add(row);
    });
    sink.end();
}

bool holds_results(const Path& path) {
    std::error_code error;
    return std::filesystem::file_size(path, error) != 0 &&
           error != std::errc::no_such_file_or_directory;
}

}  // namespace aislelab
