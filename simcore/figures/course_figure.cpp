#include <algorithm>

#include <fmt/format.h>

#include "simcore/figures/figures.h"

namespace aislelab {
namespace {

/// More steps than this cannot be told apart on a chart.
constexpr std::size_t most_steps = 150;
/// The time axis ends once this share of the events has happened, so that stragglers do not stretch
/// it.
constexpr double shown_share = 0.99;

std::int64_t total_of(const std::vector<TimeCounts>& counts) {
    double total = 0;
    for (const TimeCounts& count : counts) {
        total += count.events + count.censored;
    }
    return static_cast<std::int64_t>(total);
}

/// Every night is followed to its end, so the cumulative incidence is the plain share so far: a bot
/// that ended another way stays in the denominator, and is not treated as if it might still follow.
std::vector<PlotPoint> cumulative_incidence(const std::vector<TimeCounts>& counts) {
    const std::int64_t bots = total_of(counts);
    std::vector<PlotPoint> curve{{0, wilson(0, static_cast<double>(bots)), bots}};
    double so_far = 0;
    for (const TimeCounts& count : counts) {
        so_far += count.events;
        if (count.events > 0) {
            curve.push_back({count.time, wilson(so_far, static_cast<double>(bots)), bots});
        }
    }
    return curve;
}

std::vector<PlotPoint> undetected_share(const std::vector<TimeCounts>& counts) {
    std::vector<PlotPoint> curve{{0, {1, 1, 1}, total_of(counts)}};
    for (const SurvivalStep& step : kaplan_meier(counts)) {
        curve.push_back({step.time, step.survival, curve.front().bots});
    }
    return curve;
}

double time_of_most_change(const std::vector<PlotPoint>& curve) {
    const auto change = [&](const PlotPoint& point) {
        return std::abs(point.y.value - curve.front().y.value);
    };
    return std::ranges::find_if(curve,
                                [&](const PlotPoint& point) {
                                    return change(point) >= shown_share * change(curve.back());
                                })
        ->x;
}

/// Thins the curve, draws it as steps, and carries it to `end`.
std::vector<PlotPoint> as_steps(std::vector<PlotPoint> curve, double end) {
    std::erase_if(curve, [&](const PlotPoint& point) { return point.x > end; });
    const std::size_t stride = curve.size() / most_steps + 1;
    std::vector<PlotPoint> corners{curve.front()};
    for (std::size_t i = 1; i < curve.size(); ++i) {
        if (i % stride == 0 || i + 1 == curve.size()) {
            corners.push_back({curve[i].x, corners.back().y, curve[i].bots});
            corners.push_back(curve[i]);
        }
    }
    corners.push_back({end, curve.back().y, curve.back().bots});
    return corners;
}

}  // namespace

Figure course_figure(const Selection& selection, const Measure& measure) {
    const bool detection = measure.key == "first_detection";
    const Outcome outcome = measure.key == "caught" ? Outcome::caught : Outcome::escaped;
    const std::vector<MetricChoice> choices = metric_choices("time");
    const std::string label = std::ranges::find(choices, measure.key, &MetricChoice::key)->label;
    Figure figure = selection.start_figure(
        phrase(selection.words(), "{}, through the {level}", label),
        {detection ? "Kaplan-Meier, with 95% bands" : "cumulative incidence, with 95% bands"});
    figure.kind = FigureKind::curves;
    figure.percent = true;
    figure.ramp_steps = selection.spec().game.night_count();

    double latest = 0;
    selection.add_persona_panels(figure, [&](const std::string& persona) {
        std::vector<Series> curves;
        for (const int night : selection.nights()) {
            const Cell cell{selection.point(), night, persona};
            const std::vector<TimeCounts> counts =
                detection
                    ? detection_times(selection.database(), selection.sweep_id(), cell)
                    : outcome_times(selection.database(), selection.sweep_id(), cell, outcome);
            if (!counts.empty()) {
                curves.push_back(
                    {phrase(selection.words(), "{Level} {}", night), night - 1,
                     detection ? undetected_share(counts) : cumulative_incidence(counts)});
                const std::vector<PlotPoint>& curve = curves.back().points;
                latest = std::max(latest, curve.size() > 1 ? time_of_most_change(curve)
                                                           : counts[counts.size() / 2].time);
            }
        }
        return curves;
    });
    figure.x =
        round_scale(reworded(selection.words(), "Time into the {level} (s)"), 0, latest, false);
    figure.y = round_scale(label, 0, 1, true);
    for (Panel& panel : figure.panels) {
        for (Series& series : panel.series) {
            series.points = as_steps(std::move(series.points), figure.x.high);
        }
    }
    return figure;
}

}  // namespace aislelab
