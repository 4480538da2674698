// How soon the real window, off screen, answers an edit of AISLE 7 and of Harbor Siege, and for how
// long anything holds its UI thread. Exits with 1 if a limit is missed. Given a results file, it
// times that file's charts instead.
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

#include "benchmarks/window/window_meter.h"
#include "ui/plan/plan_view.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr int edits_timed = 10;

void report_slowest_choice(WindowMeter& meter, const std::string& what, const QString& chart,
                           const QString& choice) {
    auto& box = meter.find<QComboBox>(choice);
    Timing slowest;
    for (int row = box.count() - 1; row >= 0; --row) {
        if (row != box.currentIndex()) {
            slowest =
                std::max(slowest, meter.time_chart(chart, [&] { box.setCurrentIndex(row); }, true));
        }
    }
    meter.report(what, slowest);
}

void time_charts(WindowMeter& meter, MainWindow& window, const Path& file) {
    meter.report("overview", meter.time_chart("difficulty", [&] { window.start(file, file); }));
    meter.report("first sweep chart",
                 meter.time_chart("chart", [&] { meter.show_page("Sweeps"); }));
    report_slowest_choice(meter, "slowest parameter", "chart", "against");
    report_slowest_choice(meter, "slowest measure", "chart", "metric");
    meter.report("first map", meter.time_chart("map", [&] { meter.show_page("Map"); }));
    report_slowest_choice(meter, "slowest map of counts", "map", "map of");
    meter.time_chart("map", [&] { meter.find<QComboBox>("map scale").setCurrentIndex(1); });
    report_slowest_choice(meter, "slowest map per visit", "map", "map of");
}

void report_estimates(WindowMeter& meter, const std::string& edit, std::vector<Timing> times,
                      double limit) {
    std::ranges::sort(times);
    meter.report("first estimate after " + edit + ", median", times[times.size() / 2]);
    meter.report("first estimate after " + edit + ", slowest", times.back(), limit);
}

/// Each change comes while the bots are still playing the last, as in a drag.
std::vector<Timing> time_values(const WindowMeter& meter, GameDocument& game) {
    meter.time_chart("tune curve", [&] { meter.show_page("Tune"); });
    auto& view = meter.find<FigureView>("tune curve");
    const auto bots = [&] { return view.figure().panels[0].series[0].points[0].bots; };
    std::vector<Timing> times;
    for (int step = 1; step <= edits_timed; ++step) {
        // A first estimate is known by having fewer bots than the one on show.
        WindowMeter::wait_until([&, first = bots()] { return bots() > 4 * first || bots() > 200; });
        times.push_back(WindowMeter::time(
            *view.viewport(),
            [&] { game.change({"hunter.chase_speed", Operator::set, {3.25 + step / 10.0}}); },
            [&, shown = bots()] { return bots() < shown; }));
    }
    return times;
}

/// The first square that has no place on it, and only floor around it.
Coord open_square(const Layout& plan) {
    for (int square = plan.width; square < (plan.height - 1) * plan.width; ++square) {
        const Coord at{square % plan.width, square / plan.width};
        const auto is_floor = [&](int row) {
            return plan.letters.compare(square + row * plan.width - 1, 3, "...") == 0;
        };
        if (at.column > 0 && is_floor(-1) && is_floor(0) && is_floor(1) &&
            !handle_at(plan, at, {})) {
            return at;
        }
    }
    throw std::runtime_error("the plan has no open floor");
}

/// Paints a wall and clears it again, with the mouse.
std::vector<Timing> time_strokes(const WindowMeter& meter, const GameDocument& game) {
    meter.show_page("Editor");
    auto& view = meter.find<PlanView>("plan");
    const auto& rate = meter.find<QLabel>("plan rate");
    const Coord square = open_square(*game.game().layout(1));
    std::vector<Timing> times;
    for (int step = 0; step < edits_timed; ++step) {
        QTest::qWait(300);
        const Qt::MouseButton button = step % 2 == 0 ? Qt::LeftButton : Qt::RightButton;
        times.push_back(WindowMeter::time(
            view,
            [&] {
                QTest::mouseClick(&view, button, {}, view.box_of(square).center().toPoint());
                if (rate.isEnabled()) {
                    throw std::runtime_error("the stroke changed nothing");
                }
            },
            [&] { return rate.isEnabled() && rate.text().contains("% escape"); }));
    }
    return times;
}

void time_pages(WindowMeter& meter, MainWindow& window) {
    meter.report_hold("asking why", [&] {
        const auto& panel = meter.find<QWidget>("why");
        panel.findChild<QLineEdit*>("--runs")->setText("100");
        emit window.workbench().why_wanted(1, "average");
        WindowMeter::wait_until(
            [&] { return panel.findChild<QLabel*>("answer status")->text() == "Done."; });
    });
    meter.report_hold("a replay", [&] {
        emit window.workbench().replay_wanted({[game = window.workbench().game().game()] {
            return record_bot(game, {1, 1, "novice", 1}, {});
        }});
        QTest::qWait(1000);
    });
    meter.report_hold("a sweep, charted as it runs", [&] {
        meter.show_page("Sweeps");
        QTest::qWait(100);
        meter.time_chart("chart", [&] { meter.find<QPushButton>("run").click(); });
        QTest::qWait(1000);
    });
    meter.report_hold("Overview", [&] {
        meter.show_page("Overview");
        QTest::qWait(1000);
        window.workbench().queue().cancel();
    });
    meter.report_hold("a search that opens most of Tune", [&] {
        meter.show_page("Tune");
        QTest::qWait(20);  // The click and the keys cannot come in one turn of the event loop.
        meter.find<QLineEdit>("search").setText("ed");
        QTest::qWait(3000);
        meter.find<QLineEdit>("search").clear();
    });
    meter.report_hold("help", [&] {
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
        QTest::keyClick(window.windowHandle(), Qt::Key_F1);
        QTest::qWait(500);
        meter.find<QWidget>("help").close();
    });
    for (const char* page : {"Variants", "Map", "Senses", "Data"}) {
        meter.report_hold(page, [&] {
            meter.show_page(page);
            QTest::qWait(500);
        });
    }
}

void time_game(WindowMeter& meter, MainWindow& window, const std::string& name, double limit,
               const Path& folder) {
    fmt::print("\n{}\n", name);
    GameDocument& game = window.workbench().game();
    meter.report_hold("opening it", [&] { game.open(name); });
    meter.report_hold("on Tune",
                      [&] { report_estimates(meter, "a value", time_values(meter, game), limit); });
    game.keep_variant("values", game.game());
    meter.report_hold("in the Editor", [&] {
        report_estimates(meter, "a stroke", time_strokes(meter, game), limit);
    });
    meter.report_hold("undoing", [&] { game.undo_stack().undo(); });
    game.keep_variant("plan", game.game());
    time_pages(meter, window);
    meter.report_hold("saving with two variants", [&] { game.save_as(folder / (name + ".toml")); });
}

int run_benchmark(const Path& results, const Path& folder) {
    MainWindow window;
    window.resize(1350, 730);
    window.show();
    WindowMeter meter(window);
    fmt::print("{:<52} {:>7} {:>9} {:>5}\n", "milliseconds", "elapsed", "processor", "limit");
    if (!results.empty()) {
        time_charts(meter, window, results);
        return 0;
    }
    window.start(folder / "results.db");
    QTest::qWait(500);
    time_game(meter, window, "aisle7", 150, folder);
    time_game(meter, window, "harbor-siege", 500, folder);
    fmt::print("\n{} missed\n", meter.misses());
    return meter.misses() > 0 ? 1 : 0;
}

}  // namespace
}  // namespace aislelab

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    aislelab::apply_theme();
    try {
        return aislelab::run_benchmark(argc > 1 ? argv[1] : "", folder.path().toStdString());
    } catch (const std::exception& error) {
        fmt::print(stderr, "window_benchmark: {}\n", error.what());
        return 2;
    }
}
