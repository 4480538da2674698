#pragma once

#include "simcore/formats/file_kind.h"

// What an output may replace. AtomicFile asks, and so every file that is written is covered.
namespace aislelab {

/// Every reader calls this. Throws InputError if the file is an OutputClaim's.
void note_input(const Path& file);

/// For a command, which unlike the window has no open game or plan to save over its own file.
void protect_every_input();

/// Throws InputError if writing a file of this kind here would replace a results file, a file of
/// another kind, or one that this process has read. Until protect_every_input(), a game, plan,
/// drill, sweep or file of checks may be saved over one of its own kind that was read.
void check_output(const Path& file, FileKind kind);

/// An output that is written after long work. It is checked at once, and while the claim lasts this
/// thread cannot read the file, so an input that is found later is refused before the work too.
class OutputClaim {
public:
    /// Throws InputError as check_output() does, and IoError if the file cannot be written.
    OutputClaim(const Path& file, FileKind kind);
    ~OutputClaim();
    OutputClaim(const OutputClaim&) = delete;
    OutputClaim& operator=(const OutputClaim&) = delete;

private:
    Path file_;
};

}  // namespace aislelab
