#include "ui/pages/sweeps/sweeps_page.h"

#include <QSplitter>
#include <QTabWidget>

#include "ui/pages/sweeps/sweep_history.h"

namespace aislelab {

SweepsPage::SweepsPage(Workbench& bench)
    : form_(new SweepForm(bench)), chart_(new ChartPanel(bench)) {
    auto* history = new SweepHistory(bench);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("sweep tabs");
    tabs->addTab(form_, "New sweep");
    tabs->addTab(history, "Queue and history");
    tabs->setMinimumWidth(280);
    auto* split = new QSplitter;
    split->setObjectName("sweeps split");
    split->setChildrenCollapsible(false);
    split->setHandleWidth(10);
    split->addWidget(tabs);
    split->addWidget(chart_);
    split->setStretchFactor(1, 1);
    split->setSizes({290, 900});
    setLayout(row_of({split}));

    connect(chart_, &ChartPanel::sweep_shown, history, &SweepHistory::select);
    connect(history, &SweepHistory::chosen, chart_,
            [this](std::int64_t sweep_id) { chart_->show_sweep(sweep_id); });
    connect(&bench.queue(), &SweepQueue::started, chart_,
            [this](std::int64_t sweep_id, SweepQueue::Mode mode) {
                if (mode == SweepQueue::Mode::fresh || !isVisible()) {
                    chart_->show_sweep(sweep_id);
                }
            });
}

}  // namespace aislelab
