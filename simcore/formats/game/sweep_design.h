#pragma once

#include "simcore/formats/game/sweep_options.h"
#include "simcore/stats/designs.h"
#include "simcore/tuning/span.h"

// Where a sweep's points lie: on a grid, spread through ranges, or as listed.
namespace aislelab {

/// Reads each as parse_span() does, and refuses two that move the same value or one that no bot of
/// the sweep would feel.
std::vector<Span> parse_spans(const SweepSpec& spec, const std::vector<Given>& texts);

/// Gives the sweep these points, each with a place in every span.
void list_points(SweepSpec& spec, const std::vector<Span>& spans,
                 const std::vector<UnitPoint>& points);

/// Gives the sweep the axes that `vary`, `design`, `points` and `crowds` describe.
void resolve_design(const SweepOptions& options, SweepSpec& spec);

}  // namespace aislelab
