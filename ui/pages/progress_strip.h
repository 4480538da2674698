#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "ui/sweep_queue.h"

namespace aislelab {

/// What the queue is doing, how long it has left, and the way to stop it.
class ProgressStrip : public QWidget {
public:
    explicit ProgressStrip(SweepQueue& queue);

private:
    void show_state(const QString& text, bool running);

    QProgressBar* bar_ = new QProgressBar;
    QLabel* text_;
    QPushButton* cancel_ = new QPushButton("Cancel");
};

}  // namespace aislelab
