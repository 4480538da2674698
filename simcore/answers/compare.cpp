#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/methods.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/decoding.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_compare_runs = 1000;
constexpr std::int64_t most_runs_until_decided = 12'800;
constexpr std::int64_t least_first_look = 100;

Yardstick yardstick_of(const Question& question) {
    Yardstick yardstick{.margin = margin_of(question)};
    if (const std::optional<Given> metric = question.one("--metric")) {
        yardstick.measure = find_measure(lower_case(metric->text));
        if (yardstick.measure == nullptr) {
            std::vector<std::string> keys;
            for (const Measure& measure : measure_table()) {
                keys.emplace_back(measure.key);
            }
            throw InputError(fmt::format("{}: there is no such measure{}", metric->place,
                                         suggestion(metric->text, keys)));
        }
    }
    return yardstick;
}

SideNames side_names(const Question& question) {
    return {decode_text(question.one("--name-a").value_or(Given()).text),
            decode_text(question.one("--name-b").value_or(Given()).text)};
}

/// Whether the point is the one that `choice` names, by its number or by one of its values.
bool point_matches(const SweepSpec& spec, std::int64_t point, const std::string& choice) {
    if (choice.find('=') == std::string::npos) {
        return point == parse_whole_number(choice, 1, spec.point_count());
    }
    const Assignment wanted = parse_assignment(spec.game, choice);
    const auto axis = std::ranges::find(spec.axes, wanted.key, &Axis::key);
    if (axis == spec.axes.end()) {
        throw InputError("the sweep does not vary " + wanted.key);
    }
    const Assignment played = spec.change_at(point, axis - spec.axes.begin());
    return played.op == wanted.op && played.values == wanted.values;
}

std::int64_t chosen_point(const SweepSpec& spec, const std::vector<Given>& choices) {
    std::vector<std::int64_t> points;
    for (std::int64_t point = 1; point <= spec.point_count(); ++point) {
        if (std::ranges::all_of(choices, [&](const Given& choice) {
                return located(choice.place,
                               [&] { return point_matches(spec, point, choice.text); });
            })) {
            points.push_back(point);
        }
    }
    if (points.size() != 1) {
        std::vector<std::string> axes;
        axes.reserve(spec.axes.size());
        for (const Axis& axis : spec.axes) {
            axes.push_back(fmt::format("{:.120}", axis.text(spec.game)));
        }
        throw InputError(fmt::format("{}: {} fit, and one must; the sweep has {}",
                                     choices.back().place, counted(std::ssize(points), "point"),
                                     join(axes, " and ")));
    }
    return points.front();
}

Outcomes stored_side(const Path& file, const Given& sweep, const std::vector<Given>& at,
                     const Yardstick& yardstick) {
    const Database database(file, Database::Access::read);
    const StoredSweep stored = load_sweep(database, find_sweep(database, sweep.text));
    const std::int64_t point = at.empty() ? 0 : chosen_point(stored.spec, at);
    Outcomes outcomes = Outcomes::load(database, stored, {yardstick.measure});
    return point == 0 ? std::move(outcomes) : outcomes.at_point(point);
}

Reply compare_stored(const Question& question, const Yardstick& yardstick) {
    const std::optional<Given>& file = question.sweep.db;
    const std::optional<Given> a = question.one("--sweep-a");
    const std::optional<Given> b = question.one("--sweep-b");
    if (!file || !a || !b) {
        throw InputError("to compare stored sweeps, give --db, --sweep-a and --sweep-b");
    }
    if (has_side_b(question) || question.has("--with-map") || question.has("--until-decided") ||
        question.sweep.describes_a_sweep()) {
        throw InputError(
            "stored sweeps are compared as they were played, so no option may change them");
    }
    const Path file_b = file->folder / file->text;
    const std::optional<Given> file_a = question.one("--db-a");
    return {comparison_answer(
        stored_side(file_a ? Path(file_a->text) : file_b, *a, question.all("--at-a"), yardstick),
        stored_side(file_b, *b, question.all("--at-b"), yardstick), yardstick,
        side_names(question))};
}

/// The nights of this persona that are still without a verdict.
std::vector<int> open_nights(const SweepSpec& spec, const std::string& persona,
                             const std::vector<ComparedCell>& cells) {
    std::vector<int> nights = spec.nights;
    for (const ComparedCell& cell : cells) {
        if (cell.a.persona == persona && cell.verdict != Change::undecided) {
            std::erase(nights, cell.a.night);
        }
    }
    return nights;
}

/// Doubles the bots of each undecided row, up to `a.runs`.
Answer compare_until_decided(const SweepSpec& a, const SweepSpec& b, Yardstick yardstick,
                             const SideNames& names, Lab& lab) {
    std::int64_t first_look = a.runs;
    for (; first_look >= 2 * least_first_look; first_look /= 2) {
        ++yardstick.looks;
    }
    std::array<Outcomes, 2> sides{{{a, {yardstick.measure}}, {b, {yardstick.measure}}}};
    std::vector<ComparedCell> cells;
    std::int64_t runs = 0;
    for (int look = 0; look < yardstick.looks; ++look) {
        for (const std::string& persona : a.personas) {
            const std::vector<int> nights = open_nights(a, persona, cells);
            for (std::size_t side = 0; side < sides.size() && !nights.empty(); ++side) {
                SweepSpec step = sides[side].spec();
                step.nights = nights;
                step.personas = {persona};
                step.runs = first_look << std::max(0, look - 1);
                if (look > 0) {
                    step.crowds = {2};  // The bots that follow those played so far.
                }
                lab.expect(runs += step.run_count());
                sides[side].append(lab.play(step, {yardstick.measure}));
            }
        }
        cells = compare_cells(sides[0], sides[1], yardstick);
    }
    return comparison_answer(sides[0], sides[1], yardstick, names);
}

}  // namespace

Reply compare(const Question& question, Lab& lab) {
    const Yardstick yardstick = yardstick_of(question);
    if (std::ranges::any_of(std::array{"--sweep-a", "--sweep-b", "--db-a", "--at-a", "--at-b"},
                            [&](const char* name) { return question.has(name); })) {
        return compare_stored(question, yardstick);
    }
    if (!has_side_b(question)) {
        throw InputError(
            "say what to compare with: --with KEY=VALUE, --with-game, --with-layout, or two stored "
            "sweeps with --sweep-a and --sweep-b");
    }
    const bool until_decided = question.has("--until-decided");
    SweepSpec a =
        question.plain_sweep(until_decided ? most_runs_until_decided : usual_compare_runs);
    if (!question.sweep.events && !yardstick.is_escape_rate()) {
        a.events = EventDetail::chases;  // Stored runs pair on a chase's measures only with these.
    }
    SweepSpec b = side_b(question, a);
    a.name = "compare: a";
    b.name = "compare: b";
    if (until_decided) {
        return {compare_until_decided(a, b, yardstick, side_names(question), lab)};
    }
    lab.expect(a.run_count() + b.run_count());
    const Outcomes played_a = lab.play(a, {yardstick.measure});
    return {comparison_answer(played_a, lab.play(b, {yardstick.measure}), yardstick,
                              side_names(question))};
}

}  // namespace aislelab
