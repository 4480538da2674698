#include "simcore/formats/layouts/legend.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

Meaning meaning_of_target(const std::optional<MapTarget>& target, std::string_view label,
                          Meaning::From from) {
    return target ? Meaning{target->letter, std::string(label), target->word, from} : Meaning();
}

/// Every name is tried, so that each key that the file matches counts as used.
template <typename Find>
Meaning first_meaning(const std::vector<std::string>& names, Meaning::From from, const Find& find) {
    Meaning first;
    for (const std::string& name : names) {
        const std::optional<MapTarget> target = find(name);
        first = first.letter ? first : meaning_of_target(target, name, from);
    }
    return first;
}

std::optional<char> letter_in_table(std::string_view name, const std::optional<MapTarget>& target) {
    if (target && part_of_letter(target->letter)) {
        throw InputError(fmt::format(
            "'{}' can stand for '{}' only in a Tiled map, a Godot scene or an LDtk level", name,
            part_kind_names[target->letter - 1]));
    }
    return target ? std::optional(target->letter) : std::nullopt;
}

}  // namespace

void check_plan_size(std::int64_t width, std::int64_t height) {
    if (width > limits::plan_side || height > limits::plan_side) {
        throw InputError(fmt::format("the plan is larger than the limit of {0} x {0} squares",
                                     limits::plan_side));
    }
}

Legend::Legend(std::span<const Fixture> fixtures, const LetterMap& map)
    : fixtures_(fixtures.begin(), fixtures.end()) {
    for (const auto& [name, target] : map) {
        map_.add(name, target_of(name, target));
    }
}

const Fixture* Legend::fixture(char letter) const {
    const auto found = std::ranges::find(fixtures_, letter, &Fixture::letter);
    return found != fixtures_.end() ? &*found : nullptr;
}

std::optional<char> Legend::mapped(std::string_view name) {
    return letter_in_table(name, map_.exact(name, {}));
}

std::optional<char> Legend::spelt(std::string_view text) {
    std::optional<char> letter = mapped(text);
    letter = letter ? letter : known_spelling(text);
    return letter ? letter
                  : letter_in_table(text, map_.like(text, {}, NameMap::Patterns::anywhere));
}

Meaning Legend::meaning_in_map(std::string_view name, const Scopes& scopes,
                               NameMap::Patterns which) {
    const std::optional<MapTarget> like = map_.like(name, scopes, which);
    const std::optional<MapTarget> exact = map_.exact(name, scopes);
    return exact ? meaning_of_target(exact, name, Meaning::From::map)
                 : meaning_of_target(like, name, Meaning::From::pattern);
}

Meaning Legend::own_meaning(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
        if (const std::optional<char> letter = known_name(name)) {
            return {letter, name};
        }
    }
    for (const std::string& name : names) {
        if (const std::optional<char> letter = letter_of_part_name(lower_case(name))) {
            return {letter, name};
        }
    }
    return {};
}

Meaning Legend::meaning(const Labels& labels, const Scopes& scopes) {
    using enum Meaning::From;
    std::vector<std::string> names = labels.classes;
    names.push_back(labels.name);
    std::erase(names, "");
    Meaning own = own_meaning(names);
    if (!labels.fixture.empty()) {
        names = {labels.fixture};
        own = {known_spelling(labels.fixture), labels.fixture};
    } else if (!labels.part.empty()) {
        names = {labels.part};
        own = {letter_of_part_name(lower_case(labels.part)), labels.part};
    } else if (names.empty()) {
        names.emplace_back();
    }
    const auto like = [&](NameMap::Patterns which) {
        return first_meaning(names, pattern, [&](const std::string& name) {
            return map_.like(name, scopes, which);
        });
    };
    // What has no label is left to its layer.
    const bool may_catch_all = !names.front().empty();
    for (Meaning& found : std::array{
             first_meaning(names, map,
                           [&](const std::string& name) { return map_.exact(name, scopes); }),
             like(NameMap::Patterns::in_layer), own, like(NameMap::Patterns::anywhere),
             meaning_of_target(may_catch_all ? map_.exact("*", {}) : std::nullopt, names.front(),
                               catch_all)}) {
        if (found.letter) {
            return std::move(found);
        }
    }
    return {std::nullopt, names.front()};
}

std::optional<char> Legend::known_letter(char letter) const {
    const std::string text(1, letter);
    for (const char form : {letter, capitalised(text)[0], lower_case(text)[0]}) {
        if (is_marker_letter(form) || std::ranges::count(fixtures_, form, &Fixture::letter) > 0) {
            return form;
        }
    }
    return std::nullopt;
}

std::string Legend::letter_list() const {
    std::string letters;
    std::ranges::transform(fixtures_, std::back_inserter(letters), &Fixture::letter);
    return fmt::format("{}", fmt::join(letters.append(marker::all), " "));
}

void Legend::require_all_mapped(const std::string& file) const {
    if (!unmapped().empty()) {
        throw UnmappedError(
            fmt::format("{}:{}: not a fixture or a marker", file, unmapped_.first_line()),
            unmapped());
    }
}

std::optional<char> Legend::known_name(std::string_view name) const {
    const std::string lower = lower_case(name);
    if (const auto fixture = std::ranges::find(fixtures_, lower, &Fixture::name);
        fixture != fixtures_.end()) {
        return fixture->letter;
    }
    const auto* found = std::ranges::find(marker_names, lower);
    return found != marker_names.end() ? std::optional(marker::all[found - marker_names.begin()])
                                       : std::nullopt;
}

std::optional<char> Legend::known_spelling(std::string_view text) const {
    const std::optional<char> letter = text.size() == 1 ? known_letter(text[0]) : std::nullopt;
    return letter ? letter : known_name(text);
}

MapTarget Legend::target_of(const std::string& name, const std::string& target) const {
    if (lower_case(target) == "ignore") {
        return {ignored};
    }
    if (const std::optional<char> letter = known_spelling(target)) {
        return {*letter};
    }
    const std::size_t colon = std::min(target.find(':'), target.size());
    const std::string kind = lower_case(target.substr(0, colon));
    if (const std::optional<char> letter =
            kind == "hunter" ? marker::hunter : letter_of_part_name(kind)) {
        return {*letter, target.substr(std::min(colon + 1, target.size()))};
    }
    std::vector<std::string> known(marker_names.begin(), marker_names.end());
    known.insert(known.end(), part_kind_names.begin(), part_kind_names.end());
    std::ranges::transform(fixtures_, std::back_inserter(known), &Fixture::name);
    known.emplace_back("ignore");
    throw InputError(fmt::format("cannot map '{}' to '{}', which is not a fixture or a marker{}",
                                 name, target, suggestion(target, known)));
}

char Legend::implied(std::string_view name, char usual_letter) const {
    if (const std::optional<char> letter = known_name(name)) {
        return *letter;
    }
    if (!known_letter(usual_letter)) {
        throw InputError(
            fmt::format("this file needs a fixture named {}, and the game has none", name));
    }
    return usual_letter;
}

}  // namespace aislelab
