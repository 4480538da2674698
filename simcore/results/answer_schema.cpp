#include "simcore/results/answer_schema.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace aislelab {

void create_answer_tables(SQLite::Database& connection) {
    connection.exec(
        "CREATE TABLE answers (answer_id INTEGER PRIMARY KEY, kind TEXT NOT NULL) STRICT");
}

}  // namespace aislelab
