#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

#include "ui/documents/workbench.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// The file's views and any query that only reads, a page at a time.
class DataPage : public QWidget {
public:
    explicit DataPage(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose_view();
    void run_query();
    void show_page(std::int64_t first_row);
    void show_state(const QString& text, bool busy, const QString& problem = {});
    void open_row(int row);
    void ask_to_export();

    Workbench* bench_;
    ChoiceBox* views_ = new ChoiceBox("view", 14);
    QPlainTextEdit* sql_ = new QPlainTextEdit;
    QTableView* table_ = new QTableView;
    TableModel model_;
    QLabel* state_;
    QLabel* problem_;
    QPushButton* stop_;
    QPushButton* previous_;
    QPushButton* next_;
    /// The query whose rows are on show; empty until one has been run on this file.
    std::string query_;
    std::int64_t first_row_ = 0;
    bool more_ = false;
    BackgroundTask task_;
    BackgroundTask exporter_;
};

}  // namespace aislelab
