#include <limits>

#include <fmt/format.h>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/answers/audit.h"
#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_options.h"

namespace aislelab {
namespace {

/// A table for reading names only the first few squares.
std::string squares_text(const std::vector<Coord>& squares, bool abridged) {
    const std::size_t shown = abridged ? std::min<std::size_t>(squares.size(), 4) : squares.size();
    std::vector<std::string> texts;
    for (const Coord square : std::span(squares).first(shown)) {
        texts.push_back(fmt::format("{},{}", square.column, square.row));
    }
    return join(texts, " ") +
           (shown < squares.size() ? fmt::format(" and {} more", squares.size() - shown) : "");
}

void write_findings(const std::vector<AuditFinding>& findings, bool abridged, TableSink& sink) {
    sink.begin({"severity", "kind", "column", "row", "squares", "message"});
    for (const AuditFinding& finding : findings) {
        std::vector<Field> row{std::string(name_in(severity_names, finding.severity)),
                               finding.kind,
                               {},
                               {},
                               squares_text(finding.squares, abridged),
                               finding.message};
        if (!finding.squares.empty()) {
            row[2] = std::int64_t{finding.squares.front().column};
            row[3] = std::int64_t{finding.squares.front().row};
        }
        sink.add(row);
    }
    sink.end();
}

ExitStatus run_layout_audit(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const SweepOptions options = sweep_options_from(arguments);
    Game game = resolve_game(options);
    const auto whole = [&](const std::string& name, int fallback, std::int64_t low,
                           std::int64_t high) {
        return located(name, [&] {
            return static_cast<int>(
                parse_whole_number(arguments.get(name, std::to_string(fallback)), low, high));
        });
    };
    const int night = whole("--night", 1, 1, game.night_count());
    const int bots = whole("--runs", usual_probe_bots, 0, limits::runs);
    const std::int64_t seed = resolve_seed(options);
    const RunControl control = interruptible(resolve_threads(options));
    game.set_layout(night,
                    find_layout(game, {arguments.get("FILE"), arguments.get("FILE")}, options));

    std::vector<AuditFinding> findings = audit_plan(
        game, night,
        arguments.has("--all") ? std::numeric_limits<std::size_t>::max() : usual_sight_pairs);
    if (!has_errors(findings)) {
        std::ranges::copy(audit_with_probes(game, night, bots, seed, control),
                          std::back_inserter(findings));
        stable_sort_by(findings, &AuditFinding::severity);
    }
    if (control.stopped()) {
        return ExitStatus::interrupted;
    }
    write_findings(findings, arguments.get("--format", "table") == "table", *output);
    return has_errors(findings) ? ExitStatus::check_failed : ExitStatus::done;
}

}  // namespace

Command layout_audit_command() {
    return {"audit",
            "List a plan's problems, worst first; fails if it cannot be played",
            with_shared({"--game", "--set", "--map", "--seed", "--threads", "--format"},
                        {{"FILE", "", "A plan: a file, or the name of one of the game's",
                          Option::Kind::required},
                         {"--night", "N", "Use this night's values (default: 1)"},
                         {"--runs", "N", "Bots for each probe persona; 0 for none (default: 300)"},
                         {"--all", "",
                          "List every pair of squares with one-way sight, and not just the nearest",
                          Option::Kind::flag}}),
            {"layout audit store.tmx --night 4",
             "layout audit 1-corner-market --runs 0 --all --format csv"},
            run_layout_audit};
}

}  // namespace aislelab
