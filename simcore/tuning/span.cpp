#include "simcore/tuning/span.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

Span usual_span(const Setting& setting) {
    const Parameter& parameter = *setting.parameter;
    Span span{setting.key, &parameter, Operator::set, parameter.limits};
    if (parameter.is_category()) {
        for (int value = 0; value <= std::max<std::int64_t>(1, std::ssize(parameter.choices) - 1);
             ++value) {
            span.names.push_back(value);
        }
    } else if (parameter.provenance.range) {
        span.range = *parameter.provenance.range;
    } else {
        throw InputError("it has no assumed range, so give one as KEY=LO:HI");
    }
    return span;
}

Span named_span(const Game& game, std::string_view text) {
    const Assignment listed = parse_assignment(game, replace_all(text, ":", ","));
    Span span{listed.key, game.setting(listed.key).parameter, listed.op, {}, listed.values};
    std::ranges::sort(span.names);
    span.names.erase(std::ranges::unique(span.names).begin(), span.names.end());
    if (span.names.size() < 2) {
        throw InputError("give two or more of its values, or the key alone for all of them");
    }
    span.range = {span.names.front(), span.names.back()};
    return span;
}

}  // namespace

std::int64_t Span::steps() const {
    if (parameter->kind() == ValueKind::whole && op != Operator::scale) {
        return std::llround(range.high - range.low) + 1;
    }
    return std::ssize(names);
}

double Span::at(double place) const {
    if (const auto count = static_cast<double>(steps()); count > 0) {
        const double step = std::clamp(std::floor(place * count), 0.0, count - 1);
        return names.empty() ? range.low + step : names[static_cast<std::size_t>(step)];
    }
    const double width = range.high - range.low;
    const double grain = std::pow(10, std::floor(std::log10(width) + 1e-9) - 3);
    return std::clamp(tidied(std::round((range.low + place * width) / grain) * grain) + 0.0,
                      range.low, range.high);
}

double Span::place_of(double operand) const {
    if (steps() == 0) {
        return (operand - range.low) / (range.high - range.low);
    }
    const double step =
        names.empty() ? operand - range.low
                      : static_cast<double>(std::ranges::find(names, operand) - names.begin());
    return (step + 0.5) / static_cast<double>(steps());
}

std::string Span::text() const {
    std::vector<std::string> words;
    words.reserve(names.size());
    for (const double name : names) {
        words.push_back(parameter->text_of(name));
    }
    if (!words.empty()) {
        return join(words, ", ");
    }
    return std::string(trim(fmt::format("{} {} to {}", op == Operator::set ? "" : symbol_of(op),
                                        short_text(range.low), short_text(range.high))));
}

Span parse_span(const Game& game, std::string_view text) {
    if (text.find('=') == std::string_view::npos) {
        return usual_span(game.setting(trim(text)));
    }
    const AssignmentText sides = split_assignment(text);
    const Setting setting = game.setting(sides.key);
    Span span{setting.key, setting.parameter, sides.op, {}};
    if (setting.parameter->is_category()) {
        span = named_span(game, text);
    } else if (const std::vector<std::string> ends = split(sides.right_side, ':');
               ends.size() == 2) {
        span.range = {parse_value(*span.parameter, span.op, ends[0]),
                      parse_value(*span.parameter, span.op, ends[1])};
    } else {
        throw InputError("a range here is LO:HI, such as 3.5:5.5, with no step");
    }
    if (span.range.high - span.range.low < 1e-9) {
        throw InputError("the range must end above its start");
    }
    for (const double end : {span.range.low, span.range.high}) {
        Game(game).assign({span.key, span.op, {end}}, Source::user);
    }
    return span;
}

}  // namespace aislelab
