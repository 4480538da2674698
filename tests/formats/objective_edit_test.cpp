#include "simcore/formats/game/objective_edit.h"

#include "simcore/base/random.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_save.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

TEST(ObjectiveEdit, StepsFollowTheirPlacesOnThatLevelAlone) {
    const Game heist = load_game("heist");
    Layout plan = *heist.layout(2);
    plan.parts.uses.at(0).name = "switch";
    const Game renamed = with_plan(heist, 2, plan);
    EXPECT_EQ(objective_sentence(renamed, 2),
              "Use switch, take painting after switch, and then reach the exit.");
    EXPECT_EQ(task_at(renamed, {2, StepAction::use, "switch"}),
              task_at(heist, {2, StepAction::use, "fuse_box"}));
    EXPECT_EQ(objective_sentence(renamed, 3), objective_sentence(heist, 3));

    plan.parts.uses.clear();
    EXPECT_EQ(objective_sentence(with_plan(heist, 2, plan), 2),
              "Take painting, and then reach the exit.");
}

TEST(ObjectiveEdit, RefusesACircleAndAnEffectThatCannotBe) {
    const Game heist = load_game("heist");
    const TaskPlace fuse_box{2, StepAction::use, "fuse_box"};
    EXPECT_REFUSED(with_task(heist, fuse_box, {.is_step = true, .after = {"painting"}}), "circle");
    EXPECT_REFUSED(with_task(heist, fuse_box, {.is_step = true, .sets = {"team.size=2"}}),
                   "cannot change during a run");
}

TEST(ObjectiveEdit, AnyRunOfEditsIsSavedWithItsVariant) {
    const std::vector<TaskPlace> places{{1, StepAction::take, "ledger"},
                                        {2, StepAction::use, "fuse_box"},
                                        {3, StepAction::use, "fuse_box"},
                                        {3, StepAction::take, "gold"}};
    const std::vector<std::vector<std::string>> effects{
        {}, {"player.walk_speed*=0.7"}, {"player.walk_speed=2", "light.level=0.5"}};
    for (const std::uint64_t seed : {1, 2}) {
        const ScratchFolder folder;
        const Path file = folder / "job.toml";
        // Each inherited number is set by a key of its own, which replacing the steps must remove.
        folder.write("job.toml",
                     "# Mine\nbase = 'heist'\n[objective.steps.power]\nseconds = 9\n"
                     "[pickups.gold.while_carried.player]\nwalk_speed = 0.5\n");
        Game game = load_game(file.string());
        Game slower = game;
        slower.assign({"objective.steps.ledger.seconds", Operator::set, {7}}, Source::user);
        const Variant variant{"slower", std::make_shared<Game>(slower)};
        save_variant(file, file, variant);
        Random random(seed);
        for (int edit = 0; edit < 4; ++edit) {
            game = with_task(game, places[random.below(4)],
                             {random.below(2) == 0,
                              1.0 * random.below(3),
                              0,
                              {},
                              effects[random.below(3)],
                              effects[random.below(3)]});
            save_game(file.string(), file, game, {});
            save_variant(file, file, variant);
            ASSERT_TRUE(same_tuning(load_game(file.string()), game)) << folder.read("job.toml");
        }
        EXPECT_TRUE(same_tuning(load_game(variant_file(file, "slower").string()), slower));
        EXPECT_TRUE(folder.read("job.toml").starts_with("# Mine\n"));
    }
}

}  // namespace
}  // namespace aislelab
