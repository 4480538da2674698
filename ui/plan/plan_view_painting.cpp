#include <QPainter>
#include <QPainterPath>

#include "simcore/base/error.h"
#include "simcore/tuning/roster.h"
#include "simcore/world/sight.h"
#include "ui/plan/place_painting.h"
#include "ui/plan/plan_colours.h"
#include "ui/plan/plan_layers.h"
#include "ui/plan/plan_view.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

/// In pixels.
constexpr double smallest_detailed_side = 9;
/// Flags on more squares than this would bury the plan.
constexpr std::size_t most_flagged_squares = 30;

/// Shadows show whatever is being edited, since they are part of how a plan reads.
QColor overlay_colour(const Layout& layout, std::optional<PlanLayer> layer, Coord square) {
    if (layer) {
        return mark_colour(*layer, layout.mark(*layer, square));
    }
    const char light = layout.mark(PlanLayer::light, square);
    const QColor shadow = theme().dark ? QColor(0, 0, 0, 150) : QColor(40, 40, 110, 45);
    return faded(shadow, light == unpainted ? 0 : shadow.alphaF() * ('9' - light) / 9.0);
}

/// All round, as far as a hunter with this tuning sees.
std::vector<Coord> squares_in_sight(const Grid& grid, Coord from, const Tuning& tuning) {
    std::vector<Coord> seen;
    const Square viewer = grid.square(from);
    const double reach = tuning.hunter.sight_range / tuning.world.square_size + boundary_slack;
    grid.for_each_near(viewer, static_cast<int>(reach), [&](Square square) {
        const Coord at = grid.coord(square);
        if (!grid.blocks_sight(viewer) && !grid.blocks_sight(square) &&
            std::hypot(at.column - from.column, at.row - from.row) <= reach &&
            walk_sight(grid, viewer, square, tuning.vision.seal_diagonals)) {
            seen.push_back(at);
        }
    });
    return seen;
}

/// In squares. The whole shape is outlined, and filled where no fixture is in the way.
void paint_view_of_post(QPainter& painter, const Layout& layout, const Grid& grid, const Post& post,
                        const Tuning& general) {
    int archetype = 0;
    try {
        archetype = archetype_number(general, &post);
    } catch (const InputError&) {  // The audit says so.
        return;
    }
    const Tuning& tuning = archetype_tuning(general, archetype);
    const std::vector<QPolygonF> shape = shape_of_post(layout, post, tuning);
    QPainterPath open;
    for (const Coord square : squares_in_sight(grid, post.at, tuning)) {
        open.addRect(square.column, square.row, 1, 1);
    }
    for (const bool is_fill : {false, true}) {
        painter.save();
        painter.setPen(is_fill ? QPen(Qt::NoPen) : QPen(QColor(0xd9, 0xa4, 0x00), 0.04));
        painter.setBrush(is_fill ? QBrush(QColor(0xff, 0xd0, 0x20, 90)) : QBrush());
        if (is_fill) {
            painter.setClipPath(open);
        }
        for (const QPolygonF& part : shape) {
            painter.drawPolygon(part);
        }
        painter.restore();
    }
}

}  // namespace

std::vector<Coord> PlanView::seen_squares() const {
    return pointed_ && grid_ ? squares_in_sight(*grid_, *pointed_, tuning_) : std::vector<Coord>();
}

void PlanView::paint_squares(QPainter& painter) const {
    const Layout& plan = shown();
    QImage picture = plan_picture(plan, fixtures_);
    QImage overlay(picture.size(), QImage::Format_ARGB32);
    for (int i = 0; i < std::ssize(plan.letters); ++i) {
        const Coord at{i % plan.width, i / plan.width};
        overlay.setPixel(at.column, at.row, overlay_colour(plan, pen_.layer, at).rgba());
    }
    QPainter(&picture).drawImage(0, 0, overlay);
    painter.drawImage(QRectF(origin(), QSizeF(plan.width, plan.height) * side()), picture);
    if (side() >= smallest_detailed_side) {
        paint_letters(painter, picture);
    }
}

/// On a layer they are its marks.
void PlanView::paint_letters(QPainter& painter, const QImage& picture) const {
    const Layout& plan = shown();
    const Coord first = square_under({0, 0});
    const Coord last = square_under(rect().bottomRight());
    painter.setFont(chart_font(static_cast<int>(side() * 0.55), !pen_.layer));
    for (int row = std::max(first.row, 0); row <= std::min(last.row, plan.height - 1); ++row) {
        for (int column = std::max(first.column, 0);
             column <= std::min(last.column, plan.width - 1); ++column) {
            const Coord at{column, row};
            painter.setPen(faded(theme().ink, 0.07));
            painter.drawRect(box_of(at));
            if (const char letter = pen_.layer ? plan.mark(*pen_.layer, at) : plan.letter(at);
                letter != '.' && letter != '#') {
                painter.setPen(ink_on(picture.pixelColor(column, row)));
                painter.drawText(box_of(at), Qt::AlignCenter, QChar(letter));
            }
        }
    }
}

void PlanView::paint_parts(QPainter& painter) const {
    const std::optional<PlaceHandle> chosen = stroke_ ? stroke_->chosen() : chosen_;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin());
    painter.scale(side(), side());
    if (sight_shown_ && chosen && chosen->kind == PlaceKind::post) {
        paint_view_of_post(painter, shown(), *grid_, shown().parts.posts[chosen->index], tuning_);
    }
    painter.setOpacity(pen_.layer ? 0.5 : 1);
    paint_places(painter, shown(), chosen);
    painter.restore();
}

void PlanView::paint_findings(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(findings_); ++i) {
        const AuditFinding& finding = findings_[i];
        const bool chosen = i == chosen_finding_;
        if (!chosen &&
            (finding.severity == Severity::note || finding.squares.size() > most_flagged_squares)) {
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

/// Sightings shade a square, and catches are a disc whose area is their number.
void PlanView::paint_heat(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().paper, 1));
    painter.setBrush(faded(theme().problem, 0.6));
    for (const std::vector<int>* counts : {&heat_.seen, &heat_.caught}) {
        const double most =
            counts->size() == layout_.letters.size() ? std::ranges::max(*counts) : 0;
        for (int i = 0; most > 0 && i < std::ssize(*counts); ++i) {
            const double share = (*counts)[i] / most;
            const QRectF box = box_of({i % layout_.width, i / layout_.width});
            if (share > 0 && counts == &heat_.seen) {
                painter.fillRect(box, faded(theme().hue(4), 0.08 + 0.7 * share));
            } else if (share > 0) {
                const double radius =
                    std::max(2.0, std::max(side() * 0.48, 6.0) * std::sqrt(share));
                painter.drawEllipse(box.center(), radius, radius);
            }
        }
    }
}

void PlanView::paint_region(QPainter& painter) const {
    if (!region_ && !first_corner_) {
        return;
    }
    const Patch patch = region_ ? region_->patch() : Patch::between(*first_corner_, *dragged_to_);
    painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
    painter.setBrush(faded(theme().accent, 0.12));
    painter.drawRect(box_of(patch.first).united(box_of(patch.last)));
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    if (!grid_) {
        return;
    }
    QPainter painter(this);
    paint_squares(painter);
    const bool shows_sight =
        sight_shown_ && !stroke_ && !pen_.layer && !pen_.place && !pen_.selects_region();
    for (const Coord square : shows_sight ? seen_squares() : std::vector<Coord>()) {
        painter.fillRect(box_of(square), QColor(0xff, 0xd0, 0x20, 90));
    }
    paint_heat(painter);
    paint_parts(painter);
    paint_findings(painter);
    paint_region(painter);
    if (pointed_) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(box_of(*pointed_));
    }
}

}  // namespace aislelab
