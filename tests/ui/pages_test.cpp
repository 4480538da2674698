#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

#include "tests/support/refusal.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/replay/stage_view.h"

namespace aislelab {
namespace {

class PagesTest : public WindowTest {
protected:
    /// 60 runs of night 1 and 2, with some catches.
    void store_curve() {
        describe_small_sweep(30);
        click("persona novice");
        click("persona average");
        pick("vary", "Nothing");
        run_and_wait();
    }

    const Snapshot& on_stage(const QString& name) {
        return dynamic_cast<StageView&>(find<QWidget>(name)).snapshot();
    }

    void run_query(const QString& sql) {
        auto& editor = find<QPlainTextEdit>("sql");
        QTest::keySequence(&editor, QKeySequence::SelectAll);
        QTest::keyClicks(&editor, sql);
        click("run query");
    }
};

TEST_F(PagesTest, AGridGivesAHeatMapWithAContourAndItsCommand) {
    describe_small_sweep(8);
    click("night 1");
    type_number("step", "3");
    click("add parameter");
    type_number("from 2", "1");
    type_number("to 2", "7");
    type_number("step 2", "6");
    ASSERT_TRUE(label_comes_to_hold("expected time", "32 runs, about "));
    run_and_wait();
    EXPECT_EQ(chart().kind, FigureKind::heat_map);
    EXPECT_TRUE(chart().panels.at(0).here.has_value());
    pick("contour", "Contour at 95%");
    EXPECT_TRUE(wait_until([&] {
        return chart().subtitle.starts_with("Line: 95%") && !chart().panels[0].contour.empty();
    }));

    auto& view = find<FigureView>("chart");
    const QPoint cell = view.mapFromScene(view.spots().at(3).area.center());
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, cell);
    QTest::mouseMove(view.viewport(), cell + QPoint(30, 30));
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, cell + QPoint(30, 30));
    ASSERT_EQ(view.spots().size(), 1);
    EXPECT_THAT(view.spots()[0].text.toStdString(),
                mentions("Sprint speed (m/s): 7", "Chase speed (m/s): 6"));

    click("copy sweep command");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                mentions("aislelab sweep --db ", "--runs 8",
                         "--vary hunter.chase_speed=3,6 --vary player.sprint_speed=1,7"));

    pick("against", "Sprint speed");
    pick("chart at 1", "Chase speed = 6");
    EXPECT_TRUE(wait_until(
        [&] { return chart().subtitle.find("at hunter.chase_speed = 6") != std::string::npos; }));
}

TEST_F(PagesTest, ADesignSpreadsItsPointsAndAPrecisionStopsEarly) {
    describe_small_sweep(400);
    click("night 2");
    pick("design", "Latin");
    type_number("points", "4");
    type_number("to", "3.4");
    pick("precision", "Stop at ±5");
    run_and_wait();
    EXPECT_EQ(query("SELECT count(DISTINCT CAST((value - 3) * 10 AS INT)) FROM points"), "4");
    EXPECT_EQ(query("SELECT max(runs) < 400 AND max(high - low) <= 0.1 FROM escape_rates"), "1");
}

TEST_F(PagesTest, AChartZoomsAndIsWalkedWithTheKeyboard) {
    describe_small_sweep(5);
    run_and_wait();
    auto& view = find<FigureView>("chart");
    const std::size_t all = view.spots().size();
    const QPoint corner = view.mapFromScene(view.spots().at(0).area.center()) - QPoint(20, 20);
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, corner);
    QTest::mouseMove(view.viewport(), corner + QPoint(200, 300));
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, corner + QPoint(200, 300));
    EXPECT_THAT(view.spots().size(), testing::AllOf(testing::Gt(0), testing::Lt(all)));
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_EQ(view.spots().size(), all);

    QTest::keyClick(&view, Qt::Key_Left);
    QTest::keyClick(&view, Qt::Key_Return);
    EXPECT_TRUE(label_comes_to_hold("runs title", "Night 2 · average · hunter.chase_speed=6"));
}

TEST_F(PagesTest, AQueuedSweepCanBeTakenOutAgain) {
    describe_small_sweep(1'000'000);
    click("run");
    click("run");
    auto* tabs = find<QWidget>("sweep tabs").findChild<QTabBar*>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    auto& history = find<QListWidget>("history");
    ASSERT_TRUE(wait_until([&] { return history.count() == 2; }));
    EXPECT_TRUE(history.item(0)->text().contains("waiting"));
    QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                      history.visualItemRect(history.item(0)).center());
    click("unqueue");
    click("cancel");
    EXPECT_TRUE(wait_until(
        [&] { return history.count() == 1 && history.item(0)->text().contains("interrupted"); }));
}

TEST_F(PagesTest, ASweepIsRenamedAnnotatedAndDeletedAfterAsking) {
    describe_small_sweep(2);
    run_and_wait();
    find<QTabWidget>("sweep tabs").setCurrentIndex(1);
    auto& history = find<QListWidget>("history");
    click("rename sweep");
    answer_prompt("<b>Friday");
    ASSERT_TRUE(wait_until([&] { return history.item(0)->text().startsWith("1. <b>Friday"); }));
    click("annotate sweep");
    answer_prompt("too few bots");
    ASSERT_TRUE(wait_until([&] { return history.item(0)->text().endsWith("too few bots"); }));
    click("delete sweep");
    ASSERT_TRUE(wait_until([&] { return window->findChild<QMessageBox*>() != nullptr; }));
    EXPECT_EQ(query("SELECT count(*) FROM sweeps"), "1");
    QTest::mouseClick(window->findChild<QMessageBox*>()->button(QMessageBox::Yes), Qt::LeftButton);
    ASSERT_TRUE(wait_until([&] { return history.count() == 0; }));
    EXPECT_EQ(query("SELECT count(*) FROM runs"), "0");
}

TEST_F(PagesTest, APlayedNightIsKeptAsAPlaytest) {
    write_file(in_folder("game.toml"), "base = 'aisle7'\nlayout = {name = 'a', plan = '@E*$X'}\n");
    window->open_file(in_folder("game.toml"));
    go_to("Replay");
    pick_from_menu("play a night", "Night 2");
    // Play pauses whenever the stage loses the keyboard, as it may while the menu closes.
    ASSERT_TRUE(wait_until([&] {
        QTest::keyPress(&find<QWidget>("play stage"), Qt::Key_D);
        return find<QLabel>("replay title").text().contains("played by you");
    }));
    click("keep played");
    answer_prompt("Ann");
    ASSERT_TRUE(label_comes_to_hold("notice", "is kept"));
    EXPECT_EQ(query("SELECT player || ' ' || night || ' ' || outcome FROM playtests"),
              "Ann 2 caught");
}

TEST_F(PagesTest, AMapSquareLeadsToItsRunsAndOneIsPinned) {
    store_curve();
    go_to("Overview");
    EXPECT_TRUE(wait_until([&] { return find<FigureView>("causes").figure().has_data(); }));
    EXPECT_EQ(find<FigureView>("difficulty").figure().panels.at(0).targets.size(), 2);

    go_to("Map");
    pick("map of", "Chase starts");
    pick("map night", "Night 2");
    auto& map = find<FigureView>("map");
    ASSERT_TRUE(wait_until([&] {
        return map.figure().title == "Where chases start" && map.figure().panels.size() == 1;
    }));
    const QPoint square = map.spots().at(0).square.value();
    click_value("map", 0);
    ASSERT_TRUE(label_comes_to_hold("replay title", "Night 2, novice bot"));
    EXPECT_EQ(find<QListWidget>("story")
                  .findItems(QString("starts at square %1,%2:").arg(square.x()).arg(square.y()),
                             Qt::MatchContains)
                  .empty(),
              false);

    click("pin");
    ASSERT_TRUE(wait_until([&] { return find<QPushButton>("pin").text() == "Unpin"; }));
    click("pinned runs");
    ASSERT_TRUE(label_comes_to_hold(
        "replay title",
        "bot " + QString::fromStdString(query("SELECT bot FROM runs JOIN pins USING (run_id)"))));
    EXPECT_EQ(find<QListWidget>("runs").count(), 1);
}

TEST_F(PagesTest, DataIsPagedQueriedExportedAndLeadsToAReplay) {
    store_curve();
    go_to("Data");
    pick("view", "detections");
    ASSERT_TRUE(label_comes_to_hold("data state", "Rows 1 to 200, and there are more"));
    click("next page");
    ASSERT_TRUE(label_comes_to_hold("data state", "Rows 201 to 400"));

    run_query("DELETE FROM run_rows");
    EXPECT_TRUE(label_comes_to_hold("query problem", "only a query that reads"));
    run_query(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n");
    click("stop query");
    run_query("SELECT run_id, '<b>&' AS \"a&b\" FROM runs WHERE night = 2 AND bot > 28");
    ASSERT_TRUE(label_comes_to_hold("data state", "Rows 1 to 2, the last"));
    auto& table = find<QTableView>("table");
    EXPECT_EQ(table.model()->index(0, 1).data().toString(), "<b>&");
    click("export rows");
    answer_file_dialog(in_folder("rows.csv"));
    ASSERT_TRUE(label_comes_to_hold("data state", "Saved"));
    EXPECT_EQ(read_text_file(in_folder("rows.csv")), "run_id,a&b\n59,<b>&\n60,<b>&\n");

    const QPoint row = table.visualRect(table.model()->index(1, 0)).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, row);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, row);
    EXPECT_TRUE(label_comes_to_hold("replay title", "Night 2, novice bot 30"));
}

TEST_F(PagesTest, ADrillIsScrubbedAndSteppedThrough) {
    go_to("Replay");
    pick_from_menu("drills", "stare");
    ASSERT_TRUE(label_comes_to_hold("why seen", "chase range"));
    press("Home");
    press("Shift+Right");
    EXPECT_EQ(on_stage("stage").hunters.at(0).state, "chase");
    EXPECT_THAT(find<QLabel>("formula").text().toStdString(),
                mentions("4.5 m/s chase speed × 1 for 0 items"));
    click("step back");
    EXPECT_EQ(on_stage("stage").hunters.at(0).state, "stare");

    auto& timeline = find<QAbstractSlider>("timeline");
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() - 1, 5});
    EXPECT_EQ(timeline.value(), timeline.maximum());
    click("play");
    EXPECT_TRUE(
        wait_until([&] { return timeline.value() > 0 && timeline.value() < timeline.maximum(); }));
}

TEST_F(PagesTest, ADesignerPlaysANightAndWatchesItBack) {
    write_file(in_folder("game.toml"),
               "base = 'aisle7'\nlayout = {name = 'a', plan = '@.......*$X#E'}\n");
    window->open_file(in_folder("game.toml"));
    go_to("Replay");
    pick_from_menu("play a night", "Night 2");
    ASSERT_TRUE(wait_until([&] { return !on_stage("play stage").players.empty(); }));
    const double start = on_stage("play stage").players[0].position.x;
    auto& stage = find<QWidget>("play stage");
    QTest::keyPress(&stage, Qt::Key_Shift);
    QTest::keyPress(&stage, Qt::Key_D);
    ASSERT_TRUE(
        wait_until([&] { return on_stage("play stage").players[0].position.x > start + 1; }));
    EXPECT_LT(on_stage("play stage").players[0].stamina, 4);
    EXPECT_TRUE(on_stage("play stage").hunters.empty());
    QTest::keyClick(&stage, Qt::Key_Escape);
    EXPECT_TRUE(label_comes_to_hold("replay title", "Night 2, played by you"));
}

}  // namespace
}  // namespace aislelab
