#pragma once

#include <QAbstractSlider>
#include <memory>

#include "simcore/replay/recording.h"

namespace aislelab {

/// A run from end to end: a row for each hunter's state, then the player's stamina and the events.
/// It is the slider that scrubs, and its value is a frame.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(const QString& name);

    /// `frames` may be more than the recording's, to share a scale with a longer one.
    void set_recording(std::shared_ptr<const Recording> recording, int frames);

    [[nodiscard]] const QStringList& lane_names() const { return lane_names_; }

signals:
    /// A click on a hunter's name. 0 when a second click lets it go.
    void hunter_chosen(int hunter);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The frames for which one hunter stays in one state.
    struct StateSpan {
        int lane = 0;
        int start = 0;
        int end = 0;
        const HunterShot* shot = nullptr;
    };

    [[nodiscard]] int hunter_count() const { return static_cast<int>(lane_names_.size()) - 2; }
    /// -1 unless a hunter's row is there.
    [[nodiscard]] int hunter_lane_at(double y) const;
    [[nodiscard]] QRectF lane(int number) const;
    [[nodiscard]] double x_of(double frame) const;
    [[nodiscard]] int frame_at(double x) const;
    void paint_lanes(QPainter& painter) const;
    void paint_events(QPainter& painter) const;

    std::shared_ptr<const Recording> recording_;
    QStringList lane_names_{"Stamina", "Events"};
    std::vector<StateSpan> spans_;
    int name_width_ = 0;
    /// From one hunter's row to the next, in pixels.
    int pitch_ = 0;
    int chosen_ = 0;
    bool is_scrubbing_ = false;
};

}  // namespace aislelab
