#pragma once

#include <fmt/format.h>

#include "simcore/figures/selection.h"
#include "simcore/figures/timeouts.h"
#include "simcore/report/findings.h"

namespace aislelab {

/// What a sentence adds about the points that it quotes.
class TimeoutClauses {
public:
    TimeoutClauses(const Database& database, const StoredSweep& sweep)
        : values_(database, sweep.info.id, *find_measure("timeout")), game_(&sweep.spec.game) {}

    /// Empty unless the worst of them is notable.
    [[nodiscard]] std::string of(const std::vector<PlotPoint>& points) const {
        double worst = 0;
        for (const PlotPoint& point : points) {
            worst = std::max(worst, at(point.origin));
        }
        return worst > notable_timeouts ? fmt::format(" (up to {} timed out)", percent(worst)) : "";
    }

    [[nodiscard]] std::string between(const PlotPoint& from, const PlotPoint& to) const {
        return timeouts_explain(to.y.value - from.y.value, at(to.origin) - at(from.origin))
                   ? fmt::format(" (mostly through timeouts, which go from {} to {})",
                                 percent(at(from.origin)), percent(at(to.origin)))
                   : of({from, to});
    }

    [[nodiscard]] double at(const Origin& origin) const {
        if (origin.persona.empty()) {
            return values_.audience_mix(*game_, origin.point, origin.night)
                .value_or(PlotPoint())
                .y.value;
        }
        const CellValue* value = values_.find({origin.point, origin.night, origin.persona});
        return value != nullptr ? value->estimate->value : 0;
    }

private:
    MeasureValues values_;
    const Game* game_;
};

}  // namespace aislelab
