#pragma once

#include "simcore/formats/document.h"

// Changes to a TOML text that leave the rest of it, comments included, as it is. A value is given
// as TOML.
namespace aislelab {

/// `old` is a node of this very text.
std::string replace_value(std::string text, const Node& old, std::string_view value);

/// Adds a key that the text lacks, after the others of its table. Tables that exist match in any
/// letter case. Throws InputError if the text has no place for it.
std::string insert_value(const std::string& text, const std::vector<std::string>& key,
                         std::string_view value);

/// Replaces the key's value, or adds the key.
std::string set_value(const std::string& text, const std::vector<std::string>& key,
                      std::string_view value);

/// Takes out the lines of a key at the top level, whether it is a value or has headers.
std::string remove_value(std::string text, const Node& old);

/// The first paragraph of the comment that the text starts with, on one line.
std::string opening_comment(std::string_view text);

/// A value on one line.
std::string toml_text(const Node& value);

}  // namespace aislelab
