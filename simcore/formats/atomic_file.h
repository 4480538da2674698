#pragma once

#include <functional>
#include <iosfwd>
#include <optional>

#include "simcore/formats/file_kind.h"
#include "simcore/formats/use_marks.h"

namespace aislelab {

/// A file that appears whole or not at all. Write to temporary(), then commit(); without that, the
/// destination stays as it was.
class AtomicFile {
public:
    /// Throws InputError if check_output() does, and IoError if the destination cannot be written.
    AtomicFile(const Path& destination, FileKind kind);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    [[nodiscard]] const Path& temporary() const { return temporary_; }

    /// Fills the temporary through a binary stream. Throws IoError if any of it was not written.
    void write(const std::function<void(std::ostream&)>& fill) const;

    /// The content reaches the disk before the name does, so a power cut leaves the old file or the
    /// new one.
    void commit();

    /// Throws the IoError for a failed write, naming the destination.
    [[noreturn]] void fail(std::string_view cause) const;

private:
    Path shown_;
    Path destination_;
    Path temporary_;
    std::optional<UseMarks> in_use_;
    int slot_ = -1;
};

void write_file(const Path& path, std::string_view bytes, FileKind kind);

/// Removes the temporaries of all AtomicFiles. For a signal handler that then ends the program.
void remove_temporaries();

}  // namespace aislelab
