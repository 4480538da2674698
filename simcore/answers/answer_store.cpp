#include "simcore/answers/answer_store.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {

// NOLINTBEGIN: the library's own macros
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, value, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlotPoint, x, y, bots)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Series, label, colour, points, ghost)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetBand, x, low, high, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, x, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Panel, title, series, marks, targets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tick, at, label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scale, label, low, high, ticks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, title, subtitle, caption, conditions, footer, no_data, x,
                                   y, percent, panels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AnswerTable, name, columns, detail)
// NOLINTEND

namespace {

Field stored_field(const SQLite::Column& column) {
    if (column.isInteger()) {
        return column.getInt64();
    }
    if (column.isFloat()) {
        return column.getDouble();
    }
    return column.isNull() ? Field() : Field(column.getString());
}

void store_values(SQLite::Database& connection, std::int64_t id, const AnswerTable& table) {
    SQLite::Statement insert(connection, "INSERT INTO answer_values VALUES (?, ?, ?, ?, ?)");
    std::int64_t number = 0;
    for (const std::vector<Field>& row : table.rows) {
        ++number;
        for (std::size_t i = 0; i < row.size(); ++i) {
            execute(insert, {id, table.name, number, table.columns[i], row[i]});
        }
    }
}

void load_values(const Database& database, std::int64_t id, AnswerTable& table) {
    std::int64_t number = 0;
    database.for_each_row(
        "SELECT row_number, column_name, value FROM answer_values WHERE answer_id = ? AND "
        "table_name = ? ORDER BY 1",
        {id, table.name}, [&](const SQLite::Statement& row) {
            if (row.getColumn(0).getInt64() != number) {
                number = row.getColumn(0).getInt64();
                table.rows.emplace_back(table.columns.size());
            }
            const auto column = std::ranges::find(table.columns, row.getColumn(1).getString());
            if (column != table.columns.end()) {
                table.rows.back()[column - table.columns.begin()] = stored_field(row.getColumn(2));
            }
        });
}

void read_page(const std::string& text, Answer& answer) {
    const nlohmann::json page = nlohmann::json::parse(text);
    page.at("figure").get_to(answer.figure);
    page.at("tables").get_to(answer.tables);
    answer.figure.kind = page.at("rows").get<bool>() ? FigureKind::intervals : FigureKind::points;
}

}  // namespace

void store_answer(const Database& database, Answer& answer) {
    const nlohmann::json page{{"figure", answer.figure},
                              {"rows", answer.figure.kind == FigureKind::intervals},
                              {"tables", answer.tables}};
    database.transaction([&] {
        SQLite::Database& connection = database.connection();
        answer.created_at =
            connection.execAndGet("SELECT strftime('%Y-%m-%dT%H:%M:%SZ', 'now')").getString();
        SQLite::Statement head(connection, "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?)");
        execute(head,
                {answer.kind, answer.figure.title, answer.created_at,
                 std::int64_t{answer.met ? 1 : 0}, answer.command, join(answer.findings, "\n")});
        answer.id = connection.getLastInsertRowid();
        SQLite::Statement body(connection, "INSERT INTO answer_pages VALUES (?, ?)");
        execute(body,
                {answer.id, page.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)});
        SQLite::Statement link(connection, "INSERT OR IGNORE INTO answer_sweeps VALUES (?, ?)");
        for (const std::int64_t sweep_id : answer.sweep_ids) {
            execute(link, {answer.id, sweep_id});
        }
        for (const AnswerTable& table : answer.tables) {
            store_values(connection, answer.id, table);
        }
    });
}

std::vector<Answer> load_answers(const Database& database) {
    std::vector<Answer> answers;
    database.for_each_row(
        "SELECT answer_id, kind, created_at, met, command, findings, json FROM answers JOIN "
        "answer_pages USING (answer_id) ORDER BY 1",
        {}, [&](const SQLite::Statement& row) {
            Answer& answer = answers.emplace_back(Answer{row.getColumn(1)});
            answer.id = row.getColumn(0).getInt64();
            answer.created_at = row.getColumn(2).getString();
            answer.met = row.getColumn(3).getInt() != 0;
            answer.command = row.getColumn(4).getString();
            answer.findings = split(row.getColumn(5).getString(), '\n');
            try {
                read_page(row.getColumn(6), answer);
            } catch (const nlohmann::json::exception&) {
                throw InputError(
                    fmt::format("{}: answer {} is damaged", database.path().string(), answer.id));
            }
        });
    for (Answer& answer : answers) {
        for (AnswerTable& table : answer.tables) {
            load_values(database, answer.id, table);
        }
        database.for_each_row("SELECT sweep_id FROM answer_sweeps WHERE answer_id = ? ORDER BY 1",
                              {answer.id}, [&](const SQLite::Statement& row) {
                                  answer.sweep_ids.push_back(row.getColumn(0).getInt64());
                              });
    }
    return answers;
}

}  // namespace aislelab
