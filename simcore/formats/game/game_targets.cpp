#include "simcore/formats/game/game_targets.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

std::vector<double> read_target_edge(const Node& edge, const Game& game) {
    const int night_count = game.night_count();
    std::vector<double> shares;
    for (const Node* entry : edge.entries()) {
        if (entry->number() < 0 || entry->number() > 1) {
            entry->refuse(
                reworded(game.words, "a target is a share of {levels} from 0 to 1, such as 0.75"));
        }
        shares.push_back(entry->number());
    }
    if (shares.size() != 1 && std::ssize(shares) != night_count) {
        edge.refuse(phrase(game.words, "give one value, or one for each of the {} {levels}, not {}",
                           night_count, shares.size()));
    }
    shares.resize(night_count, double{shares.back()});
    return shares;
}

}  // namespace

std::vector<RateTarget> read_targets(const Game& game, const Node& table) {
    std::vector<RateTarget> targets =
        table.members().empty() ? std::vector<RateTarget>() : game.targets;
    for (const Node& entry : table.members()) {
        RateTarget target{located(entry.place(), [&] { return game.persona(entry.name).name; }),
                          {}};
        std::erase_if(targets,
                      [&](const RateTarget& old) { return old.persona == target.persona; });
        if (entry.members().empty()) {
            continue;
        }
        entry.allow_only({"low", "high"});
        const std::vector<double> low = read_target_edge(entry.require("low"), game);
        const std::vector<double> high = read_target_edge(entry.require("high"), game);
        for (std::size_t night = 0; night < low.size(); ++night) {
            if (low[night] > high[night]) {
                entry.require("low").refuse(
                    phrase(game.words, "on {level} {} it is above high", night + 1));
            }
            target.nights.push_back({low[night], high[night]});
        }
        targets.push_back(std::move(target));
    }
    return targets;
}

std::string targets_text(const Game& game) {
    std::string text;
    for (const RateTarget& target : game.targets) {
        std::vector<std::string> low;
        std::vector<std::string> high;
        for (const Interval band : target.nights) {
            low.push_back(exact_text(band.low));
            high.push_back(exact_text(band.high));
        }
        text += fmt::format("\n[targets.{}]\nlow = [{}]\nhigh = [{}]\n",
                            toml_quoted(target.persona), join(low, ", "), join(high, ", "));
    }
    return text;
}

}  // namespace aislelab
