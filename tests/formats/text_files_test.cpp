#include <sstream>

#include "simcore/formats/game/sweep_file.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/formats/tables/xlsx_sink.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

using namespace std::string_literals;

std::string table_text(TableFormat format, const std::vector<Field>& cells) {
    std::ostringstream out;
    const std::unique_ptr<TableSink> sink = make_table_sink(format, out);
    sink->begin({"a"});
    for (const Field& cell : cells) {
        sink->add({cell});
    }
    sink->end();
    return out.str();
}

SweepSpec sweep_from_file(std::string_view text) {
    const ScratchFolder folder;
    folder.write("mine.toml", text);
    return resolve_sweep(read_sweep_file(folder / "mine.toml"));
}

TEST(TextFiles, EveryEncodingGivesTheSameText) {
    for (const std::string& bytes :
         {"aé€\n"s, "\xef\xbb\xbf"s + "aé€\r\n", "a\xe9\x80\r"s, "a\0\xe9\0\xac\x20\n\0"s,
          "\xff\xfe"s + "a\0\xe9\0\xac\x20\r\0\n\0"s, "\xfe\xff\0"s + "a\0\xe9\x20\xac\0\n"s}) {
        EXPECT_EQ(decode_text(bytes), "aé€\n");
    }
    EXPECT_EQ(decode_text("\xff\xfe\x3d\xd8\x00\xde"s), "😀");
}

TEST(TextFiles, Windows1252ThatOnlyLooksLikeUtf8IsStillWindows1252) {
    EXPECT_EQ(decode_text("\xc0\xab"), "À«");
    EXPECT_EQ(decode_text("\xe0\x85\xbb"), "à…»");
    EXPECT_EQ(decode_text("\xed\xa0\xbb"), "í\u00a0»");
}

TEST(TextFiles, AreReadUpTo32Megabytes) {
    const ScratchFolder folder;
    folder.write("big.toml", "");
    std::filesystem::resize_file(folder / "big.toml", 32 * 1024 * 1024 + 1);
    EXPECT_REFUSED(read_text_file(folder / "big.toml"), "big.toml", "32 MB");
}

TEST(LayoutText, IgnoresBlankLinesIndentsAndLetterCase) {
    const auto parse = [](std::string_view text) {
        return parse_layout(text, "", shipped_game().fixtures(1), {"plan.txt"});
    };
    EXPECT_EQ(layout_text(parse("\n  @se \n\n\t.xk")), "@SE\n.XK\n");
    EXPECT_REFUSED(parse("@.E\n\n.."), "plan.txt:3", "2 squares");
    EXPECT_REFUSED(parse(" \n"), "plan.txt", "empty");
}

TEST(SweepFile, ListsAndTablesSayTheSame) {
    const std::string wanted = spec_hash(sweep_of(
        "--nights 1,3 --personas novice --runs 7 --set noise.walk=2 --vary player.stamina=1,2"));
    EXPECT_EQ(spec_hash(sweep_from_file("nights='1,3'\npersonas='novice'\nruns=7\n"
                                        "set=['noise.walk=2']\nvary='player.stamina=1:2:1'")),
              wanted);
    EXPECT_EQ(spec_hash(sweep_from_file("nights=[1,3]\npersonas=['novice']\nruns=7\n"
                                        "[set]\nnoise.walk=2\n[vary]\nplayer.stamina=[1,2]")),
              wanted);
}

TEST(SweepFile, ErrorsNameTheLineAndKey) {
    EXPECT_REFUSED(sweep_from_file("\nrusn = 5"), "mine.toml:2: rusn", "'runs'");
    EXPECT_REFUSED(sweep_from_file("runs = 0"), "mine.toml:1: runs", "from 1");
    EXPECT_REFUSED(sweep_from_file("[set]\nnoise.wlak = 1"), "mine.toml:2", "'noise.walk'");
    EXPECT_REFUSED(sweep_from_file("[vary.player.stamina]"), "mine.toml:1", "expected a value");
}

TEST(SweepFile, AnEmptySectionIsAllowedAndAnEmptyFileIsNot) {
    EXPECT_EQ(sweep_from_file("[vary]\n[set.hunter]").point_count(), 1);
    EXPECT_REFUSED(sweep_from_file(""), "mine.toml", "empty");
}

TEST(Tables, CsvKeepsTextAsTextAndNumbersExact) {
    EXPECT_EQ(
        table_text(TableFormat::csv, {"=1+1", "@home", "a,\"b\"", "x\ny", "+=", -0.1, 1.0 / 3}),
        "a\n'=1+1\n'@home\n\"a,\"\"b\"\"\"\n\"x\ny\"\n+=\n-0.1\n0.3333333333333333\n");
}

TEST(Tables, CsvDoesNotWriteALoneEmptyCellAsABlankLine) {
    EXPECT_EQ(table_text(TableFormat::csv, {Field(), "x"}), "a\n\"\"\nx\n");
}

TEST(Tables, JsonKeepsEachType) {
    EXPECT_EQ(table_text(TableFormat::json, {"007", "\"é\"\n", std::int64_t{7}, Field()}),
              R"([
{"a": "007"},
{"a": "\"é\"\n"},
{"a": 7},
{"a": null}
]
)");
    EXPECT_EQ(table_text(TableFormat::json, {}), "[\n]\n");
}

TEST(Tables, JsonKeepsColumnsThatShareAName) {
    std::ostringstream out;
    const std::unique_ptr<TableSink> sink = make_table_sink(TableFormat::json, out);
    sink->begin({"outcome", "outcome"});
    sink->add({"caught", "escaped"});
    EXPECT_THAT(out.str(), mentions(R"({"outcome": "caught", "outcome:1": "escaped"})"));
}

TEST(Tables, AFailedExportLeavesTheOldFileAndNoOther) {
    const ScratchFolder folder;
    for (const std::string name : {"old.csv", "old.json", "old.xlsx"}) {
        folder.write(name, "precious");
        const auto before = folder.fingerprint();
        const auto fail_midway = [](TableSink& sink) {
            sink.begin({"a"});
            throw InputError("midway");
        };
        const bool lacks_library = name == "old.xlsx" && !can_write_workbooks();
        EXPECT_REFUSED(write_table_file(folder / name, fail_midway),
                       lacks_library ? "no libxlsxwriter" : "midway");
        EXPECT_EQ(folder.fingerprint(), before);
    }
}

}  // namespace
}  // namespace aislelab
