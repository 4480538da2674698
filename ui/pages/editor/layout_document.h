#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

#include "simcore/formats/layouts/layout_file.h"

namespace aislelab {

/// The plan being edited, with its file and its undo stack. Every change is a command on that
/// stack, a reload from disk included, so none can lose the user's work.
class LayoutDocument : public QObject {
    Q_OBJECT

public:
    LayoutDocument();
    ~LayoutDocument() override;

    /// Starts on a plan that has no file.
    void start(Layout layout, std::vector<Fixture> fixtures);

    /// Throws if the file cannot be read, and then keeps the current plan.
    void open(const Path& file, std::vector<Fixture> fixtures, const LetterMap& map);

    void set_fixtures(std::vector<Fixture> fixtures) { fixtures_ = std::move(fixtures); }
    void edit(const Layout& layout, const QString& name);
    void save_as(const Path& file);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    /// Empty for a plan with no file.
    [[nodiscard]] const Path& file() const { return file_; }
    /// Whether writing the plan over its file would lose nothing. A Tiled map or a spreadsheet that
    /// came from elsewhere holds more than we read.
    [[nodiscard]] bool can_save_in_place() const { return owns_file_; }
    [[nodiscard]] bool modified() const { return !undo_.isClean(); }
    [[nodiscard]] QUndoStack& undo_stack() { return undo_; }

signals:
    void changed();
    /// Another program changed the file, and the plan has followed.
    void reloaded();
    /// The file changed on disk, and can no longer be read.
    void failed(const QString& message);

private:
    class Change;

    void watch(const Path& file);
    void reload();

    Layout layout_;
    /// The plan as the file last held it.
    Layout on_disk_;
    std::vector<Fixture> fixtures_;
    LetterMap map_;
    Path file_;
    bool owns_file_ = false;
    QUndoStack undo_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace aislelab
