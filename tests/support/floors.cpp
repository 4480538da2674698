#include "tests/support/floors.h"

#include "simcore/formats/game/game_file.h"

namespace aislelab {

const Game& shipped_game() {
    static const Game game = load_game("aisle7");
    return game;
}

Floor floor_of(const Layout& layout, RouteBudget budget) {
    return {std::make_shared<World>(layout, shipped_game().fixtures(1), false, budget), 2};
}

Layout scattered_layout(Random& random, int width, int height, double most_clutter) {
    constexpr std::string_view fixtures = "#SFTPDC";
    const double clutter = random.between(most_clutter / 4, most_clutter);
    Layout layout{"scattered", width, height, {}};
    for (int square = 0; square < width * height; ++square) {
        layout.letters += random.chance(clutter) ? fixtures[random.below(fixtures.size())] : '.';
    }
    return layout;
}

std::vector<Coord> coords_of(const Layout& layout) {
    std::vector<Coord> coords;
    for (int row = 0; row < layout.height; ++row) {
        for (int column = 0; column < layout.width; ++column) {
            coords.push_back({column, row});
        }
    }
    return coords;
}

}  // namespace aislelab
