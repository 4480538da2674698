#include <sstream>

#include "simcore/formats/document.h"
#include "simcore/formats/tables/table.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

TEST(Saving, AnOpenGameTakesItsOwnPlaceButATableNeverTakesAnInputs) {
    const ScratchFolder folder;
    folder.write("game.toml", "base = 'aisle7'\n");
    folder.write("playtest.csv", "night,outcome\n1,caught\n");
    read_text_file(folder / "game.toml");
    read_text_file(folder / "playtest.csv");
    write_file(folder / "game.toml", "base = 'harbor-siege'\n");
    EXPECT_EQ(folder.read("game.toml"), "base = 'harbor-siege'\n");
    EXPECT_REFUSED(write_table_file(folder / "playtest.csv", {}), "it is an input");
    EXPECT_REFUSED(write_file(folder / "game.toml", "<testsuites/>"), "it is an input");
}

TEST(TextFiles, TomlPastItsLimitsIsRefusedBeforeItIsParsed) {
    std::string list = "a = [";
    for (int i = 0; i < 200'000; ++i) {
        list += "1,";
    }
    EXPECT_REFUSED(parse_document(list + "]", "big.toml"), "big.toml:1", "200,000 values");
    EXPECT_REFUSED(parse_document(std::string(501, 'k') + " = [1, 2]", "key.toml"), "500 bytes");
}

TEST(Tables, AnAlignedTableIsWrittenAsItComes) {
    std::ostringstream out;
    const std::unique_ptr<TableSink> sink = make_table_sink(parse_table_format("Table"), out);
    sink->begin({"n"});
    for (std::int64_t row = 1; row <= 12'000; ++row) {
        sink->add({row});
    }
    EXPECT_THAT(out.str(), mentions("\n9999\n"));
    sink->add({0.125});
    sink->end();
    EXPECT_THAT(out.str(), testing::EndsWith("\n12000\n0.125\n"));
}

}  // namespace
}  // namespace aislelab
