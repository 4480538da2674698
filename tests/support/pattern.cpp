#include "tests/support/pattern.h"

#include <regex>

namespace aislelab {

testing::Matcher<const std::string&> has_pattern(const std::string& pattern) {
    return testing::ResultOf(
        "a search for " + pattern,
        [regex = std::regex(pattern)](const std::string& text) {
            return std::regex_search(text, regex);
        },
        true);
}

}  // namespace aislelab
