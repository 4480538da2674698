#include <fstream>
#include <limits>
#include <numbers>
#include <queue>

#include <gmock/gmock.h>

#include "simcore/formats/layouts/layout_facts.h"
#include "simcore/formats/layouts/layout_file.h"
#include "tests/support/floors.h"
#include "tests/support/shared_data.h"

namespace aislelab {
namespace {

constexpr double no_route = std::numeric_limits<double>::infinity();

bool is_open(const Layout& layout, Mover mover, Coord at) {
    const std::string_view open = mover == Mover::player ? "." : ".PDC";
    return layout.contains(at) && open.find(layout.letter(at)) != std::string_view::npos;
}

/// The textbook search, on letters and real numbers. Row by row.
std::vector<double> dijkstra(const Layout& layout, Mover mover, Coord goal) {
    std::vector<double> lengths(layout.letters.size(), no_route);
    using Entry = std::tuple<double, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    if (is_open(layout, mover, goal)) {
        frontier.emplace(0, goal.column, goal.row);
    }
    while (!frontier.empty()) {
        const auto [length, x, y] = frontier.top();
        frontier.pop();
        if (lengths[y * layout.width + x] != no_route) {
            continue;
        }
        lengths[y * layout.width + x] = length;
        for (const int dx : {-1, 0, 1}) {
            for (const int dy : {-1, 0, 1}) {
                if (is_open(layout, mover, {x + dx, y + dy}) &&
                    is_open(layout, mover, {x + dx, y}) && is_open(layout, mover, {x, y + dy})) {
                    frontier.emplace(length + std::hypot(dx, dy), x + dx, y + dy);
                }
            }
        }
    }
    return lengths;
}

/// The length in squares, by taking the route's steps one at a time.
double walked_length(const Floor& floor, Mover mover, Square from, Square goal) {
    double length = 0;
    for (int taken = 0; from != goal; ++taken) {
        const Route route = floor.route(mover, from, goal);
        if (!route.has_step() || taken > floor.grid().size()) {
            return no_route;
        }
        length += is_diagonal(route.step()) ? std::numbers::sqrt2 : 1;
        from = floor.grid().neighbour(from, route.step());
    }
    return length;
}

void expect_shortest_routes(const Layout& layout, const Floor& floor, Mover mover, Coord goal) {
    const std::vector<double> lengths = dijkstra(layout, mover, goal);
    const Square to = floor.grid().square(goal);
    for (const Coord start : coords_of(layout)) {
        const double expected = lengths[start.row * layout.width + start.column];
        const Square from = floor.grid().square(start);
        const Route route = floor.route(mover, from, to);
        ASSERT_EQ(route.exists(), expected != no_route) << from << " to " << to;
        if (route.exists()) {
            ASSERT_NEAR(floor.metres(route), 2 * expected, 1e-4) << from << " to " << to;
            ASSERT_NEAR(walked_length(floor, mover, from, to), expected, 1e-9);
        }
    }
}

TEST(Routes, EqualAnIndependentSearchOnRandomPlans) {
    Random random(3);
    for (int plan = 0; plan < 8; ++plan) {
        const Layout layout = scattered_layout(random, 14 - plan, 5 + plan, 0.5);
        SCOPED_TRACE(layout.letters);
        const Floor floor = floor_of(layout);
        for (int sample = 0; sample < 20; ++sample) {
            const Coord goal{random.below(layout.width), random.below(layout.height)};
            expect_shortest_routes(layout, floor, Mover::player, goal);
            expect_shortest_routes(layout, floor, Mover::hunter, goal);
        }
    }
}

TEST(Routes, ATieGoesToTheStraightStep) {
    const Floor floor = floor_of({"open", 3, 2, "......"});
    const Grid& grid = floor.grid();
    const Route route = floor.route(Mover::player, grid.square({0, 0}), grid.square({2, 1}));
    EXPECT_EQ(steps.at(route.step()), (Coord{1, 0}));
}

TEST(RouteCache, AnswersLikeTheTableWhateverItHolds) {
    Random random(4);
    for (const std::size_t cache_bytes : {0, 8000, 50'000}) {
        const Layout layout = scattered_layout(random, 12, 9, 0.4);
        const Floor table = floor_of(layout);
        const Floor cache = floor_of(layout, {.shared_bytes = 0, .cache_bytes = cache_bytes});
        ASSERT_NE(table.world().route_table(), nullptr);
        ASSERT_EQ(cache.world().route_table(), nullptr);
        for (int query = 0; query < 3000; ++query) {
            // Few goals, so that searches are both resumed and thrown out.
            const Square goal = table.grid().square({random.below(4) * 3, random.below(3) * 4});
            const Square from = table.grid().square({random.below(12), random.below(9)});
            const Mover mover = random.chance(0.5) ? Mover::player : Mover::hunter;
            const Route expected = table.route(mover, from, goal);
            const Route actual = cache.route(mover, from, goal);
            ASSERT_EQ(actual.cost(), expected.cost()) << query;
            ASSERT_EQ(actual.step(), expected.step()) << query;
        }
    }
}

TEST(RouteCache, AnswersLikeTheTableForOneWhoFollowsADistantGoal) {
    Random random(5);
    for (const double density : {0.0, 0.1, 0.25}) {
        const Layout layout = scattered_layout(random, 70, 24, density);
        const Floor table = floor_of(layout);
        const Floor cache = floor_of(layout, {.shared_bytes = 0, .cache_bytes = 30'000});
        const Grid& grid = table.grid();
        Square from = no_square;
        Square goal = no_square;
        for (int query = 0; query < 1200; ++query) {
            if (query % 30 == 0) {
                from = grid.square({random.below(10), random.below(24)});
                goal = grid.square({55 + random.below(15), random.below(24)});
            }
            const Mover mover = query / 30 % 2 == 0 ? Mover::player : Mover::hunter;
            const Route expected = table.route(mover, from, goal);
            ASSERT_EQ(cache.route(mover, from, goal), expected) << query;
            if (query % 10 == 9) {
                const auto [one, other] = std::minmax(from, goal);
                ASSERT_EQ(cache.distance(mover, other, one), expected.cost()) << query;
            }
            const auto move = [&](Square& square, int step) {
                square = grid.can_step(mover, square, step) ? grid.neighbour(square, step) : square;
            };
            move(from, random.chance(0.8) ? expected.step() : random.below(8));
            move(goal, random.below(8));
        }
    }
}

TEST(Routes, ReproduceTheMovingAiOptimalLengths) {
    const std::filesystem::path folder = shared_data("movingai/mapf");
    SKIP_WITHOUT(folder);
    int problems = 0;
    for (const std::string name :
         {"maze-32-32-2", "random-32-32-10", "room-32-32-4", "warehouse-10-20-10-2-1"}) {
        const Floor floor =
            floor_of(read_layout(folder / (name + ".map"), shipped_game().fixtures(1)),
                     {.shared_bytes = 0, .cache_bytes = 0});
        std::ifstream file(folder / (name + "-random-1.scen"));
        std::string skipped;
        std::getline(file, skipped);
        Coord from;
        Coord to;
        for (double optimal = 0; file >> skipped >> skipped >> skipped >> skipped >> from.column >>
                                 from.row >> to.column >> to.row >> optimal;
             ++problems) {
            ASSERT_NEAR(walked_length(floor, Mover::player, floor.grid().square(from),
                                      floor.grid().square(to)),
                        optimal, 1e-6)
                << name << ", problem " << problems;
            ASSERT_NEAR(route_length(floor.grid(), from, to).value_or(no_route), optimal, 1e-6)
                << name << ", problem " << problems;
        }
    }
    EXPECT_EQ(problems, 2135);
}

}  // namespace
}  // namespace aislelab
