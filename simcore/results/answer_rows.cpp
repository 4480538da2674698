#include "simcore/results/answer_rows.h"

#include <algorithm>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace aislelab {

void add_answer_head(const Database& database, AnswerHead& head) {
    SQLite::Database& connection = database.connection();
    head.created_at = connection.execAndGet(fmt::format("SELECT {}", sql_now)).getString();
    execute(connection, "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            {head.kind, head.title, head.created_at, std::int64_t{head.met ? 1 : 0}, head.command,
             head.findings});
    head.id = connection.getLastInsertRowid();
    execute(connection, "INSERT INTO answer_pages VALUES (?, ?)", {head.id, head.page});
    SQLite::Statement link(connection, "INSERT OR IGNORE INTO answer_sweeps VALUES (?, ?)");
    for (const std::int64_t sweep_id : head.sweep_ids) {
        execute(link, {head.id, sweep_id});
    }
}

void add_answer_rows(const Database& database, std::int64_t answer_id, const std::string& table,
                     const std::vector<std::string>& columns, const Rows& rows) {
    SQLite::Statement insert(database.connection(),
                             "INSERT INTO answer_values VALUES (?, ?, ?, ?, ?)");
    std::int64_t number = 0;
    for (const std::vector<Field>& row : rows) {
        ++number;
        for (std::size_t i = 0; i < row.size(); ++i) {
            execute(insert, {answer_id, table, number, columns[i], row[i]});
        }
    }
}

std::vector<AnswerHead> load_answer_heads(const Database& database) {
    std::vector<AnswerHead> heads;
    database.for_each_row(
        "SELECT kind, title, met, command, findings, json, answer_id, created_at FROM answers JOIN "
        "answer_pages USING (answer_id) ORDER BY answer_id",
        {}, [&](const SQLite::Statement& row) {
            heads.push_back({row.getColumn(0),
                             row.getColumn(1),
                             row.getColumn(2).getInt() != 0,
                             row.getColumn(3),
                             row.getColumn(4),
                             row.getColumn(5),
                             {},
                             row.getColumn(6).getInt64(),
                             row.getColumn(7)});
        });
    for (AnswerHead& head : heads) {
        database.for_each_row("SELECT sweep_id FROM answer_sweeps WHERE answer_id = ? ORDER BY 1",
                              {head.id}, [&](const SQLite::Statement& row) {
                                  head.sweep_ids.push_back(row.getColumn(0).getInt64());
                              });
    }
    return heads;
}

Rows load_answer_rows(const Database& database, std::int64_t answer_id, const std::string& table,
                      const std::vector<std::string>& columns) {
    Rows rows;
    std::int64_t number = 0;
    database.for_each_row(
        "SELECT row_number, column_name, value FROM answer_values WHERE answer_id = ? AND "
        "table_name = ? ORDER BY 1",
        {answer_id, table}, [&](const SQLite::Statement& row) {
            if (rows.empty() || row.getColumn(0).getInt64() != number) {
                number = row.getColumn(0).getInt64();
                rows.emplace_back(columns.size());
            }
            const auto column = std::ranges::find(columns, row.getColumn(1).getString());
            if (column != columns.end()) {
                rows.back()[column - columns.begin()] = field_of(row.getColumn(2));
            }
        });
    return rows;
}

}  // namespace aislelab
