// A results file that is cut short, or that a failure or a user's query leaves as it was.
#include <fmt/format.h>

#include "simcore/results/export.h"
#include "simcore/results/sweep_copy.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

constexpr const char* five_novices = "--nights 1 --personas novice --runs 5";

Lines read_from(const Path& file, const std::string& sql) {
    return query_lines(Database(file, Database::Access::read), sql);
}

TEST(ResultsOnDisk, AFileCutByAFewBytesIsRefusedUntouched) {
    for (const int lost : {1, 100, 4095}) {
        const ScratchFolder folder;
        const Path file = folder / "r.db";
        run_sweep(Database(file, Database::Access::write), sweep_of(five_novices), {});
        std::filesystem::resize_file(file, std::filesystem::file_size(file) - lost);
        const auto before = folder.fingerprint();
        for (const auto access : {Database::Access::read, Database::Access::write}) {
            EXPECT_REFUSED(Database(file, access).path().string(), "r.db is damaged", "cut short");
        }
        EXPECT_EQ(folder.fingerprint(), before);
    }
}

TEST(ResultsOnDisk, AMergeThatFailsAddsNothing) {
    const ScratchFolder folder;
    SweepSpec spec = sweep_of("--nights 1,2 --personas novice --runs 5");
    for (const int shard : {1, 2}) {
        spec.shard = {shard, 2};
        run_sweep(Database(folder / fmt::format("{}.db", shard), Database::Access::write), spec,
                  {});
    }
    query_lines(Database(folder / "all.db", Database::Access::write),
                "CREATE TRIGGER full BEFORE INSERT ON blocks WHEN new.block = 1 BEGIN SELECT "
                "raise(ABORT, 'no room'); END");
    EXPECT_THROW(merge_shards(folder / "all.db", {folder / "1.db", folder / "2.db"}), IoError);
    EXPECT_EQ(read_from(folder / "all.db", "SELECT count(*) FROM sweeps"), Lines{"0"});
}

TEST(UserQuery, AMisspeltNameInDoubleQuotesIsAnError) {
    const ResultsFile file(five_novices);
    HeldTable table;
    EXPECT_REFUSED(export_query(file.database(), R"(select avg("durration_s") from runs)", table),
                   "no such column", "durration_s", "single");
}

TEST(UserQuery, MayUseTableFunctionsThatOnlyRead) {
    const ResultsFile file;
    HeldTable table;
    export_query(file.database(),
                 "SELECT name FROM json_each('[0, 1]') j JOIN pragma_table_info('runs') ON cid = "
                 "j.value",
                 table);
    EXPECT_THAT(lines_of(table), testing::UnorderedElementsAre("run_id", "sweep_id"));
    EXPECT_REFUSED(export_query(file.database(), "UPDATE sqlite_master SET sql = ''", table),
                   "the query is refused");
}

}  // namespace
}  // namespace aislelab
