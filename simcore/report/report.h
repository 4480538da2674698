#pragma once

#include <functional>
#include <optional>
#include <span>

#include "simcore/answers/answer.h"
#include "simcore/figures/figure.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

struct ReportChart {
    /// What it shows, in a sentence; may be empty.
    std::string headline;
    Figure figure;
};

/// Its parts appear in this order, and any may be empty. All text is plain text.
struct ReportSection {
    std::string heading;
    /// The conclusion, set in bold.
    std::string lead = {};
    std::vector<std::string> paragraphs = {};
    std::vector<std::string> bullets = {};
    /// The first row is the heading.
    std::vector<std::vector<std::string>> table = {};
    std::vector<ReportChart> charts = {};
    /// Each is an animated SVG element. A section of these is left out of a PDF.
    std::vector<std::string> replays = {};
    std::vector<std::string> commands = {};
    /// In print, it starts a page.
    bool new_page = false;
};

/// A results file for a reader who will not open the tool.
struct Report {
    std::string title;
    std::string subtitle;
    /// The first page, which stands alone.
    std::vector<ReportSection> decision;
    std::vector<ReportSection> sections = {};
};

/// A sweep, and the file that it is in.
struct SweepInFile {
    const Database* database = nullptr;
    StoredSweep sweep;
};

struct ReportOptions {
    /// Only the decision page.
    bool brief = false;
    /// The reader chose the sweeps, so none is left out as a repeat of another.
    bool chosen = false;
    /// An earlier state of the game, to say what has changed since.
    std::optional<SweepInFile> before = {};
    /// The sweep that stands for the game as it is; by default, main_sweep().
    std::optional<StoredSweep> main = {};
};

/// The sweep that best stands for the game as it is: one that varies nothing, is whole, plays every
/// night with enough bots, is the study's, and is the newest, in that order. A question's sweeps do
/// not count, but in a file with no others the "before" of a finished `solve` or `compare` does,
/// since the page is then about that change. Null if none can.
const StoredSweep* main_sweep(const Database& database, std::span<const StoredSweep> sweeps,
                              const std::vector<Answer>& answers);

/// The decision page; then contents, the main sweeps, stored answers, typical runs and the method.
Report build_report(const Database& database, const std::vector<StoredSweep>& sweeps,
                    const ReportOptions& options = {});

}  // namespace aislelab
