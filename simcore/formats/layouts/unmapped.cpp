#include "simcore/formats/layouts/unmapped.h"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/document.h"

namespace aislelab {
namespace {

constexpr std::size_t most_names_listed = 40;

std::string unmapped_message(const std::string& cause, std::span<const Unmapped> unmapped) {
    const std::span<const Unmapped> listed =
        unmapped.first(std::min(unmapped.size(), most_names_listed));
    std::vector<std::string> parts;
    for (const Unmapped& entry : listed) {
        parts.push_back(
            fmt::format("'{}' ({})", shown_name(entry.name), grouped_text(entry.count)));
    }
    if (listed.size() < unmapped.size()) {
        parts.push_back(fmt::format("and {} more", unmapped.size() - listed.size()));
    }
    return fmt::format(
        "{}: {}; say what each stands for with --map NAME=FIXTURE, or leave it out with --map "
        "NAME=ignore",
        cause, join(parts, ", "));
}

}  // namespace

void NameTally::add(std::string_view name, int line) {
    if (names_.empty()) {
        first_line_ = line;
    }
    auto entry = index_.find(name);
    if (entry == index_.end()) {
        entry = index_.emplace(name, names_.size()).first;
        names_.push_back({std::string(name), 0});
    }
    ++names_[entry->second].count;
}

UnmappedError::UnmappedError(const std::string& cause, std::vector<Unmapped> unmapped)
    : InputError(unmapped_message(cause, unmapped)), unmapped_(std::move(unmapped)) {}

std::string UnmappedError::import_to_paste() const {
    std::string text = "[import]\nmap = [\n";
    for (const Unmapped& entry :
         std::span(unmapped_).first(std::min(unmapped_.size(), most_names_listed))) {
        const std::string guess = likely_meaning(entry.name);
        const std::string line =
            toml_quoted(shown_name(entry.name) + "=" + (guess.empty() ? "ignore" : guess)) + ",";
        text += fmt::format("  {:<32}  # {}\n", line, guess.empty() ? "no guess" : "a guess");
    }
    return text + "]\n";
}

std::string likely_meaning(std::string_view name) {
    // The first that fits wins, so "GuardPath" is a route and "EnemySpawn" a hunter.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 13> hints{{
        {"ignore", "decor,deco_,shadow,background,foreground,overlay,detail,above"},
        {"route", "patrol,route,waypoint,guardpath"},
        {"checkpoint", "checkpoint,savepoint,respawn"},
        {"hunter", "guard,enemy,enemies,monster,soldier,sentry,hunter"},
        {"camera", "cctv,securitycam"},
        {"start", "player,spawn,start,hero,character"},
        {"exit", "exit,goal,finish,escape,teleport,portal"},
        {"door", "door,gate"},
        {"hide", "locker,closet,hiding,hide"},
        {"use", "button,switch,lever,terminal"},
        {"pickup", "key,loot,item,coin,collect,treasure,pickup"},
        {"wall", "wall,solid,collision,collider,obstacle,block,crate"},
        {"floor", "floor,ground,grass,carpet"},
    }};
    const std::string lower = lower_case(name.substr(0, 256));
    for (const auto& [meaning, words] : hints) {
        if (std::ranges::any_of(split(words, ','), [&](const std::string& word) {
                return lower.find(word) != std::string::npos;
            })) {
            return std::string(meaning);
        }
    }
    return {};
}

std::string shown_name(std::string_view name) {
    std::string shown = fmt::format("{:.80}", name);
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return shown.size() < name.size() ? shown + "..." : shown;
}

}  // namespace aislelab
