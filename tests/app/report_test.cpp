#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/app/program.h"

namespace aislelab {
namespace {

using Reports = Program;

TEST_F(Reports, PutFindingsFirstAndKeepNamesAsText) {
    folder.write("game.toml",
                 "base = 'aisle7'\nname = '<script>x</script> & co'\n[player]\nstamina = 3\n");
    output_of(
        "sweep --db r.db --game game.toml --nights 1,4 --personas average --runs 100 --retries 1",
        {"--name", "<b>\"base\"</b>"});
    output_of(
        "sweep --db r.db --game game.toml --nights 4 --personas average --runs 50 --vary "
        "hunter.chase_speed=3,6");
    output_of("report r.db --out r.html");
    const std::string html = folder.read("r.html");

    const Lines rates =
        query_lines(Database(folder / "r.db", Database::Access::read),
                    "SELECT escaped FROM escape_rates WHERE sweep_id = 1 ORDER BY night");
    std::size_t last = 0;
    for (const std::string& part : Words{
             "<h1>&lt;script&gt;x&lt;/script&gt; &amp; co", "with stamina at 3 s",
             "Is the game on target?", "Contents", "&lt;b&gt;&quot;base&quot;&lt;/b&gt; (sweep 1)",
             fmt::format("<figcaption>The average bots escape {}% of the time on night 1, and {}% "
                         "on night 4",
                         rates[0], rates[1]),
             "alt=\"Difficulty curve", "alt=\"Where bots are caught",
             "Chase speed (m/s), from 3 to 6: ", "alt=\"Nights escaped against chase speed",
             "Typical runs", "<animateTransform", "What was assumed", "<td>3 s</td>\n<td>user</td>",
             "aislelab sweep --db r.db --repeat 2"}) {
        last = html.find(part, last);
        ASSERT_NE(last, std::string::npos) << part;
    }
    for (const char* forbidden : {"<script>x", "<b>", "href=\"http", "src=\"http"}) {
        EXPECT_EQ(html.find(forbidden), std::string::npos) << forbidden;
    }

    output_of("report r.db --sweep 2 --out r.pdf");
    EXPECT_THAT(folder.read("r.pdf"),
                testing::AllOf(testing::StartsWith("%PDF"), testing::HasSubstr("/Subtype /Image")));
    expect_refusal(2, ".html or .pdf", "report r.db --out r.docx");
}

TEST_F(Reports, FindAnEffectThatShowsInOnlyPartOfAGrid) {
    // With no chases, which is nearer the game's own chase range, speed does not matter.
    output_of(
        "sweep --db r.db --nights 3 --personas novice --runs 50 --set noise.chase_range=0 --vary "
        "hunter.chase_speed=2,9 --vary hunter.chase_range=0,30");
    output_of("report r.db --out r.html");
    const std::string html = folder.read("r.html");
    EXPECT_NE(html.find("on night 3 with hunter.chase_range = 30, where it matters most"),
              std::string::npos);
    EXPECT_NE(html.find("<td>0 to 30</td>\n<td>user</td>"), std::string::npos);
}

TEST_F(Reports, SayFirstWhatEachSweepIsAndThatAShardIsOnlyAPart) {
    output_of(
        "sweep --db r.db --nights 1,2 --personas novice --runs 50 --shard 1/2 --layout "
        "3-market-hall --set player.stamina=2");
    output_of("report r.db --out r.html");
    const std::string html = folder.read("r.html");
    EXPECT_THAT(html,
                testing::HasSubstr("every night on plan 3-market-hall · with player.stamina = 2. "
                                   "Only 50 of its 100 nights are here"));
    EXPECT_THAT(html.substr(0, html.find("Contents")), mentions("The bots have not finished"));
}

TEST_F(Reports, ClaimNoEffectThatTheRunsDoNotShow) {
    output_of(
        "sweep --db r.db --nights 3 --personas novice --runs 50 --vary measure.near_miss=2,4");
    output_of("report r.db --out r.html");
    EXPECT_NE(folder.read("r.html").find("from 2 to 4: no clear effect"), std::string::npos);
}

TEST_F(Program, AReportListsTheValuesOfOtherSensesOnlyWhereTheyAreUsed) {
    store_sweep();
    output_of("report r.db --out r.html");
    EXPECT_EQ(folder.read("r.html").find("Vision: cone angle"), std::string::npos);
    store_sweep({"--set", "vision.shape=cone"});
    output_of("report r.db --out r.html");
    EXPECT_NE(folder.read("r.html").find("Vision: cone angle"), std::string::npos);
}

TEST_F(Reports, AndProgressUseTheGamesWords) {
    const Finished sweep =
        run("sweep --db r.db --game harbor-siege --personas novice,expert --runs 2 --shard 1/2");
    EXPECT_THAT(sweep.err, mentions("2 of 2 levels"));
    output_of("report r.db --out r.html");
    const std::string html = folder.read("r.html");
    EXPECT_THAT(html,
                mentions("each level", "of its 4 levels", "Levels played", "Guard: sight range"));
    for (const char* word : {" night", "Night"}) {
        EXPECT_EQ(html.find(std::string(word) + " "), std::string::npos) << word;
    }
}

}  // namespace
}  // namespace aislelab
