#include <QApplication>
#include <QMessageBox>
#include <QSpinBox>

#include <gmock/gmock.h>

#include "simcore/formats/layout_text.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/editor_page.h"

namespace aislelab {
namespace {

constexpr std::string_view small_store = "@.......\n..SSSS..\n.*..$..X\n.......E\n";

class EditorTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        write_file(in_folder("store.txt"), small_store);
        window->open_file(in_folder("store.txt"));
    }

    PlanView& view() { return find<PlanView>("plan"); }
    std::string plan() {
        return layout_text(window->findChild<EditorPage*>()->document().layout());
    }
    QPoint centre_of(Coord square) { return view().box_of(square).center().toPoint(); }

    void drag(Coord from, Coord to, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(&view(), button, {}, centre_of(from));
        QTest::mouseRelease(&view(), button, {}, centre_of(to));
    }

    bool rate_becomes(const QString& text) {
        return wait_until([&] {
            return find<QLabel>("plan rate").isEnabled() &&
                   find<QLabel>("plan rate").text().contains(text);
        });
    }
};

TEST_F(EditorTest, PaintsUndoesResizesAndSaves) {
    click("paint freezer");
    drag({2, 0}, {4, 0});
    click("rectangle");
    click("paint table");
    drag({1, 3}, {0, 2});
    click("fill");
    click("paint produce");
    drag({3, 1}, {3, 1});
    const std::string painted = "@.FFF...\n..PPPP..\nTT..$..X\nTT.....E\n";
    EXPECT_EQ(plan(), painted);
    drag({3, 0}, {3, 0}, Qt::RightButton);
    EXPECT_THAT(plan(), testing::StartsWith("@.......\n"));

    for (int i = 0; i < 4; ++i) {
        click("undo");
    }
    EXPECT_EQ(plan(), small_store);
    for (int i = 0; i < 3; ++i) {
        click("redo");
    }
    EXPECT_EQ(plan(), painted);

    click("resize");
    type_number("columns", "5");
    type_number("rows", "2");
    QTest::keyClick(&find<QSpinBox>("rows"), Qt::Key_Return);
    click("save");
    EXPECT_EQ(read_text_file(in_folder("store.txt")), "@.FFF\n..PPP\n");
}

TEST_F(EditorTest, ValidatesAndPlaysAsThePlanChanges) {
    ASSERT_TRUE(rate_becomes("% escape"));
    ASSERT_TRUE(wait_until([&] { return find<QLabel>("audit state").text().contains("finding"); }));
    const QString first_rate = find<QLabel>("plan rate").text().section(' ', 0, 0);
    click("paint wall");
    drag({6, 0}, {6, 3});
    ASSERT_TRUE(rate_becomes("Cannot be played"));
    EXPECT_EQ(find<QListWidget>("findings").item(0)->text(),
              "Error at 7,2: This exit cannot be reached from the start.");

    // With the hunter walled in and the exit outside, every bot gets out.
    click("paint exit");
    drag({5, 0}, {5, 0});
    EXPECT_TRUE(rate_becomes("100% escape"));
    EXPECT_EQ(find<QLabel>("rate before").text(), "Was " + first_rate + ", with the same bots");
}

TEST_F(EditorTest, MarksAFindingAndShowsSightOnThePlan) {
    click("paint wall");
    drag({6, 0}, {6, 3});
    ASSERT_TRUE(rate_becomes("Cannot be played"));
    const auto colour_at = [&](Coord square) {
        return view().grab().toImage().pixelColor(
            (view().box_of(square).topRight() + QPointF(-5, 4)).toPoint());
    };
    EXPECT_EQ(colour_at({7, 2}), QColor(0xd0, 0x20, 0x10));

    QTest::keyClick(&view(), Qt::Key_Down);  // From the top left, to square 0,1.
    EXPECT_THAT(view().seen_squares(), testing::Contains(Coord{1, 1}));
    EXPECT_THAT(view().seen_squares(), testing::Not(testing::Contains(Coord{7, 1})));
    EXPECT_NE(colour_at({1, 1}), colour_at({7, 1}));
}

TEST_F(EditorTest, ReloadsAChangedFileWithoutLosingEdits) {
    click("paint freezer");
    drag({7, 0}, {7, 0});
    const std::string edited = plan();
    for (const std::string text : {"@*$XE\n", "E*$X@\n"}) {
        write_file(in_folder("store.txt"), text);
        ASSERT_TRUE(wait_until([&] { return plan() == text; }));
    }
    click("undo");
    click("undo");
    EXPECT_EQ(plan(), edited);

    write_file(in_folder("store.txt"), "@*?\n");
    ASSERT_TRUE(wait_until([&] { return !problem().isEmpty(); }));
    EXPECT_EQ(plan(), edited);
}

TEST_F(EditorTest, AsksWhatUnknownNamesMeanAndNeverSavesOverAnImport) {
    const std::string sheet = "start,,Gondola,\nitem,scanner,exit,hunter\n";
    write_file(in_folder("sheet.csv"), sheet);
    window->open_file(in_folder("sheet.csv"));
    EXPECT_FALSE(find<QPushButton>("mapping done").isEnabled());
    pick("map Gondola", "shelf");
    click("mapping done");
    EXPECT_EQ(plan(), "@.S.\n*$XE\n");

    click("save");
    answer_file_dialog(in_folder("mine.tmx"));
    EXPECT_EQ(read_text_file(in_folder("sheet.csv")), sheet);
    describe_small_sweep(5);
    pick("vary", "Nothing");
    run_and_wait();
    EXPECT_EQ(query("SELECT DISTINCT layout FROM runs"), "mine");
}

TEST_F(EditorTest, ASweepPlaysThePlanOnScreen) {
    drag({7, 0}, {7, 0});
    describe_small_sweep(5);
    pick("vary", "Nothing");
    run_and_wait();
    EXPECT_EQ(query("SELECT DISTINCT layout FROM runs"), "store (edited)");
    EXPECT_EQ(query("SELECT instr(game_toml, '@......#') > 0 FROM sweep_files"), "1");
}

TEST_F(EditorTest, AsksBeforeClosingOnUnsavedChanges) {
    drag({7, 0}, {7, 0});
    EXPECT_FALSE(window->close());
    QTest::mouseClick(window->findChild<QMessageBox*>()->button(QMessageBox::Save), Qt::LeftButton);
    EXPECT_TRUE(wait_until([&] { return !window->isVisible(); }));
    EXPECT_THAT(read_text_file(in_folder("store.txt")), testing::StartsWith("@......#\n"));
}

}  // namespace
}  // namespace aislelab
