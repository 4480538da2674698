#pragma once

#include <QPlainTextEdit>
#include <QTabWidget>

#include "simcore/answers/answer.h"
#include "ui/charts/figure_view.h"

namespace aislelab {

/// An answer's chart and tables, a tab each, above its findings.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    AnswerView();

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
    QTabWidget* tabs_ = new QTabWidget;
    FigureView* chart_ = new FigureView(FigureStyle::full);
    QPlainTextEdit* findings_ = new QPlainTextEdit;
};

}  // namespace aislelab
