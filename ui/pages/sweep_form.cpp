#include "ui/pages/sweep_form.h"

#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "ui/qt_text.h"

namespace aislelab {
namespace {

QSpinBox* count_box(const QString& name, int least, int most, int value, const QString& tip) {
    auto* box = new QSpinBox;
    box->setObjectName(name.toLower());
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setToolTip(tip);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

std::string sweep_name(const SweepSpec& spec, bool common_plan) {
    std::string name(spec.axes.empty() ? "Difficulty curve"
                                       : spec.game.setting(spec.axes.front().key).parameter->label);
    return common_plan ? fmt::format("{} on {}", name, spec.game.layout(spec.nights.front())->name)
                       : name;
}

}  // namespace

SweepForm::SweepForm()
    : game_name_(plain_label({}, "note")),
      bots_(
          count_box("Bots", 1, 10'000'000, 200,
                    "Bots for each value, night and persona. Four times as many halve the bands.")),
      retries_(count_box(
          "Retries", 0, limits::retries, 0,
          "Further attempts for a bot that fails a night. They feed the campaign funnel.")),
      seed_(count_box("Seed", 0, 999'999'999, 1,
                      "The same seed gives the same bots, lists and blackouts.")),
      size_(plain_label({}, "note")),
      problem_(plain_label({}, "problem")) {
    bots_->setSingleStep(100);
    run_->setObjectName("run");
    run_->setProperty("role", "main");
    problem_->setObjectName("problem");
    for (QLabel* label : {game_name_, size_, problem_}) {
        label->setWordWrap(true);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(4);
    layout->addWidget(plain_label("New sweep", "heading"));
    layout->addWidget(game_name_);
    const auto add_section = [&](const QString& title, QWidget* field) {
        layout->addSpacing(8);
        layout->addWidget(plain_label(title));
        layout->addWidget(field);
    };
    add_section("Vary", axis_);
    add_section("Nights", nights_);
    layout->addWidget(plans_);
    add_section("Personas", personas_);

    auto* counts = new QGridLayout;
    int column = 0;
    for (QSpinBox* box : {bots_, retries_, seed_}) {
        counts->addWidget(plain_label(box->accessibleName()), 0, column);
        counts->addWidget(box, 1, column);
        counts->setColumnStretch(column++, 1);
        connect(box, &QSpinBox::valueChanged, this, &SweepForm::check);
    }
    layout->addSpacing(8);
    layout->addLayout(counts);
    layout->addSpacing(12);
    layout->addWidget(run_);
    layout->addWidget(size_);
    layout->addWidget(problem_);
    layout->addStretch();

    connect(axis_, &AxisEditor::changed, this, &SweepForm::check);
    connect(nights_, &ToggleGrid::changed, this, &SweepForm::check);
    connect(personas_, &ToggleGrid::changed, this, &SweepForm::check);
    connect(plans_, &QComboBox::currentIndexChanged, this, &SweepForm::check);
    connect(run_, &QPushButton::clicked, this, &SweepForm::submit);
}

void SweepForm::set_game(const Game& game) {
    game_ = game;
    game_name_->setText(to_qt("Game: " + game.name));
    std::vector<ToggleGrid::Toggle> nights;
    plans_by_key_.clear();
    plan_choices_ = {{"", "Each night on its own plan"}};
    for (int night = 1; night <= game.night_count(); ++night) {
        const std::string& plan = game.layout(night)->name;
        nights.push_back({std::to_string(night), "Its own plan is " + plan, true});
        if (plans_by_key_.emplace(plan, game.layout(night)).second) {
            plan_choices_.push_back({plan, "All on " + plan});
        }
    }
    nights_->set_toggles(nights);
    plans_->set_choices(plan_choices_);
    std::vector<ToggleGrid::Toggle> personas;
    for (const Persona& persona : game.personas()) {
        personas.push_back({persona.name, persona.description,
                            std::ranges::count(game.default_personas, persona.name) > 0});
    }
    personas_->set_toggles(personas);
    axis_->set_game(game);
}

void SweepForm::offer_own_plan(const Layout& layout, bool choose) {
    const std::string key = "\nown";  // No plan's name has a line end.
    plans_by_key_[key] = std::make_shared<Layout>(layout);
    std::erase_if(plan_choices_,
                  [&](const ChoiceBox::Choice& choice) { return choice.key == key; });
    plan_choices_.push_back({key, "All on your " + layout.name});
    plans_->set_choices(plan_choices_);
    if (choose) {
        plans_->choose(key);
    }
    check();
}

SweepOptions SweepForm::options() const {
    SweepOptions options;
    options.nights = Given{nights_->chosen(), "Nights"};
    options.personas = Given{personas_->chosen(), "Personas"};
    options.runs = Given{std::to_string(bots_->value()), "Bots"};
    options.retries = Given{std::to_string(retries_->value()), "Retries"};
    options.seed = Given{std::to_string(seed_->value()), "Seed"};
    if (const std::string axis = axis_->text(); !axis.empty()) {
        options.vary.push_back({axis, "Vary"});
    }
    return options;
}

void SweepForm::check() {
    spec_.reset();
    problem_->clear();
    if (nights_->chosen().empty() || personas_->chosen().empty()) {
        problem_->setText("Choose at least one night and one persona.");
    } else {
        try {
            Game game = game_;
            for (int night = 1; night <= game.night_count() && !plans_->key().empty(); ++night) {
                game.set_layout(night, plans_by_key_.at(plans_->key()));
            }
            spec_ = resolve_sweep(options(), std::move(game));
            spec_->name = sweep_name(*spec_, !plans_->key().empty());
            size_->setText(to_qt(fmt::format(
                "{} to play: {} × {} × {} × {}", counted(spec_->run_count(), "night"),
                counted(spec_->point_count(), "value"), counted(std::ssize(spec_->nights), "night"),
                counted(std::ssize(spec_->personas), "persona"), counted(spec_->runs, "bot"))));
        } catch (const std::runtime_error& error) {
            problem_->setText(to_qt(capitalised(error.what())));
        }
    }
    size_->setVisible(spec_.has_value());
    problem_->setVisible(!spec_);
    run_->setEnabled(spec_.has_value());
}

void SweepForm::submit() {
    if (spec_) {
        emit submitted(*spec_);
    }
}

}  // namespace aislelab
