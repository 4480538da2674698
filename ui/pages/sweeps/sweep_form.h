#pragma once

#include <QSpinBox>
#include <optional>

#include "ui/documents/workbench.h"
#include "ui/pages/sweeps/axis_editor.h"
#include "ui/widgets/toggle_grid.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// Describes the next sweep of the game as it is tuned, and says what is wrong with it, or how
/// large it is and how long it will take.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(Workbench& bench);

    /// Queues the sweep, unless something is wrong with it.
    void submit();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* build_fields();
    void start_on_game();
    void offer_nights();
    void add_axis();
    [[nodiscard]] SweepOptions options() const;
    void check();
    void estimate_time();

    Workbench* bench_;
    std::optional<SweepSpec> spec_;
    std::vector<AxisEditor*> axes_;
    QVBoxLayout* axis_list_ = column_of({});
    ToggleGrid* nights_ = new ToggleGrid("night", 6);
    ChoiceBox* plans_ = new ChoiceBox("plans");
    ToggleGrid* personas_ = new ToggleGrid("persona", 3);
    ChoiceBox* design_ = new ChoiceBox("design");
    ChoiceBox* precision_ = new ChoiceBox("precision");
    QSpinBox* points_;
    QSpinBox* bots_;
    QSpinBox* retries_;
    QSpinBox* seed_;
    QLabel* size_;
    QLabel* time_;
    QLabel* problem_;
    QPushButton* run_;
    QPushButton* copy_;
    BackgroundTask timing_;
};

}  // namespace aislelab
