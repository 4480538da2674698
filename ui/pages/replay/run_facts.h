#pragma once

#include <QLabel>
#include <QListWidget>
#include <memory>

#include "simcore/replay/recording.h"

namespace aislelab {

/// What the bodies are doing on a frame, and the hunter's speed formula, in two lines.
QString frame_summary(const Recording& recording, std::size_t frame);

/// A run in words: why the player was seen and caught, and all that happened.
class RunFacts : public QWidget {
    Q_OBJECT

public:
    RunFacts();

    void set_recording(std::shared_ptr<const Recording> recording);
    void set_frame(int frame);

signals:
    void frame_wanted(int frame);

private:
    [[nodiscard]] QString timed(const Moment& moment, const std::string& text) const;

    std::shared_ptr<const Recording> recording_;
    QLabel* seen_;
    QLabel* caught_heading_;
    QLabel* caught_;
    QListWidget* story_ = new QListWidget;
};

}  // namespace aislelab
