#include "simcore/formats/file_kind.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <set>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/document.h"

namespace aislelab {
namespace {

/// Enough for any signature, and for a table's heading.
constexpr std::size_t telling_bytes = 65'536;

using KindMark = std::pair<std::string_view, FileKind>;

constexpr std::array<KindMark, 4> file_signatures{{{"SQLite format 3", FileKind::results},
                                                   {"\x89PNG", FileKind::picture},
                                                   {"%PDF", FileKind::picture},
                                                   {"PK\x03\x04", FileKind::table}}};

constexpr std::array<KindMark, 4> markup_roots{{{"<html", FileKind::page},
                                                {"<testsuite", FileKind::junit},
                                                {"<svg", FileKind::picture},
                                                {"<map", FileKind::layout}}};

constexpr std::array<KindMark, 8> kind_extensions{{
    {"db,sqlite,sqlite3", FileKind::results},
    {"db-wal,db-shm,db-journal", FileKind::results},
    {"toml", FileKind::game},
    {"txt,map,tmx,tmj,tscn,ldtk,ldtkl", FileKind::layout},
    {"csv,tsv,json,xlsx", FileKind::table},
    {"png,svg,pdf", FileKind::picture},
    {"html,htm", FileKind::page},
    {"xml", FileKind::junit},
}};

FileKind kind_by_extension(const Path& name) {
    for (const auto& [extensions, kind] : kind_extensions) {
        if (std::ranges::count(split(extensions, ','), extension_of(name)) > 0) {
            return kind;
        }
    }
    return FileKind::other;
}

FileKind kind_of_markup(std::string_view text) {
    const auto* first = std::ranges::min_element(
        markup_roots, {}, [&](const KindMark& root) { return text.find(root.first); });
    return text.find(first->first) != std::string_view::npos ? first->second : FileKind::other;
}

/// A table's first row names its columns, while a plan's repeats a few fixtures.
FileKind kind_of_rows(std::string_view text) {
    std::string row(text.substr(0, text.find('\n')));
    std::ranges::replace_if(row, [](char letter) { return letter == ';' || letter == '\t'; }, ',');
    const std::vector<std::string> cells = split(row, ',');
    const std::set<std::string> distinct(cells.begin(), cells.end());
    return cells.size() >= 3 && 2 * distinct.size() <= cells.size() + 1 ? FileKind::layout
                                                                        : FileKind::table;
}

/// Nothing for a text that is not TOML, or that has no key.
std::optional<FileKind> kind_of_toml(std::string_view text) {
    Node root;
    try {
        root = parse_document(text, {});
    } catch (const InputError&) {
        return std::nullopt;
    }
    const auto has_any = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys,
                                   [&](std::string_view key) { return root.find(key) != nullptr; });
    };
    if (has_any({"plan", "step"})) {
        return FileKind::drill;
    }
    if (has_any({"check"})) {
        return FileKind::checks;
    }
    if (has_any({"vary", "set", "runs", "precision", "retries", "seed", "events", "game", "db",
                 "map"})) {
        return FileKind::sweep;
    }
    return root.children.empty() ? std::nullopt : std::optional(FileKind::game);
}

}  // namespace

std::string_view noun_for(FileKind kind) {
    constexpr std::array<std::string_view, 11> nouns{
        "game",  "sweep file", "drill",    "plan",       "results file",        "file of checks",
        "table", "picture",    "web page", "JUnit file", "file of another kind"};
    return nouns[static_cast<std::size_t>(kind)];
}

FileKind kind_of_bytes(std::string_view bytes, const Path& name) {
    for (const auto& [signature, kind] : file_signatures) {
        if (bytes.starts_with(signature)) {
            return kind;
        }
    }
    const std::string start(trim(decode_text(bytes.substr(0, telling_bytes))));
    if (start.starts_with('<') && start.find('>') != std::string::npos) {
        return kind_of_markup(start);
    }
    if (start.starts_with('{')) {  // Tiled's or LDtk's: a table in JSON is a list.
        return FileKind::layout;
    }
    const FileKind named = kind_by_extension(name);
    if (named == FileKind::game || named == FileKind::results || named == FileKind::other) {
        return kind_of_toml(decode_text(bytes)).value_or(named);
    }
    return extension_of(name).ends_with("sv") ? kind_of_rows(start) : named;
}

FileKind kind_of_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return kind_by_extension(path);
    }
    std::string bytes(size <= limits::file_bytes ? size : telling_bytes, ' ');
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return kind_of_bytes(bytes, path);
}

}  // namespace aislelab
