#include "simcore/formats/files.h"

#include <array>
#include <bit>
#include <cerrno>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned trailing =
        1U + static_cast<unsigned>(code >= 0x800) + static_cast<unsigned>(code >= 0x10000);
    text += static_cast<char>((0xff80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned i = trailing; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3fU));
    }
}

bool is_utf8(std::string_view bytes) {
    constexpr std::array<char32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        const int length = std::countl_one(lead);
        if (length == 1 || length > 4) {
            return false;
        }
        char32_t code = lead & (0x7fU >> length);
        for (int i = 1; i < length; ++i, ++at) {
            if (at == bytes.size() || (bytes[at] & 0xc0) != 0x80) {
                return false;
            }
            code = (code << 6U) | (bytes[at] & 0x3fU);
        }
        // Overlong forms and surrogates have the right shape, but no TOML reader takes them.
        if (code < least_code[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
            return false;
        }
    }
    return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const unsigned first = static_cast<unsigned char>(bytes[at]);
        const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xd800 && code < 0xdc00 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code - 0xd800) << 10U) + (unit(at) & 0x3ffU);
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Only 0x80 to 0x9f differ from Latin-1.
    constexpr std::u16string_view upper =
        u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string text;
    for (const unsigned char byte : bytes) {
        append_utf8(text, byte >= 0x80 && byte < 0xa0 ? upper[byte - 0x80] : byte);
    }
    return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    // UTF-16 without a mark shows itself by the zero half of its first, ASCII, character.
    const bool little =
        bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
    const bool big =
        bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
    std::string text;
    if (little || big) {
        text = from_utf16(bytes, big);
    } else {
        text = is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
    }
    if (text.starts_with("\xef\xbb\xbf")) {
        text.erase(0, 3);
    }
    if (text.ends_with('\x1a')) {  // The end-of-file mark of old Windows tools.
        text.pop_back();
    }
    return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

std::string read_text_file(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw IoError(fmt::format("cannot read {}: it is a folder", path.string()));
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 65'536> chunk{};
    while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
        bytes.append(chunk.data(), file.gcount());
        if (bytes.size() > limits::file_bytes) {
            throw InputError(fmt::format("{}: the file is larger than the limit of {} MB",
                                         path.string(), limits::file_bytes >> 20U));
        }
    }
    if (!file.eof()) {
        throw IoError(fmt::format("cannot read {}: {}", path.string(), last_system_error()));
    }
    return decode_text(bytes);
}

std::string extension_of(const Path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension.empty() ? extension : extension.substr(1);
}

AtomicFile::AtomicFile(const Path& destination) : shown_(destination) {
    std::error_code error;
    // Replace what a link points at, and not the link.
    destination_ = std::filesystem::weakly_canonical(destination, error);
    if (error) {
        fail(error.message());
    }
    if (std::filesystem::exists(destination_, error)) {
        if (!std::filesystem::is_regular_file(destination_, error)) {
            fail("it is not a regular file");
        }
        if (!std::ofstream(destination_, std::ios::app)) {
            fail(last_system_error());
        }
    }
    temporary_ =
        destination_.parent_path() / fmt::format(".aislelab-{:08x}.part", std::random_device()());
    if (!std::ofstream(temporary_)) {
        fail(last_system_error());
    }
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    std::filesystem::remove(temporary_, ignored);
}

void AtomicFile::commit() {
    std::error_code error;
    if (const auto old = std::filesystem::status(destination_, error); !error) {
        std::filesystem::permissions(temporary_, old.permissions(), error);
    }
    std::filesystem::rename(temporary_, destination_, error);
    if (error) {
        fail(error.message());
    }
}

void AtomicFile::fail(std::string_view cause) const {
    throw IoError(fmt::format("cannot write {}: {}", shown_.string(), cause));
}

void write_file(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    std::ofstream out(file.temporary(), std::ios::binary);
    out << bytes;
    out.close();
    if (!out) {
        file.fail(last_system_error());
    }
    file.commit();
}

}  // namespace aislelab
