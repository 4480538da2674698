#pragma once

#include "simcore/base/text.h"
#include "simcore/formats/tables/xml_text.h"

namespace aislelab {

/// Plain text as the content or an attribute of HTML or SVG.
inline std::string markup_text(std::string_view text) {
    std::string safe = xml_characters(std::string(text));
    for (const auto& [letter, entity] : {std::pair("&", "&amp;"), std::pair("<", "&lt;"),
                                         std::pair(">", "&gt;"), std::pair("\"", "&quot;")}) {
        safe = replace_all(safe, letter, entity);
    }
    return safe;
}

}  // namespace aislelab
