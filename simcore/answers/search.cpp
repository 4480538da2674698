#include "simcore/answers/search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "simcore/base/sorting.h"

namespace aislelab {
namespace {

/// Moving a lever through its whole span costs as much as missing a target by two points.
constexpr double change_cost = 0.02;
constexpr double backstep_cost = 10;
constexpr std::int64_t most_steps_tried = 12;

/// Where to try an unknown: every step if there are few, and otherwise places across the span.
std::vector<double> trial_places(const Span& span) {
    const std::int64_t count =
        span.steps() > 0 ? std::min(span.steps(), most_steps_tried) : most_steps_tried;
    std::vector<double> places(count);
    for (std::int64_t i = 0; i < count; ++i) {
        places[i] = span.place_of(span.at(static_cast<double>(i) / static_cast<double>(count - 1)));
    }
    return places;
}

bool moves_smoothly(const Span& span) {
    return span.names.empty() && (span.steps() == 0 || span.steps() > most_steps_tried);
}

double miss_of(double value, Interval wanted) {
    return value - std::clamp(value, wanted.low, wanted.high);
}

double usual_operand(const Span& span, const Setting& setting, int night) {
    if (span.op == Operator::set) {
        return setting.on(night).value;
    }
    return span.op == Operator::shift ? 0 : 1;
}

}  // namespace

double Lever::at(double place) const {
    const double free = span.at(place);
    if (step == 0) {
        return free;
    }
    return tidied(step * std::clamp(std::round(free / step),
                                    std::ceil(span.range.low / step - 1e-9),
                                    std::floor(span.range.high / step + 1e-9))) +
           0.0;
}

Search::Search(Game game, std::vector<Lever> levers, Goal goal)
    : game_(std::move(game)),
      levers_(std::move(levers)),
      goal_(std::move(goal)),
      samples_(goal_.response_nights.size()) {
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Span& span = levers_[lever].span;
        settings_.push_back(game_.setting(span.key));
        first_unknown_.push_back(unknowns_.size());
        for (std::size_t night = 0; night < (levers_[lever].per_night ? goal_.nights.size() : 1);
             ++night) {
            double usual = usual_operand(span, settings_.back(), goal_.nights[night]);
            if (levers_[lever].step > 0) {
                usual = levers_[lever].at(span.place_of(usual));
            }
            unknowns_.push_back({lever, usual, span.place_of(usual)});
            place_.push_back(unknowns_.back().home);
        }
    }
}

bool Search::moves_on(std::size_t lever, int night) const {
    return !levers_[lever].per_night || std::ranges::count(goal_.nights, night) > 0;
}

std::vector<Axis> Search::axes_through(const std::vector<UnitPoint>& points) const {
    std::vector<Axis> axes;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Span& span = levers_[lever].span;
        Axis& axis = axes.emplace_back(Axis{span.key, span.op, {}});
        for (const UnitPoint& point : points) {
            std::vector<double> nightly(game_.night_count(), levers_[lever].at(point[lever]));
            for (const int night : goal_.response_nights) {
                if (!moves_on(lever, night)) {
                    nightly[night - 1] = usual_operand(span, settings_[lever], night);
                }
            }
            axis.append(nightly);
        }
    }
    return axes;
}

UnitPoint Search::places_on(const Places& place, std::size_t response) const {
    const int night = goal_.response_nights[response];
    const std::size_t index = std::ranges::find(goal_.nights, night) - goal_.nights.begin();
    UnitPoint places(levers_.size());
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        places[lever] = moves_on(lever, night) ? place[unknown_of(lever, index)] : 0.5;
    }
    return places;
}

std::vector<double> Search::inputs_at(const UnitPoint& places) const {
    std::vector<double> inputs;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Span& span = levers_[lever].span;
        if (span.names.size() <= 2) {
            inputs.push_back(places[lever]);
            continue;
        }
        for (const double name : span.names) {  // Choices have no order.
            inputs.push_back(span.at(places[lever]) == name ? 1 : 0);
        }
    }
    return inputs;
}

void Search::learn(std::size_t response, const UnitPoint& places, const Estimate& reading) {
    constexpr double least_variance = 1e-8;  // A formula has no noise, but the fit needs some.
    UnitPoint played = places;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        played[lever] = moves_on(lever, goal_.response_nights[response])
                            ? levers_[lever].span.place_of(levers_[lever].at(places[lever]))
                            : 0.5;
    }
    samples_[response].push_back(
        {inputs_at(played), reading.value,
         std::max(least_variance, std::pow((reading.high - reading.low) / (2 * z_95), 2))});
}

void Search::learn(std::size_t response, const Estimate& reading) {
    const UnitPoint places = places_on(place_, response);
    if (std::ranges::all_of(places, [](double place) { return place >= 0 && place <= 1; })) {
        learn(response, places, reading);
    }
}

double Search::predicted(const Places& place, std::size_t response) const {
    return surrogates_[response].at(inputs_at(places_on(place, response)));
}

std::vector<double> Search::aimed(const Places& place) const {
    std::vector<double> values;
    values.reserve(goal_.aims.size());
    for (const Aim& aim : goal_.aims) {
        values.push_back(predicted(place, aim.response) -
                         (aim.less ? predicted(place, *aim.less) : 0));
    }
    return values;
}

std::vector<double> Search::operands(const Places& place, std::size_t lever, bool exact) const {
    const Span& span = levers_[lever].span;
    std::vector<double> nightly;
    for (int night = 1; night <= game_.night_count(); ++night) {
        const std::size_t index = std::ranges::find(goal_.nights, night) - goal_.nights.begin();
        if (levers_[lever].per_night && index == goal_.nights.size()) {
            nightly.push_back(usual_operand(span, settings_[lever], night));
        } else if (const std::size_t i = unknown_of(lever, index); place[i] == unknowns_[i].home) {
            nightly.push_back(unknowns_[i].usual);
        } else {
            nightly.push_back(exact && moves_smoothly(span)
                                  ? std::lerp(span.range.low, span.range.high, place[i])
                                  : levers_[lever].at(place[i]));
        }
    }
    return nightly;
}

std::vector<double> Search::residuals(const Places& place) const {
    std::vector<double> parts;
    const std::vector<double> values = aimed(place);
    for (std::size_t i = 0; i < values.size(); ++i) {
        parts.insert(parts.end(),
                     {miss_of(values[i], goal_.aims[i].best),
                      goal_.aims[i].weight * miss_of(values[i], goal_.aims[i].allowed)});
    }
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        const Lever& lever = levers_[unknowns_[i].lever];
        const double change = place[i] - unknowns_[i].home;
        const double nights = lever.per_night ? 1 : static_cast<double>(goal_.nights.size());
        parts.push_back(change_cost * std::sqrt(nights) *
                        (lever.span.names.empty() || change == 0 ? change : 0.5));
    }
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        if (levers_[lever].monotone) {
            for (const double step : backsteps(place, lever, true)) {
                parts.push_back(backstep_cost * step);
            }
        }
    }
    return parts;
}

std::vector<std::size_t> Search::smooth_unknowns() const {
    std::vector<std::size_t> smooth;
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        if (moves_smoothly(levers_[unknowns_[i].lever].span)) {
            smooth.push_back(i);
        }
    }
    return smooth;
}

/// One unknown at a time goes to its best nearby multiple, and those still free make up for it.
void Search::round_to_steps() {
    const Residuals cost = [this](const Places& tried) { return residuals(tried); };
    std::vector<std::size_t> free = smooth_unknowns();
    std::vector<std::size_t> order(unknowns_.size());
    std::iota(order.begin(), order.end(), 0);
    stable_sort_by(order, [&](std::size_t i) { return levers_[unknowns_[i].lever].per_night; });
    for (const std::size_t i : order) {
        const Lever& lever = levers_[unknowns_[i].lever];
        if (lever.step == 0) {
            continue;
        }
        std::erase(free, i);
        const Places start = place_;
        double least = std::numeric_limits<double>::infinity();
        for (const double shift : {0, -1, 1}) {
            Places tried = start;
            tried[i] = lever.span.place_of(
                lever.at(lever.span.place_of(lever.at(start[i]) + shift * lever.step)));
            if (const double sum = minimise_squares(cost, free, tried); sum < least) {
                least = sum;
                place_ = tried;
            }
        }
    }
}

double Search::descend(Places& place) const {
    const Residuals cost = [this](const Places& tried) { return residuals(tried); };
    const std::vector<std::size_t> smooth = smooth_unknowns();
    double least = minimise_squares(cost, smooth, place);
    // Slopes neither cross a plateau nor change a step, so each unknown is also tried far and wide.
    for (std::size_t turn = 0; turn < 2 * unknowns_.size(); ++turn) {
        const std::size_t i = turn % unknowns_.size();
        const Span& span = levers_[unknowns_[i].lever].span;
        for (const double at : trial_places(span)) {
            Places tried = place;
            tried[i] = at;
            const double sum = minimise_squares(
                cost, moves_smoothly(span) ? std::vector<std::size_t>() : smooth, tried);
            if (sum < least) {
                place = tried;
                least = minimise_squares(cost, smooth, place);
            }
        }
    }
    return least;
}

void Search::return_needless_changes() {
    const std::vector<double> best = aimed(place_);
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        const std::size_t lever = unknowns_[i].lever;
        Places tried = place_;
        tried[i] = unknowns_[i].home;
        bool needless =
            tried[i] >= 0 && tried[i] <= 1 &&
            (!levers_[lever].monotone || std::ranges::max(backsteps(tried, lever, false)) == 0);
        const std::vector<double> values = aimed(tried);
        for (std::size_t which = 0; which < values.size() && needless; ++which) {
            const Aim& aim = goal_.aims[which];
            needless = std::abs(miss_of(values[which], aim.best)) <=
                       std::max(aim.slack, std::abs(miss_of(best[which], aim.best)));
        }
        place_ = needless ? tried : place_;
    }
}

void Search::improve() {
    surrogates_.clear();
    for (const std::vector<Sample>& samples : samples_) {
        surrogates_.emplace_back(samples);
    }
    Places fresh = place_;
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        const Span& span = levers_[unknowns_[i].lever].span;
        fresh[i] = span.place_of(span.at(unknowns_[i].home));
        place_[i] = span.place_of(span.at(place_[i]));
    }
    if (descend(fresh) < descend(place_)) {
        place_ = fresh;
    }
    round_to_steps();
    return_needless_changes();
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        if (levers_[lever].monotone && levers_[lever].per_night) {
            mend_ramp(lever);
        }
    }
}

std::optional<Conflict> Search::conflict(std::size_t aim, bool needs_higher) const {
    constexpr double least_nudge = 0.05;
    const int night = goal_.response_nights[goal_.aims[aim].response];
    const std::size_t index = std::ranges::find(goal_.nights, night) - goal_.nights.begin();
    const std::vector<double> now = aimed(place_);
    Conflict found;
    std::vector<double> best = now;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Interval range = levers_[lever].span.range;
        const double nudge = std::max(least_nudge, levers_[lever].step / (range.high - range.low));
        for (const bool raises : {false, true}) {
            Places tried = place_;
            double& place = tried[unknown_of(lever, index)];
            place = levers_[lever].span.place_of(
                levers_[lever].at(std::clamp(place + (raises ? nudge : -nudge), 0.0, 1.0)));
            const std::vector<double> values = aimed(tried);
            if (needs_higher ? values[aim] > best[aim] : values[aim] < best[aim]) {
                best = values;
                found = {lever, raises};
            }
        }
    }
    double worst = 0;
    for (std::size_t other = 0; other < now.size(); ++other) {
        const auto cost = [&, own = goal_.aims[other]](double value) {
            return std::pow(miss_of(value, own.best), 2) +
                   std::pow(own.weight * miss_of(value, own.allowed), 2);
        };
        if (const double harm = cost(best[other]) - cost(now[other]); harm > worst) {
            worst = harm;
            found.aim = other;
        }
    }
    return worst > 0 ? std::optional(found) : std::nullopt;
}

Game Search::proposal() const {
    Game game = game_;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Span& span = levers_[lever].span;
        game.assign({span.key, span.op, operands(place_, lever, false)}, Source::user);
    }
    return game;
}

double Search::grid_points(double tolerance) const {
    double points = 1;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        double steepest = 0;
        for (std::size_t response = 0; response < surrogates_.size(); ++response) {
            UnitPoint below = places_on(place_, response);
            UnitPoint above = below;
            below[lever] -= 0.05;
            above[lever] += 0.05;
            const Surrogate& fit = surrogates_[response];
            steepest = std::max(
                steepest, std::abs(fit.at(inputs_at(above)) - fit.at(inputs_at(below))) / 0.1);
        }
        const auto levels = static_cast<double>(levers_[lever].span.steps());
        points *= levels > 0 ? levels : std::ceil(steepest / tolerance) + 1;
    }
    return points;
}

}  // namespace aislelab
