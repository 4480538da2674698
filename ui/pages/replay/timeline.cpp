#include "ui/pages/replay/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/pages/replay/run_facts.h"
#include "ui/pages/replay/sketch_painter.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

// In pixels. Many hunters share a fixed height.
constexpr int lane_pitch = 18;
constexpr int room_for_hunters = 140;
constexpr int least_named_pitch = 10;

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
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::set_recording(std::shared_ptr<const Recording> recording, int frames) {
    recording_ = std::move(recording);
    const std::vector<FilmFrame>& film = recording_->frames;
    const int hunters = static_cast<int>(film.front().hunters.size());
    lane_names_.clear();
    spans_.clear();
    for (int lane = 0; lane < hunters; ++lane) {
        lane_names_ << to_qt(name_of_hunter(*recording_, lane + 1));
        for (int frame = 0; frame < std::ssize(film) && lane < std::ssize(film[frame].hunters);
             ++frame) {
            const HunterShot& shot = film[frame].hunters[lane];
            if (frame == 0 || shot.state != spans_.back().shot->state ||
                shot.threat != spans_.back().shot->threat) {
                spans_.push_back({lane, frame, frame, &shot});
            }
            ++spans_.back().end;
        }
    }
    lane_names_ << "Stamina" << "Events";
    name_width_ = 0;
    for (const QString& name : lane_names_) {
        name_width_ = std::clamp(QFontMetrics(chart_font(11, true)).horizontalAdvance(name) + 6,
                                 name_width_, 110);
    }
    pitch_ = std::clamp(room_for_hunters / std::max(hunters, 1), 2, hunters > 3 ? 12 : lane_pitch);
    chosen_ = 0;
    setFixedHeight(hunters * pitch_ + 2 * lane_pitch + 2);
    setRange(0, frames - 1);
    setPageStep(5 * recording_->tick_rate);
    update();
}

QRectF Timeline::lane(int number) const {
    const int hunters = hunter_count();
    const int pitch = number < hunters ? pitch_ : lane_pitch;
    return QRect(
        name_width_,
        2 + std::min(number, hunters) * pitch_ + std::max(number - hunters, 0) * lane_pitch,
        width() - name_width_ - 6, pitch - (pitch == lane_pitch ? 2 : 1));
}

int Timeline::hunter_lane_at(double y) const {
    const int number = static_cast<int>(y - 2) / std::max(pitch_, 1);
    return number >= 0 && number < hunter_count() ? number : -1;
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
    for (const StateSpan& span : spans_) {
        if (span.shot->state == "away") {
            continue;
        }
        const QRectF box(x_of(span.start), lane(span.lane).top(),
                         std::max(1.0, x_of(std::min(span.end, maximum())) - x_of(span.start)),
                         lane(span.lane).height());
        const QColor colour = threat_colour(span.shot->threat);
        const QString state = to_qt(span.shot->state);
        painter.fillRect(box, colour);
        const bool is_news = hunter_count() == 1 || span.shot->threat > 0;
        if (is_news && pitch_ >= least_named_pitch &&
            painter.fontMetrics().horizontalAdvance(state) + 4 < box.width()) {
            painter.setPen(ink_on(colour));
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, state);
        }
    }
    const QRectF bar = lane(hunter_count());
    QPolygonF stamina{bar.bottomLeft()};
    for (int frame = 0; frame < count; frame += std::max(1, count / std::max(1, width()))) {
        const PlayerShot& player = frames[frame].players.front();
        stamina.append({x_of(frame), bar.bottom() - bar.height() * player.stamina /
                                                        std::max(player.full_stamina, 1e-9)});
    }
    stamina.append({stamina.back().x(), bar.bottom()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(tone_colour(SketchTone::player), 0.5));
    painter.drawPolygon(stamina);
}

void Timeline::paint_events(QPainter& painter) const {
    for (const Moment& moment : recording_->moments) {
        const bool major = moment.kind == "sting" || &moment == &recording_->moments.back();
        painter.setBrush(tone_colour(tone_of_event(moment)));
        painter.drawEllipse(QPointF(x_of(moment.tick - 1), lane(hunter_count() + 1).center().y()),
                            major ? 5 : 3, major ? 5 : 3);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (!recording_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int letters = pitch_ < lane_pitch ? 10 : 11;
    for (int i = 0; i < lane_names_.size(); ++i) {
        painter.fillRect(lane(i), theme().window);
        painter.setFont(chart_font(letters, i + 1 == chosen_));
        painter.setPen(i + 1 == chosen_ ? theme().accent : theme().muted);
        if (i >= hunter_count() || pitch_ >= least_named_pitch) {
            painter.drawText(
                QRectF(0, lane(i).top(), name_width_, lane(i).height()),
                Qt::AlignVCenter | Qt::TextDontClip,
                painter.fontMetrics().elidedText(lane_names_[i], Qt::ElideRight, name_width_ - 4));
        }
    }
    painter.setFont(chart_font(letters));
    paint_lanes(painter);
    paint_events(painter);
    painter.setPen(QPen(hasFocus() ? theme().accent : theme().ink, 2));
    painter.drawLine(QLineF(x_of(value()), 0, x_of(value()), height()));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const int hunter = hunter_lane_at(event->position().y()) + 1;
    is_scrubbing_ = hunter == 0 || event->position().x() >= name_width_;
    if (!is_scrubbing_) {
        chosen_ = chosen_ == hunter ? 0 : hunter;
        emit hunter_chosen(chosen_);
        update();
    }
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!is_scrubbing_) {
        return;
    }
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
    QStringList tip_lines;
    if (const int number = hunter_lane_at(help.y()); number >= 0 && hunter_count() > 1) {
        tip_lines.append(lane_names_[number] + ": click its name to draw the others faintly.");
    }
    for (const Moment& moment : recording_->moments) {
        if (std::abs(x_of(moment.tick - 1) - help.x()) < 6) {
            tip_lines.append(to_qt(moment.sentence));
        }
    }
    QToolTip::showText(help.globalPos(),
                       tip_lines.isEmpty() ? QString() : as_tooltip(tip_lines.join('\n')), this);
    return true;
}

}  // namespace aislelab
