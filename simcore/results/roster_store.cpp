#include "simcore/results/roster_store.h"

#include "simcore/results/database.h"
#include "simcore/tuning/roster.h"
#include "simcore/world/grid.h"

namespace aislelab {
namespace {

/// Values of a hunter's own do not change it.
Field archetype_name(const Game& game, const Post* post) {
    std::string name = post != nullptr ? post->archetype : "";
    if (name.empty() && post != nullptr && post->camera) {
        name = camera_archetype;
    }
    return std::ranges::count(game.archetypes(), name) > 0 ? Field(name) : Field();
}

}  // namespace

void store_roster(SQLite::Database& connection, std::int64_t sweep_id, const SweepSpec& spec) {
    const Game& game = spec.game;
    SQLite::Statement add_hunter(connection,
                                 "INSERT OR IGNORE INTO hunters VALUES (?, ?, ?, ?, ?, ?)");
    for (const int night : spec.nights) {
        const Grid grid(*game.layout(night), game.fixtures(night));
        const Tuning tuning = game.resolve(night, {});
        const std::vector<std::string> names = hunter_names(grid, tuning);
        for (int hunter = 0; hunter < std::ssize(names); ++hunter) {
            const Post* post = grid.post(hunter);
            execute(add_hunter, {sweep_id, std::int64_t{night}, std::int64_t{hunter + 1},
                                 names[hunter], archetype_name(game, post),
                                 std::int64_t{post != nullptr && post->camera ? 1 : 0}});
        }
    }
    SQLite::Statement add_bark(connection, "INSERT OR IGNORE INTO bark_lines VALUES (?, ?, ?)");
    std::int64_t number = 0;
    for (const Bark& bark : game.barks) {
        execute(add_bark, {sweep_id, ++number, bark.line});
    }
}

}  // namespace aislelab
