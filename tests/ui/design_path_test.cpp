#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>

#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "tests/support/refusal.h"
#include "tests/ui/shipped_games.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/replay/stage_view.h"
#include "ui/pages/replay/timeline.h"
#include "ui/plan/plan_thumbnail.h"

namespace aislelab {
namespace {

class DesignPathTest : public WindowTest {
protected:
    template <typename Widget>
    Widget& in_question(const QString& method, const QString& name) {
        return *find<QWidget>(method).findChild<Widget*>(name);
    }

    bool is_answered(const QString& method) {
        return wait_until(
            [&] { return in_question<QLabel>(method, "answer status").text() == "Done."; });
    }

    static void click_entry(QListWidget& list, int row) {
        QApplication::sendPostedEvents();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(row)).center());
    }

    /// The first freezer that has floor above it.
    Coord freezer_on(int night) {
        const Layout& plan = *document().game().layout(night);
        int square = plan.width;
        while (plan.letters.at(square) != 'F' || plan.letters[square - plan.width] != '.') {
            ++square;
        }
        return {square % plan.width, square / plan.width};
    }

    void ask_why_night_3_is_hard() {
        in_question<QLineEdit>("why", "--runs").setText("12");
        go_to("Overview");
        click("why 3");
        ASSERT_TRUE(is_answered("why"));
        EXPECT_TRUE(in_question<QLabel>("why", "headline").text().startsWith("Night 3 is "));
        EXPECT_EQ(in_question<FigureView>("why", "answer chart").figure().title,
                  "Why night 3 differs from night 2");
        click_entry(in_question<QListWidget>("why", "lost by area"), 0);
        EXPECT_TRUE(label_comes_to_hold("replay title", "Night 3"));
    }

    void solve_night_3_in_steps() {
        go_to("Answers");
        find<QTabWidget>("Answers page").setCurrentWidget(&find<QWidget>("solve"));
        for (const char* name : {"ask persona novice", "ask persona expert", "--keep-checks"}) {
            QTest::keyClick(&in_question<QAbstractButton>("solve", name), Qt::Key_Space);
        }
        EXPECT_TRUE(in_question<QAbstractButton>("solve", "ask night 3").isChecked());
        EXPECT_FALSE(in_question<QAbstractButton>("solve", "ask night 4").isChecked());
        EXPECT_EQ(find<QWidget>("solve").findChildren<QLineEdit*>("--adjust step").back()->text(),
                  "0.05");
        in_question<QLineEdit>("solve", "--runs").setText("72");
        QTest::keyClick(&in_question<QAbstractButton>("solve", "run answer"), Qt::Key_Space);
        ASSERT_TRUE(is_answered("solve"))
            << in_question<QLabel>("solve", "answer status").text().toStdString();
    }

    void push_in_solve(const QString& button) {
        QTest::keyClick(&in_question<QAbstractButton>("solve", button), Qt::Key_Space);
    }
};

TEST_F(DesignPathTest, FromAHardNightToASavedChangeWithNoTerminal) {
    ask_why_night_3_is_hard();

    go_to("Editor");
    ASSERT_EQ(document().night(), 3);
    QApplication::sendPostedEvents();
    EXPECT_GE(find<QTabBar>("levels").height(), find<QTabBar>("levels").sizeHint().height());
    const Coord freezer = freezer_on(3);
    const Coord above{freezer.column, freezer.row - 1};
    click("select");
    drag(freezer, freezer);
    drag(freezer, above);
    press("Ctrl+K");
    answer_prompt("freezer");
    ASSERT_TRUE(find<QWidget>("Variants page").isVisible());
    click("adopt 1");

    solve_night_3_in_steps();
    push_in_solve("preview solution");
    EXPECT_EQ(find<QLabel>("version 2 name").text(), "Proposal");
    go_to("Answers");
    push_in_solve("keep solution");
    answer_prompt("solved");
    ASSERT_EQ(document().variants().size(), 2);
    const Game solved = *document().variants()[1].game;
    const double steps = solved.setting("hunter.night_multiplier").on(3).value / 0.05;
    EXPECT_NEAR(steps, std::round(steps), 1e-9);

    ASSERT_TRUE(label_comes_to_hold("version 3 verdict", "points against 'As shipped'"));
    const std::vector<Series> curves =
        find<FigureView>("variants chart").figure().panels.at(0).series;
    ASSERT_EQ(curves.size(), 3);
    EXPECT_EQ(curves[1].points[0].y, curves[0].points[0].y)
        << "The same bots, on the same night 1.";
    EXPECT_THAT(dynamic_cast<PlanThumbnail&>(find<QWidget>("version 2 plan")).differing(),
                testing::ElementsAre(above, freezer));
    EXPECT_TRUE(
        find<QLabel>("version 3 differences").text().contains("Night multiplier from 1.12 to "));

    click("adopt 2");
    click("save");
    answer_file_dialog(in_folder("mine"));
    ASSERT_TRUE(window->close());
    start_again();
    EXPECT_EQ(document().game().name, "AISLE 7 (mine)");
    EXPECT_EQ(document().game().layout(3)->letter(above), 'F');
    ASSERT_EQ(document().variants().size(), 2);
    EXPECT_TRUE(same_tuning(*document().variants()[0].game, document().game()));
    EXPECT_TRUE(same_tuning(load_game(in_folder("mine.variants/solved.toml").string()), solved));
    EXPECT_THAT(read_text_file(in_folder("mine.variants/solved.toml")),
                testing::StartsWith("base = \"../mine.toml\""));
    go_to("Answers");
    EXPECT_TRUE(wait_until(
        [&] { return in_question<QLabel>("why", "headline").text().startsWith("Night 3"); }));

    go_to("Variants");
    click_entry(find<QListWidget>("variants"), 2);
    click("remove variant");
    click("save");
    EXPECT_FALSE(std::filesystem::exists(in_folder("mine.variants/solved.toml")));
}

TEST_F(DesignPathTest, ANewGameGetsStepsAndAKindOfGuardWithNoTextEditor) {
    const auto type_into = [&](const char* field, const char* text) {
        find<QLineEdit>(field).setText(text);
        find<QLineEdit>(field).setModified(true);
        QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
    };
    press("Ctrl+N");
    click("edit places");
    click("place use");
    drag({1, 4}, {1, 4});
    QTest::keyClick(&find<QCheckBox>("is step"), Qt::Key_Space);
    type_into("step sets", "light.level=0.3");
    click("place pickup");
    drag({17, 1}, {17, 1});
    QTest::keyClick(&find<QCheckBox>("is step"), Qt::Key_Space);
    type_number("step seconds", "2");
    pick_from_menu("step after", "After use_1");
    type_into("while carried", "player.walk_sped*=0.7");
    EXPECT_THAT(problem().toStdString(), mentions("did you mean"));
    type_into("while carried", "player.walk_speed*=0.7");
    type_into("place name", "Gold bar");
    EXPECT_EQ(problem(), "");
    EXPECT_EQ(find<QLabel>("objective").text(),
              "Use use_1, take Gold bar after use_1, and then reach the exit.");

    click("place select");
    drag({6, 1}, {6, 1});
    find<QComboBox>("place archetype").setCurrentText("New kind…");
    answer_prompt("night watch");
    go_to("Tune");
    pick("values of", "Each night watch");
    type_number("hunters.night watch.sight_range", "7");
    ASSERT_TRUE(label_comes_to_hold("effect", "Change in levels escaped"));

    in_question<QLineEdit>("why", "--runs").setText("4");
    go_to("Editor");
    click("editor why");
    ASSERT_TRUE(is_answered("why"));
    EXPECT_EQ(in_question<FigureView>("why", "answer chart").figure().title,
              "Where level 1 is lost");

    click("save");
    answer_file_dialog(in_folder("job"));
    EXPECT_FALSE(document().modified());
    const Game saved = load_game(in_folder("job.toml").string());
    EXPECT_EQ(saved.setting("objective.steps.Gold bar.seconds").text(), "2");
    EXPECT_EQ(saved.setting("pickups.Gold bar.while_carried.player.walk_speed").text(), "0.7");
    EXPECT_EQ(saved.setting("hunters.night watch.sight_range").text(), "7");
    EXPECT_EQ(saved.layout(1)->parts.posts[0].archetype, "night watch");

    go_to("Tune");
    document().undo_stack().setIndex(0);
    click("save");
    EXPECT_TRUE(same_tuning(load_game(in_folder("job.toml").string()), load_game("blank")));
}

TEST_F(DesignPathTest, AnExperimentNeverReplacesTheOverview) {
    describe_small_sweep(6);
    pick("vary", "Nothing");
    run_and_wait();
    pick("plans", "All on 3-market-hall");
    type_number("bots", "7");
    run_and_wait();
    go_to("Overview");
    const FigureView& curve = find<FigureView>("difficulty");
    ASSERT_TRUE(wait_until([&] { return curve.figure().has_data(); }));
    EXPECT_THAT(curve.figure().footer, mentions("6 bots"));
}

TEST_F(DesignPathTest, AReplayNamesEachHunterAndFollowsOne) {
    open_shipped_game(*window, "harbor-siege");
    const Game game = document().game();
    emit window->workbench().replay_wanted(
        {[&] { return record_bot(game, {1, 1, "novice", 1}, {}); }});
    ASSERT_TRUE(label_comes_to_hold("replay title", "bot 1"));
    press("Home");
    auto& timeline = find<Timeline>("timeline");
    const auto& stage = dynamic_cast<StageView&>(find<QWidget>("stage"));
    EXPECT_EQ(timeline.lane_names().size(), stage.snapshot().hunters.size() + 2);
    EXPECT_TRUE(timeline.lane_names().contains("gate"));
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {5, 5});
    EXPECT_EQ(stage.prominent_hunter(), 1);
    EXPECT_TRUE(find<QLabel>("formula").text().contains("from " + timeline.lane_names().front()));
}

}  // namespace
}  // namespace aislelab
