#include "simcore/results/answer_schema.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace aislelab {

void create_answer_tables(SQLite::Database& connection) {
    connection.exec(R"(
CREATE TABLE answers (
    answer_id INTEGER PRIMARY KEY, kind TEXT NOT NULL, title TEXT NOT NULL,
    created_at TEXT NOT NULL, met INTEGER NOT NULL, command TEXT NOT NULL, findings TEXT NOT NULL
) STRICT;
CREATE TABLE answer_values (
    answer_id INTEGER, table_name TEXT, row_number INTEGER, column_name TEXT, value ANY,
    PRIMARY KEY (answer_id, table_name, row_number, column_name)
) STRICT, WITHOUT ROWID;
CREATE TABLE answer_sweeps (
    answer_id INTEGER, sweep_id INTEGER, PRIMARY KEY (answer_id, sweep_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE answer_pages (answer_id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
)");
}

}  // namespace aislelab
