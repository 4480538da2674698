#include "simcore/formats/layouts/godot/godot_file.h"

#include <fmt/format.h>
#include <tao/pegtl.hpp>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/element.h"
#include "simcore/formats/layouts/unmapped.h"

namespace aislelab {
namespace {
namespace godot_grammar {

using namespace tao::pegtl;

// No rule with an action is ever tried and then given up.
struct Gap : star<sor<space, seq<one<';'>, until<eolf>>>> {};
struct Quoted : seq<one<'"'>, until<one<'"'>, sor<seq<one<'\\'>, any>, any>>> {};
struct Text : Quoted {};
struct Number : seq<opt<one<'-', '+'>>, sor<digit, one<'.'>>,
                    star<sor<digit, one<'.'>, seq<one<'e', 'E'>, opt<one<'-', '+'>>>>>> {};
struct Word : seq<opt<one<'-', '#'>>, plus<identifier_other>> {};
struct Value;
template <char Bracket>
struct Opening : one<Bracket> {};
template <char Bracket>
struct Closing : one<Bracket> {};
template <char Open, char Close>
struct Bracketed
    : if_must<Opening<Open>, Gap, star<Value, Gap, opt<one<',', ':'>, Gap>>, Closing<Close>> {};
/// Such as `true`, `Vector2(1, 2)` or `Array[int]([1])`.
struct Call : seq<Word, opt<Bracketed<'[', ']'>>, opt<Bracketed<'(', ')'>>> {};
struct Value : sor<seq<opt<one<'&', '^', '@'>>, Text>, Number, Bracketed<'[', ']'>,
                   Bracketed<'{', '}'>, Call> {};
struct Tag : plus<not_one<' ', '\t', '\n', ']'>> {};
struct AttributeName : identifier {};
struct Heading : if_must<one<'['>, Tag, Gap,
                         star<if_must<AttributeName, Gap, one<'='>, Gap, Value, Gap>>, one<']'>> {};
struct Key : sor<Quoted, plus<not_one<'=', '\n'>>> {};
struct Assignment : if_must<Key, star<blank>, one<'='>, star<blank>, Value> {};
struct File : until<eof, must<sor<Heading, Assignment>>, Gap> {};

}  // namespace godot_grammar

/// Only the escapes of quotes and backslashes can bear on a name or a path.
std::string without_godot_quotes(std::string_view quoted) {
    std::string text;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        i += quoted[i] == '\\' ? 1 : 0;
        text += quoted[i];
    }
    return text;
}

struct GodotParse {
    std::vector<GodotSection> sections{{}};
    GodotValue* value = nullptr;
    std::size_t depth = 0;
    std::size_t entries = 0;
    /// The last that a rule began on, for errors.
    std::size_t line = 1;

    void begin_value(GodotValues& values, std::string_view key) {
        check_element_growth(0, ++entries);
        value = &(values[std::string(key)] = {});
    }

    void take(godot_grammar::Tag /*rule*/, std::string_view text) {
        check_element_growth(0, ++entries);
        sections.push_back({std::string(text), static_cast<int>(line)});
    }
    void take(godot_grammar::AttributeName /*rule*/, std::string_view text) {
        begin_value(sections.back().attributes, text);
    }
    void take(godot_grammar::Key /*rule*/, std::string_view text) {
        begin_value(sections.back().properties, text.size() > 1 && text.starts_with('"')
                                                    ? without_godot_quotes(text)
                                                    : std::string(trim(text)));
    }
    void take(godot_grammar::Text /*rule*/, std::string_view text) {
        check_element_growth(0, ++entries);
        value->texts.push_back(without_godot_quotes(text));
    }
    void take(godot_grammar::Number /*rule*/, std::string_view text) const {
        const std::optional<double> number = to_number(text);
        if (!number) {
            throw InputError(fmt::format("'{}' is not a number", shown_name(text)));
        }
        value->numbers.push_back(*number);
    }
    void take(godot_grammar::Word /*rule*/, std::string_view text) const {
        if (value->word.empty()) {
            value->word = text;
        }
        // What is not finite keeps its place among the numbers, and is too far to be drawn.
        if (text == "inf" || text == "-inf" || text == "inf_neg" || text == "nan") {
            value->numbers.push_back(1e100);
        }
    }
    template <char Bracket>
    void take(godot_grammar::Opening<Bracket> /*rule*/, std::string_view /*text*/) {
        check_element_growth(++depth, 0);
        value->is_compound = true;
    }
    template <char Bracket>
    void take(godot_grammar::Closing<Bracket> /*rule*/, std::string_view /*text*/) {
        --depth;
    }
};

template <typename Rule>
struct GodotAction : tao::pegtl::nothing<Rule> {};

template <typename Rule>
    requires requires(GodotParse parse) { parse.take(Rule(), std::string_view()); }
struct GodotAction<Rule> {
    template <typename Input>
    static void apply(const Input& input, GodotParse& parse) {
        parse.line = input.iterator().line;
        parse.take(Rule(), input.string_view());
    }
};

}  // namespace

std::string GodotValue::text() const {
    if (!texts.empty()) {
        return texts.front();
    }
    if (numbers.size() == 1) {
        return exact_text(numbers.front());
    }
    return is_compound ? "" : word;
}

std::vector<Vec2> GodotValue::points() const {
    std::vector<Vec2> pairs;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        pairs.push_back({numbers[i], numbers[i + 1]});
    }
    return pairs;
}

std::string GodotSection::attribute(std::string_view name) const {
    const auto found = attributes.find(name);
    return found != attributes.end() ? found->second.text() : "";
}

const GodotValue& GodotSection::property(std::string_view name) const {
    static const GodotValue none;
    const auto found = properties.find(name);
    return found != properties.end() ? found->second : none;
}

Vec2 GodotSection::point(std::string_view name, Vec2 fallback) const {
    const std::vector<double>& numbers = property(name).numbers;
    return numbers.size() == 2 ? Vec2{numbers[0], numbers[1]} : fallback;
}

std::vector<GodotSection> parse_godot_text(std::string_view text, const std::string& file) {
    namespace pegtl = tao::pegtl;
    GodotParse parse;
    try {
        pegtl::memory_input input(text.data(), text.size(), file);
        pegtl::parse<pegtl::seq<godot_grammar::Gap, godot_grammar::File>, GodotAction>(input,
                                                                                       parse);
    } catch (const pegtl::parse_error& error) {
        const pegtl::position& at = error.positions().front();
        const std::string_view rest = text.substr(std::min(at.byte, text.size()), 30);
        throw InputError(fmt::format(
            "{}:{}: this is not Godot's text format: {}", file, at.line,
            rest.empty() ? "the file ends too soon"
                         : fmt::format("it goes wrong at column {}, before '{}'", at.column,
                                       shown_name(rest.substr(0, rest.find('\n'))))));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", file, parse.line, error.what()));
    }
    return std::move(parse.sections);
}

}  // namespace aislelab
