// In place of ui/, in a build without Qt.
#include "simcore/base/error.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

[[noreturn]] void refuse_without_qt(const std::string& what) {
    throw InputError("this build has no Qt, so it cannot " + what +
                     ". Its results files open in any build that has, and `aislelab --help` lists "
                     "the other commands");
}

}  // namespace

bool can_draw() {
    return false;
}

void show_window(const Path& /*file*/) {
    refuse_without_qt("open the window");
}

void save_figure_headless(const Figure& /*figure*/, const Path& file) {
    refuse_without_qt("draw " + file.string());
}

void save_report_headless(const Report& /*report*/, const Path& file) {
    refuse_without_qt("draw the charts of " + file.string());
}

}  // namespace aislelab
