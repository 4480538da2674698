#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <gtest/gtest.h>

#include "simcore/base/text.h"
#include "simcore/formats/tables/xlsx_sink.h"

namespace aislelab {

inline bool is_on_path(const std::string& program) {
    const char* folders = std::getenv("PATH");
    return folders != nullptr && std::ranges::any_of(split(folders, ':'), [&](const Path& folder) {
               std::error_code ignored;
               return std::filesystem::exists(folder / program, ignored);
           });
}

}  // namespace aislelab

/// These skip the rest of a test, and say why. On Debian, `./dev test` installs all that they ask
/// for.
#define SKIP_WITHOUT_PROGRAM(program)                     \
    if (!aislelab::is_on_path(program)) {                 \
        GTEST_SKIP() << (program) << " is not installed"; \
    }
#define SKIP_WITHOUT_XLSX()                                \
    if (!aislelab::can_write_workbooks()) {                \
        GTEST_SKIP() << "this build has no libxlsxwriter"; \
    }
