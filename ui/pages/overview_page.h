#pragma once

#include <QLabel>

#include "simcore/analysis/chart_request.h"
#include "ui/charts/figure_view.h"
#include "ui/pages/choice_box.h"
#include "ui/results_document.h"

namespace aislelab {

/// The study's six charts side by side, each from the newest sweep that suits it.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(const ResultsDocument& document);

    /// While sweeps are queued, an empty tile is only waiting.
    void set_queue_busy(bool busy) { queue_busy_ = busy; }

signals:
    /// The user wants one of the charts in full.
    void chosen(std::int64_t sweep_id, const aislelab::ChartRequest& request);
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] ChartRequest request_for(std::size_t tile) const;
    void choose(std::size_t tile);
    void refresh();

    const ResultsDocument* document_;
    ChoiceBox* persona_ = new ChoiceBox("overview persona");
    ChoiceBox* rate_ = new ChoiceBox("overview rate", 14);
    std::vector<FigureView*> tiles_;
    QLabel* game_;
    QLabel* footer_;
    bool queue_busy_ = false;
    BackgroundTask task_;
};

}  // namespace aislelab
