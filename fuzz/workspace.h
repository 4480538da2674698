#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// A temporary folder with a copy of the shipped data sets and some plans: all that fuzzed input
/// can reach. It is removed when the fuzzer ends normally.
class Workspace {
public:
    static const Workspace& instance();

    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    [[nodiscard]] const Path& folder() const { return folder_; }
    [[nodiscard]] const std::vector<Fixture>& fixtures() const { return fixtures_; }

private:
    Workspace();

    Path folder_;
    std::vector<Fixture> fixtures_;
};

/// Whether every text in the document, taken as a path, would stay in the workspace.
bool stays_in_workspace(const Node& node);

}  // namespace aislelab
