#include "tests/support/results_file.h"

#include <algorithm>
#include <sstream>

#include "simcore/base/text.h"
#include "simcore/results/export.h"

namespace aislelab {
namespace {

std::string plain_text(const Field& field) {
    if (const auto* whole = std::get_if<std::int64_t>(&field)) {
        return std::to_string(*whole);
    }
    if (const auto* real = std::get_if<double>(&field)) {
        return exact_text(*real);
    }
    const auto* text = std::get_if<std::string>(&field);
    return text != nullptr ? *text : "NULL";
}

}  // namespace

SweepOptions options_of(std::string_view flags) {
    SweepOptions options;
    const std::vector<std::string> words = split(flags, ' ');
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
        const std::string name = words[i].substr(2);
        const Given given{words[i + 1], words[i]};
        if (name == "set" || name == "vary") {
            (name == "set" ? options.set : options.vary).push_back(given);
        } else {
            const auto* option = std::ranges::find(single_options, name, &SingleOption::name);
            options.*single_options.at(option - single_options.begin()).member = given;
        }
    }
    return options;
}

SweepSpec sweep_of(std::string_view flags) {
    return resolve_sweep(options_of(flags));
}

double HeldTable::number(std::size_t row, std::string_view column) const {
    const Field& field = rows.at(row).at(std::ranges::find(columns, column) - columns.begin());
    return to_number(plain_text(field)).value();
}

Lines lines_of(const HeldTable& table) {
    Lines lines;
    for (const std::vector<Field>& row : table.rows) {
        std::vector<std::string> texts;
        std::ranges::transform(row, std::back_inserter(texts), plain_text);
        lines.push_back(join(texts, "|"));
    }
    return lines;
}

Lines query_lines(const Database& database, const std::string& sql) {
    HeldTable table;
    database.write_rows(sql, {}, table);
    return lines_of(table);
}

Lines stored_rows(const Database& database) {
    // The library's sink is much quicker than a HeldTable. JSON tells NULL from empty text.
    std::ostringstream text;
    for (const std::string& view : public_views()) {
        if (view != "sweeps" && view != "first_attempts" && view != "dictionary") {
            export_view(database, view, {}, *make_table_sink(TableFormat::json, text));
        }
    }
    Lines rows = split(text.str(), '\n');
    std::erase_if(rows, [](const std::string& line) { return !line.starts_with('{'); });
    return rows;
}

ResultsFile::ResultsFile(std::string_view flags, int threads) {
    run_sweep(database_, sweep_of(flags), {threads});
}

double ResultsFile::number(const std::string& sql) const {
    return to_number(lines(sql).at(0)).value();
}

Figure ResultsFile::figure(const ChartRequest& request) const {
    const std::vector<StoredSweep> sweeps = load_sweeps(database_);
    return build_figure(database_, require_sweep(sweeps, request), request);
}

}  // namespace aislelab
