#include "simcore/results/view_table.h"

#include <algorithm>

namespace aislelab {
namespace {

PublicColumn sweep_id_column(std::string sql = {}) {
    return whole_column("sweep_id", std::move(sql), "The sweep");
}

PublicColumn answer_id_column() {
    return whole_column("answer_id", {}, "The answer");
}

// clang-format off
std::vector<PublicView> views_of_sweeps() {
    return {
        {"sweeps", "sweep", {}, "sweep_id", {
            sweep_id_column(),
            text_column("name", {}, "What it is called"),
            whole_column("seed", {}, "The same seed gives the same bots"),
            text_column("status", {}, "`running`, `interrupted` or `complete`"),
            text_column("created_at", {}, "When it began, in UTC"),
            text_column("core_version", {}, "Of the bots and rules that played it"),
            text_column("spec_hash", {}, "Equal for equal sweeps in any file"),
            text_column("game", {}, "The game's name"),
            whole_column("bots", {}, "Bots for each point, night and persona; with a precision, the most"),
            whole_column("retries", {}, "Further attempts for a bot that fails a night"),
            text_column("events", {}, "What is stored of each run: `all`, `chases` or `none`"),
            whole_column("shard", {}, "Which part it is; 1 for a whole sweep"),
            whole_column("shards", {}, "Of how many parts; 1 for a whole sweep"),
            text_column("notes", {}, "From `sweeps annotate`"),
        }},
        {"points", "point and varied parameter", {}, "sweep_id, point_id, parameter", {
            sweep_id_column(),
            whole_column("point_id", {}, "The point"),
            text_column("parameter", {}, "Its key"),
            text_column("operator", {}, "`=`, `+=` or `*=`"),
            {"value", "ANY", {}, "A number or a word; prefer the next two"},
            real_column("number", {}, "The value if it is a number; a flag is 0 or 1"),
            text_column("choice", {}, "The value if it is a word, or one for each night, as `8/9/10`"),
        }},
        {"point_parameters", "point, night and parameter",
         "point_ids p JOIN base_values b ON b.sweep_id = p.sweep_id\n"
         "LEFT JOIN varied_values v ON v.sweep_id = p.sweep_id AND v.point_id = p.point_id\n"
         "AND v.night = b.night AND v.parameter = b.parameter",
         "sweep_id, point_id, night, parameter", {
            sweep_id_column("p.sweep_id"),
            whole_column("point_id", "p.point_id", "The point"),
            whole_column("night", "b.night", "The night"),
            text_column("parameter", "b.parameter", "Its key"),
            {"value", "ANY", "coalesce(v.value, b.value)", "A number or a word; prefer `number` and `choice`"},
            text_column("source", "iif(v.value IS NULL, b.source, 'user')", "`documented`, `assumed`, `measured` or `user`"),
            real_column("number", "iif(typeof(b.value) = 'text', NULL, coalesce(v.value, b.value))", "The value if it is a number; a flag is 0 or 1"),
            text_column("choice", "iif(typeof(b.value) = 'text', coalesce(v.value, b.value), NULL)", "The value if it is a word"),
        }},
        {"hunters", "hunter of a sweep's night", {}, "sweep_id, night, hunter", {
            sweep_id_column(),
            whole_column("night", {}, "The night"),
            whole_column("hunter", {}, "Its number"),
            text_column("name", {}, "As replays call it"),
            text_column("archetype", {}, "NULL for the game's general values"),
            whole_column("camera", {}, "1 for a camera"),
        }},
    };
}

std::vector<PublicView> views_beside_sweeps() {
    return {
        {"answers", "stored answer", {}, "answer_id", {
            answer_id_column(),
            text_column("kind", {}, "The command"),
            text_column("title", {}, "Of its chart"),
            text_column("created_at", {}, "In UTC"),
            whole_column("met", {}, "0 if a check failed or a target was missed"),
            text_column("command", {}, "Asks the question again"),
            text_column("findings", {}, "A sentence on each line"),
        }},
        {"answer_values", "cell of an answer's tables", {}, "answer_id, table_name, row_number, column_name", {
            answer_id_column(),
            text_column("table_name", {}, "As `--table` takes it"),
            whole_column("row_number", {}, "The row"),
            text_column("column_name", {}, "The column"),
            {"value", "ANY", {}, "A number or a text"},
        }},
        {"answer_sweeps", "sweep that an answer played", {}, "answer_id, sweep_id", {
            answer_id_column(),
            sweep_id_column(),
        }},
        {"playtests", "attempt by a person",
         "playtest_rows a JOIN playtest_sets s ON s.playtest_id = a.playtest_id", "", {
            text_column("playtest", "s.name", "The playtest's name"),
            text_column("player", "a.player", "NULL if the file named none"),
            whole_column("night", "a.night", "The night"),
            whole_column("attempt", "a.attempt", "Of that player at that night; NULL if unknown, which counts as a first"),
            text_column("outcome", "a.outcome", "As in `runs`, or `lost` if the file did not say how"),
            real_column("duration_s", "a.duration_s", "How long it lasted"),
            real_column("end_x_m", "a.end_x_m", "Where it ended, from the plan's left edge"),
            real_column("end_y_m", "a.end_y_m", "Where it ended, from the plan's top edge"),
            text_column("game", "s.game", "The name of the game that was played"),
            text_column("layout", "a.layout", "The name of the plan"),
            whole_column("synthetic", "s.synthetic", "1 if the file said that no person played"),
        }},
        {"dictionary", "public column", "dictionary_rows d", "", {
            text_column("view_name", "d.view_name", "The view or table"),
            text_column("column_name", "d.column_name", "The column"),
            text_column("type", "d.type", "`INTEGER`, `REAL` or `TEXT`; `ANY` where numbers and text are mixed"),
            text_column("unit", "d.unit", "NULL for none"),
            text_column("description", "d.description", "What it holds"),
        }},
    };
}
// clang-format on

}  // namespace

std::span<const PublicView> public_view_table() {
    static const std::vector<PublicView> table = [] {
        std::vector<PublicView> views;
        for (const auto part :
             {views_of_sweeps, views_of_runs, views_of_totals, views_beside_sweeps}) {
            std::ranges::move(part(), std::back_inserter(views));
        }
        return views;
    }();
    return table;
}

PublicColumn whole_column(std::string name, std::string sql, std::string description) {
    return {std::move(name), "INTEGER", std::move(sql), std::move(description)};
}

PublicColumn real_column(std::string name, std::string sql, std::string description) {
    std::string unit =
        name.ends_with("_s") || name.ends_with("_m") ? name.substr(name.size() - 1) : "";
    return {std::move(name), "REAL", std::move(sql), std::move(description), std::move(unit)};
}

PublicColumn text_column(std::string name, std::string sql, std::string description) {
    return {std::move(name), "TEXT", std::move(sql), std::move(description)};
}

std::vector<PublicColumn> cell_columns(const std::vector<PublicColumn>& more) {
    std::vector<PublicColumn> columns{sweep_id_column("c.sweep_id"),
                                      whole_column("point_id", "c.point_id", "The point"),
                                      whole_column("night", "c.night", "The night"),
                                      text_column("persona", "c.persona", "The kind of bot")};
    columns.insert(columns.end(), more.begin(), more.end());
    return columns;
}

}  // namespace aislelab
