// What a command may write over, and what it leaves behind when it cannot finish.
#include <QThread>
#include <csignal>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "tests/app/program.h"
#include "tests/support/tools.h"

namespace aislelab {
namespace {

class Outputs : public Program {
protected:
    static constexpr const char* endless_query =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n";

    void write_game_with_plans() const {
        const std::string plan =
            read_text_file(AISLELAB_SOURCE_DIR "/datasets/aisle7/layouts/1-corner-market.txt");
        folder.write("plan.txt", plan);
        folder.write("unused.txt", plan);
        folder.write("base.toml", "base = 'aisle7'\nlayout = 'plan.txt'\n");
        folder.write("game.toml", "base = 'base.toml'\n");
    }

    [[nodiscard]] std::vector<Path> temporaries() const {
        std::vector<Path> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            if (entry.path().string().find(".part") != std::string::npos) {
                found.push_back(entry.path());
            }
        }
        return found;
    }

    void end_an_export_with(int signal) const {
        QProcess process;
        start(process, {"export", "r.db", "--out", "t.csv", "--sql", endless_query});
        while (temporaries().empty() || folder.read(temporaries()[0]).empty()) {
            ASSERT_FALSE(process.waitForFinished(1));
        }
        kill(static_cast<pid_t>(process.processId()), signal);
        EXPECT_EQ(finish(process).status, -1);
    }

    [[nodiscard]] std::string printed_by(const char* program, const Words& words) const {
        QProcess process;
        start(process, words, program);
        return finish(process).out;
    }
};

TEST_F(Outputs, NeverReplaceAnInputOrAFileOfAnotherKind) {
    write_game_with_plans();
    store_sweep();
    folder.write("sweep.toml", "runs = 5\n");
    folder.write("checks.toml", "check = [{name = 'a', rule = 'sprint', gains = false}]");
    folder.write("notes.md", "Buy milk.\n");
    std::filesystem::create_symlink("base.toml", folder / "link.toml");
    for (const std::string command : {"solve --target 0.5 --adjust player.stamina=2:8 --nights 1 "
                                      "--runs 5 --game game.toml --out ",
                                      "calibrate synthetic --runs 5 --game game.toml --out ",
                                      "check checks.toml --runs 5 --game game.toml --junit "}) {
        for (const char* file : {"plan.txt", "base.toml", "link.toml", "unused.txt", "r.db",
                                 "new.db", "sweep.toml", "notes.md"}) {
            expect_refusal(2, "cannot be the output", command + file);
        }
    }
    output_of("layout convert plan.txt plan.csv");
    output_of("layout convert plan.txt plan.json");
    expect_refusal(2, "it is a plan, and a table", "export r.db runs --out plan.csv");
    expect_refusal(2, "it is a plan, and a table", "export r.db runs --out plan.json");
    expect_refusal(2, "the plan itself", "layout convert unused.txt plan.txt --game game.toml");
    std::filesystem::copy_file(folder / "r.db", folder / "results.png");
    expect_refusal(2, "a results file is never replaced", "chart r.db --out results.png");
}

TEST_F(Outputs, ReplaceAnEarlierOutputOfTheirOwnKind) {
    write_game_with_plans();
    store_sweep();
    for (const char* line :
         {"export r.db runs --out t.csv", "export r.db runs --out t.json", "chart r.db --out c.svg",
          "layout convert plan.txt p.csv", "layout convert plan.txt p.tmx",
          "calibrate synthetic --runs 2 --personas novice,expert --out fitted"}) {
        output_of(line);
        output_of(line);
    }
    SKIP_WITHOUT_XLSX();
    output_of("export r.db runs --out t.xlsx");
    output_of("export r.db runs --out t.xlsx");
}

TEST_F(Outputs, ACopiedSweepIgnoresTheLogOfADeletedFile) {
    store_sweep();
    {
        const Database other(folder / "other.db", Database::Access::write);
        run_sweep(other, sweep_of("--nights 2 --personas expert --runs 5 --name other"), {});
        std::filesystem::copy_file(folder / "other.db-wal", folder / "copy.db-wal");
    }
    output_of("export r.db --out copy.db");
    EXPECT_EQ(output_of("export copy.db runs"), output_of("export r.db runs"));
}

TEST_F(Outputs, AWorkbookIsNotCutShortByAFullTemporaryFolder) {
    SKIP_WITHOUT_XLSX();
    store_sweep();
    // Packed, the workbook fits in 100 KB; the sheet in its temporary file does not.
    const std::string query = replace_all(endless_query, "SELECT i FROM n", "SELECT 7 FROM n");
    QProcess process;
    start(process,
          {"-c", R"(trap '' XFSZ; ulimit -f 100 && exec "$0" "$@")", AISLELAB_PROGRAM, "export",
           "r.db", "--out", "t.xlsx", "--sql", query + " LIMIT 4000"},
          "bash");
    const Finished finished = finish(process);
    EXPECT_EQ(finished.status, 3);
    EXPECT_THAT(finished.err, mentions("temporary folder"));
    EXPECT_EQ(folder.fingerprint().size(), 1);
}

TEST_F(Outputs, AnInterruptedExportLeavesNothing) {
    store_sweep();
    for (const int signal : {SIGTERM, SIGHUP}) {
        end_an_export_with(signal);
        EXPECT_EQ(folder.fingerprint().size(), 1);
    }
    end_an_export_with(SIGKILL);
    const Path left = temporaries().at(0);
    std::filesystem::last_write_time(
        left, std::filesystem::last_write_time(left) - std::chrono::hours(1));
    output_of("export r.db runs --out t.csv");
    EXPECT_THAT(temporaries(), testing::IsEmpty());
}

TEST_F(Outputs, APdfsTextKeepsItsSigns) {
    SKIP_WITHOUT_PROGRAM("pdftotext");
    output_of(
        "sweep --db r.db --vary hunter.chase_range+=-3,-1 --nights 1 --personas novice --runs 3",
        {"--name", "(A=-31) [B]"});
    output_of("chart r.db --x hunter.chase_range --out c.pdf");
    output_of("report r.db --out r.pdf");
    EXPECT_THAT(printed_by("pdftotext", {"c.pdf", "-"}), testing::ContainsRegex("(-|−)2\\.5"));
    EXPECT_THAT(printed_by("pdftotext", {"r.pdf", "-"}), mentions("(A=-31) [B]"));
}

TEST_F(Outputs, XmlHoldsOnlyWhatItCan) {
    folder.write("game.toml", "base = 'aisle7'\nname = \"Be\\u0007ll\\uFFFF\"\n");
    store_sweep({"--game", "game.toml"});
    output_of("chart r.db --out c.svg");
    EXPECT_THAT(folder.read("c.svg"), mentions("Be ll\ufffd"));
    EXPECT_EQ(folder.read("c.svg").find('\a'), std::string::npos);

    SKIP_WITHOUT_XLSX();
    output_of("export r.db --out t.xlsx --sql",
              {"SELECT CAST(x'41ff42' AS TEXT), 9007199254740993, 9007199254740992"});
    ASSERT_EQ(printed_by(CMAKE_PROGRAM, {"-E", "tar", "xf", "t.xlsx"}), "");
    EXPECT_THAT(folder.read("xl/worksheets/sheet1.xml"),
                mentions("<t>A\ufffdB</t>", "<t>9007199254740993</t>", "<v>9007199254740992</v>"));
}

TEST_F(Outputs, ChoicesMatchInAnyCase) {
    folder.write("c.toml", "check = [{name = 'a', rule = 'Band', nights = 1, low = 0, high = 1}]");
    output_of("check c.toml --runs 2 --personas novice --events None --format CSV");
}

TEST_F(Outputs, CsvForExcelStartsWithAByteOrderMark) {
    store_sweep();
    const std::string marked = "\xef\xbb\xbf" + output_of("export r.db runs");
    EXPECT_EQ(output_of("export r.db runs --bom"), marked);
    output_of("export r.db runs --bom --out t.csv");
    EXPECT_EQ(folder.read("t.csv"), marked);
    expect_refusal(2, "only CSV", "export r.db runs --bom --out t.json");
}

}  // namespace
}  // namespace aislelab
