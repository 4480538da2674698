#include "ui/shell/main_window.h"

#include <QScreen>
#include <QStatusBar>
#include <QTimer>

#include "ui/pages/answers/answers_page.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/editor/editor_page.h"
#include "ui/pages/map/map_page.h"
#include "ui/pages/overview/overview_page.h"
#include "ui/pages/replay/replay_page.h"
#include "ui/pages/senses/senses_page.h"
#include "ui/pages/start/start_page.h"
#include "ui/pages/sweeps/sweeps_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/pages/variants/variants_page.h"
#include "ui/shell/progress_strip.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int live_refresh_ms = 500;
constexpr int rail_width = 116;
constexpr int rail_item_height = 36;

/// In a scroll area it is as small as its pages allow, and not as large as they would like.
class PageStack : public QStackedWidget {
public:
    [[nodiscard]] int heightForWidth(int /*width*/) const override {
        return minimumSizeHint().height();
    }
};

}  // namespace

MainWindow::MainWindow()
    : pages_(new PageStack),
      overview_(new OverviewPage(bench_)),
      answers_(new AnswersPage(bench_)),
      editor_(new EditorPage(bench_)),
      tune_(new TunePage(bench_)),
      variants_(new VariantsPage(bench_)),
      sweeps_(new SweepsPage(bench_)),
      replay_(new ReplayPage(bench_)),
      start_(new StartPage),
      problem_(plain_label()),
      game_label_(plain_label()),
      file_label_(plain_label()) {
    add_page("Overview", "How the game plays, at a glance", "guide.md#see-how-the-game-plays",
             overview_);
    add_page("Answers", "Why it plays so, and which values would mend it", "guide.md#ask-why",
             answers_);
    add_page("Editor", "The game's levels and their plans", "editor.md", editor_);
    add_page("Tune", "Change values, and see the difficulty curve follow", "guide.md#tune-values",
             tune_);
    add_page("Variants", "Alternatives, side by side", "guide.md#compare-and-choose", variants_);
    add_page("Sweeps", "Vary parameters over a range, and chart the results",
             "guide.md#map-out-the-choices", sweeps_);
    add_page("Map", "Where things happen, on the floor plan", "guide.md#find-where-it-happens",
             new MapPage(bench_));
    add_page("Replay", "Watch a run or a drill, or play yourself", "guide.md#watch-what-goes-wrong",
             replay_);
    add_page("Senses", "What is seen and heard from any square", "sensor-map.md",
             new SensesPage(bench_));
    add_page("Data", "The stored rows, and SQL", "guide.md#hand-it-over", new DataPage(bench_));
    // It has no place on the rail.
    start_->setObjectName("Start page");
    start_->setProperty("help", "guide.md");
    pages_->addWidget(start_);
    build_layout();
    build_file_menu();
    build_other_menus();
    build_view_and_help_menus();
    connect_pages();
    connect_documents();
    show_page(overview_);
    setAcceptDrops(true);
    resize(QSize(1350, 730).boundedTo(screen()->availableSize() - QSize(8, 36)));
    restore_layout_of(*this);
}

/// The pages go first, since they use the workbench.
MainWindow::~MainWindow() {
    rail_->disconnect(this);
    pages_->disconnect(this);
    delete centralWidget();
}

void MainWindow::add_page(const QString& name, const QString& tip, const QString& help,
                          QWidget* page) {
    auto* item = new QListWidgetItem(line_icon(name.toStdString()), name, rail_);
    item->setToolTip(QString("%1 (Ctrl+%2)").arg(tip).arg(rail_->count() % 10));
    item->setSizeHint({0, rail_item_height});
    page->setObjectName(name + " page");
    page->setProperty("help", help);
    pages_->addWidget(page);
}

QLayout* MainWindow::build_document_buttons() {
    QUndoStack& stack = bench_.game().undo_stack();
    QToolButton* undo = icon_button("undo", "undo", "Undo (Ctrl+Z)");
    QToolButton* redo = icon_button("redo", "redo", "Redo (Ctrl+Shift+Z)");
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(undo, &QToolButton::clicked, &stack, &QUndoStack::undo);
    connect(redo, &QToolButton::clicked, &stack, &QUndoStack::redo);
    connect(&stack, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&stack, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    save_ = push_button("save", "Save", "The game, with its values, levels and variants (Ctrl+S)");
    save_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(save_, &QPushButton::clicked, this, [this] { save_game(false); });
    QHBoxLayout* row = row_of({undo, redo, save_}, 2);
    row->setContentsMargins(0, 2, 0, 8);
    return row;
}

void MainWindow::build_layout() {
    banner_->setProperty("role", "banner");
    problem_->setObjectName("banner");
    problem_->setWordWrap(true);
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* dismiss = push_button("dismiss", "Dismiss", "Hide this message");
    connect(dismiss, &QPushButton::clicked, banner_, &QWidget::hide);
    banner_->setLayout(row_of({problem_, dismiss}, 0));
    banner_->layout()->setContentsMargins(10, 5, 6, 5);
    banner_->hide();

    rail_->setObjectName("pages");
    rail_->setAccessibleName("Pages");
    rail_->setProperty("role", "rail");
    rail_->setIconSize({18, 18});
    rail_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    game_label_->setObjectName("game name");
    game_box_ =
        holding(column_of({plain_label("Game", "note"), game_label_, build_document_buttons()}));
    game_box_->layout()->setSpacing(2);
    QWidget* side =
        holding(column_of({rail_, game_box_, plain_label("Results", "note"), file_label_}, 0));
    side->layout()->setSpacing(2);
    side->setFixedWidth(rail_width);
    // On a screen too small for the pages they scroll, so that nothing is out of reach.
    QScrollArea* area = scrolling(pages_);
    area->setObjectName("page area");
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setCentralWidget(holding(row_of({side, column_of({banner_, area}, 1)}, 1)));
    centralWidget()->layout()->setContentsMargins(8, 8, 10, 0);
    centralWidget()->layout()->setSpacing(8);
    statusBar()->addWidget(new ProgressStrip(bench_), 1);
}

void MainWindow::show_page(QWidget* page) {
    rail_->setCurrentRow(page == start_ ? -1 : pages_->indexOf(page));
    pages_->setCurrentWidget(page);
}

void MainWindow::connect_pages() {
    connect(rail_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!rail_->selectedItems().empty()) {
            pages_->setCurrentIndex(rail_->row(rail_->selectedItems().front()));
        }
    });
    connect(&bench_, &Workbench::problem, this, [this](const QString& message) {
        problem_->setText(message);
        banner_->show();
    });
    connect(&bench_, &Workbench::chart_wanted, this,
            [this](std::int64_t sweep_id, const ChartRequest& request) {
                sweeps_->chart().show_sweep(sweep_id, request);
                show_page(sweeps_);
            });
    connect(&bench_, &Workbench::runs_wanted, this, [this](const RunChoice& choice) {
        replay_->offer_runs(choice);
        show_page(replay_);
    });
    connect(&bench_, &Workbench::replay_wanted, this,
            [this](const std::vector<RecordingJob>& jobs) {
                replay_->show_jobs(jobs);
                show_page(replay_);
            });
    connect(overview_, &OverviewPage::study_wanted, this, &MainWindow::run_study);
    connect(&bench_, &Workbench::variants_wanted, this, [this] { show_page(variants_); });
    connect(&bench_, &Workbench::preview_wanted, this, [this](const Variant& proposal) {
        show_page(variants_);
        variants_->preview(proposal);
    });
    connect(&bench_, &Workbench::why_wanted, this, [this](int night, const std::string& persona) {
        show_page(answers_);
        answers_->ask_why(night, persona);
    });
    connect(
        &bench_, &Workbench::comparison_wanted, this,
        [this](const std::string& first, const std::string& second, const std::string& persona) {
            show_page(answers_);
            answers_->ask_comparison(first, second, persona);
        });
    connect(pages_, &QStackedWidget::currentChanged, this, &MainWindow::show_names);
    connect(start_, &StartPage::game_wanted, this, &MainWindow::open_shipped_game);
    connect(start_, &StartPage::new_wanted, this,
            [this] { open_shipped_game(std::string(blank_game)); });
    connect(start_, &StartPage::open_wanted, this, &MainWindow::ask_to_open);
    connect(start_, &StartPage::file_wanted, this,
            [this](const QString& file) { open_file(to_path(file)); });
    connect(&exporter_, &BackgroundTask::failed, &bench_, &Workbench::problem);
}

void MainWindow::connect_documents() {
    ResultsDocument& results = bench_.results();
    connect(&results, &ResultsDocument::failed, &bench_, &Workbench::problem);
    connect(&results, &ResultsDocument::opened, this, [this] {
        show_names();
        if (bench_.results().snapshot()->has_older_format) {
            emit bench_.notice(
                "An earlier release wrote this file. Adding a sweep upgrades it, and that release "
                "will then no longer open it.");
        }
        if (after_opening_) {
            bench_.attempt(std::exchange(after_opening_, {}));
        }
    });
    const GameDocument& game = bench_.game();
    connect(&game, &GameDocument::changed, this, &MainWindow::show_names);
    connect(&game, &GameDocument::editing, banner_, &QWidget::hide);
    connect(&game, &GameDocument::failed, &bench_, &Workbench::problem);
    connect(&recovery_, &Recovery::failed, &bench_, &Workbench::problem);
    connect(&game, &GameDocument::reloaded, this, [this](const QString& plan) {
        banner_->hide();
        emit bench_.notice(plan +
                           " changed on disk and was reloaded. Undo brings back what you had.");
    });
    // An undo should be seen to happen.
    connect(&game, &GameDocument::retraced, this, [this](GameDocument::Part part) {
        show_page(
            std::array<QWidget*, 3>{tune_, editor_, variants_}[static_cast<std::size_t>(part)]);
    });

    auto* live = new QTimer(this);
    live->setInterval(live_refresh_ms);
    connect(live, &QTimer::timeout, &results, &ResultsDocument::refresh);
    connect(&bench_.queue(), &SweepQueue::started, this, [this, live] {
        live->start();
        bench_.results().refresh();
    });
    connect(&bench_.queue(), &SweepQueue::finished, this, [this, live] {
        live->stop();
        bench_.results().refresh();
    });
    connect(&bench_.queue(), &SweepQueue::failed, &bench_, &Workbench::problem);
}

void MainWindow::show_names() {
    const GameDocument& game = bench_.game();
    if (game.source().empty()) {
        return;
    }
    const Path& results = bench_.results().snapshot()->path;
    const QString name = to_qt(game.game().name);
    const bool modified = game.modified();
    // Qt reads [*] as the place of the mark for unsaved changes, and two of them as the text
    // itself.
    const auto as_typed = [](QString text) { return text.replace("[*]", "[*][*]"); };
    const std::string changes = game.changes_text();
    // The start page asks which game to open, so it names none, unless there is work to lose.
    const bool is_choosing = pages_->currentWidget() == start_ && !modified;
    game_box_->setVisible(!is_choosing);
    const QString title = name + (changes.empty() ? "" : to_qt(", with " + changes));
    setWindowTitle(as_typed(is_choosing ? "Start" : title) + "[*] – " +
                   as_typed(path_text(results.filename())) + " – aislelab");
    setWindowModified(modified);
    save_->setEnabled(modified || game.file().empty());
    const auto fitted = [&](const QString& text, const QString& suffix = {}) {
        return fontMetrics().elidedText(text, Qt::ElideMiddle,
                                        rail_width - fontMetrics().horizontalAdvance(suffix)) +
               suffix;
    };
    game_label_->setText(fitted(name, modified ? " *" : ""));
    game_label_->setToolTip(as_tooltip(
        name + "\n" + (game.file().empty() ? "Shipped with aislelab" : path_text(game.file())) +
        (modified ? "\nIt has changes that are not saved" : "")));
    file_label_->setText(fitted(path_text(results.filename())) +
                         (bench_.results_are_read_only() ? "\n(read-only)" : ""));
    file_label_->setToolTip(
        as_tooltip("Every run is stored in this SQLite file:\n" + path_text(results)));
}

}  // namespace aislelab
