#include "simcore/report/report_answers.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/answer_store.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"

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

ReportSection answer_section(const Answer& answer) {
    ReportSection section{fmt::format("{} (answer {})", answer.figure.title, answer.id)};
    if (!answer.findings.empty()) {
        section.lead = answer.findings.front();
        section.bullets.assign(answer.findings.begin() + 1, answer.findings.end());
    }
    section.charts = {{"", answer.figure}};
    if (!answer.command.empty()) {
        section.commands = {answer.command};
    }
    if (answer.tables.empty()) {
        return section;
    }
    const AnswerTable& table = answer.tables.front();
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const std::string& name = table.columns[i];
        const auto is_telling = [&](const std::vector<Field>& row) {
            const auto* share = std::get_if<double>(&row[i]);
            return share != nullptr ? std::abs(*share) > notable_timeouts
                                    : !cell_text(row[i]).empty();
        };
        const bool is_warning = (name.starts_with("timeouts") || name == "note") &&
                                std::ranges::any_of(table.rows, is_telling);
        if (i < most_printed_columns || name == "point" || name == "verdict" || is_warning) {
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
