#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "tests/app/program.h"

namespace aislelab {
namespace {

TEST_F(Program, APinnedRunReplaysTheSameUnderAnotherCore) {
    store_sweep();
    const std::string trace = output_of("replay r.db 2");
    const std::string story = output_of("replay r.db 2 --explain");
    output_of("replay r.db 2 --pin");
    query_lines(Database(folder / "r.db", Database::Access::write),
                "UPDATE sweeps SET core_version = '0'");
    EXPECT_EQ(output_of("replay r.db 2"), trace);
    EXPECT_EQ(output_of("replay r.db 2 --explain"), story);
    output_of("replay r.db 2 --unpin");
    expect_refusal(2, "core version 0", "replay r.db 2");
    expect_refusal(3, "none.db", "replay none.db 2 --pin");
}

TEST_F(Program, ACopiedCommandRunsTheSameSweepThroughAShell) {
    SweepSpec spec = sweep_of(
        "--vary hunter.chase_range+=-1,1 --nights 2 --personas novice --runs 3 --seed 7 "
        "--set bot.caution=2 --set personas.novice.caution=3 --set player.stamina=1,2,3,4,5,6");
    spec.name = "-it's $(touch x) `touch y` & <b>";
    const std::string line =
        sweep_command_line(spec, "aisle7", load_game("aisle7"), folder / "a b.db");
    QProcess shell;
    start(shell, {"-c", shell_quoted(AISLELAB_PROGRAM) + line.substr(line.find(' '))}, "/bin/sh");
    const Finished finished = finish(shell);
    ASSERT_EQ(finished.status, 0) << line << finished.err;
    const ResultsFile direct;
    run_sweep(direct.database(), spec, {});
    const Database copied(folder / "a b.db", Database::Access::read);
    EXPECT_EQ(load_sweep(copied, 1).info.name, spec.name);
    EXPECT_EQ(query_lines(copied, "SELECT * FROM detections"),
              direct.lines("SELECT * FROM detections"));
    EXPECT_EQ(folder.fingerprint().size(), 1);

    spec.game.set_layout(2, spec.game.layout(1));
    EXPECT_REFUSED(sweep_command_line(spec, "aisle7", load_game("aisle7"), "r.db"), "plans");
}

}  // namespace
}  // namespace aislelab
