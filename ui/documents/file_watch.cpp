#include "ui/documents/file_watch.h"

#include <utility>

#include "ui/widgets/qt_text.h"

namespace aislelab {

FileWatch::FileWatch() {
    // Long enough for another program to finish writing.
    constexpr int settle_ms = 200;
    settle_.setSingleShot(true);
    settle_.setInterval(settle_ms);
    connect(&settle_, &QTimer::timeout, this, &FileWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    // Many programs save by replacing the file, which only its folder shows. A busy folder must not
    // put the look off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settle_.isActive()) {
            settle_.start();
        }
    });
}

void FileWatch::set_files(const std::vector<Path>& files) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    // A file that was watched already keeps its time, so that a change just now is not missed.
    const auto before = std::exchange(written_, {});
    for (const Path& file : files) {
        std::error_code ignored;
        written_[file] = before.contains(file) ? before.at(file)
                                               : std::filesystem::last_write_time(file, ignored);
        watcher_.addPaths({path_text(file), path_text(file.parent_path())});
    }
    settle_.start();
}

void FileWatch::look() {
    std::vector<Path> newer;
    for (auto& [file, known] : written_) {
        std::error_code missing;
        const auto written = std::filesystem::last_write_time(file, missing);
        if (!missing && std::exchange(known, written) != written) {
            watcher_.addPath(path_text(file));
            newer.push_back(file);
        }
    }
    for (const Path& file : newer) {
        emit changed(file);
    }
}

}  // namespace aislelab
