#pragma once

#include "ui/pages/editor/level_bar.h"
#include "ui/pages/editor/place_panel.h"
#include "ui/pages/editor/plan_palette.h"
#include "ui/pages/editor/plan_verdict.h"
#include "ui/plan/plan_view.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// The game's levels. Paints the chosen night's plan, and shows what each change does to it.
class EditorPage : public QWidget {
public:
    explicit EditorPage(Workbench& bench);

    /// Shows the night that has this file, or adds one for it.
    void open(const Path& file);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* build_tools();
    QLayout* build_overlays();
    void connect_parts();
    void start_on_game();
    void edit(Layout plan, const QString& step);
    void ask_for_size();
    void prove();
    void refresh();
    void show_heat();

    Workbench* bench_;
    GameDocument* document_;
    LevelBar* levels_;
    PlanView* view_ = new PlanView;
    PlacePanel* places_ = new PlacePanel(*bench_);
    PlanPalette* palette_ = new PlanPalette(places_);
    PlanVerdict* verdict_ = new PlanVerdict;
    ChoiceBox* persona_ = new ChoiceBox("editor persona", 7);
    QCheckBox* caught_ = new QCheckBox("where caught");
    QCheckBox* seen_ = new QCheckBox("where seen");
    PlanHeat heat_;
    QLabel* title_;
    QLabel* objective_;
    QLabel* proof_;
    BackgroundTask prover_;
};

}  // namespace aislelab
