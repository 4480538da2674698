#include "ui/charts/figure_view.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/qt_text.h"

namespace aislelab {

FigureView::FigureView(FigureStyle style) : style_(style) {
    setProperty("role", "card");
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(2, 2, 2, 2);
    setInteractive(false);
    setMouseTracking(true);
    setAcceptDrops(false);
    setMinimumSize(220, 200);
}

void FigureView::set_figure(Figure figure) {
    if (figure != figure_) {
        figure_ = std::move(figure);
        setAccessibleName(to_qt(figure_.title));
        lay_out();
    }
}

void FigureView::lay_out() {
    if (isVisible()) {
        auto scene = std::make_unique<FigureScene>(figure_, viewport()->size(), style_);
        setScene(scene.get());
        scene_ = std::move(scene);
    }
}

void FigureView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    lay_out();
}

void FigureView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    lay_out();
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QString value = scene_ ? scene_->value_at(mapToScene(event->pos())) : QString();
    if (value.isEmpty()) {
        QToolTip::hideText();
    } else {
        QToolTip::showText(event->globalPosition().toPoint(),
                           as_tooltip(value).replace("pre-wrap", "pre"), this);
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit activated();
    }
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit activated();
    } else {
        event->ignore();
    }
}

}  // namespace aislelab
