#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "simcore/base/error.h"
#include "simcore/formats/files.h"

namespace aislelab {

/// A value in a TOML file that knows where it stands. The accessors throw an InputError that names
/// the file, line and key when the value is of another type.
struct Node {
    enum class Type : std::uint8_t { table, list, text, number, flag };

    Type type = Type::table;
    /// The last part of the key, and the whole of it.
    std::string name;
    std::string key;
    std::shared_ptr<const std::string> file;
    int line = 0;
    int last_line = 0;
    /// Of the value's first character and the one after its last, in code points from 1.
    int column = 0;
    int end_column = 0;
    /// A text, or a number or flag as the command line would give it.
    std::string spelling;
    /// A table's members in the file's order, or a list's entries.
    std::vector<Node> children;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::int64_t whole(std::int64_t low, std::int64_t high) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] const std::vector<Node>& members() const;

    /// A list's entries, or any other value alone.
    [[nodiscard]] std::vector<const Node*> entries() const;
    /// Every value under this table that is not a table with members. An empty table counts.
    [[nodiscard]] std::vector<const Node*> leaves() const;

    /// Null if the table has no such member.
    [[nodiscard]] const Node* find(std::string_view member) const;
    [[nodiscard]] const Node& require(std::string_view member) const;
    /// Refuses any other member, and suggests the nearest of these.
    void allow_only(const std::vector<std::string>& known) const;

    /// "FILE:LINE: KEY".
    [[nodiscard]] std::string place() const;
    [[noreturn]] void refuse(const std::string& cause) const;
};

/// `file` names the text in errors.
Node parse_document(std::string_view text, const std::string& file);
Node read_document(const Path& path);

/// The text as a TOML string, quotes included.
std::string toml_quoted(std::string_view text);

}  // namespace aislelab
