#pragma once

#include <gmock/gmock.h>

#include "simcore/base/error.h"

namespace aislelab {

/// Matches a text that holds every one of the parts.
template <typename... Parts>
auto mentions(const Parts&... parts) {
    return testing::AllOf(testing::HasSubstr(std::string(parts))...);
}

/// The message of the error that `work` throws; the test fails if it throws none.
template <typename Error = InputError, typename Work>
std::string refusal_of(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const Error& error) {
        return error.what();
    }
    ADD_FAILURE() << "it was not refused";
    return {};
}

}  // namespace aislelab

/// Expects an InputError whose message holds every one of the parts.
#define EXPECT_REFUSED(expression, ...) \
    EXPECT_THAT(refusal_of([&] { return expression; }), mentions(__VA_ARGS__))
