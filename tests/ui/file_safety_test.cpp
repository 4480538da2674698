#include <QFileDialog>
#include <QFileSystemModel>
#include <QProcess>

#include "tests/support/tools.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// What another program reads in the file.
QString outside_client_reads(const Path& file, const QString& sql) {
    QProcess client;
    client.start("sqlite3", {"-cmd", ".timeout 30000", path_text(file), sql});
    client.waitForFinished(-1);
    return client.readAllStandardOutput().trimmed();
}

TEST_F(WindowTest, ASweepSurvivesFileDialogsAndAnOutsideClient) {
    SKIP_WITHOUT_PROGRAM("sqlite3");
    const Path file = in_folder("results.db");
    describe_small_sweep(100'000);
    click("run");
    ASSERT_TRUE(wait_until([&] { return chart().has_data(); }));
    const auto runs_stored = [&] { return std::stoi(query("SELECT count(*) FROM runs")); };
    for (int round = 0; round < 3; ++round) {
        QFileDialog dialog(window.get(), {}, folder.path());
        dialog.open();
        const auto* files = dialog.findChild<QFileSystemModel*>();
        ASSERT_TRUE(
            wait_until([&] { return !files->type(files->index(path_text(file))).isEmpty(); }));
        dialog.reject();
        EXPECT_EQ(outside_client_reads(file, "SELECT status FROM sweeps"), "running");
        const int before = runs_stored();
        ASSERT_TRUE(wait_until([&] { return runs_stored() > before; }));
        EXPECT_GT(outside_client_reads(file, "SELECT count(*) FROM runs").toInt(), before);
    }
    const int seen = runs_stored();
    window.reset();
    EXPECT_EQ(outside_client_reads(file, "PRAGMA integrity_check"), "ok");
    EXPECT_GE(runs_stored(), seen);
    EXPECT_EQ(query("SELECT 50 * count(*) FROM blocks"), std::to_string(runs_stored()));
}

TEST_F(WindowTest, CsvForExcelStartsWithAByteOrderMark) {
    describe_small_sweep(5);
    run_and_wait();
    go_to("Data");
    click("export rows");
    window->findChild<QFileDialog*>()->selectNameFilter("CSV for Excel (*.csv)");
    answer_file_dialog(in_folder("rows.csv"));
    ASSERT_TRUE(label_comes_to_hold("data state", "Saved"));
    QFile rows(path_text(in_folder("rows.csv")));
    ASSERT_TRUE(rows.open(QIODevice::ReadOnly));
    EXPECT_EQ(rows.read(11), "\xef\xbb\xbfsweep_id");
}

}  // namespace
}  // namespace aislelab
