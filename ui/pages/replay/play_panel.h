#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <mutex>
#include <set>

#include "simcore/replay/human_run.h"
#include "ui/pages/replay/stage_view.h"
#include "ui/widgets/background_task.h"

namespace aislelab {

/// A night for the user to play. It runs in real time on another thread, and waits while the stage
/// does not have the keyboard.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel();

    void start(const Game& game, int night);
    void abandon() { task_.drop(); }

signals:
    /// The night is over, with this `ending`, or the user has had enough.
    void finished(std::shared_ptr<const aislelab::Recording> recording,
                  std::optional<aislelab::RunSummary> ending);
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the night's thread reads.
    struct Input {
        Controls controls;
        bool paused = true;
        bool revealed = false;
        bool gave_up = false;
    };

    bool note_key(const QKeyEvent& event);
    void note_mouse(const QMouseEvent& event);
    void pass_input();
    std::function<void()> play(const Game& game, int night, std::int64_t seed,
                               const BackgroundTask::Errand& errand);
    void show_view(Snapshot view, const std::string& prompt);

    StageView* stage_ = new StageView("play stage");
    QLabel* prompt_;
    QLabel* stealth_keys_;
    QString objective_;
    QProgressBar* stamina_ = new QProgressBar;
    QCheckBox* reveal_ = new QCheckBox("Show what the player cannot see");
    std::set<int> keys_;
    Input input_;
    std::int64_t nights_played_ = 0;
    std::mutex mutex_;
    Input shared_input_;
    BackgroundTask task_;
};

}  // namespace aislelab
