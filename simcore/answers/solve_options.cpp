#include "simcore/answers/solve_options.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_design.h"

namespace aislelab {
namespace {

constexpr std::size_t most_levers = 8;

std::vector<double> band_middles(const SweepSpec& spec, const Mix& mix) {
    std::vector<double> middles(spec.nights.size());
    for (std::size_t i = 0; i < mix.personas.size(); ++i) {
        const auto bands =
            std::ranges::find(spec.game.targets, mix.personas[i], &RateTarget::persona);
        if (bands == spec.game.targets.end()) {
            throw InputError(fmt::format(
                "give --target R1,R2,...: the game has no target bands for {}", mix.personas[i]));
        }
        for (std::size_t night = 0; night < middles.size(); ++night) {
            const Interval band = bands->nights[spec.nights[night] - 1];
            middles[night] = tidied(middles[night] + mix.weights[i] * (band.low + band.high) / 2);
        }
    }
    return middles;
}

std::vector<double> parse_rate_targets(const Given& given, const std::vector<int>& nights) {
    std::vector<double> targets;
    for (const std::string& text : split(given.text, ',')) {
        const bool percent = text.ends_with('%');
        const std::optional<double> number =
            to_number(text.substr(0, text.size() - (percent ? 1 : 0)));
        targets.push_back(tidied(number.value_or(-1) / (percent ? 100 : 1)));
        if (targets.back() < 0 || targets.back() > 1) {
            throw InputError(
                fmt::format("{}: '{}' is not a rate such as 0.8 or 80%", given.place, text));
        }
    }
    if (targets.size() != nights.size()) {
        throw InputError(fmt::format(
            "{}: there {} for {}; give one for each, or choose nights with --nights", given.place,
            (targets.size() == 1 ? "is " : "are ") + counted(std::ssize(targets), "target"),
            nights_phrase(nights)));
    }
    return targets;
}

}  // namespace

std::vector<Lever> parse_levers(const Question& question, const SweepSpec& spec) {
    std::vector<Lever> levers;
    for (const Span& span : parse_spans(spec, question.all("--adjust"))) {
        levers.push_back({span, differs_by_night(spec.game.setting(span.key))});
    }
    if (levers.empty() || levers.size() > most_levers) {
        throw InputError(fmt::format(
            "name from 1 to {} parameters that may move, each as --adjust KEY=LO:HI", most_levers));
    }
    for (const bool per_night : {true, false}) {
        for (const Given& given : question.all(per_night ? "--per-night" : "--one-value")) {
            const std::string key =
                located(given.place, [&] { return spec.game.setting(given.text).key; });
            const auto lever =
                std::ranges::find(levers, key, [](const Lever& one) { return one.span.key; });
            if (lever == levers.end()) {
                throw InputError(given.place + ": that is not one of the parameters of --adjust");
            }
            lever->per_night = per_night;
        }
    }
    for (Lever& lever : levers) {
        lever.monotone = lever.per_night && question.has("--monotone");
    }
    if (question.has("--monotone") && std::ranges::none_of(levers, &Lever::monotone)) {
        throw InputError(
            "--monotone: no parameter is solved for each night; name one with --per-night");
    }
    return levers;
}

Goal parse_goal(const Question& question, const SweepSpec& spec, const Mix& mix) {
    const std::optional<Given> targets = question.one("--target");
    return {spec.nights,
            targets ? parse_rate_targets(*targets, spec.nights) : band_middles(spec, mix),
            number_option(question.one("--tolerance"), 0.03, {0.001, 0.5})};
}

}  // namespace aislelab
