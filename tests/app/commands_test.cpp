#include <QXmlStreamReader>
#include <csignal>

#include "simcore/base/text.h"
#include "simcore/sweep/bench.h"
#include "tests/app/program.h"
#include "tests/support/tools.h"

namespace aislelab {
namespace {

using testing::StartsWith;

/// The text inside every element of that name. The test fails unless the XML is well formed.
std::string text_in_xml(const std::string& xml, const char* element) {
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    std::string text;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement &&
            reader.name() == QLatin1String(element)) {
            text += reader.readElementText(QXmlStreamReader::IncludeChildElements).toStdString();
        }
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return text;
}

TEST_F(Program, EveryCommandHasHelpWithExamples) {
    const std::string overview = output_of("--help");
    for (const std::string& command :
         split("params sweep study summary chart export drill replay bench", ' ')) {
        EXPECT_THAT(overview, mentions("  " + command + " "));
        EXPECT_THAT(output_of(command + " --help"), mentions("Examples:\n  aislelab " + command));
    }
    EXPECT_THAT(output_of("--version"), testing::MatchesRegex("aislelab [0-9.]+\n"));
}

TEST_F(Program, ParamsGivesValuesAndSources) {
    const std::string csv = output_of("params --night 6 --format csv --set noise.walk+=1");
    EXPECT_THAT(csv, StartsWith("parameter,value,unit,source,description,idle\n"));
    EXPECT_THAT(csv, mentions("\nhunter.chase_range,13,m,documented,", "\nnoise.walk,6,m,user,",
                              "\nplayer.stamina,4,s,assumed,"));
}

TEST_F(Program, SweepAddsToAFileAndSummaryAgreesWithExport) {
    store_sweep();
    folder.write("team/mine.toml", "db = '../r.db'\nnights = 2\npersonas = 'novice'\nruns = 500");
    const std::string printed = output_of("sweep team/mine.toml --runs 4 --format csv");
    EXPECT_THAT(printed, mentions("\n2,1,2,novice,4,"));
    EXPECT_EQ(output_of("summary r.db --sweep mine --format csv"), printed);
    EXPECT_EQ(output_of("export r.db escape_rates --sweep 2"), printed);
    output_of("sweep --db r.db --repeat 1");
    EXPECT_EQ(output_of("export r.db --sql", {"SELECT count(*) AS n FROM runs"}), "n\n28\n");
    EXPECT_THAT(output_of("summary r.db --table funnel"), mentions("mean_attempts"));
    EXPECT_THAT(output_of("summary r.db --table measures"), mentions("near_misses"));
    EXPECT_FALSE(std::filesystem::exists(folder / "r.db-wal"));
}

TEST_F(Program, ChartsAreDrawnInEveryFormatWithTheNameAsTyped) {
    folder.write("game.toml", "base = 'aisle7'\nname = 'a<b> & \"c\"'");
    store_sweep({"--game", "game.toml"});
    for (const std::string format : {"png", "svg", "pdf"}) {
        output_of("chart r.db --x hunter.chase_speed --out c." + format);
    }
    EXPECT_THAT(folder.read("c.png"), StartsWith("\x89PNG"));
    EXPECT_THAT(folder.read("c.pdf"), StartsWith("%PDF"));
    EXPECT_THAT(text_in_xml(folder.read("c.svg"), "text"),
                mentions("a<b> & \"c\"", "Chase speed (m/s)"));
}

TEST_F(Program, AControlCharacterInANameDoesNotBreakAnSvg) {
    folder.write("game.toml", R"(base = "aisle7"
name = "my\u0001game"
layout = { name = "my\u000bplan", plan = "@*$X#E" })");
    store_sweep({"--game", "game.toml"});
    output_of("chart r.db --out c.svg");
    EXPECT_THAT(text_in_xml(folder.read("c.svg"), "text"), mentions("my game", "my plan"));
}

TEST_F(Program, ASweepWithNoChasesIsCharted) {
    store_sweep({"--set", "hunter.sight_range=0", "--set", "noise.chase_range=0"});
    output_of("chart r.db --metric chase --out c.svg");
    EXPECT_THAT(text_in_xml(folder.read("c.svg"), "text"), mentions("Nothing to measure"));
}

TEST_F(Program, SaysWhenThereIsNoUsableDisplay) {
    expect_refusal(2, "there is no display", "new.db");
    for (const std::string& display : {std::string("DISPLAY=not a display"),
                                       "WAYLAND_DISPLAY=" + (folder / "absent").string()}) {
        QProcess process;
        start(process, {display, "XDG_RUNTIME_DIR=" + folder.path().string(), AISLELAB_PROGRAM},
              "env");
        const Finished finished = finish(process);
        EXPECT_EQ(finished.status, 2) << display;
        EXPECT_THAT(finished.err, mentions("aislelab: there is no usable display"));
    }
}

TEST_F(Program, ExportsKeepAUsersTextAsText) {
    store_sweep({"--name", "=1+1<é>"});
    for (const std::string format : {"csv", "json"}) {
        output_of("export r.db sweeps --out s." + format);
    }
    EXPECT_THAT(folder.read("s.csv"), mentions("\n1,'=1+1<é>,1,complete,"));
    EXPECT_THAT(folder.read("s.json"), mentions(R"("name": "=1+1<é>", "seed": 1,)"));
    SKIP_WITHOUT_XLSX();
    output_of("export r.db sweeps --out s.xlsx");
    QProcess unzip;
    start(unzip, {"-E", "tar", "xf", "s.xlsx"}, CMAKE_PROGRAM);
    ASSERT_EQ(finish(unzip).status, 0);
    const std::string sheet = folder.read("xl/worksheets/sheet1.xml");
    EXPECT_THAT(text_in_xml(sheet, "is"), mentions("=1+1<é>"));
    EXPECT_EQ(text_in_xml(sheet, "f"), "");
}

TEST_F(Program, DrillAndReplayPrintARowATick) {
    folder.write("d.toml", "seconds = 1\nplan = 'E#@'");
    const std::string heading =
        "tick,time_s,player_x,player_y,hunter_x,hunter_y,state,sees,watched,hunter_speed,stamina_s,"
        "events";
    const Lines drill = split(trim(output_of("drill d.toml")), '\n');
    ASSERT_EQ(drill.size(), 61);
    EXPECT_THAT(drill[0], StartsWith(heading));
    EXPECT_THAT(drill[60], StartsWith("60,1,5,1,1,1,"));

    store_sweep();
    const Lines replay = split(trim(output_of("replay r.db 2")), '\n');
    EXPECT_EQ(replay.at(0), drill[0]);
    EXPECT_EQ(output_of("export r.db --sql",
                        {"SELECT round(duration_s * 60) AS n FROM runs WHERE run_id = 2"}),
              "n\n" + std::to_string(replay.size() - 1) + "\n");
    EXPECT_THAT(output_of("replay r.db 2 --explain"), mentions("novice"));
    query_lines(Database(folder / "r.db", Database::Access::write),
                "UPDATE run_rows SET items = 77");
    expect_refusal(1, "items was 77", "replay r.db 2 --explain");
}

TEST_F(Program, BenchPrintsRatesAndTheSignature) {
    const std::string flags = "--runs 2 --nights 1 --personas novice";
    EXPECT_THAT(output_of("bench --format csv " + flags),
                mentions("nights/s", "ticks/s", core_signature()));
    EXPECT_EQ(split(trim(output_of("bench --format csv --rounds 2 " + flags)), '\n').size(),
              split(trim(output_of("bench --format csv " + flags)), '\n').size());
    expect_refusal(2, "--rounds", "bench --rounds 0");
}

TEST_F(Program, StudyWritesItsDatabaseAndCharts) {
    const Lines files = split(trim(output_of("study --runs 1 --nights 1 --personas novice")), '\n');
    ASSERT_GT(files.size(), 4);
    EXPECT_EQ(files[0], "out/results.db");
    for (const std::string& file : std::span(files).subspan(1)) {
        EXPECT_TRUE(folder.read(file).starts_with("\x89PNG")) << file;
    }
}

TEST_F(Program, CtrlCExits130AndResumeFinishesTheSweep) {
    const std::string flags = "--nights 1 --personas novice --runs 3000 --events none";
    const auto open = [&] { return Database(folder / "r.db", Database::Access::read); };
    // Made beforehand, so that it can be read while the sweep starts.
    ASSERT_TRUE(list_sweeps(Database(folder / "r.db", Database::Access::write)).empty());
    QProcess sweep;
    start(sweep, split("sweep --db r.db --threads 1 " + flags, ' '));
    while (finished_blocks(open(), 1).empty()) {
        ASSERT_FALSE(sweep.waitForFinished(5)) << finish(sweep).err;
    }
    kill(static_cast<pid_t>(sweep.processId()), SIGINT);
    const Finished stopped = finish(sweep);
    EXPECT_EQ(stopped.status, 130);
    EXPECT_THAT(stopped.err, mentions("--resume"));
    EXPECT_EQ(query_lines(open(), "SELECT status FROM sweeps"), Lines{"interrupted"});

    output_of("sweep --db r.db --resume");
    EXPECT_EQ(query_lines(open(), "SELECT status FROM sweeps"), Lines{"complete"});
    EXPECT_EQ(query_lines(open(), "SELECT count(*), count(DISTINCT bot) FROM runs"),
              Lines{"3000|3000"});
}

}  // namespace
}  // namespace aislelab
