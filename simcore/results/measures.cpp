#include "simcore/results/measures.h"

#include <algorithm>

namespace aislelab {
namespace {

Tally when(bool counts, std::int64_t y) {
    return counts ? Tally{y, 1} : Tally{};
}

template <Outcome Wanted>
Tally nights_ending(const RunRecord& run) {
    return {run.summary.outcome == Wanted ? 1 : 0, 1};
}

template <auto Field>
Tally each_night(const RunRecord& run) {
    return {run.summary.*Field, 1};
}

template <CatchCause Cause>
Tally nights_lost_to(const RunRecord& run) {
    return {run.summary.catch_cause == Cause ? 1 : 0, 1};
}

/// Sums a value over the run's chases. A resumed chase counts on neither side.
template <typename Value>
Tally each_chase(const RunRecord& run, Value value) {
    Tally tally;
    for (const Chase& chase : run.chases) {
        if (chase.outcome != Outcome::resumed) {
            tally = {tally.y + value(chase), tally.x + 1};
        }
    }
    return tally;
}

Tally chases_escaped(const RunRecord& run) {
    return each_chase(run,
                      [](const Chase& chase) { return chase.outcome == Outcome::escaped ? 1 : 0; });
}

Tally chases_a_night(const RunRecord& run) {
    return {chases_escaped(run).x, 1};
}

Tally stamina_left(const RunRecord& run) {
    return each_chase(run, [](const Chase& chase) { return chase.stamina_end_ms; });
}

Tally first_detection(const RunRecord& run) {
    return when(run.summary.first_detection_tick > 0, run.summary.first_detection_tick);
}

Tally time_in_chase(const RunRecord& run) {
    return {run.summary.chase_ticks, run.summary.ticks};
}

Tally sudden_catches(const RunRecord& run) {
    return when(run.summary.outcome == Outcome::caught, run.summary.no_time_to_react ? 1 : 0);
}

template <auto Part, auto Whole>
Tally part_of(const RunRecord& run) {
    return {run.summary.*Part, run.summary.*Whole};
}

Tally players_out(const RunRecord& run) {
    Tally tally;
    for (int fates = run.summary.fates; fates > 0; fates /= 8) {
        tally = {tally.y + (static_cast<Outcome>(fates % 8 - 1) == Outcome::escaped ? 1 : 0),
                 tally.x + 1};
    }
    return tally;
}

// clang-format off
constexpr std::array<Measure, 30> all_measures{{
    {"night", "{Levels} escaped", "", MeasureKind::rate, nights_ending<Outcome::escaped>,
     "The share of {levels} that end with the {player} leaving the {place}."},
    {"chase", "Chases escaped", "", MeasureKind::rate, chases_escaped,
     "The share of chases that the {player} gets away from."},
    {"chases", "Chases {a level}", "", MeasureKind::mean, chases_a_night,
     "Chases in {a level}; one that resumes another is not counted again."},
    {"caught", "{Levels} caught", "", MeasureKind::rate, nights_ending<Outcome::caught>,
     "The share of {levels} that end in a catch."},
    {"timeout", "{Levels} timed out", "", MeasureKind::rate, nights_ending<Outcome::timeout>,
     "The share of {levels} that reach the time limit."},
    {"duration", "Length of {a level}", "s", MeasureKind::mean_of_ticks, each_night<&RunSummary::ticks>,
     "How long {a level} lasts, however it ends."},
    {"first_detection", "Time to first detection", "s", MeasureKind::mean_of_ticks, first_detection,
     "When the {hunter} first sees or hears the {player}, in the {levels} when it does."},
    {"suspense", "Time seen but not hunted", "s", MeasureKind::mean_of_ticks, each_night<&RunSummary::suspense_ticks>,
     "Time in {a level} that the {player} spends in the {hunter}'s sight with no chase on."},
    {"chase_share", "Share of time in a chase", "", MeasureKind::fraction, time_in_chase,
     "Time in a chase, the stare included, out of all time played."},
    {"closest", "Closest approach", "m", MeasureKind::mean_of_thousandths, each_night<&RunSummary::closest_mm>,
     "The nearest that the {hunter} comes in {a level}; about the catch radius in {a level} that is lost."},
    {"near_misses", "Near misses {a level}", "", MeasureKind::mean, each_night<&RunSummary::near_misses>,
     "Chases escaped after the {hunter} came within measure.near_miss."},
    {"stamina_end", "Stamina at the end of a chase", "s", MeasureKind::mean_of_thousandths, stamina_left,
     "Seconds of sprint left when a chase ends."},
    {"no_time_to_react", "Catches with no time to react", "", MeasureKind::rate, sudden_catches,
     "The share of catches that come with no sting, or within measure.react_time of it."},
    {"walked_into_it", "{Levels} lost before a chase got going", "", MeasureKind::rate, nights_lost_to<CatchCause::walked_into_it>,
     "{Levels} lost outside a chase, within half a second of the stare, or with one of the two not having moved."},
    {"lunge", "{Levels} lost in a lunge", "", MeasureKind::rate, nights_lost_to<CatchCause::lunge>,
     "{Levels} lost during a lunge or within 1.5 s of its end."},
    {"blackout", "{Levels} lost during a blackout", "", MeasureKind::rate, nights_lost_to<CatchCause::blackout>,
     "{Levels} lost with the lights out."},
    {"scanner_or_cans", "{Levels} lost after {scanner} or cans", "", MeasureKind::rate, nights_lost_to<CatchCause::scanner_or_cans>,
     "{Levels} lost to a chase that began within 3 s of the {hunter} hearing cans or a scan."},
    {"cornered", "{Levels} lost in a corner", "", MeasureKind::rate, nights_lost_to<CatchCause::cornered>,
     "{Levels} lost within 2 s of entering a square with no step away from the {hunter}."},
    {"out_of_stamina", "{Levels} lost while winded", "", MeasureKind::rate, nights_lost_to<CatchCause::out_of_stamina>,
     "{Levels} lost with sprinting locked."},
    {"outrun", "{Levels} lost in any other chase", "", MeasureKind::rate, nights_lost_to<CatchCause::outrun>,
     "{Levels} lost to any other catch."},
    {"alarm", "{Levels} ended by an alarm", "", MeasureKind::rate, nights_ending<Outcome::alarm>,
     "The share of {levels} that an alarm ends, in a game where it does."},
    {"players_out", "{Players} who get out", "", MeasureKind::rate, players_out,
     "The share of all {players} who get out; with one {player}, the {levels} escaped."},
    {"detections", "Detections {a level}", "", MeasureKind::mean, each_night<&RunSummary::detections>,
     "Chases and camera alarms that begin while none is going on."},
    {"blind_detections", "Blind detections", "", MeasureKind::rate, part_of<&RunSummary::blind_detections, &RunSummary::detections>,
     "The share of detections in which the {player} had no clear line to the {hunter}."},
    {"warning_time", "Warning time", "s", MeasureKind::mean_of_ticks, part_of<&RunSummary::warning_ticks, &RunSummary::detections>,
     "The time from the first cue to a detection; 0 for one that had no cue."},
    {"misses", "Misses {a level}", "", MeasureKind::mean, each_night<&RunSummary::misses>,
     "Times that the {player} is in plain view, near and ahead, and gets no reaction."},
    {"uncommunicated", "Silent changes of state {a level}", "", MeasureKind::mean, each_night<&RunSummary::uncommunicated>,
     "Times that a guard changes state with no bark or other cue."},
    {"detection_delay", "Detection delay", "s", MeasureKind::mean_of_ticks, part_of<&RunSummary::delay_ticks, &RunSummary::sightings>,
     "How long the {player} has been in view when {a hunter}'s check finds them."},
    {"sense_cost", "Sense tests a tick", "", MeasureKind::mean, part_of<&RunSummary::sense_tests, &RunSummary::ticks>,
     "The work of sensing: looks, listens, and the squares that rays and sounds are followed through."},
    {"respawns", "Respawns {a level}", "", MeasureKind::mean, each_night<&RunSummary::respawns>,
     "Times that a {player} is sent back to a checkpoint or the start."},
}};
// clang-format on

}  // namespace

std::optional<Estimate> Measure::estimate(const RatioSums& sums, int tick_rate) const {
    if (kind == MeasureKind::rate) {
        return clustered_share(sums);
    }
    std::optional<Estimate> result = ratio_estimate(sums);
    if (!result) {
        return result;
    }
    result->low = std::max(result->low, 0.0);
    if (kind == MeasureKind::fraction) {
        result->high = std::min(result->high, 1.0);
    }
    if (kind == MeasureKind::mean_of_ticks || kind == MeasureKind::mean_of_thousandths) {
        return result->scaled(kind == MeasureKind::mean_of_ticks ? 1.0 / tick_rate : 0.001);
    }
    return result;
}

std::span<const Measure> measure_table() {
    return all_measures;
}

const Measure* find_measure(std::string_view key) {
    const auto* found = std::ranges::find(all_measures, key, &Measure::key);
    return found == all_measures.end() ? nullptr : found;
}

}  // namespace aislelab
