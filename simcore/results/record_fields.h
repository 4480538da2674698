#pragma once

#include <concepts>
#include <type_traits>

#include "simcore/sim/record.h"

// The fields of each record, listed once, by the name of the column that stores them. Storing,
// loading, hashing and comparing all go through these lists.
namespace aislelab {

template <typename Record, typename Plain>
concept RecordOf = std::same_as<std::remove_const_t<Record>, Plain>;

void for_each_field(RecordOf<RunSummary> auto& run, auto&& visit) {
    visit("outcome", run.outcome);
    visit("ticks", run.ticks);
    visit("items", run.items);
    visit("chases", run.chases);
    visit("end_x_mm", run.end_x_mm);
    visit("end_y_mm", run.end_y_mm);
    visit("first_detection_tick", run.first_detection_tick);
    visit("suspense_ticks", run.suspense_ticks);
    visit("chase_ticks", run.chase_ticks);
    visit("closest_mm", run.closest_mm);
    visit("near_misses", run.near_misses);
    visit("catch_cause", run.catch_cause);
    visit("no_time_to_react", run.no_time_to_react);
    visit("detections", run.detections);
    visit("blind_detections", run.blind_detections);
    visit("warning_ticks", run.warning_ticks);
    visit("misses", run.misses);
    visit("uncommunicated", run.uncommunicated);
    visit("sightings", run.sightings);
    visit("delay_ticks", run.delay_ticks);
    visit("sense_tests", run.sense_tests);
    visit("fates", run.fates);
    visit("respawns", run.respawns);
}

void for_each_field(RecordOf<Chase> auto& chase, auto&& visit) {
    visit("hunter", chase.hunter);
    visit("start_tick", chase.start_tick);
    visit("end_tick", chase.end_tick);
    visit("cause", chase.cause);
    visit("outcome", chase.outcome);
    visit("end_reason", chase.end_reason);
    visit("near_miss", chase.near_miss);
    visit("start_distance_mm", chase.start_distance_mm);
    visit("closest_mm", chase.closest_mm);
    visit("stamina_start_ms", chase.stamina_start_ms);
    visit("stamina_end_ms", chase.stamina_end_ms);
    visit("player", chase.player);
}

void for_each_field(RecordOf<Event> auto& event, auto&& visit) {
    visit("tick", event.tick);
    visit("hunter", event.hunter);
    visit("kind", event.kind);
    visit("source", event.source);
    visit("distance_mm", event.distance_mm);
    visit("player_x_mm", event.player_x_mm);
    visit("player_y_mm", event.player_y_mm);
    visit("hunter_x_mm", event.hunter_x_mm);
    visit("hunter_y_mm", event.hunter_y_mm);
    visit("chase", event.chase);
}

void for_each_field(RecordOf<EventNotes> auto& notes, auto&& visit) {
    visit("player", notes.player);
    visit("bark", notes.bark);
    visit("zone", notes.factors.zone);
    visit("stance", notes.factors.stance);
    visit("light", notes.factors.light);
    visit("rays_clear", notes.factors.rays_clear);
    visit("rays_cast", notes.factors.rays_cast);
    visit("rate", notes.factors.rate);
    visit("awareness", notes.factors.awareness);
    visit("fill_ms", notes.factors.fill_ms);
    visit("subject", notes.subject);
}

}  // namespace aislelab
