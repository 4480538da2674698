#include "simcore/results/playtests.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// 0 if there is none.
std::int64_t find_playtest(const Database& database, const std::string& name, const Game& game) {
    std::int64_t id = 0;
    database.for_each_row("SELECT playtest_id FROM playtest_sets WHERE name = ? AND game = ?",
                          {name, game.name},
                          [&](const SQLite::Statement& row) { id = row.getColumn(0).getInt64(); });
    return id;
}

std::int64_t start_playtest(const Database& database, const std::string& name, const Game& game,
                            bool synthetic) {
    execute(database.connection(),
            fmt::format("INSERT INTO playtest_sets VALUES (NULL, ?, ?, ?, {})", sql_now),
            {name, game.name, std::int64_t{synthetic ? 1 : 0}});
    return database.connection().getLastInsertRowid();
}

/// Returns how many playtests matched.
int remove_playtests_where(const Database& database, std::string_view test, const Field& value) {
    execute(database.connection(),
            fmt::format("DELETE FROM playtest_rows WHERE playtest_id IN (SELECT playtest_id FROM "
                        "playtest_sets WHERE {})",
                        test),
            {value});
    return execute(database.connection(), fmt::format("DELETE FROM playtest_sets WHERE {}", test),
                   {value});
}

void add_attempts(const Database& database, std::int64_t id, const Game& game,
                  const std::vector<PersonAttempt>& attempts) {
    // By player, night and plan.
    std::map<std::tuple<std::string, int, std::string>, std::int64_t> latest;
    database.for_each_row(
        "SELECT player, night, layout, max(attempt) FROM playtest_rows WHERE playtest_id = ? GROUP "
        "BY 1, 2, 3",
        {id}, [&](const SQLite::Statement& row) {
            latest[{row.getColumn(0).getString(), row.getColumn(1).getInt(),
                    row.getColumn(2).getString()}] = row.getColumn(3).getInt64();
        });
    SQLite::Statement insert(
        database.connection(),
        "INSERT INTO playtest_rows VALUES (?, nullif(?, ''), ?, ?, nullif(?, 0), ?, ?, ?, ?)");
    for (const PersonAttempt& attempt : attempts) {
        const std::string& layout = game.layout(attempt.night)->name;
        std::int64_t number = attempt.attempt;
        if (!attempt.player.empty() && attempt.count == 1) {
            std::int64_t& last = latest[{attempt.player, attempt.night, layout}];
            number = number > 0 ? number : last + 1;
            last = std::max(last, number);
        }
        const std::vector<Field> row{id,
                                     attempt.player,
                                     std::int64_t{attempt.night},
                                     layout,
                                     number,
                                     attempt.outcome,
                                     attempt.seconds ? Field(*attempt.seconds) : Field(),
                                     attempt.end ? Field(attempt.end->x) : Field(),
                                     attempt.end ? Field(attempt.end->y) : Field()};
        for (std::int64_t copy = 0; copy < attempt.count; ++copy) {
            execute(insert, row);
        }
    }
}

}  // namespace

void add_playtest(const Database& database, const std::string& name, bool synthetic,
                  const Game& game, const std::vector<PersonAttempt>& attempts, bool replace) {
    database.transaction([&] {
        const std::int64_t old = find_playtest(database, name, game);
        if (old != 0 && !replace) {
            throw InputError(
                fmt::format("{} has a playtest '{}' already; give another --name, or --replace it",
                            database.path().string(), name));
        }
        remove_playtests_where(database, "playtest_id = ?", old);
        add_attempts(database, start_playtest(database, name, game, synthetic), game, attempts);
    });
}

void keep_played_night(const Database& database, const Game& game, int night,
                       const std::string& player, const RunSummary& run) {
    const PersonAttempt attempt{.player = player,
                                .night = night,
                                .outcome = std::string(name_in(outcome_names, run.outcome)),
                                .seconds = 1.0 * run.ticks / game.resolve(night, {}).sim.tick_rate,
                                .end = Vec2{run.end_x_mm / 1000.0, run.end_y_mm / 1000.0}};
    database.transaction([&] {
        const std::int64_t id = find_playtest(database, "window", game);
        add_attempts(database, id != 0 ? id : start_playtest(database, "window", game, false), game,
                     {attempt});
    });
}

void remove_playtest(const Database& database, const std::string& name) {
    database.transaction([&] {
        if (remove_playtests_where(database, "name = ?", name) == 0) {
            throw InputError(
                fmt::format("{} has no playtest '{}'", database.path().string(), name));
        }
    });
}

std::vector<PlaytestInfo> list_playtests(const Database& database) {
    std::vector<PlaytestInfo> playtests;
    database.for_each_row(
        "SELECT name, game, synthetic, created_at, count(*), sum(coalesce(attempt, 1) = 1), "
        "count(DISTINCT player) FROM playtest_sets JOIN playtest_rows USING (playtest_id) GROUP BY "
        "playtest_id ORDER BY playtest_id",
        {}, [&](const SQLite::Statement& row) {
            playtests.push_back({row.getColumn(0), row.getColumn(1), row.getColumn(2).getInt() != 0,
                                 row.getColumn(3), row.getColumn(4).getInt64(),
                                 row.getColumn(5).getInt64(), row.getColumn(6).getInt64()});
        });
    return playtests;
}

People people_of(const Database& database, const Game& game) {
    People real;
    People synthetic{.nights = {}, .synthetic = true};
    database.for_each_row(
        "SELECT synthetic, night, layout, outcome, end_x_m, end_y_m FROM playtests WHERE game = ? "
        "AND coalesce(attempt, 1) = 1",
        {game.name}, [&](const SQLite::Statement& row) {
            const int night = row.getColumn(1).getInt();
            if (night < 1 || night > game.night_count() || !game.layout(night) ||
                game.layout(night)->name != row.getColumn(2).getString()) {
                return;
            }
            PeopleOnNight& people =
                (row.getColumn(0).getInt() != 0 ? synthetic : real).nights[night];
            const std::string outcome = row.getColumn(3);
            ++people.attempts;
            people.escapes += outcome == "escaped" ? 1 : 0;
            if ((outcome == "caught" || outcome == "lost") && !row.getColumn(4).isNull()) {
                people.catches.push_back({row.getColumn(4), row.getColumn(5)});
            }
        });
    return real.nights.empty() && !synthetic.nights.empty() ? synthetic : real;
}

}  // namespace aislelab
