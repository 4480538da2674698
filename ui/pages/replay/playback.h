#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/pages/replay/layer_bar.h"
#include "ui/pages/replay/run_facts.h"
#include "ui/pages/replay/stage_view.h"
#include "ui/pages/replay/timeline.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// Plays one recording, or two side by side on one clock. Space plays and pauses, the arrows step a
/// tick (a second with Shift), and Page Up and Down go from event to event.
class Playback : public QWidget {
public:
    using Recordings = std::vector<std::shared_ptr<const Recording>>;

    Playback();

    /// Two open where they part. One opens shortly before its last chase if it ends in a catch, and
    /// otherwise at its start.
    void show_recordings(Recordings recordings);

    /// Adds a button of the page's to the transport bar.
    void add_tool(QWidget* tool) { tools_->addWidget(tool); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Screen {
        QWidget* card = nullptr;
        QLabel* title = nullptr;
        QLabel* subtitle = nullptr;
        StageView* stage = nullptr;
        QLabel* summary = nullptr;
        Timeline* timeline = nullptr;
    };

    Screen build_screen(const QString& suffix);
    QLayout* build_transport();
    void set_playing(bool playing);
    void advance();
    void seek(int frame);
    void step(int frames);
    void go_to_event(int direction);
    [[nodiscard]] int last_frame() const { return screens_[0].timeline->maximum(); }

    Recordings recordings_;
    std::array<Screen, 2> screens_;
    RunFacts* facts_ = new RunFacts;
    QWidget* facts_card_;
    QToolButton* play_ = icon_button("play", "play", "Play or pause (Space)");
    ChoiceBox* speed_ = new ChoiceBox("speed", 4);
    QLabel* clock_;
    LayerBar* layers_ = new LayerBar;
    QHBoxLayout* tools_ = row_of({});
    int frame_ = 0;
    /// Where two recordings part; -1 for one.
    int parting_ = -1;
    /// The part of a frame that has passed since the last whole one.
    double carried_ = 0;
    QTimer timer_;
    QElapsedTimer elapsed_;
};

}  // namespace aislelab
