#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>
#include <fstream>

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
        write_file(in_folder("game.toml"), "base = 'aisle7'\nlayouts = ['store.txt']\n");
        window->open_file(in_folder("game.toml"));
        go_to("Editor");
    }

    PlanView& view() { return find<PlanView>("plan"); }
    std::string plan() { return layout_text(*document().game().layout(document().night())); }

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
    click("edit rooms");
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

    pick_from_menu("level menu", "Export its plan…");
    answer_file_dialog(in_folder("edited.tmx"));
    click("undo");
    window->open_file(in_folder("edited.tmx"));
    EXPECT_EQ(document().night(), 2);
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
    find<QCheckBox>("mapping for all").setChecked(false);
    click("mapping done");
    EXPECT_EQ(plan(), "@.S.\n*$XE\n");

    click("save");
    EXPECT_THAT(read_text_file(in_folder("game.toml")),
                testing::HasSubstr(R"({ file = "sheet.csv", map = { "Gondola" = "shelf" } })"));
    drag({1, 0}, {1, 0});
    click("save");
    EXPECT_EQ(read_text_file(in_folder("sheet.csv")), sheet);
    start_again(in_folder("game.toml"));
    EXPECT_EQ(layout_text(*document().game().layout(2)), "@#S.\n*$XE\n");
}

TEST_F(EditorTest, AMappingIsSavedToTheGameAndALevelFollowsItsTileset) {
    const std::string map =
        "<map width='3' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
        "source='t.tsx'/>"
        "<layer name='Walls'><data encoding='csv'>1,0,2</data></layer></map>";
    write_file(in_folder("t.tsx"), "<tileset/>");
    for (const char* name : {"a.tmx", "b.tmx"}) {
        write_file(in_folder(name), map);
    }
    window->open_file(in_folder("a.tmx"));
    click("mapping guesses");
    EXPECT_THAT(find<QLabel>("mapping remarks").text().toStdString(), testing::HasSubstr("3 x 1"));
    click("mapping done");
    EXPECT_EQ(plan(), "#.#\n");
    EXPECT_THAT(read_text_file(in_folder("game.toml")),
                testing::HasSubstr("[import.map]\nWalls = \"wall\""));
    window->open_file(in_folder("b.tmx"));
    EXPECT_EQ(document().game().night_count(), 3);

    std::ofstream(in_folder("t.tsx")) << "<tileset><tile id='1' type='shelf'/></tileset>";
    EXPECT_TRUE(wait_until([&] { return plan() == "#.S\n"; }));
    EXPECT_EQ(read_text_file(in_folder("a.tmx")), map);
}

TEST_F(EditorTest, SelectsMovesCopiesAndMirrorsARegionWithItsPlaces) {
    click("edit places");
    click("place post");
    drag({1, 1}, {2, 1});
    click("edit fixtures");
    click("select");
    drag({1, 1}, {2, 2});
    drag({1, 1}, {2, 1});
    // What it passed over is still there when it moves back.
    QTest::keyClick(&view(), Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_EQ(plan(), std::string(small_store) + "\n[places]\nhunter 1,1 facing=0\n");
    click("mirror");
    EXPECT_EQ(plan(),
              "@.......\n.S.SSS..\n..*.$..X\n.......E\n\n[places]\nhunter 2,1 facing=180\n");
    drag({1, 1}, {5, 2}, Qt::LeftButton, Qt::ControlModifier);
    EXPECT_EQ(plan(),
              "@.......\n.S.SSS..\n..*.$S.X\n......*E\n\n[places]\nhunter 2,1 facing=180\n"
              "hunter 6,2 facing=180\n");
    QTest::keySequence(&view(), QKeySequence::Cut);
    pick_from_menu("level menu", "Add a blank night");
    QTest::keySequence(&view(), QKeySequence::Paste);
    EXPECT_THAT(plan(),
                testing::AllOf(testing::StartsWith("S.####"), testing::HasSubstr("hunter 1,0")));
}

TEST_F(EditorTest, PlacesKeysDoorsHidingPlacesCheckpointsAndAreas) {
    const auto type_into = [&](const char* field, const char* text) {
        find<QLineEdit>(field).selectAll();
        QTest::keyClicks(&find<QLineEdit>(field), text);
        QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
    };
    click("edit places");
    int column = 1;
    for (const char* tool : {"pickup", "use", "hide", "checkpoint", "door"}) {
        click(QString("place ") + tool);
        drag({column, 0}, {column, 0});
        ++column;
    }
    pick("place key", "Locked: needs pickup_1");
    drag({1, 0}, {1, 0});
    type_into("place name", "brass");
    click("place area");
    drag({3, 3}, {0, 2});
    type_into("place name", "lobby");
    click("place route");
    drag({7, 3}, {7, 3});
    drag({5, 3}, {5, 3});
    pick("place route order", "Walks there and back");
    type_into("place values", "patrol_sped=2");
    EXPECT_THAT(problem().toStdString(), testing::HasSubstr("did you mean 'patrol_speed'"));
    type_into("place values", "patrol_speed = 2 vision.angle=70");
    for (const char* line :
         {"pickup 1,0 name=brass", "use 2,0 name=use_1", "hide 3,0", "checkpoint 4,0",
          "door 5,0 shut key=brass", "area 0,2;3,3 name=lobby",
          "hunter 7,3 route_order=back_and_forth route=5,3 patrol_speed=2 vision.angle=70"}) {
        EXPECT_THAT(plan(), testing::HasSubstr(line));
    }
}

TEST_F(EditorTest, ABlankPlanSaysWhatToDoNext) {
    pick_from_menu("level menu", "Add a blank night");
    ASSERT_TRUE(rate_becomes("Not ready yet"));
    auto& steps = find<QListWidget>("findings");
    EXPECT_EQ(steps.item(0)->text(), "Place the start (@)");
    for (int left = 5; left > 0; --left) {
        ASSERT_TRUE(wait_until([&] { return steps.count() == left; }));
        QTest::mouseClick(steps.viewport(), Qt::LeftButton, {},
                          steps.visualItemRect(steps.item(0)).center());
        drag({4 * left, 2}, {4 * left, 2});
    }
    EXPECT_TRUE(rate_becomes("% escape"));
    EXPECT_LT(steps.count(), 12);
}

TEST_F(EditorTest, PlaysAWayThroughUnseen) {
    // The guard is walled in.
    write_file(in_folder("open.toml"),
               "base = 'blank'\nlayout = {name = 'hall', plan = "
               "'''@....X#.......\n[places]\nhunter 13,0 facing=east'''}\n");
    window->open_file(in_folder("open.toml"));
    click("prove");
    EXPECT_TRUE(label_comes_to_hold("replay title", "a way through hall"));
}

TEST_F(EditorTest, ShowsWhereBotsAreCaught) {
    // Nobody gets past a hunter in a corridor.
    write_file(in_folder("store.txt"), "@......E*$X\n");
    ASSERT_TRUE(wait_until([&] { return plan().starts_with("@......E"); }));
    ASSERT_TRUE(rate_becomes("0% escape"));
    for (const char* overlay : {"show caught", "show seen"}) {
        const QImage before = view().grab().toImage();
        QTest::keyClick(&find<QCheckBox>(overlay), Qt::Key_Space);
        EXPECT_NE(view().grab().toImage(), before) << overlay;
    }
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
