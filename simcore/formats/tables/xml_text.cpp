#include "simcore/formats/tables/xml_text.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "simcore/base/text.h"

namespace aislelab {

std::string xml_characters(std::string text) {
    std::ranges::replace_if(
        text,
        [](unsigned char byte) {
            return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
        },
        ' ');
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return text;
    }
    using Json = nlohmann::json;
    text = Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace))
               .get<std::string>();
    return replace_all(replace_all(text, "\xef\xbf\xbe", "\ufffd"), "\xef\xbf\xbf", "\ufffd");
}

}  // namespace aislelab
