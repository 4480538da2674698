#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_facts.h"
#include "tests/formats/layout_files.h"
#include "tests/support/results_file.h"
#include "tests/support/shared_data.h"

namespace aislelab {
namespace {

std::map<std::string, std::string> by_column(const std::vector<std::string>& columns,
                                             const std::vector<std::string>& values) {
    std::map<std::string, std::string> row;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        row[columns[i]] = values.at(i);
    }
    return row;
}

std::map<std::string, std::string> facts_of(const Path& file) {
    HeldTable table;
    list_layout_facts(shipped_game(), {file.string(), {}}, {}, table);
    return by_column(table.columns, split(lines_of(table).at(0), '|'));
}

/// The rows of a CSV file with no quotes in it, each by its columns.
std::vector<std::map<std::string, std::string>> expected_rows(const Path& file) {
    const std::vector<std::string> lines = split(trim(read_text_file(file)), '\n');
    std::vector<std::map<std::string, std::string>> rows;
    for (const std::string& line : std::span(lines).subspan(1)) {
        rows.push_back(by_column(split(lines[0], ','), split(line, ',')));
    }
    return rows;
}

TEST(LdtkSamples, GiveTheirExpectedCounts) {
    const Path folder = shared_data("ldtk");
    SKIP_WITHOUT(folder);
    auto rows = expected_rows(folder / "expected.csv");
    ASSERT_EQ(rows.size(), 10);
    for (std::map<std::string, std::string>& expected : rows) {
        const Path file = folder / (expected.extract("file").mapped() + "#" + expected["level"]);
        expected["layer_names"] = expected.extract("intgrid_layers").mapped();
        expected["nonempty_cells"] = expected.extract("nonzero_cells").mapped();
        expected["problem"] = "";
        EXPECT_THAT(facts_of(file), testing::IsSupersetOf(expected)) << file;
    }
}

TEST(TiledSamples, GiveTheirExpectedCountsOrTheirRefusal) {
    const Path folder = shared_data("tiled");
    SKIP_WITHOUT(folder);
    auto rows = expected_rows(folder / "expected.csv");
    ASSERT_EQ(rows.size(), 25);
    for (std::map<std::string, std::string>& expected : rows) {
        const Path file = folder / expected.extract("file").mapped();
        if (expected["orientation"] == "orthogonal") {
            EXPECT_THAT(facts_of(file), testing::IsSupersetOf(expected)) << file;
        } else {
            EXPECT_REFUSED(facts_of(file), expected["orientation"], "only orthogonal");
        }
    }
}

TEST(TiledSamples, XmlAndJsonOfOneMapGiveOnePlan) {
    const Path folder = shared_data("tiled");
    SKIP_WITHOUT(folder);
    const LetterMap map{{"Ground", "floor"},  {"Solid", "wall"},       {"Above", "shelf"},
                        {"camera", "ignore"}, {"Collectable", "item"}, {"player-start", "start"}};
    const auto read = [&](const char* name) {
        return read_layout(folder / "infinite-negative" / name, shipped_game().fixtures(1), map);
    };
    const Layout plan = read("orthogonal-infinite.tmx");
    EXPECT_EQ(std::ranges::count(plan.letters, marker::start), 1);
    EXPECT_EQ(std::ranges::count(plan.letters, 'S'), 2);
    EXPECT_EQ(read("orthogonal-infinite.tmj"), plan);
}

}  // namespace
}  // namespace aislelab
