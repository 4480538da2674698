#include "simcore/formats/layouts/base64.h"

#include <algorithm>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "simcore/base/error.h"

namespace aislelab {

std::string to_base64(std::string_view bytes) {
    using namespace boost::archive::iterators;
    using Digits = base64_from_binary<transform_width<std::string_view::const_iterator, 6, 8>>;
    const auto text = std::string(Digits(bytes.begin()), Digits(bytes.end()));
    return text + std::string((3 - bytes.size() % 3) % 3, '=');
}

std::string from_base64(std::string_view text) {
    using namespace boost::archive::iterators;
    using Bytes = transform_width<binary_from_base64<const char*>, 8, 6>;
    std::string digits(text.substr(0, text.find_last_not_of("= \t\r\n") + 1));
    std::erase_if(digits, [](unsigned char digit) { return digit <= ' '; });
    const std::size_t size = digits.size() * 3 / 4;
    // The iterator reads whole groups of four, and takes '=' for a zero wherever it stands.
    std::ranges::replace(digits, '=', '?');
    digits.append((4 - digits.size() % 4) % 4, 'A');
    try {
        return std::string(Bytes(digits.data()), Bytes(digits.data() + digits.size()))
            .substr(0, size);
    } catch (const dataflow_exception&) {
        throw InputError("the data is not valid base64");
    }
}

}  // namespace aislelab
