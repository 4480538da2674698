#include "ui/pages/map/map_page.h"

#include "simcore/results/query_page.h"
#include "ui/panels/sweep_actions.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

constexpr const char* map_hint = "Click a square to watch its runs. Drag a box to zoom.";

}  // namespace

MapPage::MapPage(Workbench& bench)
    : bench_(&bench),
      sweeps_(new SweepBox("map sweep", bench.results())),
      state_(plain_label({}, "note")) {
    view_->setObjectName("map");
    what_->set_choices({{"map", "Catches"},
                        {"map_chases", "Chase starts"},
                        {"map_sight", "Sight broken"},
                        {"map_traffic", "Traffic"}});
    scale_->set_choices({{"", "Counts"}, {"_per_visit", "Per visit"}});
    scale_->setToolTip(
        "Counts are high wherever bots often go. Per visit shows where it is dangerous to be.");
    controls_ = holding(row_of({what_, scale_, plain_label("in"), sweeps_, filters_}, 3));
    QPushButton* save = push_button("save map", "Save map…", "As PNG, SVG or PDF");
    setLayout(column_of({controls_, view_, row_of({state_, gap, save})}, 1));

    connect(&bench.results(), &ResultsDocument::changed, this, [this] { refresh(false); });
    connect(&bench.results(), &ResultsDocument::opened, this, [this] {
        sweeps_->set_choices({});
        refresh(true);
    });
    connect(filters_, &ChartFilters::changed, this, [this] { refresh(true); });
    for (const ChoiceBox* box : std::initializer_list<ChoiceBox*>{sweeps_, what_, scale_}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] { refresh(true); });
    }
    connect(save, &QPushButton::clicked, this,
            [this] { ask_to_save_figure(this, *bench_, figure()); });
    connect(view_, &FigureView::picked, this, [this](const FigureScene::Spot& spot) {
        bench_->show_origin(shown_sweep_, shown_request_, spot.origin,
                            Coord{spot.square->x(), spot.square->y()});
    });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        state_->clear();
        view_->set_message(message);
    });
}

void MapPage::showEvent(QShowEvent* /*event*/) {
    refresh(false);
}

void MapPage::refresh(bool by_user) {
    is_final_ = is_final_ && !by_user;
    if (!isVisible()) {
        return;
    }
    const std::shared_ptr<const ResultsSnapshot> results = bench_->results().snapshot();
    if (sweeps_->count() == 0) {
        const std::vector<StoredSweep> own = results->sweeps_of_game(bench_->game_of_results());
        sweeps_->want(own.empty() ? 0 : best_sweep(own, {})->info.id);
    }
    sweeps_->renew();
    const StoredSweep* stored = sweeps_->sweep();
    controls_->setVisible(stored != nullptr);
    if (stored == nullptr) {
        task_.drop();
        view_->set_message("This file has no sweeps to map. Run one on the Sweeps page.");
        return;
    }
    if (is_final_ || (!by_user && task_.busy())) {
        return;
    }
    scale_->setEnabled(what_->key() != "map_traffic");
    ChartRequest request{.metric = what_->key() + (scale_->isEnabled() ? scale_->key() : "")};
    filters_->complete(stored->spec, request);
    state_->setText(by_user || !figure().has_data() ? "Reading the runs…" : map_hint);
    // The snapshot keeps `stored` alive.
    task_.run_instead([this, results, stored, request](const BackgroundTask::Errand& errand) {
        const Database database(results->path, Database::Access::read);
        stop_queries_on(database, errand.stale);
        return [this, info = stored->info, request,
                figure = build_figure(database, *stored, request)] {
            shown_sweep_ = info.id;
            shown_request_ = request;
            is_final_ = info.is_complete();
            state_->setText(map_hint);
            view_->set_figure(figure);
            const StoredSweep* now = sweeps_->sweep();
            if (!is_final_ && now != nullptr && now->info.is_complete()) {
                refresh(false);
            }
        };
    });
}

}  // namespace aislelab
