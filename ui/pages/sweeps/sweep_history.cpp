#include "ui/pages/sweeps/sweep_history.h"

#include <QDateTime>
#include <ranges>

#include "simcore/base/text.h"
#include "simcore/results/sweep_edits.h"
#include "ui/panels/sweep_actions.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

SweepHistory::SweepHistory(Workbench& bench)
    : bench_(&bench),
      remove_(push_button("unqueue", "Remove", "Take this sweep out of the queue")),
      resume_(push_button("history resume", "Resume", "Play the bots that this sweep still lacks")),
      again_(push_button("run again", "Run again",
                         "Play the same sweep, on the game as it was then")) {
    list_->setObjectName("history");
    list_->setAccessibleName("Queue and history");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAlternatingRowColors(true);
    list_->setSpacing(2);
    QPushButton* rename = push_button("rename sweep", "Rename…", "Give this sweep another name");
    QPushButton* annotate =
        push_button("annotate sweep", "Notes…", "Say what it was for, or what it showed");
    QPushButton* erase =
        push_button("delete sweep", "Delete…", "Take it and its runs out of the results file");
    connect(rename, &QPushButton::clicked, this, &SweepHistory::ask_to_rename);
    connect(annotate, &QPushButton::clicked, this, &SweepHistory::ask_to_annotate);
    connect(erase, &QPushButton::clicked, this, &SweepHistory::ask_to_delete);
    connect(&task_, &BackgroundTask::failed, &bench, &Workbench::problem);
    tidying_ = holding(row_of({rename, annotate, erase}));
    setLayout(column_of({list_, tidying_, row_of({remove_, resume_, again_})}, 0));
    layout()->setContentsMargins(0, 8, 0, 0);

    connect(&bench.results(), &ResultsDocument::changed, this, &SweepHistory::refresh);
    connect(&bench.queue(), &SweepQueue::changed, this, &SweepHistory::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        offer_actions();
        if (const StoredSweep* sweep = current_sweep()) {
            emit chosen(sweep->info.id);
        }
    });
    connect(remove_, &QPushButton::clicked, this,
            [this] { bench_->queue().remove(list_->currentRow()); });
    connect(resume_, &QPushButton::clicked, this,
            [this] { resume_sweep(*bench_, current_sweep()); });
    connect(again_, &QPushButton::clicked, this, [this] { run_again(*bench_, current_sweep()); });
    offer_actions();
}

const StoredSweep* SweepHistory::current_sweep() const {
    const QListWidgetItem* item = list_->currentItem();
    return item != nullptr
               ? bench_->results().snapshot()->find(item->data(Qt::UserRole).toLongLong())
               : nullptr;
}

void SweepHistory::select(std::int64_t sweep_id) {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->data(Qt::UserRole).toLongLong() == sweep_id) {
            list_->setCurrentRow(row);
        }
    }
    offer_actions();
}

void SweepHistory::offer_actions() {
    const StoredSweep* sweep = current_sweep();
    remove_->setEnabled(sweep == nullptr && list_->currentItem() != nullptr);
    resume_->setEnabled(sweep != nullptr && sweep->info.can_resume() && !bench_->queue().running());
    again_->setEnabled(sweep != nullptr);
    tidying_->setEnabled(sweep != nullptr && !bench_->queue().running());
}

void SweepHistory::edit_file(const std::function<void(const Database&)>& edit) {
    task_.run([this, edit, file = bench_->writable_results()] {
        edit(Database(file, Database::Access::write));
        return [this] { bench_->results().refresh(); };
    });
}

void SweepHistory::ask_to_rename() {
    const SweepInfo info = current_sweep()->info;
    ask_for_text(
        this, {"Rename", "The sweep's name", to_qt(info.name)},
        [this, info](const std::string& name) {
            edit_file([=](const Database& database) { rename_sweep(database, info.id, name); });
        });
}

void SweepHistory::ask_to_annotate() {
    const SweepInfo info = current_sweep()->info;
    ask_for_text(
        this, {"Notes", "What it was for, or what it showed", to_qt(info.notes)},
        [this, info](const std::string& notes) {
            edit_file([=](const Database& database) { annotate_sweep(database, info.id, notes); });
        });
}

void SweepHistory::ask_to_delete() {
    task_.run([this, id = current_sweep()->info.id, file = bench_->results_file()] {
        return
            [this, id, what = describe_for_deleting(Database(file, Database::Access::read), id)] {
                ask_to_confirm(this, "Delete " + to_qt(what) + "? This cannot be undone.", "Delete",
                               [this, id] {
                                   bench_->attempt([&] {
                                       edit_file([id](const Database& database) {
                                           delete_sweeps(database, {id});
                                       });
                                   });
                               });
            };
    });
}

void SweepHistory::refresh() {
    std::vector<std::pair<qlonglong, QString>> entries;
    for (const SweepQueue::Entry& waiting : bench_->queue().waiting()) {
        entries.emplace_back(0, to_qt(waiting.spec.name + "\nwaiting · " +
                                      counted(waiting.spec.run_count(), "run")));
    }
    const std::vector<StoredSweep>& sweeps = bench_->results().snapshot()->sweeps;
    for (const StoredSweep& stored : std::views::reverse(sweeps)) {
        const QDateTime made =
            QDateTime::fromString(to_qt(stored.info.created_at), Qt::ISODate).toLocalTime();
        entries.emplace_back(
            stored.info.id,
            QString("%1. %2\n%3 · %4 · %5")
                    .arg(QString::number(stored.info.id), to_qt(stored.info.title()),
                         to_qt(stored.info.status),
                         to_qt((stored.info.is_whole() && stored.spec.precision == 0 ? ""
                                                                                     : "up to ") +
                               counted(stored.spec.run_count(), "run")),
                         made.toString("d MMM hh:mm")) +
                (stored.info.notes.empty() ? "" : "\n" + to_qt(stored.info.notes)));
    }
    const QSignalBlocker quiet(list_);
    const QVariant chosen_before =
        list_->currentItem() != nullptr ? list_->currentItem()->data(Qt::UserRole) : QVariant();
    while (list_->count() > std::ssize(entries)) {
        delete list_->takeItem(0);
    }
    for (int row = 0; row < std::ssize(entries); ++row) {
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setData(Qt::UserRole, entries[row].first);
        item->setText(entries[row].second);
        item->setToolTip(as_tooltip(entries[row].second));
        if (entries[row].first > 0 && chosen_before == entries[row].first) {
            list_->setCurrentItem(item);
        }
    }
    offer_actions();
}

}  // namespace aislelab
