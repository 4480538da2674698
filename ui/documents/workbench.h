#pragma once

#include "simcore/base/error.h"
#include "simcore/figures/chart_request.h"
#include "simcore/replay/recording.h"
#include "simcore/results/run_list.h"
#include "simcore/tuning/phrasing.h"
#include "ui/documents/game_document.h"
#include "ui/documents/results_document.h"
#include "ui/documents/sweep_queue.h"

namespace aislelab {

/// Some stored runs to choose a replay from.
struct RunChoice {
    /// What they have in common.
    QString title;
    /// Called off the UI thread, with the results file.
    std::function<std::vector<ListedRun>(const Database&)> list;
};

/// Makes a recording, off the UI thread.
using RecordingJob = std::function<Recording()>;

/// What the pages share: the game, the results file and the queue. Pages know nothing of each
/// other; they emit these signals, and the window carries them out.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    [[nodiscard]] GameDocument& game() { return game_; }
    [[nodiscard]] ResultsDocument& results() { return results_; }
    [[nodiscard]] SweepQueue& queue() { return queue_; }

    [[nodiscard]] const GameWords& words() const { return game_.game().words; }
    /// Our own text, in the words of the game that is open.
    [[nodiscard]] QString say(std::string_view own_text) const;
    /// Keeps a label's or a button's text, a placeholder and a tooltip, which must be our own, in
    /// those words.
    template <typename Widget>
    Widget* worded(Widget* widget) {
        keep_worded(*widget);
        return widget;
    }

    /// The name of the game whose results are shown. That is the open game, also under a name
    /// that it had before it was saved as another file; a results file that the user has opened
    /// since, and has neither, shows its last.
    [[nodiscard]] std::string game_of_results() const;
    /// Opens a results file that the user asked for.
    void open_results(const Path& file);

    /// Throws InputError while no results file is open.
    [[nodiscard]] Path results_file() const;
    /// The same, and also if the file cannot be added to.
    [[nodiscard]] Path writable_results() const;
    [[nodiscard]] bool results_are_read_only() const;

    /// Runs `action`, and reports any error as a problem.
    void attempt(const std::function<void()>& action);

    /// Asks for the runs behind a value of a chart that was built from this request.
    void show_origin(std::int64_t sweep_id, const ChartRequest& request, const Origin& origin,
                     std::optional<Coord> square = {});

    /// Plays a stored run again, or loads its pin.
    [[nodiscard]] RecordingJob stored_run(std::int64_t run_id) const;

signals:
    /// For the banner, and for the status bar.
    void problem(const QString& message);
    void notice(const QString& message);

    void chart_wanted(std::int64_t sweep_id, const aislelab::ChartRequest& request);
    /// What makes this night differ from the one before.
    void why_wanted(int night, const std::string& persona);
    /// Whether two versions really differ. The keys are those of versions_of().
    void comparison_wanted(const std::string& first, const std::string& second,
                           const std::string& persona);
    void variants_wanted();
    /// Beside what is on screen, and without keeping it.
    void preview_wanted(const aislelab::Variant& proposal);
    void runs_wanted(const aislelab::RunChoice& choice);
    /// One recording, or two side by side from the tick on which they part.
    void replay_wanted(const std::vector<aislelab::RecordingJob>& jobs);

private:
    void keep_worded(QWidget& widget);

    GameDocument game_;
    ResultsDocument results_;
    SweepQueue queue_;
    std::string name_when_opened_;
    bool results_are_newer_ = false;
};

}  // namespace aislelab
