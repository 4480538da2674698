#include "ui/pages/replay/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/pages/replay/sketch_painter.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr std::array lane_names{"State", "Stamina", "Events"};
constexpr int lane_height = 16;
constexpr int lane_gap = 3;
constexpr int lane_name_width = 54;

/// The hunter that is nearest to a chase; null if there are none.
const HunterShot* most_alert(const FilmFrame& frame) {
    const auto found = std::ranges::max_element(frame.hunters, {}, &HunterShot::threat);
    return found != frame.hunters.end() ? &*found : nullptr;
}

SketchTone tone_of_event(const Moment& moment) {
    if (moment.kind == "heard") {
        return SketchTone::sound;
    }
    if (moment.kind == "item_picked" || moment.kind == "scanned" || moment.kind == "escaped" ||
        moment.kind == "chase_ended") {
        return SketchTone::clear;
    }
    return moment.why.empty() ? SketchTone::neutral : SketchTone::hunter;
}

}  // namespace

Timeline::Timeline(const QString& name) {
    setObjectName(name);
    setAccessibleName("Time in the run");
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(static_cast<int>(lane_names.size()) * (lane_height + lane_gap) + lane_gap);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::set_recording(std::shared_ptr<const Recording> recording, int frames) {
    recording_ = std::move(recording);
    setRange(0, frames - 1);
    setPageStep(5 * recording_->tick_rate);
    update();
}

QRectF Timeline::lane(int number) const {
    return {lane_name_width, static_cast<double>(lane_gap + number * (lane_height + lane_gap)),
            width() - lane_name_width - 6.0, lane_height};
}

double Timeline::x_of(double frame) const {
    return lane(0).left() + lane(0).width() * frame / std::max(1, maximum());
}

int Timeline::frame_at(double x) const {
    return std::clamp(qRound((x - lane(0).left()) / lane(0).width() * maximum()), 0, maximum());
}

void Timeline::paint_lanes(QPainter& painter) const {
    const std::vector<FilmFrame>& frames = recording_->frames;
    const int count = static_cast<int>(frames.size());
    const auto state_at = [&](int frame) {
        const HunterShot* hunter = most_alert(frames[frame]);
        return hunter != nullptr ? std::pair<int, std::string_view>(hunter->threat, hunter->state)
                                 : std::pair<int, std::string_view>();
    };
    for (int start = 0, end = 0; start < count; start = end) {
        const auto state = state_at(start);
        while (end < count && state_at(end) == state) {
            ++end;
        }
        const QRectF box(x_of(start), lane(0).top(),
                         std::max(1.0, x_of(std::min(end, maximum())) - x_of(start)), lane_height);
        painter.fillRect(box, threat_colour(state.first));
        if (QFontMetricsF(painter.font()).horizontalAdvance(to_qt(state.second)) + 4 <
            box.width()) {
            painter.setPen(ink_on(threat_colour(state.first)));
            painter.drawText(box, Qt::AlignCenter, to_qt(state.second));
        }
    }
    QPolygonF stamina{lane(1).bottomLeft()};
    for (int frame = 0; frame < count; frame += std::max(1, count / std::max(1, width()))) {
        const PlayerShot& player = frames[frame].players.front();
        stamina.append({x_of(frame), lane(1).bottom() - lane_height * player.stamina /
                                                            std::max(player.full_stamina, 1e-9)});
    }
    stamina.append({stamina.back().x(), lane(1).bottom()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(tone_colour(SketchTone::player), 0.5));
    painter.drawPolygon(stamina);
}

void Timeline::paint_events(QPainter& painter) const {
    for (const Moment& moment : recording_->moments) {
        const bool major = moment.kind == "sting" || &moment == &recording_->moments.back();
        painter.setBrush(tone_colour(tone_of_event(moment)));
        painter.drawEllipse(QPointF(x_of(moment.tick - 1), lane(2).center().y()), major ? 5 : 3,
                            major ? 5 : 3);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (!recording_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chart_font(11));
    for (int i = 0; i < std::ssize(lane_names); ++i) {
        painter.fillRect(lane(i), theme().window);
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, lane(i).top(), lane_name_width, lane_height), Qt::AlignVCenter,
                         lane_names[i]);
    }
    paint_lanes(painter);
    paint_events(painter);
    painter.setPen(QPen(hasFocus() ? theme().accent : theme().ink, 2));
    painter.drawLine(QLineF(x_of(value()), 0, x_of(value()), height()));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    emit sliderPressed();
    setValue(frame_at(event->position().x()));
}

/// The page has the keys, for wherever the focus is.
void Timeline::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !recording_) {
        return QAbstractSlider::event(event);
    }
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    QStringList near;
    for (const Moment& moment : recording_->moments) {
        if (std::abs(x_of(moment.tick - 1) - help.x()) < 6) {
            near.append(to_qt(moment.sentence));
        }
    }
    QToolTip::showText(help.globalPos(), near.isEmpty() ? QString() : as_tooltip(near.join('\n')),
                       this);
    return true;
}

}  // namespace aislelab
