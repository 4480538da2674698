#include "ui/pages/overview_page.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>
#include <set>

#include "simcore/analysis/study.h"
#include "ui/qt_text.h"

namespace aislelab {
namespace {

constexpr int tile_columns = 3;

/// The sweeps of the game that was run last. Tiles side by side must not be of different games.
std::vector<StoredSweep> sweeps_of_newest_game(const ResultsSnapshot& results) {
    std::vector<StoredSweep> sweeps;
    std::ranges::copy_if(results.sweeps, std::back_inserter(sweeps), [&](const StoredSweep& sweep) {
        return sweep.spec.game.name == results.sweeps.back().spec.game.name;
    });
    return sweeps;
}

/// The figure for one tile, from the chosen persona if its sweep has that one.
Figure tile_figure(const ResultsSnapshot& results, std::string_view title, ChartRequest request,
                   const std::string& persona) {
    const StoredSweep* sweep = best_sweep(results.sweeps, request);
    Figure figure;
    figure.title = title;
    if (sweep == nullptr) {
        return figure;
    }
    const std::vector<std::string>& played = sweep->spec.personas;
    if (request.x != "night") {
        request.personas = std::ranges::count(played, persona) > 0 ? persona : played.front();
    }
    figure = build_figure(Database(results.path, Database::Access::read), *sweep, request);
    figure.title = title;
    return figure;
}

}  // namespace

OverviewPage::OverviewPage(const ResultsDocument& document)
    : document_(&document), game_(plain_label({}, "heading")), footer_(plain_label({}, "note")) {
    rate_->set_choices({{"night", "Nights escaped"}, {"chase", "Chases escaped"}});
    footer_->setWordWrap(true);
    footer_->setText(
        "Scripted bots on assumed floor plans: these are not human rates. Bands: 95% limits. "
        "Dashed: the game's values. Smooth curves: logistic fits.");
    auto* controls = new QHBoxLayout;
    controls->addWidget(game_);
    controls->addSpacing(14);
    controls->addWidget(plain_label("Show"));
    controls->addWidget(rate_);
    controls->addSpacing(10);
    controls->addWidget(plain_label("Sweeps of"));
    controls->addWidget(persona_);
    controls->addStretch();
    controls->addWidget(plain_label("Click a chart to open it", "note"));

    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (std::size_t i = 0; i < study_charts().size(); ++i) {
        FigureView* tile = tiles_.emplace_back(new FigureView(FigureStyle::compact));
        tile->setObjectName(to_qt(study_charts()[i].file_stem));
        tile->viewport()->setCursor(Qt::PointingHandCursor);
        grid->addWidget(tile, static_cast<int>(i) / tile_columns,
                        static_cast<int>(i) % tile_columns);
        connect(tile, &FigureView::activated, this, [this, i] { choose(i); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(controls);
    layout->addLayout(grid, 1);
    layout->addWidget(footer_);

    connect(document_, &ResultsDocument::changed, this, &OverviewPage::refresh);
    connect(persona_, &QComboBox::currentIndexChanged, this, &OverviewPage::refresh);
    connect(rate_, &QComboBox::currentIndexChanged, this, &OverviewPage::refresh);
    connect(&task_, &BackgroundTask::failed, this, &OverviewPage::failed);
}

void OverviewPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

ChartRequest OverviewPage::request_for(std::size_t tile) const {
    ChartRequest request = study_charts()[tile].request;
    request.metric = request.metric == "night" ? rate_->key() : request.metric;
    return request;
}

void OverviewPage::choose(std::size_t tile) {
    const ChartRequest request = request_for(tile);
    const std::vector<StoredSweep> sweeps = sweeps_of_newest_game(*document_->snapshot());
    if (const StoredSweep* sweep = best_sweep(sweeps, request)) {
        emit chosen(sweep->info.id, request);
    }
}

void OverviewPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const auto results = std::make_shared<const ResultsSnapshot>(ResultsSnapshot{
        document_->snapshot()->path, sweeps_of_newest_game(*document_->snapshot())});
    game_->setText(results->sweeps.empty()
                       ? QString()
                       : fontMetrics().elidedText(to_qt(results->sweeps.back().spec.game.name),
                                                  Qt::ElideRight, 200));
    std::vector<ChoiceBox::Choice> personas;
    std::set<std::string> listed;
    for (const StoredSweep& sweep : results->sweeps) {
        for (const std::string& name : sweep.spec.personas) {
            if (listed.insert(name).second) {
                personas.push_back({name, name + " bots"});
            }
        }
    }
    persona_->set_choices(std::move(personas), "average");
    persona_->setEnabled(!listed.empty());

    std::vector<StudyChart> charts = study_charts();
    for (std::size_t i = 0; i < charts.size(); ++i) {
        charts[i].request = request_for(i);
    }
    task_.run([this, charts, results, persona = persona_->key()] {
        std::vector<Figure> figures;
        figures.reserve(charts.size());
        for (const StudyChart& chart : charts) {
            figures.push_back(tile_figure(*results, chart.title, chart.request, persona));
        }
        return [this, figures] {
            for (std::size_t i = 0; i < figures.size(); ++i) {
                Figure figure = figures[i];
                if (figure.no_data.empty()) {
                    figure.no_data = queue_busy_
                                         ? "No runs yet"
                                         : "No sweep for this chart. Run, Default study makes one.";
                }
                tiles_[i]->set_figure(std::move(figure));
            }
        };
    });
}

}  // namespace aislelab
