#include "simcore/formats/game/game_roster.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "simcore/hunters/state.h"
#include "simcore/sim/record.h"
#include "simcore/tuning/word_keys.h"

namespace aislelab {
namespace {

const std::string& one_line_of(const Node& node) {
    const std::string& text = node.text();
    if (trim(text).empty() ||
        std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; })) {
        node.refuse("give one line of text");
    }
    return text;
}

/// Empty if the bark does not have this member.
std::string bark_qualifier(const Node* node, const std::vector<std::string>& known) {
    if (node != nullptr && std::ranges::count(known, node->text()) == 0) {
        node->refuse(known.empty() ? "the game defines no [hunters.NAME]"
                                   : fmt::format("'{}' is not one of {}", node->text(),
                                                 fmt::join(known, ", ")));
    }
    return node != nullptr ? node->text() : "";
}

}  // namespace

void read_words(const Node& table, GameWords& words) {
    std::vector<std::string> known;
    known.reserve(word_keys.size());
    for (const WordKey& key : word_keys) {
        known.emplace_back(key.name);
    }
    table.allow_only(known);
    for (const WordKey& key : word_keys) {
        if (const Node* word = table.find(key.name)) {
            words.*key.word = one_line_of(*word);
        }
    }
}

std::vector<Bark> read_barks(const Game& game, const Node& list) {
    std::vector<std::string> states(hunter_state_names.begin(), hunter_state_names.end());
    std::erase(states, name_in(hunter_state_names, HunterState::away));
    const std::vector<std::string> causes(event_source_names.begin() + 1, event_source_names.end());
    std::vector<Bark> barks;
    for (const Node* entry : list.entries()) {
        entry->allow_only({"state", "cause", "hunter", "line"});
        const Bark bark{bark_qualifier(&entry->require("state"), states),
                        bark_qualifier(entry->find("cause"), causes),
                        bark_qualifier(entry->find("hunter"), game.archetypes()),
                        one_line_of(entry->require("line"))};
        if (std::ranges::any_of(barks, [&](const Bark& other) {
                return Bark{other.state, other.cause, other.archetype, bark.line} == bark;
            })) {
            entry->refuse("an earlier bark has the same state, cause and hunter");
        }
        barks.push_back(bark);
    }
    return barks;
}

std::string words_and_barks_text(const Game& game) {
    const auto line = [](std::string_view key, const std::string& value) {
        return value.empty() ? "" : fmt::format("{} = {}\n", key, toml_quoted(value));
    };
    std::string text;
    if (game.words != GameWords()) {
        text += "\n[words]\n";
        for (const WordKey& key : word_keys) {
            text += line(key.name, game.words.*key.word);
        }
    }
    for (const Bark& bark : game.barks) {
        text += "\n[[barks]]\n" + line("state", bark.state) + line("cause", bark.cause) +
                line("hunter", bark.archetype) + line("line", bark.line);
    }
    return text;
}

}  // namespace aislelab
