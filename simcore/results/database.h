#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "simcore/formats/tables/table.h"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's own name
class Database;
class Statement;
}  // namespace SQLite

namespace aislelab {

/// An open results file, for one thread at a time. Opening throws InputError for a file that is not
/// ours or is of a newer format, and leaves it untouched.
class Database {
public:
    enum class Access : std::uint8_t {
        read,
        /// To change only pins and answers, which every format stores alike.
        amend,
        /// Creates the file if need be, and upgrades an older format.
        write
    };

    /// Told of each file that is about to be upgraded. Set it before any thread starts.
    static inline void (*before_upgrade)(const Path& path) = nullptr;

    Database(const Path& path, Access access);
    /// The last writer to close folds the log back in, leaving one self-contained file.
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool has_older_format() const;
    [[nodiscard]] SQLite::Database& connection() const { return *connection_; }

    /// Runs `work`, turning SQLite's errors into ours, with the file's name.
    void guarded(const std::function<void()>& work) const;

    /// Runs `work` in one write transaction: all of it is stored, or none.
    void transaction(const std::function<void()>& work) const;

    /// Runs `work` on the file as it is at one moment, whatever a sweep adds meanwhile.
    void snapshot(const std::function<void()>& work) const;

    /// Runs a query with `?` bound to `arguments`, and calls `visit` for each row.
    void for_each_row(const std::string& sql, const std::vector<Field>& arguments,
                      const std::function<void(const SQLite::Statement&)>& visit) const;

    /// Streams a query's rows into a sink.
    void write_rows(const std::string& sql, const std::vector<Field>& arguments,
                    TableSink& sink) const;

private:
    void open(const std::string& options, int flags);
    void check_is_ours() const;
    void check_without_touching();

    Path path_;
    Access access_;
    std::unique_ptr<SQLite::Database> connection_;
};

/// False for a file that is missing or empty, which only writing can open.
bool holds_results(const Path& path);

void bind_all(SQLite::Statement& statement, const std::vector<Field>& arguments);

/// Binds, runs and resets a statement, and returns the number of rows that it changed.
int execute(SQLite::Statement& statement, const std::vector<Field>& arguments);

/// A name as an SQL identifier, and a text as an SQL literal, quotes included.
std::string sql_name(std::string_view name);
std::string sql_text(std::string_view text);

}  // namespace aislelab
