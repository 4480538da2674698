#pragma once

#include <QGraphicsView>
#include <memory>

#include "ui/charts/figure_scene.h"

namespace aislelab {

/// Shows a figure at the widget's size, and the value under the pointer.
class FigureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FigureView(FigureStyle style);

    void set_figure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return figure_; }

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

signals:
    /// Clicked, or Enter was pressed on it.
    void activated();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void lay_out();

    FigureStyle style_;
    Figure figure_;
    std::unique_ptr<FigureScene> scene_;
};

}  // namespace aislelab
