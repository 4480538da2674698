#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

#include "simcore/formats/files.h"

namespace aislelab {

/// Tells when another program has finished changing a file, or putting a new one in its place.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    void set_files(const std::vector<Path>& files);

signals:
    void changed(const aislelab::Path& file);

private:
    void look();

    std::map<Path, std::filesystem::file_time_type> written_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace aislelab
