#include "simcore/figures/figure.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// 1, 2 or 5 times a power of ten, giving at most six intervals.
double round_step(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 6)));
    for (const double factor : {1, 2, 5}) {
        if (span / (power * factor) <= 6 + 1e-9) {
            return power * factor;
        }
    }
    return power * 10;
}

}  // namespace

bool Figure::has_data() const {
    return std::ranges::any_of(panels, [](const Panel& panel) {
        return !panel.map.squares.empty() ||
               std::ranges::any_of(panel.series,
                                   [](const Series& series) { return !series.points.empty(); });
    });
}

std::string Figure::value_text(double value) const {
    return percent ? fmt::format("{:.1f}%", 100 * value) : fmt::format("{:.2f}", value);
}

Scale round_scale(std::string label, double low, double high, bool percent) {
    high = high > low ? high : low + 1;
    const double step = round_step(high - low);
    const auto first = std::llround(std::floor(low / step + 1e-9));
    const auto last = std::llround(std::ceil(high / step - 1e-9));
    Scale scale{std::move(label), static_cast<double>(first) * step,
                static_cast<double>(last) * step};
    for (auto i = first; i <= last; ++i) {
        const double at = static_cast<double>(i) * step;
        scale.ticks.push_back({at, percent ? short_text(100 * at) + "%" : short_text(at)});
    }
    return scale;
}

Scale scale_for_values(std::string label, const std::vector<double>& values) {
    const auto [low, high] = std::ranges::minmax(values);
    Scale scale = round_scale(std::move(label), low, high, false);
    const double room = high > low ? (high - low) * 0.05 : 0.5;
    scale.low = low - room;
    scale.high = high + room;
    std::erase_if(scale.ticks, [&](const Tick& tick) {
        return high > low ? tick.at < scale.low || tick.at > scale.high : true;
    });
    if (scale.ticks.empty()) {
        scale.ticks.push_back({low, short_text(low)});
    }
    return scale;
}

Scale scale_for_data(std::string label, const Figure& figure) {
    double low = 0;
    double high = 0;
    for (const Panel& panel : figure.panels) {
        for (const Series& series : panel.series) {
            for (const PlotPoint& point : series.points) {
                low = std::min(low, point.y.low);
                high = std::max(high, point.y.high);
            }
        }
    }
    return round_scale(std::move(label), low, high, figure.percent);
}

}  // namespace aislelab
