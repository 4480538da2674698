#include "simcore/tuning/phrasing.h"

#include "simcore/base/text.h"
#include "simcore/report/findings.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

TEST(Phrasing, UsesTheGamesWordsInOurTextAndNowhereElse) {
    const GameWords words{.level = "act", .hunter = "{guard}", .place = "keep", .item = "relic"};
    EXPECT_EQ(phrase(words, "Nights: a night, an item. The hunter's {} in the store; to store.",
                     "night shift"),
              "Acts: an act, a relic. The {guard}'s night shift in the keep; to store.");
    EXPECT_EQ(reworded(words, "--nights hunter.leash night_multiplier midnight"),
              "--nights hunter.leash night_multiplier midnight");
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
            return lower_case(text).find("night") == std::string::npos;
        });
        EXPECT_THAT(texts, testing::IsEmpty());
    }
}

}  // namespace
}  // namespace aislelab
