#include <iostream>

#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/parameter_listing.h"

namespace aislelab {
namespace {

ExitStatus run_params(const Arguments& arguments) {
    if (arguments.has("--reference")) {
        for (const char* other : {"--game", "--set", "--night", "--format"}) {
            if (arguments.has(other)) {
                throw InputError(
                    std::string("--reference shows the defaults, and cannot be combined with ") +
                    other);
            }
        }
        std::cout << parameter_reference();
        return ExitStatus::done;
    }
    const Game game = resolve_game(sweep_options_from(arguments));
    std::optional<int> night;
    if (arguments.has("--night")) {
        night = located("--night", [&] {
            return parse_whole_number(arguments.get("--night"), 1, game.night_count());
        });
    }
    list_parameters(game, night, *output_table(arguments));
    return ExitStatus::done;
}

}  // namespace

Command params_command() {
    return {"params",
            "List every value of the game, with its unit and where it comes from",
            with_shared({"--game", "--set", "--format"},
                        {{"--night", "N", "Show the values on one night"},
                         {"--reference", "", "Print the reference page, with limits, in Markdown",
                          Option::Kind::flag}}),
            {"params --night 4", "params --set hunter.chase_range+=2 --format csv"},
            run_params};
}

}  // namespace aislelab
