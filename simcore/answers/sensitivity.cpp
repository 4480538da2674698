#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/methods.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_design.h"
#include "simcore/stats/polynomial_indices.h"
#include "simcore/tuning/idle.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_groups = 256;
/// At each point, over all its nights and personas.
constexpr std::int64_t usual_nights_a_point = 12;

/// Each group of the design has bots of its own, which all its points share. The exception is the
/// last input, the dummy: it changes nothing in the game, and brings other bots.
SweepSpec sensitivity_sweep(SweepSpec spec, const std::vector<Span>& spans,
                            const std::vector<UnitPoint>& design) {
    const std::size_t stride = spans.size() + 3;
    list_points(spec, spans, design);
    for (std::size_t point = 0; point < design.size(); ++point) {
        const auto group = static_cast<std::int64_t>(point / stride);
        spec.crowds.push_back(2 * group + (point % stride == stride - 1 ? 2 : 1));
    }
    spec.name = "sensitivity";
    return spec;
}

struct RankedInput {
    const Span* span = nullptr;
    SobolIndex index;
    bool detected = false;
};

std::vector<std::string> sensitivity_findings(const std::vector<RankedInput>& ranked,
                                              const SobolAnalysis& analysis,
                                              const std::string& subject) {
    std::vector<std::string> lines;
    std::vector<std::string> unseen;
    for (const RankedInput& input : ranked) {
        const Estimate& total = input.index.total;
        if (!input.detected) {
            unseen.push_back(input.span->key);
        } else if (lines.size() < 3) {
            lines.push_back(fmt::format(
                "{} {} a part in {:.0f}% ({:.0f} to {:.0f}) of the variance, and causes {:.0f}% "
                "alone.",
                input.span->key, lines.empty() && ranked.size() > 1 ? "ranks first: it has" : "has",
                100 * total.value, 100 * total.low, 100 * total.high,
                100 * input.index.first.value));
        }
    }
    if (!unseen.empty()) {
        lines.push_back(fmt::format("No detectable effect: {}.", listed_text(unseen, 8)));
    }
    const double deviation = std::sqrt(std::max(0.0, analysis.variance.value));
    lines.push_back(
        fmt::format("Over these ranges, the escape rate of {} averages {}, with a standard "
                    "deviation of {:.1f} points.",
                    subject, percent_text(analysis.mean), 100 * deviation));
    const Estimate& dummy = analysis.indices.back().total;
    lines.push_back(
        analysis.variance.low > 1e-18
            ? fmt::format("A dummy parameter that only draws other bots has a total index of "
                          "{:.3f} ({:.3f} to {:.3f}); an effect must exceed that to count.",
                          dummy.value, dummy.low, dummy.high)
            : "That is too little to tell from noise, so there is nothing to share out. Widen the "
              "ranges, raise --runs, or check that the game's choices make use of these values.");
    return lines;
}

}  // namespace

Reply sensitivity(const Question& question, Lab& lab) {
    SweepSpec plain = question.plain_sweep(1);
    if (!question.sweep.runs) {
        plain.runs = std::max<std::int64_t>(2, (usual_nights_a_point - 1) / plain.cell_count() + 1);
    } else if (plain.runs < 2) {
        throw InputError(question.sweep.runs->place +
                         ": noise cannot be told from an effect with fewer than 2");
    }
    const std::vector<Span> spans = parse_spans(plain, question.sweep.vary);
    if (spans.empty()) {
        throw InputError("name the parameters to rank, each as --vary KEY=LO:HI");
    }
    const std::int64_t groups = whole_option(question.one("--samples"), usual_groups, 16, 16384);
    const std::vector<UnitPoint> design = saltelli_design(groups, spans.size() + 1, plain.seed);
    const SweepSpec spec = sensitivity_sweep(plain, spans, design);
    lab.expect(spec.run_count());
    const Outcomes outcomes = lab.play(spec, {});

    const Mix mix = Mix::of(spec.game, spec.personas);
    std::vector<Readings> responses(spec.point_count());
    for (std::int64_t point = 1; point <= spec.point_count(); ++point) {
        responses[point - 1] = outcomes.readings(point, mix);
    }
    std::vector<std::int64_t> levels(spans.size() + 1);
    std::ranges::transform(spans, levels.begin(), &Span::steps);
    const std::optional<SobolAnalysis> fitted =
        polynomial_indices(design, responses, levels, spec.seed);
    const SobolAnalysis analysis =
        fitted ? *fitted : sobol_indices(responses, levels.size(), spec.seed);
    const SobolIndex& dummy = analysis.indices.back();
    std::vector<RankedInput> ranked;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const SobolIndex& index = analysis.indices[i];
        ranked.push_back(
            {&spans[i], index, index.total.low > 0 && index.total.value > dummy.total.high});
    }
    stable_sort_by(ranked, [](const RankedInput& input) { return -input.index.total.value; });

    AnswerTable table{
        "indices",
        split("parameter,first,first_low,first_high,total,total_low,total_high,verdict,range",
              ',')};
    std::vector<IntervalRow> rows;
    for (const RankedInput& input : ranked) {
        std::vector<Field>& row = table.rows.emplace_back(1, input.span->key);
        append_estimate(row, input.index.first);
        append_estimate(row, input.index.total);
        row.insert(row.end(),
                   {input.detected ? "matters" : "no detectable effect", input.span->text()});
        rows.push_back({fmt::format("{} ({})", input.span->key, input.span->text()),
                        {{input.detected ? 0 : 2, input.index.total},
                         {input.detected ? 1 : 2, input.index.first}}});
    }
    rows.resize(std::min(rows.size(), most_interval_rows - 1));
    rows.push_back({"dummy: other bots", {{2, dummy.total}, {2, dummy.first}}});

    const std::string subject =
        fmt::format("{} on {}", mix.text(), nights_phrase(spec.nights, spec.game.words));
    Figure figure = answer_figure(
        "What matters most",
        phrase(spec.game.words,
               "{Levels} escaped by {} · Sobol indices with 95% bootstrap intervals", subject),
        spec,
        fmt::format("{} at {}", counted(spec.run_count(), "run"),
                    counted(spec.point_count(), "point")));
    plot_intervals(figure, rows,
                   {{"total: alone or with others", hues::blue},
                    {"first order: alone", hues::amber},
                    {"no detectable effect", hues::grey}},
                   "Share of the variance in the escape rate", {0});
    std::vector<std::string> findings = sensitivity_findings(ranked, analysis, subject);
    if (analysis.variance.low > 1e-18) {
        findings.emplace_back(fitted ? "The indices are those of a smooth fit, which leaves "
                                       "nothing detectable unexplained."
                                     : "No smooth fit would do, so the indices are estimated "
                                       "directly and their intervals "
                                       "are wide. More --samples narrow them.");
    }
    Answer answer{"sensitivity", findings, {table}, figure};
    std::ranges::copy(idle_axis_warnings(spec), std::back_inserter(answer.findings));
    add_column(answer.tables[0], "timeouts", note_timeouts(answer, outcomes));
    return {answer};
}

}  // namespace aislelab
