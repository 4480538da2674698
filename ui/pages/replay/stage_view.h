#pragma once

#include <QImage>
#include <QWidget>
#include <bitset>

#include "simcore/replay/recording.h"

namespace aislelab {

/// Which sketch layers are hidden, by their numbers.
using HiddenLayers = std::bitset<256>;

/// Where a body has been, oldest first.
struct BodyTrail {
    /// From 1; 0 for a player.
    int hunter = 0;
    std::vector<Vec2> places;
};

/// One tick of a night, from above. The wheel zooms, and then the view follows the player. While
/// one hunter matters, the others are faint.
class StageView : public QWidget {
public:
    explicit StageView(const QString& name);

    void set_scenery(Scenery scenery);
    void set_view(Snapshot snapshot, std::vector<BodyTrail> trails = {});
    /// Shows a frame of a recording, with the trails that led to it.
    void set_frame(const Recording& recording, std::size_t frame);
    void set_hidden(const HiddenLayers& hidden);
    /// From 1; 0 to follow whichever matters.
    void follow_hunter(int hunter);
    /// The one that is drawn in full; 0 if all are.
    [[nodiscard]] int prominent_hunter() const;

    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }

    /// From metres on the plan to pixels in the widget.
    [[nodiscard]] QTransform to_screen() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] double square_side() const;
    void paint_floor(QPainter& painter, const QTransform& view);

    Scenery scenery_;
    /// One pixel a square, for the theme that it was painted in.
    QImage floor_;
    bool floor_is_dark_ = false;
    Snapshot snapshot_;
    std::vector<BodyTrail> trails_;
    std::vector<std::string> names_;
    int followed_ = 0;
    HiddenLayers hidden_;
    /// Of a square, in pixels, unless the whole plan fits with larger ones.
    double side_ = 0;
};

}  // namespace aislelab
