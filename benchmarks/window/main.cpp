// How long the real window takes to show each thing, off screen, on a results file of your choice;
// and how soon it answers an edit of each shipped game.
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <fmt/format.h>

#include "simcore/figures/chart_request.h"
#include "ui/charts/figure_view.h"
#include "ui/shell/main_window.h"

namespace aislelab {
namespace {

constexpr int longest_wait_ms = 60'000;
constexpr int edits_timed = 9;

class Stopwatch {
public:
    explicit Stopwatch(MainWindow& window) : window_(&window) {}

    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name) const {
        return *window_->findChild<Widget*>(name);
    }

    void show_page(const QString& name) const {
        auto& rail = find<QListWidget>("pages");
        rail.setCurrentItem(rail.findItems(name, Qt::MatchExactly).at(0));
    }

    /// Milliseconds from `action` until the chart has painted a new figure that `is_wanted`.
    qint64 time(const QString& chart, const std::function<void()>& action,
                const std::function<bool(const Figure&)>& is_wanted = &Figure::has_data) const {
        auto& view = find<FigureView>(chart);
        const Figure before = view.figure();
        QElapsedTimer clock;
        clock.start();
        action();
        while ((view.figure() == before || !is_wanted(view.figure())) &&
               clock.elapsed() < longest_wait_ms) {
            QTest::qWait(1);
        }
        view.viewport()->repaint();
        return clock.elapsed();
    }

    [[nodiscard]] std::int64_t bots_on(const QString& chart) const {
        return find<FigureView>(chart).figure().panels[0].series[0].points[0].bots;
    }

    /// Times each other entry of a combo box, and gives the slowest.
    [[nodiscard]] std::string slowest_of(const QString& chart, const QString& choice) const {
        auto& box = find<QComboBox>(choice);
        std::pair<qint64, QString> slowest;
        for (int row = box.count() - 1; row >= 0; --row) {
            if (row != box.currentIndex()) {
                const qint64 taken = time(
                    chart, [&] { box.setCurrentIndex(row); }, [](const Figure&) { return true; });
                slowest = std::max(slowest, {taken, box.currentText()});
            }
        }
        return fmt::format("{} ms ({})", slowest.first, slowest.second.toStdString());
    }

private:
    MainWindow* window_;
};

void time_charts(const Stopwatch& watch) {
    fmt::print("first sweep chart: {} ms\n",
               watch.time("chart", [&] { watch.show_page("Sweeps"); }));
    auto& against = watch.find<QComboBox>("against");
    for (int row = 0; row < against.count(); ++row) {
        if (row != against.currentIndex()) {
            watch.time("chart", [&] { against.setCurrentIndex(row); });
        }
        fmt::print("slowest chart against {}: {}\n", against.currentText().toStdString(),
                   watch.slowest_of("chart", "metric"));
    }
    fmt::print("first map: {} ms\n", watch.time("map", [&] { watch.show_page("Map"); }));
    fmt::print("slowest map of counts: {}\n", watch.slowest_of("map", "map of"));
    watch.time("map", [&] { watch.find<QComboBox>("map scale").setCurrentIndex(1); });
    fmt::print("slowest map per visit: {}\n", watch.slowest_of("map", "map of"));
}

/// The longest time for which the UI thread did not get back to its events.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&timer_, &QTimer::timeout,
                         [this] { longest_ = std::max(longest_, since_.restart()); });
        since_.start();
        timer_.start(1);
    }

    void report(std::string_view what) {
        QTest::qWait(300);
        fmt::print("longest hold on the UI thread, {}: {} ms\n", what, std::exchange(longest_, 0));
    }

private:
    QTimer timer_;
    QElapsedTimer since_;
    qint64 longest_ = 0;
};

void print_times(std::string_view what, std::vector<qint64> times) {
    std::ranges::sort(times);
    fmt::print("first estimate after {}: median {} ms, slowest {} ms\n", what,
               times[times.size() / 2], times.back());
}

void time_values(const Stopwatch& watch, GameDocument& game) {
    fmt::print("first curve on the Tune page: {} ms\n",
               watch.time("tune curve", [&] { watch.show_page("Tune"); }));
    std::vector<qint64> times;
    for (int step = 1; step <= edits_timed; ++step) {
        const std::int64_t bots = watch.bots_on("tune curve");
        // A first estimate is known by having fewer bots than the last.
        std::ignore = QTest::qWaitFor([&] { return watch.bots_on("tune curve") > 2 * bots; },
                                      longest_wait_ms);
        const std::int64_t settled = watch.bots_on("tune curve");
        times.push_back(watch.time(
            "tune curve",
            [&] { game.change({"hunter.chase_speed", Operator::set, {3.25 + step / 10.0}}); },
            [&](const Figure& curve) {
                return curve.panels[0].series[0].points[0].bots < settled;
            }));
    }
    print_times("changing a value", times);
}

void time_strokes(const Stopwatch& watch, GameDocument& game) {
    watch.show_page("Editor");
    const QLabel& rate = watch.find<QLabel>("plan rate");
    std::vector<qint64> times;
    for (int step = 0; step < edits_timed; ++step) {
        QTest::qWait(200);
        Layout plan = *game.game().layout(1);
        plan.parts.layer(PlanLayer::ambient)
            .assign(plan.letters.size(), static_cast<char>('1' + step % 2));
        QElapsedTimer clock;
        clock.start();
        game.set_plan(1, plan, "painting");
        while (!rate.isEnabled() && clock.elapsed() < longest_wait_ms) {
            QTest::qWait(1);
        }
        times.push_back(clock.elapsed());
    }
    print_times("a stroke in the editor", times);
}

void time_editing(MainWindow& window, const std::string& name, const Path& folder) {
    fmt::print("\n{}\n", name);
    const Stopwatch watch(window);
    GameDocument& game = window.workbench().game();
    StallMeter stalls;
    game.open(name);
    stalls.report("opening it");
    time_values(watch, game);
    stalls.report("on Tune");
    game.keep_variant("values", game.game());
    time_strokes(watch, game);
    stalls.report("in the editor");
    game.keep_variant("plan", game.game());
    for (const char* page : {"Variants", "Answers", "Sweeps", "Senses", "Overview"}) {
        watch.show_page(page);
        stalls.report(page);
    }
    game.save_as(folder / (name + ".toml"));
    stalls.report("saving with two variants");
}

}  // namespace
}  // namespace aislelab

int main(int argc, char** argv) {
    if (argc != 2) {
        fmt::print(stderr, "usage: window_benchmark RESULTS.db\n");
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    aislelab::apply_theme();
    aislelab::MainWindow window;
    window.resize(1350, 730);
    window.show();
    const aislelab::Stopwatch watch(window);
    fmt::print("overview: {} ms\n",
               watch.time("difficulty", [&] { window.start(argv[1], argv[1]); }));
    aislelab::time_charts(watch);
    for (const char* game : {"aisle7", "harbor-siege"}) {
        aislelab::time_editing(window, game, settings.path().toStdString());
    }
    return 0;
}
