#pragma once

#include "simcore/answers/check_file.h"
#include "simcore/answers/outcomes.h"

namespace aislelab {

/// One or more versions of a game as they were played: side a, and side b of any comparison.
struct Evidence {
    Outcomes a;
    std::optional<Outcomes> b;
};

/// Something that is true of the game as it is.
struct Conclusion {
    /// "order", "drop", "comparison" or "check".
    std::string kind;
    std::string text;
    /// By how much it is still true at a point of some other evidence; negative where it is not.
    /// Empty if the game as it is did not settle the matter.
    std::function<Estimate(const Evidence&, std::int64_t point)> room = {};
};

/// The order of the nights, the largest drop, each night's verdict if there is a side b, and each
/// check that is not a constraint.
std::vector<Conclusion> conclusions_from(const Evidence& baseline, const Mix& mix,
                                         const std::vector<Check>& checks, double margin);

}  // namespace aislelab
