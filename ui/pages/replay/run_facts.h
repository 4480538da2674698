#pragma once

#include <QLabel>
#include <QListWidget>
#include <memory>

#include "simcore/replay/recording.h"

namespace aislelab {

/// `hunter` counts from 1.
std::string name_of_hunter(const Recording& recording, int hunter);

/// What the player and this hunter are doing on a frame, and its speed formula, in two lines. For 0
/// it is the nearest hunter.
QString frame_summary(const Recording& recording, std::size_t frame, int hunter);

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
