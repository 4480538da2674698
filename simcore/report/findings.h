#pragma once

#include "simcore/figures/figure.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// What a sweep shows, in plain sentences worked out from its runs. A difference is called one only
/// where the 95% limits of its two ends do not overlap.
std::vector<std::string> findings_of(const Database& database, const StoredSweep& sweep);

/// How one persona fares over the nights.
struct Portrait {
    Figure funnel;
    Figure causes;
    /// The largest drop, any rise, the targets missed, the commonest catch and the campaign.
    std::vector<std::string> findings;
};

Portrait portrait_of(const Database& database, const StoredSweep& sweep,
                     const std::string& persona);

}  // namespace aislelab
