#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_file.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

using namespace std::string_literals;

constexpr std::string_view small_store = "#####\n#@.S#\n#E.*X\n#####\n";
constexpr std::string_view small_store_csv = "#,#,#,#,#\n#,@,,S,#\n#,E,,*,X\n#,#,#,#,#\n";

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xff\xfe";
    for (const char letter : ascii) {
        (bytes += letter) += '\0';
    }
    return bytes;
}

TEST_F(LayoutFiles, RandomPlansRoundTripThroughEveryWritableFormat) {
    std::vector<Fixture> fixtures = shipped_game().fixtures(1);
    // Letters and names that mean something in one of the formats.
    fixtures.insert(fixtures.end(), {{R"(r&d <"a\b">)", ','},
                                     {"étagère", '"'},
                                     {"exit", ';'},
                                     {"low shelf", 's'},
                                     {"bin", '<'},
                                     {"rail", '{'},
                                     {"post", '\''}});
    std::string letters(marker::all);
    std::ranges::transform(fixtures, std::back_inserter(letters), &Fixture::letter);
    Random random(11);
    for (int trial = 0; trial < 150; ++trial) {
        const int most = trial % 2 == 0 ? 3 : 14;
        Layout layout{"ma boutique à moi", 1 + random.below(most), 1 + random.below(most), {}};
        const double clutter = random.unit();
        for (int square = 0; square < layout.width * layout.height; ++square) {
            layout.letters += random.chance(clutter) ? letters[random.below(letters.size())] : '.';
        }
        for (const char* extension : {".txt", ".csv", ".tsv", ".tmx", ".tmj", ".JSON"}) {
            const Path file = folder / (layout.name + extension);
            write_layout(layout, fixtures, file);
            ASSERT_EQ(read_layout(file, fixtures), layout) << extension << '\n'
                                                           << layout_text(layout);
        }
    }
}

TEST_F(LayoutFiles, TheLargestPlanRoundTrips) {
    Random random(12);
    const Layout layout = scattered_layout(random, 512, 512, 0.5);
    for (const char* name : {"scattered.txt", "scattered.csv", "scattered.tmx", "scattered.tmj"}) {
        write_layout(layout, shipped_game().fixtures(1), folder / name);
        EXPECT_TRUE(read_layout(folder / name, shipped_game().fixtures(1)) == layout) << name;
    }
}

TEST_F(LayoutFiles, WritingRefusesWhatCouldNotBeReadBack) {
    const auto write = [&](const char* letters, const char* name) {
        write_layout({"", 1, 1, letters}, shipped_game().fixtures(1), folder / name);
    };
    EXPECT_REFUSED(write(".", "a.map"), "a.map", "only read");
    EXPECT_REFUSED(write(".", "a.png"), "a.png", ".tmx");
    EXPECT_REFUSED(write("?", "a.tmx"), "'?'");
    EXPECT_TRUE(folder.fingerprint().empty());
}

TEST_F(LayoutFiles, EveryFormatReadsAsPeopleSaveIt) {
    const Layout layout = parse_layout(small_store, "", shipped_game().fixtures(1), {});
    for (const char* name : {"a.txt", "a.csv", "a.tsv", "a.tmx", "a.tmj"}) {
        write_layout(layout, shipped_game().fixtures(1), folder / name);
        const std::string clean = folder.read(name);
        for (const std::string& bytes :
             {"\xef\xbb\xbf" + clean, as_utf16(replace_all(clean, "\n", "\r\n")),
              replace_all(clean, "\n", "\r"), replace_all(clean, "\n", "  \n\n"),
              lower_case(clean)}) {
            EXPECT_EQ(plan(name, bytes), small_store) << name << '\n' << bytes;
        }
        EXPECT_EQ(plan("no extension", clean), small_store) << name;
    }
}

TEST_F(LayoutFiles, SpreadsheetsReadWithAnySeparatorTitleOrMargin) {
    const std::string csv(small_store_csv);
    for (const std::string& bytes :
         {csv, replace_all(csv, ",", ";"), replace_all(csv, ",", "\t"),
          replace_all(csv, ",", " , "), "sep=|\n" + replace_all(csv, ",", "|"), "Store,,,,\n" + csv,
          "Caf\xe9 du coin, 1st floor\n,,,,\n" + csv, "\"Two\nlines\",,,,\n\n" + csv,
          ",,,,\n" + csv + ",,,,\n,,,,\n", replace_all(csv, "\n", ",,\n"),
          "," + replace_all(csv, "\n", "\n,"), replace_all(csv, "@", "'@"),
          replace_all(replace_all(csv, "#", "\"Wall\""), "E", "HUNTER")}) {
        EXPECT_EQ(plan("a.csv", bytes), small_store) << bytes;
    }
    EXPECT_EQ(plan("excel.txt", as_utf16(replace_all(csv, ",", "\t"))), small_store);
}

TEST_F(LayoutFiles, EmptyCellsAroundAnOpenPlanAreFloor) {
    EXPECT_EQ(plan("a.csv", ",,\n,S,\n,,\n"), "...\n.S.\n...\n");
    EXPECT_EQ(plan("a.tsv", "\t\t\t\n@\t\t\t\n\t\tE\t\n"), "....\n@...\n..E.\n");
}

TEST_F(LayoutFiles, BrokenSpreadsheetsNameTheLineAndCause) {
    EXPECT_REFUSED(plan("a.csv", "#,#,#\n\n#,@\n#,#,#"), "a.csv:3", "2 cells", "first has 3");
    EXPECT_REFUSED(plan("a.csv", "#,#\n#,\"@\n"), "a.csv:2", "none closes");
    EXPECT_REFUSED(plan("a.csv", "#,\"#\"#\n"), "a.csv:1", "after the quotation mark");
    EXPECT_REFUSED(plan("a.csv", "\n \n"), "a.csv", "empty");
    EXPECT_REFUSED(plan("a.xlsx", "PK"), "a.xlsx", "CSV");
}

TEST_F(LayoutFiles, UnknownNamesAreListedAndNeverTakenForATitle) {
    EXPECT_EQ(unmapped("a.csv", "Crate,,\n,@,\n"), "Crate 1;");
    EXPECT_EQ(unmapped("a.csv", "Tall crate,,\n#,Tall crate,Bin\n"), "Tall crate 2;Bin 1;");
    EXPECT_EQ(unmapped("a.txt", "██\n@?\n"), "█ 2;? 1;");
    EXPECT_REFUSED(plan("a.txt", "..\n@?\n"), "a.txt:2", "'?' (1)", "--map NAME=FIXTURE");
}

TEST_F(LayoutFiles, TheMapTakesNamesLettersAndIgnoreInAnyCase) {
    EXPECT_EQ(plan("a.csv", "Crate,Bin,Note,S",
                   {{"crate", "Shelf"}, {"Bin", "k"}, {"Note", "IGNORE"}, {"S", "start"}}),
              "SK.@\n");
    EXPECT_EQ(plan("a.txt", "█ █", {{"█", "wall"}, {" ", "floor"}}), "#.#\n");
    EXPECT_REFUSED(plan("a.txt", ".", {{"Crate", "shlef"}}), "'Crate'", "'shelf'");
}

TEST_F(LayoutFiles, AnUnknownNameCannotCutItsMessageShort) {
    EXPECT_REFUSED(plan("a.csv", "#,a\0b"s), "'a?b'", "--map");
}

TEST_F(LayoutFiles, MovingAiLettersAreItsOwn) {
    const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
    EXPECT_EQ(plan("a.map", header + ".GS.\n@OTW\n"), "....\n####\n");
    EXPECT_EQ(plan("a.map", header + "....\n@OTW\n", {{"T", "shelf"}}), "....\n##S#\n");
    EXPECT_EQ(unmapped("a.map", header + "....\n..E.\n"), "E 1;");
    EXPECT_REFUSED(plan("a.map", header + "....\n...\n"), "a.map:6", "3 squares");
    EXPECT_REFUSED(plan("a.map", header + "....\n"), "ends after 1 row");
    EXPECT_REFUSED(plan("a.map", header + "....\n....\n....\n"), "a.map:7", "more rows");
    EXPECT_REFUSED(plan("a.map", "type octile\nheight 2\nmap\n"), "a.map:3", "width");
}

TEST_F(LayoutFiles, PlansPastTheLimitAreRefused) {
    const std::string wide(513, '.');
    for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
             {"a.txt", wide},
             {"a.txt", replace_all(wide, ".", ".\n")},
             {"a.csv", replace_all(wide, ".", ".,")},
             {"a.csv", std::string(512, ',')},
             {"a.csv", replace_all(wide, ".", ".,.\n")},
             {"a.csv", replace_all(wide, ".", ",\n,\n,\n")},
             {"a.map", "type octile\nheight 513\nwidth 1\nmap\n"}}) {
        EXPECT_REFUSED(plan(name, bytes), name, "512 x 512");
    }
}

TEST_F(LayoutFiles, GamesAndSweepsNameAnyFormatWithItsMap) {
    folder.write("plans/a b.csv", "start,item,scanner,exit,Tall crate,hunter");
    folder.write(
        "game.toml",
        "base = 'aisle7'\nlayout = { file = 'plans/a b.csv', map = ['Tall crate=shelf'] }");
    EXPECT_EQ(load_game("game.toml", folder.path()).layout(6)->letters, "@*$XSE");

    folder.write("sweep.toml", "layout = 'plans/a b.csv'\n[map]\n'Tall crate' = 'table'");
    SweepOptions options = read_sweep_file(folder / "sweep.toml");
    EXPECT_EQ(resolve_sweep(options).game.layout(1)->letters, "@*$XTE");

    SweepOptions other_plan;
    other_plan.layout = Given{"2-long-aisles", "--layout"};
    options.override_with(other_plan);
    EXPECT_EQ(resolve_sweep(options).game.layout(1)->name, "2-long-aisles");
}

}  // namespace
}  // namespace aislelab
