#include "simcore/sweep/bench_store.h"

#include <algorithm>

#include <fmt/format.h>

namespace aislelab {
namespace {

char letter_for(std::span<const Fixture> fixtures, bool player, bool hunter, char otherwise) {
    const auto found = std::ranges::find_if(fixtures, [&](const Fixture& fixture) {
        return fixture.player_crosses == player && fixture.hunter_crosses == hunter &&
               fixture.blocks_sight == !hunter;
    });
    return found != fixtures.end() ? found->letter : otherwise;
}

}  // namespace

Layout bench_store(int width, int height, std::span<const Fixture> fixtures) {
    const char floor = letter_for(fixtures, true, true, 0);
    const char shelf = letter_for(fixtures, false, false, 0);
    const char bin = letter_for(fixtures, false, true, shelf);
    if (floor == 0 || shelf == 0) {
        return {};
    }
    Layout layout{fmt::format("synthetic {} x {}", width, height), width, height,
                  std::string(static_cast<std::size_t>(width) * height, shelf)};
    const auto at = [&](int column, int row) -> char& {
        return layout.letters[row * width + column];
    };
    for (int row = 1; row < height - 1; ++row) {
        for (int column = 1; column < width - 1; ++column) {
            // Blocks of 6 x 1, two squares apart. Every fifth is a bin.
            const bool in_block =
                row % 3 == 0 && row < height - 3 && (column - 1) % 8 >= 2 && column < width - 3;
            const char fixture = (row / 3 + 2 * ((column - 1) / 8)) % 5 == 0 ? bin : shelf;
            at(column, row) = in_block ? fixture : floor;
        }
    }
    for (int row = 4; row < height - 3; row += 6) {
        for (int column = 5; column < width - 3; column += 8) {
            at(column, row) = marker::item;
        }
    }
    at(2, height - 2) = marker::start;
    at(width - 2, 1) = marker::hunter;
    at(width / 2, height - 3) = marker::scanner;
    at(width - 3, height - 1) = marker::exit;
    return layout;
}

}  // namespace aislelab
