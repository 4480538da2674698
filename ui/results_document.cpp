#include "ui/results_document.h"

#include "simcore/results/queries.h"

namespace aislelab {
namespace {

std::shared_ptr<const ResultsSnapshot> read_snapshot(const Path& path,
                                                     const std::vector<StoredSweep>& known) {
    auto snapshot = std::make_shared<ResultsSnapshot>(ResultsSnapshot{path, {}});
    std::error_code missing;
    if (std::filesystem::file_size(path, missing) != 0 &&
        missing != std::errc::no_such_file_or_directory) {
        const Database database(path, Database::Access::read);
        snapshot->sweeps = load_sweeps(database, known);
        snapshot->made_for_answers = sweeps_made_for_answers(database);
    }
    return snapshot;
}

}  // namespace

std::vector<StoredSweep> ResultsSnapshot::sweeps_of_newest_game() const {
    std::vector<StoredSweep> own;
    for (auto sweep = sweeps.rbegin(); sweep != sweeps.rend(); ++sweep) {
        if (!sweep->spec.listed && std::ranges::count(made_for_answers, sweep->info.id) == 0 &&
            (own.empty() || own.front().spec.game.name == sweep->spec.game.name)) {
            own.push_back(*sweep);
        }
    }
    std::ranges::reverse(own);
    return own;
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
