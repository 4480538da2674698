#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/solution.h"
#include "simcore/base/error.h"
#include "simcore/base/hash.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_design.h"
#include "simcore/tuning/idle.h"

namespace aislelab {
namespace {

/// On each night, over all the personas.
constexpr std::int64_t usual_confirming_runs = 3600;
/// The other sweeps' bots, as the confirmation's divided by these.
constexpr std::int64_t exploring_divisor = 36;
constexpr std::int64_t baseline_divisor = 8;
constexpr std::array<std::int64_t, 6> refining_divisors{12, 8, 6, 4, 3, 2};

/// Every sweep of the search has a seed of its own, so that no bot's luck is counted twice.
SweepSpec search_step(SweepSpec spec, const std::string& name, std::int64_t divisor) {
    spec.name = "solve: " + name;
    spec.seed = static_cast<std::int64_t>(Hash().add(spec.seed).add(name).value() % 1'000'000'000);
    spec.runs = (spec.runs + divisor - 1) / divisor;
    return spec;
}

/// With `--bands` and no `--personas`, all that have bands.
SweepSpec sweep_to_solve(const Question& question) {
    SweepSpec spec = question.plain_sweep(1);
    if (question.has("--bands") && !question.sweep.personas && !spec.game.targets.empty()) {
        spec.personas.clear();
        std::ranges::transform(spec.game.targets, std::back_inserter(spec.personas),
                               &RateTarget::persona);
    }
    if (!question.sweep.runs) {
        spec.runs = (usual_confirming_runs - 1) / std::ssize(spec.personas) + 1;
    }
    return spec;
}

/// All of the game's checks, whatever nights and personas are solved for.
CheckFile checks_to_keep(Question question, const SweepSpec& spec) {
    question.game = spec.game;
    question.sweep.game = std::exchange(question.sweep, {}).game;
    return read_checks(question, std::nullopt);
}

class Solver {
public:
    Solver(const Question& question, Lab& lab)
        : lab_(&lab),
          spec_(sweep_to_solve(question)),
          levers_(parse_levers(question, spec_)),
          goal_(parse_goal(question, spec_)),
          checks_(checks_to_keep(question, spec_)),
          keep_checks_(question.has("--keep-checks")),
          searched_(spec_) {
        find_idle_levers();
        if (keep_checks_) {
            if (checks_.checks.empty()) {
                throw InputError("--keep-checks: the game has no checks.toml beside it");
            }
            aim_at_checks(goal_, spec_.game, checks_.checks);
            measures_ = widen_for_checks(searched_, checks_.checks);
        }
    }

    Reply run() {
        Search search(spec_.game, levers_, goal_.goal);
        Outcomes before = explore(search);
        int round = 0;
        for (const std::int64_t divisor : refining_divisors) {
            search.improve();
            learn(search,
                  play(searched_, search.proposal(), fmt::format("step {}", ++round), divisor));
        }
        search.improve();
        std::vector<RecheckedRule> checks = recheck(search.proposal());
        Answer answer = solution_answer(
            {spec_, levers_, goal_, std::move(before),
             play(spec_, search.proposal(), "confirmation", 1), std::move(checks), keep_checks_},
            search);
        std::ranges::copy(idle_, std::back_inserter(answer.findings));
        answer.findings.push_back(fmt::format(
            "It took {}. A grid as fine as the tolerance, played as fully as the confirmation, "
            "would take about {}.",
            counted(runs_, "run"),
            grouped_text(
                std::llround(std::min(1e18, search.grid_points(goal_.tolerance) *
                                                static_cast<double>(spec_.run_count()))))));
        return {answer, search.proposal()};
    }

private:
    /// One lever may wake another, so they are judged over the corners of their spans.
    void find_idle_levers() {
        SweepSpec corners = spec_;
        for (const Lever& lever : levers_) {
            const Span& span = lever.span;
            corners.axes.push_back(
                {span.key, span.op,
                 span.names.empty() ? std::vector{span.range.low, span.range.high} : span.names});
        }
        idle_ = idle_axis_warnings(corners);
        if (idle_.size() == levers_.size()) {
            throw InputError("--adjust: nothing named can change a run. " + join(idle_, " "));
        }
    }

    Outcomes play(const SweepSpec& spec, Game game, const std::string& name, std::int64_t divisor) {
        SweepSpec step = search_step(spec, name, divisor);
        step.game = std::move(game);
        return lab_->play(step, measures_);
    }

    void learn(Search& search, const Outcomes& of_proposal) const {
        for (std::size_t response = 0; response < goal_.readers.size(); ++response) {
            search.learn(response, goal_.readers[response](of_proposal, 1));
        }
    }

    /// Returns how the game plays as it is.
    Outcomes explore(Search& search) {
        const std::size_t count = levers_.size();
        std::vector<UnitPoint> points = latin_hypercube(2 + 8 * count, count, spec_.seed);
        points.insert(points.end(), {UnitPoint(count, 0), UnitPoint(count, 1)});
        SweepSpec design = search_step(searched_, "exploration", exploring_divisor);
        design.listed = true;
        design.axes = search.axes_through(points);
        design.crowds.resize(points.size());
        std::iota(design.crowds.begin(), design.crowds.end(), 1);

        runs_ = design.run_count() + spec_.run_count() +
                search_step(searched_, {}, baseline_divisor).run_count();
        for (const std::int64_t divisor : refining_divisors) {
            runs_ += search_step(searched_, {}, divisor).run_count();
        }
        lab_->expect(runs_);

        const Outcomes outcomes = lab_->play(design, measures_);
        for (std::size_t response = 0; response < goal_.readers.size(); ++response) {
            for (std::int64_t point = 1; point <= design.point_count(); ++point) {
                search.learn(response, points[point - 1], goal_.readers[response](outcomes, point));
            }
        }
        Outcomes before = play(searched_, spec_.game, "before", baseline_divisor);
        // Setting a value for all where the game has several is not the game as it is.
        if (game_differences(spec_.game, search.proposal(), searched_.nights).rows.empty()) {
            learn(search, before);
        }
        return before;
    }

    /// Each check at its weakest, with the settings and the bots that their file asks for.
    std::vector<CheckPart> judge_checks(const Game& game, const std::string& name) {
        Question question = checks_.question;
        question.game = game;
        SweepSpec spec = question.plain_sweep(std::min(usual_check_runs, spec_.runs));
        spec.seed = spec_.seed;
        spec.nights.clear();
        spec.personas.clear();
        const std::vector<const Measure*> measures = widen_for_checks(spec, checks_.checks);
        spec = search_step(spec, name, 1);
        lab_->expect(runs_ += spec.run_count());
        const Outcomes outcomes =
            spec.nights.empty() ? Outcomes(spec, {}) : lab_->play(spec, measures);
        std::vector<CheckPart> parts;
        parts.reserve(checks_.checks.size());
        for (const Check& check : checks_.checks) {
            parts.push_back(weakest(judge(check, outcomes, 1)));
        }
        return parts;
    }

    std::vector<RecheckedRule> recheck(const Game& proposal) {
        std::vector<RecheckedRule> rules;
        for (CheckPart& part : judge_checks(proposal, "checks")) {
            rules.push_back({checks_.checks[rules.size()].name, std::move(part)});
        }
        if (std::ranges::any_of(rules, [](const RecheckedRule& rule) {
                return rule.after.verdict() != CheckVerdict::pass;
            })) {
            auto rule = rules.begin();
            for (const CheckPart& part : judge_checks(spec_.game, "checks before")) {
                rule++->before = part.verdict();
            }
        }
        return rules;
    }

    Lab* lab_;
    SweepSpec spec_;
    std::vector<Lever> levers_;
    SolveGoal goal_;
    CheckFile checks_;
    bool keep_checks_;
    /// `spec_`, with whatever else the search must play to keep the checks.
    SweepSpec searched_;
    std::vector<const Measure*> measures_;
    std::vector<std::string> idle_;
    std::int64_t runs_ = 0;
};

}  // namespace

Reply solve(const Question& question, Lab& lab) {
    return Solver(question, lab).run();
}

}  // namespace aislelab
