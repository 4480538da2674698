#include "simcore/tuning/phrasing.h"

#include "simcore/base/text.h"
#include "simcore/report/findings.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

TEST(Phrasing, FillsSlotsAndNothingElse) {
    const GameWords words{.level = "act", .hunter = "{item}", .place = "keep", .item = "relic"};
    EXPECT_EQ(phrase(words, "{Levels}: {a level}, {an item}. The {hunter}'s {} in the {place}.",
                     "{level} shift"),
              "Acts: an act, a relic. The {item}'s {level} shift in the keep.");
    EXPECT_EQ(reworded(words, "A night's hunter.leash {1,2} {} }{"),
              "A night's hunter.leash {1,2} {} }{");
}

TEST(Phrasing, EverySlotInTheTablesIsKnown) {
    for (const Parameter& parameter : parameter_table()) {
        EXPECT_THAT(reworded({}, fmt::format("{} {}", parameter.label, parameter.description)),
                    testing::Not(testing::HasSubstr("{")));
    }
    for (const Measure& measure : measure_table()) {
        EXPECT_THAT(reworded({}, fmt::format("{} {}", measure.label, measure.description)),
                    testing::Not(testing::HasSubstr("{")));
    }
}

TEST(Phrasing, NoChartOrFindingOfAnotherGameSpeaksOfNights) {
    const ResultsFile file;
    for (const char* axes : {"", " --vary player.stamina=1,4 --vary hunter.leash=3,7"}) {
        SweepSpec spec = sweep_of(
            std::string("--nights 3,4 --personas novice,average --runs 3 --retries 1") + axes);
        spec.game.words.level = "level";
        const StoredSweep sweep =
            load_sweep(file.database(), run_sweep(file.database(), spec, {}).sweep_id);
        std::vector<std::string> texts = findings_of(file.database(), sweep);
        for (const std::string& x : x_choices(spec)) {
            for (const MetricChoice& metric : metric_choices(x, &spec)) {
                const Figure figure =
                    build_figure(file.database(), sweep,
                                 {.x = x,
                                  .y = x == "hunter.leash" ? "player.stamina" : "",
                                  .metric = metric.key});
                texts.insert(
                    texts.end(),
                    {metric.label, figure.title, figure.subtitle, figure.caption, figure.footer,
                     figure.x.label, figure.y.label, figure.heat.label, figure.panels.at(0).title});
                std::ranges::transform(figure.panels[0].series, std::back_inserter(texts),
                                       &Series::label);
            }
        }
        std::erase_if(texts, [](const std::string& text) {
            return lower_case(text).find("night") == std::string::npos &&
                   text.find('{') == std::string::npos;
        });
        EXPECT_THAT(texts, testing::IsEmpty());
    }
}

}  // namespace
}  // namespace aislelab
