// How long the real window takes to show each thing, off screen, on a results file of your choice.
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <fmt/format.h>

#include "simcore/figures/chart_request.h"
#include "ui/charts/figure_view.h"
#include "ui/shell/main_window.h"

namespace aislelab {
namespace {

constexpr int longest_wait_ms = 60'000;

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

void time_tuning(const Stopwatch& watch, GameDocument& game) {
    fmt::print("first curve on the Tune page: {} ms\n",
               watch.time("tune curve", [&] { watch.show_page("Tune"); }));
    std::vector<qint64> times;
    for (int step = 1; step <= 15; ++step) {
        QTest::qWait(400);
        const std::int64_t bots =
            watch.find<FigureView>("tune curve").figure().panels[0].series[0].points[0].bots;
        times.push_back(watch.time(
            "tune curve",
            [&] { game.change({"hunter.chase_speed", Operator::set, {3.25 + step / 10.0}}); },
            [&](const Figure& curve) { return curve.panels[0].series[0].points[0].bots < bots; }));
    }
    std::ranges::sort(times);
    fmt::print("first estimate after a change: median {} ms, slowest {} ms\n",
               times[times.size() / 2], times.back());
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
    aislelab::apply_theme();
    aislelab::MainWindow window;
    window.resize(1350, 730);
    window.show();
    const aislelab::Stopwatch watch(window);
    fmt::print("overview: {} ms\n",
               watch.time("difficulty", [&] { window.start(argv[1], argv[1]); }));
    aislelab::time_charts(watch);
    aislelab::time_tuning(watch, window.workbench().game());
    return 0;
}
