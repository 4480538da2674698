#include "ui/widgets/preferences.h"

#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>

#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int most_recent_files = 10;

QSettings stored_settings() {
    return {QSettings::IniFormat, QSettings::UserScope, "aislelab", "window"};
}

}  // namespace

Path own_folder(const std::string& name) {
    Path folder = to_path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / name;
    std::error_code ignored;  // Using it reports that.
    std::filesystem::create_directories(folder, ignored);
    return folder;
}

std::vector<Path> recent_files() {
    std::vector<Path> files;
    for (const QString& file : stored_settings().value("recent").toStringList()) {
        files.push_back(to_path(file));
    }
    return files;
}

void note_recent_file(const Path& file) {
    const QString newest = path_text(std::filesystem::absolute(file).lexically_normal());
    QStringList files = stored_settings().value("recent").toStringList();
    files.removeAll(newest);
    files.prepend(newest);
    stored_settings().setValue("recent", files.mid(0, most_recent_files));
}

void forget_recent_files() {
    stored_settings().remove("recent");
}

LastWork last_work() {
    const QSettings settings = stored_settings();
    return {to_path(settings.value("results").toString()),
            settings.value("game").toString().toStdString()};
}

void note_last_work(const LastWork& work) {
    QSettings settings = stored_settings();
    settings.setValue("results", path_text(work.results));
    settings.setValue("game", to_qt(work.game));
}

std::optional<bool> prefers_dark() {
    const QVariant dark = stored_settings().value("dark");
    return dark.isValid() ? std::optional(dark.toBool()) : std::nullopt;
}

void set_prefers_dark(bool dark) {
    stored_settings().setValue("dark", dark);
}

void save_layout_of(const QMainWindow& window) {
    QSettings settings = stored_settings();
    settings.setValue("geometry", window.saveGeometry());
    for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            settings.setValue(splitter->objectName(), splitter->saveState());
        }
    }
}

void restore_layout_of(QMainWindow& window) {
    const QSettings settings = stored_settings();
    window.restoreGeometry(settings.value("geometry").toByteArray());
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            splitter->restoreState(settings.value(splitter->objectName()).toByteArray());
        }
    }
}

}  // namespace aislelab
