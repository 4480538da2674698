#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>

#include <gmock/gmock.h>

#include "simcore/formats/layouts/layout_text.h"
#include "tests/ui/shipped_games.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/editor/editor_page.h"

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

TEST_F(EditorTest, PaintsLayersWithEveryTool) {
    click("edit light");
    click("mark 3");
    const QImage before = view().grab().toImage();
    drag({0, 0}, {2, 0});
    const QPoint corner = view().box_of({1, 0}).topLeft().toPoint() + QPoint(4, 4);
    EXPECT_NE(view().grab().toImage().pixelColor(corner), before.pixelColor(corner));
    click("edit floor height");
    click("rectangle");
    click("mark 2");
    drag({6, 2}, {7, 3});
    click("edit areas");
    click("fill");
    click("mark b");
    drag({0, 1}, {0, 1});
    click("save");
    EXPECT_EQ(read_text_file(in_folder("store.txt")),
              std::string(small_store) +
                  "\n[light]\n333.....\n........\n........\n........\n"
                  "\n[height]\n........\n........\n......22\n......22\n"
                  "\n[areas]\nbbbbbbbb\nbb....bb\nbbbbbbbb\nbbbbbbbb\n");

    drag({0, 0}, {0, 0}, Qt::RightButton);
    EXPECT_THAT(plan(), testing::Not(testing::HasSubstr("[areas]")));
    for (int i = 0; i < 4; ++i) {
        click("undo");
    }
    EXPECT_EQ(plan(), small_store);
}

TEST_F(EditorTest, PlacesMovesAndRemovesPostsRoutesAndDoors) {
    const auto places = [&] { return plan().substr(small_store.size() + 10); };
    click("edit places");
    click("place post");
    drag({3, 3}, {3, 0});
    QTest::keyClicks(&find<QLineEdit>("place name"), "night watch");
    QTest::keyClick(&find<QLineEdit>("place name"), Qt::Key_Return);
    pick("place wave", "First");
    click("place route");
    drag({0, 3}, {0, 3});
    drag({0, 2}, {0, 1});
    click("place camera");
    drag({7, 0}, {7, 0});
    type_number("place facing", "135");
    QTest::keyClick(&find<QDoubleSpinBox>("place facing"), Qt::Key_Return);
    click("place door");
    drag({6, 1}, {6, 1});
    click("place shut");
    click("place searchlight");
    drag({2, 2}, {2, 2});
    click("place route");
    drag({5, 2}, {5, 2});
    EXPECT_EQ(places(),
              "hunter 3,3 name=\"night watch\" facing=270 wave=1 route=0,3;0,1\n"
              "camera 7,0 facing=135\ndoor 6,1 shut\nsearchlight 2,2;5,2\n");

    click("place select");
    drag({7, 0}, {3, 3});  // That square is taken.
    QTest::keyClick(&view(), Qt::Key_Left, Qt::ShiftModifier);
    QTest::keyClick(&view(), Qt::Key_Q);
    drag({3, 3}, {4, 3});
    drag({0, 3}, {0, 3}, Qt::RightButton);
    drag({2, 2}, {2, 2});
    click("remove place");
    drag({6, 1}, {6, 1});
    QTest::keyClick(&view(), Qt::Key_Delete);
    EXPECT_EQ(places(),
              "hunter 4,3 name=\"night watch\" facing=270 wave=1 route=0,1\n"
              "camera 6,0 facing=120\n");
    click("undo");
    EXPECT_THAT(places(), testing::HasSubstr("door 6,1 shut"));

    drag({0, 1}, {3, 1});
    ASSERT_TRUE(rate_becomes("Cannot be played"));
    EXPECT_EQ(find<QListWidget>("findings").item(0)->text(),
              "Error at 3,1: The hunter from 4,3 cannot get to this stop of its route.");
}

TEST_F(EditorTest, EditsHarborSiegeAndSavesItForTiled) {
    open_shipped_game(*window, "harbor-siege");
    go_to("Editor");
    ASSERT_TRUE(label_comes_to_hold("audit state", "playing"));
    click("edit places");
    drag({30, 21}, {31, 21});
    EXPECT_EQ(find<QLabel>("place title").text(), "Guard at 31,21");
    EXPECT_EQ(window->width(), 1350);
    pick("place archetype", "sentry");
    find<QLineEdit>("place name").selectAll();
    QTest::keyClicks(&find<QLineEdit>("place name"), "gate");
    QTest::keyClick(&find<QLineEdit>("place name"), Qt::Key_Return);
    EXPECT_EQ(problem(), "The name 'gate' is already taken.");
    const std::string edited = plan();
    EXPECT_THAT(edited, testing::HasSubstr("hunter 31,21 name=quay type=sentry facing=180"));

    click("save");
    answer_file_dialog(in_folder("bastion.tmx"));
    click("undo");
    click("redo");
    window->open_file(in_folder("bastion.tmx"));
    EXPECT_FALSE(find<QToolButton>("undo").isEnabled());
    EXPECT_EQ(plan(), edited);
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
