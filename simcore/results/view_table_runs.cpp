// The views of runs and of what happens in them. The tables hold ticks, millimetres and numbered
// kinds; the views give seconds, metres and words.
#include <fmt/format.h>

#include "simcore/results/view_table.h"

namespace aislelab {
namespace {

/// Read from a table, and not by CASE, so that the column has a declared type.
std::string word_sql(std::string_view list, std::string_view code) {
    return fmt::format("(SELECT word FROM code_words WHERE list = '{}' AND code = {})", list, code);
}

std::string seconds_sql(std::string_view ticks) {
    return fmt::format("{} * 1.0 / c.tick_rate", ticks);
}

/// The first area that holds the place whose columns are `<prefix>x_mm` and `<prefix>y_mm`.
std::string area_sql(std::string_view prefix) {
    return fmt::format(
        "(SELECT a.name FROM area_patches a WHERE a.sweep_id = c.sweep_id AND a.night = c.night\n"
        " AND CAST({0}x_mm / 1000.0 / c.square_m AS INTEGER) BETWEEN a.first_column AND "
        "a.last_column\n"
        " AND CAST({0}y_mm / 1000.0 / c.square_m AS INTEGER) BETWEEN a.first_row AND a.last_row\n"
        " ORDER BY a.patch LIMIT 1)",
        prefix);
}

PublicColumn run_id_column(std::string sql) {
    return whole_column("run_id", std::move(sql), "The run, as `replay` takes it");
}

// clang-format off
PublicView runs_view() {
    return {"runs", "attempt at a night",
        "cells c JOIN run_rows r ON r.cell_id = c.cell_id AND r.run_id BETWEEN c.cell_id AND c.last_run_id",
        "run_id", {
        run_id_column("r.run_id"),
        whole_column("sweep_id", "c.sweep_id", "The sweep"),
        whole_column("point_id", "c.point_id", "The point"),
        whole_column("night", "c.night", "The night"),
        text_column("layout", "c.layout", "The name of the plan"),
        text_column("persona", "c.persona", "The kind of bot"),
        whole_column("bot", "r.bot", "The same number is the same bot at every point"),
        text_column("outcome", word_sql("outcome", "r.outcome"), "`escaped`, `caught`, `timeout` or `alarm`"),
        real_column("duration_s", seconds_sql("r.ticks"), "How long it lasted"),
        whole_column("items", "r.items", "Items picked up"),
        whole_column("chases", "r.chases", "Chases, resumed ones too"),
        real_column("end_x_m", "r.end_x_mm / 1000.0", "Where it ended, from the plan's left edge"),
        real_column("end_y_m", "r.end_y_mm / 1000.0", "Where it ended, from the plan's top edge"),
        whole_column("attempt", "r.attempt", "Above 1 for a retry"),
        real_column("first_detection_s", seconds_sql("nullif(r.first_detection_tick, 0)"), "When the player was first seen or heard; NULL if never"),
        real_column("suspense_s", seconds_sql("r.suspense_ticks"), "Time in a hunter's sight with no chase on"),
        real_column("chase_s", seconds_sql("r.chase_ticks"), "Time in a chase"),
        real_column("closest_m", "r.closest_mm / 1000.0", "The nearest that a hunter came"),
        whole_column("near_misses", "r.near_misses", "Chases escaped after the hunter came within `measure.near_miss`"),
        text_column("catch_cause", word_sql("catch_cause", "r.catch_cause"), "The circumstance of the catch; NULL with none"),
        whole_column("no_time_to_react", "r.no_time_to_react", "1 for a catch with no sting, or within `measure.react_time` of it"),
        whole_column("detections", "r.detections", "Chases and camera alarms that began while none was going on"),
        whole_column("blind_detections", "r.blind_detections", "Those in which the player had no clear line to the hunter"),
        real_column("warning_s", seconds_sql("r.warning_ticks") + " / nullif(r.detections, 0)", "The mean time from the first cue to a detection"),
        whole_column("misses", "r.misses", "Times in plain view that got no reaction"),
        whole_column("uncommunicated", "r.uncommunicated", "Changes of a guard's state with no cue"),
        whole_column("sense_tests", "r.sense_tests", "The work of sensing"),
        whole_column("sightings", "r.sightings", "Times that a player came into view"),
        real_column("delay_s", seconds_sql("r.delay_ticks"), "How late the hunters' checks were for those, in all"),
        whole_column("respawns", "r.respawns", "Times that a player was sent back to a checkpoint or the start"),
        text_column("end_area", area_sql("r.end_"), "The named area in which it ended"),
    }};
}

PublicView first_attempts_view() {
    PublicView view = runs_view();
    view.name = "first_attempts";
    view.row = "first attempt, which is what rates count";
    view.from += "\nWHERE r.attempt = 1";
    view.columns.push_back(whole_column("escaped", "r.outcome = 0", "1 if it escaped, and otherwise 0"));
    view.columns.push_back(text_column("sweep", "(SELECT name FROM sweeps WHERE sweep_id = c.sweep_id)", "The sweep's name"));
    view.has_parameters = true;
    return view;
}

PublicView run_players_view() {
    return {"run_players", "run and player",
        "run_rows r CROSS JOIN (VALUES (1), (2), (3), (4)) p WHERE r.fates >> 3 * (p.column1 - 1) > 0",
        "run_id", {
        run_id_column("r.run_id"),
        whole_column("player", "+p.column1", "The player"),
        text_column("outcome", word_sql("outcome", "(r.fates >> 3 * (p.column1 - 1) & 7) - 1"), "As in `runs`, or `unfinished` if another player decided the run"),
    }};
}

PublicView chases_view() {
    return {"chases", "chase",
        "chase_rows h JOIN run_rows r ON r.run_id = h.run_id JOIN cells c ON c.cell_id = r.cell_id",
        "run_id, chase", {
        run_id_column("h.run_id"),
        whole_column("chase", "h.chase", "Its number in the run"),
        whole_column("hunter", "h.hunter", "The hunter"),
        whole_column("player", "h.player", "Whom it started with"),
        real_column("start_s", seconds_sql("h.start_tick"), "When it began"),
        real_column("duration_s", seconds_sql("(h.end_tick - h.start_tick)"), "How long it lasted"),
        text_column("cause", word_sql("chase_cause", "h.cause"), "`sight` or `noise`"),
        text_column("outcome", word_sql("outcome", "h.outcome"), "As in `run_players`, or `resumed` if another chase began within a second"),
        text_column("end_reason", word_sql("end_reason", "h.end_reason"), "`sight_broken`, `never_seen`, `left_store`, `caught`, `time_limit` or `run_ended`"),
        real_column("start_distance_m", "h.start_distance_mm / 1000.0", "Between hunter and player as it began"),
        real_column("closest_m", "h.closest_mm / 1000.0", "The nearest that the hunter came"),
        real_column("stamina_start_s", "h.stamina_start_ms / 1000.0", "Sprint left as it began"),
        real_column("stamina_end_s", "h.stamina_end_ms / 1000.0", "Sprint left as it ended"),
        whole_column("near_miss", "h.near_miss", "1 if escaped after the hunter came within `measure.near_miss`"),
        text_column("start_area", "(SELECT area FROM chase_areas WHERE run_id = h.run_id AND chase = h.chase)", "The named area that the player was in as it began"),
    }};
}

PublicView detections_view() {
    return {"detections", "event",
        "event_rows e JOIN run_rows r ON r.run_id = e.run_id JOIN cells c ON c.cell_id = r.cell_id\n"
        "LEFT JOIN note_rows n ON n.run_id = e.run_id AND n.seq = e.seq",
        "run_id, seq", {
        run_id_column("e.run_id"),
        whole_column("seq", "e.seq", "Its number in the run"),
        real_column("time_s", seconds_sql("e.tick"), "When it happened"),
        whole_column("hunter", "e.hunter", "The hunter; for an event of the player's, the nearest"),
        whole_column("player", "coalesce(n.player, 1)", "The player"),
        text_column("kind", word_sql("event_kind", "e.kind"), "What happened"),
        text_column("source", word_sql("event_source", "e.source"), "`sight`, the sound, or another cause"),
        real_column("distance_m", "e.distance_mm / 1000.0", "Between hunter and player"),
        real_column("player_x_m", "e.player_x_mm / 1000.0", "The player, from the plan's left edge"),
        real_column("player_y_m", "e.player_y_mm / 1000.0", "The player, from the plan's top edge"),
        real_column("hunter_x_m", "e.hunter_x_mm / 1000.0", "The hunter, from the plan's left edge"),
        real_column("hunter_y_m", "e.hunter_y_mm / 1000.0", "The hunter, from the plan's top edge"),
        whole_column("chase", "nullif(e.chase, 0)", "That hunter's chase; NULL outside one"),
        whole_column("tick", "e.tick", "The time in ticks"),
        text_column("hunter_name", "(SELECT name FROM hunters WHERE sweep_id = c.sweep_id AND night = c.night AND hunter = e.hunter)", "As in `hunters`"),
        text_column("zone", word_sql("zone", "n.zone"), "Of a look: the part of the view. It and the next seven are NULL where no look was weighed"),
        text_column("stance", word_sql("stance", "iif(n.zone, n.stance, NULL)"), "Of a look: the player's stance"),
        real_column("light", "iif(n.zone, n.light / 1000.0, NULL)", "Of a look: the light on the player, 0 to 1"),
        whole_column("rays_clear", "iif(n.rays_cast, n.rays_clear, NULL)", "Of a look: the rays that reached the player"),
        whole_column("rays_cast", "nullif(n.rays_cast, 0)", "Of a look: all the rays"),
        {"fill_rate", "REAL", "iif(n.zone, n.rate / 1000.0, NULL)", "Of a look: how fast awareness was rising", "1/s"},
        real_column("awareness", "iif(n.zone, n.awareness / 1000.0, NULL)", "Of a look: 0 to 1"),
        real_column("fill_s", "iif(n.zone, n.fill_ms / 1000.0, NULL)", "Of a look: the time since awareness left 0"),
        text_column("bark", "(SELECT line FROM bark_lines WHERE sweep_id = c.sweep_id AND bark = n.bark)", "The line that was said"),
        text_column("subject", "(SELECT name FROM subjects WHERE sweep_id = c.sweep_id AND night = c.night AND kind = e.kind AND subject = n.subject)", "The name of the pickup, step, door or place"),
        text_column("area", area_sql("e.player_"), "The named area that the player was in"),
    }};
}
// clang-format on

}  // namespace

std::vector<PublicView> views_of_runs() {
    return {runs_view(), first_attempts_view(), run_players_view(), chases_view(),
            detections_view()};
}

}  // namespace aislelab
