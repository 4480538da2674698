#include "simcore/formats/layouts/legend.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {

void check_plan_size(std::int64_t width, std::int64_t height) {
    if (width > limits::plan_side || height > limits::plan_side) {
        throw InputError(fmt::format("the plan is larger than the limit of {0} x {0} squares",
                                     limits::plan_side));
    }
}

Legend::Legend(std::span<const Fixture> fixtures, const LetterMap& map) : fixtures_(fixtures) {
    for (const auto& [name, target] : map) {
        exact_[name] = lowered_[lower_case(name)] = target_letter(name, target);
    }
}

std::optional<char> Legend::mapped(std::string_view name) {
    if (!has_map()) {
        return std::nullopt;
    }
    const auto loose = lowered_.find(lower_case(name));
    if (loose == lowered_.end()) {
        return std::nullopt;
    }
    used_.insert(loose->first);
    const auto exact = exact_.find(name);
    const char letter = (exact != exact_.end() ? exact : loose)->second;
    if (part_of_letter(letter) && !accepts_parts_) {
        throw InputError(fmt::format("'{}' can stand for '{}' only in a Tiled map", name,
                                     part_kind_names[letter - 1]));
    }
    return letter;
}

std::optional<char> Legend::named(std::string_view name) {
    const std::optional<char> letter = mapped(name);
    return letter ? letter : known_name(name);
}

std::optional<char> Legend::spelt(std::string_view text) {
    const std::optional<char> letter = mapped(text);
    return letter ? letter : known_spelling(text);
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

void Legend::add_unmapped(std::string_view name, int line) {
    if (unmapped_.empty()) {
        first_unmapped_line_ = line;
    }
    auto entry = unmapped_index_.find(name);
    if (entry == unmapped_index_.end()) {
        entry = unmapped_index_.emplace(name, unmapped_.size()).first;
        unmapped_.push_back({std::string(name), 0});
    }
    ++unmapped_[entry->second].count;
}

void Legend::require_all_mapped(const std::string& file) const {
    if (!unmapped_.empty()) {
        throw UnmappedError(fmt::format("{}:{}", file, first_unmapped_line_), unmapped_);
    }
}

bool Legend::has_used(std::string_view name) const {
    return used_.contains(lower_case(name));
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

char Legend::target_letter(const std::string& name, const std::string& target) const {
    if (lower_case(target) == "ignore") {
        return ignored;
    }
    if (const std::optional<char> letter = known_spelling(target)) {
        return *letter;
    }
    if (const std::optional<char> letter = letter_of_part_name(lower_case(target))) {
        return *letter;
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
