#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

/// The shorter way to the player is to the left. The player moves silently and very fast.
Scene ring() {
    return Scene{
        "..........E..........\n"
        ".###################.\n"
        "......@.............."}
        .with("player.walk_speed=100 noise.walk=0");
}

TEST(Noise, EachSoundCarriesItsRadiusThroughAWall) {
    const std::vector<std::pair<EventSource, double>> radii{{EventSource::walk, 5},
                                                            {EventSource::sprint, 14},
                                                            {EventSource::scanner, 18},
                                                            {EventSource::cans, 22},
                                                            {EventSource::breathing, 7}};
    for (const auto& [source, radius] : radii) {
        const std::string step = fmt::format("{{noise='{}'}}", name_in(event_source_names, source));
        SCOPED_TRACE(step);
        EXPECT_EQ(play_drill(apart(radius, '#').doing(step)).ticks_of(EventKind::heard, source),
                  Ticks{1});
        EXPECT_EQ(play_drill(apart(radius + 0.01, '#').doing(step)).ticks_of(EventKind::heard),
                  Ticks{});
    }
}

TEST(Noise, FootstepsSoundUntilTheyAreOutOfRange) {
    const auto heard_while = [](const std::string& step, Sound sound) {
        return play_drill({"E#@.......", step}).ticks_where([&](const Frame& frame) {
            return frame.heard == only(sound);
        });
    };
    // From 4 m away: 1 m at 0.07 m a tick, and 10 m at 0.105 m.
    EXPECT_EQ(heard_while("{go=[9,0]}", Sound::walk), ticks_from(1, 14));
    EXPECT_EQ(heard_while("{go=[9,0], gait='sprint'}", Sound::sprint), ticks_from(1, 95));
}

TEST(Noise, StandingStillIsSilent) {
    EXPECT_EQ(play_drill(apart(2, '#').doing("{look=true}")).ticks_of(EventKind::heard), Ticks{});
}

TEST(Noise, IsHeardOnceEachTimeItStarts) {
    const Trace trace = play_drill({"E#@..", "{go=[3,0], gait='sprint'}, {at=2, go=[4,0]}"});
    EXPECT_EQ(trace.ticks_of(EventKind::heard), (Ticks{1, 121}));
}

TEST(Noise, StartsAChaseWithinThreeMetres) {
    const auto stings = [](const Scene& scene) {
        return play_drill(scene.doing("{noise='walk'}").lasting(1))
            .ticks_of(EventKind::sting, EventSource::walk);
    };
    EXPECT_EQ(stings(apart(3, '#')), Ticks{1});
    EXPECT_EQ(stings(apart(3.01, '#')), Ticks{});
    EXPECT_EQ(stings(apart(3, '#').with("noise.walk=2.99")), Ticks{});
}

TEST(Noise, ItsChaseOpensWithTheStareUnlessSwitchedOff) {
    const Scene scene = apart(3, '#').doing("{noise='walk'}").lasting(1.5);
    EXPECT_EQ(play_drill(scene).ticks_in(HunterState::stare), ticks_from(1, 60));
    const std::string off = "noise.chase_stares=false";
    EXPECT_EQ(play_drill(scene.with(off)).ticks_in(HunterState::chase), ticks_from(1, 90));
    EXPECT_EQ(play_drill(apart(8).with(off)).ticks_in(HunterState::stare), ticks_from(1, 60));
}

TEST(Noise, DrawsTheHunterOnlyAsFarAsTheLeash) {
    // Seven squares from the player begin at x = 4 m, 57 ticks away, and end at 6 m.
    const Trace trace = play_drill(Scene{"E........@", "{noise='cans'}"}.blind());
    EXPECT_EQ(trace.ticks_in(HunterState::stalk), ticks_from(1, 57));
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.hunter.x >= 6; }), Ticks{});
}

TEST(Noise, LiftsTheLeashWhenSwitchedOn) {
    const Trace trace =
        play_drill(Scene{"E........@", "{noise='cans'}"}.blind().with("noise.lifts_leash=true"));
    EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{319});  // 17 m at 3.2 m/s
}

TEST(Noise, RedirectsTheApproachToWhereItWasMade) {
    // The player slips silently from the left of the ring to the right.
    const Scene scene = ring().doing("{at=0.1, go=[14,2]}");
    EXPECT_NEAR(play_drill(scene.doing("{noise='cans'}")).at(120).hunter.x, 21 - 6.4, rounding);
    EXPECT_NEAR(play_drill(scene).at(120).hunter.x, 21 - 1.6 + 4.8, rounding);
}

TEST(Noise, IsFollowedUntilTheHunterGetsThere) {
    // The player leaves at once for a place 8 squares past the noise, so the leash is never met.
    const Trace trace =
        play_drill(Scene{"E.......@........", "{noise='cans'}, {at=0.02, go=[16,0]}"}.blind().with(
            "player.walk_speed=100 noise.walk=0"));
    EXPECT_EQ(trace.ticks_in(HunterState::stalk), ticks_from(1, 282));  // 15 m at 3.2 m/s
}

TEST(Noise, BreathingLastsThroughAChaseAndThePanicTime) {
    const auto breathing = [](const Scene& scene) {
        return play_drill(scene).ticks_where(
            [](const Frame& frame) { return (frame.heard & only(Sound::breathing)) != 0; });
    };
    // The chase runs from tick 1 and ends on tick 225.
    const Scene scene = window_with_cover().doing("{at=2, go=[2,1]}");
    EXPECT_EQ(breathing(scene), ticks_from(2, 225 + 180));
    EXPECT_EQ(breathing(scene.with("player.panic_time=1")), ticks_from(2, 225 + 60));
}

TEST(Noise, IsDroppedWhenTheHunterMeetsTheLeash) {
    // The player comes round behind it, to 7 or to 8 squares.
    const Scene scene = ring().blind().frozen().doing("{noise='cans'}");
    EXPECT_EQ(play_drill(scene.doing("{at=0.1, go=[17,0]}")).last().state, HunterState::patrol);
    EXPECT_EQ(play_drill(scene.doing("{at=0.1, go=[18,0]}")).last().state, HunterState::stalk);
}

TEST(Noise, IsDroppedWhenTheNextStepWouldCrossTheLeash) {
    // The route is 7.41 squares, and 6.41 after one step.
    const Trace trace = play_drill(Scene{"E.......\n.......@", "{noise='cans'}"}.blind());
    EXPECT_EQ(trace.ticks_of(EventKind::heard), Ticks{1});
    EXPECT_EQ(trace.ticks_in(HunterState::stalk), Ticks{});
}

TEST(Noise, DoesNotDivertAHunterThatSeesThePlayer) {
    // The player makes a noise to its right, and slips round to its left.
    const Scene scene =
        Scene{".....E....@", "{noise='cans'}, {at=0.02, go=[0,0]}"}.without_chases().with(
            "player.walk_speed=100 noise.walk=0 hunter.leash=0 "
            "hunter.catch_radius=0 noise.lifts_leash=true gaze.slow_factor=1");
    EXPECT_NEAR(play_drill(scene).at(60).hunter.x, 11 + 1.6 - 1.6, rounding);
}

}  // namespace
}  // namespace aislelab
