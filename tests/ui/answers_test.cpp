#include <QApplication>
#include <QClipboard>
#include <QTableView>
#include <QTest>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "tests/support/refusal.h"
#include "tests/ui/shipped_games.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/answers/answer_panel.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

class AnswersPageTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        go_to("Answers");
        choose_method("compare");
    }

    Workbench& bench() { return window->workbench(); }
    QTabWidget& page() { return find<QTabWidget>("Answers page"); }
    void choose_method(const QString& method) {
        page().setCurrentWidget(&find<AnswerPanel>(method));
    }

    template <typename Widget>
    Widget& in_panel(const QString& name = {}) {
        const QList<Widget*> found = page().currentWidget()->findChildren<Widget*>(name);
        if (found.empty()) {
            throw std::logic_error("no widget named " + name.toStdString());
        }
        return *found.back();
    }

    void push(const QString& name) {
        QApplication::processEvents();
        QTest::mouseClick(&in_panel<QAbstractButton>(name), Qt::LeftButton);
    }

    void choose_only(const QString& toggles, const QStringList& keys) {
        for (QAbstractButton* button :
             in_panel<QWidget>(toggles).findChildren<QAbstractButton*>()) {
            button->setChecked(keys.contains(button->text()));
        }
    }

    void fill(const std::map<QString, QString>& texts) {
        for (const auto& [name, text] : texts) {
            if (page().currentWidget()->findChild<QLineEdit*>(name) == nullptr) {
                choose_only(name == "--nights" ? "ask night" : "ask persona", text.split(','));
                continue;
            }
            in_panel<QLineEdit>(name).clear();
            QTest::keyClicks(&in_panel<QLineEdit>(name), text);
        }
    }

    void wait_for_end() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return in_panel<QPushButton>("run answer").isVisible(); },
                                    60'000));
    }

    void run_method(const std::map<QString, QString>& texts) {
        fill(texts);
        push("run answer");
        wait_for_end();
    }

    void save_with(const QString& button, const std::string& name) {
        push(button);
        answer_file_dialog(in_folder(name));
    }

    std::string status() { return in_panel<QLabel>("answer status").text().toStdString(); }
    std::string findings() {
        return in_panel<QPlainTextEdit>("findings").toPlainText().toStdString();
    }
};

TEST_F(AnswersPageTest, ComparesUnsavedChangesAndReplaysAFlippedBot) {
    bench().game().change({"hunter.chase_speed", Operator::set, {8}});
    run_method({{"--nights", "1"}, {"--personas", "novice"}, {"--runs", "30"}});
    EXPECT_THAT(findings(), mentions("hunter.chase_speed from 4.5 to 8",
                                     "Against 'As shipped', 'On screen' is harder in 1"));
    EXPECT_TRUE(in_panel<FigureView>().figure().has_data());
    push("copy command");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::StartsWith("aislelab compare --name-a 'As shipped' --name-b 'On screen' "
                                    "--with hunter.chase_speed=8 --game aisle7 "
                                    "--nights 1 --personas novice --runs 30 --db "));

    std::vector<RecordingJob> jobs;
    QObject::connect(&bench(), &Workbench::replay_wanted,
                     [&](const std::vector<RecordingJob>& wanted) { jobs = wanted; });
    in_panel<QTabWidget>("answer tabs").setCurrentIndex(4);
    auto& flips = in_panel<QTableView>("flips");
    QTest::mouseClick(flips.viewport(), Qt::LeftButton, {},
                      flips.visualRect(flips.model()->index(0, 0)).center());
    ASSERT_EQ(jobs.size(), 2);
    EXPECT_TRUE(find<QWidget>("Replay page").isVisible());
    const Recording side_a = jobs[0]();
    const Recording side_b = jobs[1]();
    EXPECT_NE(side_a.frames.size(), side_b.frames.size());
    EXPECT_THAT(lower_case(side_a.title + side_a.subtitle), mentions("novice"));
    go_to("Answers");
    save_with("Export table", "flips.csv");
    EXPECT_THAT(read_text_file(in_folder("flips.csv")),
                testing::StartsWith("night,persona,bot,escapes_in"));

    // The answer is the file's, and not the window's.
    const std::string found = findings();
    window.reset();
    SetUp();
    EXPECT_TRUE(QTest::qWaitFor([&] { return findings() == found; }));
    ASSERT_TRUE(QTest::qWaitFor([&] { return in_panel<QComboBox>("--sweep-b").count() == 2; }));
    in_panel<QComboBox>("Compare").setCurrentIndex(2);
    in_panel<QComboBox>("--sweep-a").setCurrentIndex(1);
    in_panel<QComboBox>("--sweep-b").setCurrentIndex(0);
    run_method({});
    EXPECT_THAT(findings(), mentions("from 8 to 4.5", "easier in 1"));
}

TEST_F(AnswersPageTest, AppliesASolutionAsOneStep) {
    choose_method("solve");
    pick("Aim", "A rate for each night");
    push("--keep-checks");
    run_method({{"--nights", "1"},
                {"--personas", "novice"},
                {"--runs", "72"},
                {"--target", "10%"},
                {"--adjust value", "1.5:2"}});
    EXPECT_THAT(in_panel<QLabel>("proposal").text().toStdString(),
                mentions("Night multiplier from 1 to ", " on night 1"));
    push("apply solution");
    EXPECT_FALSE(in_panel<QPushButton>("apply solution").isEnabled());
    const Setting solved = bench().game().game().setting("hunter.night_multiplier");
    EXPECT_GE(solved.on(1).value, 1.5);
    EXPECT_EQ(solved.on(2).value, 1.06);
    bench().game().undo_stack().undo();
    EXPECT_FALSE(bench().game().modified());
}

TEST_F(AnswersPageTest, EveryOtherPanelAnswersAndFits) {
    choose_method("sensitivity");
    push("add --vary");
    in_panel<QComboBox>("--vary key").setEditText("hunter.backs_off");
    run_method({{"--nights", "5"}, {"--personas", "novice"}, {"--runs", "2"}, {"--samples", "16"}});
    EXPECT_EQ(in_panel<QTableView>("indices").model()->rowCount(), 4);
    choose_method("assumptions");
    run_method(
        {{"--nights", "2,5"}, {"--personas", "novice"}, {"--runs", "2"}, {"--samples", "2"}});
    EXPECT_THAT(findings(), mentions("were discarded"));
    choose_method("calibrate");
    run_method({{"PLAYTEST", "synthetic"}, {"--personas", "novice,average"}, {"--runs", "5"}});
    EXPECT_THAT(findings(), mentions("held out"));
    choose_method("check");
    write_file(in_folder("c.toml"), "check = [{name = '<b>a&b', rule = 'sprint', gains = false}]");
    run_method({{"CHECKS", path_text(in_folder("c.toml"))}});
    EXPECT_THAT(findings(), mentions("\"<b>a&b\" fails"));
    EXPECT_TRUE(pages_fit());
}

TEST_F(AnswersPageTest, ShowsProgressStopsAndNamesBadInput) {
    fill({{"--runs", "100000"}});
    push("run answer");
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return status().find("of 3,600,000 nights") != std::string::npos; }, 60'000));
    push("cancel answer");
    wait_for_end();
    EXPECT_THAT(status(), mentions("Stopped"));
    run_method({{"--seed", "x9"}});
    EXPECT_THAT(status(), mentions("Seed", "x9"));
    EXPECT_EQ(findings(), "");
}

TEST_F(AnswersPageTest, HintsAndProgressUseTheGamesWords) {
    open_shipped_game(*window, "harbor-siege");
    go_to("Answers");
    for (const QWidget* widget : page().findChildren<QWidget*>()) {
        if (widget->objectName().startsWith("ask persona")) {
            continue;  // Its description is the game's own text.
        }
        const QString text = widget->property("text").toString();
        // Parameters' keys and a playtest's columns are the same in every game.
        const bool names_keys = widget->inherits("QLineEdit") || text.contains("CSV");
        const QString shown = widget->toolTip() + widget->property("placeholderText").toString() +
                              (names_keys ? QString() : text);
        EXPECT_FALSE(shown.contains("night", Qt::CaseInsensitive)) << shown.toStdString();
    }
    run_method({{"--nights", "9"}});
    EXPECT_THAT(status(), mentions("at least one level"));
    fill({{"--nights", "1"}, {"--runs", "100000"}});
    push("run answer");
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return status().find("0 levels") != std::string::npos; }, 60'000));
}

}  // namespace
}  // namespace aislelab
