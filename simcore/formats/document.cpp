#include "simcore/formats/document.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "simcore/base/limits.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// Each value takes some 300 bytes of memory, and a copy of its key.
constexpr int most_toml_values = 200'000;
constexpr std::size_t longest_toml_key = 500;

std::string too_deep() {
    return fmt::format("nested more deeply than the limit of {} levels", limits::nesting);
}

/// The index of the last character of the string or comment that starts at `at`.
std::size_t skip_string_or_comment(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const std::string triple(3, quote);
    const bool multiline = quote != '#' && text.substr(at).starts_with(triple);
    for (at += multiline ? 3 : 1; at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (multiline && text.substr(at).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        } else if (!multiline && text[at] == '\n') {
            return at - 1;
        } else if (!multiline && quote != '#' && text[at] == quote) {
            return at;
        }
    }
    return at;
}

/// Each value, list or table follows one of these signs. A dot that is not in a number makes a
/// table.
bool opens_a_value(std::string_view text, std::size_t at) {
    if (text[at] == '.') {
        return at + 1 == text.size() || text[at + 1] < '0' || text[at + 1] > '9';
    }
    return text[at] == ',' || text[at] == '=' || text[at] == '[';
}

/// toml++ recurses once for each part of a key and holds every value, so depth and size are checked
/// before it sees the text.
void check_extent(std::string_view text, const std::string& file) {
    int values = 0;
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        values += opens_a_value(text, at) ? 1 : 0;
        switch (text[at]) {
            case '"':
            case '\'':
            case '#': at = skip_string_or_comment(text, at); break;
            case '[':
            case '{': ++brackets; break;
            case ']':
            case '}': --brackets; break;
            case '.': ++dots; break;
            case '\n':
            case '=':
            case ',': dots = 0; break;
            default: break;
        }
        const bool is_deep = brackets > limits::nesting || dots >= limits::nesting;
        if (is_deep || values > most_toml_values) {
            throw InputError(
                fmt::format("{}:{}: {}", file, std::ranges::count(text.substr(0, at), '\n') + 1,
                            is_deep ? too_deep()
                                    : fmt::format("the file has more than the limit of {} values",
                                                  grouped_text(most_toml_values))));
        }
    }
}

void fill(Node& node, const toml::node& source, int depth) {
    node.line = static_cast<int>(source.source().begin.line);
    node.last_line = static_cast<int>(source.source().end.line);
    node.column = static_cast<int>(source.source().begin.column);
    node.end_column = static_cast<int>(source.source().end.column);
    if (depth > limits::nesting) {
        node.refuse(too_deep());
    }
    if (node.key.size() > longest_toml_key) {
        node.key.resize(40);
        node.refuse(fmt::format("a key is longer than the limit of {} bytes", longest_toml_key));
    }
    const auto add_child = [&](std::string_view name, std::string key,
                               const toml::node& child_source) {
        Node& child = node.children.emplace_back();
        child.name = name;
        child.key = std::move(key);
        child.file = node.file;
        fill(child, child_source, depth + 1);
    };
    if (const toml::table* table = source.as_table()) {
        for (const auto& [name, value] : *table) {
            add_child(name.str(),
                      fmt::format("{}{}{}", node.key, node.key.empty() ? "" : ".", name.str()),
                      value);
        }
        stable_sort_by(node.children, &Node::line);
    } else if (const toml::array* array = source.as_array()) {
        node.type = Node::Type::list;
        for (const toml::node& entry : *array) {
            add_child(node.name, node.key, entry);
        }
    } else if (const auto* text = source.as_string()) {
        node.type = Node::Type::text;
        node.spelling = text->get();
    } else if (const auto* flag = source.as_boolean()) {
        node.type = Node::Type::flag;
        node.spelling = flag->get() ? "true" : "false";
    } else if (const auto* whole = source.as_integer()) {
        node.type = Node::Type::number;
        node.spelling = std::to_string(whole->get());
    } else if (const auto* number = source.as_floating_point()) {
        node.type = Node::Type::number;
        node.spelling = exact_text(number->get());
    } else {
        node.refuse("a date or time is not a value here");
    }
}

void expect_type(const Node& node, Node::Type type, std::string_view wanted) {
    if (node.type == type) {
        return;
    }
    std::string found = node.type == Node::Type::text
                            ? "the text " + toml_quoted(node.spelling.substr(0, 60))
                            : node.spelling;
    if (node.type == Node::Type::table || node.type == Node::Type::list) {
        found = node.type == Node::Type::table ? "a table" : "a list";
    }
    node.refuse(fmt::format("expected {}, not {}", wanted, found));
}

/// The commonest slip in a file typed on a continental keyboard.
std::string_view decimal_comma_hint(std::string_view text, const toml::source_position& at) {
    for (std::size_t number = 1; number < at.line; ++number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    const std::string_view line = text.substr(0, text.find('\n'));
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (std::size_t i = 1; i + 1 < line.size() && line[i] != '[' && line[i] != '#'; ++i) {
        if (line[i] == ',' && is_digit(line[i - 1]) && is_digit(line[i + 1])) {
            return "; write decimals with a point, such as 4.5";
        }
    }
    return "";
}

}  // namespace

const std::string& Node::text() const {
    expect_type(*this, Type::text, "text in quotes");
    return spelling;
}

double Node::number() const {
    expect_type(*this, Type::number, "a number");
    const std::optional<double> value = to_number(spelling);
    if (!value) {
        refuse(fmt::format("'{}' is not a finite number", spelling));
    }
    return *value;
}

std::int64_t Node::whole(std::int64_t low, std::int64_t high) const {
    expect_type(*this, Type::number, "a whole number");
    return located(place(), [&] { return parse_whole_number(spelling, low, high); });
}

bool Node::flag() const {
    expect_type(*this, Type::flag, "true or false");
    return spelling == "true";
}

const std::vector<Node>& Node::members() const {
    expect_type(*this, Type::table, "a table");
    return children;
}

std::vector<const Node*> Node::entries() const {
    if (type != Type::list) {
        return {this};
    }
    std::vector<const Node*> result;
    result.reserve(children.size());
    for (const Node& child : children) {
        result.push_back(&child);
    }
    return result;
}

std::vector<const Node*> Node::leaves() const {
    if (type != Type::table || children.empty()) {
        return {this};
    }
    std::vector<const Node*> result;
    for (const Node& child : children) {
        const std::vector<const Node*> below = child.leaves();
        result.insert(result.end(), below.begin(), below.end());
    }
    return result;
}

const Node* Node::find(std::string_view member) const {
    const auto found = std::ranges::find(members(), member, &Node::name);
    return found == children.end() ? nullptr : &*found;
}

const Node& Node::require(std::string_view member) const {
    const Node* found = find(member);
    if (found == nullptr) {
        refuse(fmt::format("'{}' is missing", member));
    }
    return *found;
}

void Node::allow_only(const std::vector<std::string>& known) const {
    for (const Node& member : members()) {
        if (std::ranges::count(known, member.name) == 0) {
            member.refuse(
                fmt::format("unknown key '{}'{}", member.name, suggestion(member.name, known)));
        }
    }
}

std::string Node::place() const {
    return key.empty() ? *file : fmt::format("{}:{}: {}", *file, line, key);
}

void Node::refuse(const std::string& cause) const {
    throw InputError(place() + ": " + cause);
}

Node parse_document(std::string_view text, const std::string& file) {
    check_extent(text, file);
    Node root;
    root.file = std::make_shared<const std::string>(file);
    try {
        fill(root, toml::parse(text), 0);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("{}:{}: not valid TOML: {}{}", file, error.source().begin.line,
                                     error.description(),
                                     decimal_comma_hint(text, error.source().begin)));
    }
    return root;
}

Node read_document(const Path& path) {
    return parse_document(read_text_file(path), path.string());
}

std::string toml_quoted(std::string_view text) {
    std::ostringstream out;
    const toml::value<std::string> value{decode_text(text)};
    out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace aislelab
