#include "ui/charts/panel_drawing.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>
#include <map>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

/// Past this many points a series reads better, and draws much faster, without markers.
constexpr std::size_t most_markers = 60;
/// Pixels by which the chart overhangs the plot, so that a marker at 0 or 100% is not cut.
constexpr double overhang = 6;
constexpr double pointing_reach = 9;

QList<QPointF> line_through(const std::vector<PlotPoint>& points, double Estimate::* part) {
    QList<QPointF> line;
    line.reserve(std::ssize(points));
    for (const PlotPoint& point : points) {
        line.append({point.x, point.y.*part});
    }
    return line;
}

class PanelDrawing {
public:
    PanelDrawing(const Canvas& canvas, const Figure& figure, const Panel& panel,
                 const PanelPlace& place, const QFont& tick_font,
                 std::vector<FigureScene::Spot>& spots)
        : canvas_(canvas),
          figure_(&figure),
          panel_(&panel),
          place_(place),
          font_(tick_font),
          spots_(&spots) {}

    void draw() {
        draw_y_ticks();
        draw_x_ticks();
        if (figure_->kind == FigureKind::heat_map) {
            draw_heat();
        } else if (figure_->kind == FigureKind::stacked_bars) {
            draw_bars();
        } else if (figure_->kind == FigureKind::intervals) {
            draw_marks();
            draw_intervals();
        } else {
            draw_targets();
            draw_marks();
            draw_lines();
        }
    }

private:
    [[nodiscard]] double x_of(double value) const {
        return place_.plot.left() +
               place_.plot.width() * (value - figure_->x.low) / (figure_->x.high - figure_->x.low);
    }

    [[nodiscard]] double y_of(double value) const {
        return place_.plot.bottom() -
               place_.plot.height() * (value - figure_->y.low) / (figure_->y.high - figure_->y.low);
    }

    void draw_y_ticks() const {
        double last_label = place_.plot.bottom() + 100;
        for (const Tick& tick : figure_->y.ticks) {
            const double y = y_of(tick.at);
            if (figure_->kind != FigureKind::heat_map) {
                canvas_.line({place_.plot.left(), y}, {place_.plot.right(), y},
                             tick.at == 0 ? canvas_.theme().rule : canvas_.theme().grid);
            }
            if (place_.labels_left && last_label - y > font_.pixelSize() + 2) {
                canvas_.text(to_qt(tick.label), {place_.plot.left() - 6, y},
                             Qt::AlignRight | Qt::AlignVCenter, font_, canvas_.theme().muted);
                last_label = y;
            }
        }
    }

    void draw_x_ticks() const {
        const std::vector<Tick>& ticks = figure_->x.ticks;
        double widest = 0;
        for (const Tick& tick : ticks) {
            widest = std::max(widest, text_width(to_qt(tick.label), font_));
        }
        const double spacing =
            ticks.size() > 1 ? x_of(ticks[1].at) - x_of(ticks[0].at) : widest + 8;
        const auto stride =
            static_cast<std::size_t>(std::ceil((widest + 8) / std::max(spacing, 1e-3)));
        for (std::size_t i = 0; i < ticks.size() && place_.labels_below; i += stride) {
            const QPointF foot(x_of(ticks[i].at), place_.plot.bottom());
            canvas_.line(foot, foot + QPointF(0, 4), canvas_.theme().rule);
            canvas_.text(to_qt(ticks[i].label), foot + QPointF(0, 6),
                         Qt::AlignHCenter | Qt::AlignTop, font_, canvas_.theme().muted);
        }
    }

    void draw_marks() const {
        for (const Mark& mark : panel_->marks) {
            if (mark.x >= figure_->x.low && mark.x <= figure_->x.high) {
                canvas_.line(
                    {x_of(mark.x), place_.plot.top()}, {x_of(mark.x), place_.plot.bottom()},
                    mark.colour == Series::neutral ? canvas_.theme().muted
                                                   : canvas_.colour_in(*figure_, mark.colour),
                    1.2, Qt::DashLine);
            }
        }
    }

    void draw_targets() const {
        const double half_width = std::min(x_of(0.2) - x_of(0), 26.0);
        for (const TargetBand& band : panel_->targets) {
            const QColor colour = canvas_.colour_in(*figure_, band.colour);
            const QRectF box(QPointF(x_of(band.x) - half_width, y_of(band.high)),
                             QPointF(x_of(band.x) + half_width, y_of(band.low)));
            if (box.intersects(place_.plot)) {
                canvas_.scene().addRect(box & place_.plot, QPen(faded(colour, 0.55), 1),
                                        faded(colour, 0.1));
            }
        }
    }

    void draw_intervals() const {
        for (const Series& series : panel_->series) {
            const QColor colour = canvas_.colour_in(*figure_, series.colour);
            for (const PlotPoint& point : series.points) {
                const QPointF dot(x_of(point.y.value), y_of(point.x));
                const QPointF low(x_of(point.y.low), dot.y());
                const QPointF high(x_of(point.y.high), dot.y());
                canvas_.line(low, high, colour, 2);
                canvas_.scene().addEllipse({dot - QPointF(4, 4), QSizeF(8, 8)}, Qt::NoPen, colour);
                spots_->push_back(
                    {QRectF(low, high).adjusted(-pointing_reach, -5, pointing_reach, 5),
                     to_qt(figure_->y.ticks[std::lround(point.x)].label + ", " + series.label +
                           "\n" + with_limits(point.y)),
                     point.origin});
            }
        }
    }

    [[nodiscard]] std::string with_limits(const Estimate& value) const {
        return figure_->value_text(value.value) + " (" + figure_->value_text(value.low) + " to " +
               figure_->value_text(value.high) + ")";
    }

    void add_spot(const QRectF& area, const Series& series, const PlotPoint& point) const {
        if (series.ghost || !place_.plot.adjusted(-1, -1, 1, 1).contains(area.center())) {
            return;
        }
        const auto tick = figure_->x.ticks.size() == 1 && series.points.size() == 1
                              ? figure_->x.ticks.begin()
                              : std::ranges::find(figure_->x.ticks, point.x, &Tick::at);
        const std::string x = tick != figure_->x.ticks.end() ? tick->label : short_text(point.x);
        std::string text = (panel_->title.empty() ? "" : panel_->title + ", ") + series.label +
                           "\n" + figure_->x.label + ": " + x + "\n";
        const std::string_view unit = series.of_people ? "attempt" : "bot";
        text += point.bots > 0 ? with_limits(point.y) + ", " + counted(point.bots, unit)
                               : figure_->value_text(point.y.value);
        for (const TargetBand& band : panel_->targets) {
            if (band.x == point.x && band.colour == series.colour) {
                text += "\nTarget: " + figure_->value_text(band.low) + " to " +
                        figure_->value_text(band.high);
            }
        }
        spots_->push_back({area, to_qt(text), point.origin});
    }

    void draw_bars() const {
        std::map<double, double> stacked;
        for (const Series& series : panel_->series) {
            for (const PlotPoint& point : series.points) {
                const double base =
                    std::exchange(stacked[point.x], stacked[point.x] + point.y.value);
                const QRectF bar(QPointF(x_of(point.x - 0.35), y_of(base + point.y.value)),
                                 QPointF(x_of(point.x + 0.35), y_of(base)));
                canvas_.box(bar, canvas_.colour_in(*figure_, series.colour));
                add_spot(bar, series, point);
            }
        }
    }

    void draw_heat() const {
        std::vector<std::tuple<QString, QPointF, QColor>> numbers;
        double row = 0;
        for (const Series& series : panel_->series) {
            for (const PlotPoint& point : series.points) {
                const QRectF cell(QPointF(x_of(point.x - 0.5), y_of(row + 0.5)),
                                  QPointF(x_of(point.x + 0.5), y_of(row - 0.5)));
                if (!place_.plot.contains(cell.center())) {
                    continue;
                }
                const double place =
                    (point.y.value - figure_->heat.low) / (figure_->heat.high - figure_->heat.low);
                const double gap = std::min(cell.width(), cell.height()) > 8 ? 0.5 : -0.3;
                const QColor colour = canvas_.heat_colour(*figure_, place);
                canvas_.box(cell.adjusted(gap, gap, -gap, -gap), colour);
                const QString value = figure_->percent
                                          ? QString::number(qRound(100 * point.y.value))
                                          : QString::number(point.y.value, 'f', 1);
                if (text_width("100", font_) + 6 < cell.width() &&
                    font_.pixelSize() + 4 < cell.height()) {
                    numbers.emplace_back(value, cell.center(), colour);
                }
                add_spot(cell, series, point);
            }
            ++row;
        }
        draw_contour();
        for (const auto& [value, centre, colour] : numbers) {
            const QSizeF size(text_width(value, font_) + 2, font_.pixelSize());
            canvas_.box({centre - QPointF(size.width(), size.height()) / 2, size}, colour);
            canvas_.text(value, centre, Qt::AlignCenter, font_, ink_on(colour));
        }
    }

    void draw_contour() const {
        const auto is_shown = [&](Place at) {
            return place_.plot.contains(x_of(at.x), y_of(at.y));
        };
        QPainterPath lines;
        for (const auto& [start, end] : panel_->contour) {
            if (is_shown(start) && is_shown(end)) {
                lines.moveTo(x_of(start.x), y_of(start.y));
                lines.lineTo(x_of(end.x), y_of(end.y));
            }
        }
        if (panel_->here && is_shown(*panel_->here)) {
            const double radius =
                std::clamp(std::min(x_of(1) - x_of(0), y_of(0) - y_of(1)) * 0.45, 3.0, 14.0);
            lines.addEllipse({x_of(panel_->here->x), y_of(panel_->here->y)}, radius, radius);
        }
        // Light on dark, to show on any colour of the ramp.
        canvas_.scene().addPath(
            lines, QPen(faded(light_theme().ink, 0.6), 3.6, Qt::SolidLine, Qt::RoundCap));
        canvas_.scene().addPath(lines, QPen(light_theme().paper, 1.8, Qt::SolidLine, Qt::RoundCap));
    }

    static QValueAxis* hidden_axis(const Scale& scale, double pixels) {
        const double extra = (scale.high - scale.low) * overhang / pixels;
        auto* axis = new QValueAxis;
        axis->setRange(scale.low - extra, scale.high + extra);
        axis->setVisible(false);
        return axis;
    }

    void add_series(QAbstractSeries* series) const {
        chart_->addSeries(series);
        for (QAbstractAxis* axis : chart_->axes()) {
            series->attachAxis(axis);
        }
    }

    void add_band(const Series& series) const {
        QColor colour = canvas_.colour_in(*figure_, series.colour);
        if (series.points.size() == 1) {
            colour = series.ghost ? faded(colour, 0.35) : colour;
            const PlotPoint& point = series.points.front();
            const auto y_inside = [&](double value) {
                return std::clamp(y_of(value), place_.plot.top(), place_.plot.bottom());
            };
            if (point.x >= figure_->x.low && point.x <= figure_->x.high) {
                canvas_.line({x_of(point.x), y_inside(point.y.low)},
                             {x_of(point.x), y_inside(point.y.high)}, colour, 1.5);
            }
            if (series.ghost) {
                const double y = y_inside(point.y.value);
                canvas_.line({x_of(point.x) - 5, y}, {x_of(point.x) + 5, y}, colour, 2);
            }
            return;
        }
        if (series.ghost) {
            return;
        }
        auto* band = new QAreaSeries;
        auto* upper = new QLineSeries(band);
        auto* lower = new QLineSeries(band);
        upper->replace(line_through(series.points, &Estimate::high));
        lower->replace(line_through(series.points, &Estimate::low));
        band->setUpperSeries(upper);
        band->setLowerSeries(lower);
        add_series(band);
        // The more bands overlap, the paler each is.
        colour.setAlpha(series.colour == Series::neutral
                            ? 14
                            : std::clamp(130 / static_cast<int>(panel_->series.size()), 14, 40));
        band->setBrush(colour);
        band->setPen(Qt::NoPen);
    }

    void add_line(const Series& series) const {
        const QColor colour = canvas_.colour_in(*figure_, series.colour);
        auto* line = new QLineSeries;
        line->replace(
            line_through(series.fit.empty() ? series.points : series.fit, &Estimate::value));
        add_series(line);
        line->setPen(QPen(colour, 2, series.colour == Series::neutral ? Qt::DotLine : Qt::SolidLine,
                          Qt::RoundCap, Qt::RoundJoin));
        if (series.ghost) {
            line->setPen(QPen(faded(colour, 0.65), 1.6, Qt::DashLine));
        } else if (figure_->kind == FigureKind::points && series.points.size() <= most_markers) {
            auto* markers = new QScatterSeries;
            markers->setMarkerSize(font_.pixelSize() * 0.6);
            markers->replace(line_through(series.points, &Estimate::value));
            add_series(markers);
            markers->setBrush(colour);
            markers->setPen(QPen(canvas_.theme().paper, 0.8));
        }
        for (const PlotPoint& point : series.points) {
            add_spot({x_of(point.x) - pointing_reach, y_of(point.y.value) - pointing_reach,
                      2 * pointing_reach, 2 * pointing_reach},
                     series, point);
        }
    }

    void add_diamonds(const Series& series) const {
        for (const PlotPoint& point : series.points) {
            const QPointF at(x_of(point.x), y_of(point.y.value));
            if (place_.plot.adjusted(-1, -1, 1, 1).contains(at)) {
                canvas_.line({at.x(), std::min(y_of(point.y.low), place_.plot.bottom())},
                             {at.x(), std::max(y_of(point.y.high), place_.plot.top())},
                             canvas_.theme().ink, 1.5);
                canvas_.diamond(at, font_.pixelSize() * 0.5);
                add_spot(
                    {at - QPointF(pointing_reach, pointing_reach), QSizeF(2, 2) * pointing_reach},
                    series, point);
            }
        }
    }

    void draw_lines() {
        chart_ = new QChart;
        canvas_.scene().addItem(chart_);
        chart_->legend()->hide();
        chart_->setBackgroundVisible(false);
        chart_->setMargins({});
        chart_->layout()->setContentsMargins(0, 0, 0, 0);
        chart_->addAxis(hidden_axis(figure_->x, place_.plot.width()), Qt::AlignBottom);
        chart_->addAxis(hidden_axis(figure_->y, place_.plot.height()), Qt::AlignLeft);
        const QRectF area = place_.plot.adjusted(-overhang, -overhang, overhang, overhang);
        chart_->setGeometry(area);
        chart_->setPlotArea({QPointF(), area.size()});
        chart_->layout()->activate();
        for (const Series& series : panel_->series) {
            if (!series.of_people) {
                add_band(series);
            }
        }
        for (const Series& series : panel_->series) {
            series.of_people ? add_diamonds(series) : add_line(series);
        }
    }

    Canvas canvas_;
    const Figure* figure_;
    const Panel* panel_;
    PanelPlace place_;
    QFont font_;
    std::vector<FigureScene::Spot>* spots_;
    QChart* chart_ = nullptr;
};

/// On a scale with one place, as in a game of one night, the series would hide each other.
Panel side_by_side(const Figure& figure, Panel panel) {
    if (figure.kind != FigureKind::points || figure.x.ticks.size() != 1 ||
        panel.series.size() < 2) {
        return panel;
    }
    const double spacing =
        (figure.x.high - figure.x.low) * 0.7 / static_cast<double>(panel.series.size());
    double shift = -spacing * static_cast<double>(panel.series.size() - 1) / 2;
    for (Series& series : panel.series) {
        for (PlotPoint& point : series.points) {
            point.x += shift;
        }
        for (TargetBand& band : panel.targets) {
            band.x += band.colour == series.colour && !series.ghost ? shift : 0;
        }
        shift += spacing;
    }
    return panel;
}

}  // namespace

void draw_panel(const Canvas& canvas, const Figure& figure, const Panel& panel,
                const PanelPlace& place, const QFont& tick_font,
                std::vector<FigureScene::Spot>& spots) {
    PanelDrawing(canvas, figure, side_by_side(figure, panel), place, tick_font, spots).draw();
}

}  // namespace aislelab
