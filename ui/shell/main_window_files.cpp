// How the window opens, saves and lets go of files.
#include <QCloseEvent>
#include <QMimeData>

#include "simcore/figures/study.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/file_kind.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_file.h"
#include "ui/pages/editor/editor_page.h"
#include "ui/pages/overview/overview_page.h"
#include "ui/pages/replay/replay_page.h"
#include "ui/pages/start/start_page.h"
#include "ui/pages/sweeps/sweeps_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

void MainWindow::start(const Path& default_results, const Path& file) {
    const LastWork last = file.empty() ? last_work() : LastWork();
    const bool recovered = recovery_.recover();
    for (const std::string& source : {last.game, std::string(default_game)}) {
        if (bench_.game().source().empty() && !source.empty()) {
            bench_.attempt([&] { bench_.game().open(source); });
        }
    }
    const bool is_first_time = file.empty() && last.game.empty() && !recovered;
    if (is_first_time) {
        show_page(start_);
    } else if (recovered) {
        emit bench_.notice("Your unsaved work is back. Undo returns to the saved game.");
    }
    std::error_code ignored;
    const Path usual =
        std::filesystem::exists(last.results, ignored) ? last.results : default_results;
    std::optional<FileKind> kind;
    bench_.attempt([&] { kind = file.empty() ? FileKind::game : kind_of_file(file); });
    const bool is_open_already =
        recovered && std::filesystem::equivalent(file, bench_.game().file(), ignored);
    after_opening_ = [this, file, kind, is_first_time, is_open_already] {
        if (kind == FileKind::results) {
            note_recent_file(file);
        } else if (!file.empty() && kind && !is_open_already) {
            open_file(file);
        }
        const bool wants_study =
            !is_first_time && (kind == FileKind::game || kind == FileKind::results);
        if (wants_study && bench_.results().snapshot()->sweeps.empty() && banner_->isHidden()) {
            run_study();
        }
    };
    if (kind == FileKind::results) {
        bench_.open_results(file);
    } else {
        bench_.results().open(usual);
    }
}

void MainWindow::open_file(const Path& file) {
    banner_->hide();
    if (start_->isVisible()) {
        show_page(overview_);
    }
    bench_.attempt([&] {
        switch (kind_of_file(file)) {
            case FileKind::results: open_results(file); return;
            case FileKind::game: open_game(std::filesystem::absolute(file).string()); break;
            case FileKind::sweep: run_sweep_file(file); break;
            case FileKind::drill:
                replay_->open_drill(file);
                show_page(replay_);
                break;
            case FileKind::checks:
                throw InputError(file.string() + " holds checks; choose it on the Answers page");
            default:  // A plan can look like a table, and its reader explains anything else.
                editor_->open(file);
                show_page(editor_);
        }
        if (std::filesystem::exists(file)) {
            note_recent_file(file);
        }
    });
}

void MainWindow::open_results(const Path& file) {
    if (is_sweeping()) {
        throw InputError(
            "A sweep is still writing to the open results file. Cancel it, or wait, before opening "
            "another.");
    }
    after_opening_ = [this, file] {
        if (bench_.results().snapshot()->path == std::filesystem::absolute(file)) {
            note_recent_file(file);
        }
    };
    bench_.open_results(file);
}

void MainWindow::open_game(const std::string& source, const std::function<void()>& then) {
    finish_typing();
    if (bench_.game().modified()) {
        // Refuse a bad one before asking anything. It is read again, as saving may change this
        // file.
        load_game(source);
    }
    settle_game([this, source, then] {
        bench_.attempt([&] {
            bench_.game().open(source);
            if (then) {
                then();
            }
        });
    });
}

/// A new game opens on its level, and any other on its study.
void MainWindow::open_shipped_game(const std::string& name) {
    banner_->hide();
    bench_.attempt([&] {
        open_game(name, [this, name] {
            if (name == blank_game) {
                show_page(editor_);
            } else if (start_->isVisible()) {
                show_page(overview_);
                if (bench_.results()
                        .snapshot()
                        ->sweeps_of_game(bench_.game().game().name)
                        .empty()) {
                    run_study();
                }
            }
        });
    });
}

void MainWindow::save_game(bool ask_where, const std::function<void()>& then) {
    finish_typing();
    const auto write = [this, then](const Path& file) {
        bench_.attempt([&] {
            banner_->hide();
            bench_.game().save_as(file);
            note_recent_file(file);
            emit bench_.notice("Saved " + path_text(file));
            if (then) {
                then();
            }
        });
    };
    const Path file = bench_.game().file();
    if (ask_where || file.empty()) {
        ask_for_file(this,
                     {"Save game", {"Game (*.toml)"}, file.empty() ? "my-game" : path_text(file)},
                     write);
    } else {
        write(file);
    }
}

void MainWindow::finish_typing() {
    if (auto* box = qobject_cast<QAbstractSpinBox*>(focusWidget())) {
        box->interpretText();
    }
}

void MainWindow::settle_game(const std::function<void()>& then) {
    finish_typing();
    if (bench_.game().modified()) {
        ask_about_changes(
            this, "Unsaved game", "The game has changes. Save them?",
            [this, then] { save_game(false, then); }, then);
    } else {
        then();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finish_typing();
    if (!may_close_ && (is_sweeping() || bench_.game().modified())) {
        event->ignore();
        settle_sweep([this] {
            settle_game([this] {
                may_close_ = true;
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
        });
        return;
    }
    recovery_.finish();
    save_layout_of(*this);
    note_last_work({bench_.results().snapshot()->path, bench_.game().source()});
}

void MainWindow::settle_sweep(const std::function<void()>& then) {
    if (!is_sweeping()) {
        then();
        return;
    }
    ask_to_confirm(
        this,
        "A sweep is running. Stop it and quit? The bots that have finished are kept, and "
        "the sweep can be resumed. Queued sweeps are dropped.",
        "Stop and quit", then);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            open_file(to_path(url.toLocalFile()));
        }
    }
    event->acceptProposedAction();
}

void MainWindow::run_sweep_file(const Path& file) {
    const SweepOptions own = read_sweep_file(file);
    SweepOptions options = own.game ? SweepOptions() : bench_.game().options();
    options.override_with(own);
    bench_.queue().add({bench_.writable_results(), resolve_sweep(options)});
    show_page(sweeps_);
}

void MainWindow::run_study() {
    bench_.attempt([&] {
        for (const SweepSpec& spec : study_sweeps(bench_.game().options())) {
            bench_.queue().add({bench_.writable_results(), spec, SweepQueue::Mode::unless_stored});
        }
        banner_->hide();
        show_page(overview_);
    });
}

}  // namespace aislelab
