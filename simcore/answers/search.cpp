#include "simcore/answers/search.h"

#include <algorithm>
#include <cmath>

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

double usual_operand(const Span& span, const Setting& setting, int night) {
    if (span.op == Operator::set) {
        return setting.on(night).value;
    }
    return span.op == Operator::shift ? 0 : 1;
}

}  // namespace

Search::Search(Game game, std::vector<Lever> levers, Goal goal)
    : game_(std::move(game)),
      levers_(std::move(levers)),
      goal_(std::move(goal)),
      samples_(goal_.nights.size()) {
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Span& span = levers_[lever].span;
        settings_.push_back(game_.setting(span.key));
        first_unknown_.push_back(unknowns_.size());
        for (std::size_t night = 0; night < (levers_[lever].per_night ? goal_.nights.size() : 1);
             ++night) {
            const double usual = usual_operand(span, settings_.back(), goal_.nights[night]);
            unknowns_.push_back({lever, usual, span.place_of(usual)});
            place_.push_back(unknowns_.back().home);
        }
    }
}

UnitPoint Search::places_on(const Places& place, std::size_t night) const {
    UnitPoint places(levers_.size());
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        places[lever] = place[unknown_of(lever, night)];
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

void Search::learn(std::size_t night, const UnitPoint& places, const Estimate& rate) {
    UnitPoint played = places;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        played[lever] = levers_[lever].span.place_of(levers_[lever].span.at(places[lever]));
    }
    samples_[night].push_back(
        {inputs_at(played), rate.value, std::pow((rate.high - rate.low) / (2 * z_95), 2)});
}

void Search::learn(std::size_t night, const Estimate& rate) {
    const UnitPoint places = places_on(place_, night);
    if (std::ranges::all_of(places, [](double place) { return place >= 0 && place <= 1; })) {
        learn(night, places, rate);
    }
}

double Search::predicted(const Places& place, std::size_t night) const {
    return surrogates_[night].at(inputs_at(places_on(place, night)));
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
                                  : span.at(place[i]));
        }
    }
    return nightly;
}

std::vector<double> Search::residuals(const Places& place) const {
    std::vector<double> parts;
    for (std::size_t night = 0; night < goal_.nights.size(); ++night) {
        const double miss = predicted(place, night) - goal_.targets[night];
        // Where nights compete for one value, keeping all of them inside the tolerance comes first.
        parts.insert(parts.end(), {miss, 3 * std::max(0.0, std::abs(miss) - goal_.tolerance / 2)});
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

double Search::descend(Places& place) const {
    const Residuals cost = [this](const Places& tried) { return residuals(tried); };
    std::vector<std::size_t> smooth;
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        if (moves_smoothly(levers_[unknowns_[i].lever].span)) {
            smooth.push_back(i);
        }
    }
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
    const Places best = place_;
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        const std::size_t lever = unknowns_[i].lever;
        Places tried = place_;
        tried[i] = unknowns_[i].home;
        bool needless =
            tried[i] >= 0 && tried[i] <= 1 &&
            (!levers_[lever].monotone || std::ranges::max(backsteps(tried, lever, false)) == 0);
        for (std::size_t night = 0; night < goal_.nights.size() && needless; ++night) {
            const auto miss = [&](const Places& place) {
                return std::abs(predicted(place, night) - goal_.targets[night]);
            };
            needless = miss(tried) <= std::max(goal_.tolerance / 4, miss(best));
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
    return_needless_changes();
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        if (levers_[lever].monotone && levers_[lever].per_night) {
            mend_ramp(lever);
        }
    }
}

Game Search::proposal() const {
    Game game = game_;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        const Span& span = levers_[lever].span;
        game.assign({span.key, span.op, operands(place_, lever, false)}, Source::user);
    }
    return game;
}

double Search::grid_points() const {
    double points = 1;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
        double steepest = 0;
        for (std::size_t night = 0; night < goal_.nights.size(); ++night) {
            Places below = place_;
            Places above = place_;
            below[unknown_of(lever, night)] -= 0.05;
            above[unknown_of(lever, night)] += 0.05;
            steepest = std::max(steepest,
                                std::abs(predicted(above, night) - predicted(below, night)) / 0.1);
        }
        const auto levels = static_cast<double>(levers_[lever].span.steps());
        points *= levels > 0 ? levels : std::ceil(steepest / goal_.tolerance) + 1;
    }
    return points;
}

}  // namespace aislelab
