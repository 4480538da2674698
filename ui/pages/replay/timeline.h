#pragma once

#include <QAbstractSlider>
#include <memory>

#include "simcore/replay/recording.h"

namespace aislelab {

/// A run from end to end: the hunter's state, the player's stamina and the events. It is the slider
/// that scrubs, and its value is a frame.
class Timeline : public QAbstractSlider {
public:
    explicit Timeline(const QString& name);

    /// `frames` may be more than the recording's, to share a scale with a longer one.
    void set_recording(std::shared_ptr<const Recording> recording, int frames);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF lane(int number) const;
    [[nodiscard]] double x_of(double frame) const;
    [[nodiscard]] int frame_at(double x) const;
    void paint_lanes(QPainter& painter) const;
    void paint_events(QPainter& painter) const;

    std::shared_ptr<const Recording> recording_;
};

}  // namespace aislelab
