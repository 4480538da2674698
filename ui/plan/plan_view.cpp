#include "ui/plan/plan_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "simcore/world/layout_edits.h"
#include "simcore/world/sight.h"
#include "ui/plan/plan_colours.h"
#include "ui/qt_text.h"
#include "ui/theme.h"

namespace aislelab {
namespace {

// In pixels.
constexpr double smallest_detailed_side = 9;
constexpr double largest_side = 64;

}  // namespace

PlanView::PlanView() {
    setObjectName("plan");
    setAccessibleName("Floor plan");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 220);
    setCursor(Qt::CrossCursor);
}

void PlanView::set_plan(const Layout& layout, std::vector<Fixture> fixtures, const Tuning& tuning) {
    if (layout.width != layout_.width || layout.height != layout_.height) {
        zoom_ = 1;
        pan_ = {};
        pointed_.reset();
    }
    Grid grid(layout, fixtures);
    grid_ = std::move(grid);
    layout_ = layout;
    fixtures_ = std::move(fixtures);
    tuning_ = tuning;
    stroke_.reset();
    update();
}

void PlanView::set_sight_shown(bool shown) {
    sight_shown_ = shown;
    update();
}

void PlanView::set_findings(std::vector<AuditFinding> findings, int chosen) {
    findings_ = std::move(findings);
    chosen_finding_ = chosen;
    update();
}

double PlanView::side() const {
    const double fitting = std::min(
        {width() / (layout_.width + 0.2), height() / (layout_.height + 0.2), largest_side});
    return fitting * zoom_;
}

QPointF PlanView::origin() const {
    return QRectF(rect()).center() - QPointF(layout_.width, layout_.height) * side() / 2 + pan_;
}

QRectF PlanView::box_of(Coord square) const {
    return {origin() + QPointF(square.column, square.row) * side(), QSizeF(side(), side())};
}

Coord PlanView::square_under(QPointF place) const {
    const QPointF scaled = (place - origin()) / side();
    return {qFloor(scaled.x()), qFloor(scaled.y())};
}

std::vector<Coord> PlanView::seen_squares() const {
    std::vector<Coord> seen;
    if (!pointed_ || !grid_ || grid_->blocks_sight(grid_->square(*pointed_))) {
        return seen;
    }
    const Square viewer = grid_->square(*pointed_);
    const double reach = tuning_.hunter.sight_range / tuning_.world.square_size + boundary_slack;
    grid_->for_each_near(viewer, static_cast<int>(reach), [&](Square square) {
        const Coord at = grid_->coord(square);
        if (!grid_->blocks_sight(square) &&
            std::hypot(at.column - pointed_->column, at.row - pointed_->row) <= reach &&
            walk_sight(*grid_, viewer, square, tuning_.vision.seal_diagonals)) {
            seen.push_back(at);
        }
    });
    return seen;
}

void PlanView::paint_squares(QPainter& painter) const {
    const Layout& shown = stroke_ ? stroke_->result : layout_;
    std::array<QRgb, 256> palette{};
    for (int letter = ' '; letter <= '~'; ++letter) {
        palette[letter] = square_colour(static_cast<char>(letter), fixtures_).rgb();
    }
    QImage picture(shown.width, shown.height, QImage::Format_RGB32);
    for (int i = 0; i < std::ssize(shown.letters); ++i) {
        picture.setPixel(i % shown.width, i / shown.width,
                         palette[static_cast<unsigned char>(shown.letters[i])]);
    }
    painter.drawImage(QRectF(origin(), QSizeF(shown.width, shown.height) * side()), picture);
    if (side() < smallest_detailed_side) {
        return;
    }
    const Coord first = square_under({0, 0});
    const Coord last = square_under(rect().bottomRight());
    painter.setFont(chart_font(static_cast<int>(side() * 0.55), true));
    for (int row = std::max(first.row, 0); row <= std::min(last.row, shown.height - 1); ++row) {
        for (int column = std::max(first.column, 0);
             column <= std::min(last.column, shown.width - 1); ++column) {
            painter.setPen(faded(theme().ink, 0.07));
            painter.drawRect(box_of({column, row}));
            if (const char letter = shown.letter({column, row}); letter != '.' && letter != '#') {
                painter.setPen(ink_on(picture.pixelColor(column, row)));
                painter.drawText(box_of({column, row}), Qt::AlignCenter, QChar(letter));
            }
        }
    }
}

void PlanView::paint_findings(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(findings_); ++i) {
        const AuditFinding& finding = findings_[i];
        const bool chosen = i == chosen_finding_;
        if (finding.severity == Severity::note && !chosen) {
            continue;
        }
        const QColor colour = finding.severity == Severity::error ? QColor(0xd0, 0x20, 0x10)
                                                                  : QColor(0xe0, 0x78, 0x00);
        painter.setPen(chosen ? QPen(QColor(0x6a, 0x1f, 0xa8), 2.5) : QPen(Qt::NoPen));
        painter.setBrush(chosen ? QColor(0x6a, 0x1f, 0xa8, 50) : colour);
        for (const Coord square : finding.squares) {
            const QRectF box = box_of(square);
            if (chosen) {
                painter.drawRect(box.adjusted(1, 1, -1, -1));
            } else {  // A flag in the corner, which leaves the square readable.
                const double size =
                    std::max(3.0, side() * (finding.severity == Severity::error ? 0.55 : 0.3));
                painter.drawPolygon(QPolygonF({box.topRight(), box.topRight() - QPointF(size, 0),
                                               box.topRight() + QPointF(0, size)}));
            }
        }
    }
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    if (!grid_) {
        return;
    }
    QPainter painter(this);
    paint_squares(painter);
    for (const Coord square : sight_shown_ && !stroke_ ? seen_squares() : std::vector<Coord>()) {
        painter.fillRect(box_of(square), QColor(0xff, 0xd0, 0x20, 90));
    }
    paint_findings(painter);
    if (pointed_) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(box_of(*pointed_));
    }
}

void PlanView::point_at(std::optional<Coord> square) {
    pointed_ = square && layout_.contains(*square) ? square : std::nullopt;
    emit pointed_at(pointed_ ? QString("Square %1,%2").arg(pointed_->column).arg(pointed_->row)
                             : QString());
    update();
}

void PlanView::begin_stroke(Coord square, char letter) {
    stroke_ = {square, square, letter, layout_};
    if (tool_ == PlanTool::fill) {
        flood_fill(stroke_->result, square, letter);
    }
    continue_stroke(square);
}

void PlanView::continue_stroke(Coord square) {
    if (tool_ == PlanTool::brush) {
        paint_line(stroke_->result, stroke_->last, square, stroke_->letter);
    } else if (tool_ == PlanTool::rectangle) {
        stroke_->result = layout_;
        paint_rectangle(stroke_->result, stroke_->start, square, stroke_->letter);
    }
    stroke_->last = square;
    update();
}

void PlanView::end_stroke() {
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, {});
        stroke && stroke->result != layout_) {
        emit edited(stroke->result);
    }
    update();
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    last_pointer_ = event->position();
    if (grid_ && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        begin_stroke(square_under(event->position()),
                     event->button() == Qt::LeftButton ? letter_ : '.');
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        pan_ += event->position() - std::exchange(last_pointer_, event->position());
    } else if (stroke_) {
        continue_stroke(square_under(event->position()));
    }
    point_at(square_under(event->position()));
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (stroke_) {
        continue_stroke(square_under(event->position()));
    }
    end_stroke();
}

void PlanView::wheelEvent(QWheelEvent* event) {
    // The place under the pointer stays there.
    const QPointF held = (event->position() - origin()) / side();
    zoom_ = std::clamp(zoom_ * std::pow(1.002, event->angleDelta().y()), 1.0,
                       std::max(1.0, largest_side * zoom_ / side()));
    pan_ = zoom_ == 1 ? QPointF() : pan_ + event->position() - (origin() + held * side());
    update();
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Coord at = pointed_.value_or(Coord{});
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array<Coord, 4> moves{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
        const Coord move = moves[key - Qt::Key_Left];
        point_at(Coord{std::clamp(at.column + move.column, 0, layout_.width - 1),
                       std::clamp(at.row + move.row, 0, layout_.height - 1)});
    } else if (pointed_ && (key == Qt::Key_Space || key == Qt::Key_Delete)) {
        begin_stroke(at, key == Qt::Key_Space ? letter_ : '.');
        end_stroke();
    } else {
        event->ignore();
    }
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    point_at(std::nullopt);
}

}  // namespace aislelab
