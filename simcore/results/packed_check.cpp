#include "simcore/results/packed_check.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/results/packing.h"
#include "simcore/results/schema.h"

namespace aislelab {
namespace {

constexpr std::string_view unreadable_runs_sql = R"(
SELECT run_id FROM run_rows r WHERE run_id BETWEEN ? AND ? AND stored_{noun}s IS NOT (
    SELECT count(*) FROM packed_{noun}s p
    WHERE p.id >= r.first_{noun} AND p.id < r.first_{noun} + r.stored_{noun}s
      AND CASE typeof(word_0) || typeof(word_1)
          WHEN 'integerinteger' THEN {known_codes}
          WHEN 'nullnull' THEN EXISTS (SELECT 1 FROM wide_{noun}s w
              WHERE w.run_id = r.run_id AND w.{number} = p.id - r.first_{noun} + 1) END)
LIMIT 1)";

// Each run's rows end where the next run's begin, or at the gap that a deleted sweep left.
constexpr std::string_view misplaced_runs_sql = R"(
SELECT run_id FROM (
    SELECT run_id, first_{noun} + stored_{noun}s AS end_id,
           lead(first_{noun}) OVER (ORDER BY first_{noun}) AS next_id
    FROM run_rows WHERE stored_{noun}s > 0)
WHERE run_id BETWEEN ? AND ?
  AND end_id IS NOT next_id
  AND (end_id > next_id OR EXISTS (SELECT 1 FROM packed_{noun}s WHERE id = end_id))
LIMIT 1)";

/// How many codes each field has that stands for a name.
constexpr std::array<std::pair<std::string_view, std::size_t>, 5> packed_code_counts{{
    {"kind", event_kind_names.size()},
    {"source", event_source_names.size()},
    {"cause", chase_cause_names.size()},
    {"outcome", outcome_names.size()},
    {"end_reason", end_reason_names.size()},
}};

std::string known_codes_sql(std::span<const PackedField> fields) {
    std::string test = "1";
    for (const auto& [name, count] : packed_code_counts) {
        if (const auto field = std::ranges::find(fields, name, &PackedField::name);
            field != fields.end()) {
            test += fmt::format(" AND (word_{} >> {} & {}) < {}", field->word, field->shift,
                                (1 << field->bits) - 1, count);
        }
    }
    return test;
}

template <typename Record>
void refuse_runs_found(const Database& database, std::string_view sql,
                       const std::vector<Field>& span, std::string_view fault) {
    using Layout = Packing<Record>;
    database.for_each_row(fmt::format(fmt::runtime(sql), fmt::arg("noun", Layout::noun),
                                      fmt::arg("number", Layout::number),
                                      fmt::arg("known_codes", known_codes_sql(Layout::fields))),
                          span, [&](const SQLite::Statement& row) {
                              throw InputError(fmt::format("{} is damaged: the {}s of run {} {}",
                                                           database.path().string(), Layout::noun,
                                                           row.getColumn(0).getInt64(), fault));
                          });
}

void refuse_packed_faults(const Database& database, std::string_view sql,
                          const std::vector<Field>& span, std::string_view fault) {
    // A file of version 1 that is only read keeps its plain tables.
    if (database.stored_format() > 1) {
        refuse_runs_found<Event>(database, sql, span, fault);
        refuse_runs_found<Chase>(database, sql, span, fault);
    }
}

void check_runs_unpack(const Database& database, const std::vector<Field>& span) {
    refuse_packed_faults(database, unreadable_runs_sql, span, "are missing or unreadable");
}

}  // namespace

void check_packed_run(const Database& database, std::int64_t run_id) {
    check_runs_unpack(database, {run_id, run_id});
}

void check_packed_sweep(const Database& database, std::optional<std::int64_t> sweep_id) {
    const std::vector<Field> span =
        sweep_id ? run_id_span(*sweep_id)
                 : std::vector<Field>{std::int64_t{0}, std::numeric_limits<std::int64_t>::max()};
    check_runs_unpack(database, span);
    refuse_packed_faults(database, misplaced_runs_sql, span,
                         "do not end where those of the next run begin");
}

}  // namespace aislelab
