#include "tests/ui/window_fixture.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <sstream>

#include "simcore/base/text.h"
#include "ui/plan/plan_view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {

void WindowTest::SetUpTestSuite() {
    if (QApplication::instance() == nullptr) {
        static int argc = 1;
        static std::string program = "window_tests";
        static char* argv = program.data();
        qputenv("QT_QPA_PLATFORM", "offscreen");
        static const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith("This plugin does not support")) {
                    usual(type, context, message);
                }
            });
        new QApplication(argc, &argv);  // Qt cannot be shut down safely from a static destructor.
        QLocale::setDefault(QLocale::c());
        apply_theme();
    }
}

void WindowTest::SetUp() {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    window = std::make_unique<MainWindow>();
    window->resize(1350, 730);
    window->show();
    window->activateWindow();
    window->start(in_folder("results.db"));
    ASSERT_TRUE(wait_until([&] { return window->windowTitle().contains("results.db"); }));
    go_to("Sweeps");
}

void WindowTest::start_again(const Path& file) {
    window.reset();
    window = std::make_unique<MainWindow>();
    window->show();
    window->start(in_folder("results.db"), file);
    ASSERT_TRUE(wait_until([&] { return window->windowTitle().contains("results.db"); }));
    window->workbench().queue().cancel();
}

void WindowTest::go_to(const QString& page) {
    auto& rail = find<QListWidget>("pages");
    QTest::mouseClick(rail.viewport(), Qt::LeftButton, {},
                      rail.visualItemRect(rail.findItems(page, Qt::MatchExactly).at(0)).center());
    ASSERT_TRUE(find<QWidget>(page + " page").isVisible());
}

void WindowTest::press(const QString& keys) {
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    QTest::keySequence(window->windowHandle(), QKeySequence(keys));
}

void WindowTest::click_value(const QString& chart_name, std::size_t value) {
    auto& view = find<FigureView>(chart_name);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.mapFromScene(view.spots().at(value).area.center()));
}

void WindowTest::pick_from_menu(const QString& button, const QString& entry) {
    QMenu* menu = find<QPushButton>(button).menu();
    const QList<QAction*> entries = menu->actions();
    const auto found = std::ranges::find(entries, entry, &QAction::text);
    ASSERT_NE(found, entries.end()) << entry.toStdString();
    menu->popup({});  // A click on the button would block until the menu closed.
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

bool WindowTest::label_comes_to_hold(const QString& name, const QString& text) {
    return wait_until(
        [&] { return find<QLabel>(name).isVisible() && find<QLabel>(name).text().contains(text); });
}

void WindowTest::click(const QString& name) {
    QApplication::sendPostedEvents();  // New buttons are not yet shown, and have no size.
    ASSERT_TRUE(find<QAbstractButton>(name).isVisible()) << name.toStdString();
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
}

void WindowTest::type_number(const QString& name, const QString& text) {
    auto& box = find<QAbstractSpinBox>(name);
    box.window()->activateWindow();
    box.setFocus();
    ASSERT_TRUE(wait_until([&] { return box.hasFocus(); })) << name.toStdString();
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Tab);
}

void WindowTest::pick(const QString& name, const QString& label) {
    auto& box = find<QComboBox>(name);
    const int row = box.findText(label, Qt::MatchStartsWith);
    ASSERT_GE(row, 0) << label.toStdString();
    QTest::keyClick(&box, Qt::Key_Space);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int i = 0; i < row; ++i) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
    ASSERT_EQ(box.currentIndex(), row);
}

void WindowTest::answer_file_dialog(const Path& path) {
    auto* name = window->findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path_text(path));
    QTest::keyClick(name, Qt::Key_Return);
    ASSERT_TRUE(wait_until([&] { return window->findChild<QFileDialog*>() == nullptr; }));
}

void WindowTest::answer_prompt(const QString& text) {
    auto& edit = find<QLineEdit>("prompt text");
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowTest::drag(Coord from, Coord to, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    QApplication::sendPostedEvents();
    auto& view = find<PlanView>("plan");
    QTest::mousePress(&view, button, keys, view.box_of(from).center().toPoint());
    QTest::mouseRelease(&view, button, keys, view.box_of(to).center().toPoint());
}

void WindowTest::describe_small_sweep(int bots) {
    go_to("Sweeps");
    for (const char* name :
         {"night 3", "night 4", "night 5", "night 6", "persona novice", "persona expert"}) {
        click(name);
    }
    type_number("bots", QString::number(bots));
}

void WindowTest::run_and_wait() {
    const Figure before = chart();
    click("run");
    ASSERT_TRUE(wait_until([&] {
        return !window->is_sweeping() && chart() != before && chart().has_data() &&
               chart().footer.find("so far") == std::string::npos;
    }));
}

bool WindowTest::pages_fit() {
    QApplication::processEvents();
    const auto& area = find<QScrollArea>("page area");
    return area.widget()->size() == area.size();
}

QString WindowTest::problem() {
    return find<QLabel>("banner").isVisible() ? find<QLabel>("banner").text() : QString();
}

Path WindowTest::in_folder(const std::string& name) const {
    return to_path(folder.path()) / name;
}

std::string WindowTest::query(const std::string& sql) const {
    std::ostringstream csv;
    Database(in_folder("results.db"), Database::Access::read)
        .write_rows(sql, {}, *make_table_sink(TableFormat::csv, csv));
    const std::vector<std::string> lines = split(trim(csv.str()), '\n');
    return join({lines.begin() + 1, lines.end()}, ",");
}

}  // namespace aislelab
