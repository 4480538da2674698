#pragma once

#include "simcore/stats/sobol_indices.h"

namespace aislelab {

/// Sobol indices from orthonormal polynomials that are fitted to Saltelli's design: up to degree
/// four in each input, and as many products of two inputs as the groups can bear. Noise widens
/// these limits far less than those of sobol_indices(). Nothing if the polynomials detectably miss
/// part of the response. `levels` holds each input's number of equally likely values, or 0 if it is
/// continuous.
std::optional<SobolAnalysis> polynomial_indices(std::span<const UnitPoint> design,
                                                std::span<const Readings> responses,
                                                std::span<const std::int64_t> levels,
                                                std::uint64_t seed);

}  // namespace aislelab
