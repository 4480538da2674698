#include "ui/pages/answers/loss_lists.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include "simcore/answers/losses.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

LossLists::LossLists(Workbench& bench) : bench_(&bench) {
    setLayout(column_of({}));
    setFixedWidth(190);
    areas_ = add_list("Where runs are lost", "area");
    hunters_ = add_list("What ends them", "hunter");
    QLabel* note = plain_label("Shares of all attempts. Click one to watch its runs.", "note");
    note->setWordWrap(true);
    layout()->addWidget(note);
}

QListWidget* LossLists::add_list(const char* heading, const std::string& column) {
    auto* list = new QListWidget;
    list->setObjectName(to_qt("lost by " + column));
    list->setAccessibleName(heading);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(50);
    list->setSpacing(1);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list, signal, this, [this, column](const QListWidgetItem* item) {
            open_runs(column, item->data(Qt::UserRole).toString().toStdString());
        });
    }
    layout()->addWidget(plain_label(heading, "strong"));
    layout()->addWidget(list);
    return list;
}

void LossLists::show_answer(std::shared_ptr<const Answer> answer) {
    answer_ = std::move(answer);
    setVisible(answer_ && answer_->kind == "why");
    if (isHidden()) {
        return;
    }
    // The second of the two nights; a game of one night names none.
    night_ = std::max(1, QRegularExpression(R"(--nights \d+[,-](\d+))")
                             .match(to_qt(answer_->command))
                             .captured(1)
                             .toInt());
    for (const auto& [list, column] : {std::pair(areas_, "area"), std::pair(hunters_, "hunter")}) {
        list->clear();
        const AnswerTable& table = answer_->table(std::string(column) + "s");
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (table.at(row, "night") == Field(night_)) {
                const std::string name = cell_text(table.at(row, column));
                const double share = to_qt(cell_text(table.at(row, "share"))).toDouble();
                auto* item = new QListWidgetItem(
                    to_qt(fmt::format("{:.0f}%  {}", 100 * share, spoken_loss_name(name))), list);
                item->setData(Qt::UserRole, to_qt(name));
            }
        }
    }
}

void LossLists::open_runs(const std::string& column, const std::string& name) {
    const AnswerTable& losses = answer_->table("losses");
    std::vector<std::int64_t> run_ids;
    for (std::size_t row = 0; row < losses.rows.size() && run_ids.size() < most_runs_listed;
         ++row) {
        const auto* run_id = std::get_if<std::int64_t>(&losses.at(row, "run_id"));
        if (run_id != nullptr && losses.at(row, "night") == Field(night_) &&
            cell_text(losses.at(row, column)) == name) {
            run_ids.push_back(*run_id);
        }
    }
    emit bench_->runs_wanted(
        {to_qt(phrase(bench_->words(), "{Level} {} · lost: {}", night_, spoken_loss_name(name))),
         [run_ids](const Database& database) { return list_runs(database, run_ids); }});
}

}  // namespace aislelab
