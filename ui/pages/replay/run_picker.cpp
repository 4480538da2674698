#include "ui/pages/replay/run_picker.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/results/query_page.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

QString run_entry(const ListedRun& run) {
    const std::string ending =
        run.cause != CatchCause::none
            ? "caught: " + replace_all(name_in(catch_cause_names, run.cause), "_", " ")
            : std::string(name_in(outcome_names, run.outcome));
    return to_qt(fmt::format("{}{} bot {} · {:.0f} s\n{}", run.pinned ? "★ " : "", run.persona,
                             run.bot, run.seconds, ending));
}

}  // namespace

RunPicker::RunPicker(Workbench& bench) : bench_(&bench), title_(plain_label({}, "note")) {
    title_->setObjectName("runs title");
    title_->setWordWrap(true);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list_->setObjectName("runs");
    list_->setAccessibleName("Runs");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAlternatingRowColors(true);
    list_->setSpacing(1);
    setLayout(column_of({title_, outcome_, list_}, 2));
    clear();

    connect(outcome_, &QComboBox::currentIndexChanged, this, &RunPicker::fill);
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        if (const ListedRun* run = current()) {
            emit chosen(run->run_id);
        }
    });
    connect(&bench.results(), &ResultsDocument::opened, this, &RunPicker::clear);
    connect(&task_, &BackgroundTask::failed, this, &RunPicker::found_none);
}

void RunPicker::clear() {
    task_.drop();
    runs_.clear();
    title_->setText("No runs are listed.");
    offer_outcomes();
}

void RunPicker::offer(const RunChoice& choice) {
    clear();
    title_->setText(choice.title);
    task_.run_instead(
        [this, file = bench_->results_file(), choice](const BackgroundTask::Errand& errand) {
            const Database database(file, Database::Access::read);
            stop_queries_on(database, errand.stale);
            return [this, runs = choice.list(database), title = choice.title] {
                runs_ = runs;
                offer_outcomes();
                if (runs.empty()) {
                    emit found_none(title + ": this file has none.");
                }
            };
        });
}

void RunPicker::offer_outcomes() {
    std::vector<ChoiceBox::Choice> choices{{"", "Any outcome"}};
    for (std::size_t code = 0; code < outcome_names.size(); ++code) {
        if (const auto count =
                std::ranges::count(runs_, static_cast<Outcome>(code), &ListedRun::outcome);
            count > 0) {
            choices.push_back({std::string(outcome_names[code]),
                               fmt::format("{} ({}{})", capitalised(outcome_names[code]),
                                           count >= most_runs_listed ? "first " : "", count)});
        }
    }
    outcome_->set_choices(std::move(choices));
    outcome_->choose("");
    outcome_->setEnabled(!runs_.empty());
    fill();
}

void RunPicker::fill() {
    int opening = -1;
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            if (outcome_->key().empty() ||
                outcome_->key() == name_in(outcome_names, runs_[i].outcome)) {
                opening =
                    opening < 0 && runs_[i].outcome != Outcome::escaped ? list_->count() : opening;
                auto* item = new QListWidgetItem(run_entry(runs_[i]), list_);
                item->setData(Qt::UserRole, static_cast<int>(i));
                item->setToolTip(
                    QString("Run %1. A star marks a pinned run.").arg(runs_[i].run_id));
            }
        }
    }
    list_->setCurrentRow(std::max(opening, 0));
}

const ListedRun* RunPicker::current() const {
    return list_->currentItem() != nullptr
               ? &runs_[list_->currentItem()->data(Qt::UserRole).toInt()]
               : nullptr;
}

void RunPicker::mark_pinned(std::int64_t run_id, bool pinned) {
    for (ListedRun& run : runs_) {
        run.pinned = run.run_id == run_id ? pinned : run.pinned;
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setText(run_entry(runs_[list_->item(row)->data(Qt::UserRole).toInt()]));
    }
}

}  // namespace aislelab
