#pragma once

#include "simcore/figures/figure.h"
#include "simcore/formats/tables/table.h"

namespace aislelab {

struct AnswerTable {
    /// As `--table` takes it.
    std::string name;
    std::vector<std::string> columns;
    std::vector<std::vector<Field>> rows = {};
    /// Too long to print unless it is asked for.
    bool detail = false;

    /// Throws std::out_of_range for an unknown column.
    [[nodiscard]] const Field& at(std::size_t row, std::string_view column) const;
    void write(TableSink& sink) const;

    friend bool operator==(const AnswerTable&, const AnswerTable&) = default;
};

/// What a comparison, a check or another method found: the same for a command, a report and the
/// window. All text is plain text.
struct Answer {
    /// The command's name.
    std::string kind;
    /// Sentences of one line each, the conclusion first.
    std::vector<std::string> findings = {};
    /// The main one first.
    std::vector<AnswerTable> tables = {};
    /// Its title is the answer's.
    Figure figure = {};
    /// False if a check failed or a target is out of reach.
    bool met = true;
    /// Asks the same question again.
    std::string command = {};
    /// The stored sweeps that were played for it.
    std::vector<std::int64_t> sweep_ids = {};
    /// Set once it is stored.
    std::int64_t id = 0;
    std::string created_at = {};

    /// Throws InputError, naming those that there are.
    [[nodiscard]] const AnswerTable& table(std::string_view name) const;

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// A cell for reading: a number is rounded to three decimals.
std::string cell_text(const Field& field);

}  // namespace aislelab
