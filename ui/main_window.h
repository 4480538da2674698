#pragma once

#include <QMainWindow>
#include <QTabWidget>

#include "ui/pages/chart_page.h"
#include "ui/pages/editor_page.h"
#include "ui/pages/overview_page.h"
#include "ui/pages/sweep_form.h"
#include "ui/sweep_queue.h"

namespace aislelab {

/// Puts the pages together, and routes the menus to them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Opens `file` if there is one, with `default_results` unless it is a results file itself. On
    /// an empty results file and no sweep of the user's, the default study starts.
    void start(const Path& default_results, const Path& file = {});

    /// Opens a results, game or layout file, or runs a sweep file.
    void open_file(const Path& file);

    [[nodiscard]] bool is_sweeping() const { return queue_.running(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void build_layout();
    void build_menus();
    void connect_queue();

    /// Runs `action`, and shows any error in the banner.
    void attempt(const std::function<void()>& action);
    /// The same, and says where the file went.
    void save_as(const Path& file, const std::function<void()>& write);
    void show_problem(const QString& message);

    void use_game(const Given& game);
    void run_sweep_spec(const SweepSpec& spec, SweepQueue::Mode mode = SweepQueue::Mode::fresh);
    void run_sweep_file(const Path& file);
    void run_study();
    void ask_to_open();
    void ask_for_new_results();
    void ask_to_save_chart();
    void ask_to_export();
    void ask_to_save_report();
    /// False, with a word to the user, while the file has no sweeps.
    bool has_results();

    ResultsDocument document_;
    SweepQueue queue_;
    BackgroundTask exporter_;
    /// The game of the form, and of sweep files that name none.
    Given game_;
    /// What to do once the results file that is being opened is in.
    std::function<void()> after_opening_;

    /// The user has settled their unsaved changes.
    bool may_close_ = false;

    SweepForm* form_ = new SweepForm;
    QTabWidget* tabs_ = new QTabWidget;
    OverviewPage* overview_ = new OverviewPage(document_);
    ChartPage* chart_ = new ChartPage(document_);
    EditorPage* editor_ = new EditorPage;
    QFrame* banner_ = new QFrame;
    QLabel* problem_;
    QLabel* file_label_;
};

}  // namespace aislelab
