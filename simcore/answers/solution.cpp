#include "simcore/answers/solution.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/wording.h"
#include "simcore/base/text.h"
#include "simcore/figures/selection.h"

namespace aislelab {
namespace {

/// One persona's band on one night, and the confirmed rate.
struct JudgedBand {
    Cell cell;
    Interval band;
    Estimate rate;

    [[nodiscard]] bool holds() const { return band.contains(rate.value); }
    [[nodiscard]] bool too_hard() const { return rate.value < band.low; }
    [[nodiscard]] std::string text() const {
        return fmt::format("{} bots ({}, for a band of {} to {}%)", cell.persona,
                           percent_text(rate.value), short_text(100 * band.low),
                           short_text(100 * band.high));
    }
};

class SolutionWriter {
public:
    SolutionWriter(const Solution& solution, const Search& search)
        : solution_(&solution),
          search_(&search),
          spec_(&solution.spec),
          words_(spec_->game.words),
          mix_(Mix::of(spec_->game, spec_->personas)),
          game_(search.proposal()) {
        for (const int night : spec_->nights) {
            for (const std::string& persona : spec_->personas) {
                if (const RateTarget* target = find_target(game_, persona)) {
                    const Cell cell{1, night, persona};
                    bands_.push_back(
                        {cell, target->nights[night - 1], solution.confirmed.rate(cell)});
                }
            }
        }
    }

    [[nodiscard]] Answer answer() const {
        std::vector<int> all_nights(game_.night_count());
        std::iota(all_nights.begin(), all_nights.end(), 1);
        AnswerTable changes = game_differences(spec_->game, game_, all_nights);
        changes.name = "changes";
        changes.columns = {"parameter", "before", "after"};
        Answer answer{"solve", {}, {rates(), changes, bands(), checks()}, figure()};
        if (solution_->goal.bands) {
            std::swap(answer.tables[0], answer.tables[2]);
            answer.tables[2].detail = true;
        }
        answer.met = solution_->goal.bands ? missed_bands() == 0 : misses("out of reach").empty();
        const bool aims_met = answer.met;
        answer.met = aims_met && (!solution_->keep_checks || checks_not_passing().empty());
        answer.findings = {headline()};
        add_band_conflicts(answer.findings);
        add_check_findings(answer.findings);
        add_lever_findings(answer.findings, aims_met);
        answer.findings.push_back(
            fmt::format("The rates were confirmed on seed {}, which the search never saw.",
                        solution_->confirmed.spec().seed));
        note_timeouts(answer, solution_->confirmed);
        return answer;
    }

private:
    [[nodiscard]] Estimate mixed(std::size_t index) const {
        return solution_->confirmed.rate(1, spec_->nights[index], mix_);
    }

    [[nodiscard]] std::string verdict_on(std::size_t index) const {
        const SolveGoal& goal = solution_->goal;
        if (goal.bands) {
            return std::ranges::all_of(bands_,
                                       [&](const JudgedBand& one) {
                                           return one.cell.night != spec_->nights[index] ||
                                                  one.holds();
                                       })
                       ? "met"
                       : "out of reach";
        }
        const Estimate rate = mixed(index);
        const double target = goal.targets[index];
        if (std::abs(rate.value - target) <= goal.tolerance + 1e-12) {
            return "met";
        }
        const bool clearly =
            rate.low > target + goal.tolerance || rate.high < target - goal.tolerance;
        return clearly || std::abs(search_->predicted(index) - target) > goal.tolerance
                   ? "out of reach"
                   : "undecided";
    }

    [[nodiscard]] std::vector<std::string> misses(std::string_view verdict) const {
        std::vector<std::string> texts;
        for (std::size_t i = 0; i < spec_->nights.size(); ++i) {
            if (verdict_on(i) == verdict) {
                texts.push_back(phrase(words_, "{level} {} ({} for a target of {})",
                                       spec_->nights[i], percent_text(mixed(i).value),
                                       percent_text(solution_->goal.targets[i])));
            }
        }
        return texts;
    }

    [[nodiscard]] std::int64_t missed_bands() const {
        return std::ranges::count(bands_, false, &JudgedBand::holds);
    }

    [[nodiscard]] std::vector<const RecheckedRule*> checks_not_passing() const {
        std::vector<const RecheckedRule*> rules;
        for (const RecheckedRule& rule : solution_->checks) {
            if (rule.after.verdict() != CheckVerdict::pass) {
                rules.push_back(&rule);
            }
        }
        return rules;
    }

    [[nodiscard]] std::string mean_text() const {
        if (const std::vector<std::string> unreached = misses("out of reach"); !unreached.empty()) {
            return fmt::format("Out of reach: the nearest values found for {} miss {}", mix_.text(),
                               listed_text(unreached, 6));
        }
        if (const std::vector<std::string> undecided = misses("undecided"); !undecided.empty()) {
            return fmt::format("Too few bots (raise --runs) to tell whether {} meet {}",
                               mix_.text(), listed_text(undecided, 6));
        }
        double worst = 0;
        for (std::size_t i = 0; i < spec_->nights.size(); ++i) {
            worst = std::max(worst, std::abs(mixed(i).value - solution_->goal.targets[i]));
        }
        return phrase(
            words_, "The {}rate of {} is within {:.1f} points of its target on each chosen {level}",
            mix_.personas.size() > 1 ? "mean " : "", mix_.text(), 100 * worst);
    }

    [[nodiscard]] std::string headline() const {
        const std::string all = counted(std::ssize(bands_), "persona band");
        std::vector<std::string> parts;
        if (!solution_->goal.bands) {
            parts.push_back(mean_text());
        }
        if (missed_bands() > 0) {
            parts.push_back(fmt::format(
                "{}{} of the game's {} {} missed",
                solution_->goal.bands ? "Out of reach: at the nearest values found, " : "",
                missed_bands(), all, missed_bands() == 1 ? "is" : "are"));
        } else if (!bands_.empty()) {
            parts.push_back(fmt::format("each of the game's {} holds", all));
        }
        if (const auto open = std::ssize(checks_not_passing()); !solution_->checks.empty()) {
            const std::string checks = counted(std::ssize(solution_->checks), "check");
            parts.push_back(open == 0 ? fmt::format("each of its {} passes", checks)
                                      : fmt::format("{} of its {} {} not pass", open, checks,
                                                    open == 1 ? "does" : "do"));
        }
        return capitalised(join(parts, "; ")) + '.';
    }

    void add_band_conflicts(std::vector<std::string>& lines) const {
        for (const int night : spec_->nights) {
            std::vector<std::string> hard;
            std::vector<std::string> easy;
            for (const JudgedBand& one : bands_) {
                if (one.cell.night == night && !one.holds()) {
                    (one.too_hard() ? hard : easy).push_back(one.text());
                }
            }
            if (!hard.empty() && !easy.empty()) {
                lines.push_back(phrase(words_,
                                       "On {level} {} the bands conflict: it is too hard for {}, "
                                       "and too easy for {}.",
                                       night, listed_text(hard), listed_text(easy)));
            } else if (!hard.empty() || !easy.empty()) {
                lines.push_back(phrase(
                    words_, "{Level} {} is too {} for {}.{}", night, hard.empty() ? "easy" : "hard",
                    listed_text(hard.empty() ? easy : hard), conflict_text(night)));
            }
        }
        if (missed_bands() > 0 && !solution_->goal.bands) {
            lines.emplace_back("--bands aims at each persona's own band.");
        }
    }

    /// What stands in the way of the night's first band that is missed.
    [[nodiscard]] std::string conflict_text(int night) const {
        if (!solution_->goal.bands) {
            return {};
        }
        const auto missed = std::ranges::find_if(
            bands_, [&](const JudgedBand& one) { return one.cell.night == night && !one.holds(); });
        const auto aim = static_cast<std::size_t>(missed - bands_.begin());
        const std::optional<Conflict> found = search_->conflict(aim, missed->too_hard());
        if (!found) {
            return missed->rate.low <= missed->band.high && missed->rate.high >= missed->band.low
                       ? " That is within chance of the band, so more bots (--runs) may meet it."
                       : " No value that may move takes it further.";
        }
        const std::string change = fmt::format("{} {}", found->raises ? "Raising" : "Lowering",
                                               solution_->levers[found->lever].span.key);
        return found->aim == aim
                   ? fmt::format(" {} by a step overshoots, so try a finer one.", change)
                   : fmt::format(" {} would help, but conflicts with {}.", change,
                                 solution_->goal.goal.aims[found->aim].name);
    }

    void add_check_findings(std::vector<std::string>& lines) const {
        for (const RecheckedRule* rule : checks_not_passing()) {
            lines.push_back(
                fmt::format("The check \"{}\" {} before, and {} with these values: {}.", rule->name,
                            rule->before == CheckVerdict::pass ? "passed" : "did not pass",
                            rule->after.verdict() == CheckVerdict::fail ? "fails" : "is undecided",
                            part_sentence(rule->after)));
        }
        if (!checks_not_passing().empty() && !solution_->keep_checks) {
            lines.emplace_back("--keep-checks keeps to them.");
        }
    }

    void add_lever_findings(std::vector<std::string>& lines, bool aims_met) const {
        for (std::size_t i = 0; i < solution_->levers.size(); ++i) {
            const Lever& lever = solution_->levers[i];
            const Span& span = lever.span;
            if (lever.monotone && !search_->keeps_ramp(i)) {
                lines.push_back(phrase(
                    words_,
                    "{} cannot be monotone, given its range and the {levels} that were not chosen.",
                    span.key));
            }
            std::vector<int> stuck = spec_->nights;
            std::erase_if(stuck, [&](int night) {
                const auto is_at = [&](double place) {
                    return game_.setting(span.key).on(night).value ==
                           apply_operator(span.op, spec_->game.setting(span.key).on(night).value,
                                          lever.at(place));
                };
                return !is_at(0) && !is_at(1);
            });
            if (!aims_met && !stuck.empty() && span.names.empty()) {
                lines.push_back(fmt::format("{} is at an end of its range on {}.", span.key,
                                            nights_phrase(stuck, words_)));
            }
        }
        if (!aims_met && solution_->keep_checks && !solution_->goal.bands) {
            for (const RecheckedRule& rule : solution_->checks) {
                if (rule.after.verdict() == CheckVerdict::pass && rule.after.room.low < 0.015) {
                    lines.push_back(fmt::format("The check \"{}\" leaves no more room: {}.",
                                                rule.name, part_sentence(rule.after)));
                }
            }
        }
    }

    [[nodiscard]] AnswerTable rates() const {
        AnswerTable table{"rates", split("night,target,before,rate,low,high,verdict", ',')};
        for (const Lever& lever : solution_->levers) {
            table.columns.push_back(lever.span.key);
        }
        table.columns.emplace_back("timeouts");
        for (std::size_t i = 0; i < spec_->nights.size(); ++i) {
            const int night = spec_->nights[i];
            std::vector<Field>& row = table.rows.emplace_back(
                std::vector<Field>{std::int64_t{night}, solution_->goal.targets[i],
                                   solution_->before.rate(1, night, mix_).value});
            append_estimate(row, mixed(i));
            row.emplace_back(verdict_on(i));
            for (const Lever& lever : solution_->levers) {
                const double value = game_.setting(lever.span.key).on(night).value;
                row.push_back(lever.span.names.empty() ? Field(value)
                                                       : lever.span.parameter->text_of(value));
            }
            row.emplace_back(solution_->confirmed.timeouts(1, night, mix_));
        }
        return table;
    }

    [[nodiscard]] AnswerTable bands() const {
        AnswerTable table{
            "bands",
            split("night,persona,band_low,band_high,before,rate,low,high,verdict,timeouts", ',')};
        for (const JudgedBand& one : bands_) {
            std::vector<Field>& row = table.rows.emplace_back(
                std::vector<Field>{std::int64_t{one.cell.night}, one.cell.persona, one.band.low,
                                   one.band.high, solution_->before.rate(one.cell).value});
            append_estimate(row, one.rate);
            const char* miss = one.too_hard() ? "too hard" : "too easy";
            row.insert(row.end(),
                       {one.holds() ? "met" : miss, solution_->confirmed.timeouts(one.cell)});
        }
        return table;
    }

    [[nodiscard]] AnswerTable checks() const {
        AnswerTable table{"checks",
                          split("check,verdict,subject,value,low,high,wanted,timeouts", ',')};
        table.detail = true;
        for (const RecheckedRule& rule : solution_->checks) {
            std::vector<Field>& row = table.rows.emplace_back(std::vector<Field>{
                rule.name, std::string(name_in(check_verdict_names, rule.after.verdict())),
                rule.after.subject});
            append_estimate(row, rule.after.value);
            row.insert(row.end(), {rule.after.wanted, rule.after.timeouts});
        }
        return table;
    }

    [[nodiscard]] Series curve(Series line, const Outcomes& outcomes, const Mix& mix) const {
        for (const int night : spec_->nights) {
            line.points.push_back({1.0 * night, outcomes.rate(1, night, mix),
                                   outcomes.spec().runs * std::ssize(mix.personas)});
        }
        return line;
    }

    [[nodiscard]] Figure figure() const {
        const bool by_persona = solution_->goal.bands;
        Figure figure = answer_figure(
            "Solving for a difficulty curve",
            by_persona ? "Solved, on a fresh seed · 95% bands · dashed: before · boxes: targets"
                       : phrase(words_, "{Levels} escaped by {} · 95% bands", mix_.text()),
            solution_->confirmed.spec(),
            counted(spec_->runs, "bot") + reworded(words_, " for each {level} and persona"));
        if (!by_persona) {
            Series target{"target", Series::neutral};
            for (std::size_t i = 0; i < spec_->nights.size(); ++i) {
                const double rate = solution_->goal.targets[i];
                target.points.push_back({1.0 * spec_->nights[i], {rate, rate, rate}});
            }
            plot_by_night(
                figure, *spec_,
                {curve({"before", hues::amber}, solution_->before, mix_),
                 curve({"solved, on a fresh seed", hues::blue}, solution_->confirmed, mix_),
                 target});
            return figure;
        }
        plot_by_night(figure, *spec_, {});
        Panel& panel = figure.panels.front();
        for (const std::string& persona : spec_->personas) {
            const Series line{persona, persona_colour(game_, persona)};
            panel.series.push_back(curve(line, solution_->before, {{persona}, {1}}));
            panel.series.back().ghost = true;
            panel.series.push_back(curve(line, solution_->confirmed, {{persona}, {1}}));
            std::ranges::copy(target_bands(game_, spec_->nights, persona),
                              std::back_inserter(panel.targets));
        }
        return figure;
    }

    const Solution* solution_;
    const Search* search_;
    const SweepSpec* spec_;
    GameWords words_;
    Mix mix_;
    Game game_;
    std::vector<JudgedBand> bands_;
};

}  // namespace

Answer solution_answer(const Solution& solution, const Search& search) {
    return SolutionWriter(solution, search).answer();
}

}  // namespace aislelab
