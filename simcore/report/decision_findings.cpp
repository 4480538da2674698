#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"
#include "simcore/report/decision.h"
#include "simcore/report/timeout_clauses.h"

namespace aislelab {
namespace {

PlotPoint as_point(const Standing& one) {
    return {1.0 * one.cell.night,
            one.rate,
            one.bots,
            {one.cell.point, one.cell.night, one.cell.persona}};
}

/// "4.5 m/s", "2 m more", "1.2 times as much".
std::string operand_text(const Game& game, const Axis& axis, double operand) {
    Setting setting = game.setting(axis.key);
    if (axis.op == Operator::scale) {
        return operand == 1 ? "as now" : short_text(operand) + " times as much";
    }
    setting.nights = {{axis.op == Operator::shift ? std::abs(operand) : operand}};
    if (axis.op == Operator::set) {
        return value_text(setting, 1);
    }
    const char* direction = operand > 0 ? " more" : " less";
    return operand == 0 ? "as now" : value_text(setting, 1) + direction;
}

/// What a stored `why` found for this step, as a sentence with a space in front.
std::string cause_of_step(const Dossier& dossier, const Game& game, int from, int to) {
    const Answer* why = dossier.newest("why");
    if (why == nullptr || why->figure.title != why_title(game.words, from, to)) {
        return {};
    }
    const AnswerTable& table = why->tables.front();
    const std::string factor = cell_text(table.at(0, "factor"));
    const auto number = [&](std::size_t row, const char* column) {
        return to_number(cell_text(table.at(row, column))).value_or(0);
    };
    const bool leads = number(0, "low") * number(0, "high") > 0 &&
                       number(0, "effect") * number(table.rows.size() - 1, "effect") > 0;
    return leads ? fmt::format(" The largest cause is the change of {}.",
                               factor == "layout" ? "floor plan" : plain_name(game, factor))
                 : "";
}

void add_step_findings(std::vector<WeighedFinding>& found, const Dossier& dossier,
                       const StoredSweep& main, std::vector<Standing> nights) {
    const Game& game = main.spec.game;
    const TimeoutClauses timeouts(*dossier.database, main);
    std::erase_if(nights, [&](const Standing& one) {
        return one.cell.persona != typical_persona(main.spec);
    });
    std::array<WeighedFinding, 2> largest;
    for (std::size_t i = 1; i < nights.size(); ++i) {
        const PlotPoint from = as_point(nights[i - 1]);
        const PlotPoint to = as_point(nights[i]);
        const bool rises = to.y.value > from.y.value;
        // A later night that is easier is seldom meant, so it weighs more.
        const double weight = std::abs(to.y.value - from.y.value) * (rises ? 2 : 1);
        if (WeighedFinding& kept = largest[rises ? 1 : 0];
            differ(from, to) && weight > kept.weight) {
            kept = {
                weight,
                phrase(game.words,
                       rises ? "{Level} {} lets more through than {level} {}: {} bots {} of the "
                               "time, against {}{}.{}"
                             : "The sharpest drop is at {level} {}, after {level} {}: {} bots "
                               "get through {} of the time, against {}{}.{}",
                       to.x, from.x, to.origin.persona, percent(to.y.value), percent(from.y.value),
                       timeouts.between(from, to),
                       cause_of_step(dossier, game, from.origin.night, to.origin.night))};
        }
    }
    found.insert(found.end(), largest.begin(), largest.end());
}

WeighedFinding timeouts_finding(const GameWords& words, const std::vector<Standing>& standings) {
    const Standing& worst = std::ranges::max(standings, {}, &Standing::timeouts);
    if (worst.timeouts <= notable_timeouts) {
        return {};
    }
    // It casts doubt on every other figure, so it comes first.
    return {1 + worst.timeouts,
            phrase(words,
                   "On {level} {}, {} of {} bots timed out without being stopped. They count as "
                   "failures, so the results may overstate the danger.",
                   worst.cell.night, percent(worst.timeouts), worst.cell.persona)};
}

WeighedFinding skill_finding(const Dossier& dossier, const StoredSweep& main,
                             const std::vector<Standing>& standings) {
    WeighedFinding widest;
    const TimeoutClauses timeouts(*dossier.database, main);
    for (const Standing& high : standings) {
        for (const Standing& low : standings) {
            const double weight = (high.rate.value - low.rate.value) / 3;  // A gap is expected.
            if (high.cell.night == low.cell.night && high.rate.low > low.rate.high &&
                weight > widest.weight) {
                widest = {weight,
                          phrase(main.spec.game.words,
                                 "How one plays counts{} on {level} {}: {} bots get through {} of "
                                 "the time, and {} bots {}{}.",
                                 main.spec.nights.size() > 1 ? " most" : "", high.cell.night,
                                 high.cell.persona, percent(high.rate.value), low.cell.persona,
                                 percent(low.rate.value),
                                 timeouts.between(as_point(high), as_point(low)))};
            }
        }
    }
    return widest;
}

WeighedFinding lever_finding(const Dossier& dossier) {
    WeighedFinding strongest;
    for (const StoredSweep& sweep : dossier.shown) {
        if (sweep.spec.axes.size() != 1 || !dossier.plays_main_game(sweep)) {
            continue;
        }
        const Axis& axis = sweep.spec.axes.front();
        const Game& game = sweep.spec.game;
        const std::optional<AxisEffect> effect = axis_effect(*dossier.database, sweep, axis);
        // The user chose how far to move it, so its size is discounted.
        if (!effect || !effect->size().first || effect->size().second / 2 <= strongest.weight) {
            continue;
        }
        const auto value_at = [&](const PlotPoint& end) {
            return operand_text(game, axis, sweep.spec.values_at(end.origin.point).front());
        };
        strongest = {
            effect->size().second / 2,
            phrase(game.words,
                   "Of the values tried, {} does most: from {} to {}, {} bots go from {} to {} on "
                   "{level} {}{}.",
                   plain_name(game, axis.key), value_at(effect->from), value_at(effect->to),
                   effect->from.origin.persona, percent(effect->from.y.value),
                   percent(effect->to.y.value), effect->from.origin.night,
                   TimeoutClauses(*dossier.database, sweep).between(effect->from, effect->to))};
    }
    return strongest;
}

WeighedFinding checks_finding(const Dossier& dossier) {
    const Answer* checked = dossier.newest("check");
    std::vector<std::string> broken;
    for (std::size_t row = 0; checked != nullptr && row < checked->tables.front().rows.size();
         ++row) {
        if (cell_text(checked->tables.front().at(row, "verdict")) == "fail") {
            broken.push_back('"' + cell_text(checked->tables.front().at(row, "check")) + '"');
        }
    }
    return {broken.empty() ? 0 : 1.0,
            fmt::format("The game breaks {} set for it: {}.", counted(std::ssize(broken), "rule"),
                        listed_text(broken, 2))};
}

WeighedFinding hardest_finding(const Dossier& dossier, const StoredSweep& main,
                               const std::vector<Standing>& standings) {
    const Standing& one = std::ranges::min(standings, {}, [&](const Standing& each) {
        return std::pair(each.cell.persona != typical_persona(main.spec), each.rate.value);
    });
    return {0.01,
            phrase(main.spec.game.words, "On {level} {}, {} bots get through {} of the time{}{}.",
                   one.cell.night, one.cell.persona, percent(one.rate.value),
                   main.spec.nights.size() > 1 ? ", their lowest result" : "",
                   TimeoutClauses(*dossier.database, main).of({as_point(one)}))};
}

/// The value tried that is nearest the game's own, as a share of its sweep, and meets this target.
std::string remedy_for(const Dossier& dossier, const Standing& missed, Interval target) {
    double least = 2;
    bool has_tried = false;
    std::string text;
    for (const StoredSweep& sweep : dossier.shown) {
        if (sweep.spec.axes.size() != 1 || sweep.spec.listed || !dossier.plays_main_game(sweep)) {
            continue;
        }
        const Axis& axis = sweep.spec.axes.front();
        const Game& game = sweep.spec.game;
        const Selection selection(*dossier.database, sweep, {});
        const MeasureValues rates = selection.values_of(*find_measure("night"));
        const double own = selection.current_value(axis, missed.cell.night, missed.cell.persona);
        const auto [low, high] = std::ranges::minmax(axis.values);
        for (std::int64_t point = 1; point <= std::ssize(axis.values); ++point) {
            const double operand = axis.values[point - 1];
            const double distance = std::abs(operand - own) / std::max(high - low, 1e-9);
            const CellValue* value = rates.find({point, missed.cell.night, missed.cell.persona});
            has_tried = has_tried || value != nullptr;
            if (value != nullptr && target.contains(value->estimate->value) && operand != own &&
                distance < least) {
                least = distance;
                text = fmt::format(
                    "With {} at {}{}, they got through {} of the time: try that first, and check "
                    "the other targets.",
                    plain_name(game, axis.key), operand_text(game, axis, operand),
                    axis.op == Operator::set ? " (it is " + operand_text(game, axis, own) + ")"
                                             : "",
                    percent(value->estimate->value));
            }
        }
    }
    if (!text.empty()) {
        return text;
    }
    return has_tried ? "No value tried so far brings it inside by itself."
                     : "No other values have been tried: have the bots search for a change that "
                       "meets the targets, and make this page again.";
}

std::string_view direction_for(const Standing& missed) {
    if (missed.miss() > 0) {
        return "make it harder";
    }
    return timeouts_explain(missed.miss(), missed.timeouts) ? "find why time runs out"
                                                            : "make it easier";
}

}  // namespace

std::vector<std::string> key_findings(const Dossier& dossier, const StoredSweep& main,
                                      const std::vector<Standing>& standings) {
    std::vector<WeighedFinding> found{timeouts_finding(main.spec.game.words, standings),
                                      checks_finding(dossier), lever_finding(dossier),
                                      skill_finding(dossier, main, standings),
                                      hardest_finding(dossier, main, standings)};
    add_step_findings(found, dossier, main, standings);
    std::ranges::move(danger_findings(dossier, main, standings), std::back_inserter(found));
    stable_sort_by(found, [](const WeighedFinding& one) { return -one.weight; });
    std::vector<std::string> texts;
    for (const WeighedFinding& one : found) {
        if (one.weight > 0 && texts.size() < 3) {
            texts.push_back(one.text);
        }
    }
    return texts;
}

ReportSection advice_section(const Dossier& dossier, const StoredSweep& main,
                             const std::vector<Standing>& standings) {
    const GameWords& words = main.spec.game.words;
    const Standing& worst = std::ranges::max(standings, {}, [](const Standing& one) {
        return std::tuple(one.clearly_misses(), one.target.has_value(), !one.clearly_meets(),
                          std::abs(one.miss()));
    });
    ReportSection section{"What to do"};
    if (!worst.target) {
        section.lead = reworded(words,
                                "Decide how often players should get through each {level}. No "
                                "change is proposed until then.");
    } else if (!worst.clearly_misses()) {
        section.lead = worst.clearly_meets()
                           ? "No change is needed to meet these targets."
                           : "Change nothing yet. More bots may settle the close calls.";
    } else {
        section.lead = phrase(words, "Start with {level} {}, which is furthest from a target: {}.",
                              worst.cell.night, direction_for(worst));
        section.paragraphs = {
            fmt::format("{} bots get through it {} of the time{}, and the target is {} to {}. {}",
                        capitalised(worst.cell.persona), percent(worst.rate.value),
                        TimeoutClauses(*dossier.database, main).of({as_point(worst)}),
                        percent(worst.target->low), percent(worst.target->high),
                        remedy_for(dossier, worst, *worst.target))};
    }
    return section;
}

}  // namespace aislelab
