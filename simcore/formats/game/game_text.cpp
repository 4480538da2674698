#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_import.h"
#include "simcore/formats/game/game_roster.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/game_targets.h"
#include "simcore/formats/layouts/layout_text.h"

namespace aislelab {
namespace {

template <typename Range, typename Text>
std::string quoted_list(const Range& entries, Text text_of) {
    std::vector<std::string> texts;
    texts.reserve(entries.size());
    for (const auto& entry : entries) {
        texts.push_back(toml_quoted(text_of(entry)));
    }
    return "[" + join(texts, ", ") + "]";
}

/// In order of key, so that equal games give equal text however they were put together.
std::vector<Setting> sorted_settings(const Game& game) {
    std::vector<Setting> settings = game.settings();
    std::ranges::sort(settings, {}, &Setting::key);
    return settings;
}

std::string values_under(const std::vector<Setting>& settings, const std::string& prefix) {
    std::string text;
    for (const Setting& setting : settings) {
        if (setting.key.starts_with(prefix)) {
            text +=
                fmt::format("{} = {}\n", setting.key.substr(prefix.size()), setting.file_text());
        }
    }
    return text;
}

std::string sources_text(const std::vector<Setting>& settings) {
    std::string text = "\n[sources]\n";
    for (const Setting& setting : settings) {
        const bool one_source =
            std::ranges::count(setting.nights, setting.source(), &NightValue::source) ==
            std::ssize(setting.nights);
        text += fmt::format("{} = {}\n", toml_quoted(setting.key),
                            one_source ? toml_quoted(name_of(setting.source()))
                                       : quoted_list(setting.nights, [](NightValue night) {
                                             return name_of(night.source);
                                         }));
    }
    return text;
}

}  // namespace

std::string game_text(const Game& game) {
    const std::vector<Setting> settings = sorted_settings(game);
    std::string text = fmt::format("name = {}\ndefault_personas = {}\n\n", toml_quoted(game.name),
                                   quoted_list(game.default_personas, std::identity()));
    for (const Parameter& parameter : parameter_table()) {
        text += fmt::format("{} = {}\n", parameter.key, game.setting(parameter.key).file_text());
    }
    text += polygon_text(game, "") + objective_text(game);
    for (const Fixture& fixture : game.fixtures(1)) {
        text += fmt::format("\n[fixtures.{}]\nletter = {}\n{}", toml_quoted(fixture.name),
                            toml_quoted(std::string(1, fixture.letter)),
                            values_under(settings, "fixtures." + fixture.name + "."));
    }
    for (const std::string& archetype : game.archetypes()) {
        text += fmt::format(
            "\n[hunters.{}]\n{}", toml_quoted(archetype),
            values_under(settings, "hunters." + archetype + ".") + polygon_text(game, archetype));
    }
    text += words_and_barks_text(game);
    std::string audience = "\n[audience]\n";
    for (const Persona& persona : game.personas()) {
        text += fmt::format("\n[personas.{}]\ndescription = {}\n{}", toml_quoted(persona.name),
                            toml_quoted(persona.description),
                            values_under(settings, "personas." + persona.name + "."));
        audience += fmt::format("{} = {}\n", toml_quoted(persona.name),
                                exact_text(persona.audience_weight));
    }
    text += audience + targets_text(game) + import_rules_text(game.import_rules) +
            sources_text(settings);
    for (int night = 1; night <= game.night_count(); ++night) {
        const Layout& layout = *game.layout(night);
        text += fmt::format(
            "\n[[layouts]]\nname = {}\nplan = \"\"\"\n{}\"\"\"\n", toml_quoted(layout.name),
            replace_all(replace_all(layout_text(layout), "\\", "\\\\"), "\"", "\\\""));
    }
    return text;
}

}  // namespace aislelab
