#include "simcore/analysis/findings.h"

#include <fmt/format.h>

#include "simcore/analysis/figures.h"
#include "simcore/base/text.h"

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

void describe_curve(const Series& curve, std::vector<std::string>& findings) {
    const std::vector<PlotPoint>& nights = curve.points;
    if (nights.size() == 1) {
        findings.push_back(fmt::format("The {} bots escape {} of night {}.", curve.label,
                                       percent(nights[0].y.value), nights[0].x));
    } else if (!nights.empty()) {
        findings.push_back(fmt::format("The {} bots escape {} of night {} and {} of night {}.",
                                       curve.label, percent(nights.front().y.value),
                                       nights.front().x, percent(nights.back().y.value),
                                       nights.back().x));
    }
}

void describe_steps(const Series& curve, std::vector<std::string>& findings) {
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
        findings.push_back(
            fmt::format("For the {} bots, the largest drop is from night {} to night {}: {}.",
                        curve.label, nights[largest - 1].x, nights[largest].x,
                        points_between(nights[largest - 1], nights[largest])));
    }
    for (std::size_t i = 1; i < nights.size(); ++i) {
        if (drop(i) < 0 && differ(nights[i - 1], nights[i])) {
            findings.push_back(fmt::format("Night {} is easier for them than night {}, by {}.",
                                           nights[i].x, nights[i - 1].x,
                                           points_between(nights[i - 1], nights[i])));
        }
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
            fmt::format("The commonest cause of a catch for the {} bots is \"{}\": {} of {}.",
                        persona, lower_case(commonest.label), percent(catches(commonest) / all),
                        grouped_text(std::llround(all))));
    }
}

void describe_funnel(const Figure& funnel, const StoredSweep& sweep, const std::string& persona,
                     std::vector<std::string>& findings) {
    const std::vector<Series>& lines = funnel.panels.front().series;
    if (sweep.spec.nights.size() > 1 && !lines.front().points.empty()) {
        findings.push_back(fmt::format(
            "{} of the {} bots get through all {} nights at the first attempt{}.",
            percent(lines.front().points.back().y.value), persona, sweep.spec.nights.size(),
            lines.size() > 1
                ? fmt::format(", and {} with {} a night",
                              percent(lines.back().points.back().y.value), lines.back().label)
                : ""));
    }
}

/// The effect of one axis from end to end, on the night where it is largest.
void describe_axis(const Figure& figure, const StoredSweep& sweep, const Axis& axis,
                   const std::string& persona, std::vector<std::string>& findings) {
    const std::vector<Series>& nights = figure.panels.front().series;
    const auto effect = [](const Series& night) {
        return night.points.size() < 2
                   ? -1
                   : std::abs(night.points.back().y.value - night.points.front().y.value);
    };
    const auto most = std::ranges::max_element(nights, {}, effect);
    if (effect(*most) < 0) {
        return;
    }
    const PlotPoint& from = most->points.front();
    const PlotPoint& to = most->points.back();
    const Parameter& parameter = *sweep.spec.game.setting(axis.key).parameter;
    const std::string span = fmt::format("{}, from {} to {}", figure.x.label,
                                         parameter.text_of(from.x), parameter.text_of(to.x));
    if (!differ(from, to)) {
        findings.push_back(fmt::format(
            "{}: no clear effect on the {} bots' escapes, with this many of them.", span, persona));
        return;
    }
    findings.push_back(fmt::format("{}: the {} bots' escapes go from {} to {} on night {}{}.", span,
                                   persona, percent(from.y.value), percent(to.y.value),
                                   sweep.spec.nights[most - nights.begin()],
                                   nights.size() > 1 ? ", where it matters most" : ""));
}

}  // namespace

std::vector<std::string> findings_of(const Database& database, const StoredSweep& sweep) {
    const std::string persona = typical_persona(sweep.spec);
    std::vector<std::string> findings;
    for (const Axis& axis : sweep.spec.axes) {
        const std::string own = is_persona_key(axis.key) ? split(axis.key, '.')[1] : persona;
        describe_axis(build_figure(database, sweep, {.x = axis.key, .personas = own}), sweep, axis,
                      own, findings);
    }
    if (sweep.spec.axes.empty()) {
        for (const std::string& each : sweep.spec.personas) {
            describe_curve(
                build_figure(database, sweep, {.personas = each}).panels.front().series.front(),
                findings);
        }
        describe_steps(
            build_figure(database, sweep, {.personas = persona}).panels.front().series.front(),
            findings);
        describe_causes(build_figure(database, sweep, {.metric = "causes", .personas = persona}),
                        persona, findings);
        describe_funnel(build_figure(database, sweep, {.metric = "funnel", .personas = persona}),
                        sweep, persona, findings);
    }
    return findings;
}

}  // namespace aislelab
