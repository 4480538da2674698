#include "simcore/figures/study.h"

#include <fmt/format.h>

#include "simcore/formats/datasets.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/results/sweep_catalogue.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

std::vector<std::string> study_axes(const std::string& flags) {
    std::vector<std::string> axes;
    for (const StudyLever& lever : study_levers(sweep_of(flags).game)) {
        axes.push_back(lever.axis);
    }
    return axes;
}

TEST(Study, OfTheDefaultGameIsItsShippedSweeps) {
    const std::vector<SweepSpec> sweeps = study_sweeps({});
    const std::vector<StudyChart> charts = study_charts(sweeps[0].game);
    ASSERT_EQ(charts.size(), 6);
    for (const StudyChart& chart : std::span(charts).first(5)) {
        const SweepSpec shipped =
            resolve_sweep(read_sweep_file(locate_file(chart.file_stem, "sweeps")));
        EXPECT_EQ(spec_hash(sweeps[chart.sweep]), spec_hash(shipped)) << chart.file_stem;
        EXPECT_EQ(sweeps[chart.sweep].name, shipped.name);
    }
}

TEST(Study, OfAGameAboutConesChartsSightAroundItsOwnValues) {
    EXPECT_THAT(
        study_axes("--set vision.shape=cone --set vision.angle=280 --set hunter.sight_range=8 "
                   "--set awareness.model=timer"),
        testing::ElementsAre("hunter.sight_range=4,6,8,10,12", "vision.angle=140,210,280,350",
                             mentions("awareness.threshold="), mentions("hunter.patrol_speed=")));
    EXPECT_THAT(study_axes("--game harbor-siege"), testing::Contains(mentions("sight_range")));
    for (const char* game : {"blank", "heist"}) {
        EXPECT_THAT(study_axes(std::string("--game ") + game),
                    testing::AllOf(testing::SizeIs(4), testing::Contains(mentions("sight_range"))));
    }
    EXPECT_EQ(study_axes("--set hunter.chase_speed=10")[0], "hunter.chase_speed=5,7.5,10,12.5,15");
}

}  // namespace
}  // namespace aislelab
