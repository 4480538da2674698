#include "tests/app/program.h"

namespace aislelab {
namespace {

TEST_F(Program, ABadSweepIsRefusedBeforeAnyFileIsMade) {
    folder.write("sealed.txt", "@*$E#X");
    folder.write("game.toml", "base = 'aisle7'\n[hunter]\nchase_sped = 5");
    const auto expect_bad = [&](const std::string& cause, const std::string& flags) {
        expect_refusal(2, cause, "sweep --db new.db " + flags);
    };
    expect_bad("did you mean 'hunter.chase_speed'", "--set hunter.chase_sped=5");
    expect_bad("game.toml:3: hunter.chase_sped", "--game game.toml");
    expect_bad("'nan' is not a finite number", "--set hunter.chase_speed=nan");
    expect_bad("-1 is outside the limits", "--set hunter.chase_speed=-1");
    expect_bad("step must be greater than zero", "--vary hunter.chase_speed=3:5:0");
    expect_bad("exit", "--layout sealed.txt");
    expect_bad("did you mean '--runs'", "--rusn 5");
    expect_bad("--runs 0", "--runs 0");
    expect_bad("--threads 0", "--threads 0");
    expect_bad("--events some", "--events some");
    expect_bad("'xml' is not a format", "--format xml");
    expect_bad("did you mean 'stamina'", "stamna");
}

TEST_F(Program, BadUsageIsExplained) {
    expect_refusal(2, "did you mean 'sweep'", "swep");
    expect_refusal(2, "--db", "sweep");
    expect_refusal(2, "DB", "summary");
    expect_refusal(2, "unexpected argument", "params extra");
    expect_refusal(2, "1 to 6", "params --night 7");
}

TEST_F(Program, AMessageStaysOneLineWhateverItQuotes) {
    folder.write("game.toml", "base = 'aisle7'\nnoise.walk = '''5\n6'''\n");
    expect_refusal(2, "noise.walk", "params --game game.toml");
    expect_refusal(2, "not a finite number", "params --set", {"noise.walk=5\n6"});
    expect_refusal(3, "cannot read", "summary", {"two\nlines.db"});
}

TEST_F(Program, PathsThatCannotBeUsedExit3) {
    store_sweep();
    expect_refusal(3, "absent/r.db", "sweep --runs 1 --db absent/r.db");
    expect_refusal(3, "absent/c.png", "chart r.db --out absent/c.png");
    expect_refusal(3, "absent/t.csv", "export r.db runs --out absent/t.csv");
    expect_refusal(3, "r.db/out", "study --out r.db/out");
    expect_refusal(3, "absent.db", "summary absent.db");
    expect_refusal(3, "absent.db", "sweep --resume --db absent.db");
    expect_refusal(3, "absent.toml", "drill absent.toml");
}

TEST_F(Program, AFileThatIsNotOursIsLeftAlone) {
    folder.write("notes.db", "Buy milk, and more milk.\n");
    for (const char* line :
         {"sweep --runs 1 --db notes.db", "summary notes.db", "replay notes.db 1",
          "chart notes.db --out c.png", "export notes.db runs --out t.csv"}) {
        expect_refusal(2, "notes.db is not an aislelab results file", line);
    }
}

TEST_F(Program, RequestsThatAFileCannotAnswerAreRefused) {
    store_sweep();
    expect_refusal(2, "against hunter.chase_speed", "chart r.db --x player.stamina --out c.png");
    expect_refusal(2, "no metric 'fun'", "chart r.db --metric fun --out c.png");
    expect_refusal(2, ".png, .svg or .pdf", "chart r.db --out c.gif");
    expect_refusal(2, "did you mean 'runs'", "export r.db run --out t.csv");
    expect_refusal(2, "the results file itself", "export r.db runs --out r.db");
    expect_refusal(2, "no run 13", "replay r.db 13");
    expect_refusal(2, "no sweep '2'", "summary r.db --sweep 2");
}

TEST_F(Program, AQueryCannotWrite) {
    store_sweep();
    for (const char* sql :
         {"DELETE FROM sweeps", "DROP VIEW runs", "PRAGMA user_version = 9",
          "SELECT 1; DELETE FROM sweeps", "DELETE FROM sweeps RETURNING name",
          "VACUUM INTO 'copy.db'", "ATTACH 'other.db' AS other", "SELEC 1", "-- nothing"}) {
        expect_refusal(2, "the query is refused", "export r.db --out t.csv --sql", {sql});
    }
}

}  // namespace
}  // namespace aislelab
