#include "simcore/figures/summary.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/campaign.h"
#include "simcore/figures/selection.h"

namespace aislelab {
namespace {

/// Starts each row with where it belongs: the sweep, the point, and a column for each varied
/// parameter.
class SummaryTable {
public:
    SummaryTable(const std::vector<StoredSweep>& sweeps,
                 const std::vector<std::string>& own_columns, TableSink& sink)
        : sink_(&sink) {
        for (const StoredSweep& sweep : sweeps) {
            for (const Axis& axis : sweep.spec.axes) {
                if (std::ranges::count(varied_, column_of(axis)) == 0) {
                    varied_.push_back(column_of(axis));
                }
            }
        }
        std::vector<std::string> columns{"sweep_id", "point_id"};
        columns.insert(columns.end(), varied_.begin(), varied_.end());
        columns.insert(columns.end(), {"night", "persona"});
        columns.insert(columns.end(), own_columns.begin(), own_columns.end());
        sink.begin(columns);
    }

    void add(const StoredSweep& sweep, const Cell& cell, const std::vector<Field>& own) {
        std::vector<Field> row{sweep.info.id, cell.point};
        row.resize(2 + varied_.size());
        const std::vector<double> values = sweep.spec.values_at(cell.point);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const Parameter& parameter = *sweep.spec.game.setting(sweep.spec.axes[i].key).parameter;
            row[2 + (std::ranges::find(varied_, column_of(sweep.spec.axes[i])) - varied_.begin())] =
                parameter.kind() == ValueKind::choice ? Field(parameter.text_of(values[i]))
                                                      : Field(values[i]);
        }
        row.insert(row.end(), {std::int64_t{cell.night}, cell.persona});
        row.insert(row.end(), own.begin(), own.end());
        sink_->add(row);
    }

private:
    static std::string column_of(const Axis& axis) {
        return axis.op == Operator::set ? axis.key : axis.key + std::string(symbol_of(axis.op));
    }

    TableSink* sink_;
    std::vector<std::string> varied_;
};

std::int64_t successes_of(const CellValue* value) {
    return value != nullptr ? std::llround(value->estimate->value * value->trials) : 0;
}

void add_rates(const Database& database, const StoredSweep& sweep, SummaryTable& table) {
    const MeasureValues caught(database, sweep.info.id, *find_measure("caught"));
    const MeasureValues timeouts(database, sweep.info.id, *find_measure("timeout"));
    const MeasureValues alarms(database, sweep.info.id, *find_measure("alarm"));
    const MeasureValues chases(database, sweep.info.id, *find_measure("chase"));
    for (const CellValue& night : cell_values(database, sweep.info.id, *find_measure("night"))) {
        const CellValue* chase = chases.find(night.cell);
        std::vector<Field> row{night.runs, successes_of(&night),
                               successes_of(caught.find(night.cell)),
                               successes_of(timeouts.find(night.cell))};
        append_estimate(row, night.estimate);
        row.insert(row.end(), {chase != nullptr ? static_cast<std::int64_t>(chase->trials) : 0,
                               successes_of(chase)});
        append_estimate(row, chase != nullptr ? chase->estimate : std::nullopt);
        row.emplace_back(successes_of(alarms.find(night.cell)));
        table.add(sweep, night.cell, row);
    }
}

void add_measures(const Database& database, const StoredSweep& sweep, SummaryTable& table) {
    for (const Measure& measure : measure_table()) {
        for (const CellValue& value : cell_values(database, sweep.info.id, measure)) {
            std::vector<Field> row{std::string(measure.key),
                                   std::string(measure.is_share() ? "share" : measure.unit),
                                   value.units};
            append_estimate(row, value.estimate);
            table.add(sweep, value.cell, row);
        }
    }
}

void add_campaign(const StoredSweep& sweep, Cell cell, const Campaign& campaign,
                  const MeasureValues& timeouts, SummaryTable& table) {
    for (std::size_t i = 0; i < sweep.spec.nights.size() && campaign.bots() > 0; ++i) {
        cell.night = sweep.spec.nights[i];
        for (int retries = 0; retries <= sweep.spec.retries; ++retries) {
            const std::int64_t through = campaign.finishers(i + 1, retries);
            std::vector<Field> row{std::int64_t{retries}, campaign.bots(), through};
            append_estimate(
                row, wilson(static_cast<double>(through), static_cast<double>(campaign.bots())));
            const std::optional<Estimate> attempts =
                ratio_estimate(campaign.attempts_on(i, retries));
            row.emplace_back();
            if (attempts) {
                row.back() = attempts->value;
            }
            const CellValue* timed_out = timeouts.find(cell);
            row.emplace_back(timed_out != nullptr ? timed_out->estimate->value : 0.0);
            table.add(sweep, cell, row);
        }
    }
}

void add_funnel(const Database& database, const StoredSweep& sweep, SummaryTable& table) {
    const MeasureValues timeouts(database, sweep.info.id, *find_measure("timeout"));
    for (std::int64_t point = 1; point <= sweep.spec.point_count(); ++point) {
        for (const std::string& persona : sweep.spec.personas) {
            add_campaign(sweep, {point, 0, persona},
                         Campaign::load(database, sweep.info.id, point, sweep.spec.nights, persona),
                         timeouts, table);
        }
    }
}

void add_audience(const Database& database, const StoredSweep& sweep, SummaryTable& table) {
    const MeasureValues timeouts(database, sweep.info.id, *find_measure("timeout"));
    const MeasureValues values(database, sweep.info.id, *find_measure("night"));
    for (std::int64_t point = 1; point <= sweep.spec.point_count(); ++point) {
        for (const int night : sweep.spec.nights) {
            if (const std::optional<PlotPoint> mix =
                    values.audience_mix(sweep.spec.game, point, night)) {
                std::vector<Field> row{mix->bots};
                append_estimate(row, mix->y);
                row.emplace_back(timeouts.audience_mix(sweep.spec.game, point, night)
                                     .value_or(PlotPoint())
                                     .y.value);
                table.add(sweep, {point, night, "audience"}, row);
            }
        }
    }
}

struct SummaryLayout {
    std::string_view name;
    std::string_view columns;
    void (*add_rows)(const Database&, const StoredSweep&, SummaryTable&);
};

constexpr std::array<SummaryLayout, 4> summary_layouts{{
    {"rates",
     "runs,escaped,caught,timeouts,rate,low,high,chases,chases_escaped,chase_rate,chase_low,chase_"
     "high,alarms",
     add_rates},
    {"measures", "measure,unit,runs,value,low,high", add_measures},
    {"funnel", "retries,bots,through,share,low,high,mean_attempts,timeout_share", add_funnel},
    {"audience", "runs,rate,low,high,timeout_share", add_audience},
}};

}  // namespace

SummaryKind parse_summary_kind(std::string_view name) {
    const auto* found = std::ranges::find(summary_layouts, name, &SummaryLayout::name);
    if (found == summary_layouts.end()) {
        throw InputError(fmt::format(
            "there is no table '{}'; choose rates, measures, funnel or audience", name));
    }
    return static_cast<SummaryKind>(found - summary_layouts.begin());
}

void write_summary(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                   SummaryKind kind, TableSink& sink) {
    std::vector<StoredSweep> sweeps;
    sweeps.reserve(sweep_ids.size());
    for (const std::int64_t id : sweep_ids) {
        sweeps.push_back(load_sweep(database, id));
    }
    const SummaryLayout& layout = summary_layouts[static_cast<std::size_t>(kind)];
    if (kind == SummaryKind::audience &&
        std::ranges::none_of(sweeps, &SweepSpec::plays_audience, &StoredSweep::spec)) {
        throw InputError(
            "no sweep here has all of an audience of two or more; run one with --personas "
            "audience");
    }
    SummaryTable table(sweeps, split(layout.columns, ','), sink);
    database.snapshot([&] {
        for (const StoredSweep& sweep : sweeps) {
            layout.add_rows(database, sweep, table);
        }
    });
    sink.end();
}

}  // namespace aislelab
