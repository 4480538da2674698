#pragma once

#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

enum class SummaryKind : std::uint8_t { rates, measures, funnel, audience };

/// Reads "rates", "measures", "funnel" or "audience".
SummaryKind parse_summary_kind(std::string_view name);

/// Writes one table for the given sweeps. Every row starts with its sweep, point, varied values and
/// night.
void write_summary(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                   SummaryKind kind, TableSink& sink);

}  // namespace aislelab
