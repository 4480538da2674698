#include "ui/pages/editor/layout_document.h"

#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Long enough for another program to finish writing.
constexpr int settle_ms = 200;
constexpr int most_undos = 500;

}  // namespace

class LayoutDocument::Change : public QUndoCommand {
public:
    Change(LayoutDocument& document, Layout layout, const QString& name)
        : QUndoCommand(name), document_(&document), other_(std::move(layout)) {}

    void undo() override { redo(); }
    void redo() override {
        other_.name = document_->layout_.name;
        std::swap(document_->layout_, other_);
    }

private:
    LayoutDocument* document_;
    Layout other_;
};

LayoutDocument::LayoutDocument() {
    undo_.setUndoLimit(most_undos);
    settle_.setSingleShot(true);
    settle_.setInterval(settle_ms);
    connect(&undo_, &QUndoStack::indexChanged, this, &LayoutDocument::changed);
    connect(&settle_, &QTimer::timeout, this, &LayoutDocument::reload);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    // Many programs save by replacing the file, which only its folder shows.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty()) {
            settle_.start();
        }
    });
}

LayoutDocument::~LayoutDocument() {
    undo_.disconnect(this);  // The stack signals as it is destroyed.
}

void LayoutDocument::watch(const Path& file) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    file_ = file.empty() ? file : std::filesystem::absolute(file);
    on_disk_ = layout_;
    if (!file.empty()) {
        watcher_.addPaths({path_text(file_), path_text(file_.parent_path())});
    }
}

void LayoutDocument::start(Layout layout, std::vector<Fixture> fixtures) {
    layout_ = std::move(layout);
    fixtures_ = std::move(fixtures);
    owns_file_ = false;
    watch({});
    undo_.clear();
    emit changed();
}

void LayoutDocument::open(const Path& file, std::vector<Fixture> fixtures, const LetterMap& map) {
    Layout layout = read_layout(file, fixtures, map);
    start(std::move(layout), std::move(fixtures));
    map_ = map;
    owns_file_ = extension_of(file) == "txt" && map.empty();
    watch(file);
    emit changed();
}

void LayoutDocument::edit(const Layout& layout, const QString& name) {
    undo_.push(new Change(*this, layout, name));
}

void LayoutDocument::save_as(const Path& file) {
    write_layout(layout_, fixtures_, file);
    layout_.name = decode_text(file.stem().string());
    map_.clear();
    owns_file_ = true;
    watch(file);
    undo_.setClean();
    emit changed();
}

void LayoutDocument::reload() {
    std::error_code ignored;
    if (file_.empty() || !std::filesystem::exists(file_, ignored)) {
        return;
    }
    watcher_.addPath(path_text(file_));
    try {
        const Layout layout = read_layout(file_, fixtures_, map_);
        if (layout != std::exchange(on_disk_, layout)) {
            owns_file_ = extension_of(file_) == "txt" && map_.empty();
            edit(layout, "reload from disk");
            undo_.setClean();
            emit changed();
            emit reloaded();
        }
    } catch (const std::runtime_error& error) {
        emit failed("The plan changed on disk, and is not reloaded: " + to_qt(error.what()));
    }
}

}  // namespace aislelab
