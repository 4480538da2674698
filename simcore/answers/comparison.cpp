#include "simcore/answers/comparison.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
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

/// Nothing unless both sides have played.
std::optional<ComparedCell> compare_cell(const Outcomes& a, const Outcomes& b, ComparedCell cell) {
    const double yes_a = a.count(cell.a, Fate::escaped);
    const double yes_b = b.count(cell.b, Fate::escaped);
    const double all_a = yes_a + a.count(cell.a, Fate::lost);
    const double all_b = yes_b + b.count(cell.b, Fate::lost);
    if (all_a == 0 || all_b == 0) {
        return std::nullopt;
    }
    if (a.spec().seed == b.spec().seed && a.first_bot(cell.a) == b.first_bot(cell.b)) {
        cell.pairs = pair_up(a.fates(cell.a), b.fates(cell.b));
    }
    if (const PairedCounts& pairs = cell.pairs; pairs.total() > 0) {
        cell.rate_a = (pairs.both + pairs.only_first) / pairs.total();
        cell.rate_b = (pairs.both + pairs.only_second) / pairs.total();
        cell.difference =
            paired_difference({pairs.both, pairs.only_second, pairs.only_first, pairs.neither});
        cell.p = mcnemar_exact(pairs);
    } else {
        cell.rate_a = yes_a / all_a;
        cell.rate_b = yes_b / all_b;
        cell.difference = independent_difference(b.rate(cell.b), a.rate(cell.a));
        cell.p = two_proportion_test(yes_a, all_a, yes_b, all_b);
    }
    return cell;
}

Change verdict_on(const ComparedCell& cell, double margin) {
    if (cell.difference.low >= -margin && cell.difference.high <= margin) {
        return Change::same;
    }
    if (cell.p >= 0.05) {
        return Change::undecided;
    }
    return cell.difference.value < 0 ? Change::harder : Change::easier;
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

std::vector<ComparedCell> compare_cells(const Outcomes& a, const Outcomes& b, double margin) {
    std::map<std::string, std::int64_t> points_of_b;
    for (std::int64_t point = 1; point <= b.spec().point_count(); ++point) {
        points_of_b.emplace(point_identity(b.spec(), point), point);
    }
    std::vector<ComparedCell> cells;
    std::vector<double> p_values;
    for (std::int64_t index = 0; index < a.spec().cell_count(); ++index) {
        const Cell cell = a.spec().cell(index);
        const auto twin = points_of_b.find(point_identity(a.spec(), cell.point));
        if (twin == points_of_b.end() || std::ranges::count(b.spec().nights, cell.night) == 0 ||
            std::ranges::count(b.spec().personas, cell.persona) == 0) {
            continue;
        }
        if (const auto compared =
                compare_cell(a, b, {cell, {twin->second, cell.night, cell.persona}})) {
            cells.push_back(*compared);
            p_values.push_back(compared->p);
        }
    }
    p_values = holm_corrected(p_values);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i].p = p_values[i];
        cells[i].verdict = verdict_on(cells[i], margin);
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
                                  name_b + (name_b == plan_a.name ? " (edited)" : "")});
        }
    }
    return table;
}

bool has_side_b(const Question& question) {
    return question.has("--with") || question.has("--with-game") || question.has("--with-layout");
}

SweepSpec side_b(const Question& question, const SweepSpec& a) {
    SweepOptions options = question.sweep;
    options.vary.clear();
    options.nights = Given{nights_text(a.nights), "the nights of b"};
    options.personas = Given{join(a.personas, ","), "the personas of b"};
    if (const std::optional<Given> game = question.one("--with-game")) {
        options.game = game;
    }
    if (const std::optional<Given> layout = question.one("--with-layout")) {
        options.layout = layout;
        options.map = question.all("--with-map");
    } else if (question.has("--with-map")) {
        throw InputError(
            "--with-map names what is in the file of --with-layout, and none is given");
    }
    Game game = resolve_game(options);
    apply_settings(game, question.all("--with"));
    SweepSpec b = a;
    b.game = resolve_sweep(options, std::move(game)).game;
    return b;
}

double margin_of(const Question& question) {
    return number_option(question.one("--margin"), 0.02, {0, 0.5});
}

}  // namespace aislelab
