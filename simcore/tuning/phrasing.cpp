#include "simcore/tuning/phrasing.h"

#include <algorithm>
#include <array>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::array game_word_members{&GameWords::level, &GameWords::hunter, &GameWords::player,
                                       &GameWords::place, &GameWords::item,   &GameWords::scanner};

bool is_ascii_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// A word, or a key or an option with words in it.
std::string_view leading_token(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size() &&
           (is_ascii_letter(text[end]) || text[end] == '_' || text[end] == '-' ||
            (text[end] == '.' && end + 1 < text.size() && is_ascii_letter(text[end + 1])))) {
        ++end;
    }
    return text.substr(0, std::max<std::size_t>(end, 1));
}

/// Appends the game's word for `token`, or else the token itself.
void append_in_words(const GameWords& words, std::string_view token, std::string& text) {
    static const GameWords usual;
    const std::string lower = lower_case(token);
    for (const auto member : game_word_members) {
        const bool plural = lower == usual.*member + "s";
        const bool is_verb = member == &GameWords::place && !text.ends_with("he ");  // "To store".
        if ((plural || lower == usual.*member) && !is_verb && !(words.*member).empty()) {
            const std::string word = words.*member + (plural ? "s" : "");
            const std::string before = " " + lower_case(text);
            if (before.ends_with(" a ") || before.ends_with(" an ")) {
                text.resize(text.size() - (before.ends_with(" a ") ? 1 : 2));
                text += lower_case(word).find_first_of("aeiou") == 0 ? "n " : " ";
            }
            text += token[0] == lower[0] ? word : capitalised(word);
            return;
        }
    }
    text += token;
}

}  // namespace

std::string reworded(const GameWords& words, std::string_view own_text) {
    std::string text;
    while (!own_text.empty()) {
        const std::string_view token = leading_token(own_text);
        append_in_words(words, token, text);
        own_text.remove_prefix(token.size());
    }
    return text;
}

std::string vphrase(const GameWords& words, fmt::string_view own_format,
                    fmt::format_args arguments) {
    GameWords inert = words;
    for (const auto member : game_word_members) {
        inert.*member = replace_all(replace_all(words.*member, "{", "{{"), "}", "}}");
    }
    return fmt::vformat(reworded(inert, {own_format.data(), own_format.size()}), arguments);
}

}  // namespace aislelab
