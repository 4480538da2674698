#include <QApplication>
#include <QMessageBox>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>

#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "tests/support/refusal.h"
#include "tests/ui/shipped_games.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/replay/stage_view.h"
#include "ui/widgets/preferences.h"

namespace aislelab {
namespace {

class DocumentTest : public WindowTest {
protected:
    /// Puts a table on square 1,1 of a night's plan.
    void edit_night(int night) {
        go_to("Editor");
        auto& tabs = find<QTabBar>("levels");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(night - 1).center());
        click("paint table");
        drag({1, 1}, {1, 1});
    }

    std::string plan_names() {
        std::string names;
        for (int night = 1; night <= document().game().night_count(); ++night) {
            names += document().game().layout(night)->name.front();
        }
        return names;
    }
};

TEST_F(DocumentTest, EditingAPlanNeverChangesWhichPlanASweepPlays) {
    describe_small_sweep(3);
    pick("vary", "Nothing");
    edit_night(2);
    EXPECT_THAT(window->windowTitle().toStdString(),
                testing::StartsWith("AISLE 7, with night 2 changed"));
    go_to("Sweeps");
    run_and_wait();
    EXPECT_EQ(query("SELECT DISTINCT night || ' ' || layout FROM runs ORDER BY 1"),
              "1 1-corner-market,2 2-long-aisles");
    EXPECT_TRUE(same_plans(window->workbench().results().snapshot()->sweeps.at(0).spec.game,
                           document().game()));
    EXPECT_EQ(resolve_game(document().options()).layout(2)->letter({1, 1}), 'T');

    pick("plans", "All on 3-market-hall");
    edit_night(1);
    EXPECT_EQ(find<QComboBox>("plans").currentText(), "All on 3-market-hall");
}

TEST_F(DocumentTest, SaveAsGivesTheGameItsNewName) {
    for (const char* name : {"monday", "tuesday"}) {
        press("Ctrl+Shift+S");
        answer_file_dialog(in_folder(name));
        EXPECT_TRUE(window->windowTitle().startsWith(QString("AISLE 7 (%1)[*]").arg(name)));
    }
}

TEST_F(DocumentTest, LevelsAndValuesShareOneHistoryAndOneSave) {
    edit_night(3);
    pick_from_menu("level menu", "Duplicate");
    pick_from_menu("level menu", "Rename…");
    answer_prompt("x");
    pick_from_menu("level menu", "Move later");
    go_to("Tune");
    type_number("hunter.chase_speed", "5");
    go_to("Editor");
    document().choose_night(1);
    pick_from_menu("level menu", "Remove");
    EXPECT_EQ(plan_names(), "234x56");
    EXPECT_EQ(document().game().setting("hunter.chase_range").text(), "[9, 10, 11, 10, 12, 13]");
    EXPECT_THAT(document().changed_keys(), testing::Contains("hunter.chase_speed"));

    const Game edited = document().game();
    click("save");
    answer_file_dialog(in_folder("mine"));
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_TRUE(same_tuning(load_game(in_folder("mine.toml").string()), edited));
    click("undo");
    click("undo");
    EXPECT_TRUE(find<QWidget>("Tune page").isVisible());
    for (int step = 0; step < 4; ++step) {
        click("undo");
    }
    EXPECT_TRUE(find<QWidget>("Editor page").isVisible());
    EXPECT_TRUE(same_tuning(document().game(), load_game("aisle7")));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(DocumentTest, PlayAndSensesUseThePlanOnScreen) {
    edit_night(2);
    pick_from_menu("level menu", "Duplicate");
    click("paint wall");
    drag({1, 1}, {1, 1});
    go_to("Senses");
    auto& map = find<FigureView>("sensor map");
    ASSERT_TRUE(wait_until([&] { return !map.figure().panels.empty(); }));
    const FloorMap& floor = map.figure().panels.front().map;
    EXPECT_TRUE(floor.squares.at(floor.width + 1).blocks_sight);
    go_to("Replay");
    pick_from_menu("play a night", "Night 7");
    auto& stage = dynamic_cast<StageView&>(find<QWidget>("play stage"));
    EXPECT_TRUE(wait_until([&] { return !stage.snapshot().players.empty(); }));
}

TEST_F(DocumentTest, UnsavedWorkSurvivesACrashAndNotADiscard) {
    edit_night(3);
    document().keep_variant("table", document().game());
    document().change({"player.stamina", Operator::set, {7}});
    const Game edited = document().game();
    const auto copy_holds = [&](const std::string& text) {
        return std::ranges::any_of(
            std::filesystem::directory_iterator(own_folder("unsaved")), [&](const auto& entry) {
                return entry.path().extension() == ".json" &&
                       read_text_file(entry.path()).find(text) != std::string::npos;
            });
    };
    ASSERT_TRUE(wait_until([&] { return copy_holds("player.stamina = 7"); }));
    {
        MainWindow second;
        second.start(in_folder("second.db"));
        EXPECT_FALSE(second.isWindowModified()) << "The first window is still open.";
    }
    start_again();
    EXPECT_TRUE(same_tuning(document().game(), edited));
    EXPECT_EQ(document().variants().at(0).name, "table");

    ASSERT_TRUE(wait_until([&] { return !window->is_sweeping(); }));
    EXPECT_FALSE(window->close());
    QTest::mouseClick(window->findChild<QMessageBox*>()->button(QMessageBox::Discard),
                      Qt::LeftButton);
    ASSERT_TRUE(wait_until([&] { return !window->isVisible(); }));
    start_again();
    EXPECT_FALSE(document().modified());
}

TEST_F(DocumentTest, TuneSetsOneArchetypesOwnValue) {
    open_shipped_game(*window, "harbor-siege");
    go_to("Tune");
    pick("values of", "Each sentry");
    type_number("hunters.sentry.stalk_speed", "1.25");
    EXPECT_THAT(document().changed_keys(), testing::ElementsAre("hunters.sentry.stalk_speed"));
    click("reset hunters.sentry.stalk_speed");
    EXPECT_FALSE(document().modified());
}

TEST_F(DocumentTest, TuneSaysWhyAValueIsIdleUntilItIsNot) {
    press("Ctrl+F");
    QTest::keyClicks(QApplication::focusWidget(), "vision.");
    ASSERT_TRUE(label_comes_to_hold("vision.angle idle", "Idle: "));
    pick("vision.shape", "cone");
    EXPECT_TRUE(wait_until([&] { return find<QLabel>("vision.angle idle").isHidden(); }));
}

TEST_F(DocumentTest, ANewGamePlaysAtOnce) {
    press("Ctrl+N");
    ASSERT_TRUE(label_comes_to_hold("plan rate", "% escape"));
    click("save");
    answer_file_dialog(in_folder("vault"));
    EXPECT_EQ(read_text_file(in_folder("vault.toml")), "base = \"blank\"\nname = \"vault\"\n");
}

TEST_F(DocumentTest, F1OpensTheManualAtEachPage) {
    auto& rail = find<QListWidget>("pages");
    for (int row = 0; row < rail.count(); ++row) {
        rail.setCurrentRow(row);
        press("F1");
        auto& help = find<QTextBrowser>("help");
        const QTextBlock heading = help.textCursor().block();
        EXPECT_EQ(heading.blockFormat().headingLevel(), help.source().fragment().isEmpty() ? 1 : 2)
            << help.source().toString().toStdString();
        help.close();
    }
}

}  // namespace
}  // namespace aislelab
