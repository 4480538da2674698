// Locks, hiding places, checkpoints, and the options of one guard.
#include <gmock/gmock.h>

#include "simcore/formats/datasets.h"
#include "simcore/formats/game/drill_file.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

constexpr const char* as_guard = "hunter.pursuit=last_known vision.shape=cone";

TEST(Locks, HoldAPlayerWithoutTheKey) {
    const Encounter locked{"E#.@....\n\n[places]\npickup 2,0 name=key\ndoor 5,0 shut key=key",
                           as_guard, "{go=[7,0]}", 6};
    EXPECT_EQ(play_out(locked).ticks_of(EventKind::door_opened), Ticks{});
    EXPECT_LT(play_out(locked).night().presence().position.x, 10);

    const Encounter with_key =
        Encounter{locked.plan, as_guard, "{go=[2,0], interact=true}, {at=1, go=[7,0]}", 6};
    const auto unlocked_on = [&](const std::string& more) {
        return play_out(with_key.with(more)).first(EventKind::door_unlocked).tick;
    };
    EXPECT_EQ(unlocked_on("player.unlock_time=2") - unlocked_on("player.unlock_time=0"), 120);
}

TEST(Locks, LetAGuardThroughAndStayLocked) {
    const PlayedEncounter played =
        play_out({"E....#@.\n\n[places]\nhunter 0,0 route=4,0 wait_time=9\npickup 7,0 "
                  "name=key\ndoor 2,0 shut key=key",
                  as_guard, "", 16});
    EXPECT_EQ(played.square_of_hunter(), (Coord{4, 0}));
    const Square door = played.night().floor().grid().square({2, 0});
    EXPECT_TRUE(played.night().game().world.is_locked(door) &&
                played.night().game().world.is_shut(door));
}

TEST(Hiding, IsOfNoUseUnderAHuntersEyesOrWhenTurnedOff) {
    const Encounter seen{"E...@\n\n[places]\nhide 4,0", as_guard, "{at=0.1, hide=true}", 5};
    EXPECT_EQ(play_out(seen).ticks_of(EventKind::found_hiding), Ticks{7});
    EXPECT_EQ(play_out(seen).record().summary.outcome, Outcome::caught);

    const Encounter unseen{seen.plan, as_guard, "{hide=true}", 5};
    EXPECT_EQ(play_out(unseen.rooted()).ticks_of(EventKind::sight_gained), Ticks{});
    EXPECT_EQ(
        play_out(unseen.rooted().with("hiding.enabled=false")).ticks_of(EventKind::sight_gained),
        Ticks{1});
}

TEST(Hiding, ASearcherThatComesNearHasOneTry) {
    // A decoy that hits the guard sends it to search the square that it came from.
    const Encounter searched{"E....@\n\n[places]\nhunter 0,0 facing=west\nhide 5,0",
                             std::string(as_guard) + " decoy.count=1", "{hide=true, throw=[0,0]}",
                             12};
    const auto found_on = [&](const std::string& more) {
        return play_out(searched.with(more)).ticks_of(EventKind::found_hiding);
    };
    EXPECT_EQ(found_on("hiding.search_chance=0"), Ticks{});
    // From tick 37 it walks 10 m less the radius, at 3.2 m/s.
    EXPECT_EQ(found_on("hiding.search_chance=1"), Ticks{36 + 132});
    EXPECT_EQ(found_on("hiding.search_chance=1 hiding.search_radius=5"), Ticks{36 + 94});

    int found = 0;
    Drill drill = searched.with("hiding.search_chance=0.3").drill();
    for (drill.seed = 1; drill.seed <= 200; ++drill.seed) {
        found +=
            PlayedEncounter(drill).until(400).ticks_of(EventKind::found_hiding).empty() ? 0 : 1;
    }
    // Three standard deviations.
    EXPECT_NEAR(found, 60, 20);
}

/// The player takes a key, touches the checkpoint, takes a coin, and walks into a guard.
Encounter second_chance(const std::string& more) {
    return Encounter{
        "@.......E\n\n[places]\nhunter 8,0 facing=west sight_range=5\npickup 0,0 name=key\n"
        "checkpoint 1,0\npickup 2,0 name=coin",
        std::string(as_guard) + " objective.on_failure=checkpoint noise.walk=0",
        "{interact=true}, {at=0.1, go=[2,0]}, {at=2, go=[8,0]}", 20}
        .with(more);
}

PlayedEncounter at_first_respawn(const Encounter& encounter) {
    return std::move(set_up(encounter).until(play_out(encounter).first(EventKind::respawned).tick));
}

TEST(Checkpoints, BringThePlayerBackWithWhatTheyHadThere) {
    const PlayedEncounter back = at_first_respawn(second_chance(""));
    EXPECT_EQ(back.night().floor().grid().coord(back.night().presence().square), (Coord{1, 0}));
    EXPECT_EQ(back.night().players()[0].carries, 0b01U);
    EXPECT_EQ(back.record().summary.respawns, 1);
    EXPECT_EQ(at_first_respawn(second_chance("checkpoint.undoes_progress=false"))
                  .night()
                  .players()[0]
                  .carries,
              0b11U);
}

TEST(Checkpoints, ResetTheHuntersUnlessToldNotTo) {
    const std::string runs_out = "hunter.stare_time=0";
    EXPECT_EQ(at_first_respawn(second_chance(runs_out)).hunter().body().position().x, 17);
    EXPECT_LT(at_first_respawn(second_chance(runs_out + " checkpoint.resets_hunters=false"))
                  .hunter()
                  .body()
                  .position()
                  .x,
              16);
}

TEST(Checkpoints, RunOutAndMayGiveMercy) {
    const RunSummary summary =
        play_out(second_chance("checkpoint.most_respawns=2")).record().summary;
    EXPECT_EQ(summary.respawns, 2);
    EXPECT_EQ(summary.outcome, Outcome::caught);
    const Ticks catches =
        play_out(second_chance("checkpoint.mercy=10")).ticks_of(EventKind::caught);
    EXPECT_GE(catches.at(1) - catches.at(0), 600);
    EXPECT_EQ(
        play_out(second_chance("objective.on_failure=end")).ticks_of(EventKind::checkpoint_reached),
        Ticks{});
}

TEST(Patrols, GoBackThroughTheirStopsAtTheirOwnSpeed) {
    PlayedEncounter played(read_drill(read_document(locate_file("rules-patrol", "drills"))));
    std::vector<Coord> corners;
    for (int tick = 1; tick <= 360; ++tick) {
        const Coord at = played.until(tick).square_of_hunter();
        if ((at.column == 0 || at.column == 4) && at.row != 1 &&
            (corners.empty() || corners.back() != at)) {
            corners.push_back(at);
        }
    }
    EXPECT_EQ(corners, (std::vector<Coord>{{0, 2}, {4, 2}, {4, 0}, {4, 2}, {0, 2}}));
    EXPECT_EQ(played.hunter().speed(), 4);
}

TEST(Patrols, MayWalkInAStraightLine) {
    const Encounter yard{
        "E.......#@\n........##\n........##\n\n[places]\nhunter 0,0 route=7,2 wait_time=0",
        as_guard, "", 3};
    const auto off_the_line = [](const Encounter& encounter) {
        const Vec2 gone = play_out(encounter).hunter().body().position() - Vec2{1, 1};
        return std::abs(cross(direction_of({14, 4}, {}), gone));
    };
    EXPECT_LT(off_the_line(yard.with("hunter.walks_straight=true")), 1e-6);
    EXPECT_GT(off_the_line(yard), 0.5);
}

TEST(Sight, MayBeAPolygonWithAnInstantRadius) {
    const std::string right_half = "[vision]\npolygon = [[0, 0], [0.8, 0], [0.8, 0.5]]";
    const auto sees = [&](const std::string& plan, const std::string& more = "") {
        return Encounter{plan, "vision.shape=polygon hunter.sight_range=10 " + more, "", 1,
                         right_half}
            .sensed()
            .look;
    };
    EXPECT_TRUE(sees("E...\n...@").visible());
    EXPECT_FALSE(sees("...@\nE...").visible());
    EXPECT_FALSE(sees("E.....\n.....@").visible());
    EXPECT_TRUE(sees("E.....\n.....@", "hunter.sight_range=13").visible());
    EXPECT_FALSE(sees("@E").visible());

    const Encounter behind{"@E\n\n[places]\nhunter 1,0 facing=east",
                           std::string(as_guard) + " awareness.model=meter", "", 1};
    EXPECT_EQ(play_out(behind.with("vision.instant_radius=2")).ticks_of(EventKind::alarm),
              Ticks{1});
    EXPECT_EQ(play_out(behind.with("vision.instant_radius=1.9")).ticks_of(EventKind::alarm),
              Ticks{});
}

TEST(Sight, FromAboveThePlayerSeesThroughWallsAndBehind) {
    struct Watcher final : Driver {
        std::size_t seen = 0;
        Intent decide(const Observation& now) override {
            seen = now.stealth->hunters.size();
            return {};
        }
    };
    const auto seen = [](const std::string& settings) {
        const DrillRun drill(Encounter{"E#.@", settings}.drill());
        Simulation night(drill.night().floor(), drill.night().tuning());
        night.start({.persona = {}}, RunKind::drill);
        Watcher watcher;
        night.tick(watcher);
        return watcher.seen;
    };
    EXPECT_EQ(seen(""), 0);
    EXPECT_EQ(seen("player.view=from_above"), 1);
    EXPECT_EQ(seen("player.view=from_above player.view_range=5"), 0);
}

TEST(Reach, StopsAtAWallAShutDoorAndASealedCorner) {
    const std::string small = "world.square_size=0.4";
    const auto is_caught = [&](const std::string& plan) {
        return !play_out(Encounter{plan, small, "", 0.5}.rooted())
                    .ticks_of(EventKind::caught)
                    .empty();
    };
    EXPECT_TRUE(is_caught("E.@"));
    EXPECT_TRUE(is_caught("E.\n#@"));
    EXPECT_FALSE(is_caught("E#@"));
    EXPECT_FALSE(is_caught("ET@"));
    EXPECT_FALSE(is_caught("E#\n#@"));
    EXPECT_FALSE(is_caught("E.@\n\n[places]\ndoor 1,0 shut"));

    const auto takes_down = [&](const std::string& plan) {
        const Encounter behind{plan + "\n\n[places]\nhunter 0,0 facing=west",
                               small + " player.takedown_reach=1 hunter.catch_radius=0 " + as_guard,
                               "{takedown=true}", 0.1};
        return !play_out(behind).ticks_of(EventKind::takedown).empty();
    };
    EXPECT_TRUE(takes_down("E.@"));
    EXPECT_FALSE(takes_down("E#@"));
    EXPECT_FALSE(takes_down("E#\n#@"));
}

}  // namespace
}  // namespace aislelab
