#pragma once

#include "ui/charts/figure_view.h"
#include "ui/documents/workbench.h"
#include "ui/panels/chart_filters.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// Any chart of any stored sweep, in full.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartPanel(Workbench& bench);

    /// Shows this sweep as soon as the document has it; without a request, its axes.
    void show_sweep(std::int64_t sweep_id, const std::optional<ChartRequest>& request = {});

    [[nodiscard]] const Figure& figure() const { return view_->figure(); }

signals:
    /// Another sweep is on show.
    void sweep_shown(std::int64_t sweep_id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ChartRequest offer_charts(const SweepSpec& spec, bool is_wanted);
    void refresh();

    Workbench* bench_;
    SweepBox* sweeps_;
    ChoiceBox* metric_ = new ChoiceBox("metric", 14);
    ChoiceBox* x_ = new ChoiceBox("against", 14);
    ChoiceBox* lines_ = new ChoiceBox("lines", 15);
    ChoiceBox* contour_ = new ChoiceBox("contour", 15);
    ChartFilters* filters_ = new ChartFilters("chart");
    QPushButton* resume_;
    QWidget* controls_;
    FigureView* view_ = new FigureView(FigureStyle::full);
    std::optional<ChartRequest> wanted_request_;
    /// The sweep whose charts are on offer.
    std::string offered_sweep_;
    /// What the figure on show was built from.
    std::int64_t shown_sweep_ = 0;
    ChartRequest shown_request_;
    BackgroundTask task_;
};

}  // namespace aislelab
