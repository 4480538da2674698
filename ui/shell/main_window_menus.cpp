// The window's menus, and the commands that only they reach.
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/report/report_answers.h"
#include "simcore/results/export.h"
#include "simcore/sim/core_version.h"
#include "ui/charts/report_file.h"
#include "ui/pages/start/start_page.h"
#include "ui/pages/sweeps/sweeps_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/panels/sweep_actions.h"
#include "ui/panels/variant_actions.h"
#include "ui/shell/help_window.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// What a report on the whole file would be about, for a game whose difficulty curve it lacks.
std::string report_warning(const ResultsSnapshot& results, const Game& game) {
    const Database database(results.path, Database::Access::read);
    const StoredSweep* main =
        main_sweep(database, results.sweeps, answers_to_report(database, results.sweeps));
    std::string subject = "A report on the runs so far could not say whether it is on target.";
    if (main != nullptr && same_tuning(main->spec.game, game)) {
        subject =
            "A report on the runs so far would have to judge it by '" + main->info.name + "'.";
    } else if (main != nullptr) {
        const Game& played = main->spec.game;
        subject = "A report on the runs so far would be about another version: " + played.name +
                  ", with " + counted(played.night_count(), played.words.level) +
                  ", as it was played on " + main->info.created_at.substr(0, 10) + '.';
    }
    return "The study has not been run on the game as it is on screen. " + subject +
           "\n\nFor a report on this game, run the study, and then save the report again.";
}

}  // namespace

void MainWindow::ask_to_open() {
    ask_for_file(
        this,
        {"Open",
         {"Games, results, sweeps, drills and plans (*.toml *.db *.sqlite *.txt *.csv *.tsv "
          "*.tmx *.tmj *.json *.map *.tscn *.ldtk)",
          "All files (*)"}},
        [this](const Path& chosen) { open_file(chosen); });
}

void MainWindow::build_file_menu() {
    QMenu* file = menuBar()->addMenu("&File");
    file->addAction("&New game", QKeySequence::New, this,
                    [this] { open_shipped_game(std::string(blank_game)); });
    file->addAction("New results &file…", this, [this] {
        ask_for_file(this, {"New results file", {"Results (*.db)"}, "results.db", false},
                     [this](const Path& chosen) { open_file(chosen); });
    });
    file->addAction("&Open…", QKeySequence::Open, this, &MainWindow::ask_to_open);
    QMenu* recent = file->addMenu("Open recen&t");
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { list_recent_files(*recent); });
    std::vector<Path> versions = shipped_files(".");
    std::ranges::sort(versions, {}, [](const Path& game) {
        return std::tuple(game.parent_path(), game.stem() != "game", game);
    });
    QMenu* games = file->addMenu("Open a shipped &game");
    for (const Path& game : versions) {
        const std::string name = shipped_name(game.lexically_normal());
        if (extension_of(game) == "toml" && !game.stem().string().starts_with("checks") &&
            name != blank_game) {
            games->addAction(without_mnemonic(to_qt(name)), this,
                             [this, name] { open_shipped_game(name); });
        }
    }
    file->addAction("Start page", this, [this] { show_page(start_); });
    file->addAction("&Reload", QKeySequence::Refresh, this, [this] {
        bench_.results().refresh();
        settle_game([this] {
            bench_.attempt([&] { bench_.game().open(std::string(bench_.game().source())); });
        });
    });
    file->addSeparator();
    file->addAction("&Save", QKeySequence::Save, this, [this] { save_game(false); });
    file->addAction("Save &as…", QKeySequence("Ctrl+Shift+S"), this, [this] { save_game(true); });
    file->addAction("&Keep as variant…", QKeySequence("Ctrl+K"), this, [this] {
        finish_typing();
        ask_to_keep_variant(this, bench_, bench_.game().game());
    });
    file->addSeparator();
    file->addAction("Save &chart…", this, &MainWindow::ask_to_save_chart);
    file->addAction("Save re&port…", QKeySequence("Ctrl+P"), this, &MainWindow::ask_to_save_report);
    file->addAction("&Export escape rates…", QKeySequence("Ctrl+E"), this,
                    &MainWindow::ask_to_export);
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::list_recent_files(QMenu& menu) {
    menu.clear();
    for (const Path& file : recent_files()) {
        menu.addAction(without_mnemonic(path_text(file)), this, [this, file] { open_file(file); })
            ->setEnabled(QFileInfo::exists(path_text(file)));
    }
    const bool any = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction("&Clear this list", forget_recent_files)->setEnabled(any);
}

void MainWindow::build_other_menus() {
    QMenu* edit = menuBar()->addMenu("&Edit");
    edit->addAction(bench_.game().undo_stack().createUndoAction(this));
    edit->actions().back()->setShortcuts(QKeySequence::Undo);
    edit->addAction(bench_.game().undo_stack().createRedoAction(this));
    edit->actions().back()->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addSeparator();
    edit->addAction("&Find a parameter", QKeySequence::Find, this, [this] {
        show_page(tune_);
        tune_->focus_search();
    });

    QMenu* run = menuBar()->addMenu("&Run");
    run->addAction("&Run sweep", QKeySequence("Ctrl+R"), this, [this] {
        show_page(sweeps_);
        sweeps_->form().submit();
    });
    run->addAction("Run the s&tudy", this, &MainWindow::run_study);
    QMenu* shipped = run->addMenu("&Shipped sweeps");
    for (const Path& sweep : shipped_files("sweeps")) {
        shipped->addAction(without_mnemonic(path_text(sweep.stem())), this,
                           [this, sweep] { bench_.attempt([&] { run_sweep_file(sweep); }); });
    }
    run->addSeparator();
    run->addAction("Res&ume", this, [this] {
        if (!bench_.queue().resume_cancelled(bench_.results().snapshot()->path)) {
            emit bench_.problem(
                "Nothing was cancelled. To finish an older sweep, choose it on the Sweeps page and "
                "press Resume.");
        }
    });
    run->addAction("&Cancel", QKeySequence("Ctrl+."), &bench_.queue(), &SweepQueue::cancel);
}

void MainWindow::build_view_and_help_menus() {
    QMenu* view = menuBar()->addMenu("&View");
    for (int row = 0; row < rail_->count(); ++row) {
        view->addAction(rail_->item(row)->text(),
                        QKeySequence(QString("Ctrl+%1").arg((row + 1) % 10)), this,
                        [this, row] { rail_->setCurrentRow(row); });
    }
    view->addSeparator();
    QAction* dark = view->addAction("&Dark palette", QKeySequence("Ctrl+D"), this, [](bool on) {
        set_prefers_dark(on);
        apply_theme(on);
    });
    dark->setCheckable(true);
    dark->setChecked(theme().dark);

    QMenu* help = menuBar()->addMenu("&Help");
    help->addAction("&Help for this page", QKeySequence("F1"), this, [this] {
        help_ = help_ != nullptr ? help_ : new HelpWindow(this);
        bench_.attempt(
            [&] { help_->show_topic(pages_->currentWidget()->property("help").toString()); });
    });
    help->addAction("&About aislelab", this, [this] {
        auto* about =
            new QMessageBox(QMessageBox::NoIcon, "About aislelab",
                            "aislelab tunes stealth games by playing them with scripted "
                            "bots.\n\nBot rates rank changes; they "
                            "are not the rates of people. The Tune page marks each value as "
                            "documented or assumed.\n\nCore version " +
                                to_qt(core_version) +
                                ". The charts use Qt Charts, under GPL-3 or a commercial licence.",
                            QMessageBox::Close, this);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->open();
    });
}

void MainWindow::ask_to_save_chart() {
    std::vector<const FigureView*> shown;
    for (const FigureView* view : pages_->currentWidget()->findChildren<FigureView*>()) {
        if (view->isVisible()) {
            shown.push_back(view);
        }
    }
    ask_to_save_figure(this, bench_, shown.empty() ? Figure() : shown.front()->figure());
}

bool MainWindow::has_results() {
    const bool has = !bench_.results().snapshot()->sweeps.empty();
    if (!has) {
        emit bench_.problem("There are no results yet. Run a sweep first.");
    }
    return has;
}

void MainWindow::ask_to_save_report() {
    if (!has_results()) {
        return;
    }
    finish_typing();
    exporter_.run([this, results = bench_.results().snapshot(),
                   game = bench_.game().game()]() -> std::function<void()> {
        std::vector<StoredSweep> own = results->sweeps;
        std::erase_if(
            own, [&](const StoredSweep& sweep) { return !same_tuning(sweep.spec.game, game); });
        if (std::ranges::any_of(own, [&](const StoredSweep& sweep) {
                return sweep.spec.axes.empty() &&
                       std::ranges::count(results->made_for_answers, sweep.info.id) == 0;
            })) {
            return [this, own] { save_report_on(own); };
        }
        return [this, results, warning = report_warning(*results, game)] {
            ask_to_confirm(
                this, to_qt(warning), "Run the study", [this] { run_study(); },
                {"Report on those runs", [this, results] { save_report_on(results->sweeps); }});
        };
    });
}

void MainWindow::save_report_on(const std::vector<StoredSweep>& sweeps) {
    ask_for_file(this, {"Save report", {"Web page (*.html)", "PDF document (*.pdf)"}, "report"},
                 [this, sweeps, results = bench_.results().snapshot()->path](const Path& file) {
                     exporter_.run([this, file, results, sweeps] {
                         const Report report =
                             build_report(Database(results, Database::Access::read), sweeps);
                         return [this, file, report] {
                             bench_.attempt([&] {
                                 save_report(report, file);
                                 emit bench_.notice("Saved " + path_text(file));
                             });
                         };
                     });
                 });
}

void MainWindow::ask_to_export() {
    if (!has_results()) {
        return;
    }
    ask_for_table_file(
        this, "Export escape rates", "escape-rates", [this](const Path& file, bool with_bom) {
            exporter_.run([this, file, with_bom, results = bench_.results().snapshot()] {
                const Database database(results->path, Database::Access::read);
                write_table_file(
                    file, [&](TableSink& sink) { export_view(database, "results", {}, sink); },
                    with_bom);
                return [this, file] { emit bench_.notice("Saved " + path_text(file)); };
            });
        });
}

}  // namespace aislelab
