#include "ui/shell/application.h"

#include <QApplication>
#include <array>
#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "simcore/base/error.h"
#include "ui/charts/figure_file.h"
#include "ui/charts/report_file.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr const char* without_a_window =
    "`aislelab study` writes the default charts to files, and `aislelab --help` lists the other "
    "commands";

/// While Qt starts: what to tell the user if it cannot.
const char* failure_to_start = nullptr;
QtMessageHandler usual_handler = nullptr;

void handle_message(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // Qt has no way to ask whether a display works, and aborts when this returns.
    if (type == QtFatalMsg && failure_to_start != nullptr) {
        std::fprintf(stderr, "aislelab: %s\n", failure_to_start);
        std::_Exit(2);
    }
    // Qt warns of a missing runtime folder, for which this program has no use.
    if (!message.contains("XDG_RUNTIME_DIR")) {
        usual_handler(type, context, message);
    }
}

/// Qt keeps references to its arguments, and would take some of ours for its own.
std::unique_ptr<QApplication> start_qt(const std::string& failure) {
    if (usual_handler == nullptr) {
        usual_handler = qInstallMessageHandler(handle_message);
    }
    static int argc = 1;
    static std::string program = "aislelab";
    static std::array<char*, 2> argv{program.data(), nullptr};
    failure_to_start = failure.c_str();
    auto application = std::make_unique<QApplication>(argc, argv.data());
    failure_to_start = nullptr;
    // Qt has just set the user's locale, under which libxlsxwriter would write decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationName("aislelab");
    return application;
}

std::unique_ptr<QApplication> start_qt_off_screen() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::unique_ptr<QApplication> application =
        start_qt("cannot draw: Qt's offscreen platform plugin is not installed");
    apply_theme();
    return application;
}

bool has_display() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

}  // namespace

bool can_draw() {
    return true;
}

void show_window(const Path& file) {
    std::error_code ignored;
    if (!file.empty() && !std::filesystem::exists(file, ignored) && extension_of(file) != "db") {
        throw IoError("cannot read " + file.string() + ": No such file or directory");
    }
    if (!has_display()) {
        throw InputError(std::string("there is no display to open the window on; ") +
                         without_a_window);
    }
    const std::unique_ptr<QApplication> application = start_qt(
        std::string("there is no usable display: the one that DISPLAY or WAYLAND_DISPLAY names "
                    "does not answer, or Qt's plugin for it is not installed (on Debian, "
                    "qt6-qpa-plugins and qt6-wayland); ") +
        without_a_window);
    const bool desktop_is_dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    apply_theme(prefers_dark().value_or(desktop_is_dark));
    MainWindow window;
    window.show();
    window.start(own_folder() / "results.db", file);
    QApplication::exec();
}

void save_figure_headless(const Figure& figure, const Path& file) {
    const std::unique_ptr<QApplication> application = start_qt_off_screen();
    save_figure(figure, file);
}

void save_report_headless(const Report& report, const Path& file) {
    const std::unique_ptr<QApplication> application = start_qt_off_screen();
    save_report(report, file);
}

}  // namespace aislelab
