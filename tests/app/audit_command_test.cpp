#include <gmock/gmock.h>

#include "tests/app/program.h"

namespace aislelab {
namespace {

using AuditCommand = Program;

TEST_F(AuditCommand, ListsProblemsWithTheirSquaresAndFailsOnlyForAnError) {
    folder.write("sealed.txt", "@*$..E#X\n");
    const Finished sealed = run("layout audit sealed.txt --format csv");
    EXPECT_EQ(sealed.status, 1);
    EXPECT_THAT(sealed.out,
                testing::StartsWith(
                    "severity,kind,column,row,squares,message\nerror,unreachable_exit,7,0,"));

    folder.write("open.txt", "@*$..E.X\n");
    EXPECT_THAT(output_of("layout audit open.txt --runs 5"),
                testing::Not(testing::HasSubstr("start_in_chase_range")));
    EXPECT_THAT(output_of("layout audit open.txt --runs 5 --night 3"),
                testing::HasSubstr("start_in_chase_range"));
}

}  // namespace
}  // namespace aislelab
