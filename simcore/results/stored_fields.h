#pragma once

#include "simcore/results/record_fields.h"
#include "simcore/results/row_inserter.h"

// A record as a row with a column for each field, after some keys.
namespace aislelab {

template <typename Record>
std::vector<std::string> columns_of(std::vector<std::string> keys = {}) {
    const Record blank;
    for_each_field(blank, [&](const char* name, auto /*value*/) { keys.emplace_back(name); });
    return keys;
}

void push_row(RowInserter& inserter, std::initializer_list<std::int64_t> keys, const auto& record) {
    for (const std::int64_t key : keys) {
        inserter.push(key);
    }
    for_each_field(record, [&](const char* /*name*/, auto value) {
        inserter.push(static_cast<std::int64_t>(value));
    });
}

/// From a row that has columns_of<Record>() from this column on.
template <typename Record>
Record read_record(const SQLite::Statement& row, int column = 0) {
    Record record;
    for_each_field(record, [&]<typename Value>(const char* /*name*/, Value& value) {
        value = static_cast<Value>(row.getColumn(column++).getInt());
    });
    return record;
}

}  // namespace aislelab
