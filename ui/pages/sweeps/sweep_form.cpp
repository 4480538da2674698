#include "ui/pages/sweeps/sweep_form.h"

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/figures/study.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/sweep/expected_time.h"
#include "simcore/tuning/idle.h"
#include "ui/panels/sweep_actions.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

QSpinBox* count_box(const QString& name, int least, int most, int value, const QString& tip) {
    auto* box = new QSpinBox;
    box->setObjectName(name.toLower());
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setToolTip(tip);
    let_wheel_pass(*box);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

std::string sweep_name(const SweepSpec& spec, bool common_plan) {
    std::vector<std::string> labels;
    labels.reserve(spec.axes.size());
    for (const Axis& axis : spec.axes) {
        labels.push_back(reworded(spec.game.words, spec.game.setting(axis.key).parameter->label));
    }
    const std::string name = labels.empty() ? "Difficulty curve" : join(labels, " × ");
    return common_plan ? fmt::format("{} on {}", name, spec.game.layout(spec.nights.front())->name)
                       : name;
}

}  // namespace

SweepForm::SweepForm(Workbench& bench)
    : bench_(&bench),
      points_(count_box("Points", 2, 100'000, 64, "How many points to spread through the ranges")),
      bots_(count_box(
          "Bots", 1, 10'000'000, 200,
          "Bots for each value, {level} and persona. Four times as many halve the bands.")),
      retries_(count_box(
          "Retries", 0, limits::retries, 0,
          "Further attempts for a bot that fails {a level}. They feed the campaign funnel.")),
      seed_(count_box("Seed", 0, 999'999'999, 1,
                      "The same seed gives the same bots, lists and blackouts.")),
      size_(plain_label({}, "note")),
      time_(plain_label({}, "strong")),
      problem_(plain_label({}, "problem")),
      run_(push_button("run", "Run sweep", "Play it, after any that are queued (Ctrl+R)")),
      copy_(push_button("copy new command", "Copy as command",
                        "The command line that plays this sweep")) {
    bots_->setSingleStep(100);
    design_->set_choices(
        {{"", "Every combination"}, {"latin", "Latin hypercube"}, {"sobol", "Sobol sequence"}});
    design_->setToolTip(
        "With many parameters, points spread through the ranges cost far less than a grid");
    precision_->set_choices({{"", "All the bots play"},
                             {"0.05", "Stop at ±5 points"},
                             {"0.03", "Stop at ±3 points"},
                             {"0.02", "Stop at ±2 points"},
                             {"0.01", "Stop at ±1 point"}});
    precision_->setToolTip(
        "Stop each point once its escape rate is known this well. Bots is then the most that may "
        "play.");
    run_->setProperty("role", "main");
    problem_->setObjectName("problem");
    size_->setObjectName("size");
    time_->setObjectName("expected time");
    size_->setWordWrap(true);
    problem_->setWordWrap(true);
    setLayout(column_of(
        {scrolling(build_fields()), time_, size_, problem_, row_of({run_, copy_}, 0)}, 0));
    layout()->setSpacing(3);

    connect(nights_, &ToggleGrid::changed, this, &SweepForm::check);
    connect(personas_, &ToggleGrid::changed, this, &SweepForm::check);
    for (const ChoiceBox* box : {plans_, design_, precision_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &SweepForm::check);
    }
    connect(points_, &QSpinBox::valueChanged, this, &SweepForm::check);
    connect(run_, &QPushButton::clicked, this, &SweepForm::submit);
    connect(copy_, &QPushButton::clicked, this, [this] { copy_command(*bench_, *spec_); });
    connect(&bench.game(), &GameDocument::started, this, &SweepForm::start_on_game);
    connect(&bench.game(), &GameDocument::nights_changed, this, &SweepForm::offer_nights);
    connect(&bench.game(), &GameDocument::changed, this, &SweepForm::check);
}

QWidget* SweepForm::build_fields() {
    QPushButton* add = push_button("add parameter", "Add a parameter", "Vary another as well");
    connect(add, &QPushButton::clicked, this, &SweepForm::add_axis);
    QHBoxLayout* design = row_of({design_, points_}, 0);
    points_->setSuffix(" points");
    points_->setMinimumWidth(100);
    QVBoxLayout* fields = column_of({plain_label("Vary"), axis_list_, add, design});
    fields->setContentsMargins(0, 8, 2, 6);
    fields->setSpacing(4);
    const auto add_section = [&](const QString& title, QWidget* field) {
        fields->addSpacing(4);
        fields->addWidget(bench_->worded(plain_label(title)));
        fields->addWidget(field);
    };
    add_section("{Levels}", nights_);
    fields->addWidget(plans_);
    add_section("Personas", personas_);

    auto* counts = new QGridLayout;
    int column = 0;
    for (QSpinBox* box : {bots_, retries_, seed_}) {
        counts->addWidget(plain_label(box->accessibleName()), 0, column);
        counts->addWidget(bench_->worded(box), 1, column);
        counts->setColumnStretch(column++, 1);
        connect(box, &QSpinBox::valueChanged, this, &SweepForm::check);
    }
    fields->addSpacing(4);
    fields->addLayout(counts);
    fields->addWidget(precision_);
    fields->addStretch();
    return holding(fields);
}

void SweepForm::add_axis() {
    // The first parameters on offer are those that designers ask about most.
    std::vector<std::string> offers;
    for (const StudyLever& lever : study_levers(bench_->game().game())) {
        offers.push_back(lever.key);
    }
    offers.emplace_back();
    for (const AxisEditor* axis : axes_) {
        std::erase_if(offers,
                      [&](const std::string& key) { return !key.empty() && key == axis->key(); });
    }
    auto* axis = new AxisEditor(bench_->game(), offers.front(),
                                axes_.empty() ? "" : QString(" %1").arg(axes_.size() + 1));
    axes_.push_back(axis);
    axis_list_->addWidget(axis);
    connect(axis, &AxisEditor::changed, this, &SweepForm::check);
    connect(axis, &AxisEditor::removal_wanted, this, [this, axis] {
        std::erase(axes_, axis);
        axis->hide();
        axis->deleteLater();
        check();
    });
    check();
}

void SweepForm::start_on_game() {
    offer_nights();
    personas_->set_toggles(persona_toggles(bench_->game().game()));
    if (axes_.empty()) {
        add_axis();
    }
}

/// Other levels put both choices back, so that neither comes to mean a plan that was not chosen.
void SweepForm::offer_nights() {
    const Game& game = bench_->game().game();
    std::vector<ChoiceBox::Choice> plans{
        {"", reworded(game.words, "Each {level} on its own plan")}};
    for (int night = 1; night <= game.night_count(); ++night) {
        const std::string& plan = game.layout(night)->name;
        if (std::ranges::count(plans, "All on " + plan, &ChoiceBox::Choice::label) == 0) {
            plans.push_back({std::to_string(night), "All on " + plan});
        }
    }
    nights_->set_toggles(night_toggles(game));
    plans_->set_choices(std::move(plans));
    plans_->choose("");
}

SweepOptions SweepForm::options() const {
    if (nights_->chosen().empty() || personas_->chosen().empty()) {
        throw InputError(reworded(bench_->words(), "Choose at least one {level} and one persona."));
    }
    SweepOptions options;
    options.nights = Given{nights_->chosen(), reworded(bench_->words(), "{Levels}")};
    options.personas = Given{personas_->chosen(), "Personas"};
    options.runs = Given{std::to_string(bots_->value()), "Bots"};
    options.retries = Given{std::to_string(retries_->value()), "Retries"};
    options.seed = Given{std::to_string(seed_->value()), "Seed"};
    if (!design_->key().empty()) {
        options.design = Given{design_->key(), "Design"};
        options.points = Given{std::to_string(points_->value()), "Points"};
    }
    if (!precision_->key().empty()) {
        options.precision = Given{precision_->key(), "Precision"};
    }
    for (const AxisEditor* axis : axes_) {
        if (!axis->key().empty()) {
            options.vary.push_back({axis->text(), "Vary"});
        }
    }
    return options;
}

void SweepForm::showEvent(QShowEvent* /*event*/) {
    check();
}

void SweepForm::check() {
    spec_.reset();
    timing_.drop();
    problem_->clear();
    points_->setVisible(!design_->key().empty());
    for (AxisEditor* axis : axes_) {
        axis->set_stepped(design_->key().empty());
    }
    try {
        if (isVisible()) {
            Game game = bench_->game().game();
            if (!plans_->key().empty()) {
                const int chosen = std::min(std::stoi(plans_->key()), game.night_count());
                game = with_plans_of(game, std::vector(game.night_count(), chosen));
            }
            spec_ = resolve_sweep(options(), std::move(game));
            spec_->name = sweep_name(*spec_, !plans_->key().empty());
            estimate_time();
        }
    } catch (const std::runtime_error& error) {
        problem_->setText(to_qt(capitalised(error.what())));
    }
    size_->setVisible(spec_.has_value());
    time_->setVisible(spec_.has_value());
    problem_->setVisible(!spec_);
    run_->setEnabled(spec_.has_value());
    copy_->setEnabled(spec_.has_value());
}

void SweepForm::estimate_time() {
    const std::string changes = bench_->game().changes_text();
    size_->setText(to_qt(fmt::format("{} × {} × {} × {}{}", counted(spec_->point_count(), "point"),
                                     counted(std::ssize(spec_->nights), bench_->words().level),
                                     counted(std::ssize(spec_->personas), "persona"),
                                     counted(spec_->runs, "bot"),
                                     changes.empty() ? "" : ", with " + changes)));
    const std::string runs =
        (spec_->precision > 0 ? "At most " : "") + counted(spec_->run_count(), "run");
    time_->setText(to_qt(runs));
    timing_.run_instead([this, spec = *spec_, runs](const BackgroundTask::Errand& errand) {
        const double seconds = expected_seconds(spec, {0, &errand.stale}).value_or(0);
        return [this, runs, seconds, idle = join(idle_axis_warnings(spec), " ")] {
            size_->setText(size_->text() + (idle.empty() ? "" : "\n" + to_qt(capitalised(idle))));
            time_->setText(to_qt(runs + ", about " + duration_text(std::max(1.0, seconds))));
        };
    });
}

void SweepForm::submit() {
    if (spec_) {
        bench_->attempt([&] { bench_->queue().add({bench_->writable_results(), *spec_}); });
    } else if (!isVisible()) {
        emit bench_->problem("Choose the New sweep tab to see what would be run.");
    }
}

}  // namespace aislelab
