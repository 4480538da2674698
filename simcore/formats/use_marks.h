#pragma once

#include <cstdint>

#include "simcore/formats/files.h"
#include "simcore/system/system.h"

namespace aislelab {

/// Numbered marks on a file that say "I am working on this". Other processes see them, and the
/// system takes them away when their owner ends, however it ends. Each is a shared lock on a byte
/// far past the file's end, so the content is not touched.
class UseMarks {
public:
    explicit UseMarks(const Path& file) : locks_(file) {}

    void set(std::int64_t number, bool marked) const;

    /// Whether any other object has this mark. True too on a disk that cannot tell.
    [[nodiscard]] bool is_marked_elsewhere(std::int64_t number) const;

    /// The same for a lock of any kind, anywhere in the file. Ask before setting a mark.
    [[nodiscard]] bool is_locked_elsewhere() const;

private:
    os::ByteLocks locks_;
};

}  // namespace aislelab
