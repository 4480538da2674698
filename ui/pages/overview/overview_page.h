#pragma once

#include <QLabel>

#include "ui/charts/figure_view.h"
#include "ui/documents/workbench.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// How the game plays, at a glance: findings in sentences, the difficulty curve against its
/// targets, the campaign, the catches, and the study's sweeps. Each is from the study, if the game
/// has one, so that an experiment never takes its place.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Workbench& bench);

    /// A chart, and what it was built from. A `sweep_id` of 0 stands for no sweep.
    struct Tile {
        std::int64_t sweep_id = 0;
        ChartRequest request;
        Figure figure;
        /// For a tile that depends on the game.
        std::string name = {};
    };

    struct Contents {
        std::vector<Tile> tiles;
        std::vector<std::string> findings;
    };

    /// All that the page shows. `metric` is that of the curve and the sweeps.
    static Contents read(const Path& file, const std::vector<StoredSweep>& sweeps, const Game& game,
                         const std::string& persona, const std::string& metric);

signals:
    void study_wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    FigureView* add_tile(const QString& name);
    void offer_why();
    void refresh();
    void show_contents(Contents contents);

    Workbench* bench_;
    ChoiceBox* persona_ = new ChoiceBox("overview persona");
    ChoiceBox* metric_ = new ChoiceBox("overview rate", 13);
    std::vector<FigureView*> views_;
    std::vector<Tile> tiles_;
    std::vector<QLabel*> findings_;
    QLabel* game_;
    ChoiceBox* games_ = new ChoiceBox("overview game", 18);
    /// The game that the user asked to see; empty to follow the one that is open.
    std::string chosen_game_;
    QLabel* state_;
    QWidget* why_ = new QWidget;
    /// The task's own: the study's sweeps, and the game that they are for.
    std::vector<SweepSpec> study_;
    std::string study_source_;
    BackgroundTask task_;
};

}  // namespace aislelab
