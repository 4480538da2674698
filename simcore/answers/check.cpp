#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "simcore/answers/judgement.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

struct JudgedCheck {
    const Check* check = nullptr;
    std::vector<CheckPart> parts;

    [[nodiscard]] CheckVerdict verdict() const { return weakest(parts).verdict(); }
};

std::vector<Field> part_row(const Check& check, const CheckPart& part) {
    std::vector<Field> row{check.name, std::string(name_in(check_verdict_names, part.verdict())),
                           part.subject};
    append_estimate(row, part.value);
    row.insert(row.end(),
               {part.wanted, check.constraint ? "constraint" : "balance", part.timeouts});
    return row;
}

/// XML cannot hold control characters.
std::string xml_safe(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return text;
}

/// An undecided check is skipped, or with `strict` a failure.
std::string junit_text(const std::vector<JudgedCheck>& judged, const std::string& game,
                       bool strict) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    int failures = 0;
    int skipped = 0;
    for (const JudgedCheck& one : judged) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") =
            one.check->constraint ? "aislelab.constraint" : "aislelab.balance";
        test.append_attribute("name") = xml_safe(one.check->name).c_str();
        if (one.verdict() != CheckVerdict::pass) {
            const bool failed = strict || one.verdict() == CheckVerdict::fail;
            ++(failed ? failures : skipped);
            test.append_child(failed ? "failure" : "skipped").append_attribute("message") =
                xml_safe(fmt::format("{}: {}", name_in(check_verdict_names, one.verdict()),
                                     part_sentence(weakest(one.parts))))
                    .c_str();
        }
        std::string lines;
        for (const CheckPart& part : one.parts) {
            lines += fmt::format("{}: {}\n", name_in(check_verdict_names, part.verdict()),
                                 part_sentence(part));
        }
        test.append_child("system-out").text() = xml_safe(lines).c_str();
    }
    suite.append_attribute("name") = xml_safe(game).c_str();
    suite.append_attribute("tests") = static_cast<int>(judged.size());
    suite.append_attribute("failures") = failures;
    suite.append_attribute("errors") = 0;
    suite.append_attribute("skipped") = skipped;
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

std::vector<std::string> check_findings(const std::vector<JudgedCheck>& judged) {
    const auto count = [&](CheckVerdict verdict) {
        return std::ranges::count(judged, verdict, &JudgedCheck::verdict);
    };
    std::vector<std::string> lines{fmt::format(
        "Of {}: {} passed, {} failed, {} undecided.", counted(std::ssize(judged), "check"),
        count(CheckVerdict::pass), count(CheckVerdict::fail), count(CheckVerdict::undecided))};
    for (const CheckVerdict verdict : {CheckVerdict::fail, CheckVerdict::undecided}) {
        for (const JudgedCheck& one : judged) {
            if (one.verdict() == verdict) {
                lines.push_back(
                    fmt::format("\"{}\" {}: {}.", one.check->name,
                                verdict == CheckVerdict::fail ? "fails" : "is undecided",
                                part_sentence(weakest(one.parts))));
            }
        }
    }
    if (std::ranges::any_of(judged, [](const JudgedCheck& one) { return one.check->constraint; })) {
        lines.emplace_back(
            "Constraints are claims that the assumed values were chosen to meet: passing them is "
            "no evidence that those values are right.");
    }
    return lines;
}

}  // namespace

Reply check(const Question& question, Lab& lab) {
    const CheckFile file = read_checks(question, question.one("CHECKS"));
    if (file.checks.empty()) {
        throw InputError(
            file.path.empty()
                ? "the game has no checks.toml beside it; name a file of checks"
                : file.path.string() +
                      reworded(file.question.plain_sweep(1).game.words,
                               ": no check is about the chosen {levels} and personas"));
    }
    SweepSpec spec = file.question.plain_sweep(usual_check_runs);
    spec.name = "check";
    spec.nights.clear();
    spec.personas.clear();
    const std::vector<const Measure*> measures = widen_for_checks(spec, file.checks);
    lab.expect(spec.run_count());
    const Outcomes outcomes = spec.nights.empty() ? Outcomes(spec, {}) : lab.play(spec, measures);

    AnswerTable summary{"checks",
                        split("check,verdict,subject,value,low,high,wanted,kind,timeouts", ',')};
    AnswerTable parts{"parts", summary.columns, {}, true};
    std::vector<JudgedCheck> judged;
    std::vector<IntervalRow> rows;
    for (const Check& one : file.checks) {
        judged.push_back({&one, judge(one, outcomes, 1)});
        const CheckPart& decisive = weakest(judged.back().parts);
        summary.rows.push_back(part_row(one, decisive));
        // A check with vast room would squash the others flat.
        const auto capped = [](double room) { return std::clamp(room, -1.0, 1.0); };
        rows.push_back({one.name,
                        {{static_cast<std::size_t>(decisive.verdict()),
                          {capped(decisive.room.value), capped(decisive.room.low),
                           capped(decisive.room.high)}}}});
        for (const CheckPart& part : judged.back().parts) {
            parts.rows.push_back(part_row(one, part));
        }
    }
    Figure figure = answer_figure(
        "Balance checks",
        "Each check where it is weakest · 95% intervals · left of the line, it is broken", spec,
        spec.nights.empty() ? "from the speed formula"
                            : counted(spec.runs, "bot") +
                                  reworded(spec.game.words, " for each {level} and persona"));
    plot_intervals(
        figure, rows, {{"fail", hues::red}, {"undecided", hues::grey}, {"pass", hues::green}},
        "Room to spare (points of a rate, or else a share of the limit; shown up to 100%)", {0});
    const bool strict = question.has("--strict");
    const CheckVerdict worst = std::ranges::min(judged, {}, &JudgedCheck::verdict).verdict();
    const bool met = worst == CheckVerdict::pass || (worst == CheckVerdict::undecided && !strict);
    Answer answer{"check", check_findings(judged), {summary, parts}, figure, met};
    note_timeouts(answer, outcomes);
    return {answer, {}, junit_text(judged, spec.game.name, strict)};
}

}  // namespace aislelab
