#include "simcore/formats/decoding.h"

#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

const char* encoding_of(std::string_view bytes) {
    // UTF-16 without a mark shows itself by the zero half of its first, ASCII, character.
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
    return status == U_INVALID_CHAR_FOUND ? "windows-1252" : "UTF-8";
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding_of(bytes))
        .toUTF8String(text);
    if (text.starts_with("\xef\xbb\xbf")) {
        text.erase(0, 3);
    }
    if (text.ends_with('\x1a')) {  // The end-of-file mark of old Windows tools.
        text.pop_back();
    }
    return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

}  // namespace aislelab
