#pragma once

#include <QGraphicsView>
#include <QRubberBand>
#include <QToolButton>
#include <memory>

#include "ui/charts/figure_scene.h"

namespace aislelab {

/// Shows a figure at the widget's size, and the value under the pointer. The arrow keys go from
/// value to value. In the full style, dragging a box zooms in, and Escape zooms out again.
class FigureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FigureView(FigureStyle style);

    /// A zoom stays while the title and the axes do.
    void set_figure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return figure_; }

    /// In place of a figure: why there is none, and what to do.
    void set_message(const QString& message);

    /// The values on show, with their places in the scene.
    [[nodiscard]] std::vector<FigureScene::Spot> spots() const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

signals:
    /// A value with runs behind it was clicked, or Enter was pressed on it.
    void picked(const aislelab::FigureScene::Spot& spot);
    /// The same, anywhere else.
    void activated();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void lay_out();
    void point_at(int spot);
    void choose();
    void zoom_to(const QRectF& area);
    void reset_zoom();

    FigureStyle style_;
    Figure figure_;
    /// A chart zooms by narrowing its scales, and a floor map by magnifying a part, which is
    /// held as shares of the scene's size.
    std::optional<std::pair<Scale, Scale>> narrowed_;
    std::optional<QRectF> magnified_;
    std::unique_ptr<FigureScene> scene_;
    const Theme* theme_ = nullptr;
    /// It has changed while hidden.
    bool is_stale_ = true;
    int pointed_ = -1;
    QPoint pressed_at_;
    QRubberBand* band_ = new QRubberBand(QRubberBand::Rectangle, viewport());
    QToolButton* reset_ = new QToolButton(this);
};

}  // namespace aislelab
