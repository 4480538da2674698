#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/report/findings.h"

namespace aislelab {
namespace {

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

}  // namespace

std::optional<AxisEffect> axis_effect(const Database& database, const StoredSweep& sweep,
                                      const Axis& axis) {
    const Parameter& parameter = *sweep.spec.game.setting(axis.key).parameter;
    const std::string persona =
        is_persona_key(axis.key) ? split(axis.key, '.')[1] : typical_persona(sweep.spec);
    std::optional<AxisEffect> largest;
    if (sweep.spec.listed || std::ranges::count(sweep.spec.personas, persona) == 0) {
        return largest;
    }
    for (const std::vector<std::string>& held : corners_around(sweep.spec, axis)) {
        const Figure figure =
            build_figure(database, sweep, {.x = axis.key, .at = held, .personas = persona});
        for (const Series& night : figure.panels.front().series) {
            if (night.points.size() < 2) {
                continue;
            }
            const auto [from, to] = ends_of(night.points, parameter);
            AxisEffect effect{from,
                              to,
                              figure.x.label,
                              x_text(figure, parameter, from.x),
                              x_text(figure, parameter, to.x),
                              held};
            if (!largest || effect.size() > largest->size()) {
                largest = std::move(effect);
            }
        }
    }
    return largest;
}

}  // namespace aislelab
