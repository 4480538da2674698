#include <gtest/gtest.h>

#include "tests/bots/watched_play.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

Game with_hunter_at(int night, Coord place) {
    Game game = shipped_game();
    Layout layout = *game.layout(night);
    layout.letters[layout.letters.find(marker::hunter)] = '.';
    layout.letters[place.row * layout.width + place.column] = marker::hunter;
    game.set_layout(night, std::make_shared<Layout>(layout));
    return game;
}

TEST(Honesty, AHunterThatIsNotPerceivedChangesNoDecision) {
    for (const Persona& persona : shipped_game().personas()) {
        const auto here = watch_bots(with_hunter_at(1, {2, 3}), persona.name, 1, 30);
        const auto there = watch_bots(with_hunter_at(1, {14, 3}), persona.name, 1, 30);
        int compared = 0;
        int parted = 0;
        for (std::size_t bot = 0; bot < here.size(); ++bot) {
            const std::vector<Decision>& a = here[bot].decisions;
            const std::vector<Decision>& b = there[bot].decisions;
            for (std::size_t i = 0; i < std::min(a.size(), b.size()) && !a[i].perceived_hunter &&
                                    !b[i].perceived_hunter;
                 ++i) {
                ASSERT_EQ(a[i].intent, b[i].intent)
                    << persona.name << " bot " << bot + 1 << ", decision " << i;
                ++compared;
            }
            parted += here[bot].record.summary == there[bot].record.summary ? 0 : 1;
        }
        // The two hunters do differ, and the bots go a good while without perceiving either.
        EXPECT_GT(compared, 30 * 10) << persona.name;
        EXPECT_GT(parted, 20) << persona.name;
    }
}

TEST(Honesty, ABotThatPerceivesNothingShopsTheSameWhereverTheHunterGoes) {
    const auto unaware = [](Coord place) {
        Game game = with_hunter_at(1, place);
        for (const char* key : {"player.view_range", "player.hearing_range", "hunter.chase_range",
                                "noise.chase_range", "hunter.catch_radius"}) {
            game.assign({key, Operator::set, {0}}, Source::user);
        }
        return watch_bots(game, "expert", 1, 20);
    };
    const auto here = unaware({2, 3});
    const auto there = unaware({14, 15});
    for (std::size_t bot = 0; bot < here.size(); ++bot) {
        EXPECT_NE(here[bot].record.events, there[bot].record.events);
        EXPECT_TRUE(std::ranges::equal(here[bot].decisions, there[bot].decisions, {},
                                       &Decision::intent, &Decision::intent))
            << bot + 1;
    }
}

}  // namespace
}  // namespace aislelab
