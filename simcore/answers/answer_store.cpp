#include "simcore/answers/answer_store.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/answer_rows.h"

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
    AnswerHead head{answer.kind,
                    answer.figure.title,
                    answer.met,
                    answer.command,
                    join(answer.findings, "\n"),
                    page.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                    answer.sweep_ids};
    database.transaction([&] {
        add_answer_head(database, head);
        for (const AnswerTable& table : answer.tables) {
            add_answer_rows(database, head.id, table.name, table.columns, table.rows);
        }
    });
    answer.id = head.id;
    answer.created_at = head.created_at;
}

std::vector<Answer> load_answers(const Database& database) {
    std::vector<Answer> answers;
    for (const AnswerHead& head : load_answer_heads(database)) {
        Answer& answer = answers.emplace_back(Answer{head.kind, split(head.findings, '\n')});
        answer.id = head.id;
        answer.created_at = head.created_at;
        answer.met = head.met;
        answer.command = head.command;
        answer.sweep_ids = head.sweep_ids;
        try {
            read_page(head.page, answer);
        } catch (const nlohmann::json::exception&) {
            throw InputError(
                fmt::format("{}: answer {} is damaged", database.path().string(), answer.id));
        }
        for (AnswerTable& table : answer.tables) {
            table.rows = load_answer_rows(database, answer.id, table.name, table.columns);
        }
    }
    return answers;
}

}  // namespace aislelab
