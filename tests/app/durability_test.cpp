#include <QThread>
#include <csignal>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/random.h"
#include "simcore/base/text.h"
#include "tests/app/program.h"
#include "tests/support/tools.h"

namespace aislelab {
namespace {

constexpr std::string_view durable_sweep =
    "--vary hunter.chase_speed=4.5,5 --nights 4,6 --personas novice --runs 300 --retries 1 --set "
    "shift.time_limit=12 --name test";

class Durability : public Program {
protected:
    [[nodiscard]] Lines ask(const std::string& file, const std::string& sql) const {
        return query_lines(Database(folder / file, Database::Access::read), sql);
    }

    [[nodiscard]] Lines rows_in(const std::string& file) const {
        return stored_rows(Database(folder / file, Database::Access::read));
    }

    /// The rows of a run that nothing disturbed.
    Lines undisturbed_rows() {
        output_of(sweep_into("whole.db"));
        return rows_in("whole.db");
    }

    static std::string sweep_into(const std::string& file) {
        return fmt::format("sweep {} --db {}", durable_sweep, file);
    }

    /// -1 until the file has its tables.
    [[nodiscard]] int blocks_in(const std::string& file) const {
        try {
            return std::stoi(ask(file, "SELECT count(*) FROM blocks").at(0));
        } catch (const std::runtime_error&) {
            return -1;
        }
    }

    void expect_sound(const std::string& file) const {
        EXPECT_EQ(ask(file, "PRAGMA integrity_check"), Lines{"ok"});
        EXPECT_EQ(
            ask(file,
                "SELECT (SELECT count(*) FROM runs WHERE attempt = 1) = 50 * (SELECT count(*) FROM "
                "blocks), "
                "(SELECT total(runs) FROM escape_rates) = 50 * (SELECT count(*) FROM blocks), "
                "(SELECT count(*) FROM chases) = (SELECT total(chases) FROM runs)"),
            Lines{"1|1|1"});
    }

    /// Runs the sweep in a shell whose files may not grow past this size.
    [[nodiscard]] Finished sweep_with_room(int kilobytes, const std::string& file) const {
        Words words{"-c", fmt::format(R"(ulimit -f {} && exec "$0" "$@")", kilobytes),
                    AISLELAB_PROGRAM};
        std::ranges::copy(split(sweep_into(file), ' '), std::back_inserter(words));
        QProcess process;
        start(process, words, "bash");
        return finish(process);
    }
};

TEST_F(Durability, ASweepKilledAtAnyMomentResumesToTheSameRows) {
    const Lines whole = undisturbed_rows();
    Random random(20);
    int caught_midway = 0;
    for (int trial = 0; trial < 20; ++trial) {
        const std::string file = fmt::format("killed-{}.db", trial);
        QProcess process;
        start(process, split(sweep_into(file), ' '));
        // The first few die while the file is being set up; the rest after so many of the 24
        // blocks.
        const int blocks = trial < 4 ? -1 : random.below(20);
        while ((!std::filesystem::exists(folder / file) ||
                (blocks >= 0 && blocks_in(file) < blocks)) &&
               !process.waitForFinished(1)) {
        }
        QThread::usleep(random.below(15'000));
        process.kill();
        finish(process);

        SCOPED_TRACE(file);
        if (const int stored = blocks_in(file); stored >= 0) {
            expect_sound(file);
            caught_midway += stored < 24 ? 1 : 0;
        }
        const bool has_sweep = blocks_in(file) >= 0 && !ask(file, "SELECT 1 FROM sweeps").empty();
        output_of(has_sweep ? "sweep --resume --db " + file : sweep_into(file) + " --resume");
        expect_sound(file);
        EXPECT_TRUE(rows_in(file) == whole);
        EXPECT_EQ(ask(file, "SELECT status FROM sweeps"), Lines{"complete"});
    }
    EXPECT_GE(caught_midway, 10);
}

TEST_F(Durability, AKilledSweepShowsAsInterruptedAndALiveOneNever) {
    QProcess process;
    start(process, split("sweep --db r.db --runs 1000000 --threads 1", ' '));
    while (blocks_in("r.db") < 1) {
        ASSERT_FALSE(process.waitForFinished(1));
    }
    const auto status = [&] {
        return output_of("export r.db --sql", {"SELECT status FROM sweeps"});
    };
    EXPECT_EQ(status(), "status\nrunning\n");
    EXPECT_EQ(list_sweeps(Database(folder / "r.db", Database::Access::write)).at(0).status,
              "running");
    process.kill();
    finish(process);
    EXPECT_EQ(status(), "status\ninterrupted\n");
    EXPECT_THAT(run("summary r.db").err, mentions("Sweep 1 is interrupted"));
    store_sweep();
    EXPECT_EQ(ask("r.db", "SELECT status FROM main.sweeps"), (Lines{"interrupted", "complete"}));
}

TEST_F(Durability, AnyNumberOfTermsStopASweepCleanly) {
    QProcess process;
    start(process, split("sweep --db r.db --runs 1000000 --threads 1", ' '));
    while (blocks_in("r.db") < 1) {
        ASSERT_FALSE(process.waitForFinished(1));
    }
    const auto id = static_cast<pid_t>(process.processId());
    do {
        kill(id, SIGTERM);
    } while (!process.waitForFinished(1));
    EXPECT_EQ(finish(process).status, 130);
    EXPECT_EQ(folder.fingerprint().size(), 1);
}

TEST_F(Durability, AFileThatAKillLeftEmptyIsNotCalledForeign) {
    folder.write("r.db", "");
    expect_refusal(2, "r.db is empty, and holds no sweep", "sweep --db r.db --resume");
    output_of("sweep --db r.db --resume --runs 1 --nights 1");
}

TEST_F(Durability, AFullDiskKeepsWholeBlocksAndResumes) {
    const Lines whole = undisturbed_rows();
    for (const int kilobytes : {400, 900}) {
        const std::string file = fmt::format("full-{}.db", kilobytes);
        const Finished finished = sweep_with_room(kilobytes, file);
        EXPECT_EQ(finished.status, 3);
        EXPECT_THAT(finished.err, mentions("can be resumed"));
        expect_sound(file);
        EXPECT_THAT(blocks_in(file), testing::AllOf(testing::Gt(0), testing::Lt(24)));
        output_of("sweep --resume --db " + file);
        expect_sound(file);
        EXPECT_TRUE(rows_in(file) == whole);
    }
}

TEST_F(Durability, TwoWritersAndAReaderShareOneFile) {
    const Lines whole = undisturbed_rows();
    QProcess first;
    QProcess second;
    start(first, split(sweep_into("shared.db"), ' '));
    start(second, split(sweep_into("shared.db"), ' '));
    while (blocks_in("shared.db") < 1 && !first.waitForFinished(1)) {
    }
    EXPECT_THAT(output_of("export shared.db runs"), testing::StartsWith("run_id,"));
    EXPECT_EQ(finish(first).status, 0);
    EXPECT_EQ(finish(second).status, 0);
    expect_sound("shared.db");
    for (const std::string sweep : {"1", "2"}) {
        output_of(fmt::format("export shared.db --sweep {0} --out only-{0}.db", sweep));
        EXPECT_TRUE(rows_in("only-" + sweep + ".db") == whole) << sweep;
    }
    expect_refusal(2, "exists already", "export shared.db --out whole.db");
}

TEST_F(Durability, AFinishedFileIsOneFileThatNeedsNoLog) {
    store_sweep();
    output_of("summary r.db");
    EXPECT_EQ(folder.fingerprint().size(), 1);
    // Header bytes 18 and 19 are 1 for a file that opens with nothing beside it, as in a read-only
    // folder.
    EXPECT_EQ(folder.read("r.db").substr(18, 2), "\x01\x01");
}

TEST_F(Durability, MergedShardsEqualTheSingleRun) {
    const Lines whole = undisturbed_rows();
    for (const int shard : {3, 1, 2}) {
        output_of(sweep_into(fmt::format("s{0}.db --shard {0}/3", shard)));
        EXPECT_EQ(blocks_in(fmt::format("s{}.db", shard)), 8);
    }
    output_of(sweep_into("other.db --shard 3/3 --seed 2"));
    output_of(sweep_into("half.db --shard 2/2"));
    expect_refusal(2, "shard 2/3 is missing", "merge all.db s1.db s3.db");
    expect_refusal(2, "different sweeps", "merge all.db s1.db s2.db other.db");
    expect_refusal(2, "cut in different ways", "merge all.db s1.db half.db");
    expect_refusal(2, "both the output and an input", "merge s1.db s1.db s2.db s3.db");
    expect_refusal(2, "not a whole number from 1 to 3", sweep_into("s4.db --shard 4/3"));

    output_of("merge all.db s2.db s1.db s3.db s1.db");
    output_of("merge all.db s1.db s2.db s3.db");
    expect_sound("all.db");
    EXPECT_TRUE(rows_in("all.db") == whole);
    const std::string described = "SELECT status, spec_hash, shard, shards FROM sweeps";
    EXPECT_EQ(ask("all.db", described), ask("whole.db", described));
    output_of("replay all.db 1201 --explain");

    query_lines(Database(folder / "s2.db", Database::Access::write),
                "UPDATE sweeps SET core_version = '0'");
    expect_refusal(2, "core version 0", "merge again.db s1.db s2.db s3.db");
}

TEST_F(Durability, TheParallelRecipeRunsOnlyAFailedShardAgainUnlessTheSweepIsEdited) {
    SKIP_WITHOUT_PROGRAM("parallel");
    folder.write("sweep.toml",
                 "vary = ['hunter.chase_speed=4.5,5']\nnights = '4,6'\npersonas = 'novice'\nruns = "
                 "300\nretries = 1\nset = ['shift.time_limit=12']\nname = 'test'\n");
    // A folder in the way of its file makes shard 2 fail.
    folder.write("all.db.shards/2.db/obstacle", "");
    qputenv("AISLELAB", AISLELAB_PROGRAM);
    qputenv("PARALLEL_HOME", folder.path().c_str());
    const auto recipe = [&] {
        QProcess process;
        start(process, {"sweep.toml", "3", "all.db"},
              AISLELAB_SOURCE_DIR "/cluster/parallel-sweep.sh");
        return finish(process);
    };
    EXPECT_NE(recipe().status, 0);
    EXPECT_FALSE(std::filesystem::exists(folder / "all.db"));

    std::filesystem::remove_all(folder / "all.db.shards/2.db");
    const Finished again = recipe();
    ASSERT_EQ(again.status, 0) << again.err;
    EXPECT_EQ(std::ranges::count(folder.read("all.db.shards/jobs.log"), '\n'), 1 + 3 + 1);
    EXPECT_TRUE(rows_in("all.db") == undisturbed_rows());

    folder.write("sweep.toml", "nights = '1-3'\npersonas = 'expert'\nruns = 2\n");
    ASSERT_EQ(recipe().status, 0);
    EXPECT_EQ(ask("all.db", "SELECT persona, count(*) FROM runs WHERE sweep_id = 2"),
              Lines{"expert|6"});
}

}  // namespace
}  // namespace aislelab
