#pragma once

#include "simcore/results/queries.h"

namespace aislelab {

/// The same bots playing on through the nights. A bot keeps its traits, so one that struggles on
/// one night is likely to struggle on the next: the funnel is not the product of the nights' rates.
class Campaign {
public:
    /// `attempts[n][b]` is the attempt on which bot b escaped the n-th night, or 0 if it never did.
    /// Bots that have not yet played every night are left out.
    explicit Campaign(const std::vector<std::vector<int>>& attempts);

    static Campaign load(const Database& database, std::int64_t sweep_id, std::int64_t point,
                         const std::vector<int>& nights, const std::string& persona);

    [[nodiscard]] std::int64_t bots() const { return bots_; }

    /// The bots that get through the first `nights` nights with `retries` retries on each.
    [[nodiscard]] std::int64_t finishers(std::size_t nights, int retries) const;

    /// The attempts used on the n-th night, from 0, by each bot that reaches it with `retries` on
    /// each. A bot that never escapes it has used them all.
    [[nodiscard]] RatioSums attempts_on(std::size_t night, int retries) const;

private:
    [[nodiscard]] bool gets_through(std::int64_t bot, std::size_t nights, int retries) const;

    std::vector<std::vector<int>> attempts_;
    std::int64_t bots_ = 0;
};

}  // namespace aislelab
