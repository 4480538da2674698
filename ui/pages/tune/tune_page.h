#pragma once

#include "simcore/figures/live_curve.h"
#include "ui/charts/figure_view.h"
#include "ui/pages/tune/parameter_list.h"
#include "ui/widgets/toggle_grid.h"

namespace aislelab {

/// Every parameter on the left, and on the right what it does to the difficulty curve.
class TunePage : public QWidget {
public:
    explicit TunePage(Workbench& bench);

    void focus_search() { list_->focus_search(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void offer_personas();
    void refresh();
    void play();
    void show_estimate(const CurveEstimate& estimate);
    void watch_run(const Origin& origin);

    Workbench* bench_;
    ParameterList* list_;
    FigureView* view_ = new FigureView(FigureStyle::full);
    ToggleGrid* personas_ = new ToggleGrid("tune persona", 5);
    QLabel* changes_;
    QLabel* effect_;
    QPushButton* reset_all_;
    /// The chart has the last estimate of the game as it is now.
    bool settled_ = false;
    /// While a value is dragged, each first estimate is let finish, or none would ever show.
    bool awaiting_first_ = false;
    bool play_again_ = false;
    /// The task's own.
    LiveCurve curve_;
    BackgroundTask task_;
};

}  // namespace aislelab
