#include "ui/results_document.h"

namespace aislelab {
namespace {

std::shared_ptr<const ResultsSnapshot> read_snapshot(const Path& path,
                                                     const std::vector<StoredSweep>& known) {
    auto snapshot = std::make_shared<ResultsSnapshot>(ResultsSnapshot{path, {}});
    std::error_code missing;
    if (std::filesystem::file_size(path, missing) != 0 &&
        missing != std::errc::no_such_file_or_directory) {
        snapshot->sweeps = load_sweeps(Database(path, Database::Access::read), known);
    }
    return snapshot;
}

}  // namespace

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
