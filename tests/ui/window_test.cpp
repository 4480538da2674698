#include <QGraphicsSimpleTextItem>

#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "tests/ui/window_fixture.h"

namespace aislelab {
namespace {

using testing::HasSubstr;

std::string texts_in(const QGraphicsView& view) {
    QStringList texts;
    for (const QGraphicsItem* item : view.scene()->items()) {
        if (const auto* text = dynamic_cast<const QGraphicsSimpleTextItem*>(item)) {
            texts.append(text->text().simplified());
        }
    }
    return texts.join('\n').toStdString();
}

TEST_F(WindowTest, RunsASweepAndChartsWhatItStored) {
    describe_small_sweep(30);
    pick("vary", "Stamina  (");
    type_number("from", "2");
    type_number("to", "5");
    type_number("step", "1.5");
    run_and_wait();

    EXPECT_EQ(query("SELECT count(*) FROM runs"), "180");
    EXPECT_EQ(query("SELECT value FROM points ORDER BY point_id"), "2,3.5,5");
    std::vector<std::string> drawn;
    for (const Series& series : chart().panels.at(0).series) {
        for (const PlotPoint& point : series.points) {
            drawn.push_back(exact_text(point.y.value));
        }
    }
    EXPECT_EQ(join(drawn, ","), query("SELECT rate FROM escape_rates ORDER BY night, point_id"));
    EXPECT_EQ(chart().panels[0].marks, std::vector<Mark>{{4}});
    const std::string texts = texts_in(find<FigureView>("chart"));
    for (const char* expected :
         {"Stamina (s)", "Nights escaped", "AISLE 7 · 30 bots", "seed 1", "assumed floor plans"}) {
        EXPECT_THAT(texts, HasSubstr(expected));
    }

    pick("metric", "Chases escaped");
    EXPECT_TRUE(wait_until([&] { return chart().y.label == "Chases escaped"; }));
}

TEST_F(WindowTest, DrawsTheDifficultyCurveOnOwnPlansOrOnOne) {
    describe_small_sweep(10);
    pick("vary", "Nothing");
    run_and_wait();
    EXPECT_EQ(chart().title, "Difficulty curve");
    EXPECT_THAT(chart().subtitle, HasSubstr("own plan each night"));

    pick("plans", "All on 3-market-hall");
    run_and_wait();
    EXPECT_THAT(chart().subtitle, HasSubstr("every night on plan 3-market-hall"));
    EXPECT_EQ(query("SELECT DISTINCT layout FROM runs WHERE sweep_id = 2"), "3-market-hall");
}

TEST_F(WindowTest, ShowsProgressAndCancelsAndResumes) {
    describe_small_sweep(3000);
    pick("vary", "Nothing");
    click("run");
    ASSERT_TRUE(wait_until([&] { return find<QLabel>("progress").text().contains(" left"); }));
    click("cancel");
    ASSERT_TRUE(wait_until([&] { return find<QPushButton>("resume").isVisible(); }));
    EXPECT_EQ(query("SELECT status FROM sweeps"), "interrupted");
    EXPECT_EQ(query("SELECT count(*) BETWEEN 50 AND 5999 AND count(*) % 50 = 0 FROM runs"), "1");

    click("resume");
    ASSERT_TRUE(wait_until([&] { return find<QLabel>("progress").text().startsWith("Finished"); }));
    EXPECT_EQ(query("SELECT status || count(*) FROM sweeps, runs"), "complete6000");
}

TEST_F(WindowTest, ClosingDuringASweepKeepsItsFinishedBlocks) {
    describe_small_sweep(1'000'000);
    click("run");
    ASSERT_TRUE(wait_until([&] { return chart().has_data(); }));
    window.reset();
    EXPECT_EQ(query("SELECT status FROM sweeps"), "interrupted");
    EXPECT_EQ(
        query("SELECT count(*) > 0 AND count(*) = (SELECT sum(runs) FROM escape_rates) FROM runs"),
        "1");
    EXPECT_FALSE(std::filesystem::exists(in_folder("results.db-wal")));
}

TEST_F(WindowTest, SavesAChartAndReopensTheFile) {
    describe_small_sweep(10);
    run_and_wait();
    const Figure first = chart();
    click("save chart");
    answer_file_dialog(in_folder("my chart"));
    EXPECT_GT(QImage(QString::fromStdString(in_folder("my chart.png").string())).width(), 1000);

    window = std::make_unique<MainWindow>();
    window->show();
    window->start(in_folder("other.db"), in_folder("results.db"));
    ASSERT_TRUE(
        wait_until([&] { return window->findChild<FigureView*>("chase-speed") != nullptr; }));
    auto& tile = find<FigureView>("chase-speed");
    ASSERT_TRUE(wait_until([&] { return tile.figure().has_data(); }));
    EXPECT_FALSE(window->is_sweeping());
    QTest::mouseClick(tile.viewport(), Qt::LeftButton, {}, {40, 12});
    EXPECT_TRUE(wait_until([&] { return chart() == first; }));
}

TEST_F(WindowTest, TheFirstStartOffersTheShippedGamesAndStudiesTheOneChosen) {
    start_again();
    ASSERT_TRUE(
        wait_until([&] { return window->findChild<QPushButton*>("start aisle7") != nullptr; }));
    EXPECT_FALSE(window->is_sweeping());
    click("start aisle7");
    EXPECT_TRUE(wait_until([&] { return find<FigureView>("difficulty").figure().has_data(); }));
    EXPECT_TRUE(window->is_sweeping());
}

TEST_F(WindowTest, SaysWhatIsWrongWithASweepAndWillNotRunIt) {
    type_number("step", "0");
    EXPECT_THAT(find<QLabel>("problem").text().toStdString(),
                HasSubstr("the step must be greater than zero"));
    EXPECT_FALSE(find<QPushButton>("run").isEnabled());
    type_number("step", "1");
    type_number("from", "-1");
    EXPECT_THAT(find<QLabel>("problem").text().toStdString(), HasSubstr("outside the limits"));
    type_number("from", "3");
    EXPECT_TRUE(find<QPushButton>("run").isEnabled());
}

TEST_F(WindowTest, OffersAValidRangeForEveryParameter) {
    auto& vary = find<QComboBox>("vary");
    auto& mode = find<QComboBox>("mode");
    // Nothing, and then the table. A persona's or a fixture's own values suit only some sweeps.
    for (int row = 0; row <= std::ssize(parameter_table()); ++row) {
        vary.setCurrentIndex(row);
        EXPECT_EQ(find<QLabel>("problem").text().toStdString(), "")
            << vary.currentText().toStdString();
        for (int way = 0; way < mode.count() && mode.isVisible(); ++way) {
            mode.setCurrentIndex(way);
            EXPECT_EQ(find<QLabel>("problem").text().toStdString(), "")
                << vary.currentText().toStdString() << " " << way;
        }
    }
}

TEST_F(WindowTest, RefusesSomeoneElsesFileAndKeepsItsOwn) {
    write_file(in_folder("notes.db"), "shopping list");
    window->open_file(in_folder("notes.db"));
    ASSERT_TRUE(wait_until([&] { return !problem().isEmpty(); }));
    EXPECT_THAT(problem().toStdString(), HasSubstr("notes.db is not an aislelab results file"));
    EXPECT_TRUE(window->windowTitle().contains("results.db"));
    EXPECT_EQ(read_text_file(in_folder("notes.db")), "shopping list");
}

TEST_F(WindowTest, ShowsNamesAsTheyWereTyped) {
    write_file(in_folder("game.toml"),
               "base = 'aisle7'\nname = 'a<b> & <img src=x>'\n"
               "default_personas = ['<i>R&D']\n[personas.'<i>R&D']\nbase = 'novice'\n");
    window->open_file(in_folder("game.toml"));
    EXPECT_EQ(find<QAbstractButton>("persona <i>R&D").text(), "<i>R&&D");
    type_number("bots", "5");
    pick("vary", "Nothing");
    run_and_wait();
    const std::string texts = texts_in(find<FigureView>("chart"));
    EXPECT_THAT(texts, HasSubstr("a<b> & <img src=x> · 5 bots"));
    EXPECT_THAT(split(texts, '\n'), testing::Contains("<i>R&D"));
}

}  // namespace
}  // namespace aislelab
