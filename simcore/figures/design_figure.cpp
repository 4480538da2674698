#include "simcore/figures/design_figure.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/selection.h"
#include "simcore/stats/differences.h"

namespace aislelab {
namespace {

/// An axis cut into at most `most` slices: one for each value if it has so few.
struct Slices {
    std::vector<double> middles;
    /// For each point, from 0.
    std::vector<std::size_t> of_point;

    Slices(const Axis& axis, std::size_t most) {
        const std::set<double> distinct(axis.values.begin(), axis.values.end());
        middles.assign(distinct.begin(), distinct.end());
        if (middles.size() > most) {
            middles.resize(most);
            for (std::size_t i = 0; i < most; ++i) {
                middles[i] = std::lerp(*distinct.begin(), *distinct.rbegin(),
                                       (static_cast<double>(i) + 0.5) / static_cast<double>(most));
            }
        }
        for (const double value : axis.values) {
            of_point.push_back(
                std::ranges::min_element(middles, {},
                                         [&](double middle) { return std::abs(middle - value); }) -
                middles.begin());
        }
    }
};

class DesignChart {
public:
    DesignChart(const Selection& selection, const Measure& measure)
        : selection_(&selection),
          spec_(&selection.spec()),
          measure_(&measure),
          values_(selection.values_of(measure)) {}

    [[nodiscard]] Figure by_night() const {
        Figure figure = start(phrase(spec_->game.words, "{} on each {level}", measure_->label),
                              "the mean of all points · 95% bands");
        Panel& panel = figure.panels.emplace_back();
        for (const std::string& persona : selection_->personas()) {
            Series& line =
                panel.series.emplace_back(Series{persona, selection_->colour_of(persona)});
            for (const int night : selection_->nights()) {
                plot(line, night, night, persona, [](std::size_t /*point*/) { return true; });
            }
        }
        figure.x = selection_->night_scale();
        figure.y = scale_for_measure(*measure_, figure);
        return figure;
    }

    [[nodiscard]] Figure by_parameter() const {
        const Axis& axis = selection_->plotted(0);
        const Slices slices(axis, std::clamp<std::size_t>(axis.values.size() / 6, 2, 10));
        Figure figure = start(fmt::format("{} against {}", measure_->label, axis.key),
                              "the mean of the points in each slice · 95% bands");
        selection_->add_persona_panels(figure, [&](const std::string& persona) {
            std::vector<Series> lines;
            for (const int night : selection_->nights()) {
                Series& line = lines.emplace_back(
                    Series{phrase(spec_->game.words, "{Level} {}", night), night - 1});
                for (std::size_t slice = 0; slice < slices.middles.size(); ++slice) {
                    plot(line, slices.middles[slice], night, persona,
                         [&](std::size_t point) { return slices.of_point[point] == slice; });
                }
            }
            return lines;
        });
        figure.ramp_steps = spec_->game.night_count();
        figure.x = scale_for_values(axis_label(spec_->game, axis), axis.values);
        if (spec_->game.setting(axis.key).parameter->is_category()) {
            figure.x.ticks.clear();
            for (const double value : std::set(axis.values.begin(), axis.values.end())) {
                figure.x.ticks.push_back({value, slice_label(axis, value)});
            }
        }
        figure.y = scale_for_measure(*measure_, figure);
        return figure;
    }

    [[nodiscard]] Figure heat() const {
        const auto most = static_cast<std::size_t>(
            std::clamp(std::sqrt(static_cast<double>(spec_->point_count()) / 4), 2.0, 10.0));
        const Slices across(selection_->plotted(0), most);
        const Slices up(selection_->plotted(1), most);
        Figure figure = start(fmt::format("{} against {} and {}", measure_->label,
                                          selection_->plotted(0).key, selection_->plotted(1).key),
                              "the mean of the points in each box");
        figure.kind = FigureKind::heat_map;
        figure.x = sliced_scale(selection_->plotted(0), across);
        figure.y = sliced_scale(selection_->plotted(1), up);
        for (const std::string& persona : selection_->personas()) {
            for (const int night : selection_->nights()) {
                Panel& panel = figure.panels.emplace_back(
                    Panel{phrase(spec_->game.words, "{}, {level} {}", persona, night)});
                for (std::size_t y = 0; y < up.middles.size(); ++y) {
                    Series& row = panel.series.emplace_back(Series{figure.y.ticks[y].label});
                    for (std::size_t x = 0; x < across.middles.size(); ++x) {
                        plot(row, static_cast<double>(x), night, persona, [&](std::size_t point) {
                            return across.of_point[point] == x && up.of_point[point] == y;
                        });
                    }
                }
            }
        }
        figure.columns =
            selection_->personas().size() > 1 ? static_cast<int>(selection_->nights().size()) : 0;
        figure.heat = scale_for_measure(*measure_, figure);
        return figure;
    }

private:
    [[nodiscard]] Figure start(std::string title, const std::string& note) const {
        std::vector<std::string> keys;
        std::ranges::transform(spec_->axes, std::back_inserter(keys), &Axis::key);
        Figure figure = selection_->start_figure(
            std::move(title),
            {fmt::format("{} spread over {}", counted(spec_->point_count(), "point"),
                         counted(std::ssize(keys), "parameter")),
             note},
            keys);
        figure.percent = measure_->is_share();
        return figure;
    }

    [[nodiscard]] std::string slice_label(const Axis& axis, double middle) const {
        const Parameter& parameter = *spec_->game.setting(axis.key).parameter;
        return parameter.is_category() ? parameter.text_of(std::round(middle))
                                       : fmt::format("{:.3g}", middle);
    }

    [[nodiscard]] Scale sliced_scale(const Axis& axis, const Slices& slices) const {
        Scale scale{axis_label(spec_->game, axis), -0.5,
                    static_cast<double>(slices.middles.size()) - 0.5};
        for (const double middle : slices.middles) {
            scale.ticks.push_back(
                {static_cast<double>(scale.ticks.size()), slice_label(axis, middle)});
        }
        return scale;
    }

    /// The band covers the spread between the points, and is never narrower than the noise of one
    /// crowd of bots where they all share it.
    void plot(Series& series, double x, int night, const std::string& persona,
              const std::function<bool(std::size_t)>& inside) const {
        std::vector<double> values;
        std::int64_t bots = 0;
        double noise = 0;
        for (std::int64_t point = 1; point <= spec_->point_count(); ++point) {
            if (const CellValue* cell =
                    inside(point - 1) ? values_.find({point, night, persona}) : nullptr) {
                values.push_back(cell->estimate->value);
                bots += cell->runs;
                noise += (cell->estimate->high - cell->estimate->low) / 2;
            }
        }
        if (values.empty()) {
            return;
        }
        const Estimate mean = mean_estimate(values);
        const auto count = static_cast<double>(values.size());
        const double reach = std::max(
            mean.high - mean.value, noise / count / (spec_->crowds.empty() ? 1 : std::sqrt(count)));
        series.points.push_back(
            {x,
             {mean.value, std::max(0.0, mean.value - reach),
              measure_->is_share() ? std::min(1.0, mean.value + reach) : mean.value + reach},
             bots});
    }

    const Selection* selection_;
    const SweepSpec* spec_;
    const Measure* measure_;
    MeasureValues values_;
};

}  // namespace

bool suits_a_design(const ChartRequest& request) {
    return find_measure(request.metric) != nullptr && request.x != "time" && request.at.empty();
}

Figure design_figure(const Database& database, const StoredSweep& sweep,
                     const ChartRequest& request) {
    if (!suits_a_design(request)) {
        throw InputError(
            fmt::format("the points of sweep {} are on no grid, so no value can be held; it can "
                        "show a measure against its parameters or the night",
                        sweep.info.id));
    }
    const Selection selection(database, sweep, request);
    Measure measure = *find_measure(request.metric);
    const std::string label = reworded(selection.words(), measure.label);
    measure.label = label;
    const DesignChart chart(selection, measure);
    if (request.x == "night") {
        return chart.by_night();
    }
    return request.y.empty() ? chart.by_parameter() : chart.heat();
}

}  // namespace aislelab
