#include "simcore/results/dangers.h"

#include <map>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/results/schema.h"

namespace aislelab {
namespace {

/// From 1; 0 outside all areas. It divides as the views do, so that both agree on an edge.
int area_number(const PlanParts& plan, double square_size, std::int32_t x_mm, std::int32_t y_mm) {
    const Area* area = plan.area_at({static_cast<int>(x_mm / 1000.0 / square_size),
                                     static_cast<int>(y_mm / 1000.0 / square_size)});
    return area != nullptr ? static_cast<int>(area - plan.areas.data()) + 1 : 0;
}

bool is_detection(const Event& event) {
    return (event.kind == EventKind::sting || event.kind == EventKind::alarm) &&
           event.source != EventSource::radio;
}

/// Counts runs, by the number of an area or a hunter.
class DangerCounts {
public:
    void detect(int number, const PlayedRun& run) {
        Counts& counts = counts_[number];
        counts.detected += std::exchange(counts.last_run, &run) != &run ? 1 : 0;
    }

    void lose(int number) { ++counts_[number].lost; }

    void store(SQLite::Statement& add, std::int64_t cell_id) const {
        for (const auto& [number, counts] : counts_) {
            execute(add, {cell_id, std::int64_t{number}, counts.detected, counts.lost});
        }
    }

private:
    struct Counts {
        std::int64_t detected = 0;
        std::int64_t lost = 0;
        const PlayedRun* last_run = nullptr;
    };

    std::map<int, Counts> counts_;
};

/// The catch or the alarm that ended a run; null if neither did.
const Event* last_blow(const RunRecord& record) {
    const Outcome outcome = record.summary.outcome;
    if (outcome != Outcome::caught && outcome != Outcome::alarm) {
        return nullptr;
    }
    const Event* last = nullptr;
    for (const Event& event : record.events) {
        if (outcome == Outcome::caught ? event.kind == EventKind::caught : is_detection(event)) {
            last = &event;
        }
    }
    return last;
}

std::string sql_to_add_dangers(std::string_view table) {
    return fmt::format(
        "INSERT INTO {} VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET detected = detected + "
        "excluded.detected, lost = lost + excluded.lost",
        table);
}

}  // namespace

struct DangerWriter::Statements {
    SQLite::Statement area;
    SQLite::Statement hunter;
    SQLite::Statement chase;

    explicit Statements(SQLite::Database& connection)
        : area(connection, sql_to_add_dangers("area_totals")),
          hunter(connection, sql_to_add_dangers("hunter_totals")),
          chase(connection, "INSERT INTO chase_areas VALUES (?, ?, ?)") {}
};

DangerWriter::DangerWriter(SQLite::Database& connection)
    : statements_(std::make_unique<Statements>(connection)) {}

DangerWriter::~DangerWriter() = default;

void DangerWriter::add_block(std::int64_t cell_id, const PlayedBlock& played,
                             const PlanParts& plan) {
    DangerCounts areas;
    DangerCounts hunters;
    for (const PlayedRun& run : played.runs) {
        if (run.attempt != 1) {
            continue;
        }
        for (const Event& event : run.record.events) {
            if (is_detection(event)) {
                hunters.detect(event.hunter, run);
                areas.detect(
                    area_number(plan, played.square_size, event.player_x_mm, event.player_y_mm),
                    run);
            }
        }
        if (const Event* blow = last_blow(run.record)) {
            hunters.lose(blow->hunter);
        }
        const RunSummary& summary = run.record.summary;
        if (summary.outcome == Outcome::caught || summary.outcome == Outcome::alarm) {
            areas.lose(area_number(plan, played.square_size, summary.end_x_mm, summary.end_y_mm));
        }
    }
    hunters.store(statements_->hunter, cell_id);
    if (!plan.areas.empty()) {
        areas.store(statements_->area, cell_id);
    }
}

void DangerWriter::add_chase_areas(std::int64_t run_id, const RunRecord& record,
                                   const PlanParts& plan, double square_size) {
    for (const Event& event : record.events) {
        if (event.kind != EventKind::sting || event.chase == 0) {
            continue;
        }
        if (const int area = area_number(plan, square_size, event.player_x_mm, event.player_y_mm);
            area > 0) {
            execute(statements_->chase,
                    {run_id, std::int64_t{event.chase}, plan.areas[area - 1].name});
        }
    }
}

void DangerWriter::copy_from(const Database& source, std::int64_t sweep_id, std::int64_t shift) {
    const auto copy = [&](std::string_view table, std::string_view id, SQLite::Statement& add) {
        source.for_each_row(fmt::format("SELECT * FROM {} WHERE {} BETWEEN ? AND ?", table, id),
                            run_id_span(sweep_id), [&](const SQLite::Statement& row) {
                                std::vector<Field> fields{row.getColumn(0).getInt64() + shift};
                                for (int i = 1; i < row.getColumnCount(); ++i) {
                                    fields.push_back(field_of(row.getColumn(i)));
                                }
                                execute(add, fields);
                            });
    };
    copy("area_totals", "cell_id", statements_->area);
    copy("hunter_totals", "cell_id", statements_->hunter);
    copy("chase_areas", "run_id", statements_->chase);
}

std::vector<Danger> dangers_in(const Database& database, std::int64_t sweep_id, const Cell& cell,
                               DangerKey key) {
    std::vector<Danger> dangers;
    database.for_each_row(
        fmt::format(
            "SELECT runs, detected, lost, {} WHERE sweep_id = ? AND point_id = ? AND night "
            "= ? AND persona = ?",
            key == DangerKey::area ? "area FROM area_rates" : "hunter_name FROM hunter_rates"),
        {sweep_id, cell.point, std::int64_t{cell.night}, cell.persona},
        [&](const SQLite::Statement& row) {
            dangers.push_back({row.getColumn(3), row.getColumn(0).getInt64(),
                               row.getColumn(1).getInt64(), row.getColumn(2).getInt64()});
        });
    return dangers;
}

}  // namespace aislelab
