#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/figures/people.h"

namespace aislelab {
namespace {

/// Empty unless all of the audience's personas are on the chart.
Series audience_series(const Selection& selection, const MeasureValues& values) {
    const Game& game = selection.spec().game;
    const bool all_shown = std::ranges::all_of(game.personas(), [&](const Persona& persona) {
        return persona.audience_weight == 0 ||
               std::ranges::count(selection.personas(), persona.name) > 0;
    });
    Series series{"audience", Series::neutral};
    for (const int night : selection.nights()) {
        if (const std::optional<PlotPoint> mix =
                values.audience_mix(game, selection.point(), night);
            mix && all_shown) {
            series.points.push_back(*mix);
        }
    }
    return series;
}

/// The assumed values that differ between nights, and so shape the curve.
std::string assumed_ramp_note(const Game& game) {
    std::vector<std::string> labels;
    for (const Setting& setting : game.settings()) {
        if (!setting.same_every_night() && setting.source() == Source::assumed) {
            labels.push_back(lower_case(reworded(game.words, setting.parameter->label)));
        }
    }
    return labels.empty() ? "" : "its shape rests on assumed values: " + join(labels, ", ");
}

Series series_by_night(const Selection& selection, const MeasureValues& values,
                       const std::string& persona, Series series) {
    for (const int night : selection.nights()) {
        values.plot({selection.point(), night, persona}, night, series);
    }
    return series;
}

}  // namespace

Figure night_figure(const Selection& selection, const Measure& measure) {
    const MeasureValues values = selection.values_of(measure);
    Panel panel;
    for (const std::string& persona : selection.personas()) {
        panel.series.push_back(
            series_by_night(selection, values, persona, {persona, selection.colour_of(persona)}));
        if (measure.key == "night") {
            std::ranges::copy(target_bands(selection.spec().game, selection.nights(), persona),
                              std::back_inserter(panel.targets));
        }
    }
    std::vector<std::string> mix;
    if (Series audience = audience_series(selection, values); !audience.points.empty()) {
        panel.series.push_back(std::move(audience));
        for (const Persona& persona : selection.spec().game.personas()) {
            if (persona.audience_weight > 0) {
                mix.push_back(
                    fmt::format("{} {}", short_text(persona.audience_weight), persona.name));
            }
        }
    }
    const Series people =
        people_series(people_of(selection.database(), selection.spec().game), selection.nights());
    const bool shows_people = measure.key == "night" && !people.points.empty();
    if (shows_people) {
        panel.series.push_back(people);
    }
    Figure figure = selection.start_figure(
        measure.key == "night" ? "Difficulty curve"
                               : phrase(selection.words(), "{}, {level} by {level}", measure.label),
        {"95% bands", panel.targets.empty() ? "" : "boxes: targets",
         shows_people ? "diamonds: the playtests' first attempts" : "",
         mix.empty() ? "" : "audience: " + join(mix, " to "),
         measure.key == "night" ? assumed_ramp_note(selection.spec().game) : ""});
    figure.panels = {std::move(panel)};
    figure.percent = measure.is_share();
    figure.x = selection.night_scale();
    figure.y = scale_for_measure(measure, figure);
    return figure;
}

namespace {

/// The measure's label without its subject: "During a blackout".
std::string circumstance_of(const Measure& measure, const GameWords& words) {
    return capitalised(reworded(
        words, replace_all(replace_all(measure.label, "{Levels} lost ", ""), "{Levels} ", "")));
}

}  // namespace

Figure causes_figure(const Selection& selection) {
    Figure figure = selection.start_figure(
        "Circumstances of catches",
        {"the first that fits, in the legend's order; not what removing it would save"});
    figure.kind = FigureKind::stacked_bars;
    figure.percent = true;
    std::vector<std::string_view> keys(catch_cause_names.begin() + 1, catch_cause_names.end());
    const std::int64_t catches = std::ssize(keys);
    keys.insert(keys.end(), {"alarm", "timeout"});
    // Only the causes that occur, so that the legend names nothing that this game lacks.
    std::vector<std::pair<int, MeasureValues>> causes;
    for (int i = 0; i < std::ssize(keys); ++i) {
        const Measure& measure = *find_measure(keys[i]);
        if (std::ranges::any_of(
                cell_values(selection.database(), selection.sweep_id(), measure),
                [](const CellValue& cell) { return cell.estimate && cell.estimate->value > 0; })) {
            causes.emplace_back(i, selection.values_of(measure));
        }
    }
    selection.add_persona_panels(figure, [&](const std::string& persona) {
        std::vector<Series> stack;
        stack.reserve(causes.size());
        for (const auto& [index, values] : causes) {
            stack.push_back(series_by_night(
                selection, values, persona,
                {circumstance_of(*find_measure(keys[index]), selection.words()), index}));
            for (PlotPoint& point : stack.back().points) {
                point.origin.cause = index < catches ? keys[index] : "";
            }
        }
        return stack;
    });
    if (selection.sweep().info.is_whole()) {
        figure.no_data = "No run was lost";
    }
    figure.x = selection.night_scale();
    figure.x.low -= 0.2;
    figure.x.high += 0.2;
    figure.y =
        round_scale(reworded(selection.words(), !causes.empty() && causes.back().first >= catches
                                                    ? "{Levels} lost"
                                                    : "{Levels} caught"),
                    0, 1, true);
    return figure;
}

}  // namespace aislelab
