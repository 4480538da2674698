#pragma once

#include <cstdint>

#include "simcore/formats/files.h"

// What SQLite needs of the system that holds a results file.
namespace aislelab {

/// From this call on, SQLite keeps its locks when other code opens and closes the file, as Qt's
/// file dialog does. Call it before SQLite opens a file.
void make_sqlite_locks_independent();

/// The write-ahead log needs memory that all users of the file share, so it is unsafe on such a
/// disk. True for the known network filesystems, and whenever $AISLELAB_NETWORK_DISK is set.
bool is_on_network_disk(const Path& file);

/// Whether the database's write-ahead log has a copy of this page, counted from 1.
bool log_has_page(const Path& database, std::int64_t page, std::int64_t page_size);

/// Removes the log or journal that a deleted database of this name left, which SQLite would apply
/// to whatever file takes its place.
void remove_stale_logs(const Path& database);

}  // namespace aislelab
