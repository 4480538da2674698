#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "ui/documents/workbench.h"

namespace aislelab {

/// What the queue is doing, how long it has left, and the way to stop it; and beside that, any
/// notice.
class ProgressStrip : public QWidget {
public:
    explicit ProgressStrip(Workbench& bench);

private:
    void show_state(const QString& text, bool running);

    QProgressBar* bar_ = new QProgressBar;
    QLabel* text_;
    QLabel* notice_;
    QPushButton* cancel_ = new QPushButton("Cancel");
};

}  // namespace aislelab
