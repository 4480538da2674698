#pragma once

#include <QProcess>

#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {

using Words = std::vector<std::string>;

struct Finished {
    /// -1 if a signal ended it.
    int status = -1;
    std::string out;
    std::string err;
};

/// Runs the real program, with no display, in a scratch folder.
class Program : public testing::Test {
protected:
    void start(QProcess& process, const Words& words, const char* program = AISLELAB_PROGRAM) const;
    static Finished finish(QProcess& process);

    /// `line` is split at spaces; `more` follows as it is.
    [[nodiscard]] Finished run(const std::string& line, const Words& more = {}) const;

    /// Expects success, and gives the standard output.
    std::string output_of(const std::string& line, const Words& more = {});

    /// Stores 12 runs in r.db.
    void store_sweep(const Words& more = {});

    /// Expects this status, one line on stderr that holds `cause`, and no other trace.
    void expect_refusal(int status, const std::string& cause, const std::string& line,
                        const Words& more = {}) const;

    ScratchFolder folder;
};

}  // namespace aislelab
