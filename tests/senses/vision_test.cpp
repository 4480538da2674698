// Shapes, their options and occlusion, against values worked out on paper. The range is 16 m.
#include <cmath>

#include <gmock/gmock.h>

#include "simcore/replay/shape_memo.h"
#include "simcore/senses/eyesight.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

/// A hunter at the origin, facing east.
struct ShapeProbe {
    Tuning tuning;
    Viewer viewer = {};
    double light = 1;
    bool moving = true;

    explicit ShapeProbe(const std::string& settings) : tuning(tuning_with(settings)) {}

    [[nodiscard]] Glimpse at(double ahead, double aside) const {
        return glimpse_at(tuning, viewer, {ahead, aside}, light, moving);
    }
    [[nodiscard]] Glimpse towards(double metres, double degrees) const {
        const double radians = degrees * std::numbers::pi / 180;
        return at(metres * std::cos(radians), metres * std::sin(radians));
    }
    [[nodiscard]] bool holds(double ahead, double aside) const {
        return at(ahead, aside).zone != Zone::none;
    }

    void expect_edge(double metres, double degrees) const {
        for (const double side : {1, -1}) {
            EXPECT_NE(towards(metres, side * degrees).zone, Zone::none)
                << metres << " m, " << degrees;
            EXPECT_EQ(towards(metres, side * (degrees + 0.01)).zone, Zone::none)
                << metres << " m, " << degrees;
        }
    }
    void expect_reach(double metres, double degrees = 0) const {
        EXPECT_NE(towards(metres, degrees).zone, Zone::none) << metres;
        EXPECT_EQ(towards(metres + 0.01, degrees).zone, Zone::none) << metres;
    }
    void expect_half_width(double ahead, double aside) const {
        EXPECT_TRUE(holds(ahead, aside) && holds(ahead, -aside)) << ahead;
        EXPECT_FALSE(holds(ahead, aside + 0.01) || holds(ahead, -aside - 0.01)) << ahead;
    }
};

TEST(PortableAngles, AgreeWithTheLibrary) {
    for (int tenths = -3600; tenths <= 7200; tenths += 7) {
        const double radians = tenths * std::numbers::pi / 1800;
        const Vec2 unit = unit_at(tenths / 10.0);
        ASSERT_NEAR(unit.x, std::cos(radians), 1e-13);
        ASSERT_NEAR(unit.y, std::sin(radians), 1e-13);
        ASSERT_NEAR(degrees_off(3 * unit.x, 3 * unit.y),
                    std::abs(std::atan2(unit.y, unit.x)) * 180 / std::numbers::pi, 1e-9);
        ASSERT_NEAR(portable_log2(std::exp(tenths / 300.0)), tenths / 300.0 / std::numbers::ln2,
                    1e-11);
    }
}

TEST(Shapes, AllRoundNeedsALineAndABubbleDoesNot) {
    for (const char* shape : {"vision.shape=all_round", "vision.shape=bubble"}) {
        ShapeProbe(shape).expect_reach(16, 180);
    }
    EXPECT_FALSE(Encounter{"E#@"}.sensed().look.visible());
    EXPECT_TRUE(Encounter{"E#@"}.with("vision.shape=bubble").sensed().look.visible());
}

TEST(Shapes, ABoxLiesAheadAndReachesThroughWalls) {
    const ShapeProbe box("vision.shape=box");
    box.expect_reach(16);
    box.expect_half_width(0, 4);
    box.expect_half_width(16, 4);
    EXPECT_FALSE(box.holds(-0.01, 0));
    EXPECT_TRUE(Encounter{"E#@"}.with("vision.shape=box").sensed().look.visible());
}

TEST(Shapes, AConeHasOneAngle) {
    const ShapeProbe cone("vision.shape=cone");
    cone.expect_edge(1, 55);
    cone.expect_edge(16, 55);
    cone.expect_reach(16, 55);
    ShapeProbe("vision.shape=cone vision.angle=300").expect_edge(8, 150);
}

TEST(Shapes, ATaperedConeNarrowsEvenly) {
    const ShapeProbe tapered("vision.shape=tapered");
    tapered.expect_edge(1.6, 78.5);
    tapered.expect_edge(8, 52.5);
    tapered.expect_edge(16, 20);
    tapered.expect_reach(16);
}

TEST(Shapes, ZonesHaveTheirOwnReachAndRate) {
    ShapeProbe zoned("vision.shape=zoned");
    zoned.expect_edge(16, 12.5);
    zoned.expect_edge(9.6, 60);
    zoned.expect_reach(9.6, 30);
    zoned.expect_reach(2, 180);
    EXPECT_EQ(zoned.towards(5, 12.5).zone, Zone::focal);
    EXPECT_EQ(zoned.towards(5, 12.5).rate, 1);
    EXPECT_EQ(zoned.towards(5, 12.51).zone, Zone::peripheral);
    EXPECT_NEAR(zoned.towards(5, 12.51).rate, 0.35, rounding);
    EXPECT_EQ(zoned.towards(2, 180).zone, Zone::proximity);
    // Half way from 12.5 to 60 degrees is half way from 1 to 0.35.
    EXPECT_NEAR(ShapeProbe("vision.shape=zoned vision.smooth=true").towards(5, 36.25).rate, 0.675,
                1e-6);
    zoned.moving = false;
    EXPECT_EQ(zoned.towards(5, 30).rate, 0);
    EXPECT_EQ(zoned.towards(5, 10).rate, 1);
    zoned.viewer.listening = true;
    zoned.expect_edge(16, 18.75);
}

TEST(Shapes, ACoffinTapersToRoundEnds) {
    const ShapeProbe coffin("vision.shape=coffin");
    coffin.expect_half_width(0, 2);
    coffin.expect_half_width(4, 3);
    coffin.expect_half_width(8, 4);
    coffin.expect_half_width(11, 3);
    coffin.expect_half_width(15, std::numbers::sqrt3);
    coffin.expect_reach(16);
    coffin.expect_reach(0.5, 180);
    EXPECT_EQ(coffin.at(8, 0).rate, 1);
    EXPECT_EQ(coffin.at(8.01, 0).rate, 0.4);
    ShapeProbe("vision.shape=coffin vision.end_width=1").expect_half_width(1, 4);
}

TEST(ShapeOptions, TurningCombatWeatherAndDarkScaleTheShape) {
    ShapeProbe cone(
        "vision.shape=cone vision.angle=100 vision.while_turning=widen vision.combat_widening=1.2 "
        "vision.weather=0.5 vision.dark_range=0.5 vision.dark_angle=0.8");
    cone.expect_edge(8, 50);
    cone.expect_reach(8);
    cone.viewer.turning = true;
    cone.expect_edge(8, 65);
    cone.viewer.in_combat = true;
    cone.expect_edge(8, 78);
    cone.viewer = {};
    cone.light = 0.5;
    cone.expect_reach(6);
    cone.expect_edge(6, 45);

    ShapeProbe pausing("vision.while_turning=pause vision.blind_spot=1.5");
    EXPECT_TRUE(pausing.holds(1.5, 0));
    EXPECT_FALSE(pausing.holds(1.49, 0));
    pausing.viewer.turning = true;
    EXPECT_FALSE(pausing.holds(5, 0));
}

TEST(ShapeOptions, TheVerticalBandMissesARaisedPlayerNearby) {
    // The feet are 4 m up, 2.3 m over the eyes: 29.9 degrees from 4 m.
    const Encounter ledge{"E.@\n[height]\n..8"};
    EXPECT_TRUE(ledge.with("vision.vertical_angle=30").sensed().look.visible());
    EXPECT_FALSE(ledge.with("vision.vertical_angle=29.8").sensed().look.visible());
    EXPECT_FALSE(
        ledge.with("vision.vertical_angle=30 vision.eye_height=1.6").sensed().look.visible());
}

TEST(ShapeOptions, FacingTurnsAtItsRate) {
    // The noise is heard on tick 1. From 180 degrees off to 55 takes 31.25 turns of 4 degrees.
    const Encounter behind{"E....@\n[places]\nhunter 0,0 facing=west", "vision.shape=cone",
                           "{at=0, noise='cans'}"};
    EXPECT_EQ(
        play_out(behind.rooted().with("hunter.turn_rate=240")).ticks_of(EventKind::sight_gained),
        Ticks{33});
    EXPECT_EQ(play_out(behind.rooted()).ticks_of(EventKind::sight_gained), Ticks{});
    // A hunter that pauses sees nothing until the turn of 45 ticks is over.
    EXPECT_EQ(play_out(behind.rooted().with("hunter.turn_rate=240 vision.while_turning=pause"))
                  .ticks_of(EventKind::sight_gained),
              Ticks{46});
}

// The bin runs from 5/8 to 7/8 of the way from eyes at 1.7 m. Over it, the ray to the head is no
// lower than 1.7625 m, that to the chest 1.0875 m, and that to the pelvis 0.825 m.
Look over_the_bin(const std::string& settings, double height,
                  const SensorPlacement& placement = {}) {
    return Encounter{"E..P@", settings}
        .with("fixtures.produce.height=" + std::to_string(height))
        .sensed(placement)
        .look;
}

TEST(Occlusion, OneRayGoesToTheChestOrInCombatTheHead) {
    const std::string single = "vision.occlusion=single_ray";
    EXPECT_TRUE(over_the_bin(single, 1.087).visible());
    EXPECT_FALSE(over_the_bin(single, 1.088).visible());
    EXPECT_TRUE(over_the_bin(single, 1.762, {.at = {}, .alertness = Alertness::alerted}).visible());
    EXPECT_FALSE(
        over_the_bin(single, 1.763, {.at = {}, .alertness = Alertness::alerted}).visible());
    EXPECT_TRUE(over_the_bin("vision.occlusion=grid", 9).visible());
}

TEST(Occlusion, SeveralRaysCountWeighOrGrade) {
    const std::string multi = "vision.occlusion=multi_ray ";
    EXPECT_EQ(over_the_bin(multi, 0.82).rays_clear, 3);
    EXPECT_EQ(over_the_bin(multi, 0.83).rays_clear, 2);
    EXPECT_TRUE(over_the_bin(multi, 1.08).visible());
    EXPECT_FALSE(over_the_bin(multi, 1.09).visible());
    // Head and chest are 5 of 6 by weight.
    EXPECT_TRUE(over_the_bin(multi + "vision.ray_rule=share vision.ray_share=0.83", 1).visible());
    EXPECT_FALSE(over_the_bin(multi + "vision.ray_rule=share vision.ray_share=0.84", 1).visible());
    const std::string graded = multi + "vision.ray_rule=graded";
    EXPECT_EQ(over_the_bin(graded, 0.82).rate, 1);
    EXPECT_EQ(over_the_bin(graded, 0.83).rate, 0.5);
    EXPECT_EQ(over_the_bin(graded, 1.76).rate, 0.5);
    EXPECT_EQ(over_the_bin(graded, 1.77).rate, 0);
    EXPECT_EQ(over_the_bin(graded + " vision.body_points=5", 1).rays_clear, 4);
}

TEST(Occlusion, CrouchingLowersTheRaysAndDropsThePelvis) {
    const SensorPlacement crouching{.at = {}, .stance = Stance::crouch};
    const Look in_the_open = over_the_bin("vision.occlusion=multi_ray", 0, crouching);
    EXPECT_EQ(in_the_open.rays_cast, 2);
    EXPECT_TRUE(in_the_open.visible());
    // The chest is at 0.55 m, and its ray clears 0.69375 m.
    EXPECT_TRUE(over_the_bin("vision.occlusion=multi_ray", 0.69, crouching).visible());
    EXPECT_FALSE(over_the_bin("vision.occlusion=multi_ray", 0.7, crouching).visible());
}

TEST(Occlusion, EveryKindSealsGapsAndSeesThroughGlassAndFoliage) {
    for (const std::string kind : {"grid", "single_ray", "multi_ray"}) {
        SCOPED_TRACE(kind);
        const Encounter gap{"ES\nS@", "vision.occlusion=" + kind};
        EXPECT_TRUE(gap.sensed().look.visible());
        EXPECT_FALSE(gap.with("vision.seal_diagonals=true").sensed().look.visible());
        const Encounter screens{"ESS@", "vision.occlusion=" + kind};
        EXPECT_EQ(screens.sensed().look.rate, 0);
        EXPECT_EQ(screens.with("fixtures.shelf.see_through=1").sensed().look.rate, 1);
        EXPECT_EQ(screens.with("fixtures.shelf.see_through=0.5").sensed().look.rate, 0.25);
        EXPECT_EQ(
            screens.with("fixtures.shelf.see_through=0.5 fill.faintest=0.26").sensed().look.rate,
            0);
    }
}

TEST(ShapeSketch, IsTheEdgeOfWhatTheShapeHolds) {
    for (const std::string_view name : vision_shape_names) {
        ShapeProbe probe("vision.shape=" + std::string(name));
        probe.tuning.vision.polygon = std::make_shared<std::vector<Vec2>>(
            std::vector<Vec2>{{-0.1, 0}, {0.8, -0.3}, {0.9, 0.2}});
        const Sketch sketch = sketch_of_shape(probe.tuning, probe.viewer);
        Viewer turned = probe.viewer;
        turned.position = {40, 30};
        turned.facing = {0.6, -0.8};
        const Sketch remembered = ShapeMemo().sketch(probe.tuning, turned);
        EXPECT_THAT(remembered.at(0).points, testing::Each(testing::Truly([&](Vec2 corner) {
                        const Vec2 offset = corner - turned.position;
                        const Vec2 local{dot(offset, turned.facing), cross(turned.facing, offset)};
                        const Vec2 aside{-probe.viewer.facing.y, probe.viewer.facing.x};
                        const Vec2 there =
                            probe.viewer.position + probe.viewer.facing * local.x + aside * local.y;
                        return std::ranges::any_of(sketch.at(0).points, [&](Vec2 traced) {
                            return length(traced - there) < 0.01;
                        });
                    })));
        ASSERT_EQ(sketch.size(), name == "zoned" || name == "coffin" ? 2 : 1) << name;
        for (const Vec2 point : sketch.front().points) {
            const Vec2 beyond = point + direction_of(point, {}) * 0.02;
            ASSERT_TRUE(probe.holds(point.x, point.y)) << name;
            ASSERT_TRUE(point == Vec2() || !probe.holds(beyond.x, beyond.y)) << name;
        }
    }
}

}  // namespace
}  // namespace aislelab
