#include "ui/pages/answers/answer_view.h"

#include <QHeaderView>
#include <QTabBar>
#include <QTableView>
#include <QVBoxLayout>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

constexpr int tabs_before_tables = 2;

/// Rounded for reading; an export is exact.
TablePage rounded_page(const AnswerTable& table) {
    TablePage page{table.columns, table.rows};
    for (std::vector<Field>& row : page.rows) {
        for (Field& field : row) {
            if (auto* number = std::get_if<double>(&field)) {
                *number = std::round(*number * 1000) / 1000 + 0.0;
            }
        }
    }
    return page;
}

}  // namespace

AnswerView::AnswerView(Workbench& bench, QWidget* actions)
    : bench_(&bench), headline_(plain_label({}, "heading")), losses_(new LossLists(bench)) {
    headline_->setObjectName("headline");
    headline_->setWordWrap(true);
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    chart_->setObjectName("answer chart");
    findings_->setObjectName("findings");
    findings_->setAccessibleName("Findings");
    findings_->setReadOnly(true);
    findings_->setTabChangesFocus(true);
    tabs_->setObjectName("answer tabs");
    tabs_->setTabPosition(QTabWidget::South);
    tabs_->addTab(holding(row_of({scrolling(chart_), losses_}, 0)), "Chart");
    tabs_->addTab(findings_, "In words");
    setLayout(column_of({headline_, actions, tabs_}, 2));
    show_answer({});
}

void AnswerView::show_answer(std::shared_ptr<const Answer> answer) {
    answer_ = std::move(answer);
    while (tabs_->count() > tabs_before_tables) {
        delete tabs_->widget(tabs_before_tables);
    }
    tabs_->setCurrentIndex(0);
    tabs_->tabBar()->setVisible(answer_ != nullptr);
    headline_->setVisible(answer_ != nullptr);
    losses_->show_answer(answer_);
    if (!answer_) {
        findings_->clear();
        chart_->set_message(
            "The answer will appear here. The question is filled in from the game.");
        return;
    }
    headline_->setText(to_qt(answer_->findings.front()));
    // Any shorter, and a chart of intervals would leave out every other label.
    const Figure& figure = answer_->figure;
    chart_->setMinimumHeight(figure.kind == FigureKind::intervals
                                 ? 230 + 15 * static_cast<int>(figure.y.ticks.size())
                                 : 300);
    chart_->set_figure(figure);
    findings_->setPlainText(
        to_qt(join(answer_->findings, "\n\n") + "\n\nTo ask it again:\n" + answer_->command));
    for (const AnswerTable& table : answer_->tables) {
        const QString title =
            table.name == "hunters" ? bench_->say("{Hunters}") : to_qt(capitalised(table.name));
        tabs_->addTab(table_page(table),
                      without_mnemonic(table.name == "nights" ? bench_->say("{Levels}") : title));
    }
}

const AnswerTable& AnswerView::table() const {
    return answer_->tables.at(std::max(0, tabs_->currentIndex() - tabs_before_tables));
}

QWidget* AnswerView::table_page(const AnswerTable& table) {
    auto* view = new QTableView;
    view->setObjectName(to_qt(table.name));
    auto* model = new TableModel;
    model->setParent(view);
    model->set_page(rounded_page(table));
    view->setModel(model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(24);
    view->horizontalHeader()->setResizeContentsPrecision(100);
    view->resizeColumnsToContents();
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        view->setColumnWidth(column, view->columnWidth(column) + 14);
    }
    if (table.name != "flips") {
        return view;
    }
    const auto choose = [this, &table](const QModelIndex& index) {
        const auto* run_a = std::get_if<std::int64_t>(&table.at(index.row(), "run_a"));
        const auto* run_b = std::get_if<std::int64_t>(&table.at(index.row(), "run_b"));
        if (run_a != nullptr && run_b != nullptr) {
            emit pair_chosen(*run_a, *run_b);
        }
    };
    // Side a's run ids mean nothing here if they are another file's.
    const bool replayable = answer_->command.find(" --db-a") == std::string::npos;
    if (replayable) {
        connect(view, &QTableView::clicked, this, choose);
        connect(view, &QTableView::activated, this, choose);
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(plain_label(
        replayable
            ? "These bots escaped on one side only. Click one to replay both side by side, from "
              "where they part."
            : "These bots escaped on one side only. Side a's runs are in another results file.",
        "note"));
    layout->addWidget(view);
    return page;
}

}  // namespace aislelab
