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
    [[nodiscard]] const StoredSweep* current_sweep() const;

    Workbench* bench_;
    QListWidget* list_ = new QListWidget;
    QPushButton* remove_;
    QPushButton* resume_;
    QPushButton* again_;
};

}  // namespace aislelab
