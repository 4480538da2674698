#pragma once

#include <QPushButton>

#include "simcore/analysis/chart_request.h"
#include "ui/charts/figure_view.h"
#include "ui/pages/choice_box.h"
#include "ui/results_document.h"

namespace aislelab {

/// Any chart of any stored sweep, in full.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    explicit ChartPage(const ResultsDocument& document);

    /// Shows this sweep as soon as the document has it; without a request, its first axis.
    void show_sweep(std::int64_t sweep_id, const std::optional<ChartRequest>& request = {});

    /// While the window runs sweeps, an unfinished one cannot be resumed.
    void set_queue_busy(bool busy);

    /// Null when the file has no sweeps.
    [[nodiscard]] const StoredSweep* sweep() const;
    [[nodiscard]] const Figure& figure() const { return view_->figure(); }

signals:
    void save_requested();
    void resume_requested();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offer_sweeps();
    void offer_charts(const SweepSpec& spec);
    void refresh();

    const ResultsDocument* document_;
    ChoiceBox* sweeps_ = new ChoiceBox("sweep", 14);
    ChoiceBox* metric_ = new ChoiceBox("metric", 14);
    ChoiceBox* x_ = new ChoiceBox("against", 14);
    ChoiceBox* persona_ = new ChoiceBox("chart persona", 8);
    QPushButton* resume_ = new QPushButton("Resume");
    QPushButton* save_ = new QPushButton("Save chart…");
    FigureView* view_ = new FigureView(FigureStyle::full);
    /// What show_sweep() asked for, until the document has it.
    std::string wanted_sweep_;
    std::optional<ChartRequest> wanted_request_;
    /// The sweep whose charts are on offer.
    std::string offered_sweep_;
    bool queue_busy_ = false;
    BackgroundTask task_;
};

}  // namespace aislelab
