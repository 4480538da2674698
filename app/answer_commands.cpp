#include <algorithm>
#include <iostream>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/answers/methods.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

/// For reading, everything brief is printed. Otherwise standard output is one table, to be parsed.
void print_answer(const Answer& answer, const Arguments& arguments) {
    const bool aligned =
        parse_table_format(arguments.get("--format", "table")) == TableFormat::aligned;
    if (!aligned || arguments.has("--table")) {
        answer.table(arguments.get("--table", answer.tables.front().name))
            .write(*output_table(arguments));
        std::cerr << join(answer.findings, "\n") << '\n';
        return;
    }
    std::cout << answer.findings.front() << "\n\n";
    for (const AnswerTable& table : answer.tables) {
        if (!table.detail && !table.rows.empty()) {
            table.write(*output_table(arguments));
            std::cout << '\n';
        }
    }
    for (const std::string& finding : std::span(answer.findings).subspan(1)) {
        std::cout << finding << '\n';
    }
}

void check_presentation(const Arguments& arguments, const std::string& tables) {
    parse_table_format(arguments.get("--format", "table"));
    if (arguments.has("--table") &&
        std::ranges::count(split(tables, '|'), arguments.get("--table")) == 0) {
        throw InputError("--table " + arguments.get("--table") + ": expected one of " +
                         replace_all(tables, "|", ", "));
    }
    if (arguments.has("--chart") &&
        std::ranges::count(split("png,svg,pdf", ','), extension_of(arguments.get("--chart"))) ==
            0) {
        throw InputError("--chart " + arguments.get("--chart") +
                         ": a chart's file name ends in .png, .svg or .pdf");
    }
}

ExitStatus run_question(Question question, const std::vector<Option>& own,
                        const std::string& tables, const Arguments& arguments) {
    check_presentation(arguments, tables);
    question.sweep = sweep_options_from(arguments);
    for (const Option& option : own) {
        if (arguments.has(option.name) && option.name != "--vary") {
            question.own[option.name] = option.kind == Option::Kind::flag
                                            ? std::vector<std::string>(1)
                                            : arguments.all(option.name);
        }
    }
    try {
        const Answer answer = ask(question, interruptible(resolve_threads(question.sweep)),
                                  terminal_progress(question.method))
                                  .answer;
        print_answer(answer, arguments);
        if (arguments.has("--chart")) {
            save_figure_headless(answer.figure, arguments.get("--chart"));
        }
        return answer.met ? ExitStatus::done : ExitStatus::check_failed;
    } catch (const Interrupted&) {
        std::cerr << (question.sweep.db ? "\nInterrupted. The same command carries on from here.\n"
                                        : "\nInterrupted.\n");
        return ExitStatus::interrupted;
    }
}

/// `tables` are the names of the answer's, joined by '|'; `runs` says what --runs means here.
Command answer_command(const std::string& name, std::string summary, std::vector<Option> own,
                       const std::string& tables, const std::string& runs,
                       std::vector<std::string> examples) {
    own.push_back({"--chart", "FILE", "Draw the answer as .png, .svg or .pdf"});
    std::vector<Option> options = own;
    options.insert(
        options.end(),
        {{"--table", tables, "Print only this table"},
         {"--db", "FILE",
          "Store the runs and the answer in this results file, and reuse the runs that it has"},
         {"--events", "all|chases|none", "How much of each run to store (default: none)"}});
    options = with_simulation_options(with_shared({"--format"}, options));
    std::ranges::find(options, "--runs", &Option::name)->help = runs;
    return {
        name, std::move(summary), options, std::move(examples),
        [=](const Arguments& arguments) { return run_question({name}, own, tables, arguments); }};
}

std::vector<Option> with_side_b(std::vector<Option> own) {
    own.insert(
        own.begin(),
        {{"--with", "KEY=VALUE", "What side b changes, as --set takes it. Repeatable",
          Option::Kind::repeated},
         {"--with-game", "NAME|FILE", "The game of side b; --set applies to both sides"},
         {"--with-layout", "FILE", "The plan of side b, on every chosen night"},
         {"--with-map", "NAME=FIXTURE", "As --map, for that plan. Repeatable",
          Option::Kind::repeated},
         {"--margin", "M", "A difference shown to be within this is 'same' (default: 0.02)"}});
    return own;
}

}  // namespace

Command compare_command() {
    return answer_command(
        "compare",
        "Tell whether a change is real: two tunings, plans or stored sweeps on the same bots",
        with_side_b({{"--sweep-a", "ID|NAME", "Compare stored sweeps: the earlier one, in --db"},
                     {"--sweep-b", "ID|NAME", "The later one, in --db"},
                     {"--db-a", "FILE", "The results file of --sweep-a, if it is another"},
                     {"--at-a", "KEY=VALUE|N",
                      "One point of --sweep-a, by its values or its number. Repeatable",
                      Option::Kind::repeated},
                     {"--at-b", "KEY=VALUE|N", "One point of --sweep-b", Option::Kind::repeated},
                     {"--name-a", "NAME", "What the answer calls side a"},
                     {"--name-b", "NAME", "What it calls side b"},
                     {"--metric", "MEASURE", "What to compare (default: night, the escape rate)"},
                     {"--until-decided", "",
                      "Add bots to each row until its verdict is known; --runs is the most "
                      "(default: 12800)",
                      Option::Kind::flag}}),
        "verdicts|differences|flips", "Bots for each side, night and persona (default: 1000)",
        {"compare --with hunter.chase_speed=4.8",
         "compare --with-layout my-store.txt --nights 3 --chart change.png",
         "compare --with player.stamina=5 --metric chases --until-decided",
         "compare --db results.db --sweep-a 1 --sweep-b 2 --at-b hunter.chase_speed=5",
         "compare --db results.db --db-a friday.db --sweep-a baseline --sweep-b baseline"});
}

Command why_command() {
    return answer_command(
        "why", "Split the step from one night to another among the plan and the values that differ",
        {}, "effects|areas|hunters|losses", "Bots for each persona (default: 1000)",
        {"why --nights 2,3",
         "why --nights 2,3 --personas average --db results.db --chart why.png"});
}

Command sensitivity_command() {
    return answer_command(
        "sensitivity", "Rank parameters by their part in the escape rate's variance",
        {{"--vary", "KEY=LO:HI",
          "A parameter and its range; KEY alone for its assumed range, or all values of a flag or "
          "choice. Repeatable",
          Option::Kind::repeated},
         {"--samples", "N", "Groups of points in the design; best a power of two (default: 256)"}},
        "indices", "Bots for each point, night and persona (default: enough for 12 nights a point)",
        {"sensitivity --nights 3 --vary hunter.chase_speed=4:5 --vary player.stamina=2:8",
         "sensitivity --vary hunter.chase_range+=-2:2 --vary hunter.backs_off --chart ranks.png"});
}

Command solve_command() {
    return answer_command(
        "solve", "Find the smallest change that meets a target escape rate on each night",
        {{"--target", "R1,R2,...",
          "One rate for each chosen night (default: the middles of the game's target bands)"},
         {"--bands", "", "Aim at every chosen persona's own target band", Option::Kind::flag},
         {"--keep-checks", "", "Keep the game's checks passing", Option::Kind::flag},
         {"--step", "KEY=S", "Keep this value to multiples of S. Repeatable",
          Option::Kind::repeated},
         {"--adjust", "KEY=LO:HI", "A parameter that may move, and how far. Repeatable",
          Option::Kind::repeated},
         {"--per-night", "KEY", "Solve this one for each night, though the game gives it one value",
          Option::Kind::repeated},
         {"--one-value", "KEY",
          "Give this one a single value, shift or scale, though it differs by night",
          Option::Kind::repeated},
         {"--monotone", "", "Keep each ramp rising, or falling, from night to night",
          Option::Kind::flag},
         {"--tolerance", "T", "A rate this near its target meets it (default: 0.03)"},
         {"--out", "GAME.toml", "Write the solved game, or the nearest to it"}},
        "rates|changes|bands|checks",
        "Bots for each night and persona in the confirmation; the search scales with it (default: "
        "3600 a night in all)",
        {"solve --personas average --target 0.85,0.75,0.65,0.55,0.45,0.35 --adjust "
         "hunter.night_multiplier=0.8:1.5 --out tuned.toml",
         "solve --bands --keep-checks --adjust hunter.night_multiplier=0.8:1.5 --step "
         "hunter.night_multiplier=0.05",
         "solve --nights 3 --target 60% --adjust player.stamina=2:8 --adjust "
         "hunter.chase_speed=4:5 --out tuned.toml"});
}

Command assumptions_command() {
    return answer_command(
        "assumptions",
        "Find which conclusions survive the assumed values, and which values to measure",
        with_side_b(
            {{"--checks", "FILE|none",
              "The checks and constraints (default: the checks.toml beside the game)"},
             {"--samples", "N",
              "Scenarios to play (default: 96, or more for a game with many assumptions)"}}),
        "conclusions|values", "Bots for each scenario, night and persona (default: 30)",
        {"assumptions",
         "assumptions --personas average --with hunter.lose_time=2 --chart worth.png"});
}

Command calibrate_command() {
    return answer_command(
        "calibrate", "Fit the audience's mix of personas to playtest results",
        {{"PLAYTEST", "",
          "CSV with night and outcome, or night, attempts and escapes; the shipped 'synthetic'; or "
          "a results file with playtests (default: --db)"},
         {"--out", "GAME.toml", "Write the game with the fitted audience"}},
        "mix|nights", "Bots for each night and persona (default: 1000)",
        {"calibrate synthetic",
         "calibrate playtest.csv --personas novice,expert --out fitted.toml"});
}

Command check_command() {
    return answer_command(
        "check", "Test balance rules, as a gate for a game's CI",
        {{"CHECKS", "",
          "A file of checks, or the name of a shipped one (default: the checks.toml beside the "
          "game)"},
         {"--junit", "FILE", "Write the results as JUnit XML"},
         {"--strict", "", "Count an undecided check as failed", Option::Kind::flag}},
        "checks|parts", "Bots for each night and persona (default: 1000)",
        {"check", "check balance --game my-tuning.toml --junit checks.xml --strict"});
}

}  // namespace aislelab
