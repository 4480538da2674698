#pragma once

#include <filesystem>

#include <gtest/gtest.h>

namespace aislelab {

/// Public test data that is kept beside the checkout, and not in it.
inline std::filesystem::path shared_data(const std::filesystem::path& name) {
    return AISLELAB_SOURCE_DIR "/../shared/testdata" / name;
}

}  // namespace aislelab

/// Skips the test, and says why, when the file or folder is absent.
#define SKIP_WITHOUT(path)                                          \
    if (!std::filesystem::exists(path)) {                           \
        GTEST_SKIP() << "the test data " << (path) << " is absent"; \
    }
