#include "simcore/tuning/phrasing.h"

#include <algorithm>
#include <optional>

#include "simcore/base/text.h"
#include "simcore/tuning/word_keys.h"

namespace aislelab {
namespace {

/// The text for what stands between two braces; nothing if that is not a slot.
std::optional<std::string> slot_text(const GameWords& words, std::string_view slot) {
    const std::string lower = lower_case(slot);
    const bool article = lower.starts_with("a ") || lower.starts_with("an ");
    const bool plural = lower.ends_with('s');
    std::string_view name = lower;
    name.remove_prefix(article ? lower.find(' ') + 1 : 0);
    name.remove_suffix(plural ? 1 : 0);
    const auto* found = std::ranges::find(word_keys, name, &WordKey::name);
    if (found == word_keys.end() || !found->is_slot) {
        return std::nullopt;
    }
    std::string text = words.*found->word;
    if (text.empty()) {
        text = GameWords().*found->word;
    }
    if (article) {
        text.insert(0, text.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ");
    }
    text += plural ? "s" : "";
    return slot[0] == lower[0] ? text : capitalised(text);
}

std::string fill_slots(const GameWords& words, std::string_view text, bool double_braces) {
    std::string filled;
    for (std::size_t close = text.find('}'); close != std::string_view::npos;
         close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const std::optional<std::string> word =
            open == std::string_view::npos
                ? std::nullopt
                : slot_text(words, text.substr(open + 1, close - open - 1));
        filled += text.substr(0, word ? open : close + 1);
        if (word) {
            filled += double_braces ? replace_all(replace_all(*word, "{", "{{"), "}", "}}") : *word;
        }
        text.remove_prefix(close + 1);
    }
    return filled.append(text);
}

}  // namespace

std::string reworded(const GameWords& words, std::string_view text) {
    return fill_slots(words, text, false);
}

std::string section_title(std::string_view section) {
    const std::string title = capitalised(section);
    return slot_text({}, section) ? "{" + title + "}" : title;
}

std::string vphrase(const GameWords& words, std::string_view format, fmt::format_args arguments) {
    return fmt::vformat(fill_slots(words, format, true), arguments);
}

}  // namespace aislelab
