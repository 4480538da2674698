#include "ui/charts/figure_scene.h"

#include <QFontMetricsF>
#include <algorithm>

#include "ui/charts/map_drawing.h"
#include "ui/charts/panel_drawing.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

struct LegendEntry {
    QString label;
    int colour = 0;
    bool of_people = false;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

std::vector<LegendEntry> legend_of(const Figure& figure) {
    std::vector<LegendEntry> entries;
    for (const Panel& panel : figure.panels) {
        for (const Series& series : panel.series) {
            if (const LegendEntry entry{to_qt(series.label), series.colour, series.of_people};
                !series.ghost && std::ranges::count(entries, entry) == 0) {
                entries.push_back(entry);
            }
        }
    }
    return entries;
}

/// The number of columns that gives the largest panels, counting none as taller than
/// `tallest_shape` times its width.
int best_columns(int panels, QSizeF space, double tallest_shape) {
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= panels; ++columns) {
        const int rows = (panels + columns - 1) / columns;
        const double size =
            std::min(space.width() / columns * tallest_shape, space.height() / rows);
        if (size > largest) {
            best = columns;
            largest = size;
        }
    }
    return best;
}

/// Lays a figure out from the edges inwards; `free_` is what is left for the panels.
class FigureLayout {
public:
    FigureLayout(QGraphicsScene& scene, const Figure& figure, FigureStyle style, const Theme& theme,
                 std::vector<QRectF>& plots)
        : canvas_(scene, theme),
          plots_(&plots),
          figure_(&figure),
          compact_(style == FigureStyle::compact),
          small_(chart_font(compact_ ? 11 : 12)),
          normal_(chart_font(compact_ ? 11 : 13)) {
        const double margin = compact_ ? 10 : 22;
        free_ = scene.sceneRect().adjusted(margin, margin * 0.8, -margin, -margin * 0.6);
    }

    std::vector<FigureScene::Spot> draw() {
        add_at_top(figure_->title, chart_font(compact_ ? 13 : 19, true), canvas_.theme().ink);
        if (compact_) {
            // As many of its parts as fit.
            const QFontMetricsF metrics(small_);
            QString caption = to_qt(figure_->caption);
            while (metrics.horizontalAdvance(caption) > free_.width() && caption.contains(" · ")) {
                caption = caption.section(" · ", 0, -2);
            }
            free_.setTop(canvas_
                             .text(metrics.elidedText(caption, Qt::ElideRight, free_.width()),
                                   free_.topLeft() - QPointF(0, 2), Qt::AlignLeft | Qt::AlignTop,
                                   small_, canvas_.theme().muted)
                             .bottom() +
                         2);
        } else {
            add_at_top(figure_->subtitle, normal_, canvas_.theme().muted);
            const QFont font = chart_font(11);
            free_.setBottom(canvas_
                                .text(Canvas::wrapped(to_qt(figure_->footer), free_.width(), font),
                                      free_.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, font,
                                      canvas_.theme().muted)
                                .top() -
                            10);
            free_.setTop(free_.top() + 6);
        }
        if (!figure_->has_data()) {
            canvas_.text(
                Canvas::wrapped(to_qt(figure_->no_data), std::min(free_.width(), 520.0), normal_),
                free_.center(), Qt::AlignCenter, normal_, canvas_.theme().muted);
            return {};
        }
        if (!figure_->heat.ticks.empty()) {
            draw_colour_bar();
        } else {
            draw_legend();
        }
        return draw_panels();
    }

private:
    void add_at_top(const std::string& text, const QFont& font, QColor colour) {
        free_.setTop(canvas_
                         .text(Canvas::wrapped(to_qt(text), free_.width(), font), free_.topLeft(),
                               Qt::AlignLeft | Qt::AlignTop, font, colour)
                         .bottom() +
                     4);
    }

    void draw_legend() {
        const double line_height = normal_.pixelSize() + 7;
        QPointF pen(free_.left(), free_.top() + line_height / 2);
        std::vector<LegendEntry> entries = legend_of(*figure_);
        // "Night 1, Night 2" becomes "Night 1 2".
        const QString stem =
            entries.empty() ? QString() : entries.front().label.section(' ', 0, -2);
        if (compact_ && !stem.isEmpty() &&
            std::ranges::all_of(entries, [&](const LegendEntry& entry) {
                return entry.label.section(' ', 0, -2) == stem && entry.label.back().isDigit();
            })) {
            pen.rx() =
                canvas_
                    .text(stem, pen, Qt::AlignLeft | Qt::AlignVCenter, normal_, canvas_.theme().ink)
                    .right() +
                8;
            for (LegendEntry& entry : entries) {
                entry.label = entry.label.section(' ', -1);
            }
        }
        const double swatch = compact_ ? 11 : 18;
        for (const LegendEntry& entry : entries) {
            if (pen.x() > free_.left() &&
                pen.x() + swatch + 5 + text_width(entry.label, normal_) > free_.right()) {
                pen = {free_.left(), pen.y() + line_height};
            }
            if (entry.of_people) {
                canvas_.diamond(pen + QPointF(swatch / 2, 0), normal_.pixelSize() * 0.45);
            } else {
                canvas_.line(pen, pen + QPointF(swatch, 0),
                             canvas_.colour_in(*figure_, entry.colour),
                             figure_->kind == FigureKind::stacked_bars ? 11 : 3,
                             entry.colour == Series::neutral ? Qt::DotLine : Qt::SolidLine);
            }
            pen.rx() = canvas_
                           .text(entry.label, pen + QPointF(swatch + 5, 0),
                                 Qt::AlignLeft | Qt::AlignVCenter, normal_, canvas_.theme().ink)
                           .right() +
                       swatch * 0.9;
        }
        free_.setTop(pen.y() + line_height / 2 + (compact_ ? 6 : 10));
    }

    void draw_colour_bar() {
        const Scale& scale = figure_->heat;
        const QRectF label =
            canvas_.text(to_qt(scale.label), free_.topLeft(), Qt::AlignLeft | Qt::AlignTop, normal_,
                         canvas_.theme().ink);
        const QRectF bar(label.right() + 20, label.top() + 3,
                         std::clamp(free_.right() - label.right() - 30, 60.0, 260.0), 10);
        constexpr int slices = 52;
        for (int i = 0; i < slices; ++i) {
            canvas_.box({bar.left() + bar.width() * i / slices, bar.top(),
                         bar.width() / slices + 0.5, bar.height()},
                        canvas_.heat_colour(*figure_, (i + 0.5) / slices));
        }
        for (const Tick& tick : scale.ticks) {
            canvas_.text(
                to_qt(tick.label),
                {bar.left() + bar.width() * (tick.at - scale.low) / (scale.high - scale.low),
                 bar.bottom() + 2},
                Qt::AlignHCenter | Qt::AlignTop, small_, canvas_.theme().muted);
        }
        free_.setTop(bar.bottom() + 26);
    }

    /// Draws the axes' names, and leaves in `free_` the box around all the plots.
    void draw_axis_labels(double heading) {
        double tick_width = 0;
        for (const Tick& tick : figure_->y.ticks) {
            tick_width = std::max(tick_width, text_width(to_qt(tick.label), small_));
        }
        const QRectF outer = free_;
        const double line = normal_.pixelSize() + 5;
        free_.adjust(line + std::min(tick_width, outer.width() / 2) + 10, 0, -6,
                     -(line + small_.pixelSize() + 12));
        canvas_.text(to_qt(figure_->x.label), {free_.center().x(), outer.bottom()},
                     Qt::AlignHCenter | Qt::AlignBottom, normal_, canvas_.theme().ink);
        canvas_.upright_text(to_qt(figure_->y.label),
                             {outer.left() + line / 2 - 2, free_.center().y() + heading / 2},
                             normal_, canvas_.theme().ink);
    }

    std::vector<FigureScene::Spot> draw_panels() {
        const int count = static_cast<int>(figure_->panels.size());
        const double heading = figure_->panels.front().title.empty() ? 0 : normal_.pixelSize() + 12;
        const bool is_map = figure_->kind == FigureKind::floor_map;
        if (!is_map) {
            draw_axis_labels(heading);
        }
        const int columns =
            figure_->columns > 0
                ? figure_->columns
                : best_columns(count, free_.size(), figure_->heat.ticks.empty() ? 1.3 : 0.8);
        const int rows = (count + columns - 1) / columns;
        const QSizeF gap(compact_ ? 8 : 22, figure_->kind == FigureKind::heat_map ? 8 : 22);
        const QSizeF step((free_.width() + gap.width()) / columns,
                          (free_.height() + gap.height()) / rows);
        const QSizeF plot_size(step.width() - gap.width(), step.height() - gap.height() - heading);

        std::vector<FigureScene::Spot> spots;
        for (int i = 0; i < count && plot_size.width() > 4 && plot_size.height() > 4; ++i) {
            const Panel& panel = figure_->panels[i];
            const int row = i / columns;
            const QPointF corner =
                free_.topLeft() + QPointF(step.width() * (i % columns), step.height() * row);
            const QFont bold = chart_font(normal_.pixelSize(), true);
            canvas_.text(QFontMetricsF(bold).elidedText(to_qt(panel.title), Qt::ElideRight,
                                                        plot_size.width()),
                         corner, Qt::AlignLeft | Qt::AlignTop, bold, canvas_.theme().ink);
            const QRectF plot(corner + QPointF(0, heading), plot_size);
            plots_->push_back(plot);
            if (is_map) {
                draw_floor_map(canvas_, *figure_, panel.map, plot, spots);
            } else {
                draw_panel(canvas_, *figure_, panel, {plot, i % columns == 0, i + columns >= count},
                           small_, spots);
            }
        }
        return spots;
    }

    Canvas canvas_;
    std::vector<QRectF>* plots_;
    const Figure* figure_;
    bool compact_;
    QFont small_;
    QFont normal_;
    QRectF free_;
};

}  // namespace

FigureScene::FigureScene(const Figure& figure, QSizeF size, FigureStyle style, const Theme& theme)
    : QGraphicsScene({QPointF(), size}) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(theme.paper);
    spots_ = FigureLayout(*this, figure, style, theme, plots_).draw();
}

int FigureScene::spot_at(QPointF place) const {
    const Spot* nearest = nullptr;
    for (const Spot& spot : spots_) {
        if (spot.area.contains(place) &&
            (nearest == nullptr || QLineF(place, spot.area.center()).length() <
                                       QLineF(place, nearest->area.center()).length())) {
            nearest = &spot;
        }
    }
    return nearest != nullptr ? static_cast<int>(nearest - spots_.data()) : -1;
}

}  // namespace aislelab
