#include "ui/main_window.h"

#include <QCloseEvent>
#include <QHBoxLayout>
#include <QScrollArea>
#include <QStatusBar>
#include <QTimer>
#include <QVBoxLayout>

#include "simcore/analysis/study.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/file_kind.h"
#include "simcore/formats/game_file.h"
#include "simcore/formats/sweep_file.h"
#include "ui/pages/progress_strip.h"
#include "ui/qt_text.h"

namespace aislelab {
namespace {

constexpr int live_refresh_ms = 500;
constexpr int form_width = 290;

}  // namespace

MainWindow::MainWindow() : problem_(plain_label()), file_label_(plain_label({}, "note")) {
    build_layout();
    build_menus();
    connect_queue();
    resize(1340, 720);

    connect(&document_, &ResultsDocument::opened, this, [this] {
        const Path& path = document_.snapshot()->path;
        setWindowTitle(path_text(path.filename()).replace("[*]", "[*][*]") + " – aislelab");
        file_label_->setText(fontMetrics().elidedText(path_text(path), Qt::ElideMiddle, 380));
        file_label_->setToolTip(
            as_tooltip("Every run is stored in this SQLite file:\n" + path_text(path)));
        if (after_opening_) {
            attempt(std::exchange(after_opening_, {}));
        }
    });
    connect(form_, &SweepForm::submitted, this,
            [this](const SweepSpec& spec) { attempt([&] { run_sweep_spec(spec); }); });
    connect(overview_, &OverviewPage::chosen, this,
            [this](std::int64_t sweep_id, const ChartRequest& request) {
                chart_->show_sweep(sweep_id, request);
                tabs_->setCurrentWidget(chart_);
            });
    connect(chart_, &ChartPage::save_requested, this, &MainWindow::ask_to_save_chart);
    connect(chart_, &ChartPage::resume_requested, this, [this] {
        attempt([&] {
            queue_.add({document_.snapshot()->path, chart_->sweep()->spec, SweepQueue::Mode::resume,
                        chart_->sweep()->info});
        });
    });
    connect(&document_, &ResultsDocument::failed, this, &MainWindow::show_problem);
    connect(overview_, &OverviewPage::failed, this, &MainWindow::show_problem);
    connect(chart_, &ChartPage::failed, this, &MainWindow::show_problem);
    connect(editor_, &EditorPage::failed, this, &MainWindow::show_problem);
    connect(editor_, &EditorPage::plan_changed, form_, &SweepForm::offer_own_plan);
    connect(editor_, &EditorPage::reloaded, this, [this] {
        banner_->hide();
        statusBar()->showMessage(
            "The plan changed on disk and was reloaded. Undo brings back what you had.", 8000);
    });
    connect(&exporter_, &BackgroundTask::failed, this, &MainWindow::show_problem);
}

void MainWindow::build_layout() {
    banner_->setProperty("role", "banner");
    problem_->setObjectName("banner");
    problem_->setWordWrap(true);
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton("Dismiss");
    connect(dismiss, &QPushButton::clicked, banner_, &QWidget::hide);
    auto* banner_row = new QHBoxLayout(banner_);
    banner_row->addWidget(problem_, 1);
    banner_row->addWidget(dismiss);
    banner_->hide();

    tabs_->setObjectName("pages");
    tabs_->addTab(overview_, "Overview");
    tabs_->addTab(chart_, "Chart");
    tabs_->addTab(editor_, "Editor");
    auto* pages = new QVBoxLayout;
    pages->addWidget(banner_);
    pages->addWidget(tabs_, 1);

    auto* side = new QScrollArea;
    side->setWidget(form_);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(form_width);

    setCentralWidget(new QWidget);
    auto* columns = new QHBoxLayout(centralWidget());
    columns->setContentsMargins(0, 2, 12, 0);
    columns->addWidget(side);
    columns->addLayout(pages, 1);

    statusBar()->addWidget(new ProgressStrip(queue_), 1);
    statusBar()->addPermanentWidget(file_label_);
}

void MainWindow::connect_queue() {
    auto* live = new QTimer(this);
    live->setInterval(live_refresh_ms);
    connect(live, &QTimer::timeout, &document_, &ResultsDocument::refresh);
    connect(&queue_, &SweepQueue::started, this,
            [this, live](std::int64_t sweep_id, SweepQueue::Mode mode) {
                live->start();
                chart_->set_queue_busy(true);
                overview_->set_queue_busy(true);
                if (mode == SweepQueue::Mode::fresh || !chart_->isVisible()) {
                    chart_->show_sweep(sweep_id);
                }
                if (mode == SweepQueue::Mode::fresh) {
                    tabs_->setCurrentWidget(chart_);
                }
                document_.refresh();
            });
    connect(&queue_, &SweepQueue::finished, this, [this, live] {
        live->stop();
        chart_->set_queue_busy(false);
        overview_->set_queue_busy(false);
        document_.refresh();
    });
    connect(&queue_, &SweepQueue::failed, this, &MainWindow::show_problem);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (editor_->document().modified() && !may_close_) {
        event->ignore();
        editor_->settle_changes([this] {
            may_close_ = true;
            close();
        });
    }
}

void MainWindow::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        show_problem(to_qt(error.what()));
    }
}

void MainWindow::show_problem(const QString& message) {
    problem_->setText(message);
    banner_->show();
}

void MainWindow::start(const Path& default_results, const Path& file) {
    attempt([&] { use_game({std::string(default_game), {}}); });
    std::optional<FileKind> kind;
    attempt([&] { kind = file.empty() ? FileKind::game : kind_of_file(file); });
    after_opening_ = [this, file, kind] {
        if (!file.empty() && kind && kind != FileKind::results) {
            open_file(file);
        }
        const bool wants_study = kind == FileKind::game || kind == FileKind::results;
        if (wants_study && document_.snapshot()->sweeps.empty() && banner_->isHidden()) {
            run_study();
        }
    };
    document_.open(kind == FileKind::results ? file : default_results);
}

void MainWindow::open_file(const Path& file) {
    banner_->hide();
    attempt([&] {
        switch (kind_of_file(file)) {
            case FileKind::results:
                if (is_sweeping()) {
                    throw InputError(
                        "A sweep is still writing to the open results file. Cancel it, or wait, "
                        "before opening another.");
                }
                after_opening_ = {};
                document_.open(file);
                break;
            case FileKind::game: use_game({std::filesystem::absolute(file).string(), {}}); break;
            case FileKind::layout:
                tabs_->setCurrentWidget(editor_);
                editor_->open(file);
                break;
            case FileKind::sweep: run_sweep_file(file); break;
            case FileKind::drill:
                throw InputError(file.string() + " is a drill. Play it with: aislelab drill FILE");
        }
    });
}

void MainWindow::use_game(const Given& game) {
    const Game loaded = load_game(game.text);
    editor_->set_game(loaded);
    form_->set_game(loaded);
    editor_->offer_plan(!editor_->document().file().empty());
    game_ = game;
}

void MainWindow::run_sweep_spec(const SweepSpec& spec, SweepQueue::Mode mode) {
    if (document_.snapshot()->path.empty()) {
        throw InputError("No results file is open. Choose File, New results file.");
    }
    banner_->hide();
    queue_.add({document_.snapshot()->path, spec, mode});
}

void MainWindow::run_sweep_file(const Path& file) {
    SweepOptions options = read_sweep_file(file);
    options.game = options.game.value_or(game_);
    run_sweep_spec(resolve_sweep(options));
}

void MainWindow::run_study() {
    SweepOptions overrides;
    overrides.game = game_;
    for (const SweepSpec& spec : study_sweeps(overrides)) {
        run_sweep_spec(spec, SweepQueue::Mode::unless_stored);
    }
    tabs_->setCurrentWidget(overview_);
}

}  // namespace aislelab
