#include "simcore/formats/layouts/godot/godot_file.h"

#include <boost/spirit/home/x3.hpp>
#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/element.h"
#include "simcore/formats/layouts/unmapped.h"

namespace aislelab {
namespace {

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
    std::string_view source;
    LineCounter lines{source};
    std::vector<GodotSection> sections{{}};
    GodotValue* value = nullptr;
    std::size_t depth = 0;
    std::size_t entries = 0;
    /// The last that a rule began on, for errors.
    int line = 1;

    void begin_value(GodotValues& values, std::string_view name) {
        check_element_growth(0, ++entries);
        value = &(values[std::string(name)] = {});
    }

    void tag(std::string_view text) {
        check_element_growth(0, ++entries);
        sections.push_back({std::string(text), line});
    }
    void attribute(std::string_view text) { begin_value(sections.back().attributes, text); }
    void key(std::string_view text) {
        begin_value(sections.back().properties, text.size() > 1 && text.starts_with('"')
                                                    ? without_godot_quotes(text)
                                                    : std::string(trim(text)));
    }
    void quoted(std::string_view text) {
        check_element_growth(0, ++entries);
        value->texts.push_back(without_godot_quotes(text));
    }
    void number(std::string_view text) const {
        const std::optional<double> read = to_number(text);
        if (!read) {
            throw InputError(fmt::format("'{}' is not a number", shown_name(text)));
        }
        value->numbers.push_back(*read);
    }
    void word(std::string_view text) const {
        if (value->word.empty()) {
            value->word = text;
        }
        // What is not finite keeps its place among the numbers, and is too far to be drawn.
        if (text == "inf" || text == "-inf" || text == "inf_neg" || text == "nan") {
            value->numbers.push_back(1e100);
        }
    }
    void opening(std::string_view /*text*/) {
        check_element_growth(++depth, 0);
        value->is_compound = true;
    }
    void closing(std::string_view /*text*/) { --depth; }
};

/// No rule that hands its text to `parse` is ever tried and then given up.
void apply_godot_grammar(GodotParse& parse) {
    namespace x3 = boost::spirit::x3;
    using x3::char_;
    using x3::expect;
    using x3::lit;
    const auto taken = [&](auto take, const auto& rule) {
        return x3::raw[rule][([&parse, take](const auto& context) {
            const std::string_view text(x3::_attr(context).begin(), x3::_attr(context).end());
            parse.line = parse.lines.line_at(text.data() - parse.source.data());
            (parse.*take)(text);
        })];
    };

    const auto gap = *(char_(" \t\n\r\v\f") | (';' >> *~char_('\n')));
    const auto quoted = '"' >> *(('\\' >> char_) | ~char_('"')) >> '"';
    const auto sign = -(lit('-') | '+');
    const auto number = sign >> char_("0-9.") >> *(char_("0-9.") | (char_("eE") >> sign));
    const auto letters = +char_("a-zA-Z0-9_");
    const x3::rule<struct GodotValueRule> inner;
    const auto bracketed = [&](char open, char close) {
        return taken(&GodotParse::opening, lit(open)) >> gap >>
               *(inner >> gap >> -(char_(",:") >> gap)) >>
               expect[taken(&GodotParse::closing, lit(close))];
    };
    // Such as `true`, `Vector2(1, 2)` or `Array[int]([1])`.
    const auto call = taken(&GodotParse::word, -(lit('-') | '#') >> letters) >>
                      -bracketed('[', ']') >> -bracketed('(', ')');
    const auto value = (inner = (-char_("&^@") >> taken(&GodotParse::quoted, quoted)) |
                                taken(&GodotParse::number, number) | bracketed('[', ']') |
                                bracketed('{', '}') | call);
    const auto attribute =
        taken(&GodotParse::attribute, letters) >> gap >> expect['='] >> gap >> expect[value] >> gap;
    const auto heading = '[' >> expect[taken(&GodotParse::tag, +~char_(" \t\n]"))] >> gap >>
                         *attribute >> expect[']'];
    const auto assignment = taken(&GodotParse::key, quoted | +~char_("=\n")) >> *char_(" \t") >>
                            expect['='] >> *char_(" \t") >> expect[value];

    const char* at = parse.source.data();
    x3::parse(at, at + parse.source.size(),
              gap >> *((heading | assignment) >> gap) >> expect[x3::eoi]);
}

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
    GodotParse parse{text};
    try {
        apply_godot_grammar(parse);
    } catch (const boost::spirit::x3::expectation_failure<const char*>& error) {
        const std::string_view before = text.substr(0, error.where() - text.data());
        const std::string_view rest = text.substr(before.size(), 30);
        const std::size_t column = before.size() - before.rfind('\n');
        throw InputError(fmt::format(
            "{}:{}: this is not Godot's text format: {}", file, parse.lines.line_at(before.size()),
            rest.empty() ? "the file ends too soon"
                         : fmt::format("it goes wrong at column {}, before '{}'", column,
                                       shown_name(rest.substr(0, rest.find('\n'))))));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", file, parse.line, error.what()));
    }
    return std::move(parse.sections);
}

}  // namespace aislelab
