#include "ui/pages/replay/stage_view.h"

#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

#include "simcore/formats/layouts/legend.h"
#include "ui/pages/replay/sketch_painter.h"
#include "ui/plan/plan_colours.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr double trail_seconds = 6;
constexpr int trail_points = 60;
/// Opacities, for the hunters that matter less.
constexpr double faint_sketch = 0.25;
constexpr double faint_body = 0.55;
/// In pixels. A plan whose squares would be smaller opens zoomed in, and follows the player.
constexpr double least_opening_side = 16;
constexpr double largest_fitted_side = 56;

int rows_of(const Scenery& scenery) {
    return scenery.width > 0 ? static_cast<int>(scenery.letters.size()) / scenery.width : 0;
}

/// The plan's own colours, toned down so that the bodies and the sketch stand out.
QColor stage_colour(char letter, const std::vector<Fixture>& fixtures) {
    const QColor colour = square_colour(is_marker_letter(letter) ? '.' : letter, fixtures);
    return QColor::fromHsl(
        colour.hslHue(),
        colour.hslSaturation() * (letter == '.' || is_marker_letter(letter) ? 10 : 6) / 10,
        colour.lightness());
}

}  // namespace

StageView::StageView(const QString& name) {
    setObjectName(name);
    setAccessibleName("The plan from above");
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void StageView::set_scenery(Scenery scenery) {
    if (scenery != scenery_) {
        scenery_ = std::move(scenery);
        floor_ = {};
        side_ = least_opening_side;
    }
    set_view({});
}

void StageView::set_view(Snapshot snapshot, std::vector<BodyTrail> trails) {
    snapshot_ = std::move(snapshot);
    trails_ = std::move(trails);
    update();
}

void StageView::set_frame(const Recording& recording, std::size_t frame) {
    frame = std::min(frame, recording.frames.size() - 1);
    const FilmFrame& now = recording.frames[frame];
    std::vector<BodyTrail> trails(now.players.size());
    for (int hunter = 1; hunter <= std::ssize(now.hunters); ++hunter) {
        trails.push_back({hunter, {}});
    }
    names_ = recording.hunter_names;
    const auto stride =
        static_cast<std::size_t>(std::max(1.0, trail_seconds * recording.tick_rate / trail_points));
    for (std::size_t back = std::min<std::size_t>(trail_points, frame / stride) + 1; back-- > 0;) {
        const FilmFrame& then = recording.frames[frame - back * stride];
        for (std::size_t i = 0; i < std::min(now.players.size(), then.players.size()); ++i) {
            trails[i].places.push_back(then.players[i].position);
        }
        for (std::size_t i = 0; i < std::min(now.hunters.size(), then.hunters.size()); ++i) {
            trails[now.players.size() + i].places.push_back(then.hunters[i].position);
        }
    }
    set_view(recording.snapshot(frame), std::move(trails));
}

void StageView::set_hidden(const HiddenLayers& hidden) {
    hidden_ = hidden;
    update();
}

void StageView::follow_hunter(int hunter) {
    followed_ = hunter;
    update();
}

int StageView::prominent_hunter() const {
    if (followed_ > 0 || snapshot_.players.empty()) {
        return followed_;
    }
    return hunter_that_matters(snapshot_.hunters, snapshot_.players.front().position);
}

double StageView::square_side() const {
    return std::max(
        side_, std::min({1.0 * width() / std::max(1, scenery_.width),
                         1.0 * height() / std::max(1, rows_of(scenery_)), largest_fitted_side}));
}

QTransform StageView::to_screen() const {
    const QSizeF squares(std::max(1, scenery_.width), std::max(1, rows_of(scenery_)));
    double side = square_side();
    side = side >= 4 ? std::floor(side) : side;  // Whole pixels keep the edges sharp.
    const double scale = side / scenery_.square_size;
    const Vec2 focus = snapshot_.players.empty() ? Vec2() : snapshot_.players.front().position;
    const auto origin = [](double room, double plan, double followed) {
        return std::round(plan <= room ? (room - plan) / 2
                                       : std::clamp(room / 2 - followed, room - plan, 0.0));
    };
    return {scale,
            0,
            0,
            scale,
            origin(width(), squares.width() * side, focus.x * scale),
            origin(height(), squares.height() * side, focus.y * scale)};
}

void StageView::paint_floor(QPainter& painter, const QTransform& view) {
    if (floor_.isNull() || floor_is_dark_ != theme().dark) {
        floor_is_dark_ = theme().dark;
        floor_ = QImage(scenery_.width, rows_of(scenery_), QImage::Format_RGB32);
        for (int i = 0; i < floor_.width() * floor_.height(); ++i) {
            floor_.setPixelColor(i % scenery_.width, i / scenery_.width,
                                 stage_colour(scenery_.letters[i], scenery_.fixtures));
        }
    }
    const QRectF plan =
        view.mapRect(QRectF(QPointF(), QSizeF(floor_.size()) * scenery_.square_size));
    painter.drawImage(plan, floor_);
    painter.setClipRect(plan);
    const double side = plan.width() / scenery_.width;
    painter.setFont(chart_font(std::max(1, static_cast<int>(side * 0.6)), true));
    for (int i = 0; i < floor_.width() * floor_.height() && side >= 8; ++i) {
        const char letter = scenery_.letters[i];
        if (is_marker_letter(letter) && letter != marker::hunter && letter != marker::start) {
            const QPoint at(i % scenery_.width, i / scenery_.width);
            painter.setPen(letter == marker::exit ? theme().good : theme().muted);
            painter.drawText(QRectF(plan.topLeft() + QPointF(at) * side, QSizeF(side, side)),
                             Qt::AlignCenter, QChar(letter));
        }
    }
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    if (scenery_.width == 0) {
        return;
    }
    QPainter painter(this);
    const QTransform view = to_screen();
    paint_floor(painter, view);
    if (snapshot_.blackout) {
        painter.fillRect(rect(), QColor(4, 8, 24, 110));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    SketchPainter sketch(painter, view, scenery_.square_size);
    const auto fade_unless_prominent = [&, prominent = prominent_hunter()](int hunter,
                                                                           double opacity) {
        painter.setOpacity(prominent > 0 && hunter > 0 && hunter != prominent ? opacity : 1);
    };
    const auto paint_sketch = [&](bool over_bodies) {
        for (const SketchItem& item : snapshot_.sketch) {
            const bool is_over =
                item.shape == SketchShape::label || item.shape == SketchShape::meter;
            if (is_over == over_bodies && !hidden_[static_cast<std::size_t>(item.layer)]) {
                fade_unless_prominent(item.hunter, faint_sketch);
                sketch.paint(item);
            }
        }
    };
    paint_sketch(false);
    for (const BodyTrail& trail : trails_) {
        fade_unless_prominent(trail.hunter, faint_sketch);
        sketch.paint_trail(trail.places,
                           trail.hunter > 0 ? SketchTone::hunter : SketchTone::player);
    }
    for (std::size_t i = 0; i < snapshot_.hunters.size(); ++i) {
        const HunterShot& hunter = snapshot_.hunters[i];
        fade_unless_prominent(static_cast<int>(i) + 1, faint_body);
        sketch.paint(hunter);
        if (names_.size() > 1 && i < names_.size() && hunter.state != "away") {
            sketch.paint_name(names_[i], hunter.position);
        }
    }
    painter.setOpacity(1);
    for (const PlayerShot& player : snapshot_.players) {
        sketch.paint(player);
    }
    paint_sketch(true);
}

void StageView::wheelEvent(QWheelEvent* event) {
    side_ = std::min(square_side() * std::pow(1.2, event->angleDelta().y() / 120.0), 200.0);
    update();
}

bool StageView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const QPointF place = to_screen().inverted().map(QPointF(help.pos())) / scenery_.square_size;
    if (place.x() >= 0 && place.y() >= 0 && place.x() < scenery_.width &&
        place.y() < rows_of(scenery_)) {
        const QPoint at(static_cast<int>(place.x()), static_cast<int>(place.y()));
        const auto fixture =
            std::ranges::find(scenery_.fixtures, scenery_.letters[at.y() * scenery_.width + at.x()],
                              &Fixture::letter);
        QString text = QString("Square %1,%2").arg(at.x()).arg(at.y());
        if (fixture != scenery_.fixtures.end()) {
            text += ": " + to_qt(fixture->name) + (fixture->blocks_sight ? ", blocks sight" : "");
        }
        QToolTip::showText(help.globalPos(), as_tooltip(text), this);
    }
    return true;
}

}  // namespace aislelab
