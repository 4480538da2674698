// Each technique of a sneaking bot, on a plan that calls for it, with the lesson and without.
#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

/// Expert bots on the Bastion's rules, with nothing to fetch and no decoys or takedowns.
struct Lesson {
    std::string plan;
    std::string settings = {};
    /// Lines for the game file.
    std::string rules = {};

    [[nodiscard]] std::vector<RunRecord> runs(const std::string& more) const {
        const Game game =
            parse_game("base = 'harbor-siege'\n" + rules +
                           "\nlayout = {name = 'lesson', plan = '''\n" + plan + "\n'''}",
                       "lesson.toml");
        return runs_of(
            game_with(game,
                      "shift.items=0 shift.time_limit=90 decoy.count=0 player.takedown_reach=0 " +
                          settings + " " + more),
            1, "expert", 10);
    }

    /// The number of the ten bots whose run has an event of this kind.
    [[nodiscard]] int bots_with(EventKind kind, const std::string& more = "") const {
        return static_cast<int>(std::ranges::count_if(runs(more), [&](const RunRecord& run) {
            return std::ranges::count(run.events, kind, &Event::kind) > 0;
        }));
    }

    void expect_it_avoids(EventKind kind, const std::string& lesson) const {
        EXPECT_LE(bots_with(kind), 2) << lesson;
        EXPECT_GE(bots_with(kind, "bot." + lesson + "=0"), 8) << lesson;
        EXPECT_GE(bots_with(EventKind::escaped), 8) << lesson;
    }
};

TEST(Stealth, SlipsBehindACone) {
    Lesson{
        "@...........X\n.............\n.............\n.............\n.............\n............."
        "\n.............\n.............\n"
        ".............\n.............\n.............\n[places]\nhunter 6,5 facing=north",
        "vision.shape=cone vision.angle=70 bot.waits_for_gaps=0 bot.can_sprint=false"}
        .expect_it_avoids(EventKind::glimpsed, "knows_cones");
}

TEST(Stealth, CrouchesBehindLowCover) {
    Lesson{
        "@...........X\nLLLLLLLLLLLLL\n~~~~~~~~~~~~~\n~~~~~~~~~~~~~\n~~~~~~.~~~~~~\n[places]"
        "\nhunter 6,4 facing=north",
        "fixtures.barrels.height=0.9 bot.waits_for_gaps=0"}
        .expect_it_avoids(EventKind::glimpsed, "crouches");
}

TEST(Stealth, KeepsToShadow) {
    // The dark row is the longer way, and crosses more of the cone.
    Lesson{
        ".............\n@...........X\n~~~~~~~~~~~~~\n~~~~~~~~~~~~~\n~~~~~~~~~~~~~\n~~~~~~.~~~~~~"
        "\n[light]\n0000000000000\n.............\n"
        ".............\n.............\n.............\n.............\n[places]\nhunter 6,5 "
        "facing=north",
        "fill.shadow=0.03 vision.shape=cone vision.angle=60 bot.crouches=0 bot.waits_for_gaps=0"}
        .expect_it_avoids(EventKind::alarm, "keeps_to_shadow");
}

TEST(Stealth, MovesUnderCoverOfNoise) {
    Lesson{
        ".............\n@...........X\n~~~~~~~~~~~~~\n~~~~~~.~~~~~~\n[ambient]\n6666666666666\n...."
        ".........\n.............\n.............\n"
        "[places]\nhunter 6,3 facing=south",
        "hearing.model=snr hearing.unaware=1 noise.walk=7 bot.crouches=0"}
        .expect_it_avoids(EventKind::heard, "minds_noise");
}

TEST(Stealth, WaitsForAGapInAPatrol) {
    Lesson{
        "@.....X\n###.###\n###.###\n###.###\n###.###\n###.###\n###.###\n###.###\n###.###\n[places]"
        "\nhunter 3,3 facing=north route=3,8",
        "vision.shape=cone hunter.wait_time=6 awareness.model=instant"}
        .expect_it_avoids(EventKind::alarm, "waits_for_gaps");
}

TEST(Stealth, LeavesNoisyWorkUntilTheGuardIsOutOfEarshot) {
    Lesson{
        "@...X###########\n################\n................\n[places]\nuse 3,0 name=safe\n"
        "hunter 1,2 facing=east route=15,2",
        "player.view=from_above hearing.model=radius hearing.unaware=1 noise.walk=0",
        "objective.steps = [{name = 'drill', do = 'use', at = 'safe', seconds = 3, noise = 9}]"}
        .expect_it_avoids(EventKind::heard, "minds_noise");
}

TEST(Stealth, LooksRoundACornerBeforeItCrosses) {
    const Lesson crossing{
        "@.......X\n####.####\n####.####\n####.####\n####.####\n####.####\n####.####\n####.####\n"
        "####.####\n[places]\nhunter 4,4 facing=north route=4,8",
        "objective.ends_on=alarm awareness.model=instant player.hearing_range=0 "
        "hunter.sight_range=12 hunter.wait_time=5"};
    EXPECT_GE(crossing.bots_with(EventKind::escaped, "player.peek=1"), 8);
    EXPECT_LE(crossing.bots_with(EventKind::escaped, "player.peek=0"), 2);
}

TEST(Stealth, DrawsASentryOffWithADecoy) {
    // The sentry stands with its back to the only door, and looks over the way to it.
    const Lesson gate{
        "@....~~~~~~~~\n.....~~~~~~~~\n............X\n~~~~~~~~~~.~~\n~~~~~~~~~~.~~\n~~~~~.......~\n"
        "~~~~~.~~~~~~~\n[places]\nhunter 10,2 facing=west",
        "decoy.count=3 decoy.range=20 hunter.sight_range=10 objective.ends_on=alarm"};
    EXPECT_GE(gate.bots_with(EventKind::decoy_thrown), 8);
    EXPECT_EQ(gate.bots_with(EventKind::decoy_thrown, "bot.throws_decoys=0"), 0);
    EXPECT_GT(gate.bots_with(EventKind::escaped),
              gate.bots_with(EventKind::escaped, "bot.throws_decoys=0"));
}

TEST(Stealth, ShutsADoorOnAPursuer) {
    const Lesson corridor{"E...@.......................................X\n[places]\ndoor 7,0 open",
                          "awareness.model=instant hunter.chase_speed=7 hunter.stare_time=1 "
                          "hunter.opens_doors=false"};
    corridor.expect_it_avoids(EventKind::caught, "shuts_doors");
}

TEST(Stealth, BacksOffAtTheCue) {
    // It cannot see this far, so only the cue warns it.
    const Lesson open{
        "@.......................X\n~~~~~~~~~~~~~~~~~~~~~~~~~\n~~~~~~~~~~~~.~~~~~~~~~~~~\n[places]"
        "\nhunter 12,2 facing=west",
        "player.view_range=0 vision.shape=cone awareness.confirm_time=2 hunter.patrol_speed=0"};
    const auto early_alarms = [&](const std::string& more) {
        return std::ranges::count_if(open.runs(more), [](const RunRecord& run) {
            const auto alarm = std::ranges::find(run.events, EventKind::alarm, &Event::kind);
            return alarm != run.events.end() && alarm->tick <= 6 * 60;
        });
    };
    EXPECT_LE(early_alarms(""), 2);
    EXPECT_GE(early_alarms("bot.heeds_cues=0"), 8);
}

}  // namespace
}  // namespace aislelab
