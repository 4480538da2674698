#pragma once

#include "simcore/results/database.h"

// Answers as they are stored. answers/answer_store.h turns them into Answers.
namespace aislelab {

struct AnswerHead {
    std::string kind;
    std::string title;
    bool met = true;
    std::string command;
    /// One on each line.
    std::string findings;
    /// JSON: the chart, and the names and columns of the tables.
    std::string page;
    std::vector<std::int64_t> sweep_ids;
    /// Set by add_answer_head().
    std::int64_t id = 0;
    std::string created_at = {};
};

using Rows = std::vector<std::vector<Field>>;

/// Call these two in one transaction.
void add_answer_head(const Database& database, AnswerHead& head);
void add_answer_rows(const Database& database, std::int64_t answer_id, const std::string& table,
                     const std::vector<std::string>& columns, const Rows& rows);

/// Oldest first.
std::vector<AnswerHead> load_answer_heads(const Database& database);
Rows load_answer_rows(const Database& database, std::int64_t answer_id, const std::string& table,
                      const std::vector<std::string>& columns);

}  // namespace aislelab
