#pragma once

#include <QStringList>
#include <QWidget>
#include <functional>

#include "simcore/formats/files.h"

class QFileDialog;

namespace aislelab {

struct FileQuestion {
    QString title;
    /// Each like "PNG picture (*.png)".
    QStringList filters;
    /// The name to offer for a file to write; empty to ask for one that exists.
    QString suggested = {};
    /// An existing file would be replaced, so ask first.
    bool replaces = true;
};

/// Shows a file dialog without blocking, and calls `take` if a file is chosen. A name typed with no
/// extension gets the chosen filter's.
QFileDialog* ask_for_file(QWidget* parent, const FileQuestion& question,
                          const std::function<void(const Path&)>& take);

/// The same for a table to write, giving the arguments for write_table_file().
void ask_for_table_file(QWidget* parent, const QString& title, const QString& suggested,
                        const std::function<void(const Path&, bool with_bom)>& take);

/// Asks whether to save, without blocking, and calls `save` or `discard` unless the user cancels.
void ask_about_changes(QWidget* parent, const QString& title, const QString& question,
                       const std::function<void()>& save, const std::function<void()>& discard);

}  // namespace aislelab
