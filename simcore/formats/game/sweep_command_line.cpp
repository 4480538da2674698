#include "simcore/formats/game/sweep_command_line.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/document.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/sweep_file.h"

namespace aislelab {
namespace {

void check_same_content(const SweepSpec& spec, const Game& game) {
    const bool same =
        spec.game.night_count() == game.night_count() && same_objective(spec.game, game) &&
        spec.game.archetypes() == game.archetypes() &&
        std::ranges::all_of(
            spec.nights,
            [&](int night) { return *spec.game.layout(night) == *game.layout(night); }) &&
        std::ranges::equal(spec.game.personas(), game.personas(), {}, &Persona::name,
                           &Persona::name) &&
        std::ranges::equal(spec.game.fixtures(1), game.fixtures(1), {}, &Fixture::name,
                           &Fixture::name);
    if (!same) {
        throw InputError(
            fmt::format("That sweep's plans, steps, archetypes, personas or fixtures are not those "
                        "of {}, so options alone "
                        "cannot repeat it. Open a game file that has them, or press Run again.",
                        game.name));
    }
}

}  // namespace

std::string shell_quoted(std::string_view text) {
    const bool plain =
        !text.empty() && lower_case(text).find_first_not_of(
                             "abcdefghijklmnopqrstuvwxyz0123456789._-+=,:/") == std::string::npos;
    return plain ? std::string(text) : fmt::format("'{}'", replace_all(text, "'", "'\\''"));
}

std::vector<std::string> settings_between(const Game& source, const Game& tuned) {
    // General keys come first, and may change the personas' own values, which then need setting
    // back.
    Game reached = source;
    std::vector<std::string> settings;
    for (const Setting& setting : tuned.settings()) {
        if (setting.text() != reached.setting(setting.key).text()) {
            settings.push_back(setting.key + "=" + replace_all(setting.text(), " ", ""));
            reached.assign(parse_assignment(reached, settings.back()), Source::user);
        }
    }
    return settings;
}

std::string sweep_command_line(const SweepSpec& spec, const std::string& source, const Game& game,
                               const Path& results) {
    check_same_content(spec, game);
    std::string line = "aislelab sweep";
    const auto add = [&](std::string_view option, const std::string& value) {
        // Joined by =, a value that starts with a dash is not taken for an option.
        line += fmt::format(" --{}{}{}", option, value.starts_with('-') ? '=' : ' ',
                            shell_quoted(value));
    };
    add("db", results.string());
    if (source != default_game) {
        add("game", source);
    }
    for (const std::string& setting : settings_between(game, spec.game)) {
        add("set", setting);
    }
    // A sweep file's keys are the command's options.
    const Node options = parse_document(sweep_text(spec), "the sweep");
    for (const Node& option : options.members()) {
        for (const Node* value : option.entries()) {
            add(option.name, value->spelling);
        }
    }
    return line;
}

}  // namespace aislelab
