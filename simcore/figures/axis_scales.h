#pragma once

#include "simcore/figures/selection.h"

// How a varied parameter is laid along a chart's edge.
namespace aislelab {

std::vector<double> sorted_values(const Axis& axis);

/// "chase speed", from "Chase speed (m/s)".
std::string subject_of(const Game& game, const Axis& axis);

/// Evenly spaced places, one for each value: for categories and heat maps.
Scale stepped_scale(const Game& game, const Axis& axis);

}  // namespace aislelab
