#include "simcore/formats/game/toml_edit.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// The byte at which a line and column start. Columns count code points, and both count from 1.
std::size_t offset_in(std::string_view text, int line, int column) {
    std::size_t at = 0;
    for (; line > 1 && at < text.size(); --line) {
        at = std::min(text.find('\n', at), text.size() - 1) + 1;
    }
    for (; column > 1 && at < text.size(); --column) {
        do {
            ++at;
        } while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U);
    }
    return at;
}

std::string dotted_key(std::span<const std::string> parts) {
    std::vector<std::string> spelt;
    for (const std::string& part : parts) {
        const bool bare = lower_case(part).find_first_not_of(
                              "abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
        spelt.push_back(bare ? part : toml_quoted(part));
    }
    return join(spelt, ".");
}

/// The last line of the values that follow a header on `line`, or of those before any header for 0.
int last_line_under(const Node& root, std::string_view text, int line) {
    int last = line;
    std::vector<const Node*> values = root.leaves();
    std::ranges::sort(values, {}, &Node::line);
    for (const Node* value : values) {
        for (int between = last + 1; between <= value->line; ++between) {
            if (trim(text.substr(offset_in(text, between, 1))).starts_with('[')) {
                return last;
            }
        }
        last = std::max(last, value->last_line);
    }
    return last;
}

bool sets_key(const std::string& text, const std::string& key) {
    try {
        const Node root = parse_document(text, {});
        return std::ranges::count(root.leaves(), key, &Node::key) == 1;
    } catch (const InputError&) {
        return false;
    }
}

int last_line_of(const Node& node) {
    int last = node.last_line;
    for (const Node& child : node.children) {
        last = std::max(last, last_line_of(child));
    }
    return last;
}

}  // namespace

std::string remove_value(std::string text, const Node& old) {
    // Other tables may stand between those of a list.
    const bool has_headers = old.type == Node::Type::list &&
                             trim(text.substr(offset_in(text, old.line, 1))).starts_with('[');
    const std::vector<const Node*> parts = has_headers ? old.entries() : std::vector{&old};
    for (std::size_t i = parts.size(); i-- > 0;) {
        const std::size_t start = offset_in(text, parts[i]->line, 1);
        text.erase(start, offset_in(text, last_line_of(*parts[i]) + 1, 1) - start);
    }
    return text;
}

std::string opening_comment(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string& line : split(text, '\n')) {
        if (!line.starts_with('#') || line == "#") {
            break;
        }
        lines.emplace_back(trim(line.substr(1)));
    }
    return join(lines, " ");
}

std::string toml_text(const Node& value) {
    const bool is_table = value.type == Node::Type::table;
    if (!is_table && value.type != Node::Type::list) {
        return value.type == Node::Type::text ? toml_quoted(value.spelling) : value.spelling;
    }
    std::vector<std::string> parts;
    parts.reserve(value.children.size());
    for (const Node& child : value.children) {
        parts.push_back((is_table ? dotted_key({&child.name, 1}) + " = " : "") + toml_text(child));
    }
    return is_table ? "{ " + join(parts, ", ") + " }" : "[" + join(parts, ", ") + "]";
}

std::string replace_value(std::string text, const Node& old, std::string_view value) {
    const std::size_t start = offset_in(text, old.line, old.column);
    return text.replace(start, offset_in(text, old.last_line, old.end_column) - start, value);
}

std::string insert_value(const std::string& text, const std::vector<std::string>& key,
                         std::string_view value) {
    const std::string whole = text.empty() || text.ends_with('\n') ? text : text + '\n';
    const Node root = parse_document(whole, {});
    std::vector<std::string> parts = key;
    std::vector<const Node*> tables{&root};
    for (std::size_t depth = 0; depth + 1 < parts.size() && tables.size() == depth + 1; ++depth) {
        for (const Node& member : tables[depth]->members()) {
            if (member.type == Node::Type::table &&
                lower_case(member.name) == lower_case(parts[depth])) {
                parts[depth] = member.name;
                tables.push_back(&member);
                break;
            }
        }
    }
    const auto entry = [&](std::size_t depth) {
        return fmt::format("{} = {}", dotted_key(std::span(parts).subspan(depth)), value);
    };
    const auto after_line = [&](int line, std::size_t depth) {
        return std::string(whole).insert(
            offset_in(whole, last_line_under(root, whole, line) + 1, 1), entry(depth) + '\n');
    };

    // TOML allows a key in few places, by how its tables were written. Take the first that reads
    // back.
    std::vector<std::string> tries;
    for (std::size_t depth = tables.size() - 1; depth > 0; --depth) {
        const Node& table = *tables[depth];
        const std::size_t start = offset_in(whole, table.line, table.column);
        if (whole[start] == '{') {
            tries.push_back(std::string(whole).insert(
                start + 1, " " + entry(depth) + (table.children.empty() ? " " : ",")));
        } else {
            tries.push_back(after_line(table.line, depth));
        }
    }
    const std::string new_table =
        fmt::format("{}\n[{}]\n{}\n", whole, dotted_key(std::span(parts).first(parts.size() - 1)),
                    entry(parts.size() - 1));
    const bool is_dotted = tables.size() > 1 && tables[1]->line <= last_line_under(root, whole, 0);
    tries.insert(tries.end(),
                 {is_dotted ? after_line(0, 0) : new_table, new_table, after_line(0, 0)});
    for (const std::string& attempt : tries) {
        if (sets_key(attempt, join(parts, "."))) {
            return attempt;
        }
    }
    throw InputError(fmt::format("there is no place in the file for {}", join(key, ".")));
}

std::string set_value(const std::string& text, const std::vector<std::string>& key,
                      std::string_view value) {
    const Node root = parse_document(text, {});
    const Node* old = &root;
    for (const std::string& part : key) {
        old = old != nullptr ? old->find(part) : nullptr;
    }
    return old != nullptr ? replace_value(text, *old, value) : insert_value(text, key, value);
}

}  // namespace aislelab
