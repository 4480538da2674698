#include "ui/panels/chart_filters.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/axis_scales.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

/// An axis with more values than this is offered only at the one nearest the game's.
constexpr std::size_t most_held_values = 500;

std::vector<ChoiceBox::Choice> held_choices(const Game& game, const Axis& axis) {
    const Parameter& parameter = *game.setting(axis.key).parameter;
    const std::string label = reworded(game.words, parameter.label);
    std::vector<ChoiceBox::Choice> choices{{"", fmt::format("{} nearest the game's", label)}};
    for (const double value :
         axis.values.size() <= most_held_values ? sorted_values(axis) : std::vector<double>()) {
        choices.push_back(
            {Axis{axis.key, axis.op, {value}}.text(game),
             fmt::format("{} {} {} {}", label, symbol_of(axis.op), parameter.text_of(value),
                         axis.op == Operator::scale ? "" : parameter.unit)});
    }
    return choices;
}

}  // namespace

SweepBox::SweepBox(const QString& name, const ResultsDocument& results)
    : ChoiceBox(name, 14), results_(&results) {
    setToolTip("The sweep to show");
}

bool SweepBox::renew() {
    std::vector<Choice> choices;
    for (const StoredSweep& sweep : results_->snapshot()->sweeps) {
        choices.insert(choices.begin(),
                       {std::to_string(sweep.info.id),
                        fmt::format("{}. {}{} · {} · {}", sweep.info.id, sweep.info.title(),
                                    sweep.info.is_complete() ? "" : " (unfinished)",
                                    counted(sweep.spec.runs, "bot"), sweep.spec.game.name)});
    }
    set_choices(std::move(choices));
    const bool arrived = choose(std::to_string(wanted_));
    wanted_ = arrived ? 0 : wanted_;
    return arrived;
}

const StoredSweep* SweepBox::sweep() const {
    return results_->snapshot()->find(to_qt(key()).toLongLong());
}

ChartFilters::ChartFilters(QString name) : name_(std::move(name)) {
    setLayout(row_of({}));
    night_ = add_box("night", 8);
    persona_ = add_box("persona", 10);
}

ChoiceBox* ChartFilters::add_box(const QString& name, int letters) {
    auto* box = new ChoiceBox(name_ + " " + name, letters);
    layout()->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, &ChartFilters::changed);
    return box;
}

void ChartFilters::complete(const SweepSpec& spec, ChartRequest& request) {
    std::vector<ChoiceBox::Choice> nights{{"", reworded(spec.game.words, "All {levels}")}};
    for (const int night : spec.nights) {
        nights.push_back({std::to_string(night), phrase(spec.game.words, "{Level} {}", night)});
    }
    night_->set_choices(std::move(nights));
    request.nights = night_->key();

    std::vector<ChoiceBox::Choice> personas{{"", "All personas"}};
    for (const std::string& name : spec.personas) {
        personas.push_back({name, name});
    }
    if (spec.plays_audience()) {
        personas.push_back({"audience", "The audience"});
    }
    persona_->set_choices(std::move(personas));
    request.personas = persona_->key();

    std::size_t used = 0;
    for (const Axis& axis : spec.axes) {
        if (spec.listed || axis.key == request.x || axis.key == request.y ||
            request.metric == "mechanics") {
            continue;
        }
        if (used == held_.size()) {
            held_.push_back(add_box(QString("at %1").arg(used + 1), 22));
            held_.back()->setMinimumWidth(70);
        }
        ChoiceBox* box = held_[used++];
        box->set_choices(held_choices(spec.game, axis));
        if (!box->key().empty()) {
            request.at.push_back(box->key());
        }
    }
    for (std::size_t i = 0; i < held_.size(); ++i) {
        held_[i]->setVisible(i < used);
    }
}

}  // namespace aislelab
