#include "simcore/answers/plan_shapes.h"

#include <set>

#include "simcore/world/landmarks.h"

namespace aislelab {
namespace {

constexpr int step_right = 0;
constexpr int step_down = 1;
constexpr std::size_t widest_passage = 2;
constexpr int shallowest_dead_end = 2;

/// Cuts the open squares into the longest straight runs in one direction.
std::vector<SquareGroup> straight_runs(const Grid& grid, const std::vector<bool>& open, int step) {
    std::vector<SquareGroup> runs;
    for (Square start = 0; start < grid.size(); ++start) {
        if (open[start] && !open[grid.neighbour(start, step + 2)]) {
            SquareGroup& run = runs.emplace_back();
            for (Square square = start; open[square]; square = grid.neighbour(square, step)) {
                run.push_back(square);
            }
        }
    }
    return runs;
}

/// Peels off short runs that touch only one other run. Each is a slice across a dead end.
std::vector<bool> peel_dead_ends(const Grid& grid, const std::vector<bool>& open, int step) {
    const std::vector<SquareGroup> runs = straight_runs(grid, open, step);
    std::vector<int> run_of(grid.size(), -1);
    for (int i = 0; i < std::ssize(runs); ++i) {
        std::ranges::for_each(runs[i], [&](Square square) { run_of[square] = i; });
    }
    std::vector<bool> peeled(grid.size());
    for (int run : run_of) {
        while (run >= 0 && runs[run].size() <= widest_passage && !peeled[runs[run].front()]) {
            std::set<int> beside;
            for (const Square square : runs[run]) {
                for (const Square next :
                     {grid.neighbour(square, 1 - step), grid.neighbour(square, 3 - step)}) {
                    beside.insert(peeled[next] ? -1 : run_of[next]);
                }
            }
            beside.erase(-1);
            if (beside.size() != 1 || std::ranges::any_of(runs[run], [&](Square square) {
                    return grid.letter(square) == marker::exit;
                })) {
                break;
            }
            std::ranges::for_each(runs[run], [&](Square square) { peeled[square] = true; });
            run = *beside.begin();
        }
    }
    return peeled;
}

}  // namespace

std::vector<SquareGroup> touching_groups(const Grid& grid, std::vector<bool> flagged) {
    std::vector<SquareGroup> groups;
    for (Square seed = 0; seed < grid.size(); ++seed) {
        if (!flagged[seed]) {
            continue;
        }
        flagged[seed] = false;
        SquareGroup& group = groups.emplace_back(1, seed);
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (int step = 0; step < 4; ++step) {
                if (const Square next = grid.neighbour(group[i], step); flagged[next]) {
                    flagged[next] = false;
                    group.push_back(next);
                }
            }
        }
        std::ranges::sort(group);
    }
    return groups;
}

std::vector<SquareGroup> dead_ends(const Grid& grid, const std::vector<bool>& open) {
    std::vector<bool> dead(grid.size());
    for (const int step : {step_right, step_down}) {
        for (const SquareGroup& group : touching_groups(grid, peel_dead_ends(grid, open, step))) {
            const auto depth_of = [&](Square square) {
                return step == step_right ? grid.coord(square).row : grid.coord(square).column;
            };
            const auto [first, last] = std::ranges::minmax(group, {}, depth_of);
            if (depth_of(last) - depth_of(first) + 1 >= shallowest_dead_end) {
                std::ranges::for_each(group, [&](Square square) { dead[square] = true; });
            }
        }
    }
    return touching_groups(grid, dead);
}

std::vector<SquareGroup> runs_without_cover(const Grid& grid, const std::vector<bool>& open,
                                            int length) {
    std::vector<bool> bare = open;
    for (Square square = 0; square < grid.size(); ++square) {
        if (open[square] && is_corner_of_cover(grid, square)) {
            grid.for_each_near(square, 1, [&](Square beside) { bare[beside] = false; });
        }
    }
    for (const Door& door : grid.parts().doors) {
        bare[grid.square(door.at)] = bare[grid.square(door.at)] && !door.shut;
    }
    std::vector<bool> in_long_run(grid.size());
    for (const int step : {step_right, step_down}) {
        for (const SquareGroup& run : straight_runs(grid, bare, step)) {
            if (std::ssize(run) >= length) {
                std::ranges::for_each(run, [&](Square square) { in_long_run[square] = true; });
            }
        }
    }
    return touching_groups(grid, in_long_run);
}

}  // namespace aislelab
