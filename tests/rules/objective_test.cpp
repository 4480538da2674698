#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/playable.h"
#include "tests/support/encounter.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

constexpr const char* two_steps = R"(
[[objective.steps]]
name = "power"
do = "use"
at = "fuse_box"
seconds = 1
noise = 6
sets = ["light.level=0.3", "hunter.sight_range*=0.5"]

[[objective.steps]]
name = "theft"
do = "take"
at = "ledger"
after = ["power"]

[pickups.ledger]
while_carried = ["player.walk_speed*=0.5"]
)";

/// The hunter is walled off, and the player faces along the corridor.
Encounter office(const std::string& script) {
    return {"E#@.........X\n\n[places]\npickup 2,0 name=ledger\nuse 3,0 name=fuse_box",
            "hunter.pursuit=last_known hunter.patrol_speed=0", script, 20, two_steps};
}

Game blank_with(const std::string& more, const std::string& plan) {
    return parse_game(
        fmt::format("base = 'blank'\n{}\n[[layouts]]\nname = 'own'\nplan = '''\n{}\n'''\n", more,
                    plan),
        "own.toml");
}

void check_blank_with(const std::string& more, const std::string& plan) {
    check_playable(blank_with(more, plan), 1, RunKind::full);
}

TEST(Steps, WaitForThoseThatTheyComeAfter) {
    const PlayedEncounter played =
        play_out(office("{interact=true}, {at=2, go=[3,0]}, {at=4, go=[2,0]}"));
    // 2 m at 4.2 m/s is 29 ticks, and the work 60 more.
    EXPECT_EQ(played.ticks_of(EventKind::step_done).at(0), 120 + 29 + 60);
    EXPECT_GT(played.first(EventKind::picked_up).tick, 240);
    EXPECT_EQ(played.first(EventKind::step_done).notes.subject, 1);
}

TEST(Steps, StartAgainWhenThePlayerWalksOff) {
    const PlayedEncounter played = play_out(
        office("{go=[3,0], interact=true}, {at=1, interact=false}, {at=2, interact=true}"));
    EXPECT_EQ(played.ticks_of(EventKind::step_done), Ticks{180});
}

TEST(Steps, AreHeardAsFarAsTheirOwnNoise) {
    const Encounter working = office("{go=[3,0], interact=true}").with("noise.walk=0");
    EXPECT_EQ(play_out(working).first(EventKind::heard).source, EventSource::work);
    EXPECT_EQ(
        play_out(working.with("objective.steps.power.noise=5.9 objective.steps.theft.noise=30"))
            .ticks_of(EventKind::heard),
        Ticks{});
}

TEST(Steps, ThatReachAnAreaNeedNoStop) {
    Encounter walk{"E#@......X\n\n[places]\narea 4,0;5,0 name=hall", "hunter.pursuit=last_known",
                   "{go=[9,0]}", 5, "[[objective.steps]]\nname='in'\ndo='reach'\nat='hall'"};
    // The area begins 3 m on, and the exit 13 m.
    EXPECT_EQ(play_out(walk).ticks_of(EventKind::step_done), Ticks{43});
    EXPECT_EQ(play_out(walk).ticks_of(EventKind::escaped), Ticks{186});
}

TEST(Effects, HoldFromTheStepOnAndWhileThePickupIsCarried) {
    PlayedEncounter played =
        set_up(office("{go=[3,0], interact=true}, {at=2, go=[2,0]}, {at=4, go=[12,0]}"));
    const Surroundings& world = played.night().game().world;
    const Square square = played.night().presence().square;
    EXPECT_EQ(played.until(88).hunter().tuning().hunter.sight_range, 16);
    EXPECT_EQ(world.light_at({}, square), 1);
    EXPECT_EQ(played.until(89).hunter().tuning().hunter.sight_range, 8);
    EXPECT_EQ(world.light_at({}, square), 0.3);
    const double before = played.until(300).night().presence().position.x;
    EXPECT_NEAR(played.until(360).night().presence().position.x - before, 2.1, rounding);
}

TEST(Effects, ReachEveryHunterOrOnlyTheKindNamed) {
    const std::string game =
        "[hunters.dog]\nchase_speed=8\n[[objective.steps]]\nname='a'\ndo='use'\nat='bell'\n"
        "sets=['hunter.chase_speed*=0.5', 'hunters.dog.sight_range=3']";
    const PlayedEncounter played =
        play_out({"E#E#@.X\n\n[places]\nhunter 2,0 type=dog\nuse 4,0 name=bell", "",
                  "{interact=true}", 0.1, game});
    EXPECT_EQ(played.hunter(1).tuning().hunter.chase_speed, 2.25);
    EXPECT_EQ(played.hunter(2).tuning().hunter.chase_speed, 4);
    EXPECT_EQ(played.hunter(1).tuning().hunter.sight_range, 16);
    EXPECT_EQ(played.hunter(2).tuning().hunter.sight_range, 3);
}

TEST(StepSettings, CanBeSetAndComeBackFromTheStoredText) {
    const Game game = game_with(
        blank_with(two_steps, "@.E.X\n\n[places]\npickup 1,0 name=ledger\nuse 3,0 name=fuse_box"),
        "objective.steps.power.seconds=7 pickups.ledger.while_carried.player.walk_speed=0.9");
    const Game copy = parse_game(game_text(game), "stored");
    EXPECT_EQ(game_text(copy), game_text(game));
    EXPECT_EQ(copy.steps(), game.steps());
    const Tuning tuning = copy.resolve(1, {});
    EXPECT_EQ(steps_of(tuning)[0].seconds, 7);
    EXPECT_EQ(tuning.roster->pickups.at(0).while_carried.at(0).operand, 0.9);
    EXPECT_EQ(tuning.player.walk_speed, 3.5);
    EXPECT_EQ(tuning.light.level, 1);

    const Game heir = parse_game(
        "base='heist'\nobjective.steps.gold.seconds=9\n"
        "pickups.gold.while_carried.player.walk_speed=0.5",
        "heir.toml");
    EXPECT_EQ(heir.setting("objective.steps.gold.seconds").text(), "9");
    EXPECT_EQ(heir.setting("pickups.gold.while_carried.player.walk_speed").text(), "0.5");
    EXPECT_EQ(heir.setting("pickups.gold.while_carried.player.sprint_speed").text(), "0.7");
}

TEST(StepSettings, AreSavedIntoTheStepsOwnTablesAndFollowTheirNights) {
    const std::string own = std::string("base = 'blank'\n# Mine.\n") + two_steps;
    const Game wanted = game_with(parse_game(own, "own.toml"),
                                  "objective.steps.theft.seconds=4 objective.steps.power.noise=2 "
                                  "objective.steps.power.sets.light.level=0.1 "
                                  "pickups.ledger.while_carried.player.walk_speed=0.8");
    const std::string saved = with_values(own, {}, wanted);
    EXPECT_THAT(saved, mentions("# Mine.", "noise = 2", "light.level=0.1", "walk_speed*=0.8"));
    EXPECT_TRUE(same_tuning(parse_game(saved, "saved.toml"), wanted));

    const Game heist = load_game("heist");
    Game reversed = heist;
    reversed.reorder_step_nights({3, 2, 1});
    EXPECT_EQ(reversed.steps().front().nights, std::vector{3});
    EXPECT_EQ(parse_game(with_values("base = 'heist'\n", {}, reversed), "heir.toml").steps(),
              reversed.steps());
    EXPECT_NO_THROW(check_playable(with_nights(heist, {3, 1}), 1, RunKind::full));
}

TEST(BadObjectives, AreRefusedWithTheFileLineAndNames) {
    const std::string step = "[[objective.steps]]\nname='a'\ndo='use'\nat='lever'\n";
    const std::string plan = "@.E.X\n\n[places]\nuse 1,0 name=lever";
    EXPECT_NO_THROW(check_blank_with(step, plan));
    EXPECT_REFUSED(check_blank_with(step, "@.E.X\n\n[places]\nuse 1,0 name=levers"), "own.toml:5",
                   "step 'a' is at 'lever'", "levers");
    EXPECT_REFUSED(
        blank_with(
            step + "after=['b']\n[[objective.steps]]\nname='b'\ndo='use'\nat='lever'\nafter=['a']",
            plan),
        "own.toml:5", "circle: a after b after a");
    EXPECT_REFUSED(blank_with(step + "after=['c']", plan), "own.toml:5", "'c'", "no such step");
    EXPECT_REFUSED(blank_with(step + "sets=['light.levle=0']", plan), "own.toml:6", "light.levle",
                   "light.level");
    EXPECT_REFUSED(blank_with(step + "sets=['sim.tick_rate=30']", plan),
                   "cannot change during a run");
    EXPECT_NO_THROW(check_blank_with(step + "levels=[]", "@.E.X"));
    EXPECT_REFUSED(blank_with(step + step, plan), "named 'a' too");
    EXPECT_REFUSED(
        check_blank_with("", "E@...X\n\n[places]\npickup 4,0 name=brass\ndoor 2,0 shut key=brass"),
        "own.toml:10", "the door at square 2,0 needs 'brass'", "behind that door");
    EXPECT_REFUSED(check_blank_with("", "E@...X\n\n[places]\ndoor 2,0 shut key=brass"),
                   "no pickup of that name");
    EXPECT_REFUSED(check_blank_with("", "E@...X\n\n[places]\nhunter 0,0 patrol_speed=900"),
                   "own.toml:9", "patrol_speed", "outside the limits");

    std::string many;
    for (int count = 0; count <= limits::steps; ++count) {
        many += fmt::format("[[objective.steps]]\nname='s{}'\ndo='use'\nat='lever'\n", count);
    }
    EXPECT_REFUSED(blank_with(many, plan), "limit of 32");
}

TEST(BlankGame, LabelsNothingDocumentedAndPlaysAsItIs) {
    const Game blank = load_game("blank");
    for (const Setting& setting : blank.settings()) {
        EXPECT_EQ(setting.source(), Source::assumed) << setting.key;
    }
    for (const char* name : {"blank", "heist"}) {
        const Game game = load_game(name);
        for (int night = 1; night <= game.night_count(); ++night) {
            EXPECT_NO_THROW(check_playable(game, night, RunKind::full)) << name << night;
        }
    }
}

}  // namespace
}  // namespace aislelab
