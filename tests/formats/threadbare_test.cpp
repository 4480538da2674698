// The shipped game against four of Threadbare's own levels.
#include "simcore/base/text.h"
#include "simcore/formats/game/playable.h"
#include "tests/formats/layout_files.h"
#include "tests/support/shared_data.h"

namespace aislelab {
namespace {

/// The rows of a CSV file that are about this level.
std::vector<std::vector<std::string>> rows_about(const Path& csv, const std::string& level) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : split(read_text_file(csv), '\n')) {
        if (line.find(level + ".tscn,") != std::string::npos) {
            rows.push_back(split(line, ','));
        }
    }
    return rows;
}

Vec2 point_of_text(const std::string& text) {
    const std::vector<std::string> parts = split(text, ' ');
    return {*to_number(parts.at(0)), *to_number(parts.at(1))};
}

bool is_within_a_square(const Layout& plan, Coord at, Vec2 point) {
    const Vec2 off = plan.imported.centre(at) - point;
    return std::max(std::abs(off.x), std::abs(off.y)) <= 1.5 * plan.imported.square.x;
}

/// `row` has the points of its patrol, and then the values that the level sets on it.
void expect_guard(const Layout& plan, const SourceFacts& facts, const Post& post,
                  const std::vector<std::string>& row) {
    std::vector<Coord> stops = post.route;
    for (const auto& [place, blocked] : facts.blocked_stops) {
        if (&plan.parts.posts[place.first] == &post) {
            // The one that is blocked walks east into a pillar.
            EXPECT_EQ(stops[place.second].row, blocked.row);
            EXPECT_NE(plan.letter({stops[place.second].column + 1, blocked.row}), '.');
            stops[place.second] = blocked;
        }
    }
    stops.insert(stops.begin(), post.at);
    if (post.route_order == RouteOrder::loop) {
        stops.push_back(post.at);
    }
    const std::vector<std::string> points = split(row[3], ';');
    ASSERT_EQ(stops.size(), points.size());
    for (std::size_t i = 0; i < stops.size(); ++i) {
        EXPECT_TRUE(is_within_a_square(plan, stops[i], point_of_text(points[i]))) << points[i];
    }
    const auto value = [&](const std::string& key) {
        const auto found = std::ranges::find(post.values, key, &PlacedValue::key);
        return found != post.values.end() ? found->text : "";
    };
    const auto number = [](const std::string& text) { return to_number(text).value_or(0); };
    EXPECT_NEAR(number(value("patrol_speed")) * 64, number(row[4]), 0.01);
    EXPECT_EQ(to_number(value("wait_time")), to_number(row[5]));
    EXPECT_EQ(to_number(value("awareness.threshold")), to_number(row[6]));
    EXPECT_NEAR(number(value("sight_range")) / 5.1, number(row[7]), 1e-6);
    EXPECT_EQ(value("awareness.model") == "instant", row[8] == "true");
}

void expect_node(const Layout& plan, const SourceFacts& facts,
                 const std::vector<std::string>& row) {
    const std::string name = split(row[2], '/').back();
    SCOPED_TRACE(name);
    if (row[1] == "guard") {
        const auto post = std::ranges::find(plan.parts.posts, name, &Post::name);
        ASSERT_NE(post, plan.parts.posts.end());
        expect_guard(plan, facts, *post, row);
    } else if (row[1] == "checkpoint") {
        const auto found = std::ranges::find(plan.parts.checkpoints, name, &Checkpoint::name);
        ASSERT_NE(found, plan.parts.checkpoints.end());
        EXPECT_TRUE(is_within_a_square(plan, found->at, point_of_text(row[3])));
    } else {
        const auto square =
            static_cast<int>(plan.letters.find(row[1] == "player" ? marker::start : marker::item));
        EXPECT_TRUE(is_within_a_square(plan, {square % plan.width, square / plan.width},
                                       point_of_text(row[3])));
    }
}

class ThreadbareLevel : public testing::TestWithParam<const char*> {};

TEST_P(ThreadbareLevel, IsEnclosedPlayableAndHasItsNodesWhereTheyAre) {
    const Path folder = shared_data("godot");
    SKIP_WITHOUT(folder);
    const std::vector<std::string> counts = rows_about(folder / "expected.csv", GetParam()).at(0);
    Game game = load_game("threadbare");
    PlanImport import = open_plan(game, folder / counts[0], {});
    const Layout plan = import.draft();
    EXPECT_THAT(import.facts.columns,
                testing::Contains(testing::Pair("nonempty_cells", Field(counts[2]))));
    EXPECT_EQ(std::to_string(plan.parts.posts.size()), counts[3]);
    EXPECT_EQ(std::to_string(plan.parts.checkpoints.size()), counts[5]);
    EXPECT_THAT(plan.imported.notes, testing::Not(testing::Contains(mentions("not enclosed"))));
    for (const std::vector<std::string>& row :
         rows_about(folder / "expected-nodes.csv", GetParam())) {
        expect_node(plan, import.facts, row);
    }
    game.set_layout(1, std::make_shared<Layout>(plan));
    EXPECT_NO_THROW(check_playable(game, 1, RunKind::full));
}

INSTANTIATE_TEST_SUITE_P(Four, ThreadbareLevel,
                         testing::Values("NO_EDIT_stealth", "tutorial_stealth", "stealth_level",
                                         "el_abrigo_stealth1"));

}  // namespace
}  // namespace aislelab
