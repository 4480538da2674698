#include "simcore/formats/game/game_edit.h"

#include "simcore/base/random.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_save.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

Game tuned_with(Game game, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        game.assign(parse_assignment(game, setting), Source::user);
    }
    return game;
}

std::string edited_text(const std::string& text, const std::vector<std::string>& settings) {
    const Game before = parse_game(text, "game.toml");
    const Game after = tuned_with(before, settings);
    const std::string written = with_values(text, {}, after);
    EXPECT_THAT(changed_keys(parse_game(written, "game.toml"), after), testing::IsEmpty());
    return written;
}

TEST(GameEdit, ReplacesAValueWhereItStands) {
    EXPECT_EQ(
        edited_text(
            "# Café\nbase = 'aisle7'\nplayer = { \"stamina\" = 3 } # é\n[hunter] # mine\n"
            "chase_range = [\n  8, 9, 10, # early\n  11, 12, 13] # ramp\nchase_speed = 4.0   "
            "# fast\n",
            {"hunter.chase_speed=4.1", "hunter.chase_range=9", "player.stamina=1,2,3,4,5,6"}),
        "# Café\nbase = 'aisle7'\nplayer = { \"stamina\" = [1, 2, 3, 4, 5, 6] } # "
        "é\n[hunter] # mine\n"
        "chase_range = [\n  9, 9, 9, # early\n  9, 9, 9] # ramp\nchase_speed = 4.1   # fast\n");
}

TEST(GameEdit, AddsAValueToItsOwnTableHoweverThatIsWritten) {
    const std::string base = "base = 'aisle7'\n";
    const std::vector<std::string> change{"hunter.leash=5"};
    EXPECT_EQ(edited_text(base + "[hunter]\nlose_time = 2 # a\n\n# b\n[player]\n", change),
              base + "[hunter]\nlose_time = 2 # a\nleash = 5\n\n# b\n[player]\n");
    EXPECT_EQ(edited_text(base + "[hunter]", change), base + "[hunter]\nleash = 5\n");
    EXPECT_EQ(edited_text(base + "hunter.lose_time = 2\n[player]\n", change),
              base + "hunter.lose_time = 2\nhunter.leash = 5\n[player]\n");
    EXPECT_EQ(edited_text(base + "hunter = { lose_time = 2 }\n", change),
              base + "hunter = { leash = 5, lose_time = 2 }\n");
    EXPECT_EQ(edited_text(base, change), base + "\n[hunter]\nleash = 5\n");
}

TEST(GameEdit, AGeneralBotValueReachesTheFilesOwnPersonas) {
    EXPECT_THAT(
        edited_text("base = 'aisle7'\n[personas.'R&D 2']\nbase = 'novice'\nbot.caution = 3 # shy\n",
                    {"bot.caution=2", "personas.expert.caution=5"}),
        mentions("bot.caution = 2 # shy\n", "[bot]\ncaution = 2\n",
                 "[personas.expert]\ncaution = 5\n"));
}

TEST(GameEdit, RandomChangesToTheShippedTextKeepEveryLineButTheirOwn) {
    const Path file = locate_game("aisle7", {});
    const std::string text = read_text_file(file);
    const Game before = load_game("aisle7");
    Random random(4);
    for (int round = 0; round < 6; ++round) {
        Game after = before;
        for (int i = 0; i < 5; ++i) {
            const Setting& setting =
                before.settings()[random.below(static_cast<int>(before.settings().size()))];
            after.assign({setting.key, Operator::set, {setting.parameter->limits.high}},
                         Source::user);
        }
        const std::string written = with_values(text, file.parent_path(), after);
        EXPECT_THAT(changed_keys(parse_game(written, "", file.parent_path()), after),
                    testing::IsEmpty());
        std::size_t at = 0;
        for (const std::string& line : split(text, '\n')) {
            at = written.find(line.substr(std::min(line.find("# "), line.size())), at);
            ASSERT_NE(at, std::string::npos) << line;
        }
    }
}

TEST(GameEdit, ACopyInAnotherFolderNamesTheSameFilesAndKeepsItsLineEnds) {
    const ScratchFolder folder;
    folder.write("a/parent.toml", "base = 'aisle7'\n");
    folder.write("a/plans/store.txt", "@*$XE\n");
    folder.write("a/game.toml", "base = 'parent.toml' # up\r\nlayout = 'plans/store.txt'\r\n");
    folder.write("b/other", "");
    const std::string source = (folder / "a/game.toml").string();
    const Game wanted = tuned_with(load_game(source), {"player.stamina=2"});
    save_game(source, folder / "b/copy.toml", wanted, {});
    EXPECT_EQ(
        folder.read("b/copy.toml"),
        "base = \"../a/parent.toml\" # up\r\nlayout = "
        "\"../a/plans/store.txt\"\r\nname = \"AISLE 7 (copy)\"\r\n\r\n[player]\r\nstamina = 2\r\n");

    const auto before = folder.fingerprint();
    EXPECT_REFUSED(save_game(source, folder / "a/parent.toml", wanted, {}), "inherits from");
    EXPECT_REFUSED(save_game("aisle7", locate_game("aisle7", {}), wanted, {}),
                   "shipped games stay");
    EXPECT_EQ(folder.fingerprint(), before);
}

TEST(GameTargets, AreInheritedReplacedClearedAndChecked) {
    const auto targets_of = [](const std::string& text) {
        return parse_game("base = 'aisle7'\n" + text, "g.toml").targets;
    };
    EXPECT_EQ(targets_of("").size(), 3);
    EXPECT_EQ(targets_of("[targets]").size(), 0);
    EXPECT_EQ(targets_of("[targets.novice]").size(), 2);
    EXPECT_EQ(targets_of("nights = 2\n[targets.expert]\nlow = 0.5\nhigh = [0.9, 0.6]").back(),
              (RateTarget{"expert", {{0.5, 0.9}, {0.5, 0.6}}}));
    EXPECT_EQ(parse_game(game_text(load_game("aisle7")), "").targets, targets_of(""));
    EXPECT_REFUSED(targets_of("targets.expert = {low = 50, high = 60}"), "g.toml:2", "from 0 to 1");
    EXPECT_REFUSED(targets_of("targets.expert = {low = 0.7, high = 0.6}"), "above high");
    EXPECT_REFUSED(targets_of("targets.expert = {low = [0, 0], high = 1}"), "each of the 6 nights");
    EXPECT_REFUSED(targets_of("words.level = 'floor'\ntargets.expert = {low = 0.7, high = 0.6}"),
                   "on floor 1");
    EXPECT_REFUSED(targets_of("targets.export = {low = 0, high = 1}"), "expert");
}

}  // namespace
}  // namespace aislelab
