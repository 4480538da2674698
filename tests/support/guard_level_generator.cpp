#include "tests/support/guard_level_generator.h"

#include <algorithm>

#include "simcore/base/random.h"

namespace aislelab {
namespace {

class LevelBuilder {
public:
    explicit LevelBuilder(std::uint64_t seed) : random_(seed * 7919 + 13) {
        level_.name = "guard-level-" + std::to_string(seed);
    }

    Layout corridor() {
        const int length = between(16, 32);
        fill(length + 10, 9);
        dig({1, 2}, {3, 6});
        dig({length + 6, 2}, {length + 8, 6});
        dig({4, 4}, {length + 5, 4});
        for (int column = between(6, 8); column < length + 4; column += between(3, 6)) {
            const int side = random_.chance(0.5) ? 1 : -1;
            dig({column, 4 + side}, {column, 4 + 2 * side});
        }
        const int split = length > 26 ? length / 2 + between(3, 7) : 4;
        patrol({{length + between(2, 4), 4}, {split + between(1, 3), 4}});
        if (split > 4) {
            patrol({{split - between(1, 3), 4}, {between(5, 6), 4}});
        }
        vault_doors_ = {{length + 5, 4}};
        return finished({1, 2}, {length + 8, 2}, {1, 6});
    }

    Layout ring() {
        const Coord opposite{between(16, 26), between(11, 16)};
        const int width = between(0, 1);
        fill(opposite.column + 5, opposite.row + 5);
        dig({4, 4}, {opposite.column, 4 + width});
        dig({4, opposite.row - width}, opposite);
        dig({4, 4}, {4 + width, opposite.row});
        dig({opposite.column - width, 4}, opposite);
        for (int column = between(6, 8); column < opposite.column - 1; column += between(4, 7)) {
            dig({column, 2}, {column, 3});
            dig({column + 1, opposite.row + 1}, {column + 1, opposite.row + 2});
        }
        const Coord entry{1, between(6, opposite.row - 3)};
        dig(entry, {3, entry.row});
        dig(entry, {1, entry.row + 2});
        const Coord vault{opposite.column + 3, between(6, opposite.row - 3)};
        dig({opposite.column, vault.row}, vault);
        dig(vault, {vault.column, vault.row + 1});
        std::vector<Coord> corners{{4, 4}, {opposite.column, 4}, opposite, {4, opposite.row}};
        if (random_.chance(0.5)) {
            std::ranges::reverse(corners);
        }
        for (int guards = between(1, 2); guards > 0; --guards) {
            std::ranges::rotate(corners, corners.begin() + 2);
            patrol(corners);
        }
        vault_doors_ = {{opposite.column + 2, vault.row}};
        return finished({1, entry.row + 1}, {vault.column, vault.row + 1}, {1, entry.row + 2});
    }

    Layout crossings() {
        const Coord blocks{between(3, 6), between(2, 4)};
        const int pitch = between(5, 7);
        const auto crossing = [&](int across, int down) {
            return Coord{3 + across * pitch, 3 + down * pitch};
        };
        const Coord opposite = crossing(blocks.column, blocks.row);
        fill(opposite.column + 4, opposite.row + 4);
        for (int across = 0; across <= blocks.column; ++across) {
            dig(crossing(across, 0), crossing(across, blocks.row));
        }
        for (int down = 0; down <= blocks.row; ++down) {
            dig(crossing(0, down), crossing(blocks.column, down));
        }
        dig({1, 1}, {4, 1});
        dig({4, 1}, {4, 2});
        dig({opposite.column - 1, opposite.row}, {opposite.column - 1, opposite.row + 2});
        for (int guards = between(2, std::min(12, blocks.column * blocks.row)); guards > 0;
             --guards) {
            const Coord at{between(1, blocks.column), between(0, blocks.row)};
            const Coord to =
                random_.chance(0.5)
                    ? Coord{(at.column + between(1, blocks.column)) % (blocks.column + 1), at.row}
                    : Coord{at.column, (at.row + between(1, blocks.row)) % (blocks.row + 1)};
            patrol({crossing(at.column, at.row), crossing(to.column, to.row)});
        }
        vault_doors_ = {{opposite.column - 1, opposite.row + 1}};
        return finished({2, 1}, {opposite.column - 1, opposite.row + 2}, {1, 1});
    }

    Layout rooms() {
        const Coord count{between(3, 4), between(2, 3)};
        const Coord size{between(7, 9), between(6, 8)};
        fill(count.column * size.column + 1, count.row * size.row + 1);
        for (int room = 0; room < count.column * count.row; ++room) {
            const Coord corner{1 + room % count.column * size.column,
                               1 + room / count.column * size.row};
            const Coord end{corner.column + size.column - 2, corner.row + size.row - 2};
            furnish(corner, end, room > 0);
            if (end.column + 2 < level_.width) {
                doorway({end.column + 1, between(corner.row + 1, end.row - 1)},
                        room + 2 == count.column * count.row);
            }
            if (end.row + 2 < level_.height) {
                doorway({between(corner.column + 1, end.column - 1), end.row + 1},
                        room + 1 == count.column * (count.row - 1));
            }
        }
        if (level_.parts.posts.empty()) {
            patrol({{size.column + 1, 1}, {size.column + 1, size.row - 1}});
        }
        return finished({1, 1}, {level_.width - 2, level_.height - 2}, {2, 1});
    }

    /// Turns the level that it has just drawn into a heist.
    Layout heist() {
        PlanParts& parts = level_.parts;
        put(item_, '.');
        for (const Coord at : vault_doors_) {
            std::erase_if(parts.doors, [&](const Door& door) { return door.at == at; });
            parts.doors.push_back({.at = at, .shut = true, .key = "key"});
        }
        std::vector<Coord> free = squares_outside_the_vault();
        const auto draw_square = [&] {
            std::swap(free[random_.below(static_cast<int>(free.size()))], free.back());
            const Coord at = free.back();
            free.pop_back();
            return at;
        };
        parts.pickups = {{item_, "loot"}, {draw_square(), "key"}};
        parts.uses = {{draw_square(), "switch"}};
        parts.checkpoints = {{parts.pickups.back().at}};
        for (int places = between(2, 4); places > 0; --places) {
            parts.hiding_places.push_back({draw_square()});
        }
        return level_;
    }

private:
    /// Those with nothing on them.
    [[nodiscard]] std::vector<Coord> squares_outside_the_vault() const {
        std::vector<Coord> reached{start_};
        for (std::size_t index = 0; index < reached.size(); ++index) {
            for (const Coord step : {Coord{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                const Coord at{reached[index].column + step.column, reached[index].row + step.row};
                if (level_.letter(at) != '#' && level_.letter(at) != 'C' &&
                    std::ranges::count(vault_doors_, at) + std::ranges::count(reached, at) == 0) {
                    reached.push_back(at);
                }
            }
        }
        std::erase_if(reached, [&](Coord at) {
            return level_.letter(at) != '.' ||
                   std::ranges::count(level_.parts.doors, at, &Door::at) > 0 ||
                   std::ranges::count(level_.parts.posts, at, &Post::at) > 0;
        });
        return reached;
    }

    int between(int low, int high) { return low + random_.below(high - low + 1); }
    void put(Coord at, char letter) { level_.letters[at.row * level_.width + at.column] = letter; }

    void fill(int width, int height) {
        level_.width = width;
        level_.height = height;
        level_.letters.assign(static_cast<std::size_t>(width) * height, '#');
    }

    void dig(Coord one, Coord other) {
        for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
            for (int column = std::min(one.column, other.column);
                 column <= std::max(one.column, other.column); ++column) {
                put({column, row}, '.');
            }
        }
    }

    void patrol(const std::vector<Coord>& stops) {
        const auto is_taken = [&](const Post& post) { return post.at == stops[0]; };
        if (std::ranges::none_of(level_.parts.posts, is_taken)) {
            const bool sideways = stops[0].row == stops[1].row;
            const bool forwards = stops[1].row + stops[1].column > stops[0].row + stops[0].column;
            level_.parts.posts.push_back({.at = stops[0],
                                          .facing = (sideways ? 0 : 90) + (forwards ? 0 : 180),
                                          .route = {stops.begin() + 1, stops.end()}});
        }
    }

    void doorway(Coord at, bool to_vault) {
        put(at, '.');
        if (to_vault) {
            vault_doors_.push_back(at);
        }
        if (random_.chance(0.3)) {
            level_.parts.doors.push_back({.at = at, .shut = random_.chance(0.5)});
        }
    }

    void furnish(Coord corner, Coord end, bool watched) {
        dig(corner, end);
        for (int crates = between(1, 3); crates > 0; --crates) {
            put({between(corner.column + 2, end.column - 2), between(corner.row + 2, end.row - 2)},
                'C');
        }
        const int kind = watched ? between(0, 4) : 0;
        if (kind == 1 || kind == 2) {
            const Coord top{end.column, corner.row};
            patrol(kind == 1 ? std::vector{corner, top, end, {corner.column, end.row}}
                             : std::vector{corner, top});
        } else if (kind == 3) {
            level_.parts.posts.push_back(
                {.at = {end.column, corner.row}, .facing = between(2, 4) * 45, .camera = true});
        }
    }

    Layout finished(Coord start, Coord item, Coord exit) {
        start_ = start;
        item_ = item;
        put(start, marker::start);
        put(item, marker::item);
        put(exit, marker::exit);
        return level_;
    }

    Random random_;
    Layout level_;
    Coord start_;
    Coord item_;
    /// The squares that lead to the item's part of the level.
    std::vector<Coord> vault_doors_;
};

constexpr std::array level_kinds{&LevelBuilder::corridor, &LevelBuilder::ring,
                                 &LevelBuilder::crossings, &LevelBuilder::rooms};

}  // namespace

Layout generate_guard_level(std::uint64_t seed) {
    return (LevelBuilder(seed).*level_kinds[seed % level_kinds.size()])();
}

Layout generate_heist_level(std::uint64_t seed) {
    LevelBuilder builder(seed);
    (builder.*level_kinds[seed % level_kinds.size()])();
    return builder.heist();
}

Layout with_half_squares(const Layout& layout) {
    Layout finer{layout.name, 2 * layout.width, 2 * layout.height, {}, layout.parts};
    for (int row = 0; row < finer.height; ++row) {
        for (int column = 0; column < finer.width; ++column) {
            const char letter = layout.letter({column / 2, row / 2});
            const bool repeats = row % 2 + column % 2 > 0;
            finer.letters +=
                repeats && marker::all.find(letter) != std::string_view::npos ? '.' : letter;
        }
    }
    const auto scale = [](Coord& at) { at = {2 * at.column, 2 * at.row}; };
    for (Post& post : finer.parts.posts) {
        scale(post.at);
        std::ranges::for_each(post.route, scale);
    }
    for (auto* spots : {&finer.parts.pickups, &finer.parts.uses, &finer.parts.hiding_places}) {
        std::ranges::for_each(*spots, scale, &Spot::at);
    }
    std::ranges::for_each(finer.parts.checkpoints, scale, &Checkpoint::at);
    finer.parts.doors.clear();
    for (Door door : layout.parts.doors) {
        const Coord at = door.at;
        const bool lies_across = layout.letter({at.column - 1, at.row}) == '#';
        for (const int part : {0, 1}) {
            door.at = {2 * at.column + (lies_across ? part : 0),
                       2 * at.row + (lies_across ? 0 : part)};
            finer.parts.doors.push_back(door);
        }
    }
    return finer;
}

}  // namespace aislelab
