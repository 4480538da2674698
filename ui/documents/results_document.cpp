#include "ui/documents/results_document.h"

#include "simcore/results/queries.h"

namespace aislelab {
namespace {

std::shared_ptr<const ResultsSnapshot> read_snapshot(const Path& path,
                                                     const std::vector<StoredSweep>& known) {
    auto snapshot = std::make_shared<ResultsSnapshot>(ResultsSnapshot{path, {}});
    if (holds_results(path)) {
        const Database database(path, Database::Access::read);
        snapshot->sweeps = load_sweeps(database, known);
        snapshot->made_for_answers = sweeps_made_for_answers(database);
        snapshot->has_older_format = database.has_older_format();
    }
    return snapshot;
}

bool speaks_for_its_game(const ResultsSnapshot& results, const StoredSweep& sweep) {
    return !sweep.spec.listed && std::ranges::count(results.made_for_answers, sweep.info.id) == 0;
}

}  // namespace

std::vector<StoredSweep> ResultsSnapshot::sweeps_of_game(const std::string& name) const {
    std::vector<StoredSweep> own;
    for (const bool interrupted : {true, false}) {
        std::ranges::copy_if(sweeps, std::back_inserter(own), [&](const StoredSweep& sweep) {
            return sweep.spec.game.name == name && speaks_for_its_game(*this, sweep) &&
                   (sweep.info.status == "interrupted") == interrupted;
        });
    }
    return own;
}

std::vector<std::string> ResultsSnapshot::games() const {
    std::vector<std::string> names;
    for (const StoredSweep& sweep : sweeps) {
        if (speaks_for_its_game(*this, sweep)) {
            std::erase(names, sweep.spec.game.name);
            names.insert(names.begin(), sweep.spec.game.name);
        }
    }
    return names;
}

ResultsDocument::ResultsDocument() {
    connect(&opener_, &BackgroundTask::failed, this, &ResultsDocument::failed);
    connect(&reader_, &BackgroundTask::failed, this, &ResultsDocument::failed);
}

void ResultsDocument::open(const Path& path) {
    opener_.run([this, path] {
        return [this, snapshot = read_snapshot(std::filesystem::absolute(path), {})] {
            snapshot_ = snapshot;
            emit changed();
            emit opened();
        };
    });
}

void ResultsDocument::refresh() {
    reader_.run([this, before = snapshot_] {
        return [this, snapshot = read_snapshot(before->path, before->sweeps)] {
            if (snapshot->path == snapshot_->path) {
                snapshot_ = snapshot;
                emit changed();
            }
        };
    });
}

}  // namespace aislelab
