#include "simcore/figures/chart_request.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/design_figure.h"
#include "simcore/figures/figures.h"
#include "simcore/figures/map_figure.h"

namespace aislelab {
namespace {

/// A chart by night that is more than one measure.
struct NightChart {
    std::string_view key;
    std::string_view label;
    Figure (*build)(const Selection&);
    bool (*suits)(const SweepSpec&);
};

bool has_retries(const SweepSpec& spec) {
    return spec.retries > 0;
}

bool any_sweep(const SweepSpec& /*spec*/) {
    return true;
}

constexpr std::array<NightChart, 7> night_charts{{
    {"causes", "Circumstances of catches", causes_figure, any_sweep},
    {"areas", "Detections and losses by area", areas_figure, has_named_areas},
    {"hunters", "Detections and losses by {hunter}", hunters_figure, any_sweep},
    {"funnel", "Campaign funnel", funnel_figure, any_sweep},
    {"attempts", "Attempts that {a level} takes", attempts_figure, has_retries},
    {"mechanics", "What each mechanic is worth", mechanics_figure, restricts_play},
    {"sprint", "Ground gained by a sprint", sprint_figure, any_sweep},
}};

const NightChart* find_night_chart(const ChartRequest& request) {
    const auto* found = std::ranges::find(night_charts, request.metric, &NightChart::key);
    return request.x == "night" && found != night_charts.end() ? found : nullptr;
}

/// The key of the axis that `typed` names, in any spelling that --vary takes or as its column in
/// the results; otherwise `typed` itself.
std::string axis_key(const SweepSpec& spec, const std::string& typed) {
    const std::string key =
        typed.starts_with("fixtures.") ? lower_case(typed) : replace_all(typed, ".bot.", ".");
    const auto found = std::ranges::find_if(spec.axes, [&](const Axis& axis) {
        return key == axis.key || key == axis.key + std::string(symbol_of(axis.op));
    });
    return found != spec.axes.end() ? found->key : typed;
}

bool varies(const SweepSpec& spec, const std::string& key) {
    return key.empty() || key == "night" || key == "time" ||
           std::ranges::count(spec.axes, axis_key(spec, key), &Axis::key) > 0;
}

/// Higher for a better fit; 0 if the sweep cannot give the chart.
int suitability(const SweepSpec& spec, const ChartRequest& request) {
    if (spec.listed && !suits_a_design(request)) {
        return 0;
    }
    const NightChart* chart = find_night_chart(request);
    if (!varies(spec, request.x) || !varies(spec, request.y) ||
        (chart != nullptr && !chart->suits(spec)) ||
        !std::ranges::all_of(request.at, [&](const std::string& held) {
            return varies(spec, split_assignment(held).key);
        })) {
        return 0;
    }
    const bool wants_baseline = request.x == "night" || request.x == "time";
    return 1 + (wants_baseline && spec.axes.empty() ? 1 : 0) +
           (request.metric == "funnel" && has_retries(spec) ? 2 : 0);
}

void check_metric(const ChartRequest& request) {
    std::vector<std::string> keys;
    std::ranges::transform(metric_choices(request.x), std::back_inserter(keys), &MetricChoice::key);
    if (std::ranges::count(keys, request.metric) == 0) {
        throw InputError(fmt::format("there is no metric '{}' against {}; choose from {}",
                                     request.metric, request.x, join(keys, ", ")));
    }
}

Figure choose_figure(const Database& database, const StoredSweep& sweep,
                     const ChartRequest& request) {
    check_metric(request);
    const bool by_parameter = request.x != "night" && request.x != "time";
    if (!request.y.empty() && (!by_parameter || request.x == request.y)) {
        throw InputError(
            "a heat map needs two different varied parameters, one for x and one for y");
    }
    if (sweep.spec.listed) {
        return design_figure(database, sweep, request);
    }
    const Selection selection(database, sweep, request);
    if (const NightChart* chart = find_night_chart(request)) {
        return chart->build(selection);
    }
    if (const MapMetric* map = find_map_metric(request.metric)) {
        return map_figure(selection, *map);
    }
    Measure measure = *find_measure(request.metric);
    const std::string label = reworded(sweep.spec.game.words, measure.label);
    measure.label = label;
    if (!by_parameter) {
        return request.x == "time" ? course_figure(selection, measure)
                                   : night_figure(selection, measure);
    }
    return request.y.empty() ? parameter_figure(selection, measure, request.lines_are_personas)
                             : heat_figure(selection, measure, request.contour);
}

}  // namespace

std::vector<std::string> x_choices(const SweepSpec& spec) {
    std::vector<std::string> keys;
    std::ranges::transform(spec.axes, std::back_inserter(keys), &Axis::key);
    keys.emplace_back("night");
    if (!spec.listed) {
        keys.emplace_back("time");
    }
    return keys;
}

std::vector<MetricChoice> metric_choices(std::string_view x, const SweepSpec* spec) {
    if (x == "time") {
        return {{"night", "Escaped so far"},
                {"caught", "Caught so far"},
                {"first_detection", "Not yet detected"}};
    }
    std::vector<MetricChoice> choices;
    for (const Measure& measure : measure_table()) {
        choices.push_back({std::string(measure.key), std::string(measure.label)});
    }
    const bool is_grid = spec == nullptr || !spec->listed;
    for (const NightChart& chart : night_charts) {
        if (is_grid && x == "night" && (spec == nullptr || chart.suits(*spec))) {
            choices.push_back({std::string(chart.key), std::string(chart.label)});
        }
    }
    for (const MapMetric& map : map_metrics()) {
        if (is_grid && x == "night") {
            choices.push_back({std::string(map.key), std::string(map.title)});
        }
    }
    for (MetricChoice& choice : choices) {
        choice.label = reworded(spec != nullptr ? spec->game.words : GameWords(), choice.label);
    }
    return choices;
}

const StoredSweep* best_sweep(std::span<const StoredSweep> sweeps, const ChartRequest& request) {
    const StoredSweep* best = nullptr;
    for (const StoredSweep& sweep : sweeps) {
        if (suitability(sweep.spec, request) >=
            (best != nullptr ? suitability(best->spec, request) : 1)) {
            best = &sweep;
        }
    }
    return best;
}

const StoredSweep& require_sweep(std::span<const StoredSweep> sweeps, const ChartRequest& request) {
    check_metric(request);
    if (const StoredSweep* best = best_sweep(sweeps, request)) {
        return *best;
    }
    if (sweeps.empty()) {
        throw InputError("there are no sweeps to draw");
    }
    if (const StoredSweep& last = sweeps.back(); last.spec.listed && !suits_a_design(request)) {
        return last;  // Which then says why it cannot.
    }
    if (request.metric == "areas") {
        throw InputError("that chart needs a sweep on a plan with named areas");
    }
    if (request.metric == "attempts" || request.metric == "mechanics") {
        throw InputError(
            fmt::format("that chart needs {}", request.metric == "attempts"
                                                   ? "a sweep with --retries"
                                                   : "a sweep like the shipped 'mechanics'"));
    }
    std::vector<std::string> wanted{request.x, request.y};
    std::ranges::transform(request.at, std::back_inserter(wanted),
                           [](const std::string& held) { return split_assignment(held).key; });
    std::erase_if(wanted, [](const std::string& key) { return varies({}, key); });
    std::set<std::string> choices;
    for (const StoredSweep& sweep : sweeps) {
        std::ranges::copy(x_choices(sweep.spec), std::inserter(choices, choices.end()));
    }
    throw InputError(fmt::format("no sweep varies {}; charts can be drawn against {}",
                                 join(wanted, " and "), fmt::join(choices, ", ")));
}

Figure build_figure(const Database& database, const StoredSweep& sweep,
                    const ChartRequest& request) {
    ChartRequest resolved = request;
    resolved.x = axis_key(sweep.spec, request.x);
    resolved.y = axis_key(sweep.spec, request.y);
    Figure figure = choose_figure(database, sweep, resolved);
    // These hold the names of games and plans, and SVG has no way to write a control character.
    for (std::string* text : {&figure.subtitle, &figure.caption, &figure.footer}) {
        std::ranges::replace_if(*text, [](unsigned char byte) { return byte < ' '; }, ' ');
    }
    return figure;
}

}  // namespace aislelab
