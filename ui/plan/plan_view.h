#pragma once

#include <QWidget>
#include <optional>

#include "simcore/answers/audit.h"
#include "simcore/figures/plan_heat.h"
#include "simcore/world/grid.h"
#include "ui/plan/plan_region.h"
#include "ui/plan/plan_stroke.h"

namespace aislelab {

/// A floor plan to paint on, with audit marks, and an overlay of what can be seen from the square
/// under the pointer. The left button uses the pen and the right one clears; the arrow keys, Space
/// and Delete do the same from the keyboard. The wheel zooms, and the middle button pans. With
/// the Select tool a drag picks out a region, or moves the one that it starts in.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView();

    void set_plan(const Layout& layout, std::vector<Fixture> fixtures, const Tuning& tuning);
    void set_pen(const PlanPen& pen);
    void remove_chosen();
    void set_sight_shown(bool shown);
    /// Either count may be empty.
    void set_heat(PlanHeat heat);
    void mirror_region(bool left_for_right);

    /// Errors and warnings are always marked; a note only while it is the chosen one.
    void set_findings(std::vector<AuditFinding> findings, int chosen);

    [[nodiscard]] QRectF box_of(Coord square) const;
    /// What the hunter would see from the square under the pointer.
    [[nodiscard]] std::vector<Coord> seen_squares() const;

signals:
    /// A stroke is finished, and has given this plan.
    void edited(const aislelab::Layout& layout, const QString& step);
    void region_selected(bool any);
    /// The chosen place, or the plan that it is on, may have changed.
    void place_chosen(const aislelab::Layout& layout, std::optional<aislelab::PlaceHandle> place);
    void pointed_at(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From Qt::Key_Left to Qt::Key_Down.
    static constexpr std::array<Coord, 4> arrow_steps{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};

    [[nodiscard]] const Layout& shown() const;
    [[nodiscard]] double side() const;
    [[nodiscard]] QPointF origin() const;
    [[nodiscard]] Coord square_under(QPointF place) const;
    void point_at(std::optional<Coord> square);
    void end_stroke();
    void finish_edit(const Layout& result, std::optional<PlaceHandle> chosen);
    void step(Coord move, bool with_chosen);
    void turn_chosen(double degrees);
    // plan_view_region.cpp
    void press_region(Coord square, bool copies);
    void drag_region(Coord square);
    void release_region();
    /// False for a key that does nothing to a region.
    bool region_key(const QKeyEvent& event);
    void set_region(std::optional<PlanRegion> region, const QString& step = {});

    // plan_view_painting.cpp
    void paint_heat(QPainter& painter) const;
    void paint_region(QPainter& painter) const;
    void paint_squares(QPainter& painter) const;
    void paint_letters(QPainter& painter, const QImage& picture) const;
    void paint_parts(QPainter& painter) const;
    void paint_findings(QPainter& painter) const;

    Layout layout_;
    std::vector<Fixture> fixtures_;
    std::optional<Grid> grid_;
    Tuning tuning_;
    std::vector<AuditFinding> findings_;
    int chosen_finding_ = -1;
    PlanPen pen_;
    std::optional<PlaceHandle> chosen_;
    bool sight_shown_ = true;
    std::optional<Coord> pointed_;
    std::optional<PlanStroke> stroke_;
    PlanHeat heat_;
    std::optional<PlanRegion> region_;
    std::optional<PlanRegion> copied_;
    /// While the button is down: where it was pressed, if it is picking out a region, and where the
    /// pointer last was.
    std::optional<Coord> first_corner_;
    std::optional<Coord> dragged_to_;
    double zoom_ = 1;
    QPointF pan_;
    QPointF last_pointer_;
};

}  // namespace aislelab
