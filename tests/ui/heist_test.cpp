// A game with steps, kinds of guard and respawns, whose levels and versions are rearranged.
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "tests/support/refusal.h"
#include "tests/ui/shipped_games.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/replay/run_facts.h"

namespace aislelab {
namespace {

class HeistTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open_shipped_game(*window, "heist");
    }

    /// Stores a small difficulty curve of the game on screen.
    void play_curve() {
        const std::size_t before = window->workbench().results().snapshot()->sweeps.size();
        window->workbench().queue().add(
            {in_folder("results.db"), one_cell_sweep(document().game(), 1, "average", 4, 1)});
        ASSERT_TRUE(wait_until([&] {
            const auto& sweeps = window->workbench().results().snapshot()->sweeps;
            return sweeps.size() > before && sweeps.back().info.is_complete();
        }));
    }

    /// Presses a button of the question that is, or comes to be, on show, and returns its text.
    std::string answer_question(QMessageBox::StandardButton button) {
        auto& box = find<QMessageBox>({});
        std::string text = box.text().toStdString();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window->activateWindow();
        return text;
    }

    void copy_first_level_to_the_end() {
        document().add_night(1, *document().game().layout(1), "duplicating");
        document().move_night(2, 4);
    }
};

TEST_F(HeistTest, ALevelTakesItsTargetsAlongAndNoValueCountsAsChanged) {
    const std::vector<Interval> before = document().game().targets.at(0).nights;
    copy_first_level_to_the_end();
    EXPECT_THAT(document().game().targets.at(0).nights,
                testing::ElementsAre(before[0], before[1], before[2], before[0]));
    for (const Setting& setting : document().game().settings()) {
        EXPECT_NE(setting.source(), Source::user) << setting.key;
    }
    go_to("Editor");
    EXPECT_TRUE(label_comes_to_hold("plan limits", "Target 80 to 100%: "));
    EXPECT_EQ(problem(), "") << "Its checks are of every level.";
}

TEST_F(HeistTest, ChecksThatNameLevelsByNumberAreMentionedWhenLevelsMove) {
    open_shipped_game(*window, "aisle7");
    document().move_night(1, 2);
    EXPECT_TRUE(label_comes_to_hold("banner", "The checks in checks.toml name nights by number"));
}

TEST_F(HeistTest, OnePlanForAllLevelsBringsItsSteps) {
    pick("plans", "All on 2-gallery");
    EXPECT_TRUE(wait_until([&] { return find<QPushButton>("run").isEnabled(); }));
}

TEST_F(HeistTest, AdoptingAVersionAsksBeforeItReplacesUnkeptWork) {
    copy_first_level_to_the_end();
    go_to("Variants");
    click("adopt 1");
    EXPECT_THAT(answer_question(QMessageBox::Cancel),
                mentions("'As shipped' would replace it", "4 levels"));
    EXPECT_EQ(document().game().night_count(), 4);
    click("adopt 1");
    answer_question(QMessageBox::Yes);
    answer_prompt("longer");
    EXPECT_EQ(document().game().night_count(), 3);
    EXPECT_EQ(document().variants().at(0).game->night_count(), 4);
}

TEST_F(HeistTest, AVariantsCardAsksWhetherItsChangeIsReal) {
    copy_first_level_to_the_end();
    document().keep_variant("longer", document().game());
    auto& panel = find<QWidget>("compare");
    panel.findChild<QLineEdit*>("--runs")->setText("2");
    go_to("Variants");
    click("compare 2");
    const QLabel* status = panel.findChild<QLabel*>("answer status");
    ASSERT_TRUE(
        wait_until([&] { return panel.findChild<QPushButton*>("run answer")->isVisible(); }));
    ASSERT_EQ(status->text().toStdString(), "Done.");
    EXPECT_THAT(panel.findChild<QLabel*>("headline")->text().toStdString(),
                mentions("Against 'As shipped', 'longer' is", "of 3 cases"));
}

TEST_F(HeistTest, AReportIsOfTheGameOnScreenOrSaysThatItIsNot) {
    play_curve();
    copy_first_level_to_the_end();
    press("Ctrl+P");
    EXPECT_THAT(answer_question(QMessageBox::Cancel),
                mentions("another version: The Lantern Job, with 3 levels"));

    document().change({"hunter.sight_range", Operator::set, {5}});
    play_curve();
    document().undo_stack().undo();
    play_curve();
    document().undo_stack().redo();
    press("Ctrl+P");
    find<QFileDialog>({});
    answer_file_dialog(in_folder("report.html"));
    ASSERT_TRUE(label_comes_to_hold("notice", "report.html"));
    EXPECT_THAT(read_text_file(in_folder("report.html")), mentions("with sight range at 5 m"));
}

TEST_F(HeistTest, AfterARestartTheOverviewShowsTheRunsFromBeforeSaveAsAndSaysSo) {
    play_curve();
    copy_first_level_to_the_end();
    document().save_as(in_folder("mine.toml"));
    ASSERT_TRUE(window->close());
    start_again();
    EXPECT_TRUE(label_comes_to_hold("overview state", "another version"));
    EXPECT_TRUE(find<FigureView>("difficulty").figure().has_data());
}

TEST_F(HeistTest, TuneSaysWhichLevelsHaveAKindOfGuard) {
    go_to("Tune");
    pick("values of", "Each watchman");
    EXPECT_THAT(find<QLabel>("where placed").text().toStdString(), mentions("levels 2", "3."));
    pick("values of", "Usual guard");
    EXPECT_THAT(find<QLabel>("where placed").text().toStdString(), mentions("levels 1-3."));
    type_number("hunter.sight_range", "9");
    EXPECT_THAT(document().changed_keys(), testing::Contains("hunter.sight_range"));
}

TEST_F(HeistTest, AReplayExplainsTheCatchAtThePlayhead) {
    const auto recording =
        std::make_shared<Recording>(record_bot(document().game(), {1, 1, "expert", 1}, {}));
    EXPECT_THAT(frame_summary(*recording, 0, 0).toStdString(), testing::Not(mentions("item")));
    recording->moments = {{60, "sting", "", "seen"},
                          {120, "caught", "", "first"},
                          {300, "sting", "", "seen"},
                          {360, "caught", "", "second"}};
    RunFacts facts;
    facts.set_recording(recording);
    for (const auto& [frame, text] :
         {std::pair(0, "2.0 s: first"), std::pair(200, "2.0 s: first"),
          std::pair(310, "6.0 s: second"), std::pair(359, "6.0 s: second")}) {
        facts.set_frame(frame);
        EXPECT_EQ(facts.findChild<QLabel*>("why caught")->text().toStdString(), text) << frame;
    }
}

TEST_F(HeistTest, TheStartPageNamesNoGame) {
    EXPECT_TRUE(find<QLabel>("game name").isVisible());
    open_shipped_game(*window, "Start page");  // Another entry of the same menu.
    EXPECT_FALSE(find<QLabel>("game name").isVisible());
    EXPECT_TRUE(window->windowTitle().startsWith("Start"));
}

}  // namespace
}  // namespace aislelab
