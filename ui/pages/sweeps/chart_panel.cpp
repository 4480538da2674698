#include "ui/pages/sweeps/chart_panel.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/map_figure.h"
#include "ui/panels/sweep_actions.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Keys are "x", or "x,y" for a heat map, which comes first.
std::vector<ChoiceBox::Choice> axis_choices(const SweepSpec& spec) {
    std::vector<ChoiceBox::Choice> choices;
    for (auto x = spec.axes.begin(); x != spec.axes.end(); ++x) {
        for (auto y = x + 1; y != spec.axes.end(); ++y) {
            choices.push_back({x->key + "," + y->key,
                               axis_label(spec.game, *x) + " × " + axis_label(spec.game, *y)});
        }
    }
    for (const Axis& axis : spec.axes) {
        choices.push_back({axis.key, axis_label(spec.game, axis)});
    }
    choices.push_back({"night", reworded(spec.game.words, "{Level}")});
    if (!spec.listed) {
        choices.push_back({"time", reworded(spec.game.words, "Time into the {level}")});
    }
    return choices;
}

std::vector<ChoiceBox::Choice> contour_choices() {
    std::vector<ChoiceBox::Choice> choices{{"", "Contour at the target"}};
    for (int percent = 5; percent < 100; percent += 5) {
        choices.push_back({exact_text(percent / 100.0), fmt::format("Contour at {}%", percent)});
    }
    return choices;
}

}  // namespace

ChartPanel::ChartPanel(Workbench& bench)
    : bench_(&bench),
      sweeps_(new SweepBox("sweep", bench.results())),
      resume_(push_button("resume", "Resume", "Play the bots that this sweep still lacks")) {
    view_->setObjectName("chart");
    contour_->set_choices(contour_choices());
    QPushButton* copy = push_button("copy sweep command", "Copy as command",
                                    "The command line that plays this sweep again");
    QPushButton* save = push_button("save chart", "Save chart…", "As PNG, SVG or PDF");
    QHBoxLayout* what = row_of({sweeps_, resume_, metric_, plain_label("against"), x_}, 0);
    what->setStretch(2, 1);
    what->setStretch(4, 1);
    controls_ = holding(column_of({what, row_of({filters_, lines_, contour_, gap})}));
    QLabel* hint = plain_label("Click a point to watch its runs. Drag a box to zoom.", "note");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column_of({controls_, view_, row_of({hint, copy, save}, 0)}, 1));

    connect(&bench.results(), &ResultsDocument::changed, this, &ChartPanel::refresh);
    connect(&bench.queue(), &SweepQueue::changed, this, &ChartPanel::refresh);
    connect(filters_, &ChartFilters::changed, this, &ChartPanel::refresh);
    for (const ChoiceBox* box :
         std::initializer_list<ChoiceBox*>{sweeps_, metric_, x_, lines_, contour_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ChartPanel::refresh);
    }
    connect(save, &QPushButton::clicked, this,
            [this] { ask_to_save_figure(this, *bench_, figure()); });
    connect(copy, &QPushButton::clicked, this, [this] { copy_command(*bench_, sweeps_->sweep()); });
    connect(resume_, &QPushButton::clicked, this,
            [this] { resume_sweep(*bench_, sweeps_->sweep()); });
    connect(view_, &FigureView::picked, this, [this](const FigureScene::Spot& spot) {
        bench_->show_origin(shown_sweep_, shown_request_, spot.origin);
    });
    connect(&task_, &BackgroundTask::failed, view_, &FigureView::set_message);
}

void ChartPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ChartPanel::show_sweep(std::int64_t sweep_id, const std::optional<ChartRequest>& request) {
    sweeps_->want(sweep_id);
    wanted_request_ = request;
    refresh();
}

ChartRequest ChartPanel::offer_charts(const SweepSpec& spec, bool is_wanted) {
    const std::optional<ChartRequest> wanted =
        is_wanted ? std::exchange(wanted_request_, {}) : std::nullopt;
    const std::vector<ChoiceBox::Choice> axes = axis_choices(spec);
    x_->set_choices(axes);
    lines_->set_choices({{"night", reworded(spec.game.words, "A line for each {level}")},
                         {"persona", "A line for each persona"}});
    if (std::exchange(offered_sweep_, sweeps_->key()) != sweeps_->key() || is_wanted) {
        x_->choose(wanted ? wanted->x : axes.front().key);
    }
    std::vector<ChoiceBox::Choice> metrics;
    for (const MetricChoice& metric : metric_choices(x_->key(), &spec)) {
        if (find_map_metric(metric.key) == nullptr) {
            metrics.push_back({metric.key, metric.label});
        }
    }
    metric_->set_choices(std::move(metrics));
    if (wanted) {
        metric_->choose(wanted->metric);
    }
    const std::vector<std::string> keys = split(x_->key() + ",", ',');
    ChartRequest request{.x = keys[0],
                         .y = keys[1],
                         .metric = metric_->key(),
                         .lines_are_personas = lines_->key() == "persona",
                         .contour = to_number(contour_->key())};
    filters_->complete(spec, request);
    lines_->setVisible(!spec.listed && request.y.empty() && request.x != "night" &&
                       request.x != "time");
    contour_->setVisible(!spec.listed && !request.y.empty() &&
                         find_measure(request.metric)->is_share());
    return request;
}

void ChartPanel::refresh() {
    const bool is_wanted = sweeps_->renew();
    const StoredSweep* stored = sweeps_->sweep();
    controls_->setVisible(stored != nullptr);
    resume_->setVisible(stored != nullptr && stored->info.can_resume() &&
                        !bench_->queue().running());
    if (stored == nullptr) {
        task_.run([this] {
            return [this] {
                view_->set_message(
                    "This file has no sweeps yet. Describe one on the left, and press Run sweep.");
            };
        });
        return;
    }
    const ChartRequest request = offer_charts(stored->spec, is_wanted);
    if (!isVisible()) {
        return;
    }
    // The snapshot keeps `stored` alive.
    task_.run([this, results = bench_->results().snapshot(), stored, request] {
        return [this, id = stored->info.id, request,
                figure = build_figure(Database(results->path, Database::Access::read), *stored,
                                      request)] {
            if (std::exchange(shown_sweep_, id) != id) {
                emit sweep_shown(id);
            }
            shown_request_ = request;
            view_->set_figure(figure);
        };
    });
}

}  // namespace aislelab
