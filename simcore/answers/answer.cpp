#include "simcore/answers/answer.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {

const Field& AnswerTable::at(std::size_t row, std::string_view column) const {
    return rows.at(row).at(std::ranges::find(columns, column) - columns.begin());
}

void AnswerTable::write(TableSink& sink) const {
    sink.begin(columns);
    for (const std::vector<Field>& row : rows) {
        sink.add(row);
    }
    sink.end();
}

const AnswerTable& Answer::table(std::string_view name) const {
    const auto found = std::ranges::find(tables, name, &AnswerTable::name);
    if (found == tables.end()) {
        std::vector<std::string> names;
        std::ranges::transform(tables, std::back_inserter(names), &AnswerTable::name);
        throw InputError(
            fmt::format("there is no table '{}'; choose from {}", name, join(names, ", ")));
    }
    return *found;
}

std::string cell_text(const Field& field) {
    if (const auto* whole = std::get_if<std::int64_t>(&field)) {
        return std::to_string(*whole);
    }
    if (const auto* real = std::get_if<double>(&field)) {
        return fmt::format("{:.3f}", std::abs(*real) < 0.0005 ? 0.0 : *real);
    }
    const auto* text = std::get_if<std::string>(&field);
    return text != nullptr ? *text : "";
}

}  // namespace aislelab
