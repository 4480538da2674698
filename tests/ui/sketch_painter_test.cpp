#include "ui/pages/replay/sketch_painter.h"

#include "tests/ui/window_fixture.h"

namespace aislelab {
namespace {

using SketchPainterTest = WindowTest;

/// How many pixels some labels cover, on a plan of 200 by 100 pixels.
int pixels_of_label_at(Vec2 place, int labels = 1) {
    QImage image(200, 100, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setClipRect(image.rect());
        SketchPainter sketch(painter, {}, 15);
        for (int label = 0; label < labels; ++label) {
            sketch.paint({.shape = SketchShape::label, .points = {place}, .text = "chase range"});
        }
    }
    int covered = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            covered += qAlpha(image.pixel(x, y)) > 0 ? 1 : 0;
        }
    }
    return covered;
}

TEST_F(SketchPainterTest, KeepsALabelWholeAtThePlansEdge) {
    const int whole = pixels_of_label_at({100, 70});
    ASSERT_GT(whole, 500);
    for (const Vec2 edge : {Vec2{0, 70}, Vec2{200, 70}, Vec2{100, 28}}) {
        EXPECT_GT(pixels_of_label_at(edge), 0.9 * whole) << edge.x << ',' << edge.y;
    }
    EXPECT_EQ(pixels_of_label_at({400, 70}), 0);
}

TEST_F(SketchPainterTest, MovesALabelClearOfEarlierOnes) {
    EXPECT_GT(pixels_of_label_at({100, 70}, 3), 2.8 * pixels_of_label_at({100, 70}));
}

}  // namespace
}  // namespace aislelab
