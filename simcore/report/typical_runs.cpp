#include "simcore/report/typical_runs.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/report/decision.h"
#include "simcore/report/findings.h"
#include "simcore/report/replay_svg.h"
#include "simcore/results/run_list.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {

namespace {

/// A recording in which each frame that the picture samples is exact, and the others repeat it.
/// Sketching a tick costs many times more than playing it.
Recording sparse_recording(const Database& database, const ListedRun& run) {
    Replay replay(database, run.run_id);
    const Game& game = replay.game();
    const RunSummary& summary = replay.stored().played.record.summary;
    Filming filming(game, run.night,
                    phrase(game.words, "{Level} {}, {} bot {}: {} after {:.0f} s", run.night,
                           run.persona, run.bot, name_in(outcome_names, run.outcome), run.seconds),
                    game.name);
    const auto ticks = static_cast<std::size_t>(summary.ticks);
    const std::size_t stride = film_stride(ticks, filming.so_far().tick_rate);
    std::vector<FilmFrame> frames;
    replay.play([&] {
        if (frames.size() % stride == 0 || frames.size() + 1 == ticks) {
            filming.add_tick(replay.night());
        }
        frames.push_back(filming.so_far().frames.back());
    });
    Recording recording = filming.so_far();
    recording.frames = std::move(frames);
    recording.moments = replay.story().moments(replay.night());
    return recording;
}

}  // namespace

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
        try {
            section.replays.push_back(
                replay_svg_element(sparse_recording(database, runs[runs.size() / 2])));
        } catch (const CheckFailed& error) {
            section.paragraphs.push_back(fmt::format("One is left out: {}.", error.what()));
        }
    }
    return section;
}

}  // namespace aislelab
