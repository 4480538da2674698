// Radio, cameras, doors, decoys, teams and objectives, against answers worked out on paper.
#include <gmock/gmock.h>

#include "simcore/sim/stage.h"
#include "tests/support/encounter.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

/// The first guard has the player. Behind a wall are others at 24 and 26 m from it, and at 48 m.
Encounter radio_net(const std::string& settings) {
    return Encounter{"@.E#..........EE..........E",
                     "hunter.pursuit=last_known noise.breathing=0 radio.range=25 " + settings, "",
                     1.5}
        .rooted();
}

TEST(Radio, ReachesAGuardAt24MetresAndNotOneAt26) {
    for (const char* grid : {"squad.grid_cell=0", "squad.grid_cell=5"}) {
        const PlayedEncounter played = play_out(radio_net(grid));
        EXPECT_EQ(played.ticks_of(EventKind::radio_call), Ticks{60});
        EXPECT_EQ(played.ticks_of(EventKind::radio_heard, 2), Ticks{60});
        EXPECT_EQ(played.hunter(2).state(), HunterState::searching);
        EXPECT_EQ(played.night().hunters()[1].guard()->last_known(),
                  played.night().presence().square);
        EXPECT_EQ(played.hunter(3).state(), HunterState::unaware);
        EXPECT_EQ(played.hunter(4).state(), HunterState::unaware);
    }
}

TEST(Radio, ChainsAreCapped) {
    EXPECT_EQ(play_out(radio_net("radio.hops=1")).ticks_of(EventKind::radio_heard).size(), 1);
    EXPECT_EQ(play_out(radio_net("radio.hops=2")).ticks_of(EventKind::radio_heard).size(), 3);
}

TEST(Radio, OnePeekDoesNotAlarmTheWholeMap) {
    // The player is in view for 14 ticks.
    const Encounter peek =
        Encounter{
            "EP@#E\n##.##",
            "hunter.pursuit=last_known noise.walk=0 noise.breathing=0 radio.range=500 radio.hops=9 "
            "player.turn_rate=100000",
            "{at=0, go=[2, 1]}"}
            .rooted();
    const PlayedEncounter played = play_out(peek);
    EXPECT_EQ(played.ticks_of(EventKind::alarm), Ticks{1});
    EXPECT_EQ(played.ticks_of(EventKind::searching, 2), Ticks{});
    EXPECT_EQ(play_out(peek.with("radio.delay=0.25")).ticks_of(EventKind::radio_heard), Ticks{});
    EXPECT_EQ(play_out(peek.with("radio.delay=0.23")).ticks_of(EventKind::radio_heard), Ticks{14});
}

TEST(Reinforcements, ComeSlowlyAfterAnAlarmAndAllAfterSustainedSight) {
    const Encounter scene = Encounter{"@.E#..\n[places]\nhunter 4,0 wave=1\nhunter 5,0 wave=2",
                                      "hunter.pursuit=last_known squad.first_wave_delay=4", "", 11}
                                .rooted();
    const PlayedEncounter played = play_out(scene);
    EXPECT_EQ(played.ticks_of(EventKind::reinforcement, 2), Ticks{241});
    EXPECT_EQ(played.ticks_of(EventKind::reinforcement, 3), Ticks{600});
    EXPECT_EQ(play_out(scene.with("hunter.sight_range=0")).hunter(2).state(), HunterState::away);
}

TEST(Cameras, RaiseTheAlarmAndCannotCatch) {
    const Encounter scene{"..@\n[places]\ncamera 0,0", "hunter.catch_radius=50",
                          "{at=0, go=[0, 0]}"};
    const PlayedEncounter played = play_out(scene);
    EXPECT_EQ(played.ticks_of(EventKind::alarm), Ticks{1});
    EXPECT_EQ(played.night().ticks_played(), 240);
    EXPECT_EQ(played.hunter().body().position(), (Vec2{1, 1}));
    EXPECT_TRUE(played.record().chases.empty());
    const RunSummary ended = play_out(scene.with("objective.ends_on=alarm")).record().summary;
    EXPECT_EQ(ended.outcome, Outcome::alarm);
    EXPECT_EQ(ended.ticks, 1);
}

TEST(Cameras, PanEvenly) {
    // It pans 30 degrees a second, and the player is 55.2 degrees beyond the edge of its cone.
    const Encounter scene{"...\n...\n@..\n[places]\ncamera 0,0 facing=0",
                          "vision.shape=cone vision.angle=69.6 hunter.pan_angle=120"};
    const PlayedEncounter played = play_out(scene);
    EXPECT_EQ(played.ticks_of(EventKind::sight_gained), Ticks{112});
    EXPECT_EQ(played.ticks_of(EventKind::sight_lost), Ticks{131});
    EXPECT_EQ(play_out(scene.with("hunter.pan_angle=110")).ticks_of(EventKind::sight_gained),
              Ticks{});
}

TEST(Doors, CutSightAndWeakenSoundOnTheTickThatTheyShut) {
    for (const std::string occlusion : {"grid", "single_ray", "multi_ray"}) {
        const Encounter scene =
            Encounter{"E....@\n[places]\ndoor 4,0 open", "vision.occlusion=" + occlusion,
                      "{at=1, shut=[4, 0], noise='cans'}"}
                .rooted();
        // 0.3 of 33.4 m is just over 10 m.
        const PlayedEncounter played = play_out(scene.with("noise.cans=33.3"));
        EXPECT_EQ(played.ticks_of(EventKind::sight_lost), Ticks{61});
        EXPECT_EQ(played.ticks_of(EventKind::heard), Ticks{});
        EXPECT_EQ(play_out(scene.with("noise.cans=33.4")).ticks_of(EventKind::heard), Ticks{61});
    }
}

TEST(Doors, WeakenSoundUnderEveryModel) {
    for (const std::string_view model : hearing_model_names) {
        const auto hears = [&](const std::string& door) {
            const Encounter scene{"...#...\nE.....@\n...#...\n[places]\ndoor 3,1 " + door,
                                  "noise.cans=38 hearing.model=" + std::string(model)};
            return (scene.sensed().heard & only(Sound::cans)) != 0;
        };
        EXPECT_TRUE(hears("open")) << model;
        EXPECT_FALSE(hears("shut")) << model;
    }
}

TEST(Doors, HoldUpWhoeverOpensThemAndTurnBackWhoeverCannot) {
    // The player gets to the door on tick 15, and it takes 30.
    const Encounter walk{"E#@..\n[places]\ndoor 3,0 shut", "player.turn_rate=100000",
                         "{at=0, go=[4, 0]}"};
    EXPECT_EQ(play_out(walk).ticks_of(EventKind::door_opened), Ticks{44});

    // The guard gets to it on tick 28, and it takes 90. The way round is 4 squares longer.
    const Encounter patrol{"E..#@\n.#.##\n...##\n[places]\nhunter 0,0 route=2,0\ndoor 1,0 shut",
                           "hunter.pursuit=last_known hunter.wait_time=0", "", 2.5};
    EXPECT_EQ(play_out(patrol).ticks_of(EventKind::door_opened), Ticks{117});
    for (const char* setting : {"hunter.opens_doors=false", "hunter.door_time=4"}) {
        const PlayedEncounter played = play_out(patrol.with(setting));
        EXPECT_EQ(played.ticks_of(EventKind::door_opened), Ticks{});
        EXPECT_EQ(played.square_of_hunter().row, 2) << setting;
    }
}

TEST(Decoys, FlyNoFurtherThanTheirRangeOrAHighFixture) {
    const auto landing = [](const std::string& plan) {
        PlayedEncounter played =
            set_up({plan, "decoy.count=1", "{at=0, throw=[9, 0]}, {at=0.1, throw=[1, 0]}"});
        const std::span<const Decoy> decoys = played.until(10).night().state().decoys.thrown();
        EXPECT_EQ(decoys.size(), 1);
        return played.night().floor().grid().coord(decoys.front().at).column;
    };
    EXPECT_EQ(landing("@.T.......#E"), 6);
    EXPECT_EQ(landing("@...S.....#E"), 3);
}

TEST(Decoys, PlantANoiseOrAPosition) {
    // It lands 14 m from the guard, on tick 37.
    const Encounter scene = Encounter{"E...........@", "hunter.pursuit=last_known decoy.count=1",
                                      "{at=0, throw=[7, 0]}", 1}
                                .rooted();
    EXPECT_EQ(play_out(scene).ticks_of(EventKind::suspicious), Ticks{37});
    EXPECT_EQ(play_out(scene.with("decoy.noise=13.9")).ticks_of(EventKind::suspicious), Ticks{});
    EXPECT_EQ(play_out(scene.with("decoy.kind=position hunter.sight_range=14"))
                  .ticks_of(EventKind::searching),
              Ticks{37});
    EXPECT_EQ(play_out(scene.with("decoy.kind=position hunter.sight_range=13.9")).hunter().state(),
              HunterState::unaware);
    // It next looks on tick 55, by when a figure that stands for 0.2 s has gone.
    const Encounter blinking =
        scene.with("decoy.kind=position hunter.sight_range=14 sensing.interval=0.9");
    EXPECT_EQ(play_out(blinking).ticks_of(EventKind::searching), Ticks{55});
    EXPECT_EQ(play_out(blinking.with("decoy.time=0.2")).ticks_of(EventKind::searching), Ticks{});
}

TEST(Teams, AHunterKeepsToOneOrTakesTheClosestOrTheMostExposed) {
    // The first player stays. The second walks nearer into shadow, and the third sprints away.
    const Encounter scene =
        Encounter{"E..@....\n[light]\n000.....",
                  "team.size=3 hunter.chase_range=0 noise.chase_range=0 player.turn_rate=100000",
                  "{at=0.1, player=2, go=[2, 0]}, {at=0.1, player=3, go=[7, 0], gait='sprint'}", 1}
            .rooted();
    EXPECT_EQ(play_out(scene.with("team.target=any")).hunter().target(), 0);
    EXPECT_EQ(play_out(scene.with("team.target=closest")).hunter().target(), 1);
    const PlayedEncounter exposed = play_out(scene.with("team.target=most_exposed"));
    EXPECT_EQ(exposed.hunter().target(), 2);
    EXPECT_EQ(exposed.first(EventKind::target_changed).notes.player, 3);
}

TEST(Teams, LatencyKeepsAPlayerInSightLongerAndGraceForgivesSomeOfIt) {
    const Encounter duck =
        Encounter{"EP@\n##.", "player.turn_rate=100000", "{at=0, go=[2, 1]}", 1}.rooted();
    EXPECT_EQ(play_out(duck).ticks_of(EventKind::sight_lost), Ticks{15});
    EXPECT_EQ(play_out(duck.with("team.latency=0.2")).ticks_of(EventKind::sight_lost), Ticks{27});
    EXPECT_EQ(
        play_out(duck.with("team.latency=0.2 team.grace=0.15")).ticks_of(EventKind::sight_lost),
        Ticks{18});
    EXPECT_EQ(
        play_out(duck.with("team.latency=0.1 team.grace=0.15")).ticks_of(EventKind::sight_lost),
        Ticks{15});
}

TEST(Teams, AHiddenCompanionIsNeitherSensedNorCaught) {
    const Encounter scene =
        Encounter{"E..\n##@", "team.size=2 vision.seal_diagonals=true hunter.sight_range=2",
                  "{at=0, player=2, go=[0, 0]}"}
            .rooted();
    const PlayedEncounter open = play_out(scene);
    EXPECT_EQ(open.first(EventKind::caught).notes.player, 2);
    EXPECT_EQ(open.night().ticks_played(), 240);
    EXPECT_TRUE(play_out(scene.with("team.hidden_companions=true")).record().events.empty());
    const RunSummary strict = play_out(scene.with("team.all_must_leave=true")).record().summary;
    EXPECT_EQ(strict.outcome, Outcome::caught);
    EXPECT_EQ(strict.fates, 026);
}

TEST(Objectives, ACatchThatEndsNothingSendsThePlayerBack) {
    const PlayedEncounter played = play_out(Encounter{"E..@", "objective.ends_on=neither", "", 6});
    // It stares for 60 ticks, and covers 5 m at 4.5 m/s in 67. Then the player has 3 s of peace.
    EXPECT_EQ(played.ticks_of(EventKind::caught).front(), 127);
    EXPECT_EQ(played.night().ticks_played(), 360);
    EXPECT_EQ(played.ticks_of(EventKind::sting), (Ticks{1, 307}));
}

TEST(Objectives, MayLeaveOutTheScannerOrTheExit) {
    const auto seconds = [](const std::string& settings) {
        Game game = game_with(shipped_game(), "shift.items=1 " + settings);
        game.set_layout(1, std::make_shared<Layout>(Layout{"errand", 6, 1, "@*$X#E"}));
        const RunSummary summary = runs_of(game, 1, "expert", 1).front().summary;
        EXPECT_EQ(summary.outcome, Outcome::escaped);
        return summary.ticks / 60.0;
    };
    // 1 m to the item and 1.5 s there; 2 m to the scanner and 5 s there; 2 m to the exit.
    const std::string harmless = "hunter.sight_range=0 noise.chase_range=0 player.hearing_range=0 ";
    EXPECT_NEAR(seconds(harmless), 6.5 + 5 / 4.2, 0.1);
    EXPECT_NEAR(seconds(harmless + "objective.scan=false"), 1.5 + 5 / 4.2, 0.1);
    EXPECT_NEAR(seconds(harmless + "objective.leave=false"), 6.5 + 3 / 4.2, 0.1);
}

TEST(Archetypes, OverrideTheGeneralValuesWhicheverIsSetLast) {
    const Encounter scene{"E....@....E\n[places]\nhunter 10,0 type=owl", "hunter.sight_range=9", "",
                          0.1, "[hunters.owl]\nsight_range = 10"};
    const PlayedEncounter played = play_out(scene);
    EXPECT_FALSE(played.hunter(1).percept().sees);
    EXPECT_TRUE(played.hunter(2).percept().sees);
    EXPECT_FALSE(play_out(scene.with("hunters.owl.vision.weather=0.9")).hunter(2).percept().sees);
    EXPECT_REFUSED(scene.with("hunters.own.sight_range=1").drill(), "no [hunters.own]", "'owl'");
    EXPECT_REFUSED(scene.with("hunters.owl.vision.shap=cone").drill(), "hunters.owl.vision.shape");
    EXPECT_REFUSED(scene.with("hunters.owl.team.size=2").drill(), "the same for all hunters");
}

TEST(Drills, RefuseWhatCouldDoNothing) {
    const Encounter scene{"E.#.@"};
    EXPECT_REFUSED(scene.doing("{throw=[1, 0]}").drill(), "decoy.count");
    EXPECT_REFUSED(scene.doing("{takedown=true}").drill(), "player.takedown_reach");
    EXPECT_REFUSED(scene.doing("{shut=[3, 0]}").drill(), "no door");
    EXPECT_REFUSED(scene.doing("{player=2}").drill(), "player");
    EXPECT_REFUSED(scene.doing("{face='up'}").drill(), "not a facing", "north");
    EXPECT_REFUSED(Encounter{"E.#.@\n[places]\nhunter 0,0 route=3,0"}.drill(),
                   "cannot get to square 3,0");
    EXPECT_REFUSED(Encounter{"E.#.@\n[places]\ncamera 2,0"}.drill(), "camera at square 2,0");
    EXPECT_REFUSED(Encounter{"E.#.@\n[places]\ndoor 2,0"}.drill(), "door at square 2,0");
    EXPECT_REFUSED(Encounter{"E.#.@\n[places]\nhunter 0,0 type=dog"}.drill(), "no [hunters.dog]");
}

}  // namespace
}  // namespace aislelab
