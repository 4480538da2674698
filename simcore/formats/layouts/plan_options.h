#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "simcore/formats/given.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// The options for reading a plan's file. They go over the game's `[import]`.
struct PlanOptions {
    /// NAME=FIXTURE, for the names in the file.
    std::vector<Given> map;
    /// KIND=COLUMN,ROW, for markers that it lacks.
    std::vector<Given> place;
    std::optional<Given> subdivide;
    /// If set, it is shown each plan that is read from a file, to tell the user what was left out.
    std::function<void(const Layout&)> on_import;

    /// One of `map`, `place` and `subdivide`; null if none is given.
    [[nodiscard]] const Given* first_for_a_plan_file() const {
        if (!map.empty() || !place.empty()) {
            return &(map.empty() ? place : map).front();
        }
        return subdivide ? &*subdivide : nullptr;
    }

    void forget_plan_file() {
        map.clear();
        place.clear();
        subdivide.reset();
    }
};

}  // namespace aislelab
