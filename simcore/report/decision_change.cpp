#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"
#include "simcore/report/decision.h"
#include "simcore/report/findings.h"

namespace aislelab {
namespace {

constexpr std::size_t most_changes_listed = 4;

Outcomes outcomes_of(const SweepInFile& side) {
    return Outcomes::load(*side.database, side.sweep);
}

/// From the totals alone, for sides that had different bots.
std::vector<ComparedCell> unpaired_cells(const SweepInFile& before, const SweepInFile& after) {
    const std::vector<Standing> earlier = standings_of(*before.database, before.sweep);
    std::vector<ComparedCell> cells;
    for (const Standing& b : standings_of(*after.database, after.sweep)) {
        for (const Standing& a : earlier) {
            if (a.cell.night == b.cell.night && a.cell.persona == b.cell.persona) {
                ComparedCell& cell =
                    cells.emplace_back(ComparedCell{a.cell, b.cell, a.rate.value, b.rate.value,
                                                    independent_difference(b.rate, a.rate)});
                if (differ({0, a.rate}, {0, b.rate})) {
                    cell.verdict = cell.difference.value < 0 ? Change::harder : Change::easier;
                }
                cell.timeouts_a = a.timeouts;
                cell.timeouts_b = b.timeouts;
                cell.from_timeouts =
                    timeouts_explain(cell.difference.value, b.timeouts - a.timeouts);
            }
        }
    }
    return cells;
}

std::optional<ReviewedChange> solved_change(const Dossier& dossier, const StoredSweep& main,
                                            const Answer& answer) {
    ReviewedChange change{ReviewedChange::Kind::proposed, {dossier.database, main}, {}};
    for (const std::int64_t id : answer.sweep_ids) {
        if (StoredSweep sweep = load_sweep(*dossier.database, id);
            sweep.info.name == "solve: confirmation") {
            change.after = {dossier.database, std::move(sweep)};
        }
    }
    if (change.after.database == nullptr || dossier.plays_main_game(change.after.sweep)) {
        return std::nullopt;
    }
    change.cells = unpaired_cells(change.before, change.after);
    for (const AnswerTable& table : answer.tables) {
        for (std::size_t row = 0; row < table.rows.size() && table.name == "checks"; ++row) {
            if (cell_text(table.at(row, "verdict")) == "fail") {
                change.broken_checks.push_back('"' + cell_text(table.at(row, "check")) + '"');
            }
        }
    }
    return change;
}

/// What, before and after; a value that differs by night is given for the nights that changed.
std::vector<std::vector<std::string>> changed_things(const Game& a, const Game& b) {
    std::vector<int> nights(std::min(a.night_count(), b.night_count()));
    std::iota(nights.begin(), nights.end(), 1);
    std::vector<std::vector<std::string>> rows;
    for (const std::vector<Field>& row : game_differences(a, b, nights).rows) {
        const std::string key = cell_text(row[0]);
        if (key.starts_with("plan of ") || key.starts_with("objective of ")) {
            rows.push_back({capitalised(key), cell_text(row[1]), cell_text(row[2])});
            continue;
        }
        if (cell_text(row[1]) == "-" || cell_text(row[2]) == "-") {
            const Game& owner = cell_text(row[1]) == "-" ? b : a;
            rows.push_back(
                {capitalised(plain_name(owner, key)), cell_text(row[1]), cell_text(row[2])});
            continue;
        }
        const Setting before = a.setting(key);
        const Setting after = b.setting(key);
        std::vector<std::string>& texts = rows.emplace_back(std::vector{
            capitalised(plain_name(b, key)), value_text(before, 1), value_text(after, 1)});
        if (!before.same_every_night() || !after.same_every_night()) {
            std::vector<int> changed = nights;
            std::erase_if(changed, [&](int night) {
                return before.on(night).value == after.on(night).value;
            });
            const auto listed = [&](const Setting& setting) {
                std::vector<std::string> values(changed.size());
                std::ranges::transform(changed, values.begin(),
                                       [&](int night) { return value_text(setting, night); });
                return join(values, ", ");
            };
            texts = {fmt::format("{}, {}", texts[0], nights_phrase(changed, b.words)),
                     listed(before), listed(after)};
        }
    }
    return rows;
}

/// How many of the compared cells have a target, and how many are inside it before and after.
struct TargetsMet {
    int all = 0;
    int before = 0;
    int after = 0;
};

TargetsMet targets_met(const ReviewedChange& change) {
    const std::vector<RateTarget>& targets = change.after.sweep.spec.game.targets;
    TargetsMet met;
    for (const ComparedCell& cell : change.cells) {
        if (const auto target = std::ranges::find(targets, cell.b.persona, &RateTarget::persona);
            target != targets.end()) {
            const Interval band = target->nights[cell.b.night - 1];
            met = {met.all + 1, met.before + (band.contains(cell.value_a) ? 1 : 0),
                   met.after + (band.contains(cell.value_b) ? 1 : 0)};
        }
    }
    return met;
}

std::string largest_effect(const ReviewedChange& change) {
    if (change.cells.empty()) {
        return "It was played by other bots than these, so we cannot tell yet what it does for "
               "them.";
    }
    const ComparedCell& cell = std::ranges::max(change.cells, {}, [](const ComparedCell& one) {
        return std::pair(one.differs(), std::abs(one.difference.value));
    });
    const double timeouts = std::max(cell.timeouts_a, cell.timeouts_b);
    if (!cell.differs()) {
        return std::ranges::count(change.cells, Change::same, &ComparedCell::verdict) ==
                       std::ssize(change.cells)
                   ? "It moves no result by more than 2 points."
                   : "We cannot tell yet whether it changes any result.";
    }
    const std::string many =
        timeouts > notable_timeouts ? fmt::format(" (up to {} timed out)", percent(timeouts)) : "";
    return phrase(change.after.sweep.spec.game.words,
                  "The largest effect is on {level} {}, where {} bots get through {} of the time "
                  "in place of {}{}.",
                  cell.b.night, cell.b.persona, percent(cell.value_b), percent(cell.value_a),
                  cell.from_timeouts ? ", mostly through timeouts" : many);
}

std::string change_verdict(const ReviewedChange& change) {
    const TargetsMet met = targets_met(change);
    const std::string score = fmt::format("{} of {} inside their targets, against {}", met.after,
                                          counted(met.all, "result"), met.before);
    const bool is_clear = std::ranges::any_of(change.cells, &ComparedCell::differs);
    if (met.all == 0 || !is_clear) {
        return {};
    }
    if (change.kind == ReviewedChange::Kind::made) {
        return fmt::format("There are now {} before.", score);
    }
    if (met.after <= met.before) {
        return fmt::format("Do not make this change for balance: it leaves {} now.", score);
    }
    return fmt::format("{}: it puts {} now.",
                       change.broken_checks.empty() ? "This change is worth a playtest"
                                                    : "This change helps, at a price",
                       score);
}

}  // namespace

ReviewedChange change_since(const SweepInFile& before, const Dossier& dossier) {
    if (!dossier.main || !before.sweep.spec.axes.empty() || !dossier.main->spec.axes.empty()) {
        throw InputError("to say what changed, each side needs a sweep that varies nothing");
    }
    ReviewedChange change{ReviewedChange::Kind::made, before, {dossier.database, *dossier.main}};
    const Outcomes a = outcomes_of(change.before);
    const Outcomes b = outcomes_of(change.after);
    change.comparison = comparison_answer(a, b, {});
    change.cells = compare_cells(a, b, {});
    return change;
}

std::optional<ReviewedChange> proposed_change(const Dossier& dossier) {
    if (const Answer* solved = dossier.newest("solve"); solved != nullptr && dossier.main) {
        return solved_change(dossier, *dossier.main, *solved);
    }
    const Answer* compared = dossier.newest("compare");
    if (compared == nullptr || compared->sweep_ids.size() != 2) {
        return std::nullopt;
    }
    ReviewedChange change{
        ReviewedChange::Kind::tried,
        {dossier.database, load_sweep(*dossier.database, compared->sweep_ids[0])},
        {dossier.database, load_sweep(*dossier.database, compared->sweep_ids[1])}};
    if (!dossier.plays_main_game(change.before.sweep)) {
        std::swap(change.before, change.after);
    }
    change.cells = compare_cells(outcomes_of(change.before), outcomes_of(change.after), {});
    return change;
}

ReportSection change_section(const ReviewedChange& change) {
    constexpr std::array<const char*, 3> headings{"What changed", "The change proposed",
                                                  "The change that was tried"};
    ReportSection section{headings[static_cast<std::size_t>(change.kind)], change_verdict(change)};
    std::vector<std::string> sentences;
    (section.lead.empty() ? section.lead : sentences.emplace_back()) = largest_effect(change);
    if (!change.broken_checks.empty()) {
        sentences.push_back(fmt::format("With it the game breaks {} set for it: {}.",
                                        counted(std::ssize(change.broken_checks), "rule"),
                                        listed_text(change.broken_checks, 2)));
    }
    if (change.before.sweep.info.core_version != change.after.sweep.info.core_version) {
        sentences.emplace_back(
            "The bots themselves were changed in between, which alone can move these results.");
    }
    section.table = changed_things(change.before.sweep.spec.game, change.after.sweep.spec.game);
    if (section.table.empty()) {
        sentences.emplace_back("No value or plan differs.");
    } else {
        if (const auto more = std::ssize(section.table) - std::int64_t{most_changes_listed};
            more > 0) {
            section.table.resize(most_changes_listed);
            section.table.push_back({"And " + counted(more, "other change"), "", ""});
        }
        section.table.insert(section.table.begin(), {"What changes", "Before", "After"});
    }
    if (!sentences.empty()) {
        section.paragraphs = {join(sentences, " ")};
    }
    return section;
}

}  // namespace aislelab
