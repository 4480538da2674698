#include "tests/app/program.h"

namespace aislelab {
namespace {

using LayoutCommand = Program;

TEST_F(LayoutCommand, InfoCountsAndListsWhatNeedsAMap) {
    folder.write("a.csv", "@,Crate,\n#,*,*\n");
    const std::string header =
        "width,height,format,open_cells,starts,hunters,exits,items,scanners,cans,parts,unmapped,"
        "posts,checkpoints,left_out,notes\n";
    EXPECT_EQ(output_of("layout info a.csv --format csv"),
              header + "3,2,spreadsheet,,,,,,,,,Crate,,,,\n");
    EXPECT_EQ(output_of("layout info a.csv --format csv --map Crate=shelf"),
              header + "3,2,spreadsheet,4,1,0,0,2,0,0,,,0,0,,\n");
    EXPECT_THAT(output_of("layout info 1-corner-market --format json"), mentions("\"width\": 30"));
}

TEST_F(LayoutCommand, ConvertCarriesAPlanThroughEveryFormat) {
    folder.write("mon magasin à moi.csv", "@;Crate;\n#;*;E\n");
    output_of("layout convert --map Crate=shelf", {"mon magasin à moi.csv", "a.tmx"});
    output_of("layout convert a.tmx a.tmj");
    output_of("layout convert a.tmj a.tsv");
    output_of("layout convert a.tsv a.txt");
    EXPECT_EQ(folder.read("a.txt"), "@S.\n#*E\n");
}

TEST_F(LayoutCommand, RouteIsExactAndFollowsTheFixtures) {
    folder.write("a.txt", "...P.\n...P.\n");
    EXPECT_EQ(output_of("layout route a.txt 0,0 2,1"), "2.414213562373095\n");
    EXPECT_EQ(output_of("layout route a.txt 1,1 1,1"), "0\n");
    EXPECT_EQ(output_of("layout route a.txt 0,0 4,0"), "none\n");
    EXPECT_EQ(output_of("layout route a.txt 3,0 3,0"), "none\n");
    EXPECT_EQ(
        output_of(
            "layout route a.txt 0,0 4,0 --set fixtures.produce.player_crosses=true --format csv"),
        "length\n4\n");
}

TEST_F(LayoutCommand, SightRouteAndTheAuditTakeDoorsAsARunStarts) {
    const auto with_door = [&](const std::string& state) {
        folder.write("a.txt", "#*$#X\n@...E\n[places]\npickup 1,1 name=k\ndoor 3,1 " + state);
        return output_of("layout sight a.txt 4,1 0,1") + output_of("layout route a.txt 0,1 4,1");
    };
    EXPECT_EQ(with_door("key=k"), "no\nnone\n");
    EXPECT_EQ(with_door("open"), "yes\n4\n");
    EXPECT_THAT(output_of("layout audit a.txt --runs 0"), mentions("in its line of sight"));
    EXPECT_EQ(with_door("shut"), "no\n4\n");
    EXPECT_EQ(output_of("layout sight a.txt 4,1 3,1"), "yes\n");
    EXPECT_THAT(output_of("layout audit a.txt --runs 0"), mentions("hidden from it"));
}

TEST_F(LayoutCommand, PlacesAreListedInTheFilesOwnCoordinates) {
    folder.write(
        "a.tmx",
        "<map width='3' height='2' tilewidth='10' tileheight='10'><objectgroup>"
        "<object type='hunter' name='Ann' x='2' y='2'><polyline points='0,0 25,15'/></object>"
        "<object type='checkpoint' x='12' y='12'/></objectgroup></map>");
    EXPECT_EQ(output_of("layout places a.tmx --subdivide 2 --place start=5,0 --format csv"),
              "kind,name,column,row,source_x,source_y,route,values\nstart,,5,0,27.5,2.5,,\n"
              "hunter,Ann,0,0,2.5,2.5,\"2.5 2.5;27.5 17.5\",\ncheckpoint,,2,2,12.5,12.5,,\n");
}

TEST_F(LayoutCommand, SightFollowsTheGameAndTheNight) {
    folder.write("a.txt", ".#.\n#..\n");
    EXPECT_EQ(output_of("layout sight a.txt 0,0 2,0"), "no\n");
    const std::string slip =
        "layout sight a.txt 0,0 1,1 --set vision.seal_diagonals=[false,true,true,true,true,true]";
    EXPECT_EQ(output_of(slip), "yes\n");
    EXPECT_EQ(output_of(slip + " --night 2"), "no\n");
}

TEST_F(LayoutCommand, ASweepPlaysAMappedPlan) {
    folder.write("a.csv", "start,item,scanner,exit,Crate,hunter\n");
    const std::string sweep =
        "sweep --db r.db --layout a.csv --nights 1 --personas novice --runs 2";
    expect_refusal(2, "'Crate' (1)", sweep);
    output_of(sweep + " --map Crate=wall");
    output_of("export r.db --out a.json --sql", {"SELECT DISTINCT layout FROM runs"});
    EXPECT_THAT(folder.read("a.json"), mentions(R"({"layout": "a"})"));
}

TEST_F(LayoutCommand, BadUsageIsNamed) {
    folder.write("a.csv", "@,Crate\n");
    folder.write("a.txt", "@.\n");
    expect_refusal(2, "info, places, convert", "layout");
    expect_refusal(2, "did you mean 'convert'", "layout convrt a.txt b.csv");
    expect_refusal(2, "did you mean '--map'", "layout info a.txt --mpa x=y");
    expect_refusal(2, "unexpected argument 'b.txt'", "layout info a.txt b.txt");
    expect_refusal(2, "--map NAME=FIXTURE", "layout convert a.csv b.txt");
    expect_refusal(2, "did you mean 'Crate'", "layout convert a.csv b.txt --map Crat=wall");
    expect_refusal(2, "did you mean 'wall'", "layout convert a.csv b.txt --map Crate=wal");
    expect_refusal(2, "expected NAME=FIXTURE", "layout convert a.csv b.txt --map Crate");
    expect_refusal(2, "the plan itself", "layout convert a.txt ./a.txt");
    expect_refusal(2, "square '2,0'", "layout route a.txt 0,0 2,0");
    expect_refusal(2, "COLUMN,ROW", "layout sight a.txt 0 1,0");
    expect_refusal(3, "gone.tmx", "layout info gone.tmx");
    expect_refusal(2, "did you mean '3-market-hall'", "bench --layout 3-market-hal");
    expect_refusal(2, "none is given", "bench --map Crate=wall");
    expect_refusal(2, "no names to map", "bench --layout 3-market-hall --map Crate=wall");
}

TEST_F(LayoutCommand, EachSubcommandHasHelpWithExamples) {
    for (const std::string name : {"info", "convert", "route", "sight"}) {
        EXPECT_THAT(output_of("layout " + name + " --help"),
                    mentions("--map", "Examples:\n  aislelab layout " + name));
    }
}

}  // namespace
}  // namespace aislelab
