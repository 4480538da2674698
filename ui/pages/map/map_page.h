#pragma once

#include <QLabel>

#include "ui/charts/figure_view.h"
#include "ui/documents/workbench.h"
#include "ui/panels/chart_filters.h"

namespace aislelab {

/// Heat maps on the floor plans, from any stored sweep.
class MapPage : public QWidget {
public:
    explicit MapPage(Workbench& bench);

    [[nodiscard]] const Figure& figure() const { return view_->figure(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh(bool by_user);

    Workbench* bench_;
    SweepBox* sweeps_;
    ChoiceBox* what_ = new ChoiceBox("map of", 13);
    ChoiceBox* scale_ = new ChoiceBox("map scale", 7);
    ChartFilters* filters_ = new ChartFilters("map");
    QWidget* controls_;
    QLabel* state_;
    FigureView* view_ = new FigureView(FigureStyle::full);
    /// What the figure on show was built from. A complete sweep's maps never change.
    std::int64_t shown_sweep_ = 0;
    ChartRequest shown_request_;
    bool is_final_ = false;
    BackgroundTask task_;
};

}  // namespace aislelab
