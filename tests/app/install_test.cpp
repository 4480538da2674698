#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "tests/app/program.h"

namespace aislelab {
namespace {

class Installed : public Program {
protected:
    std::string output_from(const Path& program, const Words& words) {
        QProcess process;
        start(process, words, program.c_str());
        const Finished finished = finish(process);
        EXPECT_EQ(finished.status, 0) << program << '\n' << finished.out << finished.err;
        return finished.out;
    }

    void SetUp() override {
        output_from(CMAKE_PROGRAM,
                    {"--install", AISLELAB_BINARY_DIR, "--prefix", (folder / "prefix").string()});
    }
};

TEST_F(Installed, TheProgramUsesItsOwnDataSets) {
    for (const char* file : {"applications/aislelab.desktop",
                             "icons/hicolor/scalable/apps/aislelab.svg", "man/man1/aislelab.1"}) {
        EXPECT_TRUE(std::filesystem::exists(folder / "prefix/share" / file)) << file;
    }
    const Path game = "prefix/share/aislelab/datasets/aisle7/game.toml";
    folder.write(game, replace_all(folder.read(game), "\"AISLE 7\"", "\"The installed copy\""));
    output_from(folder / "prefix/bin/aislelab",
                {"sweep", "stamina", "--runs", "1", "--db", "r.db"});
    EXPECT_EQ(output_of("export r.db --sql", {"SELECT game FROM sweeps"}),
              "game\nThe installed copy\n");
}

TEST_F(Installed, TheExampleLinksTheLibraryAndPlaysAsASweepDoes) {
    const std::string example = AISLELAB_SOURCE_DIR "/examples/embed";
    output_from(CMAKE_PROGRAM, {"-S", example, "-B", "example", "-G", "Ninja",
                                "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_CXX_FLAGS=",
                                "-DCMAKE_PREFIX_PATH=" + (folder / "prefix").string()});
    output_from(CMAKE_PROGRAM, {"--build", "example"});
    output_of("sweep --db r.db --nights 1 --personas expert --runs 1 --set hunter.chase_speed=4");
    const Lines run =
        query_lines(Database(folder / "r.db", Database::Access::read),
                    "SELECT outcome || ' after ' || printf('%.6g', duration_s) FROM runs");
    const std::string printed = output_from(folder / "example/embed_example", {});
    EXPECT_THAT(printed, testing::EndsWith("expert bot 1: " + run.at(0) + " s\n"));
    EXPECT_THAT(printed, mentions("the first step is ledger"));

    const std::string plugin = (folder / "example/libembed_plugin.so").string();
    EXPECT_EQ(output_from(folder / "example/embed_host", {plugin}), printed);
    // The example's own copies of the header's inline functions are for it to hide.
    EXPECT_THAT(output_from("nm", {"--dynamic", "--defined-only", "--demangle", plugin}),
                testing::AllOf(mentions(" T play_example\n"),
                               testing::Not(testing::ContainsRegex(
                                   "aislelab::[^e]|Session::tick|fmt::|toml::|pugi"))));
    const std::string commands = folder.read("example/compile_commands.json");
    EXPECT_THAT(commands, mentions("main.cpp"));
    EXPECT_THAT(commands, testing::Not(testing::ContainsRegex(" -(W|O|ffp|fno|DFMT|DTOML)")));
}

}  // namespace
}  // namespace aislelab
