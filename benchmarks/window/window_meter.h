#pragma once

#include <QElapsedTimer>
#include <QTest>
#include <QTimer>
#include <ctime>

#include <fmt/format.h>
#define BOOST_CHRONO_HEADER_ONLY
#include <boost/chrono/thread_clock.hpp>

#include "ui/charts/figure_view.h"
#include "ui/shell/main_window.h"

namespace aislelab {

/// In milliseconds. On a busy machine the processor's time is the better guide.
struct Timing {
    double elapsed = 0;
    double processor = 0;

    friend auto operator<=>(const Timing&, const Timing&) = default;
};

/// Works the real window, and times what it shows and how long it keeps the user waiting.
class WindowMeter {
public:
    explicit WindowMeter(MainWindow& window) : window_(&window) {
        QObject::connect(&tick_, &QTimer::timeout, [this] { note_hold(); });
        tick_.setTimerType(Qt::PreciseTimer);
        tick_.start(1);
        since_tick_.start();
    }

    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name) const {
        return *window_->findChild<Widget*>(name);
    }

    void show_page(const QString& name) const {
        auto& rail = find<QListWidget>("pages");
        rail.setCurrentItem(rail.findItems(name, Qt::MatchExactly).at(0));
    }

    static void wait_until(const std::function<bool()>& done) {
        const QDeadlineTimer deadline(120'000);
        while (!done()) {
            if (deadline.hasExpired()) {
                throw std::runtime_error("the window did not show what was awaited");
            }
            QTest::qWait(1);
        }
    }

    /// From `action` until `shown` is painted with what `is_done` waits for. The processor's time
    /// is that of all threads.
    static Timing time(QWidget& shown, const std::function<void()>& action,
                       const std::function<bool()>& is_done) {
        QElapsedTimer clock;
        clock.start();
        const std::clock_t start = std::clock();
        action();
        wait_until(is_done);
        shown.repaint();
        return {static_cast<double>(clock.nsecsElapsed()) / 1e6,
                1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
    }

    /// Until the chart has another figure, with data unless it `may_be_empty`.
    Timing time_chart(const QString& chart, const std::function<void()>& action,
                      bool may_be_empty = false) const {
        auto& view = find<FigureView>(chart);
        const Figure before = view.figure();
        return time(*view.viewport(), action, [&] {
            return view.figure() != before && (may_be_empty || view.figure().has_data());
        });
    }

    /// Prints a line, and counts a miss if there is a limit.
    void report(const std::string& what, Timing timing, double limit = 0) {
        const bool is_missed = limit > 0 && timing.elapsed >= limit;
        misses_ += is_missed ? 1 : 0;
        fmt::print("{:<52} {:>7.0f} {:>9.0f} {:>5} {}\n", what, timing.elapsed, timing.processor,
                   limit > 0 ? fmt::format("{}", limit) : "", is_missed ? "MISSED" : "");
        std::fflush(stdout);
    }

    /// Reports the longest time, during `action` and just after, for which the UI thread did not
    /// get back to its events. The processor's time is that thread's own.
    void report_hold(const std::string& what, const std::function<void()>& action) {
        constexpr double limit = 100;
        note_hold();
        longest_ = {};
        action();
        QTest::qWait(400);
        report("longest hold, " + what, longest_, limit);
    }

    [[nodiscard]] int misses() const { return misses_; }

private:
    using ThreadClock = boost::chrono::thread_clock;

    void note_hold() {
        const ThreadClock::time_point now = ThreadClock::now();
        const boost::chrono::duration<double, boost::milli> used = now - std::exchange(used_, now);
        longest_ = {std::max(longest_.elapsed, static_cast<double>(since_tick_.restart())),
                    std::max(longest_.processor, used.count())};
    }

    MainWindow* window_;
    QTimer tick_;
    QElapsedTimer since_tick_;
    ThreadClock::time_point used_ = ThreadClock::now();
    Timing longest_;
    int misses_ = 0;
};

}  // namespace aislelab
