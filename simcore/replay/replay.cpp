#include "simcore/replay/replay.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/record_fields.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

StoredSweep replayable_sweep(const Database& database, const StoredRun& run) {
    StoredSweep sweep = load_sweep(database, run.sweep_id);
    check_same_core(sweep.info, "replay");
    const SweepSpec& spec = sweep.spec;
    if (run.cell.point < 1 || run.cell.point > spec.point_count() ||
        std::ranges::count(spec.nights, run.cell.night) == 0 ||
        std::ranges::count(spec.personas, run.cell.persona) == 0) {
        throw InputError(fmt::format("{} is damaged: sweep {} has no point {} on night {} for {}",
                                     database.path().string(), run.sweep_id, run.cell.point,
                                     run.cell.night, run.cell.persona));
    }
    return sweep;
}

/// Empty when the two are equal.
std::string first_difference(const auto& stored, const auto& replayed) {
    std::vector<int> values;
    for_each_field(replayed, [&](const char* /*name*/, auto value) {
        values.push_back(static_cast<int>(value));
    });
    std::string difference;
    auto now = values.begin();
    for_each_field(stored, [&](const char* name, auto value) {
        if (difference.empty() && static_cast<int>(value) != *now) {
            difference =
                fmt::format("{} was {} and is now {}", name, static_cast<int>(value), *now);
        }
        ++now;
    });
    return difference;
}

std::string first_difference(const Event& stored, const Event& replayed) {
    const std::string difference = first_difference<Event, Event>(stored, replayed);
    return difference.empty() ? first_difference(stored.notes, replayed.notes) : difference;
}

template <typename Record>
std::string first_difference_in(std::string_view what, const std::vector<Record>& stored,
                                const std::vector<Record>& replayed, std::int32_t Record::* tick) {
    const auto [old, now] = std::ranges::mismatch(stored, replayed);
    if (old != stored.end() && now != replayed.end()) {
        return fmt::format("{} {}, at tick {}: {}", what, old - stored.begin() + 1, (*now).*tick,
                           first_difference(*old, *now));
    }
    if (stored.size() == replayed.size()) {
        return "";
    }
    return fmt::format("from tick {}: there were {} {}s and are now {}",
                       (old != stored.end() ? *old : *now).*tick, stored.size(), what,
                       replayed.size());
}

}  // namespace

Replay::Replay(const Database& database, std::int64_t run_id)
    : run_id_(run_id),
      run_(load_run(database, run_id)),
      sweep_(replayable_sweep(database, run_)),
      game_(sweep_.spec.game_at(run_.cell.point)),
      bot_(game_, WorldCache().world_for(game_, run_.cell.night),
           {sweep_.spec.seed, run_.cell.night, run_.cell.persona, run_.played.bot,
            run_.played.attempt}) {}

void Replay::play(const std::function<void()>& after_tick) {
    for (bool going = true; going;) {
        going = bot_.tick();
        story_.note_tick(night());
        if (after_tick) {
            after_tick();
        }
    }
    const RunRecord& stored = run_.played.record;
    const RunRecord& replayed = night().record();
    std::string difference;
    if (sweep_.spec.events == EventDetail::all) {
        difference = first_difference_in("event", stored.events, replayed.events, &Event::tick);
    }
    if (difference.empty() && sweep_.spec.events != EventDetail::none) {
        difference =
            first_difference_in("chase", stored.chases, replayed.chases, &Chase::start_tick);
    }
    if (difference.empty() && stored.summary != replayed.summary) {
        difference = fmt::format("the end, at tick {}: {}", replayed.summary.ticks,
                                 first_difference(stored.summary, replayed.summary));
    }
    if (!difference.empty()) {
        throw CheckFailed(
            fmt::format("run {} does not replay as it was stored: {}", run_id_, difference));
    }
}

std::string explain(const Replay& replay) {
    const StoredRun& run = replay.stored();
    const Simulation& night = replay.night();
    const RunSummary& summary = night.record().summary;
    const double tick_seconds = night.tuning().sim.tick_seconds();
    std::string text = fmt::format("{}, {} {} on plan '{}': {} bot {}, attempt {}.\n",
                                   replay.game().name, replay.game().words.level, run.cell.night,
                                   replay.game().layout(run.cell.night)->name, run.cell.persona,
                                   run.played.bot, run.played.attempt);
    // Where only a range and a line decided it, the sting's own sentence says all.
    const auto tells_why = [&](const Moment& moment) {
        return moment.kind == "sting" && moment.why.starts_with("Seen in");
    };
    for (const Moment& moment : replay.story().moments(night)) {
        text += fmt::format("{:6.1f} s  {}\n", moment.tick * tick_seconds,
                            moment.sentence + (tells_why(moment) ? " " + moment.why : ""));
    }
    return text + fmt::format("Outcome: {} after {:.1f} s, with {}{}.\n",
                              name_in(outcome_names, summary.outcome), summary.ticks * tick_seconds,
                              night.tuning().shift.items > 0
                                  ? counted(summary.items, replay.game().words.item) + " and "
                                  : "",
                              counted(summary.chases, "chase"));
}

}  // namespace aislelab
