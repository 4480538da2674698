#pragma once

#include <QMenu>
#include <QStackedWidget>

#include "ui/pages/replay/play_panel.h"
#include "ui/pages/replay/playback.h"
#include "ui/pages/replay/run_picker.h"

namespace aislelab {

/// Stored runs, drills and the user's own nights, played back from above.
class ReplayPage : public QWidget {
public:
    explicit ReplayPage(Workbench& bench);

    void offer_runs(const RunChoice& choice);
    /// One recording, or two side by side.
    void show_jobs(const std::vector<RecordingJob>& jobs);
    /// Played on the game as it is tuned, unless the drill names its own.
    void open_drill(const Path& file);

private:
    QLayout* build_sources();
    void offer_nights();
    void record(const std::vector<RecordingJob>& jobs, std::int64_t run_id);
    void show_recordings(const Playback::Recordings& recordings, std::int64_t run_id);
    void show_message(const QString& message);
    void set_pinned(bool pinned);
    void play_night(int night);
    void ask_to_keep_played();

    Workbench* bench_;
    RunPicker* picker_;
    QStackedWidget* stack_ = new QStackedWidget;
    QLabel* message_;
    Playback* playback_ = new Playback;
    PlayPanel* play_ = new PlayPanel;
    QPushButton* pin_;
    QPushButton* keep_ = push_button("keep played", "Keep as playtest…",
                                     "Store this attempt, to be charted beside the bots'");
    /// The user's own last night.
    struct {
        Game game;
        int night = 0;
        RunSummary ending;
        std::string player = "me";
    } played_;
    QMenu* nights_ = new QMenu(this);
    /// The stored run on show; 0 for anything else.
    std::int64_t run_id_ = 0;
    BackgroundTask task_;
    BackgroundTask pinner_;
};

}  // namespace aislelab
