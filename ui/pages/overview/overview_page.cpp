#include "ui/pages/overview/overview_page.h"

#include <QGridLayout>
#include <set>

#include "simcore/figures/study.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/report/findings.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

constexpr std::size_t most_findings = 5;

bool has_shape_of(const SweepSpec& sweep, const SweepSpec& model) {
    return sweep.runs == model.runs && sweep.retries == model.retries && sweep.seed == model.seed &&
           std::ssize(sweep.nights) == sweep.game.night_count() &&
           std::ranges::equal(sweep.axes, model.axes, [](const Axis& a, const Axis& b) {
               return a.key == b.key && a.op == b.op && a.values == b.values;
           });
}

/// Leaves the experiments out: all but the study's sweeps if there are any, and then all but those
/// that played the first of `states` that any did, or else the game as the newest did.
std::vector<StoredSweep> sweeps_to_show(std::vector<StoredSweep> sweeps,
                                        const std::vector<SweepSpec>& study,
                                        std::vector<Game> states) {
    const auto keep_if_any = [&](const auto& is_wanted) {
        const bool any = std::ranges::any_of(sweeps, is_wanted);
        std::erase_if(sweeps, [&](const StoredSweep& sweep) { return any && !is_wanted(sweep); });
        return any;
    };
    keep_if_any([&](const StoredSweep& sweep) {
        return std::ranges::any_of(
            study, [&](const SweepSpec& model) { return has_shape_of(sweep.spec, model); });
    });
    if (!sweeps.empty()) {
        states.push_back(sweeps.back().spec.game);
    }
    for (const Game& state : states) {
        if (keep_if_any(
                [&](const StoredSweep& sweep) { return same_tuning(sweep.spec.game, state); })) {
            break;
        }
    }
    return sweeps;
}

/// None for a game that cannot be played yet.
std::vector<SweepSpec> study_of(const std::string& source) {
    SweepOptions options;
    options.game = Given{source, "the game"};
    try {
        return study_sweeps(options);
    } catch (const std::runtime_error&) {
        return {};
    }
}

std::string persona_in(const StoredSweep& sweep, const std::string& wanted) {
    const std::vector<std::string>& played = sweep.spec.personas;
    return std::ranges::count(played, wanted) > 0 ? wanted : played.front();
}

}  // namespace

OverviewPage::OverviewPage(Workbench& bench)
    : bench_(&bench), game_(plain_label({}, "heading")), state_(plain_label({}, "problem")) {
    state_->setObjectName("overview state");
    state_->setWordWrap(true);
    games_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    games_->setMaximumWidth(300);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* study =
        push_button("run study", "Run the study",
                    "Play the difficulty curve and the four sweeps on the game as it is tuned now");

    QHBoxLayout* sentences = row_of({});
    for (std::size_t i = 0; i < most_findings; ++i) {
        QLabel* finding = findings_.emplace_back(plain_label());
        finding->setObjectName("finding");
        finding->setWordWrap(true);
        finding->setAlignment(Qt::AlignTop);
        finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
        finding->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QFrame* card = card_of(row_of({finding}));
        card->setMinimumHeight(68);
        sentences->addWidget(card, 1);
    }
    auto* grid = new QGridLayout;
    why_->setLayout(row_of({}));
    why_->layout()->setSpacing(4);
    why_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addLayout(column_of({add_tile("difficulty"), why_}, 0), 0, 0, 1, 2);
    grid->addWidget(add_tile("funnel"), 0, 2);
    grid->addWidget(add_tile("causes"), 0, 3);
    for (int column = 0; std::cmp_less(column, most_study_levers); ++column) {
        grid->addWidget(add_tile("lever"), 1, column);
        grid->setColumnStretch(column, 1);
    }
    grid->setRowStretch(0, 4);
    grid->setRowStretch(1, 3);
    QLabel* footer = plain_label(
        "Scripted bots: these are not human rates. Bands: 95% limits. "
        "Boxes: targets. Dashed: the game's values. Click a point to watch its runs, or a chart to "
        "open it.",
        "note");
    footer->setWordWrap(true);
    setLayout(
        column_of({row_of({game_, games_, state_, metric_, plain_label("for"), persona_, study}, 2),
                   sentences, grid, footer},
                  2));

    connect(&bench.results(), &ResultsDocument::changed, this, &OverviewPage::refresh);
    connect(persona_, &QComboBox::currentIndexChanged, this, &OverviewPage::refresh);
    connect(metric_, &QComboBox::currentIndexChanged, this, &OverviewPage::refresh);
    connect(games_, &QComboBox::currentIndexChanged, this, [this] {
        chosen_game_ = games_->key();
        refresh();
    });
    connect(study, &QPushButton::clicked, this, [this] {
        chosen_game_.clear();
        emit study_wanted();
    });
    connect(&bench.game(), &GameDocument::started, this, [this] {
        chosen_game_.clear();
        refresh();
    });
    connect(&bench.results(), &ResultsDocument::opened, this, [this] {
        chosen_game_.clear();
        refresh();
    });
    connect(&bench.game(), &GameDocument::nights_changed, this, &OverviewPage::offer_why);
    connect(&task_, &BackgroundTask::failed, bench_, &Workbench::problem);
}

FigureView* OverviewPage::add_tile(const QString& name) {
    const std::size_t place = views_.size();
    FigureView* view = views_.emplace_back(new FigureView(FigureStyle::compact));
    tiles_.emplace_back();
    view->setObjectName(name);
    connect(view, &FigureView::activated, this, [this, place] {
        if (tiles_[place].sweep_id > 0) {
            emit bench_->chart_wanted(tiles_[place].sweep_id, tiles_[place].request);
        }
    });
    connect(view, &FigureView::picked, this, [this, place](const FigureScene::Spot& spot) {
        bench_->show_origin(tiles_[place].sweep_id, tiles_[place].request, spot.origin);
    });
    return view;
}

void OverviewPage::offer_why() {
    constexpr int most_buttons = 12;
    qDeleteAll(why_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const int nights = bench_->game().game().night_count();
    why_->layout()->addWidget(plain_label(bench_->say("Ask why {a level} is hard:")));
    for (int night = 1; night <= std::min(nights, most_buttons); ++night) {
        auto* button = new QToolButton;
        button->setObjectName(QString("why %1").arg(night));
        button->setProperty("role", "toggle");
        button->setText(QString::number(night));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMaximumWidth(80);
        button->setToolTip(as_tooltip(to_qt(
            phrase(bench_->words(), "What sets {level} {} apart, and where it is lost", night))));
        connect(button, &QToolButton::clicked, this,
                [this, night] { emit bench_->why_wanted(night, persona_->key()); });
        why_->layout()->addWidget(button);
    }
}

void OverviewPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

OverviewPage::Contents OverviewPage::read(const Path& file, const std::vector<StoredSweep>& sweeps,
                                          const Game& game, const std::string& persona,
                                          const std::string& metric) {
    Contents contents{std::vector<Tile>(3), {}};
    const auto database =
        sweeps.empty() ? nullptr : std::make_unique<Database>(file, Database::Access::read);
    if (const StoredSweep* sweep = best_sweep(sweeps, {})) {
        const std::string typical = persona_in(*sweep, persona);
        Portrait portrait = portrait_of(*database, *sweep, typical);
        contents = {{{sweep->info.id,
                      {.metric = metric},
                      build_figure(*database, *sweep, {.metric = metric})},
                     {sweep->info.id, {.metric = "funnel"}, std::move(portrait.funnel)},
                     {sweep->info.id, {.metric = "causes"}, std::move(portrait.causes)}},
                    std::move(portrait.findings)};
    }
    std::vector<StoredSweep> single = sweeps;
    std::erase_if(single, [](const StoredSweep& sweep) { return sweep.spec.axes.size() != 1; });
    const StoredSweep* curve = best_sweep(sweeps, {});
    for (const StudyLever& lever : study_levers(curve != nullptr ? curve->spec.game : game)) {
        Tile& tile = contents.tiles.emplace_back(Tile{0, {.x = lever.key, .metric = metric}, {}});
        const StoredSweep* alone = best_sweep(single, tile.request);
        if (const StoredSweep* sweep =
                alone != nullptr ? alone : best_sweep(sweeps, tile.request)) {
            ChartRequest one_persona = tile.request;
            one_persona.personas = persona_in(*sweep, persona);
            tile.sweep_id = sweep->info.id;
            tile.figure = build_figure(*database, *sweep, one_persona);
        }
        tile.figure.title = lever.title;
        tile.name = lever.file_stem;
    }
    return contents;
}

void OverviewPage::refresh() {
    if (!isVisible() || bench_->game().source().empty()) {
        return;
    }
    const std::shared_ptr<const ResultsSnapshot> results = bench_->results().snapshot();
    const std::string shown = chosen_game_.empty() ? bench_->game_of_results() : chosen_game_;
    const std::vector<StoredSweep> sweeps = results->sweeps_of_game(shown);
    const GameWords& words = sweeps.empty() ? bench_->words() : sweeps.back().spec.game.words;
    metric_->set_choices({{"night", reworded(words, "{Levels} escaped")},
                          {"chase", "Chases escaped"},
                          {"chases", reworded(words, "Chases {a level}")}});
    std::vector<ChoiceBox::Choice> games;
    for (const std::string& name : results->games()) {
        games.push_back({name, name});
    }
    if (std::ranges::count(games, shown, &ChoiceBox::Choice::key) == 0) {
        games.push_back({shown, shown});
    }
    const int nights = bench_->game().game().night_count();
    why_->setVisible(sweeps.empty() || sweeps.back().spec.game.night_count() == nights);
    games_->setVisible(games.size() > 1);
    game_->setVisible(games.size() <= 1);
    games_->set_choices(std::move(games));
    games_->choose(shown);
    game_->setText(game_->fontMetrics().elidedText(to_qt(shown), Qt::ElideRight, 260));

    std::vector<ChoiceBox::Choice> personas;
    std::set<std::string> listed;
    for (const StoredSweep& sweep : sweeps) {
        for (const std::string& name : sweep.spec.personas) {
            if (listed.insert(name).second) {
                personas.push_back({name, name + " bots"});
            }
        }
    }
    persona_->set_choices(std::move(personas), "average");
    persona_->setEnabled(!listed.empty());
    task_.run([this, file = results->path, sweeps, persona = persona_->key(),
               metric = metric_->key(), source = bench_->game().source(),
               states = std::vector{bench_->game().game(), bench_->game().saved()}] {
        if (!sweeps.empty() && std::exchange(study_source_, source) != source) {
            study_ = study_of(source);
        }
        const std::vector<StoredSweep> own =
            sweeps.empty() ? sweeps : sweeps_to_show(sweeps, study_, states);
        return [this, contents = read(file, own, states.front(), persona, metric)] {
            show_contents(contents);
        };
    });
}

void OverviewPage::show_contents(Contents contents) {
    const std::string absent =
        bench_->queue().running() ? "No runs yet" : "Press Run the study to fill this in.";
    tiles_ = std::move(contents.tiles);
    const bool current = std::ranges::all_of(tiles_, [&](const Tile& tile) {
        const StoredSweep* sweep = bench_->results().snapshot()->find(tile.sweep_id);
        return sweep == nullptr || same_tuning(sweep->spec.game, bench_->game().game());
    });
    state_->setText(current ? ""
                            : "These runs are of another version than the one on screen. Run the "
                              "study to renew them.");
    for (std::size_t i = 0; i < views_.size(); ++i) {
        views_[i]->setVisible(i < tiles_.size());
        if (i >= tiles_.size()) {
            continue;
        }
        if (!tiles_[i].name.empty()) {
            views_[i]->setObjectName(to_qt(tiles_[i].name));
        }
        Figure figure = tiles_[i].figure;
        figure.no_data = figure.no_data.empty() ? absent : figure.no_data;
        views_[i]->set_figure(std::move(figure));
    }
    if (contents.findings.empty()) {
        contents.findings.emplace_back("Findings appear here once bots have played.");
    }
    for (std::size_t i = 0; i < findings_.size(); ++i) {
        findings_[i]->setText(i < contents.findings.size() ? to_qt(contents.findings[i])
                                                           : QString());
        findings_[i]->parentWidget()->setVisible(i < contents.findings.size());
    }
}

}  // namespace aislelab
