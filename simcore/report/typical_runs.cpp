#include "simcore/report/typical_runs.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/replay/pinned_run.h"
#include "simcore/report/decision.h"
#include "simcore/report/findings.h"
#include "simcore/report/replay_svg.h"
#include "simcore/results/run_list.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {

ReportSection typical_runs_section(const Database& database, const StoredSweep& sweep) {
    ReportSection section{"Typical runs"};
    const std::vector<Standing> standings = standings_of(database, sweep);
    if (standings.empty()) {
        section.paragraphs = {"No bot has played yet."};
        return section;
    }
    const Cell cell =
        std::ranges::min(standings, {}, [&](const Standing& one) {
            return std::pair(one.cell.persona != typical_persona(sweep.spec), one.rate.value);
        }).cell;
    section.paragraphs = {phrase(
        sweep.spec.game.words,
        "These are {} bots on {level} {}, their hardest. For each way that a run ended, it is the "
        "run of middle length among the first {} that ended so.",
        cell.persona, cell.night, most_runs_listed)};
    std::vector<ListedRun> listed = list_cell_runs(database, sweep.info.id, cell);
    stable_sort_by(listed, &ListedRun::seconds);
    for (const Outcome outcome :
         {Outcome::escaped, Outcome::caught, Outcome::alarm, Outcome::timeout}) {
        std::vector<ListedRun> runs = listed;
        std::erase_if(runs, [&](const ListedRun& run) { return run.outcome != outcome; });
        if (runs.empty()) {
            continue;
        }
        const ListedRun& run = runs[runs.size() / 2];
        try {
            Recording recording = record_run(database, run.run_id);
            recording.title +=
                fmt::format(": {} after {:.0f} s", name_in(outcome_names, outcome), run.seconds);
            section.replays.push_back(replay_svg_element(recording));
        } catch (const CheckFailed& error) {
            section.paragraphs.push_back(fmt::format("One is left out: {}.", error.what()));
        }
    }
    return section;
}

}  // namespace aislelab
