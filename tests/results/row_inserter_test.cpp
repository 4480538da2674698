#include "simcore/results/row_inserter.h"

#include <gmock/gmock.h>

namespace aislelab {
namespace {

class RowInserting : public testing::Test {
protected:
    RowInserting() {
        connection.exec(
            "CREATE TABLE a (k INTEGER PRIMARY KEY, v INTEGER); CREATE TABLE b (x, y, z)");
    }

    std::string text_of(const std::string& sql) { return connection.execAndGet(sql).getString(); }

    SQLite::Database connection{":memory:", SQLite::OPEN_READWRITE};
};

TEST_F(RowInserting, KeepsEachTablesValuesInTheirColumns) {
    RowInserter a(connection, "a", {"v", "k"});
    RowInserter b(connection, "b", {"x", "y", "z"});
    for (const std::int64_t value : {-1LL, 1LL, 1LL << 62, 2LL, 0LL, 3LL}) {
        a.push(value);
        b.push(value);
    }
    for (int flushes = 0; flushes < 2; ++flushes) {
        a.flush();
        b.flush();
    }
    EXPECT_EQ(text_of("SELECT group_concat(k || '=' || v) FROM a"),
              "1=-1,2=4611686018427387904,3=0");
    EXPECT_EQ(text_of("SELECT group_concat(x || ' ' || z) FROM b"), "-1 4611686018427387904,2 3");
}

TEST_F(RowInserting, StoresNullWhereNoValueWasPut) {
    RowInserter b(connection, "b", {"x", "y", "z"});
    b.push(1);
    b.push_nulls(5)[2] = 4;
    b.flush();
    EXPECT_EQ(text_of("SELECT group_concat(quote(x) || quote(y) || quote(z)) FROM b"),
              "1NULLNULL,4NULLNULL");
}

TEST_F(RowInserting, ReportsARefusedRowAndCanGoOn) {
    RowInserter keys(connection, "a", {"k"});
    keys.push(7);
    keys.push(7);
    EXPECT_THAT([&] { keys.flush(); },
                testing::ThrowsMessage<SQLite::Exception>(testing::HasSubstr("UNIQUE")));
    keys.push(8);
    keys.flush();
    EXPECT_EQ(text_of("SELECT group_concat(k) FROM a"), "7,8");
}

}  // namespace
}  // namespace aislelab
