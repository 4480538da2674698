// How a PlanView picks out a region, and moves, copies and mirrors it.
#include <QKeyEvent>

#include "ui/plan/plan_view.h"

namespace aislelab {

void PlanView::set_region(std::optional<PlanRegion> region, const QString& step) {
    region_ = std::move(region);
    if (region_ && region_->result() != layout_) {
        emit edited(Layout(region_->result()), step);
    }
    // The edit may have been refused.
    if (region_ && region_->result() != layout_) {
        region_.reset();
    }
    emit region_selected(region_.has_value());
    update();
}

void PlanView::press_region(Coord square, bool copies) {
    dragged_to_ = square;
    if (!region_ || !region_->patch().contains(square)) {
        first_corner_ = square;
        set_region({});
    } else if (copies) {
        region_ = region_->copy_onto(layout_, region_->patch().first);
    }
}

void PlanView::drag_region(Coord square) {
    const Coord from = *std::exchange(dragged_to_, square);
    if (region_) {
        region_->move_by({square.column - from.column, square.row - from.row});
    }
}

void PlanView::release_region() {
    const auto on_plan = [&](Coord at) {
        return Coord{std::clamp(at.column, 0, layout_.width - 1),
                     std::clamp(at.row, 0, layout_.height - 1)};
    };
    const Coord last = *std::exchange(dragged_to_, {});
    if (const std::optional<Coord> first = std::exchange(first_corner_, {})) {
        if (layout_.contains(*first) || layout_.contains(last)) {
            set_region(PlanRegion(layout_, Patch::between(on_plan(*first), on_plan(last))));
        }
    } else {
        set_region(region_, "moving a region");
    }
}

void PlanView::mirror_region(bool left_for_right) {
    if (region_) {
        region_->mirror(left_for_right);
        set_region(region_, "mirroring");
    }
}

bool PlanView::region_key(const QKeyEvent& event) {
    const int key = event.key();
    if (event.matches(QKeySequence::Paste) && copied_) {
        set_region(copied_->copy_onto(layout_, pointed_.value_or(Coord{})), "pasting");
    } else if (key == Qt::Key_Space && pointed_) {
        // The first press takes one square, and a second stretches the region to another.
        const Coord first = region_ ? region_->patch().first : *pointed_;
        set_region(PlanRegion(
            layout_, Patch::between(layout_.contains(first) ? first : *pointed_, *pointed_)));
    } else if (!region_) {
        return key == Qt::Key_Delete;
    } else if (event.matches(QKeySequence::Copy)) {
        copied_ = region_;
    } else if (event.matches(QKeySequence::Cut) || key == Qt::Key_Delete) {
        copied_ = key == Qt::Key_Delete ? copied_ : region_;
        emit edited(Layout(region_->under()), "clearing a region");
        set_region({});
    } else if (key == Qt::Key_H || key == Qt::Key_V) {
        mirror_region(key == Qt::Key_H);
    } else if (key == Qt::Key_Escape) {
        set_region({});
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down &&
               event.modifiers().testFlag(Qt::ShiftModifier)) {
        region_->move_by(arrow_steps[key - Qt::Key_Left]);
        set_region(region_, "moving a region");
    } else {
        return false;
    }
    return true;
}

}  // namespace aislelab
