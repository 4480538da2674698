#include "simcore/figures/selection.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"

namespace aislelab {
namespace {

template <typename Entry>
std::vector<Entry> chosen_from(const std::vector<Entry>& played, const std::vector<Entry>& wanted,
                               std::string_view what) {
    for (const Entry& entry : wanted) {
        if (std::ranges::count(played, entry) == 0) {
            throw InputError(fmt::format("{} {} was not in this sweep, which has {}", what, entry,
                                         fmt::join(played, ", ")));
        }
    }
    return wanted;
}

std::string plans_note(const Game& game, const std::vector<int>& nights) {
    const Layout& first = *game.layout(nights.front());
    if (!std::ranges::all_of(nights, [&](int night) { return *game.layout(night) == first; })) {
        return reworded(game.words, "own plan each {level}");
    }
    return fmt::format("{} on plan {}",
                       nights.size() == 1 ? phrase(game.words, "{level} {}", nights.front())
                                          : reworded(game.words, "every {level}"),
                       first.name);
}

/// The values that the user changed from the game as shipped, which a reader has to know of.
std::string changes_note(const SweepSpec& spec) {
    std::vector<std::string> changes;
    for (const Setting& setting : spec.game.settings()) {
        const bool changed = std::ranges::any_of(setting.nights, [](NightValue night) {
            return night.source == Source::user || night.source == Source::measured;
        });
        const bool varied =
            std::ranges::count(spec.axes, setting.key, &Axis::key) > 0 &&
            std::ranges::find(spec.axes, setting.key, &Axis::key)->op == Operator::set;
        if (changed && setting.parameter->key != "height" && !varied) {
            changes.push_back(fmt::format("{} = {}", setting.key, setting.text()));
        }
    }
    constexpr std::size_t most_named = 3;
    if (changes.size() > most_named) {
        return fmt::format("with {} and {} more changed",
                           fmt::join(std::span(changes).first(most_named), ", "),
                           changes.size() - most_named);
    }
    return changes.empty() ? "" : "with " + join(changes, ", ");
}

}  // namespace

MeasureValues::MeasureValues(const Database& database, std::int64_t sweep_id,
                             const Measure& measure) {
    for (const CellValue& value : cell_values(database, sweep_id, measure)) {
        values_.emplace(std::tuple(value.cell.point, value.cell.night, value.cell.persona), value);
    }
}

const CellValue* MeasureValues::find(const Cell& cell) const {
    const auto found = values_.find({cell.point, cell.night, cell.persona});
    return found != values_.end() && found->second.estimate ? &found->second : nullptr;
}

void MeasureValues::plot(const Cell& cell, double x, Series& series) const {
    if (const CellValue* value = find(cell)) {
        series.points.push_back(
            {x, *value->estimate, value->runs, {cell.point, cell.night, cell.persona}});
    }
}

std::optional<PlotPoint> MeasureValues::audience_mix(const Game& game, std::int64_t point,
                                                     int night) const {
    std::vector<Estimate> parts;
    std::vector<double> weights;
    std::int64_t bots = 0;
    for (const Persona& persona : game.personas()) {
        if (persona.audience_weight > 0) {
            const CellValue* value = find({point, night, persona.name});
            if (value == nullptr) {
                return std::nullopt;
            }
            parts.push_back(*value->estimate);
            weights.push_back(persona.audience_weight);
            bots += value->runs;
        }
    }
    return parts.size() > 1 ? std::optional(PlotPoint{static_cast<double>(night),
                                                      weighted_mix(parts, weights),
                                                      bots,
                                                      {point, night}})
                            : std::nullopt;
}

Selection::Selection(const Database& database, const StoredSweep& sweep,
                     const ChartRequest& request)
    : database_(&database),
      sweep_(&sweep),
      nights_(request.nights.empty()
                  ? spec().nights
                  : chosen_from(spec().nights, parse_nights(spec().game, request.nights), "night")),
      personas_(request.personas.empty()
                    ? spec().personas
                    : chosen_from(spec().personas, parse_personas(spec().game, request.personas),
                                  "persona")),
      as_audience_(request.personas == "audience" && personas_.size() > 1) {
    for (const std::string& key : {request.x, request.y}) {
        if (!key.empty() && key != "night" && key != "time") {
            plotted_.push_back(axis_index(key));
        }
    }
    for (const Axis& axis : spec().axes) {
        const double current = current_value(axis, nights_.front(), personas_.front());
        const auto nearest = std::ranges::min_element(
            axis.values, {}, [&](double value) { return std::abs(value - current); });
        held_.push_back(nearest - axis.values.begin());
    }
    for (const std::string& text : request.at) {
        located(text, [&] { hold(text); });
    }
}

std::size_t Selection::axis_index(std::string_view key) const {
    const auto found = std::ranges::find(spec().axes, key, &Axis::key);
    if (found == spec().axes.end()) {
        throw InputError(fmt::format("sweep {} does not vary {}{}", sweep_id(), key,
                                     suggestion(key, x_choices(spec()))));
    }
    return found - spec().axes.begin();
}

void Selection::hold(const std::string& text) {
    const Assignment wanted = parse_assignment(spec().game, text);
    const std::size_t index = axis_index(wanted.key);
    if (std::ranges::count(plotted_, index) > 0) {
        throw InputError("that parameter is on an axis of the chart, so it cannot be held");
    }
    const std::vector<double>& values = spec().axes[index].values;
    const auto found = std::ranges::find(values, wanted.values.front());
    if (found == values.end() || wanted.values.size() != 1) {
        throw InputError("the sweep has no such value; it has " +
                         spec().axes[index].text(spec().game));
    }
    held_[index] = found - values.begin();
}

std::int64_t Selection::point(const std::map<std::string, double>& values) const {
    std::int64_t point = 0;
    for (std::size_t i = 0; i < held_.size(); ++i) {
        const Axis& axis = spec().axes[i];
        const auto given = values.find(axis.key);
        point = point * std::ssize(axis.values) +
                (given != values.end()
                     ? std::ranges::find(axis.values, given->second) - axis.values.begin()
                     : static_cast<std::ptrdiff_t>(held_[i]));
    }
    return point + 1;
}

std::string_view bots_caveat(const Game& game) {
    return std::ranges::count(game.settings(), Source::documented, &Setting::source) > 0
               ? "Scripted bots on assumed floor plans: these are not human rates."
               : "Scripted bots: these are not human rates.";
}

int persona_colour(const Game& game, std::string_view persona) {
    const std::vector<Persona>& all = game.personas();
    return static_cast<int>(std::ranges::find(all, persona, &Persona::name) - all.begin());
}

double Selection::current_value(const Axis& axis, int night, std::string_view persona) const {
    if (axis.op != Operator::set) {
        return axis.op == Operator::shift ? 0 : 1;
    }
    const std::string key =
        axis.key.starts_with("bot.") ? fmt::format("personas.{}.{}", persona, axis.key) : axis.key;
    return spec().game.setting(key).on(night).value;
}

std::string Selection::bots_played() const {
    std::vector<std::int64_t> counts;
    std::ranges::transform(cell_values(*database_, sweep_id(), *find_measure("night")),
                           std::back_inserter(counts), &CellValue::runs);
    const auto [fewest, most] =
        std::ranges::minmax(counts.empty() ? std::vector<std::int64_t>{0} : counts);
    return fewest == most ? counted(most, "bot")
                          : fmt::format("{} to {}", grouped_text(fewest), counted(most, "bot"));
}

double Selection::worst_timeouts(const std::vector<std::string>& explained) const {
    const auto is_shown = [&](const Cell& cell) {
        const std::vector<double> values = spec().values_at(cell.point);
        for (std::size_t i = 0; i < held_.size() && !spec().listed; ++i) {
            const Axis& axis = spec().axes[i];
            if (std::ranges::count(plotted_, i) + std::ranges::count(explained, axis.key) == 0 &&
                values[i] != axis.values[held_[i]]) {
                return false;
            }
        }
        return std::ranges::count(nights_, cell.night) > 0 &&
               std::ranges::count(personas_, cell.persona) > 0;
    };
    double worst = 0;
    for (const CellValue& value : cell_values(*database_, sweep_id(), *find_measure("timeout"))) {
        if (value.estimate && value.estimate->value > worst && is_shown(value.cell)) {
            worst = value.estimate->value;
        }
    }
    return worst;
}

Figure Selection::start_figure(std::string title, std::vector<std::string> notes,
                               const std::vector<std::string>& explained) const {
    if (personas_.size() == 1) {
        notes.push_back(personas_.front() + " bots");
    }
    const std::size_t first_condition = notes.size();
    notes.push_back(plans_note(spec().game, nights_));
    for (std::size_t i = 0; i < held_.size(); ++i) {
        const Axis& axis = spec().axes[i];
        if (std::ranges::count(plotted_, i) == 0 && std::ranges::count(explained, axis.key) == 0) {
            const double value = axis.values[held_[i]];
            notes.push_back(fmt::format("at {} {} {}", axis.key, symbol_of(axis.op),
                                        spec().game.setting(axis.key).parameter->text_of(value)));
        }
    }
    notes.push_back(changes_note(spec()));
    if (notes.back().empty()) {
        notes.pop_back();
    }
    const std::string conditions =
        join({notes.begin() + static_cast<std::ptrdiff_t>(first_condition), notes.end()}, " · ");
    std::erase(notes, "");

    Figure figure;
    figure.title = std::move(title);
    figure.subtitle = capitalised(join(notes, " · "));
    const std::string bots = bots_played();
    const std::string_view so_far = sweep_->info.is_whole() ? "" : " so far";
    figure.conditions = conditions;
    figure.caption =
        fmt::format("{}{} a point{} · {}", personas_.size() == 1 ? personas_.front() + " · " : "",
                    bots, so_far, conditions);
    figure.footer = phrase(words(), "{} · {} for each point, {level} and persona{} · seed {} · {}",
                           spec().game.name, bots, so_far, spec().seed, bots_caveat(spec().game));
    figure.no_data = sweep_->info.is_whole() ? "Nothing to measure: none of these runs had the "
                                               "chase, detection or catch that it needs"
                                             : "No bots have finished yet";
    note_timeouts(figure, words(), worst_timeouts(explained));
    return figure;
}

void Selection::add_persona_panels(
    Figure& figure,
    const std::function<std::vector<Series>(const std::string&)>& series_for) const {
    for (const std::string& persona : personas_) {
        figure.panels.push_back({personas_.size() > 1 ? persona : "", series_for(persona)});
    }
}

Scale scale_of_nights(const std::vector<int>& nights, const GameWords& words) {
    Scale scale{reworded(words, "{Level}"), nights.front() - 0.4, nights.back() + 0.4};
    for (int night = nights.front(); night <= nights.back(); ++night) {
        scale.ticks.push_back({static_cast<double>(night), std::to_string(night)});
    }
    return scale;
}

std::string axis_label(const Game& game, const Axis& axis) {
    const Parameter& parameter = *game.setting(axis.key).parameter;
    std::string label = reworded(game.words, parameter.label);
    if (axis.key != parameter.key) {
        label += fmt::format(
            " of {}", split(axis.key, '.')[axis.key.starts_with("objective.steps.") ? 2 : 1]);
    }
    if (axis.op == Operator::scale) {
        return fmt::format("{} (times its own value)", label);
    }
    label = axis.op == Operator::shift
                ? "Change in " + lower_case(label.substr(0, 1)) + label.substr(1)
                : label;
    return parameter.unit.empty() ? label : fmt::format("{} ({})", label, parameter.unit);
}

std::vector<TargetBand> target_bands(const Game& game, const std::vector<int>& nights,
                                     std::string_view persona) {
    std::vector<TargetBand> bands;
    const auto target = std::ranges::find(game.targets, persona, &RateTarget::persona);
    for (const int night : nights) {
        if (target != game.targets.end()) {
            const Interval band = target->nights[night - 1];
            bands.push_back(
                {static_cast<double>(night), band.low, band.high, persona_colour(game, persona)});
        }
    }
    return bands;
}

TargetVerdict verdict_on_target(const Estimate& rate, Interval target) {
    constexpr double rounding = 1e-9;
    if (rate.high < target.low || rate.low > target.high) {
        return TargetVerdict::missed;
    }
    return rate.low >= target.low - rounding && rate.high <= target.high + rounding
               ? TargetVerdict::met
               : TargetVerdict::open;
}

std::string_view words_for(TargetVerdict verdict) {
    constexpr std::array<std::string_view, 3> words{"met", "missed", "too close to call"};
    return words[static_cast<std::size_t>(verdict)];
}

Scale scale_for_measure(const Measure& measure, const Figure& figure) {
    const std::string label = measure.unit.empty()
                                  ? std::string(measure.label)
                                  : fmt::format("{} ({})", measure.label, measure.unit);
    const bool is_escape_rate =
        measure.key == "night" || measure.key == "chase" || measure.key == "caught";
    return is_escape_rate ? round_scale(label, 0, 1, true) : scale_for_data(label, figure);
}

}  // namespace aislelab
