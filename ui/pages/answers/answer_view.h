#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "simcore/answers/answer.h"
#include "ui/charts/figure_view.h"
#include "ui/pages/answers/loss_lists.h"

namespace aislelab {

/// An answer's one sentence, above its chart. The other findings with the command, and the tables,
/// are tabs behind that.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    /// `actions` go under the sentence.
    AnswerView(Workbench& bench, QWidget* actions);

    /// Null shows how to get one.
    void show_answer(std::shared_ptr<const Answer> answer);
    [[nodiscard]] const std::shared_ptr<const Answer>& answer() const { return answer_; }

    /// The table on show, or beside the chart the main one.
    [[nodiscard]] const AnswerTable& table() const;

signals:
    /// A bot whose fate flipped was chosen.
    void pair_chosen(std::int64_t run_a, std::int64_t run_b);

private:
    QWidget* table_page(const AnswerTable& table);

    std::shared_ptr<const Answer> answer_;
    Workbench* bench_;
    QLabel* headline_;
    LossLists* losses_;
    QTabWidget* tabs_ = new QTabWidget;
    FigureView* chart_ = new FigureView(FigureStyle::full);
    QPlainTextEdit* findings_ = new QPlainTextEdit;
};

}  // namespace aislelab
