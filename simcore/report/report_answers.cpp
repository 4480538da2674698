#include "simcore/report/report_answers.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/answer_store.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// What fits across a printed page. The later columns of a table are its detail.
constexpr std::size_t most_printed_columns = 8;
constexpr std::size_t most_printed_rows = 60;

}  // namespace

std::vector<Answer> answers_to_report(const Database& database,
                                      const std::vector<StoredSweep>& sweeps) {
    const bool whole_file = sweeps.size() == list_sweeps(database).size();
    std::vector<Answer> kept;
    for (Answer& answer : load_answers(database)) {
        if (whole_file || std::ranges::any_of(sweeps, [&](const StoredSweep& sweep) {
                return std::ranges::count(answer.sweep_ids, sweep.info.id) > 0;
            })) {
            std::erase_if(kept, [&](const Answer& older) {
                return older.command == answer.command && older.sweep_ids == answer.sweep_ids;
            });
            kept.push_back(std::move(answer));
        }
    }
    return kept;
}

bool is_spoken_for(const SweepInfo& sweep, const std::vector<Answer>& answers) {
    // An answer may also have reused a sweep of the user's own, which keeps its name and charts.
    return std::ranges::any_of(answers, [&](const Answer& answer) {
        return std::ranges::count(answer.sweep_ids, sweep.id) > 0 &&
               sweep.name.starts_with(answer.kind);
    });
}

std::vector<StoredSweep> games_asked_about(const std::vector<StoredSweep>& sweeps,
                                           const std::vector<Answer>& answers) {
    std::vector<StoredSweep> games;
    for (const StoredSweep& sweep : sweeps) {
        if (std::ranges::any_of(answers, [&](const Answer& answer) {
                return !answer.sweep_ids.empty() && answer.sweep_ids.front() == sweep.info.id;
            })) {
            games.push_back(sweep);
            games.back().spec.axes.clear();
        }
    }
    return games.empty() ? sweeps : games;
}

std::string answer_headline(const Answer& answer) {
    const std::size_t lines = answer.kind == "check" && !answer.met ? 2 : 1;
    return fmt::format(
        "{} (Answer\u00a0{}, {})",
        fmt::join(std::span(answer.findings).first(std::min(lines, answer.findings.size())), " "),
        answer.id, answer.kind);
}

ReportSection answer_section(const Answer& answer) {
    ReportSection section{fmt::format("{} (answer {})", answer.figure.title, answer.id)};
    section.bullets = answer.findings;
    section.figures = {answer.figure};
    section.commands = {answer.command};
    section.new_page = true;
    if (answer.tables.empty()) {
        return section;
    }
    const AnswerTable& table = answer.tables.front();
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        if (i < most_printed_columns || table.columns[i] == "point") {
            shown.push_back(i);
        }
    }
    section.table.resize(1 + std::min(table.rows.size(), most_printed_rows));
    for (const std::size_t i : shown) {
        section.table[0].push_back(capitalised(replace_all(table.columns[i], "_", " ")));
        for (std::size_t row = 1; row < section.table.size(); ++row) {
            section.table[row].push_back(cell_text(table.rows[row - 1][i]));
        }
    }
    if (table.rows.size() > most_printed_rows) {
        section.bullets.push_back(fmt::format("The table shows {} of its {} rows.",
                                              most_printed_rows, table.rows.size()));
    }
    return section;
}

}  // namespace aislelab
