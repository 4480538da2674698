// Plays a few runs of every shipped game, and prints their signatures. Every build must print the
// same. It also takes the runner and the writer through their paces, for the sanitizers to watch.
#include <iostream>
#include <set>

#include "simcore/formats/datasets.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/sweep/signature.h"
#include "simcore/sweep/stored_sweep.h"

namespace aislelab {
namespace {

/// More than the cores, so that threads are also interrupted at awkward moments.
constexpr int check_threads = 4;

SweepSpec small_sweep(const std::string& game, const std::string& runs) {
    SweepOptions options;
    options.game = Given{game, {}};
    options.runs = Given{runs, {}};
    return resolve_sweep(options);
}

/// Many short blocks, stopped from within and then resumed.
void store_a_sweep(const Path& file) {
    SweepOptions options;
    options.nights = Given{"1,4", {}};
    options.runs = Given{"2", {}};
    options.set = {{"shift.time_limit=8", {}}};
    options.vary = {{"hunter.chase_speed=3:6:0.25", {}}};
    const SweepSpec spec = resolve_sweep(options);
    const Database database(file, Database::Access::write);
    std::atomic<bool> stop = false;
    run_sweep(database, spec, {check_threads, &stop},
              [&](const Progress& progress) { stop = progress.done > progress.total / 3; });
    const Progress resumed = run_unless_stored(database, spec, {check_threads});
    std::cout << "stored " << resumed.done << " of " << resumed.total << '\n';
}

void check_core(const Path& file) {
    std::cout << "core " << core_signature() << '\n';
    std::set<std::string> games;
    for (const auto& entry : std::filesystem::directory_iterator(datasets_folder())) {
        if (std::filesystem::exists(entry.path() / "game.toml")) {
            games.insert(entry.path().filename().string());
        }
    }
    for (const std::string& game : games) {
        std::cout << game << ' ' << signature_of(small_sweep(game, "2"), {check_threads}) << '\n';
    }
    store_a_sweep(file);
}

}  // namespace
}  // namespace aislelab

int main(int count, char** words) try {
    if (count != 2) {
        std::cerr << "usage: core_check NEW_RESULTS_FILE\n";
        return 2;
    }
    aislelab::check_core(words[1]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "core_check: " << error.what() << '\n';
    return 1;
}
