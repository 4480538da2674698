#include "simcore/world/rooms.h"

#include <map>

namespace aislelab {
namespace {

constexpr int no_room = -1;
constexpr int widest_doorway = 2;

bool holds_air(const Grid& grid, Square square) {
    return !grid.blocks_sight(square) || grid.crosses(Mover::player, square) ||
           grid.crosses(Mover::hunter, square);
}

/// Whether solid squares close in on both sides, along the axis of this step.
bool is_pinched(const Grid& grid, Square square, int step) {
    int width = 1;
    for (const int way : {step, step + 2}) {
        for (Square at = grid.neighbour(square, way);
             width <= widest_doorway && holds_air(grid, at); at = grid.neighbour(at, way)) {
            ++width;
        }
    }
    return width <= widest_doorway;
}

/// The mouth of a narrow place, which may be a whole corridor or aisle.
bool is_doorway(const Grid& grid, Square square) {
    for (int step = 0; step < 2; ++step) {
        const auto opens_out = [&](int way) {
            const Square next = grid.neighbour(square, way);
            return holds_air(grid, next) && !is_pinched(grid, next, step);
        };
        if (is_pinched(grid, square, step) && (opens_out(step + 1) || opens_out((step + 3) % 4))) {
            return true;
        }
    }
    return false;
}

/// Gives `room` to the squares without one that are joined to `seed` through allowed squares.
template <typename Allowed>
void flood_room(const Grid& grid, Square seed, int room, std::vector<int>& rooms,
                const Allowed& allowed) {
    rooms[seed] = room;
    for (std::vector pending{seed}; !pending.empty();) {
        const Square square = pending.back();
        pending.pop_back();
        for (int step = 0; step < 4; ++step) {
            const Square next = grid.neighbour(square, step);
            if (rooms[next] == no_room && holds_air(grid, next) && allowed(next)) {
                rooms[next] = room;
                pending.push_back(next);
            }
        }
    }
}

/// Returns the number of rooms painted.
int paint_rooms(const Grid& grid, std::vector<int>& rooms) {
    const std::string& marks = grid.parts().layer(PlanLayer::areas);
    std::map<char, int> numbers;
    for (int i = 0; i < std::ssize(marks); ++i) {
        const Square square = grid.square({i % grid.width(), i / grid.width()});
        if (marks[i] != unpainted && holds_air(grid, square)) {
            rooms[square] = numbers.emplace(marks[i], numbers.size()).first->second;
        }
    }
    return static_cast<int>(numbers.size());
}

}  // namespace

Rooms::Rooms(const Grid& grid) : rooms_(grid.size(), no_room) {
    int count = paint_rooms(grid, rooms_);
    std::vector<bool> doorways(grid.size());
    for (const Door& door : grid.parts().doors) {
        doorways[grid.square(door.at)] = true;
    }
    const auto is_free = [&](Square square) {
        return rooms_[square] == no_room && holds_air(grid, square);
    };
    for (Square square = 0; square < grid.size(); ++square) {
        doorways[square] = is_free(square) && (doorways[square] || is_doorway(grid, square));
    }
    for (Square square = 0; square < grid.size(); ++square) {
        if (is_free(square) && !doorways[square]) {
            flood_room(grid, square, count++, rooms_, [&](Square next) { return !doorways[next]; });
        }
    }
    openings_.resize(place_doorways(grid, doorways, count));
    link(grid);
}

int Rooms::place_doorways(const Grid& grid, const std::vector<bool>& doorways, int count) {
    // A doorway belongs to the first room beside it, so that going through is one hop.
    for (const bool alone : {false, true}) {
        for (Square square = 0; square < grid.size(); ++square) {
            for (int step = 0; step < 4 && rooms_[square] == no_room && holds_air(grid, square);
                 ++step) {
                const Square next = grid.neighbour(square, 3 - step);
                if (alone || (rooms_[next] != no_room && !doorways[next])) {
                    flood_room(grid, square, alone ? count++ : rooms_[next], rooms_,
                               [](Square /*next*/) { return true; });
                }
            }
        }
    }
    return count;
}

void Rooms::link(const Grid& grid) {
    for (Square square = 0; square < grid.size(); ++square) {
        for (int step = 0; step < 4 && rooms_[square] != no_room; ++step) {
            const int beyond = rooms_[grid.neighbour(square, step)];
            if (beyond == no_room || beyond == rooms_[square]) {
                continue;
            }
            std::vector<Opening>& own = openings_[rooms_[square]];
            auto opening = std::ranges::find(own, beyond, &Opening::beyond);
            if (opening == own.end()) {
                opening = own.insert(own.end(), {beyond, {}});
            }
            if (opening->squares.empty() || opening->squares.back() != square) {
                opening->squares.push_back(square);
            }
        }
    }
}

}  // namespace aislelab
