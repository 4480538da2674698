#include "ui/plan/plan_view.h"

#include <QMouseEvent>

#include "ui/plan/plan_layers.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// In pixels.
constexpr double largest_side = 64;
constexpr double post_turn_for_a_key = 15;

QString square_description(const Layout& layout, Coord square) {
    QString text = QString("Square %1,%2").arg(square.column).arg(square.row);
    for (std::size_t i = 0; i < plan_layer_names.size(); ++i) {
        const auto layer = static_cast<PlanLayer>(i);
        if (const char mark = layout.mark(layer, square); mark != unpainted) {
            text += " · " + layer_title(layer).toLower() + " " + mark_text(layer, mark);
        }
    }
    if (const Area* area = layout.parts.area_at(square)) {
        text += " · " + to_qt(area->name);
    }
    return text;
}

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
    // After an undo or a reload, the same number may be another place.
    if (chosen_ && (places_of(layout) != places_of(layout_) ||
                    chosen_->stop >= std::ssize(squares_of_place(layout, *chosen_)))) {
        chosen_.reset();
    }
    layout_ = layout;
    fixtures_ = std::move(fixtures);
    tuning_ = tuning;
    stroke_.reset();
    if (region_ && region_->result() != layout) {
        set_region({});
    }
    emit place_chosen(layout_, chosen_);
    update();
}

void PlanView::set_pen(const PlanPen& pen) {
    pen_ = pen;
    if (!pen.selects_region()) {
        set_region({});
    }
    finish_edit(layout_, pen.place ? chosen_ : std::nullopt);
}

void PlanView::set_sight_shown(bool shown) {
    sight_shown_ = shown;
    update();
}

void PlanView::set_heat(PlanHeat heat) {
    heat_ = std::move(heat);
    update();
}

const Layout& PlanView::shown() const {
    if (region_) {
        return region_->result();
    }
    return stroke_ ? stroke_->result() : layout_;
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

void PlanView::point_at(std::optional<Coord> square) {
    pointed_ = square && layout_.contains(*square) ? square : std::nullopt;
    emit pointed_at(pointed_ ? square_description(shown(), *pointed_) : QString());
    update();
}

void PlanView::finish_edit(const Layout& result, std::optional<PlaceHandle> chosen) {
    if (result != layout_) {
        emit edited(result, pen_.place ? "changing a place" : "painting");
    }
    chosen_ = result == layout_ ? chosen : std::nullopt;
    emit place_chosen(layout_, chosen_);
    update();
}

void PlanView::end_stroke() {
    if (const std::optional<PlanStroke> stroke = std::exchange(stroke_, {})) {
        finish_edit(stroke->result(), stroke->chosen());
    }
}

void PlanView::remove_chosen() {
    if (chosen_) {
        stroke_.emplace(layout_, pen_, StrokeKind::erase,
                        squares_of_place(layout_, *chosen_)[chosen_->stop], chosen_);
        end_stroke();
    }
}

void PlanView::step(Coord move, bool with_chosen) {
    Coord at = pointed_.value_or(Coord{});
    if (with_chosen && chosen_) {
        at = squares_of_place(layout_, *chosen_)[chosen_->stop];
        Layout result = layout_;
        move_handle(result, *chosen_, {at.column + move.column, at.row + move.row});
        finish_edit(result, chosen_);
    }
    point_at(Coord{std::clamp(at.column + move.column, 0, layout_.width - 1),
                   std::clamp(at.row + move.row, 0, layout_.height - 1)});
}

void PlanView::turn_chosen(double degrees) {
    if (chosen_ && chosen_->kind == PlaceKind::post) {
        Layout result = layout_;
        Post& post = result.parts.posts[chosen_->index];
        post.facing = std::fmod(facing_of_post(layout_, post) + degrees + 360, 360);
        finish_edit(result, chosen_);
    }
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    last_pointer_ = event->position();
    if (grid_ && pen_.selects_region()) {
        if (event->button() == Qt::LeftButton) {
            press_region(square_under(event->position()),
                         event->modifiers().testFlag(Qt::ControlModifier));
        }
    } else if (grid_ && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        const StrokeKind kind =
            event->modifiers().testFlag(Qt::ShiftModifier) ? StrokeKind::turn : StrokeKind::draw;
        stroke_.emplace(layout_, pen_, event->button() == Qt::LeftButton ? kind : StrokeKind::erase,
                        square_under(event->position()), chosen_);
        update();
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        pan_ += event->position() - std::exchange(last_pointer_, event->position());
    } else if (stroke_) {
        stroke_->reach(square_under(event->position()));
    } else if (dragged_to_) {
        drag_region(square_under(event->position()));
    }
    point_at(square_under(event->position()));
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (stroke_) {
        stroke_->reach(square_under(event->position()));
    } else if (dragged_to_) {
        drag_region(square_under(event->position()));
        release_region();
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
    if (pen_.selects_region() && region_key(*event)) {
        return;
    }
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        step(arrow_steps[key - Qt::Key_Left], event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (chosen_ && (key == Qt::Key_Q || key == Qt::Key_E)) {
        turn_chosen(key == Qt::Key_E ? post_turn_for_a_key : -post_turn_for_a_key);
    } else if (chosen_ && key == Qt::Key_Delete) {
        remove_chosen();
    } else if (pointed_ && (key == Qt::Key_Space || key == Qt::Key_Delete)) {
        stroke_.emplace(layout_, pen_, key == Qt::Key_Space ? StrokeKind::draw : StrokeKind::erase,
                        *pointed_, chosen_);
        end_stroke();
    } else {
        event->ignore();
    }
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    point_at(std::nullopt);
}

}  // namespace aislelab
