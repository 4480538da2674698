#include "ui/pages/replay/play_panel.h"

#include <QKeyEvent>
#include <chrono>

#include "simcore/formats/game/objective_edit.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

PlayPanel::PlayPanel()
    : prompt_(plain_label({}, "heading")),
      stealth_keys_(plain_label(
          "C: crouch · Q: throw a decoy where you look · F: shut a door · E: take down", "note")) {
    prompt_->setObjectName("play prompt");
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    prompt_->setWordWrap(true);
    stamina_->setTextVisible(false);
    stamina_->setFixedWidth(160);
    stamina_->setAccessibleName("Stamina");
    reveal_->setFocusPolicy(Qt::TabFocus);
    stage_->setMouseTracking(true);
    stage_->setContextMenuPolicy(Qt::PreventContextMenu);
    stage_->installEventFilter(this);
    QLabel* help = plain_label(
        "W A S D, the arrows or a click: go · Shift: sprint · hold the right button: look that way "
        "· "
        "stand still to work · Escape: stop and watch it",
        "note");
    help->setWordWrap(true);
    setLayout(
        row_of({card_of(column_of({row_of({prompt_, plain_label("Stamina", "note"), stamina_}, 0),
                                   stage_, row_of({help, reveal_}, 0), stealth_keys_},
                                  1))}));
    setFocusProxy(stage_);
    connect(reveal_, &QCheckBox::toggled, this, &PlayPanel::pass_input);
    connect(&task_, &BackgroundTask::failed, this, &PlayPanel::failed);
}

void PlayPanel::start(const Game& game, int night) {
    objective_ = to_qt(game.words.objective.empty() ? objective_sentence(game, night)
                                                    : game.words.objective) +
                 ' ';
    keys_.clear();
    input_ = {};
    pass_input();
    stage_->set_scenery(scenery_of(game, night));
    task_.run_instead(
        [this, game, night, seed = ++nights_played_](const BackgroundTask::Errand& errand) {
            return play(game, night, seed, errand);
        });
}

std::function<void()> PlayPanel::play(const Game& game, int night, std::int64_t seed,
                                      const BackgroundTask::Errand& errand) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds between_views(16);
    HumanRun run(game, night, seed);
    bool going = run.tick({});
    std::optional<RunSummary> ending;
    double ticks_due = 0;
    std::optional<bool> shown_revealed;
    for (Clock::time_point last = Clock::now(); going && !errand.stale;) {
        std::unique_lock lock(mutex_);
        const Input input = shared_input_;
        lock.unlock();
        const Clock::time_point now = Clock::now();
        // After a stall, carry on from where it was and do not race to catch up.
        const double seconds =
            std::min(0.1, std::chrono::duration<double>(now - std::exchange(last, now)).count());
        ticks_due += input.paused ? 0 : seconds * run.tick_rate();
        while (going && ticks_due >= 1) {
            going = run.tick(input.controls);
            --ticks_due;
        }
        ending = going ? ending : run.summary();
        going = going && !input.gave_up;
        if (std::exchange(shown_revealed, input.revealed) != input.revealed || !input.paused) {
            errand.post([this, view = run.view(input.revealed), prompt = run.prompt()] {
                show_view(view, prompt);
            });
        }
        std::this_thread::sleep_until(now + between_views);
    }
    return [this, ending, recording = std::make_shared<const Recording>(std::move(run).finish())] {
        emit finished(recording, ending);
    };
}

void PlayPanel::show_view(Snapshot view, const std::string& prompt) {
    const PlayerShot& player = view.players.front();
    stamina_->setValue(qRound(100 * player.stamina / std::max(player.full_stamina, 1e-9)));
    if (!input_.paused) {
        prompt_->setText(to_qt(prompt));
    }
    stage_->set_view(std::move(view));
}

void PlayPanel::pass_input() {
    const auto held = [&](Qt::Key letter, Qt::Key arrow) {
        return keys_.contains(letter) || keys_.contains(arrow) ? 1 : 0;
    };
    input_.controls.move = {held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left),
                            held(Qt::Key_S, Qt::Key_Down) - held(Qt::Key_W, Qt::Key_Up)};
    input_.controls.sprint = keys_.contains(Qt::Key_Shift);
    input_.controls.crouch = keys_.contains(Qt::Key_C);
    input_.controls.throw_decoy = keys_.contains(Qt::Key_Q);
    input_.controls.shut_door = keys_.contains(Qt::Key_F);
    input_.controls.take_down = keys_.contains(Qt::Key_E);
    input_.revealed = reveal_->isChecked();
    if (input_.controls.move != Coord{}) {
        input_.controls.go_to.reset();
        input_.paused = false;
    }
    if (input_.paused) {
        prompt_->setText(objective_ + "Click the plan, or move, to go on.");
    }
    const std::scoped_lock lock(mutex_);
    shared_input_ = input_;
}

/// False for a key that is the window's.
bool PlayPanel::note_key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab) {
        return false;
    }
    input_.gave_up = input_.gave_up || event.key() == Qt::Key_Escape;
    if (event.type() == QEvent::KeyPress) {
        keys_.insert(event.key());
    } else if (!event.isAutoRepeat()) {
        keys_.erase(event.key());
    }
    return true;
}

void PlayPanel::note_mouse(const QMouseEvent& event) {
    const QPointF place = stage_->to_screen().inverted().map(event.position());
    const Vec2 metres{place.x(), place.y()};
    input_.controls.look_at =
        event.buttons().testFlag(Qt::RightButton) ? std::optional(metres) : std::nullopt;
    if (event.buttons().testFlag(Qt::LeftButton)) {
        input_.controls.go_to = metres;
        input_.paused = false;
    }
}

bool PlayPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    bool taken = false;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        taken = note_key(dynamic_cast<const QKeyEvent&>(*event));
    } else if (const auto* mouse = dynamic_cast<const QMouseEvent*>(event)) {
        note_mouse(*mouse);
        taken = true;
    } else if (event->type() == QEvent::FocusOut) {
        keys_.clear();
        input_.paused = true;
    } else {
        return false;
    }
    pass_input();
    return taken;
}

}  // namespace aislelab
