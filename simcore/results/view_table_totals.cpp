// The views of rates and measures. They read running totals, so they are quick in a file of any
// size.
#include <fmt/format.h>

#include "simcore/results/view_table.h"

namespace aislelab {
namespace {

PublicColumn share_column(std::string name, std::string sql, std::string description) {
    return {std::move(name), "REAL", std::move(sql), std::move(description), "share"};
}

/// A column of `points`, for a sweep that varies one parameter.
std::string only_axis_sql(std::string_view column) {
    return fmt::format(
        "(SELECT p.{} FROM points p WHERE p.sweep_id = c.sweep_id AND p.point_id = c.point_id AND\n"
        " (SELECT count(*) FROM points WHERE sweep_id = c.sweep_id AND point_id = c.point_id) = 1)",
        column);
}

// clang-format off
PublicView escape_rates_view() {
    return {"escape_rates", "point, night and persona",
        "cells c\n"
        "JOIN totals n ON n.cell_id = c.cell_id AND n.measure = 'night'\n"
        "JOIN totals k ON k.cell_id = c.cell_id AND k.measure = 'caught'\n"
        "JOIN totals t ON t.cell_id = c.cell_id AND t.measure = 'timeout'\n"
        "JOIN totals h ON h.cell_id = c.cell_id AND h.measure = 'chase'",
        "sweep_id, point_id, night", cell_columns({
        whole_column("runs", "+n.x", "First attempts"),
        whole_column("escaped", "+n.y", "Those that escaped"),
        whole_column("caught", "+k.y", "Those that ended in a catch"),
        whole_column("timeouts", "+t.y", "Those that reached the time limit"),
        share_column("rate", "n.value", "`escaped` out of `runs`"),
        share_column("low", "n.low", "Its lower 95% limit"),
        share_column("high", "n.high", "Its upper 95% limit"),
        whole_column("chases", "+h.x", "Chases, less those that were resumed"),
        whole_column("chases_escaped", "+h.y", "Those that the player got away from"),
        share_column("chase_rate", "h.value", "`chases_escaped` out of `chases`; NULL with no chases"),
        share_column("chase_low", "h.low", "Its lower 95% limit"),
        share_column("chase_high", "h.high", "Its upper 95% limit"),
        whole_column("alarms", "n.x - n.y - k.y - t.y", "First attempts that an alarm ended"),
    })};
}

PublicView results_view() {
    PublicView view = escape_rates_view();
    view.name = "results";
    view.from += "\nJOIN sweeps s ON s.sweep_id = c.sweep_id";
    view.columns.insert(view.columns.end(), {
        text_column("sweep", "s.name", "The sweep's name"),
        text_column("parameter", only_axis_sql("parameter"), "In a sweep of one parameter, its key"),
        text_column("operator", only_axis_sql("operator"), "In a sweep of one parameter, `=`, `+=` or `*=`"),
        {"value", "ANY", only_axis_sql("value"), "In a sweep of one parameter, its value; prefer the column of its own"},
    });
    view.has_parameters = true;
    return view;
}

PublicView measures_view() {
    return {"measures", "point, night, persona and measure",
        "cells c JOIN totals t ON t.cell_id = c.cell_id", "sweep_id, point_id, night", cell_columns({
        text_column("measure", "t.measure", "Its key"),
        whole_column("runs", "+t.units", "First attempts that had something to add"),
        real_column("value", "t.value", "In the measure's own unit"),
        real_column("low", "t.low", "Its lower 95% limit"),
        real_column("high", "t.high", "Its upper 95% limit"),
    })};
}

/// `keys` say which area or hunter `w` is; `d` is its row of totals.
PublicView danger_view(std::string name, std::string row, std::string from,
                       std::vector<PublicColumn> keys, const std::string& detected, const std::string& lost) {
    keys.insert(keys.end(), {
        whole_column("runs", "+n.x", "First attempts"),
        whole_column("detected", "coalesce(d.detected, 0)", detected),
        whole_column("lost", "coalesce(d.lost, 0)", lost),
        share_column("detection_rate", "coalesce(d.detected, 0) / n.x", "`detected` out of `runs`"),
        share_column("loss_rate", "coalesce(d.lost, 0) / n.x", "`lost` out of `runs`"),
    });
    return {std::move(name), std::move(row),
            "cells c JOIN totals n ON n.cell_id = c.cell_id AND n.measure = 'night'\n" + std::move(from),
            "sweep_id, point_id, night", cell_columns(keys)};
}

PublicView area_rates_view() {
    return danger_view("area_rates", "point, night, persona and named area",
        "JOIN area_names w ON w.sweep_id = c.sweep_id AND w.night = c.night\n"
        "LEFT JOIN area_totals d ON d.cell_id = c.cell_id AND d.number = w.area",
        {text_column("area", "w.name", "Its name; NULL for the rest of the plan")},
        "Those in which a chase or an alarm began with the player there",
        "Those that a catch or an alarm ended there");
}

// A cell from before format 3 has no size of square, and has these totals only if it had events.
PublicView hunter_rates_view() {
    return danger_view("hunter_rates", "point, night, persona and hunter",
        "JOIN hunters w ON w.sweep_id = c.sweep_id AND w.night = c.night\n"
        "LEFT JOIN hunter_totals d ON d.cell_id = c.cell_id AND d.number = w.hunter\n"
        "WHERE c.square_m NOT NULL OR (SELECT events FROM sweeps WHERE sweep_id = c.sweep_id) = 'all'",
        {whole_column("hunter", "w.hunter", "Its number"), text_column("hunter_name", "w.name", "As in `hunters`")},
        "Those in which it began a chase or an alarm, other than on a radio call",
        "Those that its catch or its alarm ended");
}
// clang-format on

}  // namespace

std::vector<PublicView> views_of_totals() {
    return {escape_rates_view(), results_view(), measures_view(), area_rates_view(),
            hunter_rates_view()};
}

}  // namespace aislelab
