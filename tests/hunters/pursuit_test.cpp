// Alert states, searches, patrols, exposure and barks, against answers worked out on paper.
#include <set>

#include <gmock/gmock.h>

#include "simcore/replay/snapshot.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

constexpr const char* a_guard = "hunter.pursuit=last_known ";

/// The guard is at its post, behind a wall from the player, 4 m away.
Encounter behind_a_wall(const std::string& settings) {
    return {"E#@\n[places]\nhunter 0,0", a_guard + settings};
}

/// The guard sees the player through glass until tick 15, when they have stepped 1 m to the side.
Encounter ducking_away(const std::string& settings) {
    return {"EP@\n##.\n[places]\nhunter 0,0",
            a_guard + ("fixtures.produce.hunter_crosses=false player.turn_rate=100000 noise.walk=0 "
                       "noise.breathing=0 " +
                       settings),
            "{at=0, go=[2, 1]}"};
}

TEST(AlertStates, ANoiseMakesItSuspiciousAndItGoesToLook) {
    // It pauses for 60 ticks, walks 7 m at 2.2 m/s in 191, and looks round for 90.
    const Encounter scene{
        "E........@\n[places]\nhunter 0,0",
        std::string(a_guard) + "hunter.sight_range=0 decoy.count=1 decoy.flight_time=0",
        "{at=0, throw=[4, 0]}", 12};
    PlayedEncounter played = set_up(scene);
    EXPECT_EQ(played.until(60).hunter().body().position().x, 1);
    EXPECT_GT(played.until(61).hunter().body().position().x, 1);
    EXPECT_EQ(played.until(250).square_of_hunter(), (Coord{3, 0}));
    EXPECT_EQ(played.until(251).square_of_hunter(), (Coord{4, 0}));
    played.until(720);
    EXPECT_EQ(played.ticks_of(EventKind::suspicious), Ticks{1});
    EXPECT_EQ(played.first(EventKind::suspicious).source, EventSource::decoy);
    EXPECT_EQ(played.ticks_of(EventKind::calmed), Ticks{343});
    EXPECT_EQ(played.square_of_hunter(), (Coord{0, 0}));
}

TEST(AlertStates, SuspicionThatLastsBecomesASearch) {
    const PlayedEncounter played = play_out(behind_a_wall("hearing.presence=4"));
    EXPECT_EQ(played.ticks_of(EventKind::suspicious), Ticks{1});
    EXPECT_EQ(played.ticks_of(EventKind::searching), Ticks{181});
    EXPECT_EQ(play_out(behind_a_wall("hearing.presence=3.9")).record().events.size(), 0);
}

TEST(AlertStates, SightRaisesThemInTurn) {
    const PlayedEncounter played = play_out(
        Encounter{"E..@\n[places]\nhunter 0,0", a_guard}.with("awareness.model=meter").rooted());
    EXPECT_EQ(played.ticks_of(EventKind::suspicious), Ticks{48});
    EXPECT_EQ(played.ticks_of(EventKind::alarm), Ticks{90});
    EXPECT_EQ(played.ticks_of(EventKind::sting), Ticks{90});
    EXPECT_EQ(played.record().summary.warning_ticks, 42);
}

TEST(AlertStates, ALostPlayerIsSoughtUntilTheLeadIsStaleAndThenItIsWary) {
    PlayedEncounter played =
        set_up(ducking_away("search.stale_time=30 hunter.fires_flares=true").lasting(60));
    const GuardBehaviour& guard = *played.hunter().guard();
    EXPECT_EQ(played.until(104).hunter().state(), HunterState::combat);
    EXPECT_EQ(played.until(105).hunter().state(), HunterState::searching);
    EXPECT_EQ(played.ticks_of(EventKind::flare), Ticks{105});
    EXPECT_EQ(played.night().floor().grid().coord(guard.last_known()), (Coord{2, 0}));
    EXPECT_EQ(played.until(3014).ticks_of(EventKind::calmed), Ticks{1815});
    EXPECT_EQ(guard.keenness(played.night().ticks_played() + 1), 1.5);
    played.until(3015);
    EXPECT_EQ(guard.keenness(played.night().ticks_played() + 1), 1);
}

TEST(AlertStates, BeingHitSendsItToWhereTheThrowCameFrom) {
    const Encounter scene{"E....@\n[places]\nhunter 0,0",
                          std::string(a_guard) + "hunter.sight_range=0 decoy.count=1",
                          "{at=0, throw=[1, 0]}", 1};
    const PlayedEncounter hit = play_out(scene.with("decoy.hit_radius=2"));
    EXPECT_EQ(hit.ticks_of(EventKind::searching), Ticks{37});
    EXPECT_EQ(hit.night().hunters()[0].guard()->last_known(), hit.night().presence().square);
    EXPECT_EQ(play_out(scene.with("decoy.hit_radius=1.9")).hunter().state(),
              HunterState::suspicious);
}

TEST(AlertStates, ATakedownFromBehindShakesThoseNearby) {
    const auto scene = [](const std::string& facing) {
        return Encounter{"@E#....EE\n[places]\nhunter 1,0 facing=" + facing,
                         std::string(a_guard) + "hunter.sight_range=0 player.takedown_reach=2",
                         "{at=0, takedown=true}", 1}
            .rooted();
    };
    const PlayedEncounter played = play_out(scene("east"));
    EXPECT_EQ(played.hunter(1).state(), HunterState::down);
    EXPECT_EQ(played.first(EventKind::searching, 2).source, EventSource::takedown);
    EXPECT_EQ(played.night().hunters()[1].viewer().keenness, 2.5);
    EXPECT_EQ(played.hunter(3).state(), HunterState::unaware);
    EXPECT_EQ(play_out(scene("west")).ticks_of(EventKind::takedown), Ticks{});
    EXPECT_EQ(
        play_out(scene("east").with("player.takedown_reach=1.9")).ticks_of(EventKind::takedown),
        Ticks{});
}

TEST(Patrols, GoRoundTheirRouteAndWaitAtEachStop) {
    // After 60 ticks at its post it walks 8 m at 2 m/s, and has been in the last square for 30 of
    // its 60 by then.
    const Encounter scene{"E....#@\n[places]\nhunter 0,0 route=4,0",
                          std::string(a_guard) + "hunter.patrol_speed=2 hunter.wait_time=1", "",
                          20};
    PlayedEncounter played = set_up(scene);
    const auto x_on = [&](int tick) { return played.until(tick).hunter().body().position().x; };
    EXPECT_EQ(x_on(60), 1);
    EXPECT_NEAR(x_on(180), 5, 1e-6);
    EXPECT_NEAR(x_on(300), 9, 1e-6);
    EXPECT_NEAR(x_on(329), 9, 1e-6);
    EXPECT_NEAR(x_on(450), 5, 0.04);
    EXPECT_NEAR(x_on(580), 1, 1e-6);
}

TEST(Searches, GoOutwardsAndNoFurtherThanTheirRadius) {
    const Encounter scene{
        "E..............................\n###############P###############\n###############@########"
        "#######\n[places]\nhunter 0,0",
        std::string(a_guard) +
            "hunter.sight_range=0 fixtures.produce.hunter_crosses=false decoy.count=1 "
            "decoy.hit_radius=0 "
            "decoy.kind=position search.radius=6 search.stale_time=200",
        "", 90};
    const Encounter lured =
        scene.with("hunter.sight_range=40 vision.blind_spot=29").doing("{at=0, throw=[15, 0]}");
    PlayedEncounter played = set_up(lured);
    played.until(15 * 60);
    std::set<int> columns;
    for (int tick = 15 * 60; tick < 90 * 60; tick += 10) {
        columns.insert(played.until(tick).square_of_hunter().column);
    }
    EXPECT_THAT(columns, testing::ElementsAre(12, 13, 14, 15, 16, 17, 18));
}

TEST(SearchMaps, SpreadAtTheirSpeedAndNeverThroughASquareSeenEmpty) {
    const DrillRun run(Encounter{"E.......@"}.drill());
    const Floor& floor = run.night().floor();
    const auto column = [&](int number) { return floor.grid().square({number, 0}); };
    SearchMap map(floor);
    map.seed(column(4), 0, run.night().tuning());
    // A start of 2.83 m, and 3 m/s: 4 m takes 23.4 ticks.
    map.spread(23);
    EXPECT_THAT(map.possible(), testing::UnorderedElementsAre(column(3), column(4), column(5)));
    map.clear_where([&](Square square) { return square == column(3); });
    map.spread(24);
    EXPECT_THAT(map.possible(), testing::UnorderedElementsAre(column(4), column(5), column(6)));
}

TEST(SearchMaps, LoseWhatAnyHunterSees) {
    // The first guard loses the player on tick 105, and sees square 2,0. Only the second sees 4,1.
    const Encounter scene{
        "EP@####\n##...PE\n##.####\n[places]\nhunter 0,0\nhunter 6,1 type=near",
        "hunter.pursuit=search_map hunter.sight_range=5 fixtures.produce.hunter_crosses=false "
        "noise.walk=0 noise.breathing=0 player.turn_rate=100000",
        "{at=0, go=[2, 2]}", 2, "[hunters.near]\nsight_range = 4"};
    PlayedEncounter played = set_up(scene);
    const Grid& grid = played.night().floor().grid();
    const SearchMap& map = played.night().state().board.search_map;
    EXPECT_THAT(played.until(104).night().state().board.search_map.possible(),
                testing::ElementsAre(grid.square({2, 0})));
    played.until(105);
    EXPECT_THAT(map.possible(), testing::UnorderedElementsAre(
                                    grid.square({2, 1}), grid.square({2, 2}), grid.square({3, 1})));
    EXPECT_TRUE(set_up(scene.with("hunters.near.sight_range=3.9"))
                    .until(105)
                    .night()
                    .state()
                    .board.search_map.holds(grid.square({4, 1})));
    const Sketch sketch = snapshot_of(played.night()).sketch;
    EXPECT_EQ(std::ranges::count_if(sketch,
                                    [](const SketchItem& item) {
                                        return item.layer == SketchLayer::search &&
                                               item.shape == SketchShape::squares &&
                                               item.points.size() == 3;
                                    }),
              1);
}

TEST(Exposure, MakesAHunterFlankOnceTheDetourIsCheaper) {
    // The player covers the top row. Straight there is 6 squares, 6 of them exposed; round by the
    // bottom is 10, with 1 exposed. So it flanks when 5 x weight is over 4.
    const Encounter scene{
        "E......P@PE\n.#####.####\n.......####\n[places]\nhunter 0,0 type=blind\nhunter 10,0",
        std::string(a_guard) +
            "fixtures.produce.hunter_crosses=false radio.range=50 radio.delay=0 "
            "player.view_angle=10 gaze.slow_factor=1",
        "", 1, "[hunters.blind]\nsight_range = 0"};
    const DrillRun run(scene.drill());
    const Floor& floor = run.night().floor();
    Wayfinder finder(floor);
    const auto first_step = [&](double weight) {
        const auto toll = [&](Square square, int) {
            return floor.grid().coord(square).row == 0 ? weight : 0;
        };
        return floor.grid().coord(finder
                                      .find(Mover::hunter, floor.grid().square({0, 0}),
                                            floor.grid().square({6, 0}), Wayfinder::no_horizon,
                                            toll)
                                      .front());
    };
    EXPECT_EQ(first_step(0.79), (Coord{1, 0}));
    EXPECT_EQ(first_step(0.81), (Coord{0, 1}));

    // The same in play: the second guard sees the player, who faces west, and calls the first.
    const Encounter called{
        "E.....@PE\n.#####.##\n.......##\n[places]\nhunter 0,0 type=blind\nhunter 8,0",
        scene.settings, "{at=0, face='west'}", 2, scene.game};
    const auto row_reached = [&](const std::string& weight) {
        return play_out(called.with("player.turn_rate=100000 search.exposure_weight=" + weight))
            .square_of_hunter()
            .row;
    };
    EXPECT_EQ(row_reached("0.79"), 0);
    EXPECT_EQ(row_reached("0.81"), 2);
}

TEST(Barks, TakeTheMostSpecificLineAndSilenceIsCounted) {
    const auto bark = [](const std::string& qualifiers, const std::string& line) {
        return "[[barks]]\nstate = 'suspicious'\n" + qualifiers + "\nline = '" + line + "'\n";
    };
    const auto said = [](const std::string& barks) -> std::string {
        const Encounter scene{"E#@\n[places]\nhunter 0,0 type=dog", a_guard, "{at=0, noise='cans'}",
                              0.1, "[hunters.dog]\n[hunters.cat]\n" + barks};
        const PlayedEncounter played = play_out(scene);
        return played.record().summary.uncommunicated == 1
                   ? "nothing"
                   : played.night()
                         .tuning()
                         .roster->barks[played.first(EventKind::bark).notes.bark - 1]
                         .line;
    };
    const std::string others =
        bark("cause = 'walk'", "wrong cause") + bark("hunter = 'cat'", "wrong hunter");
    const std::string generic = bark("", "generic");
    const std::string semi = bark("cause = 'cans'", "semi-specific");
    EXPECT_EQ(said(others), "nothing");
    EXPECT_EQ(said(others + generic), "generic");
    EXPECT_EQ(said(others + semi + generic), "semi-specific");
    EXPECT_EQ(said(generic + bark("cause = 'cans'\nhunter = 'dog'", "specific") + semi),
              "specific");
}

TEST(Fairness, ADetectionThroughAGapOrAWallIsBlind) {
    const auto blind = [](const Encounter& scene) {
        const RunSummary summary = play_out(scene.rooted().lasting(1)).record().summary;
        EXPECT_EQ(summary.detections, 1);
        return summary.blind_detections;
    };
    EXPECT_EQ(blind({"E.\nS@"}), 0);
    EXPECT_EQ(blind({"ES\nS@"}), 1);
    EXPECT_EQ(blind({"E#@", "vision.shape=box"}), 1);
}

TEST(Fairness, PlainViewNearAndAheadWithNoReactionIsAMiss) {
    const Encounter scene =
        Encounter{"E....@\n[places]\nhunter 0,0 facing=45", "vision.shape=box hunter.sight_range=5"}
            .rooted();
    EXPECT_EQ(play_out(scene).ticks_of(EventKind::missed), Ticks{60});
    for (const char* excuse : {"measure.miss_range=9.9", "measure.miss_angle=89",
                               "light.level=0.49", "vision.shape=bubble hunter.sight_range=10"}) {
        EXPECT_EQ(play_out(scene.with(excuse)).record().summary.misses, 0) << excuse;
    }
}

}  // namespace
}  // namespace aislelab
