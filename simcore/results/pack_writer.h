#pragma once

#include <fmt/format.h>

#include "simcore/results/packing.h"

namespace aislelab {

/// The ids of a run's events or chases.
struct PackedSpan {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// Stores events or chases as their Packing says. Call add() and the next flush() in one
/// transaction, since another writer may append between transactions.
template <typename Record>
class PackWriter {
public:
    explicit PackWriter(SQLite::Database& connection)
        : packed_(connection, fmt::format("packed_{}s", Layout::noun), {"word_0", "word_1"}),
          wide_(connection, fmt::format("wide_{}s", Layout::noun),
                columns_of<Record>({"run_id", std::string(Layout::number)})),
          last_id_(connection, fmt::format("SELECT max(id) FROM packed_{}s", Layout::noun)) {}

    PackedSpan add(std::int64_t run_id, const std::vector<Record>& records) {
        if (records.empty()) {
            return {};
        }
        const PackedSpan span{next_id(), std::ssize(records)};
        next_id_ = span.first + span.count;
        const std::span<std::int64_t> room = packed_.push_nulls(2 * records.size());
        for (std::int64_t index = 0; index < span.count; ++index) {
            if (const std::optional<PackedWords> words = packed(records[index])) {
                room[2 * index] = words->front();
                room[2 * index + 1] = words->back();
            } else {
                push_row(wide_, {run_id, index + 1}, records[index]);
            }
        }
        return span;
    }

    void flush() {
        next_id_.reset();
        packed_.flush();
        wide_.flush();
    }

private:
    using Layout = Packing<Record>;

    /// SQLite gives a new row the largest id so far plus one, and the first row 1.
    std::int64_t next_id() {
        if (!next_id_) {
            last_id_.executeStep();
            next_id_ = last_id_.getColumn(0).getInt64() + 1;
            last_id_.reset();
        }
        return *next_id_;
    }

    RowInserter packed_;
    RowInserter wide_;
    SQLite::Statement last_id_;
    /// Known only while there are rows to flush.
    std::optional<std::int64_t> next_id_;
};

}  // namespace aislelab
