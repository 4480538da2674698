#include "simcore/answers/comparison.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/objective_edit.h"
#include "simcore/stats/differences.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

/// The same text for the points of two sweeps that vary the same things to the same values.
std::string point_identity(const SweepSpec& spec, std::int64_t point) {
    std::set<std::string> changes;
    for (std::size_t axis = 0; axis < spec.axes.size(); ++axis) {
        const Assignment change = spec.change_at(point, axis);
        changes.insert(
            fmt::format("{}{}{}", change.key, symbol_of(change.op), fmt::join(change.values, "/")));
    }
    return fmt::format("{} {}", fmt::join(changes, " "),
                       spec.crowds.empty() ? 1 : spec.crowds[point - 1]);
}

/// Exact for a yes or a no from each bot. Wilson's limits at a larger z are those of fewer trials.
void compare_counts(ComparedCell& cell, const PairedCounts& pairs, double widening) {
    const double part = 1 / (widening * widening);
    cell.value_a = (pairs.both + pairs.only_first) / pairs.total();
    cell.value_b = (pairs.both + pairs.only_second) / pairs.total();
    cell.difference = paired_difference({part * pairs.both, part * pairs.only_second,
                                         part * pairs.only_first, part * pairs.neither});
    cell.p = mcnemar_exact(pairs);
}

void compare_escapes(const Outcomes& a, const Outcomes& b, ComparedCell& cell, double widening) {
    if (cell.pairs.total() > 0) {
        compare_counts(cell, cell.pairs, widening);
        return;
    }
    cell.value_a = a.rate(cell.a).value;
    cell.value_b = b.rate(cell.b).value;
    cell.difference = independent_difference(b.rate(cell.b), a.rate(cell.a));
    cell.p = two_proportion_test(a.count(cell.a, Fate::escaped), a.played(cell.a),
                                 b.count(cell.b, Fate::escaped), b.played(cell.b));
}

/// Nothing unless every unit is one trial with a yes or a no.
std::optional<PairedCounts> as_counts(std::span<const RatioUnit> a, std::span<const RatioUnit> b) {
    PairedCounts counts;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (a[i].x != 1 || b[i].x != 1) {
            return std::nullopt;
        }
        counts = {counts.both + a[i].y * b[i].y, counts.only_first + a[i].y * (1 - b[i].y),
                  counts.only_second + (1 - a[i].y) * b[i].y,
                  counts.neither + (1 - a[i].y) * (1 - b[i].y)};
    }
    return counts;
}

/// False if a side has no run that adds to the measure.
bool compare_measure(const Outcomes& a, const Outcomes& b, ComparedCell& cell,
                     const Measure& measure, double widening) {
    const std::optional<Estimate> in_a = a.value(cell.a, measure);
    const std::optional<Estimate> in_b = b.value(cell.b, measure);
    if (!in_a || !in_b) {
        return false;
    }
    const std::vector<RatioUnit> units_a = a.tallies(cell.a, measure);
    const std::vector<RatioUnit> units_b = b.tallies(cell.b, measure);
    const auto is_scant = [](const std::vector<RatioUnit>& units) {
        return std::ranges::count_if(units, [](RatioUnit unit) { return unit.x != 0; }) < 2;
    };
    if ((!units_a.empty() && is_scant(units_a)) || (!units_b.empty() && is_scant(units_b))) {
        return false;  // One run gives no spread to judge by.
    }
    const auto pairs = static_cast<std::size_t>(cell.pairs.total());
    const bool paired = pairs > 0 && units_a.size() == pairs && units_b.size() == pairs;
    if (const auto counts = paired && measure.kind == MeasureKind::rate
                                ? as_counts(units_a, units_b)
                                : std::nullopt) {
        compare_counts(cell, *counts, widening);
        return true;
    }
    const auto [gap, p] =
        paired ? paired_ratio_difference(units_b, units_a) : independent_test(*in_b, *in_a);
    cell.value_a = in_a->value;
    cell.value_b = in_b->value;
    cell.difference = {gap.value, std::lerp(gap.value, gap.low, widening),
                       std::lerp(gap.value, gap.high, widening)};
    cell.p = p;
    return true;
}

/// Nothing unless both sides have played.
std::optional<ComparedCell> compare_cell(const Outcomes& a, const Outcomes& b, ComparedCell cell,
                                         const Yardstick& yardstick) {
    if (a.played(cell.a) == 0 || b.played(cell.b) == 0) {
        return std::nullopt;
    }
    if (a.spec().seed == b.spec().seed && a.first_bot(cell.a) == b.first_bot(cell.b)) {
        cell.pairs = pair_up(a.fates(cell.a), b.fates(cell.b));
    }
    cell.timeouts_a = a.timeouts(cell.a);
    cell.timeouts_b = b.timeouts(cell.b);
    const double widening = widening_for_looks(yardstick.looks);
    if (yardstick.is_escape_rate()) {
        compare_escapes(a, b, cell, widening);
    } else if (!compare_measure(a, b, cell, *yardstick.measure, widening)) {
        return std::nullopt;
    }
    return cell;
}

Change verdict_on(const ComparedCell& cell, const Yardstick& yardstick) {
    const double margin = yardstick.margin * (yardstick.measure->is_share() ? 1 : cell.value_a);
    if (cell.difference.low >= -margin && cell.difference.high <= margin) {
        return Change::same;
    }
    if (cell.p >= 0.05) {
        return Change::undecided;
    }
    return cell.difference.value < 0 ? Change::harder : Change::easier;
}

/// The points of a and of b to compare.
std::vector<std::pair<std::int64_t, std::int64_t>> twin_points(const SweepSpec& a,
                                                               const SweepSpec& b) {
    std::map<std::string, std::int64_t> points_of_b;
    std::vector<std::pair<std::int64_t, std::int64_t>> twins;
    for (std::int64_t point = 1; point <= b.point_count(); ++point) {
        points_of_b.emplace(point_identity(b, point), point);
        if (a.axes.empty()) {
            twins.emplace_back(1, point);
        }
    }
    for (std::int64_t point = 1; point <= a.point_count() && !a.axes.empty(); ++point) {
        if (b.axes.empty()) {
            twins.emplace_back(point, 1);
        } else if (const auto twin = points_of_b.find(point_identity(a, point));
                   twin != points_of_b.end()) {
            twins.emplace_back(point, twin->second);
        }
    }
    return twins;
}

/// "-" where the game has no such fixture or persona.
std::string value_on_nights(const Game& game, const std::string& key,
                            const std::vector<int>& nights) {
    try {
        Setting setting = game.setting(key);
        const std::vector<NightValue> all = std::exchange(setting.nights, {});
        for (const int night : nights) {
            setting.nights.push_back(all[night - 1]);
        }
        return setting.text();
    } catch (const InputError&) {
        return "-";
    }
}

}  // namespace

std::string_view Yardstick::name_of(Change change) const {
    constexpr std::array<std::string_view, 4> of_escapes{"harder", "easier", "same", "undecided"};
    constexpr std::array<std::string_view, 4> of_others{"lower", "higher", "same", "undecided"};
    return name_in(is_escape_rate() ? of_escapes : of_others, change);
}

std::vector<ComparedCell> compare_cells(const Outcomes& a, const Outcomes& b,
                                        const Yardstick& yardstick) {
    std::vector<ComparedCell> cells;
    std::vector<double> p_values;
    const std::int64_t cells_a_point = a.spec().cell_count() / a.spec().point_count();
    for (const auto& [in_a, in_b] : twin_points(a.spec(), b.spec())) {
        for (std::int64_t index = 0; index < cells_a_point; ++index) {
            const Cell cell = a.spec().cell((in_a - 1) * cells_a_point + index);
            if (std::ranges::count(b.spec().nights, cell.night) == 0 ||
                std::ranges::count(b.spec().personas, cell.persona) == 0) {
                continue;
            }
            if (const auto compared =
                    compare_cell(a, b, {cell, {in_b, cell.night, cell.persona}}, yardstick)) {
                cells.push_back(*compared);
                p_values.push_back(compared->p);
            }
        }
    }
    // Holm's steps would let one row's verdict change with another's later looks.
    const auto tests = static_cast<double>(a.spec().cell_count() * yardstick.looks);
    const std::vector<double> holm = holm_corrected(p_values);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        ComparedCell& cell = cells[i];
        cell.p = yardstick.looks == 1 ? holm[i] : std::min(1.0, cell.p * tests);
        cell.verdict = verdict_on(cell, yardstick);
        cell.from_timeouts =
            yardstick.is_escape_rate() && cell.differs() &&
            timeouts_explain(cell.difference.value, cell.timeouts_b - cell.timeouts_a);
    }
    return cells;
}

AnswerTable game_differences(const Game& a, const Game& b, const std::vector<int>& nights) {
    AnswerTable table{"differences", {"parameter", "a", "b"}};
    std::set<std::string> seen;
    for (const Game* game : {&a, &b}) {
        for (const Setting& setting : game->settings()) {
            const std::string in_a = value_on_nights(a, setting.key, nights);
            const std::string in_b = value_on_nights(b, setting.key, nights);
            if (seen.insert(setting.key).second && in_a != in_b) {
                table.rows.push_back({setting.key, in_a, in_b});
            }
        }
    }
    for (const int night : nights) {
        const Layout& plan_a = *a.layout(night);
        Layout plan_b = *b.layout(night);
        const std::string name_b = std::exchange(plan_b.name, plan_a.name);
        if (plan_a != plan_b) {
            table.rows.push_back({phrase(a.words, "plan of {level} {}", night), plan_a.name,
                                  name_b + (name_b == plan_a.name ? " (drawn differently)" : "")});
        }
        if (!same_objective(a, b) && objective_sentence(a, night) != objective_sentence(b, night)) {
            table.rows.push_back({phrase(a.words, "objective of {level} {}", night),
                                  '"' + objective_sentence(a, night) + '"',
                                  '"' + objective_sentence(b, night) + '"'});
        }
    }
    return table;
}

bool has_side_b(const Question& question) {
    return question.game_b || question.has("--with") || question.has("--with-game") ||
           question.has("--with-layout");
}

SweepSpec side_b(const Question& question, const SweepSpec& a) {
    Question other = question;
    SweepOptions& options = other.sweep;
    options.vary.clear();
    options.nights = Given{nights_text(a.nights), "the nights of b"};
    options.personas = Given{join(a.personas, ","), "the personas of b"};
    if (const std::optional<Given> game = question.one("--with-game")) {
        options.game = game;
        other.game.reset();
    }
    if (question.game_b) {
        other.game = question.game_b;
    }
    if (const std::optional<Given> layout = question.one("--with-layout")) {
        options.layout = layout;
        options.forget_plan_file();
        options.map = question.all("--with-map");
    } else if (question.has("--with-map")) {
        throw InputError(
            "--with-map names what is in the file of --with-layout, and none is given");
    }
    Game game = other.resolved_game();
    apply_settings(game, question.all("--with"));
    SweepSpec b = a;
    b.game = resolve_sweep(options, std::move(game)).game;
    return b;
}

double margin_of(const Question& question) {
    return number_option(question.one("--margin"), 0.02, {0, 0.5});
}

}  // namespace aislelab
