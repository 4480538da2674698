#pragma once

#include <QLabel>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QStackedWidget>

#include "ui/documents/recovery.h"
#include "ui/documents/workbench.h"

namespace aislelab {

class AnswersPage;
class EditorPage;
class HelpWindow;
class OverviewPage;
class ReplayPage;
class StartPage;
class SweepsPage;
class TunePage;
class VariantsPage;

/// Puts the pages together, and routes the menus and the pages' wishes to them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens `file`, with `default_results` unless it is a results file itself. With no file, opens
    /// what was open last time, or the first time shows the start page. Work that a crash left
    /// unsaved comes back. On an empty results file and no sweep of the user's, the study starts.
    void start(const Path& default_results, const Path& file = {});

    /// Opens a results, game or drill file, runs a sweep file, or adds a plan to the game.
    void open_file(const Path& file);

    [[nodiscard]] Workbench& workbench() { return bench_; }
    [[nodiscard]] bool is_sweeping() { return bench_.queue().running(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // main_window.cpp
    void build_layout();
    void add_page(const QString& name, const QString& tip, const QString& help, QWidget* page);
    QLayout* build_document_buttons();
    void connect_pages();
    void connect_documents();
    void show_page(QWidget* page);
    void show_names();

    // main_window_menus.cpp
    void build_file_menu();
    void build_other_menus();
    void build_view_and_help_menus();
    void ask_to_open();
    void list_recent_files(QMenu& menu);
    void ask_to_save_chart();
    void ask_to_export();
    /// On the game as it is on screen, or after a warning if the bots have not played that.
    void ask_to_save_report();
    void save_report_on(const std::vector<StoredSweep>& sweeps);
    /// False, with a word to the user, while the file has no sweeps.
    bool has_results();

    // main_window_files.cpp
    void open_results(const Path& file);
    void open_game(const std::string& source, const std::function<void()>& then = {});
    void open_shipped_game(const std::string& name);
    void save_game(bool ask_where, const std::function<void()>& then = {});
    /// Calls `then` at once, or after the user has saved or discarded their changes to the game.
    void settle_game(const std::function<void()>& then);
    /// The same for a sweep that is running.
    void settle_sweep(const std::function<void()>& then);
    /// A number that is typed but not yet entered counts as entered.
    void finish_typing();
    void run_sweep_file(const Path& file);
    void run_study();

    Workbench bench_;
    Recovery recovery_{bench_.game()};
    BackgroundTask exporter_;
    /// What to do once the results file that is being opened is in.
    std::function<void()> after_opening_;
    /// The user has settled their unsaved changes.
    bool may_close_ = false;

    QListWidget* rail_ = new QListWidget;
    QStackedWidget* pages_;
    OverviewPage* overview_;
    AnswersPage* answers_;
    EditorPage* editor_;
    TunePage* tune_;
    VariantsPage* variants_;
    SweepsPage* sweeps_;
    ReplayPage* replay_;
    StartPage* start_;
    /// Null until it is first wanted.
    HelpWindow* help_ = nullptr;
    QPushButton* save_ = nullptr;
    QFrame* banner_ = new QFrame;
    QLabel* problem_;
    QLabel* game_label_;
    /// The game's name and buttons, in the side bar.
    QWidget* game_box_ = nullptr;
    QLabel* file_label_;
};

}  // namespace aislelab
