#include "ui/widgets/setting_text.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

std::string change_of_setting(const Game& game, const Setting& before, const Setting& after) {
    std::vector<int> nights;
    for (int night = 1; night <= game.night_count(); ++night) {
        if (before.on(night).value != after.on(night).value) {
            nights.push_back(night);
        }
    }
    const std::string label = setting_label(game, after);
    const bool is_uniform = before.same_every_night() && after.same_every_night();
    if (!is_uniform && nights.size() != 1) {
        return fmt::format("{} to {}", label, setting_values(after));
    }
    const int night = is_uniform ? 1 : nights.front();
    return fmt::format("{} from {} to {}{}", label,
                       before.parameter->text_of(before.on(night).value),
                       setting_values({after.key, after.parameter, {after.on(night)}}),
                       is_uniform ? "" : phrase(game.words, " on {level} {}", night));
}

}  // namespace

std::string setting_label(const Game& game, const Setting& setting) {
    std::string label = reworded(game.words, setting.parameter->label);
    if (setting.key == setting.parameter->key) {
        return label;
    }
    const std::vector<std::string> parts = split(setting.key, '.');
    const int owner = setting.key.starts_with("objective.steps.") ? 2 : 1;
    if (is_objective_key(setting.key) && std::ssize(parts) > owner + 2) {
        const Parameter& changed =
            *game.setting(join({parts.begin() + owner + 2, parts.end()}, ".")).parameter;
        label = reworded(game.words, changed.label);
        if (&changed != setting.parameter) {
            label +=
                setting.parameter == &operand_parameter(changed, Operator::scale) ? " ×" : " +";
        }
    }
    return fmt::format("{}: {}", parts[owner], lower_case(label));
}

std::string setting_values(const Setting& setting) {
    std::string text = setting.shown();
    std::erase_if(text, [](char letter) { return letter == '[' || letter == ']'; });
    return text.ends_with(" x") ? text.substr(0, text.size() - 2) : text;
}

std::vector<std::string> value_changes(Game before, Game after) {
    const int nights = std::min(before.night_count(), after.night_count());
    for (const auto& [game, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        game->set_night_count(nights);
        for (const std::string& archetype : other->archetypes()) {
            game->define_archetype(archetype);
        }
    }
    std::vector<std::string> lines;
    try {
        for (const std::string& key : changed_keys(before, after)) {
            lines.push_back(change_of_setting(after, before.setting(key), after.setting(key)));
        }
    } catch (const InputError&) {
        lines.emplace_back("Other personas or fixtures");
    }
    return lines;
}

}  // namespace aislelab
