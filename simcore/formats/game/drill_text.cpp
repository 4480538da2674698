#include "simcore/formats/game/drill_text.h"

#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "simcore/formats/datasets.h"
#include "simcore/formats/layouts/layout_text.h"

namespace aislelab {
namespace {

toml::table table_of_step(const DrillStep& step) {
    toml::table table;
    if (step.go) {
        table.insert("go", toml::array{step.go->column, step.go->row});
    }
    if (step.gait) {
        table.insert("gait", *step.gait == Gait::sprint ? "sprint" : "walk");
    }
    if (step.stance) {
        table.insert("stance", name_in(stance_names, *step.stance));
    }
    if (step.interact) {
        table.insert("interact", *step.interact);
    }
    if (step.hide) {
        table.insert("hide", *step.hide);
    }
    return table;
}

}  // namespace

std::string way_drill_text(const Drill& drill, const SweepOptions& options) {
    toml::array settings;
    for (const Given& setting : options.set) {
        settings.push_back(setting.text);
    }
    settings.push_back("team.size=1");
    toml::table head{{"night", drill.night},
                     {"seed", drill.seed},
                     {"set", settings},
                     {"plan", layout_text(*drill.game.layout(drill.night))}};
    if (options.game) {
        const Path file = locate_game(options.game->text, options.game->folder);
        head.insert("game", is_shipped(file) && !options.game->text.ends_with(".toml")
                                ? options.game->text
                                : std::filesystem::absolute(file).string());
    }
    std::ostringstream text;
    text << "# A way through the level that nobody sees or hears.\n"
         << fmt::format("seconds = {:.2f}\n", drill.seconds) << head << '\n';
    for (const DrillStep& step : drill.steps) {
        text << fmt::format("\n[[step]]\nat = {:.2f}\n", step.at) << table_of_step(step) << '\n';
    }
    return text.str();
}

}  // namespace aislelab
