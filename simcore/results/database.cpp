#include "simcore/results/database.h"

#include <fstream>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/schema.h"

namespace aislelab {
namespace {

constexpr int busy_wait_ms = 30'000;

[[noreturn]] void refuse_foreign(const Path& path) {
    throw InputError(fmt::format("{} is not an aislelab results file", path.string()));
}

/// Gives the system's own reason for a path that cannot be used, which SQLite does not.
void prepare_path(const Path& path, Database::Access access) {
    const std::string_view verb = access == Database::Access::read ? "read" : "write";
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) &&
        !std::filesystem::is_regular_file(path, ignored)) {
        throw IoError(fmt::format("cannot {} {}: it is not a regular file", verb, path.string()));
    }
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (std::filesystem::file_size(path, ignored) == 1) {
        refuse_foreign(path);
    }
    if (access == Database::Access::write && !std::filesystem::exists(path, ignored) &&
        !std::ofstream(path, std::ios::app)) {
        throw IoError(fmt::format("cannot write {}: {}", path.string(), last_system_error()));
    }
}

/// A switch needs the file to itself, so this waits a second for brief readers. After that the file
/// stays in the mode that it has, which is sound either way.
void switch_journal(SQLite::Database& connection, const std::string& mode) {
    for (int attempt = 0;
         attempt < 50 && connection.tryExec("PRAGMA journal_mode = " + mode) == SQLITE_BUSY;
         ++attempt) {
        sqlite3_sleep(20);
    }
}

Field field_of(const SQLite::Column& column) {
    if (column.isInteger()) {
        return column.getInt64();
    }
    if (column.isFloat()) {
        return column.getDouble();
    }
    return column.isNull() ? Field() : Field(column.getString());
}

}  // namespace

Database::Database(const Path& path, Access access) : path_(path), access_(access) {
    prepare_path(path, access);
    guarded([&] {
        check_without_touching();
        // A reader that may write can recover what a killed sweep left, and tidy away the log.
        open({}, SQLite::OPEN_READWRITE);
        if (access == Access::read) {
            std::error_code ignored;
            const bool has_log = std::filesystem::exists(path.string() + "-wal", ignored);
            if (const int status = connection_->tryExec("PRAGMA schema_version");
                !has_log && (status == SQLITE_CANTOPEN || status == SQLITE_READONLY)) {
                open("immutable=1",
                     SQLite::OPEN_READONLY);  // Left in log mode, in a read-only folder.
            }
            connection_->exec("PRAGMA query_only = ON");
        }
        check_is_ours();
    });
    if (access == Access::write) {
        if (before_upgrade != nullptr && has_older_format()) {
            before_upgrade(path);
        }
        bool rewritten = false;
        transaction([&] { rewritten = upgrade_schema(*connection_); });
        if (rewritten) {
            // If it fails, later sweeps fill the room that the old tables left.
            connection_->tryExec("VACUUM");
        }
        switch_journal(*connection_, "WAL");
        // Each fold of the log waits for the disk twice, so let it grow to 32 MB first.
        guarded([&] {
            connection_->exec("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000");
        });
    }
}

Database::~Database() {
    if (access_ == Access::write) {
        sqlite3_busy_timeout(connection_->getHandle(), 0);
        connection_->tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
        switch_journal(*connection_, "DELETE");
    }
}

bool Database::has_older_format() const {
    int version = 0;
    guarded([&] { version = connection_->execAndGet("PRAGMA user_version").getInt(); });
    return version > 0 && version < format_version;
}

void Database::open(const std::string& options, int flags) {
    // An absolute path cannot be mistaken for one of SQLite's special names, such as :memory:.
    std::string name = std::filesystem::absolute(path_).generic_string();
    for (const auto& [letter, code] :
         {std::pair("%", "%25"), std::pair("?", "%3f"), std::pair("#", "%23")}) {
        name = replace_all(name, letter, code);
    }
    connection_ = std::make_unique<SQLite::Database>(
        fmt::format("file://{}{}?{}", name.starts_with('/') ? "" : "/", name, options),
        flags | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX, busy_wait_ms);
}

/// An ordinary open would recover someone else's journal, or leave log files beside their database.
void Database::check_without_touching() {
    open("immutable=1", SQLite::OPEN_READONLY);
    // Without locks, a file that is being written can look damaged or blank; the real open decides.
    const bool has_tables =
        connection_->tryExec("SELECT count(*) FROM sqlite_schema") == SQLITE_OK &&
        connection_->execAndGet("PRAGMA schema_version").getInt() > 0;
    if (has_tables) {
        check_is_ours();
    }
}

void Database::check_is_ours() const {
    const int owner = connection_->execAndGet("PRAGMA application_id").getInt();
    const int version = connection_->execAndGet("PRAGMA user_version").getInt();
    const bool blank = owner == 0 && version == 0 &&
                       connection_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    if (owner != application_id && (!blank || access_ != Access::write)) {
        refuse_foreign(path_);
    }
    if (version > format_version) {
        throw InputError(fmt::format(
            "{} has format version {}, and this aislelab reads up to {}; use a newer aislelab",
            path_.string(), version, format_version));
    }
}

void Database::guarded(const std::function<void()>& work) const {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_NOTADB) {
            refuse_foreign(path_);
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

void Database::transaction(const std::function<void()>& work) const {
    guarded([&] {
        SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
        work();
        transaction.commit();
    });
}

void Database::snapshot(const std::function<void()>& work) const {
    guarded([&] {
        const SQLite::Transaction reading(*connection_);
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

void bind_all(SQLite::Statement& statement, const std::vector<Field>& arguments) {
    int index = 0;
    for (const Field& argument : arguments) {
        ++index;
        std::visit(
            [&]<typename Value>(const Value& value) {
                if constexpr (std::is_same_v<Value, std::monostate>) {
                    statement.bind(index);
                } else {
                    statement.bind(index, value);
                }
            },
            argument);
    }
}

int execute(SQLite::Statement& statement, const std::vector<Field>& arguments) {
    bind_all(statement, arguments);
    const int changed = statement.exec();
    statement.reset();
    return changed;
}

std::string sql_name(std::string_view name) {
    return fmt::format("\"{}\"", replace_all(name, "\"", "\"\""));
}

std::string sql_text(std::string_view text) {
    return fmt::format("'{}'", replace_all(text, "'", "''"));
}

}  // namespace aislelab
