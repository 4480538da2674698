#include "simcore/results/packed_schema.h"

#include "simcore/base/text.h"
#include "simcore/results/run_reader.h"
#include "simcore/results/run_writer.h"

namespace aislelab {
namespace {

// The words have no declared type, as checking it would slow every insert.
constexpr std::string_view packed_tables_sql = R"(
CREATE TABLE packed_{noun}s (id INTEGER PRIMARY KEY, word_0, word_1);
CREATE TABLE wide_{noun}s (
    run_id INTEGER, {number} INTEGER, {fields} INTEGER, PRIMARY KEY (run_id, {number})
) STRICT, WITHOUT ROWID;
ALTER TABLE run_rows ADD COLUMN first_{noun} INTEGER;
ALTER TABLE run_rows ADD COLUMN stored_{noun}s INTEGER;
)";

// The join is CROSS because no index leads from a packed row to its run. The casts give the columns
// an integer's affinity, so that `hunter = '1'` matches as it would in a table.
constexpr std::string_view unpacking_view_sql = R"(
DROP TABLE {noun}_rows;
CREATE VIEW {noun}_rows AS
SELECT r.run_id, CAST(p.id - r.first_{noun} + 1 AS INTEGER) AS {number}{fields}
FROM run_rows r CROSS JOIN packed_{noun}s p
  ON p.id >= r.first_{noun} AND p.id < r.first_{noun} + r.stored_{noun}s;
)";

constexpr std::string_view unpacked_field_sql = R"(,
       CAST(coalesce(p.word_{word}{shift} & {mask}, (SELECT w.{name} FROM wide_{noun}s w
           WHERE w.run_id = r.run_id AND w.{number} = p.id - r.first_{noun} + 1)) AS INTEGER) AS {name})";

template <typename Record>
void create_packed_tables(SQLite::Database& connection) {
    using Layout = Packing<Record>;
    connection.exec(fmt::format(fmt::runtime(packed_tables_sql), fmt::arg("noun", Layout::noun),
                                fmt::arg("number", Layout::number),
                                fmt::arg("fields", join(columns_of<Record>(), " INTEGER, "))));
}

template <typename Record>
void replace_table_with_view(SQLite::Database& connection) {
    using Layout = Packing<Record>;
    std::string fields;
    for (const PackedField& field : Layout::fields) {
        const std::string shift = field.shift > 0 ? fmt::format(" >> {}", field.shift) : "";
        fields += fmt::format(fmt::runtime(unpacked_field_sql), fmt::arg("word", field.word),
                              fmt::arg("shift", shift),
                              fmt::arg("mask", (std::int64_t{1} << field.bits) - 1),
                              fmt::arg("name", field.name), fmt::arg("noun", Layout::noun),
                              fmt::arg("number", Layout::number));
    }
    connection.exec(fmt::format(fmt::runtime(unpacking_view_sql), fmt::arg("noun", Layout::noun),
                                fmt::arg("number", Layout::number), fmt::arg("fields", fields)));
}

void pack_stored_runs(SQLite::Database& connection) {
    PackWriter<Chase> chases(connection);
    PackWriter<Event> events(connection);
    SQLite::Statement update(connection,
                             "UPDATE run_rows SET first_chase = ?, stored_chases = ?, "
                             "first_event = ?, stored_events = ? WHERE run_id = ?");
    const auto flush = [&] {
        chases.flush();
        events.flush();
    };
    std::int64_t runs = 0;
    for_each_run(connection, 0, std::numeric_limits<std::int64_t>::max(),
                 [&](std::int64_t run_id, std::int64_t /*cell_id*/, const PlayedRun& run) {
                     const PackedSpan its_chases = chases.add(run_id, run.record.chases);
                     const PackedSpan its_events = events.add(run_id, run.record.events);
                     execute(update, {its_chases.first, its_chases.count, its_events.first,
                                      its_events.count, run_id});
                     if (++runs % runs_between_flushes == 0) {
                         flush();
                     }
                 });
    flush();
}

}  // namespace

void pack_events_and_chases(SQLite::Database& connection) {
    create_packed_tables<Chase>(connection);
    create_packed_tables<Event>(connection);
    pack_stored_runs(connection);
    replace_table_with_view<Chase>(connection);
    replace_table_with_view<Event>(connection);
}

}  // namespace aislelab
