#pragma once

#include "ui/pages/sweeps/chart_panel.h"
#include "ui/pages/sweeps/sweep_form.h"

namespace aislelab {

/// The next sweep and the past ones on the left, and their charts on the right.
class SweepsPage : public QWidget {
public:
    explicit SweepsPage(Workbench& bench);

    [[nodiscard]] SweepForm& form() { return *form_; }
    [[nodiscard]] ChartPanel& chart() { return *chart_; }

private:
    SweepForm* form_;
    ChartPanel* chart_;
};

}  // namespace aislelab
