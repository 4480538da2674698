#include "simcore/tuning/sweep_spec.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

[[noreturn]] void refuse_points() {
    throw InputError(fmt::format("too many points: the limit is {}", grouped_text(limits::points)));
}

std::vector<double> parse_range(const Parameter& parameter, Operator op,
                                const std::vector<std::string>& parts) {
    if (parameter.kind() == ValueKind::flag) {
        throw InputError("a value that is true or false is varied as KEY=false,true");
    }
    if (parameter.kind() == ValueKind::choice) {
        throw InputError(fmt::format("a choice is varied by its names, as KEY={}",
                                     fmt::join(parameter.choices, ",")));
    }
    if (parts.size() != 3) {
        throw InputError("a range is LO:HI:STEP, such as 3.5:5.5:0.25");
    }
    const double low = parse_value(parameter, op, parts[0]);
    const double high = parse_value(parameter, op, parts[1]);
    const double step = parse_value(parameter, op, parts[2]);
    if (step <= 0) {
        throw InputError("the step must be greater than zero");
    }
    if (high < low) {
        throw InputError("the range ends below its start");
    }
    const double count = std::floor((high - low) / step + 1e-9) + 1;
    if (count > limits::points) {
        refuse_points();
    }
    std::vector<double> values(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double value = low + static_cast<double>(i) * step;
        values[i] = std::abs(value) < step * 1e-9 ? 0 : tidied(value);
    }
    return values;
}

void check_values(const Game& game, const Axis& axis) {
    std::vector<double> sorted = axis.values;
    std::ranges::sort(sorted);
    if (const auto twin = std::ranges::adjacent_find(sorted); twin != sorted.end()) {
        throw InputError(fmt::format("the value {} comes twice", exact_text(*twin)));
    }
    // Limits hold between the extremes if they hold at both; being whole has to be checked for
    // each.
    const bool whole = game.setting(axis.key).parameter->kind() == ValueKind::whole;
    for (const double value : sorted) {
        if (value == sorted.front() || value == sorted.back() ||
            (whole && value != std::floor(value) && axis.op != Operator::scale)) {
            Game(game).assign({axis.key, axis.op, {value}}, Source::user);
        }
    }
}

}  // namespace

void Axis::append(const std::vector<double>& nightly) {
    const bool flat = std::ranges::count(nightly, nightly.front()) == std::ssize(nightly);
    if (!flat || !ramps.empty()) {
        while (ramps.size() < values.size()) {
            ramps.push_back({values[ramps.size()]});
        }
        ramps.push_back(flat ? std::vector{nightly.front()} : nightly);
    }
    values.push_back(flat ? nightly.front()
                          : tidied(std::accumulate(nightly.begin(), nightly.end(), 0.0) /
                                   static_cast<double>(nightly.size())));
}

std::string Axis::text(const Game& game) const {
    const Parameter& parameter = *game.setting(key).parameter;
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::vector<std::string> nightly;
        for (const double value : ramps.empty() ? std::vector{values[i]} : ramps[i]) {
            nightly.push_back(parameter.text_of(value));
        }
        texts.push_back(join(nightly, "/"));
    }
    return fmt::format("{}{}{}", key, symbol_of(op), join(texts, ","));
}

Axis parse_axis(const Game& game, std::string_view text) {
    const AssignmentText sides = split_assignment(text);
    const Setting setting = game.setting(sides.key);
    Axis axis{setting.key, sides.op, {}};
    if (sides.right_side.find(':') != std::string::npos) {
        axis.values = parse_range(*setting.parameter, sides.op, split(sides.right_side, ':'));
    } else {
        axis.values = parse_assignment(game, text).values;
    }
    check_values(game, axis);
    return axis;
}

Axis parse_listed_axis(const Game& game, std::string_view text) {
    const AssignmentText sides = split_assignment(text);
    const Setting setting = game.setting(sides.key);
    Axis axis{setting.key, sides.op, {}};
    Game tried = game;
    for (const std::string& entry : split(sides.right_side, ',')) {
        std::vector<double> nightly;
        for (const std::string& part : split(entry, '/')) {
            nightly.push_back(parse_value(*setting.parameter, sides.op, part));
        }
        if (axis.op != Operator::set) {
            tried = game;
        }
        tried.assign({axis.key, axis.op, nightly}, Source::user);
        axis.append(nightly);
    }
    return axis;
}

std::vector<int> parse_nights(const Game& game, std::string_view text) {
    std::vector<int> nights;
    for (const std::string& part : split(text, ',')) {
        const std::size_t dash = part.find('-', 1);
        const auto first = parse_whole_number(part.substr(0, dash), 1, game.night_count());
        const auto last = dash == std::string::npos ? first
                                                    : parse_whole_number(part.substr(dash + 1),
                                                                         first, game.night_count());
        for (auto night = first; night <= last; ++night) {
            nights.push_back(static_cast<int>(night));
        }
    }
    std::ranges::sort(nights);
    nights.erase(std::ranges::unique(nights).begin(), nights.end());
    return nights;
}

std::string nights_text(const std::vector<int>& nights) {
    std::vector<std::string> parts;
    for (std::size_t first = 0; first < nights.size();) {
        std::size_t last = first;
        while (last + 1 < nights.size() && nights[last + 1] == nights[last] + 1) {
            ++last;
        }
        parts.push_back(last > first ? fmt::format("{}-{}", nights[first], nights[last])
                                     : std::to_string(nights[first]));
        first = last + 1;
    }
    return join(parts, ",");
}

std::vector<std::string> parse_personas(const Game& game, std::string_view text) {
    std::vector<std::string> names;
    const auto add = [&](const Persona& persona) {
        if (std::ranges::count(names, persona.name) == 0) {
            names.push_back(persona.name);
        }
    };
    for (const std::string& name : split(text, ',')) {
        if (name != "all" && name != "audience") {
            add(game.persona(name));
            continue;
        }
        for (const Persona& persona : game.personas()) {
            if (name == "all" || persona.audience_weight > 0) {
                add(persona);
            }
        }
    }
    if (names.empty()) {
        throw InputError("the game has no such personas");
    }
    return names;
}

Shard parse_shard(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    if (parts.size() != 2) {
        throw InputError("a shard is I/N, such as 2/8");
    }
    const std::int64_t count = parse_whole_number(parts[1], 1, limits::shards);
    return {static_cast<int>(parse_whole_number(parts[0], 1, count)), static_cast<int>(count)};
}

std::int64_t SweepSpec::shard_run_count() const {
    std::int64_t total = 0;
    for (std::int64_t number = 0; number < block_count() && shard.count > 1; ++number) {
        total += in_shard(number) ? block(number).bots : 0;
    }
    return shard.count > 1 ? total : run_count();
}

void SweepSpec::check_size() const {
    std::int64_t points = 1;
    for (auto axis = axes.begin(); axis != axes.end(); ++axis) {
        for (auto earlier = axes.begin(); earlier != axis; ++earlier) {
            if (game.keys_overlap(earlier->key, axis->key)) {
                throw InputError(fmt::format("{} and {} vary the same value; keep one",
                                             earlier->key, axis->key));
            }
        }
        points = (listed ? 1 : points) * std::ssize(axis->values);
        if (points > limits::points) {
            refuse_points();
        }
    }
    if (runs * (retries + 1) > limits::runs / cell_count()) {
        throw InputError(
            fmt::format("too many runs: the limit is {} in a sweep", grouped_text(limits::runs)));
    }
}

bool SweepSpec::plays_audience() const {
    std::vector<Persona> audience = game.personas();
    std::erase_if(audience, [](const Persona& persona) { return persona.audience_weight == 0; });
    return audience.size() > 1 && std::ranges::all_of(audience, [&](const Persona& persona) {
               return std::ranges::count(personas, persona.name) > 0;
           });
}

std::int64_t SweepSpec::point_count() const {
    std::int64_t points = 1;
    for (const Axis& axis : axes) {
        points = (listed ? 1 : points) * std::ssize(axis.values);
    }
    return points;
}

std::vector<double> SweepSpec::values_at(std::int64_t point) const {
    std::vector<double> values(axes.size());
    std::int64_t rest = point - 1;
    for (std::size_t i = axes.size(); i-- > 0;) {
        values[i] = axes[i].values[rest % std::ssize(axes[i].values)];
        rest /= listed ? 1 : std::ssize(axes[i].values);
    }
    return values;
}

Assignment SweepSpec::change_at(std::int64_t point, std::size_t axis) const {
    const Axis& varied = axes[axis];
    return {varied.key, varied.op,
            varied.ramps.empty() ? std::vector{values_at(point)[axis]} : varied.ramps[point - 1]};
}

Game SweepSpec::game_at(std::int64_t point) const {
    Game result = game;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        result.assign(change_at(point, i), Source::user);
    }
    return result;
}

Cell SweepSpec::cell(std::int64_t index) const {
    const std::int64_t night_index = index / std::ssize(personas);
    return {night_index / std::ssize(nights) + 1, nights[night_index % std::ssize(nights)],
            personas[index % std::ssize(personas)]};
}

Block SweepSpec::block(std::int64_t number) const {
    const std::int64_t done = number / cell_count() * bots_per_block;
    const std::int64_t index = number % cell_count();
    const std::int64_t crowd = crowds.empty() ? 1 : crowds[cell(index).point - 1];
    return {number, index, (crowd - 1) * runs + done + 1,
            static_cast<int>(std::min<std::int64_t>(bots_per_block, runs - done))};
}

SweepSpec one_cell_sweep(Game game, int night, std::string persona, std::int64_t bots,
                         std::int64_t seed) {
    SweepSpec spec;
    spec.game = std::move(game);
    spec.nights = {night};
    spec.personas = {std::move(persona)};
    spec.runs = bots;
    spec.seed = seed;
    return spec;
}

}  // namespace aislelab
