#include "simcore/figures/people.h"

#include <algorithm>
#include <cmath>

#include "simcore/base/text.h"
#include "simcore/stats/differences.h"

namespace aislelab {
namespace {

/// With limits wider than this on the mean gap, finding no gap says little.
constexpr double widest_telling_gap = 0.2;
/// With fewer on a night, the limits of a difference are too rough to name it.
constexpr std::int64_t fewest_telling_attempts = 5;

Estimate people_rate(const PeopleOnNight& people) {
    return wilson(static_cast<double>(people.escapes), static_cast<double>(people.attempts));
}

std::string gap_sentence(const std::vector<PeopleGap>& nights, const std::string& bots,
                         const GameWords& words) {
    const auto count = static_cast<double>(nights.size());
    std::int64_t attempts = 0;
    double mean_size = 0;
    double variance = 0;
    const PeopleGap* worst = nullptr;
    for (const PeopleGap& night : nights) {
        attempts += night.attempts;
        mean_size += std::abs(night.gap.value) / count;
        variance += std::pow(night.gap.high - night.gap.low, 2) / (count * count);
        // With several nights, each of which gets this chance, the limits are half as wide again.
        const double reach = (count > 1 ? 0.75 : 0.5) * (night.gap.high - night.gap.low);
        if (night.attempts >= fewest_telling_attempts && std::abs(night.gap.value) > reach &&
            (worst == nullptr || std::abs(night.gap.value) > std::abs(worst->gap.value))) {
            worst = &night;
        }
    }
    const std::string basis = fmt::format("{} by people on {}", counted(attempts, "first attempt"),
                                          counted(std::ssize(nights), words.level));
    if (worst == nullptr && std::sqrt(variance) > widest_telling_gap) {
        return fmt::format("There {} only {}: too few to tell whether the bots play like them.",
                           attempts == 1 ? "is" : "are", basis);
    }
    const std::string distance = fmt::format("Against {}, {} are {:.0f} points out on average",
                                             basis, bots, 100 * mean_size);
    return worst == nullptr
               ? distance + ", which chance could explain."
               : phrase(words,
                        "{}. The clearest gap is on {level} {}, where {:.0f}% of people escape and "
                        "{:.0f}% of bots.",
                        distance, worst->night, 100 * worst->people.value, 100 * worst->bots.value);
}

}  // namespace

Series people_series(const People& people, const std::vector<int>& nights) {
    Series series{people.synthetic ? "playtest (synthetic)" : "people", Series::neutral};
    series.of_people = true;
    for (const auto& [night, played] : people.nights) {
        if (std::ranges::count(nights, night) > 0) {
            series.points.push_back({1.0 * night, people_rate(played), played.attempts});
        }
    }
    return series;
}

PeopleCheck check_against_people(const Database& database, const StoredSweep& sweep) {
    const SweepSpec& spec = sweep.spec;
    const People people = people_of(database, spec.game);
    const Selection selection(database, sweep, {});
    const MeasureValues rates = selection.values_of(*find_measure("night"));
    const std::string persona =
        std::ranges::count(spec.personas, "average") > 0 ? "average" : spec.personas.front();
    PeopleCheck check;
    for (const auto& [night, played] : people.nights) {
        Series bots;
        if (!spec.plays_audience()) {
            rates.plot({selection.point(), night, persona}, night, bots);
        } else if (const auto mix = rates.audience_mix(spec.game, selection.point(), night)) {
            bots.points.push_back(*mix);
        }
        if (!people.synthetic && !bots.points.empty()) {
            const Estimate& rate = bots.points.front().y;
            check.nights.push_back({night, played.attempts, people_rate(played), rate,
                                    independent_difference(rate, people_rate(played))});
        }
    }
    if (check.nights.empty()) {
        check.sentence = people.synthetic
                             ? "Nobody has checked these bots against people: the only "
                               "playtest in the file is synthetic."
                             : "Nobody has checked these bots against people.";
    } else {
        check.sentence = gap_sentence(
            check.nights, spec.plays_audience() ? "the bots" : "the " + persona + " bots",
            spec.game.words);
    }
    return check;
}

}  // namespace aislelab
