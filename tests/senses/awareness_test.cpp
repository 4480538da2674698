// The fill rate, awareness, hearing and time-slicing, against values worked out on paper.
#include "simcore/senses/awareness.h"

#include <gmock/gmock.h>

#include "simcore/replay/event_words.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

/// 10 m apart, which is beyond the first night's chase range.
Encounter ten_metres(const std::string& settings, const std::string& sections = "") {
    return Encounter{"E....@\n" + sections, settings}.rooted();
}

double rate_at_ten_metres(const std::string& settings, const SensorPlacement& placement = {},
                          const std::string& sections = "") {
    return ten_metres(settings, sections).sensed(placement).look.rate;
}

TEST(FillRate, IsTheProductOfItsFactors) {
    EXPECT_EQ(rate_at_ten_metres(""), 1);
    EXPECT_NEAR(rate_at_ten_metres("fill.falloff=0.2"), 0.5, rounding);
    EXPECT_NEAR(rate_at_ten_metres("", {}, "[light]\n.....0"), 0.55, rounding);
    EXPECT_NEAR(rate_at_ten_metres("", {}, "[light]\n0....3"), 0.7, rounding);
    EXPECT_NEAR(rate_at_ten_metres("", {.at = {}, .blackout = true}), 0.64, rounding);
    EXPECT_NEAR(rate_at_ten_metres("", {.at = {}, .stance = Stance::prone}), 0.4, rounding);
    EXPECT_NEAR(rate_at_ten_metres("", {.at = {}, .motion = Motion::sprinting}), 1.5, rounding);
    EXPECT_NEAR(
        rate_at_ten_metres("fill.falloff=0.2 light.level=0 fill.still=0.8 stance.disguised=true",
                           {.at = {}, .stance = Stance::crouch, .motion = Motion::standing}),
        0.5 * 0.55 * 0.7 * 0.8 * 0.2, rounding);
}

TEST(FillRate, ADisguiseFailsInASprintAForbiddenZoneOrWithAWeaponOut) {
    const std::string disguise = "stance.disguised=true fill.disguise=0";
    EXPECT_EQ(rate_at_ten_metres(disguise, {}, "[forbidden]\nxxxxx."), 0);
    EXPECT_EQ(rate_at_ten_metres(disguise, {}, "[forbidden]\n.....x"), 1);
    EXPECT_EQ(rate_at_ten_metres(disguise, {.at = {}, .motion = Motion::sprinting}), 1.5);
    EXPECT_EQ(play_out(ten_metres(disguise).doing("{at=1, weapon=true}"))
                  .ticks_of(EventKind::sight_gained),
              Ticks{61});
}

TEST(FillRate, FlaresAndSearchlightsLightThePlayer) {
    const std::string dark = "light.level=0 fill.shadow=0 light.flare_time=1 ";
    const auto sight = [](const Encounter& encounter) {
        const PlayedEncounter played = play_out(encounter);
        return std::pair(played.ticks_of(EventKind::sight_gained),
                         played.ticks_of(EventKind::sight_lost));
    };
    const std::string flare = "{at=1, flare=[1, 0]}";
    EXPECT_EQ(sight(ten_metres(dark + "light.flare_radius=8").doing(flare)),
              std::pair(Ticks{61}, Ticks{121}));
    EXPECT_EQ(sight(ten_metres(dark + "light.flare_radius=7.9").doing(flare)),
              std::pair(Ticks{}, Ticks{}));
    // At 6 m/s the spot of 3 m has the player from 7 m into its lap of 20 m, until 13 m.
    EXPECT_EQ(
        sight(ten_metres(dark + "light.searchlight_speed=6", "[places]\nsearchlight 0,0;5,0")),
        std::pair(Ticks{70}, Ticks{131}));
}

TEST(Awareness, InstantTimerAndMeterFireOnTheirTicks) {
    EXPECT_EQ(play_out(ten_metres("awareness.model=instant")).ticks_of(EventKind::sight_gained),
              Ticks{1});
    const PlayedEncounter timer = play_out(ten_metres("awareness.model=timer"));
    EXPECT_EQ(timer.ticks_of(EventKind::glimpsed), Ticks{1});
    EXPECT_EQ(timer.ticks_of(EventKind::sight_gained), Ticks{90});
    EXPECT_EQ(timer.ticks_of(EventKind::cue), Ticks{});
    // 0.8 s to 50%, and then 0.56 s to 90% and 0.7 s to 100%.
    const PlayedEncounter meter = play_out(ten_metres("awareness.model=meter"));
    EXPECT_EQ(meter.ticks_of(EventKind::cue), (Ticks{48, 82}));
    EXPECT_EQ(meter.ticks_of(EventKind::sight_gained), Ticks{90});
}

TEST(Awareness, DrainsOutOfSightAndIsKeenerWhenAlerted) {
    const AwarenessTuning timer = tuning_with("awareness.model=timer").awareness;
    EXPECT_NEAR(awareness_after(timer, 1, 0, 0.6, Alertness::unaware), 0.6, rounding);
    EXPECT_LT(awareness_after(timer, 0, 1, 0.74, Alertness::alerted), 1);
    EXPECT_EQ(awareness_after(timer, 0, 1, 0.75, Alertness::alerted), 1);
    const AwarenessTuning meter = tuning_with("awareness.model=meter").awareness;
    EXPECT_NEAR(awareness_after(meter, 1, 0, 1.5, Alertness::unaware), 0.5, rounding);
    EXPECT_NEAR(awareness_after(meter, 1, 0, 1.5, Alertness::alerted), 0.75, rounding);
    EXPECT_EQ(awareness_after(meter, 0.1, 0, 1, Alertness::unaware), 0);
    const AwarenessTuning at_once =
        tuning_with("awareness.model=meter awareness.acquire_time=0 awareness.confirm_time=0")
            .awareness;
    EXPECT_EQ(awareness_after(at_once, 0, 0.1, 0.01, Alertness::unaware), 1);
}

TEST(Awareness, ADetectionRecordsTheLightOnlyWhereItCounts) {
    const auto factors = [](const std::string& settings) {
        return play_out(ten_metres(settings)).first(EventKind::sight_gained).notes.factors;
    };
    EXPECT_EQ(factors("light.level=0.5"), SightFactors());
    EXPECT_EQ(factors("light.level=0.5 vision.dark_range=0.9").light, 500);
}

TEST(Awareness, ADetectionRecordsItsFactorsAndSaysWhy) {
    // 1.5 s at 0.55 x 0.7 is 3.896 s.
    const Encounter scene = ten_metres(
        "awareness.model=meter vision.shape=cone vision.occlusion=multi_ray light.level=0");
    const Event seen =
        play_out(scene.doing("{at=0, stance='crouch'}")).first(EventKind::sight_gained);
    EXPECT_EQ(seen.tick, 234);
    EXPECT_EQ(seen.notes.factors,
              (SightFactors{Zone::cone, Stance::crouch, 0, 2, 2, 385, 1000, 3900}));
    EXPECT_EQ(why_seen(seen),
              "Seen in its cone from 10.0 m, crouching in 0% light, with 2 of 2 rays clear; "
              "awareness took "
              "3.90 s to reach 100%. Like that, it notices you at 39% of its usual speed.");
    EXPECT_NEAR(*scene.sensed({.at = {}, .stance = Stance::crouch}).seconds_to_detect, 1.5 / 0.385,
                rounding);
}

TEST(Stances, SlowThePlayerWhoCannotThenSprint) {
    const auto metres_in_a_second = [](const std::string& stance) {
        const Encounter run{"E#@....", "",
                            "{at=0, go=[6, 0], gait='sprint', stance='" + stance + "'}", 1};
        return play_out(run).night().player().body().position().x - 5;
    };
    EXPECT_NEAR(metres_in_a_second("stand"), 6.3, rounding);
    EXPECT_NEAR(metres_in_a_second("crouch"), 4.2 * 0.6, rounding);
    EXPECT_NEAR(metres_in_a_second("prone"), 4.2 * 0.25, rounding);
}

bool hears_cans(const Encounter& encounter, const std::string& settings,
                const SensorPlacement& placement = {}) {
    return (encounter.with(settings).sensed(placement).heard & only(Sound::cans)) != 0;
}

void expect_cans_edge(const Encounter& encounter, const std::string& heard,
                      const std::string& unheard, const SensorPlacement& placement = {}) {
    EXPECT_TRUE(hears_cans(encounter, heard, placement)) << heard;
    EXPECT_FALSE(hears_cans(encounter, unheard, placement)) << unheard;
}

TEST(HearingModels, RadiusIgnoresWallsAndOccludedIsWeakenedByEach) {
    expect_cans_edge({"E##@"}, "noise.cans=6", "noise.cans=5.99");
    expect_cans_edge({"E##@", "hearing.model=occluded"}, "noise.cans=24", "noise.cans=23.9");
    EXPECT_FALSE(
        hears_cans({"E#@", "hearing.model=occluded"}, "hearing.wall_factor=0 noise.cans=9999"));
}

TEST(HearingModels, PathGoesRoundWalls) {
    expect_cans_edge({"E#@\n.#.\n...", "hearing.model=path"}, "noise.cans=12", "noise.cans=11.99");
    EXPECT_FALSE(hears_cans({"E#@", "hearing.model=path"}, "noise.cans=9999"));
}

TEST(HearingModels, AreasWeakenByEachOpeningUpToALimit) {
    // Two doorways of 2 m each leave 0.7 x 0.5, so 20 m takes a radius of 163.3 m.
    const std::string plan = "...#...#...\nE.........@\n...#...#...\n";
    const Encounter rooms{plan, "hearing.model=areas"};
    expect_cans_edge(rooms, "noise.cans=163.3", "noise.cans=163.2");
    expect_cans_edge(rooms.with("noise.cans=9999"), "hearing.most_hops=2", "hearing.most_hops=1");
    expect_cans_edge(rooms.with("hearing.opening_width=2"), "noise.cans=40.9", "noise.cans=40.8");
    // Painted as two rooms, there is one hop.
    const Encounter painted{plan + "[areas]\naaa#aaa#bbb\naaaaaaaabbb\naaa#aaa#bbb",
                            "hearing.model=areas"};
    expect_cans_edge(painted, "noise.cans=57.2", "noise.cans=57.1");
}

TEST(HearingModels, SnrWeighsDecibelsAgainstTheAmbientLevel) {
    // Cans are 56.85 dB at 1 m, and 36.85 dB at 10 m.
    const Encounter open{"E....@F", "hearing.model=snr"};
    expect_cans_edge(open, "noise.cans=10", "noise.cans=9.99");
    expect_cans_edge(open, "hearing.ambient=36.8", "hearing.ambient=36.9");
    expect_cans_edge(open, "hearing.threshold=6.8", "hearing.threshold=6.9");
    expect_cans_edge(open, "fixtures.freezer.hum=36.8", "fixtures.freezer.hum=36.9");
    expect_cans_edge(open.with("hearing.falloff=9"), "hearing.ambient=26.9", "hearing.ambient=27");
    EXPECT_TRUE(hears_cans({"E....@\n[ambient]\n399993"}, "hearing.model=snr"));
    EXPECT_FALSE(hears_cans({"E....@\n[ambient]\n4....."}, "hearing.model=snr"));
}

TEST(HearingOptions, StateAndAcuityScaleTheRadius) {
    const Encounter open{"E....@", "hearing.unaware=0.4 hearing.agitated=0.8"};
    expect_cans_edge(open, "noise.cans=25", "noise.cans=24.9");
    expect_cans_edge(open, "noise.cans=12.5", "noise.cans=12.4",
                     {.at = {}, .alertness = Alertness::agitated});
    expect_cans_edge(open, "noise.cans=10", "noise.cans=9.9",
                     {.at = {}, .alertness = Alertness::alerted});
    Encounter infected = open;
    infected.game = "[hunters.infected]\nhearing.acuity = 6";
    expect_cans_edge(infected, "noise.cans=4.17", "noise.cans=4.16",
                     {.at = {}, .archetype = "infected"});
}

TEST(HearingOptions, SoundsAreDirectionalAndFainterOffScreen) {
    const auto heard = [](const std::string& settings, const std::string& face) {
        const Encounter scene =
            ten_metres(settings).doing("{at=0, face=" + face + "}, {at=1, noise='cans'}");
        return !play_out(scene).ticks_of(EventKind::heard).empty();
    };
    EXPECT_TRUE(heard("hearing.behind=0.5 noise.cans=20", "'east'"));
    EXPECT_FALSE(heard("hearing.behind=0.5 noise.cans=19.9", "'east'"));
    EXPECT_TRUE(heard("hearing.behind=0.5 noise.cans=10", "'west'"));
    // The field of view is 100 degrees.
    EXPECT_TRUE(heard("hearing.off_screen=0.4", "130"));
    EXPECT_FALSE(heard("hearing.off_screen=0.4", "129"));
}

TEST(HearingOptions, FootstepsScaleWithSpeedAndPresenceIsAlwaysThere) {
    const auto hears = [](const std::string& settings, Sound sound) {
        return (Encounter{"E@", settings}.sensed({.at = {}, .stance = Stance::crouch}).heard &
                only(sound)) != 0;
    };
    EXPECT_TRUE(hears("hearing.speed_scaling=true stance.crouch_speed=0.4", Sound::walk));
    EXPECT_FALSE(hears("hearing.speed_scaling=true stance.crouch_speed=0.39", Sound::walk));
    EXPECT_FALSE(hears("stance.low_noise=0.39", Sound::walk));
    const Encounter still = Encounter{"E@", "hunter.sight_range=0"}.rooted();
    EXPECT_EQ(play_out(still.with("hearing.presence=2")).first(EventKind::heard).source,
              EventSource::presence);
    EXPECT_EQ(play_out(still.with("hearing.presence=1.99")).ticks_of(EventKind::heard), Ticks{});
}

TEST(HearingOptions, TheWinningSenseDecidesWhereItLooks) {
    const Encounter both{
        "E....@\n......\n......\n......",
        "vision.shape=cone decoy.count=1 hunter.stalk_speed=0 hunter.patrol_speed=0",
        "{at=0, throw=[0, 3]}", 1.5};
    const auto facing = [](const Encounter& scene) {
        return play_out(scene).night().hunters()[0].facing();
    };
    EXPECT_NEAR(facing(both.with("hearing.priority=sight")).x, 1, rounding);
    EXPECT_NEAR(facing(both.with("hearing.priority=sound")).y, 1, rounding);
}

TEST(TimeSlicing, FindsThePlayerLateAndSaysByHowMuch) {
    // From 18 m at 0.07 m a tick, the player comes within 16 m on tick 29.
    const Encounter approach =
        Encounter{"E........@", "player.turn_rate=100000", "{at=0, go=[6, 0]}", 1}.rooted();
    const auto expect_found = [&](const std::string& settings, int tick, int tests) {
        const PlayedEncounter played = play_out(approach.with(settings));
        EXPECT_EQ(played.ticks_of(EventKind::sight_gained), Ticks{tick}) << settings;
        EXPECT_EQ(played.record().summary.delay_ticks, tick - 29) << settings;
        EXPECT_EQ(played.hunter().perception().tests(), tests) << settings;
    };
    expect_found("", 29, 120);
    expect_found("sensing.interval=0.2", 37, 10);
    expect_found("sensing.interval=0.2 sensing.far_range=18", 37, 10);
    expect_found("sensing.interval=0.2 sensing.far_range=10", 49, 6);
}

TEST(TimeSlicing, StaggersHuntersAndKeepsASoundForTheNextCheck) {
    const Encounter pair =
        Encounter{"E....@....E", "sensing.interval=0.2", "{at=0.05, noise='cans'}", 1}.rooted();
    const PlayedEncounter played = play_out(pair);
    EXPECT_EQ(played.ticks_of(EventKind::sight_gained), (Ticks{1, 12}));
    EXPECT_EQ(played.ticks_of(EventKind::heard), (Ticks{12, 13}));
}

TEST(TimeSlicing, AFarHunterMakesDoWithTheGrid) {
    const Encounter hidden{"E..P@", "vision.occlusion=single_ray fixtures.produce.height=3"};
    EXPECT_FALSE(hidden.with("sensing.far_range=8").sensed().look.visible());
    EXPECT_TRUE(hidden.with("sensing.far_range=7.9").sensed().look.visible());
}

}  // namespace
}  // namespace aislelab
