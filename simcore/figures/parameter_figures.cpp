#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/axis_scales.h"
#include "simcore/figures/figures.h"
#include "simcore/stats/logistic.h"

namespace aislelab {
namespace {

constexpr std::size_t fewest_points_to_fit = 4;
constexpr double least_goodness_of_fit = 0.05;
constexpr int curve_segments = 48;

/// A value's place on a stepped scale: off its left end if the axis does not have it.
double step_of(const Axis& axis, double value) {
    return std::ranges::count(axis.values, value) == 0
               ? -1
               : static_cast<double>(std::ranges::count_if(
                     axis.values, [&](double other) { return other < value; }));
}

Series series_along_axis(const Selection& selection, const Measure& measure,
                         const MeasureValues& values, Cell cell, Series series) {
    const Axis& axis = selection.plotted(0);
    const bool by_category = selection.spec().game.setting(axis.key).parameter->is_category();
    std::vector<double> trials;
    for (const double operand : sorted_values(axis)) {
        cell.point = selection.point({{axis.key, operand}});
        const double value = by_category ? step_of(axis, operand) : operand;
        if (selection.as_audience()) {
            if (const auto mix =
                    values.audience_mix(selection.spec().game, cell.point, cell.night)) {
                series.points.push_back({value, mix->y, mix->bots, mix->origin});
            }
        } else if (const CellValue* found = values.find(cell)) {
            values.plot(cell, value, series);
            trials.push_back(found->trials);
        }
    }
    if (measure.kind == MeasureKind::rate && !selection.as_audience() && !by_category) {
        series.fit = fitted_curve(series.points, trials);
    }
    return series;
}

/// One neutral mark where the series agree on the current value, and otherwise one for each.
std::vector<Mark> merged(std::vector<Mark> marks) {
    if (std::ranges::count(marks, marks.front().x, &Mark::x) == std::ssize(marks)) {
        return {{marks.front().x}};
    }
    return marks;
}

std::vector<Panel> panels_along_axis(const Selection& selection, const Measure& measure,
                                     bool lines_are_personas) {
    const Axis& axis = selection.plotted(0);
    const bool by_category = selection.spec().game.setting(axis.key).parameter->is_category();
    const MeasureValues values = selection.values_of(measure);
    const std::size_t personas = selection.as_audience() ? 1 : selection.personas().size();
    const std::size_t nights = selection.nights().size();
    std::vector<Panel> panels(lines_are_personas ? nights : personas);
    for (std::size_t i = 0; i < personas * nights; ++i) {
        const std::string& persona = selection.personas()[i / nights];
        const int night = selection.nights()[i % nights];
        Series line{phrase(selection.words(), "{Level} {}", night), night - 1};
        Series group{persona, selection.colour_of(persona)};
        if (lines_are_personas) {
            std::swap(line, group);
        }
        Panel& panel = panels[lines_are_personas ? i % nights : i / nights];
        panel.title = panels.size() > 1 ? group.label : "";
        panel.series.push_back(
            series_along_axis(selection, measure, values, {0, night, persona}, line));
        const double current = selection.current_value(axis, night, persona);
        panel.marks.push_back({by_category ? step_of(axis, current) : current, line.colour});
    }
    for (Panel& panel : panels) {
        panel.marks = merged(panel.marks);
    }
    return panels;
}

Scale parameter_scale(const Game& game, const Axis& axis, const std::vector<Panel>& panels) {
    if (game.setting(axis.key).parameter->is_category()) {
        return stepped_scale(game, axis);
    }
    // Widen the scale for a mark just outside the sweep, but do not squash the data for a far one.
    std::vector<double> spanned = axis.values;
    const auto [low, high] = std::ranges::minmax(axis.values);
    for (const Panel& panel : panels) {
        for (const Mark& mark : panel.marks) {
            if (low == high || Interval{low - (high - low), high + (high - low)}.contains(mark.x)) {
                spanned.push_back(mark.x);
            }
        }
    }
    Scale scale = scale_for_values(axis_label(game, axis), spanned);
    if (game.setting(axis.key).parameter->kind() == ValueKind::whole &&
        axis.op != Operator::scale) {
        std::erase_if(scale.ticks, [](const Tick& tick) {
            return std::abs(tick.at - std::round(tick.at)) > 1e-9;
        });
    }
    return scale;
}

std::string current_note(const Selection& selection, const Axis& axis, const Scale& scale,
                         const std::vector<Mark>& marks) {
    const Setting setting = selection.spec().game.setting(axis.key);
    if (std::ranges::none_of(marks, [&](const Mark& mark) {
            return Interval{scale.low, scale.high}.contains(mark.x);
        })) {
        return fmt::format("the game's own {} is off the chart", setting.shown());
    }
    if (!setting.same_every_night() || axis.key.starts_with("bot.")) {
        return fmt::format("dashed: the game's values ({})", name_of(setting.source()));
    }
    return fmt::format("dashed: the game's {} ({})", setting.shown(), name_of(setting.source()));
}

}  // namespace

std::vector<PlotPoint> fitted_curve(const std::vector<PlotPoint>& points,
                                    const std::vector<double>& trials) {
    if (points.size() < fewest_points_to_fit) {
        return {};
    }
    const double start = points.front().x;
    const double span = points.back().x - start;
    std::vector<BinomialRow> rows;
    rows.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        rows.push_back(
            {{1, (points[i].x - start) / span}, points[i].y.value * trials[i], trials[i]});
    }
    const std::optional<LogisticFit> fit = fit_logistic(rows);
    if (!fit || fit->goodness_of_fit() < least_goodness_of_fit) {
        return {};
    }
    // Points share their bots, which makes that test lenient; so the curve must also keep to the
    // bands.
    constexpr double invisible = 0.005;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!Interval{points[i].y.low - invisible, points[i].y.high + invisible}.contains(
                fit->predict(rows[i].predictors))) {
            return {};
        }
    }
    std::vector<PlotPoint> curve;
    for (int i = 0; i <= curve_segments; ++i) {
        const double along = static_cast<double>(i) / curve_segments;
        const double rate = fit->predict(std::array{1.0, along});
        curve.push_back({start + along * span, {rate, rate, rate}});
    }
    return curve;
}

Figure parameter_figure(const Selection& selection, const Measure& measure,
                        bool lines_are_personas) {
    const Game& game = selection.spec().game;
    const Axis& axis = selection.plotted(0);
    lines_are_personas =
        (lines_are_personas || selection.nights().size() == 1) && !selection.as_audience();
    std::vector<Panel> panels = panels_along_axis(selection, measure, lines_are_personas);
    const bool any_fit = std::ranges::any_of(panels, [](const Panel& panel) {
        return std::ranges::any_of(panel.series,
                                   [](const Series& line) { return !line.fit.empty(); });
    });
    const Scale scale = parameter_scale(game, axis, panels);

    Figure figure = selection.start_figure(
        fmt::format("{} against {}", measure.label, subject_of(game, axis)),
        {selection.as_audience() ? "the audience's weighted mix" : "", "95% bands",
         any_fit ? "logistic curves where they fit, else straight lines" : "",
         current_note(selection, axis, scale, panels.front().marks)});
    figure.panels = std::move(panels);
    figure.percent = measure.is_share();
    figure.ramp_steps = lines_are_personas ? 0 : game.night_count();
    figure.x = scale;
    figure.y = scale_for_measure(measure, figure);
    return figure;
}

}  // namespace aislelab
