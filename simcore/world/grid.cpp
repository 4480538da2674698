#include "simcore/world/grid.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

std::vector<Square>* list_for(Markers& markers, char letter) {
    switch (letter) {
        case marker::start: return &markers.starts;
        case marker::hunter: return &markers.hunters;
        case marker::exit: return &markers.exits;
        case marker::item: return &markers.items;
        case marker::scanner: return &markers.scanners;
        case marker::cans: return &markers.cans;
        default: return nullptr;
    }
}

}  // namespace

Grid::Grid(const Layout& layout, std::span<const Fixture> fixtures)
    : width_(layout.width),
      height_(layout.height),
      squares_(static_cast<std::size_t>(width_ + 2) * (height_ + 2)),
      parts_(layout.parts),
      fixtures_(fixtures.begin(), fixtures.end()) {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        offsets_[step] = steps[step].row * (width_ + 2) + steps[step].column;
    }
    for (Square square = 0; square < size(); ++square) {
        const Coord at{square % (width_ + 2) - 1, square / (width_ + 2) - 1};
        squares_[square].column = static_cast<std::int16_t>(at.column);
        squares_[square].row = static_cast<std::int16_t>(at.row);
        centres_.push_back({at.column + 0.5, at.row + 0.5});
        if (contains(at)) {
            place(at, layout.letter(at), fixtures);
        }
    }
    for (Square square = 0; square < size(); ++square) {
        link(Mover::player, square);
        link(Mover::hunter, square);
    }
    for (const Post& post : parts_.posts) {
        if (contains(post.at) && layout.letter(post.at) != marker::hunter) {
            markers_.hunters.push_back(square(post.at));
        }
    }
}

const Post* Grid::post(int hunter) const {
    const auto found = std::ranges::find(parts_.posts, coord(markers_.hunters[hunter]), &Post::at);
    return found == parts_.posts.end() ? nullptr : &*found;
}

void Grid::place(Coord at, char letter, std::span<const Fixture> fixtures) {
    SquareFacts& facts = squares_[square(at)];
    facts.letter = letter;
    if (std::vector<Square>* list = list_for(markers_, letter)) {
        list->push_back(square(at));
        facts.crossed_by = 3;
        facts.blocks_sight = false;
        return;
    }
    const auto fixture = std::ranges::find(fixtures, letter, &Fixture::letter);
    if (fixture == fixtures.end()) {
        throw InputError(fmt::format("the letter '{}' at square {},{} is not a fixture or a marker",
                                     letter, at.column, at.row));
    }
    facts.crossed_by = (fixture->player_crosses ? 1U : 0U) | (fixture->hunter_crosses ? 2U : 0U);
    facts.blocks_sight = fixture->blocks_sight && fixture->see_through == 0;
}

void Grid::link(Mover mover, Square square) {
    if (!crosses(mover, square)) {
        return;
    }
    unsigned open = 0;
    for (unsigned step = 0; step < steps.size(); ++step) {
        // For a straight step, one of the two squares beside it is the mover's own.
        const Square beside = square + steps[step].column;
        const Square other_side = square + steps[step].row * (width_ + 2);
        if (crosses(mover, square + offsets_[step]) && crosses(mover, beside) &&
            crosses(mover, other_side)) {
            open |= 1U << step;
        }
    }
    squares_[square].open_steps[static_cast<std::size_t>(mover)] = static_cast<std::uint8_t>(open);
}

}  // namespace aislelab
