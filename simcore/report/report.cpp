#include "simcore/report/report.h"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/report/decision.h"
#include "simcore/report/findings.h"
#include "simcore/report/report_answers.h"
#include "simcore/report/report_method.h"
#include "simcore/report/typical_runs.h"
#include "simcore/results/queries.h"

namespace aislelab {
namespace {

constexpr std::size_t most_usual_sweeps = 8;
constexpr std::size_t most_chosen_sweeps = 24;
constexpr std::size_t most_reported_answers = 8;
constexpr std::size_t most_axis_charts = 3;

std::vector<ChartRequest> charts_for(const SweepSpec& spec, bool is_main) {
    if (spec.axes.empty() && is_main) {
        std::vector<ChartRequest> charts{{}, {.metric = "causes"}, {.metric = "map"}};
        if (spec.nights.size() > 1) {
            charts.push_back({.metric = "funnel"});
        }
        return charts;
    }
    if (spec.axes.empty()) {
        return {ChartRequest()};
    }
    if (restricts_play(spec) && !spec.listed) {
        return {{.metric = "mechanics"}};
    }
    std::vector<ChartRequest> charts;
    if (spec.axes.size() > 1) {
        charts.push_back({.x = spec.axes[0].key, .y = spec.axes[1].key});
    }
    for (const Axis& axis : spec.axes | std::views::take(most_axis_charts)) {
        charts.push_back({.x = axis.key});
    }
    return charts;
}

ReportSection sweep_section(const Database& database, const StoredSweep& sweep, bool is_main) {
    ReportSection section{sweep_title(sweep)};
    section.bullets = findings_of(database, sweep);
    for (const ChartRequest& request : charts_for(sweep.spec, is_main)) {
        section.charts.push_back(
            {chart_finding(database, sweep, request), build_figure(database, sweep, request)});
        std::erase(section.bullets, section.charts.back().headline);
    }
    std::string& text = section.paragraphs.emplace_back(
        fmt::format("{} · {}.", sweep.spec.game.name, section.charts.front().figure.conditions));
    if (!sweep.info.has_todays_bots()) {
        text += fmt::format(
            " The bots of core version {} played it, so repeating it with today's gives other "
            "figures.",
            sweep.info.core_version);
    }
    if (!sweep.info.is_whole()) {
        text += fmt::format(" Only {} of its {} are here, so its findings may change.",
                            grouped_text(nights_played(database, sweep)),
                            counted(sweep.spec.run_count(), sweep.spec.game.words.level));
    }
    return section;
}

/// The main sweep first. Unless they were chosen, only the newest for each game and set of axes.
std::vector<StoredSweep> sweeps_to_show(const std::vector<const StoredSweep*>& own,
                                        const StoredSweep* main, bool chosen) {
    if (chosen && own.size() > most_chosen_sweeps) {
        throw InputError(fmt::format("a report shows at most {} sweeps", most_chosen_sweeps));
    }
    const auto rank = [&](const StoredSweep* sweep) {
        return std::pair(main == nullptr || sweep->info.id != main->info.id,
                         main == nullptr || sweep->spec.game.name != main->spec.game.name);
    };
    std::vector<const StoredSweep*> order(own.rbegin(), own.rend());
    stable_sort_by(order, rank);
    std::set<std::vector<std::string>> seen;
    std::vector<StoredSweep> shown;
    for (const StoredSweep* sweep : order) {
        std::vector<std::string> subject = x_choices(sweep->spec);
        subject.push_back(sweep->spec.game.name);
        if (chosen || (shown.size() < most_usual_sweeps && seen.insert(subject).second)) {
            shown.push_back(*sweep);
        }
    }
    stable_sort_by(
        shown, [&](const StoredSweep& sweep) { return std::pair(rank(&sweep), sweep.info.id); });
    return shown;
}

void add_details(Report& report, const Dossier& dossier, const std::vector<StoredSweep>& sweeps) {
    const Database& database = *dossier.database;
    for (const StoredSweep& sweep : dossier.shown) {
        report.sections.push_back(
            sweep_section(database, sweep, dossier.main && sweep.info.id == dossier.main->info.id));
    }
    const std::span answers =
        std::span(dossier.answers).last(std::min(dossier.answers.size(), most_reported_answers));
    std::ranges::transform(answers, std::back_inserter(report.sections), answer_section);
    if (dossier.main && dossier.main->info.has_todays_bots()) {
        report.sections.push_back(typical_runs_section(database, *dossier.main));
    }
    if (sweeps.empty()) {
        return;
    }
    const std::vector<StoredSweep> described =
        dossier.shown.empty() ? std::vector{dossier.main.value_or(sweeps.back())} : dossier.shown;
    report.sections.push_back(assumptions_section(described));
    report.sections.push_back(method_section(database, described, dossier.left_out));
}

}  // namespace

const StoredSweep* main_sweep(const Database& database, std::span<const StoredSweep> sweeps,
                              const std::vector<Answer>& answers) {
    constexpr std::int64_t enough_bots = 100;
    const std::vector<std::int64_t> working = sweeps_made_for_answers(database);
    const auto is_own = [&](const StoredSweep& sweep) {
        return std::ranges::count(working, sweep.info.id) == 0;
    };
    const auto rank = [&](const StoredSweep& sweep) {
        const SweepSpec& spec = sweep.spec;
        return std::tuple(
            is_own(sweep), spec.axes.empty(), sweep.info.is_whole(), sweep.info.has_todays_bots(),
            std::ssize(spec.nights) == spec.game.night_count(), spec.runs >= enough_bots,
            spec.personas.size() >= spec.game.default_personas.size(),
            sweep.info.name == "Difficulty curve", sweep.info.id);
    };
    const StoredSweep* best = nullptr;
    for (const StoredSweep& sweep : sweeps) {
        const bool starts_a_change =
            is_spoken_for(sweep.info, answers) &&
            (sweep.info.name == "solve: before" || sweep.info.name == "compare: a");
        const bool suits = !sweep.spec.listed && (is_own(sweep) || starts_a_change);
        best = suits && (best == nullptr || rank(sweep) > rank(*best)) ? &sweep : best;
    }
    return best;
}

Report build_report(const Database& database, const std::vector<StoredSweep>& sweeps,
                    const ReportOptions& options) {
    Dossier dossier{&database, answers_to_report(database, sweeps), options.main};
    if (sweeps.empty() && dossier.answers.empty()) {
        throw InputError(fmt::format("{} holds no sweeps to report on", database.path().string()));
    }
    if (const StoredSweep* main = main_sweep(database, sweeps, dossier.answers);
        main != nullptr && !dossier.main) {
        dossier.main = *main;
    }
    const std::vector<std::int64_t> working = sweeps_made_for_answers(database);
    std::vector<const StoredSweep*> own;
    for (const StoredSweep& sweep : sweeps) {
        if (options.chosen ? !is_spoken_for(sweep.info, dossier.answers)
                           : std::ranges::count(working, sweep.info.id) == 0) {
            own.push_back(&sweep);
        }
    }
    dossier.shown = sweeps_to_show(own, dossier.main ? &*dossier.main : nullptr, options.chosen);
    dossier.left_out = std::ssize(own) - std::ssize(dossier.shown);
    const std::optional<ReviewedChange> change =
        options.before ? change_since(*options.before, dossier) : proposed_change(dossier);

    Report report = decision_page(dossier, change);
    if (options.brief) {
        return report;
    }
    if (change && change->comparison) {
        report.sections.push_back(answer_section(*change->comparison));
        report.sections.back().heading = "What changed, row by row";
    }
    add_details(report, dossier, sweeps);
    return report;
}

}  // namespace aislelab
