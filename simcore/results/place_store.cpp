#include "simcore/results/place_store.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/rules/event_kind.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// One without a name is called after its square, as in "door 7,4".
std::vector<std::string> names_of_places(const auto& places, std::string_view noun) {
    std::vector<std::string> names;
    names.reserve(places.size());
    for (const auto& place : places) {
        names.push_back(place.name.empty()
                            ? fmt::format("{} {},{}", noun, place.at.column, place.at.row)
                            : place.name);
    }
    return names;
}

std::vector<std::string> names_of_steps(const Tuning& tuning) {
    std::vector<std::string> names;
    std::ranges::transform(steps_of(tuning), std::back_inserter(names), &Step::name);
    return names;
}

std::vector<std::string> names_of_subjects(SubjectKind kind, const Game& game, int night) {
    const PlanParts& plan = game.layout(night)->parts;
    switch (kind) {
        case SubjectKind::pickup: return names_of_places(plan.pickups, "pickup");
        case SubjectKind::door: return names_of_places(plan.doors, "door");
        case SubjectKind::hiding_place: return names_of_places(plan.hiding_places, "hiding place");
        case SubjectKind::checkpoint: return names_of_places(plan.checkpoints, "checkpoint");
        case SubjectKind::step: return names_of_steps(game.resolve(night, {}));
        case SubjectKind::none: break;
    }
    return {};
}

void store_areas(SQLite::Database& connection, std::int64_t sweep_id, std::int64_t night,
                 const std::vector<Area>& areas) {
    SQLite::Statement add_name(connection, "INSERT INTO area_names VALUES (?, ?, ?, ?)");
    SQLite::Statement add_patch(connection,
                                "INSERT INTO area_patches VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    std::int64_t number = 0;
    std::int64_t patches = 0;
    execute(add_name, {sweep_id, night, number, Field()});
    for (const Area& area : areas) {
        execute(add_name, {sweep_id, night, ++number, area.name});
        for (const auto& [first, last] : area.patches) {
            execute(add_patch,
                    {sweep_id, night, ++patches, area.name, std::int64_t{first.column},
                     std::int64_t{first.row}, std::int64_t{last.column}, std::int64_t{last.row}});
        }
    }
}

}  // namespace

void store_places(SQLite::Database& connection, std::int64_t sweep_id, const SweepSpec& spec) {
    SQLite::Statement add_subject(connection, "INSERT INTO subjects VALUES (?, ?, ?, ?, ?)");
    for (const int night : spec.nights) {
        if (const std::vector<Area>& areas = spec.game.layout(night)->parts.areas; !areas.empty()) {
            store_areas(connection, sweep_id, night, areas);
        }
        for (std::int64_t kind = 0; kind < std::ssize(event_subject_kinds); ++kind) {
            std::int64_t number = 0;
            for (const std::string& name :
                 names_of_subjects(event_subject_kinds[kind], spec.game, night)) {
                execute(add_subject, {sweep_id, std::int64_t{night}, kind, ++number, name});
            }
        }
    }
}

}  // namespace aislelab
