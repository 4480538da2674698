#include "simcore/formats/decoding.h"

#include "simcore/base/text.h"
#include "simcore/system/system.h"

namespace aislelab {
namespace {

os::Encoding encoding_of(std::string_view bytes) {
    // UTF-16 without a mark shows itself by the zero half of its first, ASCII, character.
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        return os::Encoding::utf16_little;
    }
    if (bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        return os::Encoding::utf16_big;
    }
    return os::is_utf8(bytes) ? os::Encoding::utf8 : os::Encoding::windows_1252;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = os::to_utf8(bytes, encoding_of(bytes));
    if (text.starts_with("\xef\xbb\xbf")) {
        text.erase(0, 3);
    }
    if (text.ends_with('\x1a')) {  // The end-of-file mark of old Windows tools.
        text.pop_back();
    }
    return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

}  // namespace aislelab
