// What the manual says of the results file and the parameters, checked against the program.
#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/parameter_listing.h"
#include "simcore/results/export.h"
#include "simcore/results/measures.h"
#include "simcore/results/view_table.h"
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

/// A view that begins with another's columns refers to it, and lists only its own.
std::string column_reference(const ResultsFile& file) {
    std::string text;
    for (const PublicView& view : public_view_table()) {
        text += fmt::format("\n### `{}`\n\nOne row for each {}.", view.name, view.row);
        const auto* base = view.name == "results" ? "escape_rates" : "runs";
        if (view.has_parameters) {
            text += fmt::format(
                " It has the columns of `{}`, then these, and then one for each varied parameter.",
                base);
        }
        text += "\n\n| Column | Type | Holds |\n| --- | --- | --- |\n";
        text +=
            join(
                file.lines(fmt::format("SELECT '| `' || column_name || '` | ' || type || "
                                       "coalesce(', ' || unit, '') || ' | ' || description || ' |' "
                                       "FROM dictionary WHERE view_name = '{}' AND NOT ({} AND "
                                       "column_name IN (SELECT name FROM pragma_table_info('{}')))",
                                       view.name, view.has_parameters, base)),
                "\n") +
            '\n';
    }
    return text;
}

TEST(Manual, TheColumnsOfTheResultsPageAreTheDictionarys) {
    const std::string page = manual_page("results.md");
    const std::string wanted =
        page.substr(0, page.find("\n### `sweeps`")) + column_reference(ResultsFile());
    if (std::getenv("AISLELAB_UPDATE_MANUAL") != nullptr) {
        std::ofstream(Path(AISLELAB_SOURCE_DIR) / "docs/results.md") << wanted;
    }
    EXPECT_TRUE(manual_page("results.md") == wanted)
        << "run this test with AISLELAB_UPDATE_MANUAL=1";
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
