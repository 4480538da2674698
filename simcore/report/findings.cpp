#include "simcore/report/findings.h"

#include <map>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/report/timeout_clauses.h"

namespace aislelab {
namespace {

/// From the rounded ends, so that the sentence adds up.
std::string points_between(const PlotPoint& a, const PlotPoint& b) {
    return counted(std::abs(std::llround(100 * a.y.value) - std::llround(100 * b.y.value)),
                   "point");
}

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
        findings.push_back(
            fmt::format("The commonest circumstance of a loss for the {} bots is \"{}\": {} of "
                        "their {} losses.",
                        persona, lower_case(commonest.label), percent(catches(commonest) / all),
                        grouped_text(std::llround(all))));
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

void describe_axis(const Database& database, const StoredSweep& sweep, const Axis& axis,
                   std::vector<std::string>& findings) {
    const std::optional<AxisEffect> effect = axis_effect(database, sweep, axis);
    if (!effect) {
        return;
    }
    const TimeoutClauses timeouts(database, sweep);
    const Origin& origin = effect->from.origin;
    const std::string start =
        fmt::format("{}, from {} to {}", effect->label, effect->from_text, effect->to_text);
    findings.push_back(
        differ(effect->from, effect->to)
            ? phrase(
                  sweep.spec.game.words,
                  "{}: the {} bots' escapes go from {} to {} on {level} {}{}{}{}.", start,
                  origin.persona, percent(effect->from.y.value), percent(effect->to.y.value),
                  origin.night, effect->held.empty() ? "" : " with " + join(effect->held, " and "),
                  sweep.spec.nights.size() > 1 || !effect->held.empty() ? ", where it matters most"
                                                                        : "",
                  timeouts.between(effect->from, effect->to))
            : fmt::format("{}: no clear effect on the {} bots at this sample size{}.", start,
                          origin.persona, timeouts.of({effect->from, effect->to})));
}

void describe_persona(const Database& database, const StoredSweep& sweep,
                      const std::string& persona, std::vector<std::string>& findings) {
    describe_curve(
        sweep.spec.game.words,
        build_figure(database, sweep, {.personas = persona}).panels.front().series.front(),
        TimeoutClauses(database, sweep), findings);
}

}  // namespace

std::string percent(double share) {
    return fmt::format("{:.0f}%", 100 * share);
}

bool differ(const PlotPoint& a, const PlotPoint& b) {
    return a.y.low > b.y.high || b.y.low > a.y.high;
}

std::string typical_persona(const SweepSpec& spec) {
    return std::ranges::count(spec.personas, "average") > 0 ? "average" : spec.personas.front();
}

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
    std::vector<std::string> findings;
    for (const Axis& axis : sweep.spec.axes) {
        describe_axis(database, sweep, axis, findings);
    }
    if (sweep.spec.axes.empty()) {
        for (const std::string& persona : sweep.spec.personas) {
            describe_persona(database, sweep, persona, findings);
        }
        std::ranges::copy(portrait_of(database, sweep, typical_persona(sweep.spec)).findings,
                          std::back_inserter(findings));
    }
    return findings;
}

std::string chart_finding(const Database& database, const StoredSweep& sweep,
                          const ChartRequest& request) {
    const std::string persona = typical_persona(sweep.spec);
    const auto axis = std::ranges::find(sweep.spec.axes, request.x, &Axis::key);
    std::vector<std::string> findings;
    if (axis != sweep.spec.axes.end() && request.y.empty() && request.metric == "night") {
        describe_axis(database, sweep, *axis, findings);
    } else if (sweep.spec.axes.empty() && request.metric == "night") {
        describe_persona(database, sweep, persona, findings);
    } else if (request.metric == "causes") {
        describe_causes(build_figure(database, sweep, {.metric = "causes", .personas = persona}),
                        persona, findings);
    } else if (request.metric == "funnel") {
        const Series curve =
            build_figure(database, sweep, {.personas = persona}).panels.front().series.front();
        describe_funnel(build_figure(database, sweep, {.metric = "funnel", .personas = persona}),
                        sweep, persona, TimeoutClauses(database, sweep).of(curve.points), findings);
    }
    return findings.empty() ? "" : findings.front();
}

}  // namespace aislelab
