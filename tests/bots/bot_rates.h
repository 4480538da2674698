#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "simcore/results/measures.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// A sweep of the shipped game with no axes, in short form.
struct Trial {
    std::string personas;
    int bots = 300;
    std::string nights = "1-6";
    std::vector<std::string> settings = {};
    /// On every night, in place of the shipped plans.
    std::optional<Layout> plan = std::nullopt;
};

/// Plays a trial, and gives its measures. Shares are in percent.
class BotRates {
public:
    explicit BotRates(const Trial& trial);

    [[nodiscard]] double escaped(const std::string& persona, int night) const {
        return measure("night", persona, night);
    }

    /// Night 0 stands for all nights together.
    [[nodiscard]] double measure(const std::string& key, const std::string& persona,
                                 int night = 0) const;

private:
    std::map<std::tuple<std::string, std::string, int>, RatioSums> sums_;
};

}  // namespace aislelab
