#include "simcore/figures/campaign.h"

#include <algorithm>

namespace aislelab {

Campaign::Campaign(const std::vector<std::vector<int>>& attempts) : attempts_(attempts.size()) {
    const std::size_t most_bots =
        std::ranges::min_element(attempts, {}, &std::vector<int>::size)->size();
    for (std::size_t bot = 0; bot < most_bots; ++bot) {
        if (std::ranges::all_of(attempts, [&](const std::vector<int>& night) {
                return night[bot] != not_played;
            })) {
            for (std::size_t night = 0; night < attempts.size(); ++night) {
                attempts_[night].push_back(attempts[night][bot]);
            }
            ++bots_;
        }
    }
}

Campaign Campaign::load(const Database& database, std::int64_t sweep_id, std::int64_t point,
                        const std::vector<int>& nights, const std::string& persona) {
    std::vector<std::vector<int>> attempts;
    attempts.reserve(nights.size());
    for (const int night : nights) {
        attempts.push_back(winning_attempts(database, sweep_id, {point, night, persona}));
    }
    return Campaign(attempts);
}

bool Campaign::gets_through(std::int64_t bot, std::size_t nights, int retries) const {
    return std::ranges::all_of(
        std::span(attempts_).first(nights),
        [&](const std::vector<int>& night) { return night[bot] > 0 && night[bot] <= retries + 1; });
}

std::int64_t Campaign::finishers(std::size_t nights, int retries) const {
    std::int64_t count = 0;
    for (std::int64_t bot = 0; bot < bots_; ++bot) {
        count += gets_through(bot, nights, retries) ? 1 : 0;
    }
    return count;
}

RatioSums Campaign::attempts_on(std::size_t night, int retries) const {
    RatioSums sums;
    for (std::int64_t bot = 0; bot < bots_; ++bot) {
        if (gets_through(bot, night, retries)) {
            sums.add(gets_through(bot, night + 1, retries) ? attempts_[night][bot] : retries + 1,
                     1);
        }
    }
    return sums;
}

}  // namespace aislelab
