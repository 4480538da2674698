#include "ui/pages/replay/playback.h"

#include <QKeyEvent>

#include <fmt/format.h>

#include "ui/widgets/icons.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int screen_refresh_ms = 16;
constexpr int facts_width = 268;
constexpr int seconds_before_chase = 2;

int opening_frame(const Recording& recording) {
    int sting = 0;
    for (const Moment& moment : recording.moments) {
        sting = moment.kind == "sting" ? moment.tick : sting;
    }
    const bool caught = std::ranges::count(recording.moments, "caught", &Moment::kind) > 0;
    return caught ? std::max(0, sting - 1 - seconds_before_chase * recording.tick_rate) : 0;
}

/// " · caught after 41 s"; empty for a run that was cut short.
std::string ending_of(const Recording& recording) {
    for (const Moment& moment : recording.moments) {
        if (std::ranges::count(outcome_names, moment.kind) > 0) {
            return fmt::format(" · {} after {} s", moment.kind, moment.tick / recording.tick_rate);
        }
    }
    return "";
}

QLabel* one_line_label(const QString& name, const char* role) {
    QLabel* label = plain_label({}, role);
    label->setObjectName(name);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

}  // namespace

Playback::Playback()
    : screens_{build_screen(""), build_screen(" b")},
      facts_card_(card_of(row_of({facts_}))),
      clock_(one_line_label("clock", "")) {
    facts_card_->setFixedWidth(facts_width);
    QHBoxLayout* screens = row_of({screens_[0].card, screens_[1].card, facts_card_}, 0);
    screens->setStretch(1, 1);
    setLayout(column_of({screens, layers_, build_transport()}, 0));
    setFocusProxy(screens_[0].stage);
    timer_.setInterval(screen_refresh_ms);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(facts_, &RunFacts::frame_wanted, this, [this](int frame) { step(frame - frame_); });
}

Playback::Screen Playback::build_screen(const QString& suffix) {
    Screen screen{nullptr,
                  one_line_label("replay title" + suffix, "strong"),
                  one_line_label("replay subtitle" + suffix, "note"),
                  new StageView("stage" + suffix),
                  one_line_label("formula" + suffix, "note"),
                  new Timeline("timeline" + suffix)};
    screen.card = card_of(column_of(
        {screen.title, screen.subtitle, screen.stage, screen.summary, screen.timeline}, 2));
    screen.card->layout()->setSpacing(3);
    screen.subtitle->setWordWrap(true);
    screen.subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(screen.timeline, &QAbstractSlider::sliderPressed, this, [this] { set_playing(false); });
    connect(screen.timeline, &Timeline::hunter_chosen, this,
            [this, stage = screen.stage](int hunter) {
                stage->follow_hunter(hunter);
                seek(frame_);
            });
    connect(screen.timeline, &QAbstractSlider::valueChanged, this,
            [this, line = screen.timeline](int frame) {
                // Two games may tick at different rates.
                seek(static_cast<int>(std::int64_t{frame} * last_frame() /
                                      std::max(1, line->maximum())));
            });
    return screen;
}

QLayout* Playback::build_transport() {
    const auto button = [this](const char* name, const QString& tip,
                               const std::function<void()>& action) {
        QToolButton* made = icon_button(name, name, tip);
        made->setIconSize({22, 22});
        connect(made, &QToolButton::clicked, this, action);
        return made;
    };
    play_->setIconSize({22, 22});
    connect(play_, &QToolButton::clicked, this, [this] { set_playing(!timer_.isActive()); });
    speed_->set_choices({{"0.1", "0.1×"},
                         {"0.25", "0.25×"},
                         {"0.5", "0.5×"},
                         {"1", "1×"},
                         {"2", "2×"},
                         {"4", "4×"},
                         {"8", "8×"}},
                        "1");
    speed_->setToolTip("Playback speed");
    connect(layers_, &LayerBar::changed, this, [this](const HiddenLayers& hidden) {
        for (const Screen& screen : screens_) {
            screen.stage->set_hidden(hidden);
        }
    });
    return row_of(
        {button("event before", "The event before (Page Up)", [this] { go_to_event(-1); }),
         button("step back", "One tick back (Left; a second with Shift)", [this] { step(-1); }),
         play_, button("step on", "One tick on (Right; a second with Shift)", [this] { step(1); }),
         button("event after", "The event after (Page Down)", [this] { go_to_event(1); }), speed_,
         clock_, tools_},
        6);
}

void Playback::show_recordings(Recordings recordings) {
    recordings_ = std::move(recordings);
    const Recording& first = *recordings_.front();
    const int frames = static_cast<int>(std::max(
        first.frames.size(),
        recordings_.back()->frames.size() * first.tick_rate / recordings_.back()->tick_rate));
    for (std::size_t i = 0; i < recordings_.size(); ++i) {
        const Recording& recording = *recordings_[i];
        const QSignalBlocker quiet(screens_[i].timeline);
        screens_[i].title->setText(to_qt(recording.title));
        screens_[i].subtitle->setText(
            to_qt(recording.subtitle + (recordings_.size() > 1 ? ending_of(recording) : "")));
        screens_[i].stage->set_scenery(recording.scenery);
        screens_[i].stage->follow_hunter(0);
        screens_[i].timeline->set_recording(recordings_[i],
                                            frames * recording.tick_rate / first.tick_rate);
    }
    const bool paired = recordings_.size() > 1;
    screens_[1].card->setVisible(paired);
    facts_card_->setVisible(!paired);
    facts_->set_recording(recordings_.front());
    layers_->offer(*recordings_.back());
    parting_ = paired ? static_cast<int>(parting_frame(first, *recordings_.back())) : -1;
    seek(paired ? parting_ % frames : opening_frame(first));
    set_playing(!paired && isVisible());
}

void Playback::seek(int frame) {
    frame_ = std::clamp(frame, 0, last_frame());
    const int rate = recordings_.front()->tick_rate;
    for (std::size_t i = 0; i < recordings_.size(); ++i) {
        const auto own = static_cast<int>(std::int64_t{frame_} * recordings_[i]->tick_rate / rate);
        const QSignalBlocker quiet(screens_[i].timeline);
        screens_[i].timeline->setValue(own);
        screens_[i].stage->set_frame(*recordings_[i], own);
        screens_[i].summary->setText(
            frame_summary(*recordings_[i], own, screens_[i].stage->prominent_hunter()));
    }
    facts_->set_frame(frame_);
    std::string text = fmt::format("{:.2f} s of {:.2f} · tick {}", (frame_ + 1.0) / rate,
                                   (last_frame() + 1.0) / rate, frame_ + 1);
    if (parting_ >= 0) {
        text += parting_ > last_frame()
                    ? " · the two runs never part"
                    : fmt::format(" · the two runs part on tick {}", parting_ + 1);
    }
    clock_->setText(to_qt(text));
}

void Playback::set_playing(bool playing) {
    play_->setIcon(line_icon(playing ? "pause" : "play"));
    if (!playing) {
        timer_.stop();
        return;
    }
    if (frame_ == last_frame()) {
        seek(0);
    }
    carried_ = 0;
    elapsed_.start();
    timer_.start();
}

void Playback::advance() {
    carried_ += static_cast<double>(elapsed_.restart()) / 1000 * recordings_.front()->tick_rate *
                to_qt(speed_->key()).toDouble();
    const double whole = std::floor(carried_);
    carried_ -= whole;
    seek(frame_ + static_cast<int>(whole));
    if (frame_ == last_frame()) {
        set_playing(false);
    }
}

void Playback::step(int frames) {
    set_playing(false);
    seek(frame_ + frames);
}

void Playback::go_to_event(int direction) {
    int distance = last_frame() + 1;
    for (const Moment& moment : recordings_.front()->moments) {
        const int ahead = (moment.tick - 1 - frame_) * direction;
        distance = ahead > 0 ? std::min(distance, ahead) : distance;
    }
    step(distance * direction);
}

void Playback::keyPressEvent(QKeyEvent* event) {
    const int stride =
        event->modifiers().testFlag(Qt::ShiftModifier) ? recordings_.front()->tick_rate : 1;
    switch (event->key()) {
        case Qt::Key_Space: set_playing(!timer_.isActive()); break;
        case Qt::Key_Left: step(-stride); break;
        case Qt::Key_Right: step(stride); break;
        case Qt::Key_PageUp: go_to_event(-1); break;
        case Qt::Key_PageDown: go_to_event(1); break;
        case Qt::Key_Home: step(-frame_); break;
        case Qt::Key_End: step(last_frame()); break;
        default: event->ignore();
    }
}

void Playback::hideEvent(QHideEvent* /*event*/) {
    set_playing(false);
}

}  // namespace aislelab
