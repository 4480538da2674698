#include "simcore/formats/layouts/base64.h"

#include <array>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<int, 256> base64_values = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value) {
        values[static_cast<unsigned char>(base64_digits[value])] = value;
    }
    return values;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = (bits << 8U) | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? base64_digits[(bits >> (18 - 6 * i)) & 63U] : '=';
        }
    }
    return text;
}

std::string from_base64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const unsigned char digit : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        if (base64_values[digit] >= 0) {
            bits = (bits << 6U) | static_cast<unsigned>(base64_values[digit]);
            held += 6;
        } else if (digit > ' ') {
            throw InputError("the data is not valid base64");
        }
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

}  // namespace aislelab
