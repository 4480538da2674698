// Reports and replays as a browser shows them. Each page gets a script that acts as a reader would.
#include <QStandardPaths>

#include <fmt/format.h>
#include <unistd.h>

#include "simcore/base/text.h"
#include "tests/app/program.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

constexpr std::string_view scrubbing = R"(
  const [button, slider] = document.querySelector(".controls").children;
  const film = document.querySelector("svg[data-seconds]");
  const place = () => { const m = film.querySelector(".player").getCTM(); return m.e + " " + m.f; };
  const scrub = (time) => { slider.value = time; slider.dispatchEvent(new Event("input")); return place(); };
  notes.push("plays " + !film.animationsPaused());
  notes.push("moves " + (scrub(0) !== scrub(Number(slider.max))));
  notes.push("paused " + film.animationsPaused());
  button.click();
  notes.push("resumed " + !film.animationsPaused());
  notes.push("named " + film.textContent.includes("<img onerror=alert(1)> ]]" + "> & co"));
)";

class Browser : public Program {
protected:
    void SetUp() override {
        if (chromium_.empty()) {
            GTEST_SKIP() << "chromium is not installed";
        }
        folder.write(
            "game.toml",
            "base = 'aisle7'\nname = \"<img onerror=alert(1)> ]]> & co\\u0001</script>\"\n");
        output_of(
            "sweep --db r.db --game game.toml --nights 1 --personas average --runs 2 --set "
            "shift.time_limit=8");
    }

    /// What `script` has pushed on `notes` once the page has loaded.
    std::string notes_on(const std::string& file, const std::string& last_tag,
                         const std::string& script) {
        std::string page = folder.read(file);
        page.insert(
            page.rfind(last_tag),
            fmt::format(
                R"(<script>addEventListener("load", () => setTimeout(() => {{ const notes = []; {}
                        document.documentElement.setAttribute("notes", notes.join(", ")); }}, 50));</script>)",
                last_tag == "</svg>" ? "/*<![CDATA[*/" + script + "/*]]>*/" : script));
        folder.write("read-" + file, page);
        Words words = split(
            "--headless --disable-gpu --disable-quic --no-first-run "
            "--disable-background-networking "
            "--disable-component-update --disable-sync --window-size=500,800 "
            "--virtual-time-budget=1000 --dump-dom",
            ' ');
        words.insert(words.end(), {"--user-data-dir=" + (folder / "profile").string(),
                                   (folder / ("read-" + file)).string()});
        if (geteuid() == 0) {
            words.emplace_back("--no-sandbox");
        }
        QProcess process;
        start(process, words, chromium_.c_str());
        process.waitForFinished(120'000);
        const std::string dom = process.readAllStandardOutput().toStdString();
        const std::size_t start = std::min(dom.find(" notes=\""), dom.size());
        return dom.substr(start, dom.find('>', start) - start);
    }

private:
    std::string chromium_ = QStandardPaths::findExecutable("chromium").toStdString();
};

TEST_F(Browser, AReportShowsValuesFitsAPhoneAndPlaysItsRuns) {
    output_of("report r.db --out r.html");
    const std::string pointing = R"js(
      const box = document.querySelector(".narrow rect");
      box.scrollIntoView();
      const {x, y, width} = box.getBoundingClientRect();
      const at = {clientX: x + width / 2, clientY: y + width / 2, bubbles: true};
      document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new PointerEvent("pointermove", at));
      notes.push("tip " + document.querySelector("#tip:not([hidden])").textContent);
      notes.push("fits " + (document.documentElement.scrollWidth <= innerWidth));
      notes.push("injected " + document.querySelectorAll("[onerror]").length);
      notes.push("fetched " + performance.getEntriesByType("resource").length);)js";
    EXPECT_THAT(
        notes_on("r.html", "</body>", pointing + std::string(scrubbing)),
        mentions("tip average", "0.0% (0.0% to 65.8%), 2 bots", "fits true", "injected 0",
                 "fetched 0", "plays true, moves true, paused true, resumed true, named true"));
}

TEST_F(Browser, AReplayPlaysAlone) {
    const std::string run_id =
        split(output_of("export r.db --format csv --sql", {"SELECT min(run_id) FROM runs"}), '\n')
            .at(1);
    output_of(fmt::format("replay r.db {} --out run.svg", run_id));
    EXPECT_THAT(notes_on("run.svg", "</svg>", std::string(scrubbing)),
                mentions("plays true, moves true, paused true, resumed true, named true"));
    expect_refusal(2, ".svg", fmt::format("replay r.db {} --out run.gif", run_id));
}

}  // namespace
}  // namespace aislelab
