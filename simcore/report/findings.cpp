#include "simcore/report/findings.h"

#include <map>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/figures/selection.h"
#include "simcore/figures/timeouts.h"

namespace aislelab {
namespace {

std::string percent(double share) {
    return fmt::format("{:.0f}%", 100 * share);
}

/// From the rounded ends, so that the sentence adds up.
std::string points_between(const PlotPoint& a, const PlotPoint& b) {
    return counted(std::abs(std::llround(100 * a.y.value) - std::llround(100 * b.y.value)),
                   "point");
}

bool differ(const PlotPoint& a, const PlotPoint& b) {
    return a.y.low > b.y.high || b.y.low > a.y.high;
}

/// The persona that a one-line finding speaks of.
std::string typical_persona(const SweepSpec& spec) {
    return std::ranges::count(spec.personas, "average") > 0 ? "average" : spec.personas.front();
}

/// What a sentence adds about the points that it quotes.
class TimeoutClauses {
public:
    TimeoutClauses(const Database& database, const StoredSweep& sweep)
        : values_(database, sweep.info.id, *find_measure("timeout")), game_(&sweep.spec.game) {}

    /// Empty unless the worst of them is notable.
    [[nodiscard]] std::string of(const std::vector<PlotPoint>& points) const {
        double worst = 0;
        for (const PlotPoint& point : points) {
            worst = std::max(worst, at(point.origin));
        }
        return worst > notable_timeouts ? fmt::format(" (up to {} timed out)", percent(worst)) : "";
    }

    [[nodiscard]] std::string between(const PlotPoint& from, const PlotPoint& to) const {
        return timeouts_explain(to.y.value - from.y.value, at(to.origin) - at(from.origin))
                   ? fmt::format(" (mostly through timeouts, which go from {} to {})",
                                 percent(at(from.origin)), percent(at(to.origin)))
                   : of({from, to});
    }

    [[nodiscard]] double at(const Origin& origin) const {
        if (origin.persona.empty()) {
            return values_.audience_mix(*game_, origin.point, origin.night)
                .value_or(PlotPoint())
                .y.value;
        }
        const CellValue* value = values_.find({origin.point, origin.night, origin.persona});
        return value != nullptr ? value->estimate->value : 0;
    }

private:
    MeasureValues values_;
    const Game* game_;
};

void describe_curve(const GameWords& words, const Series& curve, const TimeoutClauses& timeouts,
                    std::vector<std::string>& findings) {
    const std::vector<PlotPoint>& nights = curve.points;
    if (nights.size() == 1) {
        findings.push_back(phrase(words, "The {} bots escape {} of the time on {level} {}{}.",
                                  curve.label, percent(nights[0].y.value), nights[0].x,
                                  timeouts.of(nights)));
    } else if (!nights.empty()) {
        findings.push_back(phrase(
            words, "The {} bots escape {} of the time on {level} {}, and {} on {level} {}{}.",
            curve.label, percent(nights.front().y.value), nights.front().x,
            percent(nights.back().y.value), nights.back().x, timeouts.of(nights)));
    }
}

void describe_steps(const GameWords& words, const Series& curve, const TimeoutClauses& timeouts,
                    std::vector<std::string>& findings) {
    const std::vector<PlotPoint>& nights = curve.points;
    const auto drop = [&](std::size_t i) { return nights[i - 1].y.value - nights[i].y.value; };
    std::size_t largest = 0;
    for (std::size_t i = 1; i < nights.size(); ++i) {
        largest = drop(i) > 0 && differ(nights[i - 1], nights[i]) &&
                          (largest == 0 || drop(i) > drop(largest))
                      ? i
                      : largest;
    }
    if (largest > 0) {
        findings.push_back(phrase(
            words, "For the {} bots, the largest drop is from {level} {} to {level} {}: {}{}.",
            curve.label, nights[largest - 1].x, nights[largest].x,
            points_between(nights[largest - 1], nights[largest]),
            timeouts.between(nights[largest - 1], nights[largest])));
    }
    std::vector<std::string> rises;
    for (std::size_t i = 1; i < nights.size(); ++i) {
        if (drop(i) < 0 && differ(nights[i - 1], nights[i])) {
            rises.push_back(phrase(words, "{level} {} is easier than {level} {}, by {}{}",
                                   nights[i].x, nights[i - 1].x,
                                   points_between(nights[i - 1], nights[i]),
                                   timeouts.between(nights[i - 1], nights[i])));
        }
    }
    if (!rises.empty()) {
        findings.push_back(fmt::format("For the {} bots, {}.", curve.label, join(rises, "; ")));
    }
}

/// The nights on which the whole of a rate's band lies outside its target.
void describe_targets(const GameWords& words, const Panel& curve, const TimeoutClauses& timeouts,
                      std::vector<std::string>& findings) {
    const Series& line = curve.series.front();
    std::map<std::string, std::vector<int>> kinds;
    for (const PlotPoint& night : line.points) {
        const auto target = std::ranges::find(curve.targets, night.x, &TargetBand::x);
        if (target == curve.targets.end()) {
            return;
        }
        if (night.y.high < target->low) {
            const bool slow =
                timeouts_explain(night.y.value - target->low, timeouts.at(night.origin));
            kinds[slow ? "below the target through timeouts" : "harder than the target"].push_back(
                static_cast<int>(night.x));
        } else if (night.y.low > target->high) {
            kinds["easier than the target"].push_back(static_cast<int>(night.x));
        }
    }
    std::vector<std::string> misses;
    misses.reserve(kinds.size());
    for (const auto& [how, nights] : kinds) {
        misses.push_back(phrase(words,
                                nights.size() > 1 ? "{levels} {} are {}" : "{level} {} is {}",
                                replace_all(nights_text(nights), ",", ", "), how));
    }
    if (!line.points.empty()) {
        findings.push_back(
            (misses.empty()
                 ? phrase(words, "No {level} is clearly off its target for the {} bots", line.label)
                 : fmt::format("For the {} bots, {}", line.label, join(misses, " and "))) +
            timeouts.of(line.points) + '.');
    }
}

void describe_causes(const Figure& causes, const std::string& persona,
                     std::vector<std::string>& findings) {
    const auto catches = [](const Series& cause) {
        double total = 0;
        for (const PlotPoint& night : cause.points) {
            total += night.y.value * static_cast<double>(night.bots);
        }
        return total;
    };
    const std::vector<Series>& stack = causes.panels.front().series;
    double all = 0;
    for (const Series& cause : stack) {
        all += catches(cause);
    }
    if (all > 0) {
        const Series& commonest = *std::ranges::max_element(stack, {}, catches);
        findings.push_back(fmt::format(
            "The commonest cause of a loss for the {} bots is \"{}\": {} of their {} losses.",
            persona, commonest.label == "Timeout" ? "timed out" : lower_case(commonest.label),
            percent(catches(commonest) / all), grouped_text(std::llround(all))));
    }
}

void describe_funnel(const Figure& funnel, const StoredSweep& sweep, const std::string& persona,
                     const std::string& timeouts, std::vector<std::string>& findings) {
    const GameWords& words = sweep.spec.game.words;
    const std::vector<Series>& lines = funnel.panels.front().series;
    if (sweep.spec.nights.size() > 1 && !lines.front().points.empty()) {
        findings.push_back(
            phrase(words, "{} of the {} bots get through the {} {levels} at the first attempt{}{}.",
                   percent(lines.front().points.back().y.value), persona, sweep.spec.nights.size(),
                   lines.size() > 1
                       ? phrase(words, ", and {} with {} {a level}",
                                percent(lines.back().points.back().y.value), lines.back().label)
                       : "",
                   timeouts));
    }
}

/// Every way to hold the other axes at one of their ends, as `--at` takes them.
std::vector<std::vector<std::string>> corners_around(const SweepSpec& spec, const Axis& axis) {
    constexpr std::size_t most_corners =
        32;  // Past this, the later axes stay near the game's values.
    std::vector<std::vector<std::string>> corners(1);
    for (const Axis& other : spec.axes) {
        const std::size_t count = corners.size();
        const Parameter& parameter = *spec.game.setting(other.key).parameter;
        for (std::size_t i = 0; i < count && other.key != axis.key && count < most_corners; ++i) {
            const auto held_at = [&](double value) {
                return fmt::format("{} {} {}", other.key, symbol_of(other.op),
                                   parameter.text_of(value));
            };
            std::vector<std::string> twin = corners[i];
            corners.push_back(std::move(twin));
            corners[i].push_back(held_at(std::ranges::min(other.values)));
            corners.back().push_back(held_at(std::ranges::max(other.values)));
        }
    }
    return corners;
}

/// The first and last of a line's points; among named choices, the hardest and the easiest.
std::pair<PlotPoint, PlotPoint> ends_of(const std::vector<PlotPoint>& points,
                                        const Parameter& parameter) {
    if (parameter.kind() != ValueKind::choice) {
        return {points.front(), points.back()};
    }
    const auto [low, high] =
        std::ranges::minmax(points, {}, [](const PlotPoint& point) { return point.y.value; });
    return {low, high};
}

std::string x_text(const Figure& figure, const Parameter& parameter, double x) {
    return parameter.is_category() ? figure.x.ticks[static_cast<std::size_t>(x)].label
                                   : exact_text(x);
}

/// The effect of one axis from end to end, on the night and at the corner of the grid where it is
/// largest.
void describe_axis(const Database& database, const StoredSweep& sweep, const Axis& axis,
                   const std::string& persona, std::vector<std::string>& findings) {
    const Parameter& parameter = *sweep.spec.game.setting(axis.key).parameter;
    const GameWords& words = sweep.spec.game.words;
    const TimeoutClauses timeouts(database, sweep);
    std::pair<bool, double> largest{false, -1};
    std::string finding;
    for (const std::vector<std::string>& held : corners_around(sweep.spec, axis)) {
        const Figure figure =
            build_figure(database, sweep, {.x = axis.key, .at = held, .personas = persona});
        for (std::size_t i = 0; i < sweep.spec.nights.size(); ++i) {
            const std::vector<PlotPoint>& points = figure.panels.front().series[i].points;
            if (points.size() < 2) {
                continue;
            }
            const auto [from, to] = ends_of(points, parameter);
            const std::pair effect{differ(from, to), std::abs(to.y.value - from.y.value)};
            if (effect > largest) {
                largest = effect;
                finding =
                    fmt::format("{}, from {} to {}: ", figure.x.label,
                                x_text(figure, parameter, from.x), x_text(figure, parameter, to.x));
                finding +=
                    !effect.first
                        ? fmt::format("no clear effect on the {} bots at this sample size{}.",
                                      persona, timeouts.of(points))
                        : phrase(words,
                                 "the {} bots' escapes go from {} to {} on {level} {}{}{}{}.",
                                 persona, percent(from.y.value), percent(to.y.value),
                                 sweep.spec.nights[i],
                                 held.empty() ? "" : " with " + join(held, " and "),
                                 sweep.spec.nights.size() > 1 || !held.empty()
                                     ? ", where it matters most"
                                     : "",
                                 timeouts.between(from, to));
            }
        }
    }
    if (!finding.empty()) {
        findings.push_back(finding);
    }
}

}  // namespace

Portrait portrait_of(const Database& database, const StoredSweep& sweep,
                     const std::string& persona) {
    Portrait portrait{build_figure(database, sweep, {.metric = "funnel", .personas = persona}),
                      build_figure(database, sweep, {.metric = "causes", .personas = persona}),
                      {}};
    const Panel curve = build_figure(database, sweep, {.personas = persona}).panels.front();
    const TimeoutClauses timeouts(database, sweep);
    describe_steps(sweep.spec.game.words, curve.series.front(), timeouts, portrait.findings);
    describe_targets(sweep.spec.game.words, curve, timeouts, portrait.findings);
    describe_causes(portrait.causes, persona, portrait.findings);
    describe_funnel(portrait.funnel, sweep, persona, timeouts.of(curve.series.front().points),
                    portrait.findings);
    return portrait;
}

std::vector<std::string> findings_of(const Database& database, const StoredSweep& sweep) {
    if (sweep.spec.listed) {
        return {};
    }
    const std::string persona = typical_persona(sweep.spec);
    std::vector<std::string> findings;
    for (const Axis& axis : sweep.spec.axes) {
        const std::string own = is_persona_key(axis.key) ? split(axis.key, '.')[1] : persona;
        describe_axis(database, sweep, axis, own, findings);
    }
    if (sweep.spec.axes.empty()) {
        for (const std::string& each : sweep.spec.personas) {
            describe_curve(
                sweep.spec.game.words,
                build_figure(database, sweep, {.personas = each}).panels.front().series.front(),
                TimeoutClauses(database, sweep), findings);
        }
        std::ranges::copy(portrait_of(database, sweep, persona).findings,
                          std::back_inserter(findings));
    }
    return findings;
}

}  // namespace aislelab
