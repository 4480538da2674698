#include "ui/pages/chart_page.h"

#include <QHBoxLayout>
#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/analysis/selection.h"
#include "simcore/base/text.h"
#include "ui/qt_text.h"

namespace aislelab {
namespace {

/// Keys are "x", or "x,y" for a heat map.
std::vector<ChoiceBox::Choice> axis_choices(const SweepSpec& spec) {
    std::vector<ChoiceBox::Choice> choices;
    choices.reserve(spec.axes.size());
    for (const Axis& axis : spec.axes) {
        choices.push_back({axis.key, axis_label(spec.game, axis)});
    }
    for (std::size_t x = 0; x < spec.axes.size(); ++x) {
        for (std::size_t y = x + 1; y < spec.axes.size(); ++y) {
            choices.push_back({choices[x].key + "," + choices[y].key,
                               choices[x].label + " × " + choices[y].label});
        }
    }
    choices.insert(choices.end(), {{"night", "Night"}, {"time", "Time into the night"}});
    return choices;
}

}  // namespace

ChartPage::ChartPage(const ResultsDocument& document) : document_(&document) {
    view_->setObjectName("chart");
    resume_->setObjectName("resume");
    resume_->setToolTip("Play the bots that this sweep still lacks");
    save_->setObjectName("save chart");
    auto* controls = new QHBoxLayout;
    controls->addWidget(sweeps_, 3);
    controls->addWidget(resume_);
    controls->addSpacing(10);
    controls->addWidget(metric_, 2);
    controls->addWidget(plain_label("against"));
    controls->addWidget(x_, 2);
    controls->addWidget(plain_label("for"));
    controls->addWidget(persona_, 1);
    controls->addSpacing(10);
    controls->addWidget(save_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(view_, 1);

    connect(document_, &ResultsDocument::changed, this, &ChartPage::refresh);
    for (const ChoiceBox* box : {sweeps_, metric_, x_, persona_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ChartPage::refresh);
    }
    connect(save_, &QPushButton::clicked, this, &ChartPage::save_requested);
    connect(resume_, &QPushButton::clicked, this, &ChartPage::resume_requested);
    connect(&task_, &BackgroundTask::failed, this, &ChartPage::failed);
}

void ChartPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ChartPage::show_sweep(std::int64_t sweep_id, const std::optional<ChartRequest>& request) {
    wanted_sweep_ = std::to_string(sweep_id);
    wanted_request_ = request;
    refresh();
}

const StoredSweep* ChartPage::sweep() const {
    const std::vector<StoredSweep>& sweeps = document_->snapshot()->sweeps;
    const auto found = std::ranges::find(sweeps, sweeps_->key(), [](const StoredSweep& sweep) {
        return std::to_string(sweep.info.id);
    });
    return found != sweeps.end() ? &*found : nullptr;
}

void ChartPage::offer_sweeps() {
    std::vector<ChoiceBox::Choice> choices;
    for (const StoredSweep& sweep : document_->snapshot()->sweeps) {
        choices.insert(choices.begin(),
                       {std::to_string(sweep.info.id),
                        fmt::format("{}. {}{} · {} · {}", sweep.info.id, sweep.info.name,
                                    sweep.info.is_complete() ? "" : " (unfinished)",
                                    counted(sweep.spec.runs, "bot"), sweep.spec.game.name)});
    }
    sweeps_->set_choices(std::move(choices));
    if (sweeps_->choose(wanted_sweep_)) {
        wanted_sweep_.clear();
        offered_sweep_.clear();
    }
}

void ChartPage::offer_charts(const SweepSpec& spec) {
    const std::optional<ChartRequest> wanted =
        wanted_sweep_.empty() ? std::exchange(wanted_request_, {}) : std::nullopt;
    x_->set_choices(axis_choices(spec));
    if (std::exchange(offered_sweep_, sweeps_->key()) != sweeps_->key()) {
        x_->choose(wanted ? wanted->x : x_choices(spec).front());
    }
    std::vector<ChoiceBox::Choice> metrics;
    for (const MetricChoice& metric : metric_choices(x_->key(), &spec)) {
        metrics.push_back({metric.key, metric.label});
    }
    metric_->set_choices(std::move(metrics));
    if (wanted) {
        metric_->choose(wanted->metric);
    }
    std::vector<ChoiceBox::Choice> personas{{"", "all personas"}};
    for (const std::string& name : spec.personas) {
        personas.push_back({name, name});
    }
    if (spec.plays_audience()) {
        personas.push_back({"audience", "the audience"});
    }
    persona_->set_choices(std::move(personas));
}

void ChartPage::refresh() {
    offer_sweeps();
    const StoredSweep* stored = sweep();
    for (QWidget* control :
         std::initializer_list<QWidget*>{sweeps_, metric_, x_, persona_, save_}) {
        control->setEnabled(stored != nullptr);
    }
    resume_->setVisible(stored != nullptr && !stored->info.is_complete() && !queue_busy_);
    if (stored == nullptr) {
        Figure empty;
        empty.no_data =
            "This file has no sweeps yet. Describe one on the left, and press Run sweep.";
        task_.run([this, empty] { return [this, empty] { view_->set_figure(empty); }; });
        return;
    }
    offer_charts(stored->spec);
    if (!isVisible()) {
        return;
    }
    const std::vector<std::string> axes = split(x_->key() + ",", ',');
    const ChartRequest request{
        .x = axes[0], .y = axes[1], .metric = metric_->key(), .personas = persona_->key()};
    // The snapshot keeps `stored` alive.
    task_.run([this, results = document_->snapshot(), stored, request] {
        return [this, figure = build_figure(Database(results->path, Database::Access::read),
                                            *stored, request)] { view_->set_figure(figure); };
    });
}

void ChartPage::set_queue_busy(bool busy) {
    if (std::exchange(queue_busy_, busy) != busy) {
        refresh();
    }
}

}  // namespace aislelab
