#include "tests/ui/window_fixture.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <sstream>

#include "simcore/base/text.h"
#include "ui/qt_text.h"
#include "ui/theme.h"

namespace aislelab {

void WindowTest::SetUpTestSuite() {
    if (QApplication::instance() == nullptr) {
        static int argc = 1;
        static std::string program = "window_tests";
        static char* argv = program.data();
        qputenv("QT_QPA_PLATFORM", "offscreen");
        new QApplication(argc, &argv);  // Qt cannot be shut down safely from a static destructor.
        QLocale::setDefault(QLocale::c());
        apply_theme();
    }
}

void WindowTest::SetUp() {
    window = std::make_unique<MainWindow>();
    window->show();
    window->activateWindow();
    // Opening a layout, unlike opening nothing, does not start the default study.
    window->start(in_folder("results.db"),
                  AISLELAB_SOURCE_DIR "/datasets/aisle7/layouts/1-corner-market.txt");
    ASSERT_TRUE(wait_until([&] { return window->windowTitle().startsWith("results.db"); }));
    pick("plans", "Each night");
}

void WindowTest::click(const QString& name) {
    QApplication::sendPostedEvents(nullptr,
                                   QEvent::LayoutRequest);  // New buttons have no size yet.
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
}

void WindowTest::type_number(const QString& name, const QString& text) {
    auto& box = find<QAbstractSpinBox>(name);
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

void WindowTest::describe_small_sweep(int bots) {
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
