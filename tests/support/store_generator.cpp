#include "tests/support/store_generator.h"

#include <string>

#include "simcore/base/random.h"

namespace aislelab {
namespace {

struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

class StoreDrawing {
public:
    explicit StoreDrawing(std::uint64_t seed)
        : random_(Hash().add(static_cast<std::int64_t>(seed)).value()) {
        layout_.name = "synthetic store " + std::to_string(seed);
        layout_.width = pick(28, 33);
        layout_.height = pick(19, 22);
        layout_.letters.assign(static_cast<std::size_t>(layout_.width) * layout_.height, '#');
    }

    Layout draw() {
        const int right = layout_.width - 2;
        const int front = layout_.height - 2;
        fill({1, 1, right, front}, '.');
        fill({1, 1, right, 1}, 'F');
        const int deli = pick(3, right - 9);
        fill({deli, 1, deli + 6, 1}, 'D');

        const int cross_aisle = pick(8, front - 9);
        draw_band(4, cross_aisle - 1);
        draw_band(cross_aisle + 2, front - 5);

        const int first_lane = pick(3, right - 13);
        for (int column = first_lane; column <= first_lane + 9; column += 3) {
            fill({column, front - 2, column, front - 1}, 'C');
            at(column + 1, front - 1) = marker::scanner;
        }
        at(pick(2, right - 1), front + 1) = marker::exit;
        const bool starts_left = random_.chance(0.5);
        at(starts_left ? 2 : right - 1, front) = marker::start;
        at(starts_left ? right - 1 : 2, 2) = marker::hunter;
        scatter(marker::item, 11);
        scatter(marker::cans, 3);
        return layout_;
    }

private:
    int pick(int low, int high) { return low + random_.below(high - low + 1); }
    char& at(int column, int row) { return layout_.letters[row * layout_.width + column]; }

    void fill(Area area, char letter) {
        for (int row = area.top; row <= area.bottom; ++row) {
            for (int column = area.left; column <= area.right; ++column) {
                at(column, row) = letter;
            }
        }
    }

    /// Repeats a block of fixtures over the area, with two squares of floor between blocks.
    void tile(Area area, int width, int height, char letter) {
        for (int top = area.top; top <= area.bottom; top += height + 2) {
            for (int left = area.left; left <= area.right; left += width + 2) {
                fill({left, top, std::min(left + width - 1, area.right),
                      std::min(top + height - 1, area.bottom)},
                     letter);
            }
        }
    }

    void draw_band(int top, int bottom) {
        for (int left = 3; left < layout_.width - 4;) {
            const Area area{left, top, std::min(left + pick(3, 9), layout_.width - 4), bottom};
            const char shelving = random_.chance(0.25) ? 'F' : 'S';
            const int kind = random_.below(10);
            if (kind < 5) {
                tile(area, 1, bottom - top + 1, shelving);
            } else if (kind < 7) {
                tile(area, area.right - area.left + 1, 1, shelving);
            } else {
                tile(area, 2, kind < 9 ? 2 : 1, kind < 9 ? 'P' : 'T');
            }
            left = area.right + 3;
        }
    }

    /// Puts markers on floor beside a fixture, away from the checkouts.
    void scatter(char letter, int count) {
        while (count > 0) {
            const int column = pick(2, layout_.width - 3);
            const int row = pick(2, layout_.height - 7);
            const std::string around{at(column - 1, row), at(column + 1, row), at(column, row - 1),
                                     at(column, row + 1)};
            if (at(column, row) == '.' && around.find_first_of("SFPTD") != std::string::npos) {
                at(column, row) = letter;
                --count;
            }
        }
    }

    Random random_;
    Layout layout_;
};

}  // namespace

Layout generate_store(std::uint64_t seed) {
    return StoreDrawing(seed).draw();
}

}  // namespace aislelab
