#include <iostream>

#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/figures/chart_request.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

ExitStatus run_chart(const Arguments& arguments) {
    const Database database(arguments.get("DB"), Database::Access::read);
    const ChartRequest request{.x = arguments.get("--x", "night"),
                               .y = arguments.get("--y"),
                               .metric = arguments.get("--metric", "night"),
                               .at = arguments.all("--at"),
                               .nights = arguments.get("--nights"),
                               .personas = arguments.get("--personas")};
    const std::vector<StoredSweep> sweeps = chosen_sweeps(database, arguments);
    const StoredSweep& sweep =
        *located(arguments.get("DB"), [&] { return &require_sweep(sweeps, request); });
    save_figure_headless(build_figure(database, sweep, request), arguments.get("--out"));
    std::cerr << "Drew sweep " << sweep.info.id << " (" << sweep.info.name << ") in "
              << arguments.get("--out") << '\n';
    return ExitStatus::done;
}

std::string metric_help() {
    std::string help = "What to show (default: night)";
    for (const MetricChoice& choice : metric_choices("night")) {
        help.append("\n  ").append(choice.key).append(": ").append(choice.label);
    }
    return help +
           "\nThose from causes on need --x night. With --x time: night, caught or first_detection";
}

}  // namespace

Command chart_command() {
    return {
        "chart",
        "Draw a stored sweep as PNG, SVG or PDF",
        with_shared({"DB"},
                    {{"--out", "FILE", "The picture: .png, .svg or .pdf", Option::Kind::required},
                     {"--x", "PARAMETER", "A varied parameter, night (the default) or time"},
                     {"--y", "PARAMETER", "A second varied parameter, for a heat map"},
                     {"--metric", "METRIC", metric_help()},
                     {"--sweep", "ID|NAME", "The sweep (default: the newest that suits)"},
                     {"--at", "KEY=VALUE",
                      "Where to hold a varied parameter that is not drawn (default: nearest the "
                      "game's value)",
                      Option::Kind::repeated},
                     {"--nights", "1-3,6", "Draw only these nights"},
                     {"--personas", "A,B", "Draw only these personas"}}),
        {"chart results.db --x hunter.chase_speed --out speed.png",
         "chart results.db --x night --metric chase --out curve.svg",
         "chart results.db --x hunter.chase_speed --y player.stamina --out grid.pdf",
         "chart results.db --x time --metric caught --out course.png"},
        run_chart};
}

}  // namespace aislelab
