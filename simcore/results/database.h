#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "simcore/results/sql.h"

namespace aislelab {

class UseMarks;

/// An open results file, for one thread at a time. Opening throws InputError for a file that is not
/// ours, is cut short or is of a newer format, and leaves it untouched.
class Database {
public:
    enum class Access : std::uint8_t {
        read,
        /// To change only pins and answers, which every format stores alike.
        amend,
        /// Creates the file if need be, and upgrades an older format.
        write,
        /// To fill an AtomicFile's temporary: as `write`, with no log beside it.
        scratch
    };

    /// Told of each file that is about to be upgraded. Set it before any thread starts.
    static inline void (*before_upgrade)(const Path& path) = nullptr;

    Database(const Path& path, Access access);
    /// The last writer to close folds the log back in, leaving one self-contained file.
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] int stored_format() const;
    [[nodiscard]] bool has_older_format() const;
    [[nodiscard]] SQLite::Database& connection() const { return *connection_; }

    /// A sweep that nobody has marked is shown as `interrupted`, though stored as `running`. A mark
    /// ends with this object at the latest.
    void mark_as_playing(std::int64_t sweep_id, bool playing) const;
    [[nodiscard]] bool is_played_elsewhere(std::int64_t sweep_id) const;

    /// Runs `work`, turning SQLite's errors into ours, with the file's name.
    void guarded(const std::function<void()>& work) const;

    /// Runs `work` in one write transaction: all of it is stored, or none. Inside another, it is
    /// part of that one.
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
    void prepare_path();
    void open(const std::string& options, int flags);
    void check_without_touching();
    void reopen_if_folder_is_read_only();
    void check_is_ours() const;
    void check_not_cut_short() const;
    void prepare_to_write();
    void show_abandoned_sweeps(bool can_tell) const;
    [[noreturn]] void refuse_as_foreign() const;

    Path path_;
    /// With links resolved: the log lies beside this.
    Path real_path_;
    Access access_;
    std::unique_ptr<UseMarks> marks_;
    std::unique_ptr<SQLite::Database> connection_;
};

/// False for a file that is missing or empty, which only writing can open.
bool holds_results(const Path& path);

}  // namespace aislelab
