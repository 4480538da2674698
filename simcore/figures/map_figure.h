#pragma once

#include "simcore/figures/selection.h"
#include "simcore/results/places.h"

// Heat maps on the floor plan.
namespace aislelab {

struct MapMetric {
    std::string_view key;
    std::string_view title;
    /// What is counted in a square, in the plural.
    std::string_view counted;
    /// Nothing for traffic, which counts every step into a square.
    std::optional<Happening> what;
    bool per_visit = false;
};

std::span<const MapMetric> map_metrics();

/// Null for any other key.
const MapMetric* find_map_metric(std::string_view key);

/// One panel for each night. Throws InputError if the sweep lacks the events that it needs, or if
/// it needs traffic and the sweep is from another core version.
Figure map_figure(const Selection& selection, const MapMetric& metric);

/// The runs that the map counts in one square of one night, in order.
std::vector<std::int64_t> runs_at_square(const Selection& selection, const MapMetric& metric,
                                         int night, Coord square);

}  // namespace aislelab
