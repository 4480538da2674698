#include "ui/charts/figure_view.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// A shorter drag, in pixels, is a click.
constexpr int least_zoom_drag = 12;
constexpr double most_magnification = 40;

/// The part of a scale between two shares of its length. Named steps keep their ticks.
Scale part_of(const Scale& scale, double start, double end, bool percent) {
    const double low = std::lerp(scale.low, scale.high, start);
    const double high = std::lerp(scale.low, scale.high, end);
    const bool stepped =
        !percent && scale.ticks.size() > 1 && scale.ticks[1].at - scale.ticks[0].at == 1;
    Scale part{scale.label, low, high,
               stepped ? scale.ticks : round_scale({}, low, high, percent).ticks};
    std::erase_if(part.ticks, [&](const Tick& tick) { return tick.at < low || tick.at > high; });
    return part;
}

/// The cells of a heat map's scale that a part of it touches.
Scale whole_cells_of(const Scale& scale, const Scale& part) {
    Scale cells{scale.label, std::round(part.low + 1e-6) - 0.5, std::round(part.high - 1e-6) + 0.5,
                scale.ticks};
    std::erase_if(cells.ticks,
                  [&](const Tick& tick) { return tick.at < cells.low || tick.at > cells.high; });
    return cells;
}

}  // namespace

FigureView::FigureView(FigureStyle style) : style_(style) {
    setProperty("role", "card");
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(2, 2, 2, 2);
    setInteractive(false);
    setMouseTracking(true);
    setAcceptDrops(false);
    setMinimumSize(180, 170);
    reset_->setProperty("role", "toggle");
    reset_->setText("Zoom out");
    reset_->setToolTip("Escape");
    reset_->hide();
    connect(reset_, &QToolButton::clicked, this, &FigureView::reset_zoom);
}

void FigureView::set_figure(Figure figure) {
    if (figure == figure_) {
        return;
    }
    if (figure.title != figure_.title || figure.x != figure_.x ||
        figure.y.label != figure_.y.label || figure.panels.size() != figure_.panels.size()) {
        narrowed_.reset();
        magnified_.reset();
    }
    figure_ = std::move(figure);
    setAccessibleName(to_qt(figure_.title));
    lay_out();
}

void FigureView::set_message(const QString& message) {
    Figure empty;
    empty.no_data = message.toStdString();
    set_figure(empty);
}

std::vector<FigureScene::Spot> FigureView::spots() const {
    return scene_ ? scene_->spots() : std::vector<FigureScene::Spot>();
}

void FigureView::lay_out() {
    is_stale_ = !isVisible();
    if (is_stale_) {
        return;
    }
    Figure shown = figure_;
    if (narrowed_) {
        std::tie(shown.x, shown.y) = *narrowed_;
    }
    theme_ = &theme();
    const QSizeF size = viewport()->size();
    auto scene = std::make_unique<FigureScene>(shown, size, style_, *theme_);
    setScene(scene.get());
    scene_ = std::move(scene);
    pointed_ = pointed_ < std::ssize(scene_->spots()) ? pointed_ : -1;
    resetTransform();
    if (magnified_) {
        fitInView(QTransform::fromScale(size.width(), size.height()).mapRect(*magnified_),
                  Qt::KeepAspectRatio);
    }
    reset_->setVisible(narrowed_ || magnified_);
    reset_->adjustSize();
    reset_->move(width() - reset_->width() - 12, 12);
}

void FigureView::zoom_to(const QRectF& area) {
    const auto plot = std::ranges::find_if(
        scene_->plots(), [&](const QRectF& box) { return box.contains(area.center()); });
    if (plot == scene_->plots().end()) {
        return;
    }
    if (figure_.kind == FigureKind::points || figure_.kind == FigureKind::curves ||
        figure_.kind == FigureKind::heat_map) {
        const QRectF part = (area & *plot).translated(-plot->bottomLeft());
        const auto [x, y] = narrowed_.value_or(std::pair(figure_.x, figure_.y));
        narrowed_ = {part_of(x, part.left() / plot->width(), part.right() / plot->width(), false),
                     part_of(y, -part.bottom() / plot->height(), -part.top() / plot->height(),
                             figure_.percent && figure_.kind != FigureKind::heat_map)};
        if (figure_.kind == FigureKind::heat_map) {
            narrowed_ = {whole_cells_of(figure_.x, narrowed_->first),
                         whole_cells_of(figure_.y, narrowed_->second)};
        }
    } else if (figure_.kind == FigureKind::floor_map &&
               area.width() * most_magnification > scene_->width()) {
        magnified_ = QTransform::fromScale(1 / scene_->width(), 1 / scene_->height()).mapRect(area);
    }
    pointed_ = -1;
    lay_out();
}

void FigureView::reset_zoom() {
    narrowed_.reset();
    magnified_.reset();
    lay_out();
}

void FigureView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    lay_out();
}

void FigureView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    if (is_stale_ || theme_ != &theme()) {
        lay_out();
    }
}

void FigureView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (scene_ && theme_ != &theme()) {
        lay_out();
    }
}

void FigureView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (pointed_ >= 0 && (underMouse() || hasFocus())) {
        const bool round = figure_.kind == FigureKind::points || figure_.kind == FigureKind::curves;
        QPen pen(theme().ink, 1.5);
        pen.setCosmetic(true);
        painter->setPen(pen);
        painter->drawRoundedRect(scene_->spots()[pointed_].area, round ? 100 : 0, round ? 100 : 0,
                                 Qt::RelativeSize);
    }
}

void FigureView::point_at(int spot) {
    pointed_ = spot;
    viewport()->update();
    const bool has_runs = spot >= 0 && scene_->spots()[spot].origin.point > 0;
    viewport()->setCursor(has_runs || style_ == FigureStyle::compact ? Qt::PointingHandCursor
                                                                     : Qt::ArrowCursor);
    if (spot < 0) {
        QToolTip::hideText();
        return;
    }
    const FigureScene::Spot& value = scene_->spots()[spot];
    setAccessibleDescription(value.text);
    QToolTip::showText(viewport()->mapToGlobal(mapFromScene(value.area.bottomRight())),
                       as_tooltip(value.text + (has_runs ? "\nClick to watch these runs" : ""))
                           .replace("pre-wrap", "pre"),
                       this);
}

void FigureView::choose() {
    QToolTip::hideText();
    if (pointed_ >= 0 && scene_->spots()[pointed_].origin.point > 0) {
        emit picked(FigureScene::Spot(scene_->spots()[pointed_]));
    } else {
        emit activated();
    }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    pressed_at_ = event->pos();
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QRect dragged = QRect::span(pressed_at_, event->pos());
    if (event->buttons().testFlag(Qt::LeftButton) && style_ == FigureStyle::full) {
        band_->setGeometry(dragged);
        band_->setVisible(dragged.width() >= least_zoom_drag &&
                          dragged.height() >= least_zoom_drag);
    } else if (scene_) {
        point_at(scene_->spot_at(mapToScene(event->pos())));
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !scene_) {
        return;
    }
    if (band_->isVisible()) {
        band_->hide();
        zoom_to(mapToScene(band_->geometry()).boundingRect());
    } else {
        pointed_ = scene_->spot_at(mapToScene(event->pos()));
        choose();
    }
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    const int count = scene_ ? static_cast<int>(scene_->spots().size()) : 0;
    const bool onwards = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose();
    } else if (event->key() == Qt::Key_Escape) {
        reset_zoom();
    } else if (count > 0 &&
               (onwards || event->key() == Qt::Key_Left || event->key() == Qt::Key_Up)) {
        point_at((onwards ? pointed_ + 1 : std::max(pointed_, 0) + count - 1) % count);
    } else {
        event->ignore();
    }
}

}  // namespace aislelab
