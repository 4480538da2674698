// The part of Game that deals in `hunters.NAME.*`.
#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/tuning/game.h"

namespace aislelab {

bool is_archetype_key(std::string_view key) {
    return key.starts_with("hunters.");
}

bool varies_by_archetype(const Parameter& parameter) {
    constexpr std::array<std::string_view, 9> sections{"hunter.",    "vision.",  "fill.",
                                                       "awareness.", "hearing.", "sensing.",
                                                       "search.",    "radio.",   "gaze."};
    constexpr std::array<std::string_view, 3> others{"noise.chase_range", "noise.lifts_leash",
                                                     "noise.chase_stares"};
    // The sight masks are made once for a plan.
    if (parameter.key == "vision.seal_diagonals") {
        return false;
    }
    return std::ranges::count(others, parameter.key) > 0 ||
           std::ranges::any_of(sections, [&](std::string_view section) {
               return parameter.key.starts_with(section);
           });
}

std::string archetype_key(std::string_view archetype, const Parameter& parameter) {
    constexpr std::string_view implied = "hunter.";
    return fmt::format(
        "hunters.{}.{}", archetype,
        parameter.key.substr(parameter.key.starts_with(implied) ? implied.size() : 0));
}

Setting Game::archetype_setting(std::string_view key) const {
    const std::vector<std::string> parts = split(key, '.');
    if (std::ranges::count(archetypes_, parts[1]) == 0) {
        throw InputError(fmt::format("the game has no [hunters.{}]{}", parts[1],
                                     suggestion(parts[1], archetypes_)));
    }
    const std::string rest = join({parts.begin() + 2, parts.end()}, ".");
    const Setting* general = find(parts.size() == 3 ? "hunter." + rest : rest);
    if (general == nullptr) {
        std::vector<std::string> known;
        for (const Parameter& parameter : parameter_table()) {
            if (varies_by_archetype(parameter)) {
                known.push_back(archetype_key(parts[1], parameter));
            }
        }
        throw InputError(fmt::format("unknown key '{}'{}", key, suggestion(key, known)));
    }
    if (general->key != general->parameter->key || !varies_by_archetype(*general->parameter)) {
        throw InputError(fmt::format("{} is the same for all hunters; set it without hunters.{}",
                                     general->key, parts[1]));
    }
    const std::string own_key = archetype_key(parts[1], *general->parameter);
    const Setting* own = find(own_key);
    return own != nullptr ? *own : Setting{own_key, general->parameter, general->nights};
}

std::shared_ptr<const Roster> Game::cast_over(const Tuning& general, int night) const {
    if (archetypes_.empty() && barks.empty() && words == GameWords()) {
        return nullptr;
    }
    auto roster = std::make_shared<Roster>(Roster{{}, barks, words});
    for (const std::string& archetype : archetypes_) {
        const std::string prefix = fmt::format("hunters.{}.", archetype);
        Tuning& tuning = roster->archetypes.emplace_back(Archetype{archetype, general}).tuning;
        for (const Setting& setting : settings_) {
            if (setting.key.starts_with(prefix)) {
                setting.parameter->binding.store(tuning, setting.on(night).value);
            }
        }
    }
    return roster;
}

}  // namespace aislelab
