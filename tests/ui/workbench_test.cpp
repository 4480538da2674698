#include <QAbstractSpinBox>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>
#include <QSplitter>

#include "simcore/formats/datasets.h"
#include "tests/support/refusal.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

class WorkbenchTest : public WindowTest {
protected:
    const Figure& curve() { return find<FigureView>("tune curve").figure(); }
    std::string value_of(const std::string& key) {
        return window->workbench().game().game().setting(key).text();
    }

    bool curve_has_ghost(bool ghost) {
        return wait_until(
            [&] { return curve().has_data() && curve().panels[0].series[0].ghost == ghost; });
    }

    void answer(QMessageBox::StandardButton button) {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QTest::mouseClick(window->findChild<QMessageBox*>()->button(button), Qt::LeftButton);
    }
};

TEST_F(WorkbenchTest, ChangeSweepClickReplayUndoSaveAndReopen) {
    const std::string head =
        "# Friday's tuning\nbase = 'aisle7'\n\n[player]\nstamina = 3 # felt right\n\n[hunter]\n";
    write_file(in_folder("game.toml"), head + "chase_speed = 4.4  # was 4.5\n");
    window->open_file(in_folder("game.toml"));
    go_to("Tune");
    ASSERT_TRUE(curve_has_ghost(false));
    type_number("hunter.chase_speed", "6");
    type_number("hunter.leash", "3");
    ASSERT_TRUE(curve_has_ghost(true));
    EXPECT_EQ(find<QLabel>("hunter.chase_speed source").text(), "changed");
    EXPECT_TRUE(window->isWindowModified());

    describe_small_sweep(10);
    pick("vary", "Stamina  (");
    run_and_wait();
    EXPECT_EQ(
        query("SELECT DISTINCT value FROM point_parameters WHERE parameter = 'hunter.chase_speed'"),
        "6");
    click_value("chart", 1);
    ASSERT_TRUE(label_comes_to_hold("why caught", "sprint"));
    EXPECT_EQ(find<QListWidget>("runs").count(), 10);
    EXPECT_EQ(find<QLabel>("replay title").text().toStdString(),
              "Night 1, average bot " + query("SELECT min(bot) FROM runs WHERE point_id = 2 AND "
                                              "night = 1 AND outcome = 'caught'"));
    press("End");
    EXPECT_EQ(std::to_string(find<QAbstractSlider>("timeline").value() + 1),
              query("SELECT tick FROM detections JOIN runs USING (run_id) WHERE point_id = 2 AND "
                    "night = 1 AND kind = 'caught' ORDER BY run_id LIMIT 1"));

    press("Ctrl+Z");
    EXPECT_TRUE(find<QWidget>("Tune page").isVisible());
    EXPECT_EQ(value_of("hunter.leash"), "7");
    press("Ctrl+S");
    EXPECT_EQ(read_text_file(in_folder("game.toml")), head + "chase_speed = 6  # was 4.5\n");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_TRUE(curve_has_ghost(false));
    ASSERT_TRUE(window->close());

    window = std::make_unique<MainWindow>();
    window->show();
    window->start(in_folder("other.db"), in_folder("results.db"));
    ASSERT_TRUE(wait_until([&] { return window->findChild<FigureView*>("stamina") != nullptr; }));
    ASSERT_TRUE(wait_until([&] { return find<FigureView>("stamina").figure().has_data(); }));
    auto& recent = find<QMenu>("recent");
    recent.popup({});
    ASSERT_EQ(recent.actions().at(1)->text(), path_text(in_folder("game.toml")));
    QTest::mouseClick(&recent, Qt::LeftButton, {},
                      recent.actionGeometry(recent.actions()[1]).center());
    EXPECT_EQ(value_of("hunter.chase_speed"), "6");
}

TEST_F(WorkbenchTest, ADragIsOneStepToUndo) {
    go_to("Tune");
    auto& slider = find<QSlider>("hunter.chase_speed slider");
    QApplication::processEvents();
    const QPoint handle = slider.rect().center();
    QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
    for (int pixels = 8; pixels <= 32; pixels += 8) {
        QTest::mouseMove(&slider, handle + QPoint(pixels, 0));
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, handle + QPoint(32, 0));
    const std::string dragged = value_of("hunter.chase_speed");
    EXPECT_GT(std::stod(dragged), 5);
    ASSERT_TRUE(label_comes_to_hold("effect", "average\u00a0-"));
    click("undo");
    EXPECT_EQ(value_of("hunter.chase_speed"), "4.5");
    EXPECT_EQ(find<QLabel>("hunter.chase_speed source").text(), "documented");
    click("redo");
    EXPECT_EQ(value_of("hunter.chase_speed"), dragged);
    click("reset hunter.chase_speed");
    EXPECT_EQ(find<QLabel>("changes").text(), "No changes");
}

TEST_F(WorkbenchTest, SearchesForAValueAndSetsItOnOneNight) {
    press("Ctrl+F");
    QTest::keyClicks(QApplication::focusWidget(), "lunge fact");
    EXPECT_FALSE(find<QWidget>("hunter.chase_speed").isVisible());
    click("gaze.lunge_factor by night");
    type_number("gaze.lunge_factor night 5", "9");
    const Setting lunge = window->workbench().game().game().setting("gaze.lunge_factor");
    EXPECT_EQ(lunge.on(5).value, 9);
    EXPECT_EQ(lunge.on(4),
              window->workbench().game().baseline().setting("gaze.lunge_factor").on(4));
}

TEST_F(WorkbenchTest, APointOfTheTunedCurveShowsABotBeforeAndAfter) {
    go_to("Tune");
    type_number("hunter.chase_speed", "8");
    ASSERT_TRUE(curve_has_ghost(true));
    click_value("tune curve", 1);
    ASSERT_TRUE(label_comes_to_hold("clock", "part on tick"));
    EXPECT_NE(find<QLabel>("replay subtitle").text().contains("caught"),
              find<QLabel>("replay subtitle b").text().contains("caught"));
}

TEST_F(WorkbenchTest, AsksBeforeLosingTunedValues) {
    go_to("Tune");
    type_number("hunter.chase_speed", "5");
    EXPECT_FALSE(window->close());
    answer(QMessageBox::Cancel);
    EXPECT_EQ(value_of("hunter.chase_speed"), "5");

    EXPECT_FALSE(window->close());
    answer(QMessageBox::Save);
    answer_file_dialog(in_folder("faster"));
    EXPECT_TRUE(wait_until([&] { return !window->isVisible(); }));
    EXPECT_EQ(read_text_file(in_folder("faster.toml")),
              "base = \"aisle7\"\nname = \"AISLE 7 (faster)\"\n\n[hunter]\nchase_speed = 5\n");
}

TEST_F(WorkbenchTest, ANumberCountsWithACommaAndBeforeItIsEntered) {
    write_file(in_folder("game.toml"), "base = 'aisle7'\n");
    window->open_file(in_folder("game.toml"));
    go_to("Tune");
    type_number("hunter.patrol_speed", "3,5");
    EXPECT_EQ(value_of("hunter.patrol_speed"), "3.5");
    auto& box = find<QAbstractSpinBox>("hunter.stalk_speed");
    box.setFocus();
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClicks(&box, "2");
    press("Ctrl+S");
    EXPECT_THAT(read_text_file(in_folder("game.toml")), mentions("stalk_speed = 2\n"));
}

TEST_F(WorkbenchTest, ReopensTheLastWorkAndLooksPastAnInterruptedSweep) {
    write_file(in_folder("game.toml"), "base = 'aisle7'\nname = 'Mine'\n");
    window->open_file(in_folder("game.toml"));
    describe_small_sweep(5);
    run_and_wait();
    type_number("bots", "1000000");
    click("run");
    ASSERT_TRUE(label_comes_to_hold("progress", " left"));
    EXPECT_FALSE(window->close());
    answer(QMessageBox::Yes);
    ASSERT_TRUE(wait_until([&] { return !window->isVisible(); }));
    window.reset();

    window = std::make_unique<MainWindow>();
    window->show();
    window->start(in_folder("other.db"));
    ASSERT_TRUE(wait_until([&] { return find<FigureView>("difficulty").figure().has_data(); }));
    EXPECT_THAT(find<FigureView>("difficulty").figure().footer,
                testing::StartsWith("Mine · 5 bots"));
    EXPECT_EQ(window->workbench().game().game().name, "Mine");
}

TEST_F(WorkbenchTest, TheWheelChangesNoField) {
    for (QWidget* field :
         {&find<QWidget>("design"), &find<QWidget>("bots"), &find<QWidget>("to")}) {
        QWheelEvent turn({5, 5}, field->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {},
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(field, &turn);
    }
    EXPECT_EQ(find<QLabel>("size").text(), "7 points × 6 nights × 3 personas × 200 bots");
}

TEST_F(WorkbenchTest, TakesADroppedFileAndRemembersItsLayoutAndPalette) {
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path_text(locate_file("stare", "drills")))});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent drop({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &drop);
    EXPECT_TRUE(label_comes_to_hold("replay title", "Drill: stare"));

    go_to("Sweeps");
    const auto brightness = [&] {
        return find<FigureView>("chart").grab().toImage().pixelColor(20, 20).lightness();
    };
    EXPECT_GT(brightness(), 200);
    press("Ctrl+D");
    EXPECT_TRUE(wait_until([&] { return brightness() < 60; }));
    press("Ctrl+D");

    find<QSplitter>("sweeps split").setSizes({400, 800});
    const QByteArray dragged = find<QSplitter>("sweeps split").saveState();
    window->close();
    window = std::make_unique<MainWindow>();
    EXPECT_EQ(find<QSplitter>("sweeps split").saveState(), dragged);
}

TEST_F(WorkbenchTest, EveryPageFitsALaptopAndEveryButtonHasWords) {
    describe_small_sweep(5);
    run_and_wait();
    click_value("chart", 0);
    ASSERT_TRUE(label_comes_to_hold("replay title", "bot"));
    // 1920 by 1080 at 150%, which is smaller than 1366 by 768, less a title bar and a task bar.
    window->resize(1270, 650);
    auto& rail = find<QListWidget>("pages");
    for (int row = 0; row < rail.count(); ++row) {
        press(QString("Ctrl+%1").arg((row + 1) % 10));
        QApplication::processEvents();
        EXPECT_EQ(rail.currentRow(), row);
        EXPECT_TRUE(pages_fit()) << row;
    }
    EXPECT_EQ(window->size(), QSize(1270, 650));
    for (const QAbstractButton* button :
         window->centralWidget()->findChildren<QAbstractButton*>()) {
        EXPECT_TRUE(button->objectName().isEmpty() || button->objectName().startsWith("qt_") ||
                    !(button->text() + button->accessibleName()).isEmpty())
            << button->objectName().toStdString();
    }
}

}  // namespace
}  // namespace aislelab
