#pragma once

#include <QCheckBox>
#include <QLabel>

#include "simcore/figures/sensor_figure.h"
#include "simcore/sweep/world_cache.h"
#include "ui/documents/workbench.h"
#include "ui/pages/senses/sensor_view.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// What a hunter of the game, as it is tuned, sees and hears from any square.
class SensesPage : public QWidget {
public:
    explicit SensesPage(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connect_fields();
    void connect_view();
    /// Renews the choices. The hunter stays where it is, unless the plan is another.
    void follow_game();
    void list_hunters();
    void take_hunter(int hunter);
    void put_at(Coord square);
    void face(double degrees);
    void refresh();

    Workbench* bench_;
    SensorRequest request_;
    std::shared_ptr<const Layout> layout_;
    std::optional<Grid> grid_;
    ChoiceBox* night_ = new ChoiceBox("senses night", 7);
    ChoiceBox* post_ = new ChoiceBox("senses post", 12);
    ChoiceBox* archetype_ = new ChoiceBox("senses archetype", 7);
    ChoiceBox* state_ = new ChoiceBox("senses state", 7);
    NumberBox* facing_ = new NumberBox("senses facing");
    QLabel* player_;
    ChoiceBox* stance_ = new ChoiceBox("senses stance", 8);
    ChoiceBox* motion_ = new ChoiceBox("senses movement", 7);
    QCheckBox* blackout_ = new QCheckBox("Blackout");
    ChoiceBox* panels_ = new ChoiceBox("senses maps", 13);
    QLabel* hint_;
    SensorView* view_ = new SensorView;
    /// Keeps a night's world from one placement to the next.
    std::shared_ptr<WorldCache> worlds_;
    BackgroundTask task_;
};

}  // namespace aislelab
