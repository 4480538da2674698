// The window's menus, and the commands that only they reach.
#include <QMenuBar>
#include <QRegularExpression>
#include <QStatusBar>

#include "simcore/formats/datasets.h"
#include "simcore/results/export.h"
#include "ui/charts/figure_file.h"
#include "ui/file_dialogs.h"
#include "ui/main_window.h"
#include "ui/qt_text.h"
#include "ui/report/report_file.h"

namespace aislelab {

void MainWindow::build_menus() {
    QMenu* file = menuBar()->addMenu("&File");
    file->addAction("&New results file…", QKeySequence::New, this,
                    &MainWindow::ask_for_new_results);
    file->addAction("&Open…", QKeySequence::Open, this, &MainWindow::ask_to_open);
    file->addAction("&Reload", QKeySequence::Refresh, this, [this] {
        attempt([&] { use_game(game_); });
        document_.refresh();
    });
    file->addSeparator();
    file->addAction("&Save chart or plan", QKeySequence::Save, this, [this] {
        if (tabs_->currentWidget() == editor_) {
            editor_->save();
        } else {
            ask_to_save_chart();
        }
    });
    file->addAction("Save re&port…", QKeySequence("Ctrl+P"), this, &MainWindow::ask_to_save_report);
    file->addAction("&Export escape rates…", QKeySequence("Ctrl+E"), this,
                    &MainWindow::ask_to_export);
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu("&Edit");
    QUndoStack& stack = editor_->document().undo_stack();
    edit->addAction(stack.createUndoAction(this));
    edit->actions().back()->setShortcuts(QKeySequence::Undo);
    edit->addAction(stack.createRedoAction(this));
    edit->actions().back()->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    connect(edit, &QMenu::triggered, this, [this] { tabs_->setCurrentWidget(editor_); });

    QMenu* run = menuBar()->addMenu("&Run");
    run->addAction("&Run sweep", QKeySequence("Ctrl+R"), form_, &SweepForm::submit);
    run->addAction("&Default study", this, [this] { attempt([&] { run_study(); }); });
    QMenu* shipped = run->addMenu("&Shipped sweeps");
    for (const Path& sweep : shipped_files("sweeps")) {
        shipped->addAction(without_mnemonic(path_text(sweep.stem())), this,
                           [this, sweep] { open_file(sweep); });
    }
    run->addSeparator();
    run->addAction("Res&ume", this, [this] {
        if (!queue_.resume_cancelled(document_.snapshot()->path)) {
            show_problem(
                "Nothing was cancelled. To finish an older sweep, choose it on the Chart page and "
                "press Resume.");
        }
    });
    run->addAction("&Cancel", QKeySequence("Ctrl+."), &queue_, &SweepQueue::cancel);

    QMenu* view = menuBar()->addMenu("&View");
    view->addAction("&Overview", QKeySequence("Ctrl+1"), this,
                    [this] { tabs_->setCurrentWidget(overview_); });
    view->addAction("&Chart", QKeySequence("Ctrl+2"), this,
                    [this] { tabs_->setCurrentWidget(chart_); });
    view->addAction("&Editor", QKeySequence("Ctrl+3"), this,
                    [this] { tabs_->setCurrentWidget(editor_); });
}

void MainWindow::save_as(const Path& file, const std::function<void()>& write) {
    attempt([&] {
        write();
        statusBar()->showMessage("Saved " + path_text(file), 4000);
    });
}

void MainWindow::ask_to_open() {
    ask_for_file(this,
                 {"Open",
                  {"Results, games, sweeps and layouts (*.db *.sqlite *.toml *.txt *.csv *.tsv "
                   "*.tmx *.tmj *.json *.map)",
                   "All files (*)"}},
                 [this](const Path& file) { open_file(file); });
}

void MainWindow::ask_for_new_results() {
    ask_for_file(this, {"New results file", {"Results (*.db)"}, "results.db", false},
                 [this](const Path& file) { open_file(file); });
}

void MainWindow::ask_to_save_chart() {
    if (tabs_->currentWidget() != chart_ || chart_->sweep() == nullptr) {
        show_problem("Open a chart first: click one on the Overview page, or run a sweep.");
        return;
    }
    ask_for_file(
        this,
        {"Save chart",
         {"PNG picture (*.png)", "SVG drawing (*.svg)", "PDF document (*.pdf)"},
         to_qt(chart_->figure().title).toLower().replace(QRegularExpression("\\W+"), "-")},
        [this](const Path& file) { save_as(file, [&] { save_figure(chart_->figure(), file); }); });
}

bool MainWindow::has_results() {
    if (document_.snapshot()->sweeps.empty()) {
        show_problem("There are no results yet. Run a sweep first.");
    }
    return !document_.snapshot()->sweeps.empty();
}

void MainWindow::ask_to_save_report() {
    if (!has_results()) {
        return;
    }
    ask_for_file(
        this, {"Save report", {"Web page (*.html)", "PDF document (*.pdf)"}, "report"},
        [this](const Path& file) {
            exporter_.run([this, file, results = document_.snapshot()] {
                const Report report =
                    build_report(Database(results->path, Database::Access::read), results->sweeps);
                return [this, file, report] { save_as(file, [&] { save_report(report, file); }); };
            });
        });
}

void MainWindow::ask_to_export() {
    if (!has_results()) {
        return;
    }
    ask_for_file(this,
                 {"Export escape rates",
                  {"CSV table (*.csv)", "Excel workbook (*.xlsx)", "JSON (*.json)"},
                  "escape-rates"},
                 [this](const Path& file) {
                     exporter_.run([this, file, results = document_.snapshot()] {
                         const Database database(results->path, Database::Access::read);
                         write_table_file(file, [&](TableSink& sink) {
                             export_view(database, "results", {}, sink);
                         });
                         return [this, file] { save_as(file, [] {}); };
                     });
                 });
}

}  // namespace aislelab
