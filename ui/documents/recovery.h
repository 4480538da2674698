#pragma once

#include <QLockFile>
#include <QTimer>

#include "ui/documents/game_document.h"
#include "ui/widgets/background_task.h"

namespace aislelab {

/// Keeps a copy of a document's unsaved work on disk, at most half a second behind it. A lock
/// beside the copy tells a crashed window's from that of one that is still open.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(GameDocument& document);

    /// Opens the newest work that a window left behind. False if there is none.
    bool recover();

    /// The user has saved or given up their work, and is leaving.
    void finish();

signals:
    void failed(const QString& message);

private:
    void write();
    void take_up(const Path& copy);

    GameDocument* document_;
    Path copy_;
    QLockFile lock_;
    QTimer due_;
    /// Null once finished.
    std::unique_ptr<BackgroundTask> task_ = std::make_unique<BackgroundTask>();
};

}  // namespace aislelab
