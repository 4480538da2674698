#include "simcore/formats/game/game_save.h"

#include "simcore/base/random.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

Game with_first_square(Game game, int night, char letter) {
    Layout plan = *game.layout(night);
    plan.letters.front() = letter;
    game.set_layout(night, std::make_shared<Layout>(plan));
    return game;
}

/// Saves the game at `from`, as `change` leaves it, and checks that it reads back so.
void save_changed(const Path& from, const Path& to, const std::function<Game(Game)>& change) {
    const Game before = load_game(from.string());
    const Game wanted = change(before);
    save_game(from.string(), to, wanted, plan_files(from.string(), before));
    EXPECT_TRUE(same_tuning(load_game(to.string()), wanted));
}

TEST(GameSave, AnEditedPlanOfAShippedGameIsTheOnlyOneWrittenOut) {
    const ScratchFolder folder;
    save_changed("aisle7", folder / "mine.toml",
                 [](const Game& game) { return with_first_square(game, 3, 'F'); });
    EXPECT_THAT(
        folder.read("mine.toml"),
        mentions("name = \"AISLE 7 (mine)\"",
                 "{ base = 2 },\n  { name = \"3-market-hall\", plan = \"\"\"\nF#", "{ base = 4 }"));
    EXPECT_REFUSED(parse_game("base = 'aisle7'\nlayouts = [{base = 7}]", "g.toml"), "g.toml:2",
                   "6");
}

TEST(GameSave, SaveAsGivesTheCopyItsOwnName) {
    const ScratchFolder folder;
    save_changed("aisle7", folder / "monday.toml", std::identity());
    save_changed(folder / "monday.toml", folder / "tuesday.toml", std::identity());
    EXPECT_EQ(load_game((folder / "tuesday.toml").string()).name, "AISLE 7 (tuesday)");
}

TEST(GameSave, OnlyTheGamesOwnTextPlansAreWrittenBack) {
    const ScratchFolder folder;
    const std::string sheet = ",start,Gondola\nitem,scanner,exit\n";
    folder.write("a.txt", ".@*$XE\n");
    folder.write("b.csv", sheet);
    folder.write("game.toml",
                 "base = 'aisle7'\nlayouts = [\n  'a.txt', # first\n"
                 "  {file = 'b.csv', map = {Gondola = 'shelf'}},\n]\n");
    const auto edit_both = [](const Game& game) {
        return with_first_square(with_first_square(game, 1, 'F'), 2, 'F');
    };
    save_changed(folder / "game.toml", folder / "swapped.toml",
                 [](const Game& game) { return with_nights(game, {2, 1}); });
    EXPECT_THAT(folder.read("swapped.toml"),
                mentions("{ file = \"b.csv\", map = { Gondola = \"shelf\" } }, # first"));
    save_changed(folder / "game.toml", folder / "copy.toml", edit_both);
    EXPECT_EQ(folder.read("a.txt"), ".@*$XE\n");

    save_changed(folder / "game.toml", folder / "game.toml", edit_both);
    EXPECT_EQ(folder.read("a.txt"), "F@*$XE\n");
    EXPECT_EQ(folder.read("b.csv"), sheet);
    EXPECT_THAT(folder.read("game.toml"), mentions("'a.txt', # first\n  { name = \"b\", plan"));
}

TEST(GameSave, AnyOrderOfNightsReadsBackHoweverTheFileIsWritten) {
    const ScratchFolder folder;
    folder.write("a.txt", ".@*$XE\n");
    Random random(7);
    for (const std::string& text :
         {game_text(load_game("aisle7")),
          std::string("base = 'aisle7'\nnights = 3\nlayout = 'a.txt'\nhunter.leash = [1, 2, 3]\n"),
          std::string("base = 'aisle7'\n[layout]\nfile = 'a.txt'\n[player]\nstamina = 2\n")}) {
        folder.write("game.toml", text);
        for (int round = 0; round < 2; ++round) {
            save_changed(folder / "game.toml", folder / "game.toml", [&](const Game& game) {
                std::vector<int> nights(2 + random.below(6));
                std::ranges::generate(nights, [&] { return 1 + random.below(game.night_count()); });
                return with_first_square(with_nights(game, nights), 2, 'T');
            });
        }
    }
}

TEST(GameSave, AVariantStaysAsItWasKeptWhenItsGameChanges) {
    const ScratchFolder folder;
    const Path file = folder / "game.toml";
    folder.write("game.toml", "base = 'harbor-siege'\n");
    folder.write("game.variants/slow.toml", "base = '../game.toml' # mine\nplayer.stamina = 2\n");
    folder.write("game.variants/torn.toml", "base = ");
    std::vector<std::string> problems;
    const Variant kept = load_variants(file, problems).at(0);
    EXPECT_THAT(problems, testing::ElementsAre(mentions("torn.toml")));

    save_changed(file, file, [](Game game) {
        game.assign(parse_assignment(game, "hunters.sentry.stalk_speed=1.25"), Source::user);
        return with_first_square(with_nights(game, {1, 1}), 1, 'C');
    });
    save_variant(file, file, kept);
    EXPECT_TRUE(same_tuning(*load_variants(file, problems).at(0).game, *kept.game));
    EXPECT_THAT(folder.read("game.variants/slow.toml"), mentions("# mine", "{ base = 2 }"));
    EXPECT_REFUSED(check_variant_name("../up"), "no /");
}

TEST(GameSave, StepsThatOnlyMoveToOtherLevelsAreNotTheUsersValues) {
    const ScratchFolder folder;
    save_changed("heist", folder / "mine.toml", [](const Game& game) {
        Game moved = with_nights(game, {1, 2, 3, 1});
        moved.assign({"objective.steps.gold.seconds", Operator::set, {6}}, Source::user);
        return moved;
    });
    const Game saved = load_game((folder / "mine.toml").string());
    std::vector<std::string> own;
    for (const Setting& setting : saved.settings()) {
        if (setting.source() == Source::user) {
            own.push_back(setting.key);
        }
    }
    EXPECT_THAT(own, testing::ElementsAre("objective.steps.gold.seconds"));
}

}  // namespace
}  // namespace aislelab
