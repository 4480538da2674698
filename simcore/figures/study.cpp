#include "simcore/figures/study.h"

#include <fmt/format.h>

#include "simcore/formats/datasets.h"
#include "simcore/formats/game/sweep_file.h"

namespace aislelab {

std::vector<SweepSpec> study_sweeps(const SweepOptions& overrides) {
    std::vector<SweepSpec> sweeps;
    for (const std::string_view name :
         {"difficulty", "chase-speed", "sprint-speed", "stamina", "chase-range"}) {
        SweepOptions options = read_sweep_file(datasets_folder() / default_game / "sweeps" /
                                               fmt::format("{}.toml", name));
        options.override_with(overrides);
        sweeps.push_back(resolve_sweep(options));
    }
    return sweeps;
}

std::vector<StudyChart> study_charts() {
    return {
        {"difficulty", "Difficulty curve", 0, {.x = "night"}},
        {"chase-speed", "Chase speed", 1, {.x = "hunter.chase_speed"}},
        {"sprint-speed", "Sprint speed", 2, {.x = "player.sprint_speed"}},
        {"stamina", "Stamina", 3, {.x = "player.stamina"}},
        {"chase-range", "Chase range", 4, {.x = "hunter.chase_range"}},
        {"chase-range-chases",
         "Chase range and the number of chases",
         4,
         {.x = "hunter.chase_range", .metric = "chases"}},
    };
}

}  // namespace aislelab
