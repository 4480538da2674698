#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/axis_scales.h"
#include "simcore/figures/contour.h"
#include "simcore/figures/figures.h"

namespace aislelab {
namespace {

/// A value's place among an axis's evenly spaced steps; nothing outside them.
std::optional<double> place_among_steps(const Game& game, const Axis& axis, double value) {
    const std::vector<double> steps_of_axis = sorted_values(axis);
    const auto above = std::ranges::lower_bound(steps_of_axis, value);
    const auto index = static_cast<double>(above - steps_of_axis.begin());
    if (above != steps_of_axis.end() && *above == value) {
        return index;
    }
    if (above == steps_of_axis.end() || above == steps_of_axis.begin() ||
        game.setting(axis.key).parameter->is_category()) {
        return std::nullopt;
    }
    return index - (*above - value) / (*above - *(above - 1));
}

Panel heat_panel(const Selection& selection, const MeasureValues& values, int night,
                 const std::string& persona) {
    const Game& game = selection.spec().game;
    const Axis& across = selection.plotted(0);
    const Axis& up = selection.plotted(1);
    Panel panel{selection.personas().size() > 1
                    ? phrase(selection.words(), "{}, {level} {}", persona, night)
                    : phrase(selection.words(), "{Level} {}", night)};
    const Scale rows = stepped_scale(game, up);
    for (const double y : sorted_values(up)) {
        Series row{fmt::format("{}: {}", rows.label, rows.ticks[panel.series.size()].label)};
        double place = 0;
        for (const double x : sorted_values(across)) {
            values.plot({selection.point({{across.key, x}, {up.key, y}}), night, persona}, place++,
                        row);
        }
        panel.series.push_back(std::move(row));
    }
    const auto x = place_among_steps(game, across, selection.current_value(across, night, persona));
    const auto y = place_among_steps(game, up, selection.current_value(up, night, persona));
    if (x && y) {
        panel.here = Place{*x, *y};
    }
    return panel;
}

}  // namespace

Figure heat_figure(const Selection& selection, const Measure& measure,
                   std::optional<double> contour) {
    const Game& game = selection.spec().game;
    const MeasureValues values = selection.values_of(measure);
    std::vector<Panel> panels;
    std::string contour_note;
    const bool has_names = game.setting(selection.plotted(0).key).parameter->is_category() ||
                           game.setting(selection.plotted(1).key).parameter->is_category();
    for (const std::string& persona : selection.personas()) {
        for (const int night : selection.nights()) {
            Panel& panel = panels.emplace_back(heat_panel(selection, values, night, persona));
            const std::vector<TargetBand> target = target_bands(game, {night}, persona);
            if (has_names) {
                continue;  // Nothing lies between two names for a line to pass through.
            }
            if (contour && measure.is_share()) {
                panel.contour = contour_at(panel.series, *contour);
                contour_note = fmt::format("line: {}%", short_text(100 * *contour));
            } else if (measure.key == "night" && !target.empty()) {
                panel.contour = contour_at(panel.series, (target[0].low + target[0].high) / 2);
                contour_note =
                    reworded(selection.words(), "line: the middle of the {level}'s target");
            }
        }
    }
    Figure figure = selection.start_figure(
        fmt::format("{} against {} and {}", measure.label, subject_of(game, selection.plotted(0)),
                    subject_of(game, selection.plotted(1))),
        {contour_note, panels.front().here ? "ring: the game's values" : ""});
    figure.kind = FigureKind::heat_map;
    figure.percent = measure.is_share();
    figure.x = stepped_scale(game, selection.plotted(0));
    figure.y = stepped_scale(game, selection.plotted(1));
    figure.columns = selection.personas().size() > 1 && selection.nights().size() > 1
                         ? static_cast<int>(selection.nights().size())
                         : 0;
    figure.panels = std::move(panels);
    figure.heat = scale_for_measure(measure, figure);
    return figure;
}

}  // namespace aislelab
