#include "simcore/figures/sensor_figure.h"

#include "simcore/formats/game/sweep_options.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

/// On a corridor of 2 m squares, with the hunter on the second and facing along it.
Figure corridor_senses(const std::vector<Given>& settings, SensorRequest request = {}) {
    Game game = shipped_game();
    apply_settings(game, settings);
    game.set_layout(
        1, std::make_shared<Layout>(parse_layout("......S...", "corridor", game.fixtures(1), {})));
    request.placement.at = {1, 0};
    return sensor_figure(game, WorldCache().world_for(game, 1), request);
}

std::string band_on(const FloorMap& map, int square) {
    const auto reading = std::ranges::find(map.readings, square, &MapReading::square);
    return reading == map.readings.end() ? map.unread : map.key[reading->band].label;
}

TEST(SensorFigure, GivesTheSecondsToDetectInsideTheShape) {
    const std::vector<Given> settings{{"vision.shape=cone", {}},
                                      {"hunter.sight_range=30", {}},
                                      {"awareness.model=timer", {}},
                                      {"awareness.threshold=1.5", {}},
                                      {"fill.crouch=0.5", {}}};
    const FloorMap upright = corridor_senses(settings).panels[0].map;
    EXPECT_EQ(band_on(upright, 0), "never");
    EXPECT_EQ(band_on(upright, 2), "up to 2 s");
    EXPECT_EQ(band_on(upright, 7), "never");
    EXPECT_EQ(upright.viewer->at, (Place{1.5, 0.5}));

    const Figure low =
        corridor_senses(settings, {.placement = {.at = {}, .stance = Stance::crouch}});
    EXPECT_EQ(band_on(low.panels[0].map, 2), "up to 4 s");
    EXPECT_THAT(low.subtitle, mentions("At 1,0", "crouching", "cone to 30 m", "timer"));
    EXPECT_EQ(band_on(corridor_senses({}).panels[0].map, 0), "at once");
}

TEST(SensorFigure, SaysWhichNoisesAreHeardFromEachSquare) {
    const std::vector<Given> settings{
        {"noise.walk=4", {}}, {"noise.sprint=8", {}}, {"noise.breathing=0", {}}};
    const FloorMap map = corridor_senses(settings).panels[1].map;
    EXPECT_EQ(band_on(map, 3), "walk, sprint");
    EXPECT_EQ(band_on(map, 4), "sprint");
    EXPECT_EQ(band_on(map, 5), "sprint");
    EXPECT_EQ(band_on(map, 7), "nothing");
    EXPECT_TRUE(corridor_senses(settings, {.camera = true}).panels[1].map.readings.empty());
}

TEST(SensorFigure, RefusesASprintWhileLow) {
    const SensorPlacement crawling{.at = {}, .stance = Stance::prone, .motion = Motion::sprinting};
    EXPECT_REFUSED(corridor_senses({}, {.placement = crawling}), "only when upright");
}

}  // namespace
}  // namespace aislelab
