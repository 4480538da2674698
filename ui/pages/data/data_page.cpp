#include "ui/pages/data/data_page.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QShortcut>

#include "simcore/base/text.h"
#include "simcore/results/export.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr std::int64_t rows_in_a_page = 200;

}  // namespace

DataPage::DataPage(Workbench& bench)
    : bench_(&bench),
      state_(plain_label({}, "note")),
      problem_(plain_label({}, "problem")),
      stop_(push_button("stop query", "Stop", "End the query or the export that is running")),
      previous_(push_button("previous page", "Previous", "The rows before these")),
      next_(push_button("next page", "Next", "The rows after these")) {
    std::vector<ChoiceBox::Choice> views;
    for (const std::string& name : public_views()) {
        views.push_back({name, name});
    }
    views_->set_choices(std::move(views), "results");
    sql_->setObjectName("sql");
    sql_->setAccessibleName("SQL query");
    sql_->setTabChangesFocus(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(13);
    sql_->setFont(fixed);
    sql_->setFixedHeight(84);
    sql_->setPlainText(to_qt(browsing_query(views_->key())));
    table_->setObjectName("table");
    table_->setAccessibleName("Rows");
    table_->setModel(&model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->setDefaultSectionSize(24);
    table_->horizontalHeader()->setMaximumSectionSize(320);
    table_->horizontalHeader()->setResizeContentsPrecision(30);
    state_->setObjectName("data state");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problem_->setObjectName("query problem");
    problem_->setWordWrap(true);
    QPushButton* run =
        push_button("run query", "Run query", "Only a query that reads is allowed (Ctrl+Enter)");
    run->setProperty("role", "main");
    QPushButton* save =
        push_button("export rows", "Export…", "Every row of this query, as CSV, Excel or JSON");
    setLayout(
        column_of({row_of({plain_label("View"), views_,
                           plain_label("or write a query of your own", "note"), gap, stop_, run}),
                   sql_, problem_, table_, row_of({state_, previous_, next_, save}, 0)},
                  3));
    show_state({}, false);

    connect(views_, &QComboBox::activated, this, &DataPage::choose_view);
    connect(run, &QPushButton::clicked, this, &DataPage::run_query);
    connect(new QShortcut(QKeySequence("Ctrl+Return"), this), &QShortcut::activated, this,
            &DataPage::run_query);
    connect(previous_, &QPushButton::clicked, this,
            [this] { show_page(first_row_ - rows_in_a_page); });
    connect(next_, &QPushButton::clicked, this, [this] { show_page(first_row_ + rows_in_a_page); });
    connect(save, &QPushButton::clicked, this, &DataPage::ask_to_export);
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { open_row(index.row()); });
    connect(stop_, &QPushButton::clicked, this, [this] {
        task_.drop();
        exporter_.drop();
        show_state("Stopped.", false);
    });
    connect(&bench.results(), &ResultsDocument::opened, this, [this] {
        query_.clear();
        model_.set_page({});
        if (isVisible()) {
            run_query();
        }
    });
    for (const BackgroundTask* task : {&task_, &exporter_}) {
        connect(task, &BackgroundTask::failed, this,
                [this](const QString& message) { show_state({}, false, message); });
    }
}

void DataPage::showEvent(QShowEvent* /*event*/) {
    if (query_.empty()) {
        run_query();
    }
}

void DataPage::choose_view() {
    sql_->setPlainText(to_qt(browsing_query(views_->key())));
    run_query();
}

void DataPage::show_state(const QString& text, bool busy, const QString& problem) {
    state_->setText(text);
    stop_->setVisible(busy);
    problem_->setText(to_qt(capitalised(problem.toStdString())));
    problem_->setVisible(!problem.isEmpty());
    previous_->setEnabled(!busy && first_row_ > 0);
    next_->setEnabled(!busy && more_);
}

void DataPage::run_query() {
    model_.set_page({});
    first_row_ = 0;
    more_ = false;
    if (bench_->results().snapshot()->sweeps.empty()) {
        show_state("This file has no sweeps yet. Run one on the Sweeps page.", false);
        return;
    }
    query_ = sql_->toPlainText().toStdString();
    show_page(0);
}

void DataPage::show_page(std::int64_t first_row) {
    show_state("Reading…", true);
    task_.run_instead([this, file = bench_->results_file(), query = query_,
                       first_row](const BackgroundTask::Errand& errand) {
        return [this, first_row,
                page = query_page(Database(file, Database::Access::read), query, first_row,
                                  rows_in_a_page, errand.stale)] {
            first_row_ = first_row;
            more_ = page.more;
            model_.set_page(page, first_row);
            table_->resizeColumnsToContents();
            const bool has_runs = std::ranges::count(page.columns, "run_id") +
                                      std::ranges::count(page.columns, "point_id") >
                                  0;
            show_state(page.rows.empty()
                           ? "No rows."
                           : to_qt("Rows " + grouped_text(first_row + 1) + " to " +
                                   grouped_text(first_row + std::ssize(page.rows)) +
                                   (page.more ? ", and there are more." : ", the last.") +
                                   (has_runs ? " Double-click a row to watch it." : "")),
                       false);
        };
    });
}

void DataPage::open_row(int row) {
    const auto whole = [&](std::string_view column) {
        const Field field = model_.field(row, column);
        return std::holds_alternative<std::int64_t>(field) ? std::get<std::int64_t>(field) : 0;
    };
    const Field persona = model_.field(row, "persona");
    if (const std::int64_t run_id = whole("run_id"); run_id > 0) {
        emit bench_->runs_wanted(
            {QString("Run %1").arg(run_id), [run_id](const Database& database) {
                 return list_runs(database, std::array{run_id});
             }});
    } else if (whole("sweep_id") > 0 && whole("point_id") > 0 && whole("night") > 0 &&
               std::holds_alternative<std::string>(persona)) {
        bench_->show_origin(
            whole("sweep_id"), {},
            {whole("point_id"), static_cast<int>(whole("night")), std::get<std::string>(persona)});
    } else {
        emit bench_->notice(
            "To lead to a replay, a row needs run_id, or else sweep_id, point_id, night and "
            "persona.");
    }
}

void DataPage::ask_to_export() {
    if (bench_->results().snapshot()->sweeps.empty()) {
        emit bench_->problem("There are no results yet. Run a sweep first.");
        return;
    }
    ask_for_table_file(this, "Export rows", "rows", [this](const Path& target, bool with_bom) {
        show_state("Exporting…", true);
        exporter_.run_instead([this, target, with_bom, file = bench_->results_file(),
                               query = sql_->toPlainText().toStdString()](
                                  const BackgroundTask::Errand& errand) {
            const Database database(file, Database::Access::read);
            stop_queries_on(database, errand.stale);
            write_table_file(
                target, [&](TableSink& sink) { export_query(database, query, sink); }, with_bom);
            return [this, target] { show_state("Saved " + path_text(target), false); };
        });
    });
}

}  // namespace aislelab
