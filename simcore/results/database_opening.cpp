// How a Database opens and closes its file, and what it checks first.
#include <fstream>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/output_guard.h"
#include "simcore/formats/use_marks.h"
#include "simcore/results/database.h"
#include "simcore/results/disk.h"
#include "simcore/results/format_3.h"
#include "simcore/results/schema.h"

namespace aislelab {
namespace {

constexpr int busy_wait_ms = 30'000;

/// Writers of earlier formats did not mark the sweeps that they were playing.
constexpr int first_format_with_marks = 3;

/// A switch needs the file to itself, so this waits a second for brief readers. After that the file
/// stays in the mode that it has.
void switch_journal(SQLite::Database& connection, const std::string& mode) {
    for (int attempt = 0;
         attempt < 50 && connection.tryExec("PRAGMA main.journal_mode = " + mode) == SQLITE_BUSY;
         ++attempt) {
        sqlite3_sleep(20);
    }
}

void leave_log_on_closing(SQLite::Database& connection) {
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

}  // namespace

Database::Database(const Path& path, Access access) : path_(path), access_(access) {
    make_sqlite_locks_independent();
    note_input(path);
    prepare_path();
    marks_ = std::make_unique<UseMarks>(real_path_);
    const bool was_in_use = marks_->is_locked_elsewhere();
    guarded([&] {
        check_without_touching();
        // A reader that may write can recover what a killed sweep left, and tidy away the log.
        open({}, SQLite::OPEN_READWRITE);
        if (access == Access::read) {
            reopen_if_folder_is_read_only();
        }
        snapshot([&] {
            check_is_ours();
            check_not_cut_short();
        });
        const bool has_marks = stored_format() >= first_format_with_marks;
        if (access == Access::write || access == Access::scratch) {
            prepare_to_write();
        } else if (has_older_format()) {
            show_as_current_format(*connection_);
        }
        show_abandoned_sweeps(has_marks || !was_in_use);
        if (access == Access::read) {
            connection_->exec("PRAGMA query_only = ON");
        }
    });
}

Database::~Database() {
    if (access_ == Access::write) {
        sqlite3_busy_timeout(connection_->getHandle(), 0);
        connection_->tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
        switch_journal(*connection_, "DELETE");
    }
}

int Database::stored_format() const {
    int version = 0;
    guarded([&] { version = connection_->execAndGet("PRAGMA user_version").getInt(); });
    return version;
}

bool Database::has_older_format() const {
    const int version = stored_format();
    return version > 0 && version < format_version;
}

void Database::mark_as_playing(std::int64_t sweep_id, bool playing) const {
    marks_->set(sweep_id, playing);
}

bool Database::is_played_elsewhere(std::int64_t sweep_id) const {
    return marks_->is_marked_elsewhere(sweep_id);
}

/// Gives the system's own reason for a path that cannot be used, which SQLite does not.
void Database::prepare_path() {
    const std::string_view verb = access_ == Access::read ? "read" : "write";
    std::error_code error;
    if (std::filesystem::exists(path_, error) && !std::filesystem::is_regular_file(path_, error)) {
        throw IoError(fmt::format("cannot {} {}: it is not a regular file", verb, path_.string()));
    }
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (std::filesystem::file_size(path_, error) == 1) {
        refuse_as_foreign();
    }
    if (access_ == Access::write && !std::filesystem::exists(path_, error) &&
        !std::ofstream(path_, std::ios::app)) {
        throw IoError(fmt::format("cannot write {}: {}", path_.string(), last_system_error()));
    }
    // An absolute path cannot be mistaken for one of SQLite's special names, such as :memory:.
    real_path_ = std::filesystem::canonical(path_, error);
    if (error) {
        throw IoError(fmt::format("cannot {} {}: {}", verb, path_.string(), error.message()));
    }
}

void Database::open(const std::string& options, int flags) {
    std::string name = real_path_.generic_string();
    for (const auto& [letter, code] :
         {std::pair("%", "%25"), std::pair("?", "%3f"), std::pair("#", "%23")}) {
        name = replace_all(name, letter, code);
    }
    connection_ = std::make_unique<SQLite::Database>(
        fmt::format("file://{}{}?{}", name.starts_with('/') ? "" : "/", name, options),
        flags | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX, busy_wait_ms);
    // Otherwise a misspelt name in double quotes is taken for a text.
    sqlite3_db_config(connection_->getHandle(), SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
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

/// A file in log mode needs an index beside it. Where none can be made, no writer has one either.
void Database::reopen_if_folder_is_read_only() {
    const int status = connection_->tryExec("PRAGMA schema_version");
    if (status != SQLITE_CANTOPEN && status != SQLITE_READONLY) {
        return;
    }
    if (holds_results(real_path_.string() + "-journal")) {
        throw IoError(fmt::format(
            "cannot read {}: a write was cut off, and cannot be undone in a read-only folder. Copy "
            "it, with its -journal file, to a folder that can be written",
            path_.string()));
    }
    if (!holds_results(real_path_.string() + "-wal")) {
        open("immutable=1", SQLite::OPEN_READONLY);
        return;
    }
    // In exclusive mode the index is kept in memory, and this VFS grants that without a lock.
    open(fmt::format("vfs={}", os::sqlite_vfs_without_locks()), SQLite::OPEN_READONLY);
    leave_log_on_closing(*connection_);
    connection_->exec("PRAGMA locking_mode = EXCLUSIVE");
}

void Database::check_is_ours() const {
    const int owner = connection_->execAndGet("PRAGMA application_id").getInt();
    const int version = connection_->execAndGet("PRAGMA user_version").getInt();
    const bool blank = owner == 0 && version == 0 &&
                       connection_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    if (blank && (access_ == Access::read || access_ == Access::amend)) {
        throw InputError(fmt::format(
            "{} is empty, and holds no sweep. If one was stopped as it began, start it again",
            path_.string()));
    }
    if (owner != application_id && !blank) {
        refuse_as_foreign();
    }
    if (version > format_version) {
        throw InputError(fmt::format(
            "{} has format version {}, and this aislelab reads up to {}; use a newer aislelab",
            path_.string(), version, format_version));
    }
}

/// SQLite notices whole pages that are missing, but reads the lost end of the last as zeros.
void Database::check_not_cut_short() const {
    const std::int64_t page_size = connection_->execAndGet("PRAGMA page_size").getInt64();
    const std::int64_t pages = connection_->execAndGet("PRAGMA page_count").getInt64();
    std::error_code error;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(real_path_, error));
    if (!error && size % page_size != 0 && size < pages * page_size &&
        !log_has_page(real_path_, size / page_size + 1, page_size)) {
        leave_log_on_closing(*connection_);
        throw InputError(fmt::format(
            "{} is damaged: it is cut short, at {} of {} bytes. Copy it again from where it came",
            path_.string(), grouped_text(size), grouped_text(pages * page_size)));
    }
}

void Database::prepare_to_write() {
    if (access_ == Access::scratch) {
        connection_->exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    }
    if (before_upgrade != nullptr && has_older_format()) {
        before_upgrade(path_);
    }
    bool rewritten = false;
    transaction([&] { rewritten = upgrade_schema(*connection_); });
    if (rewritten) {
        // If it fails, later sweeps fill the room that the old tables left.
        connection_->tryExec("VACUUM");
    }
    if (access_ == Access::scratch) {
        return;
    }
    if (is_on_network_disk(real_path_)) {
        switch_journal(*connection_, "DELETE");
        connection_->exec("PRAGMA synchronous = FULL");
        return;
    }
    switch_journal(*connection_, "WAL");
    // Each fold of the log waits for the disk twice, so let it grow to 32 MB first.
    connection_->exec("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000");
}

/// A sweep that is stored as `running` and has no mark was killed. A writer corrects its status;
/// for a reader, a temporary view of the same name hides the table.
void Database::show_abandoned_sweeps(bool can_tell) const {
    const auto abandoned = [&] {
        std::vector<std::int64_t> ids;
        for_each_row("SELECT sweep_id FROM main.sweeps WHERE status = 'running'", {},
                     [&](const SQLite::Statement& row) { ids.push_back(row.getColumn(0)); });
        std::erase_if(ids, [&](std::int64_t id) { return !can_tell || is_played_elsewhere(id); });
        return fmt::format("{}", fmt::join(ids, ", "));
    };
    const std::string ids = abandoned();
    if (access_ == Access::write && !ids.empty()) {
        transaction([&] {
            connection_->exec(fmt::format(
                "UPDATE sweeps SET status = 'interrupted' WHERE sweep_id IN ({})", abandoned()));
        });
    } else if (!ids.empty() || (access_ == Access::read && has_older_format())) {
        // The view tests the stored status again, since a sweep may have ended since that look.
        shadow_sweeps(*connection_, !has_older_format(), ids);
    }
}

}  // namespace aislelab
