#include "fuzz/workspace.h"

#include <algorithm>
#include <cstdlib>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"

namespace aislelab {

const Workspace& Workspace::instance() {
    static const Workspace workspace;
    return workspace;
}

Workspace::Workspace() {
    std::string name = std::filesystem::temp_directory_path() / "aislelab-fuzz-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw IoError("cannot create " + name + ": " + last_system_error());
    }
    folder_ = name;
    const Path datasets = folder_ / "datasets";
    std::filesystem::copy(datasets_folder(), datasets, std::filesystem::copy_options::recursive);
    setenv("AISLELAB_DATASETS", datasets.c_str(), 1);
    write_file(folder_ / "plan.txt", "@*$X#E\n");
    write_file(folder_ / "plan.csv", "start,item,scanner,exit,crate,hunter\n");
    write_file(folder_ / "base.toml", "base = 'aisle7'\nlayout = 'plan.txt'\n");
    fixtures_ = load_game(default_game).fixtures(1);
}

Workspace::~Workspace() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

bool stays_in_workspace(const Node& node) {
    return node.spelling.find_first_of(std::string_view("/\0", 2)) == std::string::npos &&
           trim(node.spelling) != ".." && std::ranges::all_of(node.children, stays_in_workspace);
}

}  // namespace aislelab
