#pragma once

#include <QComboBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

#include <gtest/gtest.h>

#include "ui/charts/figure_view.h"
#include "ui/shell/main_window.h"

namespace aislelab {

/// The real window, off screen, on an empty results file, with ways to use it as a person does.
class WindowTest : public testing::Test {
protected:
    static void SetUpTestSuite();
    void SetUp() override;

    template <typename Widget>
    Widget& find(const QString& name) {
        // Tune builds its rows a few at a time.
        if (window->findChild<Widget*>(name) == nullptr &&
            !wait_until([&] { return window->findChild<Widget*>(name) != nullptr; })) {
            throw std::logic_error("no widget named " + name.toStdString());
        }
        return *window->findChild<Widget*>(name);
    }

    /// Keeps the event loop going until `done`; false after a minute.
    static bool wait_until(const std::function<bool()>& done) {
        return QTest::qWaitFor(done, 60'000);
    }

    /// Another window takes this one's place, which gets no chance to close.
    void start_again(const Path& file = {});
    GameDocument& document() { return window->workbench().game(); }

    /// Clicks a page's name in the rail.
    void go_to(const QString& page);
    void press(const QString& keys);
    /// The widget must be on show.
    void click(const QString& name);
    /// Clicks a value of a chart, by its place among the chart's values.
    void click_value(const QString& chart_name, std::size_t value);
    /// Opens a button's menu and picks an entry.
    void pick_from_menu(const QString& button, const QString& entry);
    bool label_comes_to_hold(const QString& name, const QString& text);
    void type_number(const QString& name, const QString& text);
    /// Opens a combo box and picks the entry that starts with `label`.
    void pick(const QString& name, const QString& label);
    /// Types a path into the file dialog that is open, and presses Enter.
    void answer_file_dialog(const Path& path);
    /// Types over the text in the prompt that is open, and presses Enter.
    void answer_prompt(const QString& text);
    /// On the editor's plan.
    void drag(Coord from, Coord to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers keys = {});

    /// On the Sweeps page: nights 1 and 2 with this many average bots.
    void describe_small_sweep(int bots);
    /// Presses Run sweep, and waits until the chart shows the finished sweep.
    void run_and_wait();

    /// The pages need no scrolling.
    bool pages_fit();
    const Figure& chart() { return find<FigureView>("chart").figure(); }
    /// The banner's text; empty while it is hidden.
    QString problem();
    [[nodiscard]] Path in_folder(const std::string& name) const;
    /// The first column of a query on the results file, joined by commas.
    [[nodiscard]] std::string query(const std::string& sql) const;

    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;
};

}  // namespace aislelab
