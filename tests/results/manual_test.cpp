// What the manual says of the results file and the parameters, checked against the program.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/parameter_listing.h"
#include "simcore/results/export.h"
#include "simcore/results/measures.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

std::string manual_page(const std::string& name) {
    return read_text_file(Path(AISLELAB_SOURCE_DIR) / "docs" / name);
}

TEST(Manual, EveryWorkedQueryGivesRows) {
    const ResultsFile file(
        "--vary hunter.chase_speed=4,5 --nights 3,4 --personas average --runs 50 --retries 1");
    const std::string page = manual_page("queries.md");
    int queries = 0;
    for (std::size_t start = page.find("```sql"); start != std::string::npos;
         start = page.find("```sql", start + 1)) {
        const std::string sql = page.substr(start + 6, page.find("```\n", start + 6) - start - 6);
        HeldTable table;
        export_query(file.database(), sql, table);
        ASSERT_FALSE(table.rows.empty()) << sql;
        EXPECT_EQ(std::ranges::count(table.rows.back(), Field()), 0) << sql;
        ++queries;
    }
    EXPECT_EQ(queries, 10);
}

TEST(Manual, NamesEveryColumnOfEveryView) {
    const ResultsFile file;
    const std::vector<std::string> lines = split(manual_page("results.md"), '\n');
    for (const std::string& view : public_views()) {
        const auto row_of = [&](const std::string& name) {
            return *std::ranges::find_if(lines, [&](const std::string& line) {
                return line.starts_with("| `" + name + "` |");
            });
        };
        const std::string row = row_of(view) + (view == "results" ? row_of("escape_rates") : "");
        for (const std::string& column :
             file.lines(fmt::format("SELECT name FROM pragma_table_info('{}')", view))) {
            EXPECT_THAT(row, testing::HasSubstr("`" + column + "`")) << view;
        }
    }
}

TEST(Manual, NamesEveryMeasure) {
    for (const Measure& measure : measure_table()) {
        EXPECT_NE(manual_page("measures.md").find(fmt::format("`{}`", measure.key)),
                  std::string::npos)
            << measure.key;
    }
}

TEST(Manual, TheParameterPageIsCurrent) {
    EXPECT_TRUE(manual_page("parameters.md") == parameter_reference())
        << "run: aislelab params --reference > docs/parameters.md";
}

}  // namespace
}  // namespace aislelab
