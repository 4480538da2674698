#pragma once

#include <string>

#include <gmock/gmock.h>

namespace aislelab {

/// In place of ContainsRegex, which on Windows has no brackets or alternatives.
testing::Matcher<const std::string&> has_pattern(const std::string& pattern);

}  // namespace aislelab
