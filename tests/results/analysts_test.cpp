// The views that analysts start from, and the exports of all of them.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/results/export.h"
#include "simcore/results/flat_export.h"
#include "simcore/results/run_store.h"
#include "simcore/results/sweep_copy.h"
#include "simcore/results/sweep_edits.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

constexpr const char* mixed_sweep =
    "--vary hunter.pursuit=leash,last_known --vary hunter.chase_speed+=0,0.5 --nights 4 "
    "--personas novice --runs 6 --retries 1 --set shift.time_limit=30 --name mixed";

/// One row of 2 m squares: a lobby on squares 1 and 2, and a vault on 4 and 5.
SweepSpec sweep_with_places(const std::string& more = {}) {
    const ScratchFolder folder;
    folder.write("plan.txt",
                 "#########\n#@.*$..X#\n#E#######\n\n[places]\narea 1,1;2,1 name=lobby\n"
                 "area 4,1;5,1 name=vault\npickup 2,1 name=ledger\ndoor 5,1\n");
    return sweep_of(fmt::format("--layout {} --nights 1 --personas novice --runs 3{}",
                                (folder / "plan.txt").string(), more));
}

/// Three runs written by hand: caught in the vault after a chase from the lobby; chased twice in
/// the lobby and escaped; and timed out in no area.
void store_three_runs(const Database& database, const SweepSpec& spec) {
    const auto event = [](EventKind kind, int column, int chase, int subject = 0) {
        return Event{.hunter = 1,
                     .kind = kind,
                     .player_x_mm = 2000 * column + 1000,
                     .player_y_mm = 3000,
                     .chase = chase,
                     .notes = {.subject = subject}};
    };
    const RunRecord caught{
        {.outcome = Outcome::caught, .end_x_mm = 9000, .end_y_mm = 3000, .respawns = 2},
        {{.hunter = 1}},
        {event(EventKind::picked_up, 2, 0, 1), event(EventKind::sting, 2, 1),
         event(EventKind::door_unlocked, 3, 1, 1), event(EventKind::caught, 4, 1)}};
    const RunRecord escaped{{.outcome = Outcome::escaped, .end_x_mm = 15'000, .end_y_mm = 3000},
                            {{.hunter = 1}, {.hunter = 1}},
                            {event(EventKind::sting, 1, 1), event(EventKind::sting, 2, 2)}};
    const RunRecord slow{{.outcome = Outcome::timeout, .end_x_mm = 7000, .end_y_mm = 3000}, {}, {}};
    const std::int64_t id = add_sweep(database, spec);
    BlockWriter(database, id, spec)
        .write({spec.block(0), 60, {{1, 1, caught}, {2, 1, escaped}, {3, 1, slow}}, 2});
    set_status(database, id, SweepStatus::complete);
}

TEST(NamedPlaces, EventsRunsAndChasesSayWhereAndWhat) {
    const ResultsFile file;
    store_three_runs(file.database(), sweep_with_places());
    EXPECT_THAT(file.lines("SELECT kind, subject, area FROM detections WHERE run_id = 1"),
                ElementsAre("picked_up|ledger|lobby", "sting|NULL|lobby",
                            "door_unlocked|door 5,1|NULL", "caught|NULL|vault"));
    EXPECT_THAT(file.lines("SELECT respawns, end_area FROM runs ORDER BY run_id"),
                ElementsAre("2|vault", "0|NULL", "0|NULL"));
    EXPECT_THAT(file.lines("SELECT start_area FROM chases"), testing::Each("lobby"));
    const RunRecord stored = load_run(file.database(), 1).played.record;
    EXPECT_EQ(stored.summary.respawns, 2);
    EXPECT_EQ(stored.events.at(0).notes.subject, 1);

    const ScratchFolder folder;
    extract_sweeps(file.database(), {1}, folder / "copy.db");
    EXPECT_EQ(stored_rows(Database(folder / "copy.db", Database::Access::read)),
              stored_rows(file.database()));
}

TEST(NamedPlaces, StepsAreStoredByName) {
    const ResultsFile file;
    const SweepSpec spec = sweep_of("--game heist --nights 1 --personas novice --runs 1");
    const Event done{.hunter = 1, .kind = EventKind::step_done, .notes = {.subject = 2}};
    BlockWriter(file.database(), add_sweep(file.database(), spec), spec)
        .write({spec.block(0), 60, {{1, 1, {{}, {}, {done}}}}});
    EXPECT_EQ(file.lines("SELECT subject FROM detections"), Lines{spec.game.steps().at(1).name});
}

TEST(NamedPlaces, RatesByAreaAndHunterCountRunsWhateverIsStored) {
    for (const char* events : {" --events all", " --events none"}) {
        const ResultsFile file;
        store_three_runs(file.database(), sweep_with_places(events));
        EXPECT_THAT(file.lines("SELECT area, runs, detected, lost FROM area_rates"),
                    ElementsAre("NULL|3|0|0", "lobby|3|2|0", "vault|3|0|1"));
        EXPECT_EQ(file.lines("SELECT hunter, 3 * detection_rate, 3 * loss_rate FROM hunter_rates"),
                  Lines{"1|2|1"});
    }
}

TEST(Analysts, FirstAttemptsSumToResults) {
    const ResultsFile file(mixed_sweep);
    const std::string keys = R"(sweep, "hunter.pursuit", "hunter.chase_speed+=", night, persona)";
    const Lines sums = file.lines(fmt::format(
        "SELECT {0}, count(*), sum(escaped) FROM first_attempts GROUP BY {0} ORDER BY {0}", keys));
    EXPECT_EQ(sums.size(), 4);
    EXPECT_EQ(sums,
              file.lines(fmt::format("SELECT {0}, runs, escaped FROM results ORDER BY {0}", keys)));
    EXPECT_THAT(
        file.lines("SELECT number, choice FROM points WHERE point_id = 2 ORDER BY parameter"),
        ElementsAre("0.5|NULL", "NULL|leash"));
    EXPECT_EQ(file.number("SELECT count(*) FROM point_parameters WHERE value IS NOT "
                          "coalesce(number, choice) OR number NOT NULL AND choice NOT NULL"),
              0);
}

TEST(Analysts, TheDictionaryHasEveryColumnAndItsTrueType) {
    const ResultsFile file(mixed_sweep);
    for (const std::string& view : public_views()) {
        EXPECT_EQ(
            file.lines("SELECT column_name FROM dictionary WHERE view_name = " + sql_text(view)),
            file.lines(fmt::format("SELECT name FROM pragma_table_info('{}')", view)));
        Lines tests = file.lines(
            "SELECT format('typeof(\"%w\") NOT IN (%Q, ''null'')', column_name, lower(type)) FROM "
            "dictionary WHERE type != 'ANY' AND view_name = " +
            sql_text(view));
        EXPECT_EQ(
            file.number(fmt::format("SELECT count(*) FROM {} WHERE {}", view, join(tests, " OR "))),
            0)
            << view;
    }
    EXPECT_THAT(file.lines("SELECT type, unit FROM dictionary WHERE view_name = 'results' AND "
                           "column_name LIKE 'hunter.%'"),
                ElementsAre("REAL|m/s", "TEXT|NULL"));
    const SQLite::Statement words(
        file.database().connection(),
        "SELECT catch_cause, end_area, [hunter.pursuit] FROM first_attempts");
    for (int column = 0; column < 3; ++column) {
        EXPECT_STREQ(words.getColumnDeclaredType(column), "TEXT");
    }
}

TEST(Analysts, TheFlatFileHasEveryViewAsATypedTable) {
    const ResultsFile file(mixed_sweep);
    const ScratchFolder folder;
    export_flat(file.database(), {}, folder / "flat.db");
    file.change("ATTACH " + sql_text((folder / "flat.db").string()) + " AS flat");
    for (const std::string& view : public_views()) {
        EXPECT_EQ(file.lines("SELECT count(*) FROM flat." + view),
                  file.lines("SELECT count(*) FROM main." + view));
    }
    for (const std::string view : {"first_attempts", "detections", "point_parameters"}) {
        EXPECT_TRUE(file.lines("SELECT * FROM flat." + view) ==
                    file.lines(query_for_view(file.database(), view, {})))
            << view;
    }
    EXPECT_THAT(file.lines("SELECT DISTINCT t.type FROM flat.dictionary d LEFT JOIN "
                           "pragma_table_info(view_name, 'flat') t ON t.name = column_name AND "
                           "t.type = d.type"),
                testing::UnorderedElementsAre("INTEGER", "REAL", "TEXT"));
    EXPECT_EQ(file.lines("SELECT DISTINCT typeof(value) FROM flat.points"), Lines{"text"});
}

TEST(SweepEdits, ANameAndNotesShowEverywhere) {
    const ResultsFile file("--nights 1 --personas novice --runs 1");
    rename_sweep(file.database(), 1, " it's '; new ");
    annotate_sweep(file.database(), 1, "Shown on Friday");
    EXPECT_EQ(file.lines("SELECT sweep FROM results"), Lines{"it's '; new"});
    const StoredSweep sweep = load_sweep(file.database(), 1);
    EXPECT_EQ(sweep.spec.name, "it's '; new");
    EXPECT_EQ(sweep.info.notes, "Shown on Friday");
    EXPECT_REFUSED(rename_sweep(file.database(), 1, " "), "blank");
    EXPECT_REFUSED(annotate_sweep(file.database(), 2, "a"), "no sweep 2");
}

TEST(SweepEdits, DeletingLeavesTheFileAsIfTheSweepHadNeverBeen) {
    const ResultsFile file("--nights 1 --personas novice --runs 3");
    const auto row_counts = [&] {
        std::map<std::string, double> counts;
        for (const std::string& table : file.lines("SELECT name FROM sqlite_schema WHERE type = "
                                                   "'table' AND name != 'deleted_sweeps'")) {
            counts[table] = file.number("SELECT count(*) FROM " + table);
        }
        return counts;
    };
    const auto counts_before = row_counts();
    const Lines before = stored_rows(file.database());
    store_three_runs(file.database(), sweep_with_places());
    run_sweep(file.database(), sweep_of(mixed_sweep), {});
    EXPECT_REFUSED(delete_sweeps(file.database(), {2, 9}), "no sweep 9");
    EXPECT_EQ(list_sweeps(file.database()).size(), 3);

    delete_sweeps(file.database(), {2});
    EXPECT_GT(stored_rows(file.database()).size(), before.size());  // It checks the packed rows.
    delete_sweeps(file.database(), {3});
    EXPECT_EQ(row_counts(), counts_before);
    EXPECT_EQ(stored_rows(file.database()), before);

    const Database other(file.database().path(), Database::Access::write);
    EXPECT_EQ(add_sweep(other, sweep_with_places()), 4);
    EXPECT_REFUSED(delete_sweeps(file.database(), {4}), "is being played");
}

}  // namespace
}  // namespace aislelab
