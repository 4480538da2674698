#pragma once

#include <QListWidget>

#include "ui/documents/workbench.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// The sweeps that wait in the queue, and then those in the file, the newest first.
class SweepHistory : public QWidget {
    Q_OBJECT

public:
    explicit SweepHistory(Workbench& bench);

    /// Emits nothing.
    void select(std::int64_t sweep_id);

signals:
    void chosen(std::int64_t sweep_id);

private:
    void refresh();
    void offer_actions();
    void ask_to_rename();
    void ask_to_annotate();
    void ask_to_delete();
    /// Off the UI thread.
    void edit_file(const std::function<void(const Database&)>& edit);
    [[nodiscard]] const StoredSweep* current_sweep() const;

    Workbench* bench_;
    QListWidget* list_ = new QListWidget;
    QPushButton* remove_;
    QPushButton* resume_;
    QPushButton* again_;
    QWidget* tidying_;
    BackgroundTask task_;
};

}  // namespace aislelab
