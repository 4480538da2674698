#include "simcore/results/packing.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "simcore/results/run_reader.h"
#include "simcore/results/run_store.h"
#include "simcore/results/sweep_catalogue.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

/// A record with one field set to `value`, and all the others at their least or most packed value.
template <typename Record>
Record record_with(std::string_view name, std::int64_t value, bool others_full) {
    Record record;
    std::size_t index = 0;
    for_each_field(record, [&]<typename Value>(const char* own_name, Value& own) {
        const std::int64_t most = (std::int64_t{1} << Packing<Record>::fields.at(index++).bits) - 1;
        const std::int64_t other = others_full ? most : 0;
        own = static_cast<Value>(own_name == name ? value : other);
    });
    return record;
}

/// Each field in turn, at the edges of its bits and of its type.
template <typename Record>
std::vector<Record> extreme_records() {
    using Whole = std::numeric_limits<std::int32_t>;
    std::vector<Record> records;
    for (const PackedField& field : Packing<Record>::fields) {
        const int beyond = 1 << field.bits;
        for (const int value :
             {0, 1, beyond / 2, beyond - 1, beyond, -1, Whole::min(), Whole::max()}) {
            records.push_back(record_with<Record>(field.name, value, false));
            records.push_back(record_with<Record>(field.name, value, true));
        }
    }
    return records;
}

template <typename Record>
void expect_packed_up_to_the_last_bit() {
    std::vector<std::string> names;
    for (const PackedField& field : Packing<Record>::fields) {
        const std::string& name = names.emplace_back(field.name);
        EXPECT_TRUE(packed(record_with<Record>(name, (1 << field.bits) - 1, true))) << name;
        // A flag has no value beyond its bit.
        EXPECT_EQ(packed(record_with<Record>(name, 1 << field.bits, false)).has_value(),
                  field.bits == 1)
            << name;
    }
    EXPECT_EQ(names, columns_of<Record>());
}

TEST(Packing, TakesEachFieldUpToItsLastBitAndNoFurther) {
    expect_packed_up_to_the_last_bit<Event>();
    expect_packed_up_to_the_last_bit<Chase>();
}

TEST(Packing, ExtremeValuesOfEveryFieldComeBackExactly) {
    const ResultsFile file;
    const SweepSpec spec = sweep_of("--nights 1 --personas novice --runs 3");
    RunRecord extreme{{}, extreme_records<Chase>(), extreme_records<Event>()};
    extreme.events.back().notes.bark = 7;
    const std::vector<PlayedRun> runs{{1, 1, extreme}, {2, 1, {}}, {3, 1, extreme}};
    BlockWriter(file.database(), add_sweep(file.database(), spec), spec)
        .write({spec.block(0), 60, runs});
    // Not through load_run(), which refuses the codes that stand for no name.
    std::vector<RunRecord> read;
    for_each_run(file.database().connection(), 1, 3,
                 [&](auto /*run_id*/, auto /*cell_id*/, const PlayedRun& run) {
                     read.push_back(run.record);
                 });
    EXPECT_TRUE(std::ranges::equal(read, runs, {}, {}, &PlayedRun::record));
    EXPECT_EQ(file.lines("SELECT min(player_x_m), max(player_x_m), max(seq) FROM detections"),
              Lines{"-2147483.648|2147483.647|160"});
}

TEST(Packing, OnlyAPlanOrNightPastTheLimitsNeedsWideRows) {
    const std::string counts =
        "SELECT (SELECT count(*) FROM wide_events) > 0, (SELECT count(*) FROM wide_chases) > 0";
    EXPECT_EQ(ResultsFile("--personas novice --runs 3").lines(counts), Lines{"0|0"});
    const ResultsFile vast("--nights 1 --personas novice --runs 3 --set world.square_size=100");
    EXPECT_THAT(vast.lines(counts).at(0), testing::StartsWith("1|"));
    EXPECT_GT(vast.number("SELECT max(distance_m) FROM detections"), 263);
}

TEST(Packing, TwoWritersCanTakeTurnsAtOneFile) {
    const ResultsFile file;
    const Database other(file.database().path(), Database::Access::write);
    const SweepSpec spec = sweep_of("--nights 1 --personas novice --runs 200");
    const std::int64_t id = add_sweep(other, spec);
    BlockWriter even(file.database(), id, spec);
    BlockWriter odd(other, id, spec);
    for (const int number : {2, 1, 0, 3}) {
        const Block block = spec.block(number);
        const RunRecord record{{}, {}, {{.tick = number}, {.tick = number + 10}}};
        (number % 2 == 0 ? even : odd).write({block, 60, {{block.first_bot, 1, record}}});
    }
    EXPECT_THAT(file.lines("SELECT run_id, seq, tick FROM detections ORDER BY 1, 2"),
                testing::ElementsAre("1|1|0", "1|2|10", "51|1|1", "51|2|11", "101|1|2", "101|2|12",
                                     "151|1|3", "151|2|13"));
}

TEST(Packing, TheViewsFindARunByItsIdAndNeverSortTheWholeFile) {
    const ResultsFile file;
    const auto plan = [&](const std::string& sql) {
        return join(file.lines("EXPLAIN QUERY PLAN SELECT * FROM " + sql), "\n");
    };
    for (const auto& [view, number] : {std::pair<std::string, std::string>("detections", "seq"),
                                       std::pair<std::string, std::string>("chases", "chase")}) {
        EXPECT_THAT(plan(view + " WHERE run_id = 7"), testing::Not(testing::HasSubstr("SCAN")));
        EXPECT_THAT(plan(fmt::format("{} ORDER BY run_id, {}", view, number)),
                    testing::Not(testing::HasSubstr("B-TREE FOR ORDER BY")));
    }
}

}  // namespace
}  // namespace aislelab
