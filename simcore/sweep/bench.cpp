#include "simcore/sweep/bench.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/formats/datasets.h"
#include "simcore/sweep/bench_store.h"
#include "simcore/sweep/stored_sweep.h"
#include "simcore/system/system.h"

namespace aislelab {
namespace {

/// A folder that is removed again, with all that is in it.
class BenchFolder {
public:
    BenchFolder()
        : path_(std::filesystem::temp_directory_path() /
                fmt::format("aislelab-bench-{:08x}", std::random_device()())) {
        if (std::error_code error; !std::filesystem::create_directory(path_, error)) {
            throw IoError(fmt::format("cannot write {}: {}", path_.string(),
                                      error ? error.message() : "it exists already"));
        }
    }
    ~BenchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    BenchFolder(const BenchFolder&) = delete;
    BenchFolder& operator=(const BenchFolder&) = delete;

    [[nodiscard]] std::string file(std::string_view name) const { return (path_ / name).string(); }

private:
    Path path_;
};

double seconds_taken_by(const std::function<void()>& work) {
    const auto started = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
}

void run_quietly(const std::vector<std::string>& command) {
    if (!os::run_quietly(command)) {
        throw IoError(fmt::format("cannot time `{}`: it failed", fmt::join(command, " ")));
    }
}

SweepSpec with_runs(SweepSpec spec, std::int64_t runs) {
    spec.runs = std::max<std::int64_t>(runs, 1);
    return spec;
}

/// Both stores, unless the game has no fixtures to draw them with.
void add_area_cases(const SweepSpec& spec, std::vector<BenchCase>& cases) {
    int baseline = -1;
    for (const Coord size : {Coord{30, 20}, Coord{95, 63}}) {
        const auto layout =
            std::make_shared<Layout>(bench_store(size.column, size.row, spec.game.fixtures(1)));
        if (layout->letters.empty()) {
            return;
        }
        cases.push_back({.name = layout->name, .spec = spec, .baseline = baseline});
        for (const int night : spec.nights) {
            cases.back().spec.game.set_layout(night, layout);
        }
        baseline = static_cast<int>(cases.size()) - 1;
    }
}

}  // namespace

SweepSpec bench_sweep(SweepOptions options) {
    options.runs = options.runs.value_or(Given{"500", {}});
    if (!options.personas && (!options.game || options.game->text == default_game)) {
        options.personas = Given{"novice,average,expert,sprinter,starer,hider", {}};
    }
    return resolve_sweep(options);
}

std::vector<BenchCase> bench_cases(const SweepSpec& spec, int threads) {
    threads = threads > 0 ? threads : core_count();
    std::vector<BenchCase> cases{{.name = "not stored", .spec = spec, .stored = false},
                                 {.name = "stored", .spec = spec, .baseline = 0}};
    if (threads > 1) {
        cases.push_back({"not stored, in parallel", spec, threads, false, Method::quick, 0});
        cases.push_back({"stored, in parallel", spec, threads, true, Method::quick, 1});
    }
    cases.push_back({.name = "ten times the runs",
                     .spec = with_runs(spec, 10 * spec.runs),
                     .threads = threads,
                     .baseline = static_cast<int>(cases.size()) - 1});
    cases.back().spec.check_size();
    cases.push_back({.name = "plain path",
                     .spec = with_runs(spec, spec.runs / 50),
                     .method = Method::plain,
                     .baseline = 1});
    // Last, as the large one raises the peak of memory.
    add_area_cases(spec, cases);
    return cases;
}

BenchTiming time_case(const BenchCase& bench, const std::atomic<bool>* stop) {
    const RunControl control{.threads = bench.threads, .stop = stop, .method = bench.method};
    const BenchFolder folder;
    BenchTiming timing{.nights = bench.spec.run_count()};
    timing.seconds = seconds_taken_by([&] {
        if (bench.stored) {
            const Database database(folder.file("bench.db"), Database::Access::write);
            timing.ticks = run_sweep(database, bench.spec, control).ticks;
        } else {
            play_blocks(bench.spec, {}, control,
                        [&](const PlayedBlock& played) { timing.ticks += played.ticks(); });
        }
    });
    timing.peak_megabytes = os::peak_megabytes();
    return timing;
}

double time_first_chart(const Path& program) {
    const BenchFolder folder;
    return seconds_taken_by([&] {
        run_quietly({program.string(), "sweep", "--db", folder.file("first.db"), "--runs",
                     std::to_string(SweepSpec::bots_per_block)});
        run_quietly({program.string(), "chart", folder.file("first.db"), "--out",
                     folder.file("first.png")});
    });
}

BenchTiming median_timing(std::vector<BenchTiming> rounds) {
    const double first_peak = rounds.front().peak_megabytes;
    std::ranges::sort(rounds, {}, &BenchTiming::seconds);
    BenchTiming median = rounds[rounds.size() / 2];
    median.peak_megabytes = first_peak;
    return median;
}

void run_bench(const SweepSpec& spec, const RunControl& control, std::int64_t rounds,
               const Path& program, const std::function<void(const std::string&)>& starting,
               TableSink& sink) {
    const std::vector<BenchCase> cases = bench_cases(spec, control.threads);
    std::vector<std::vector<BenchTiming>> timings(cases.size());
    std::vector<BenchTiming> launches;
    for (std::int64_t round = 0; round < rounds && !control.stopped(); ++round) {
        for (std::size_t index = 0; index < cases.size() && !control.stopped(); ++index) {
            starting(fmt::format("Round {} of {}, case {} of {}: {}", round + 1, rounds, index + 1,
                                 cases.size(), cases[index].name));
            const BenchTiming timing = time_case(cases[index], control.stop);
            if (!control.stopped()) {
                timings[index].push_back(timing);
            }
        }
        if (!control.stopped() && !program.empty()) {
            launches.push_back({.seconds = time_first_chart(program)});
        }
    }

    if (timings.front().empty()) {
        return;
    }
    const std::string signature = core_signature();
    sink.begin({"case", "threads", "nights", "seconds", "nights/s", "ticks/s", "peak MB",
                "tick cost", "against", "signature"});
    const auto whole = [](double number) { return std::int64_t{std::llround(number)}; };
    for (std::size_t index = 0; index < cases.size() && !timings[index].empty(); ++index) {
        const BenchCase& bench = cases[index];
        const BenchTiming timing = median_timing(timings[index]);
        const bool compared = bench.baseline >= 0;
        sink.add({bench.name, std::int64_t{bench.threads}, timing.nights, timing.seconds,
                  whole(static_cast<double>(timing.nights) / timing.seconds),
                  whole(static_cast<double>(timing.ticks) / timing.seconds),
                  whole(timing.peak_megabytes),
                  compared ? Field(timing.cost_against(median_timing(timings[bench.baseline])))
                           : Field(),
                  compared ? Field(cases[bench.baseline].name) : Field(), signature});
    }
    if (!launches.empty()) {
        sink.add({"launch to first chart",
                  std::int64_t{core_count()},
                  {},
                  median_timing(launches).seconds,
                  {},
                  {},
                  {},
                  {},
                  {},
                  signature});
    }
    sink.end();
}

}  // namespace aislelab
