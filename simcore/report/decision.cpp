#include "simcore/report/decision.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/text.h"
#include "simcore/figures/selection.h"
#include "simcore/figures/timeouts.h"
#include "simcore/report/findings.h"

namespace aislelab {
namespace {

/// "nights 3-5 are too hard for novice and average bots", for each such group.
std::vector<std::string> missed_targets(const GameWords& words,
                                        const std::vector<Standing>& standings) {
    std::map<std::pair<std::string, std::string>, std::vector<int>> nights;
    for (const Standing& one : standings) {
        if (one.clearly_misses()) {
            const char* low =
                timeouts_explain(one.miss(), one.timeouts) ? "too often timed out" : "too hard";
            nights[{one.miss() > 0 ? "too easy" : low, one.cell.persona}].push_back(one.cell.night);
        }
    }
    std::map<std::pair<std::string, std::vector<int>>, std::vector<std::string>> personas;
    for (const auto& [key, list] : nights) {
        personas[{key.first, list}].push_back(key.second);
    }
    std::vector<std::string> parts;
    parts.reserve(personas.size());
    for (const auto& [key, names] : personas) {
        parts.push_back(fmt::format(
            "{} {} {} for {} bots", replace_all(nights_phrase(key.second, words), ",", ", "),
            key.second.size() > 1 ? "are" : "is", key.first, listed_text(names)));
    }
    return parts;
}

ReportSection target_section(const Game& game, const std::vector<Standing>& standings) {
    ReportSection section{"Is the game on target?"};
    const auto all = std::ranges::count_if(
        standings, [](const Standing& one) { return one.target.has_value(); });
    const auto missed = std::ranges::count_if(standings, &Standing::clearly_misses);
    const auto met = std::ranges::count_if(standings, &Standing::clearly_meets);
    if (all == 0) {
        section.lead = "We cannot tell yet: nobody has set a target for these bots.";
        section.paragraphs = {reworded(
            game.words, "A target says how often a kind of player should get through {a level}.")};
        return section;
    }
    std::string text = targets_origin(game);
    if (missed > 0) {
        section.lead = fmt::format("No: {} of {} {} clearly missed.", missed,
                                   counted(all, "target"), missed == 1 ? "is" : "are");
        std::vector<std::string> parts = missed_targets(game.words, standings);
        if (parts.size() > 4) {
            parts.resize(4);
            parts.emplace_back("the chart shows the rest");
        }
        text = fmt::format("{}. {}", capitalised(join(parts, "; ")), text);
    } else if (met < all) {
        section.lead = fmt::format(
            "We cannot tell yet: no target is clearly missed, but {} of {} {} too close to call.",
            all - met, all, all - met == 1 ? "is" : "are");
    } else {
        section.lead = fmt::format("Yes: every target that was tested is met ({} of {}).", all,
                                   std::ssize(game.targets) * game.night_count());
    }
    section.paragraphs = {text};
    return section;
}

/// The difficulty curve in plain words; with a change, the curve after it over the one before.
ReportChart decision_chart(const SweepInFile& now, const std::optional<ReviewedChange>& change) {
    const SweepInFile& shown = change ? change->after : now;
    const GameWords& words = shown.sweep.spec.game.words;
    Figure figure = build_figure(*shown.database, shown.sweep, {});
    Panel& panel = figure.panels.front();
    std::erase_if(panel.series, [](const Series& line) {
        return line.colour == Series::neutral && !line.of_people;
    });
    double timeouts = 0;
    for (const Standing& one : standings_of(*shown.database, shown.sweep)) {
        timeouts = std::max(timeouts, one.timeouts);
    }
    figure.title = reworded(words, "How often the bots get through each {level}");
    const std::string_view margin = shown.sweep.spec.nights.size() > 1
                                        ? "the shading is the margin of error"
                                        : "upright lines are the margin of error";
    figure.subtitle = capitalised(
        fmt::format("{}{}", panel.targets.empty() ? "" : "boxes are the targets · ", margin));
    if (change) {
        const Figure before = build_figure(*change->before.database, change->before.sweep, {});
        for (Series line : before.panels.front().series) {
            const auto twin = std::ranges::find(panel.series, line.label, &Series::label);
            std::erase_if(line.points, [&](const PlotPoint& point) {
                return !Interval{figure.x.low, figure.x.high}.contains(point.x);
            });
            if (twin != panel.series.end() && !line.of_people) {
                line.ghost = true;
                line.colour = twin->colour;
                panel.series.insert(twin, std::move(line));
            }
        }
        figure.title += ", after the change";
        figure.subtitle += " · faint marks are before the change";
    }
    figure.caption = figure.subtitle;
    note_timeouts(figure, words, timeouts);
    figure.footer.clear();
    return {"", figure};
}

/// A few changed values are named, since the reader may take the game for the usual one.
std::string played_as(const StoredSweep& main, const std::vector<Standing>& standings) {
    const Game& game = main.spec.game;
    std::vector<std::string> changed;
    for (const Setting& setting : game.settings()) {
        if (setting.source() == Source::user && setting.parameter->key != "height") {
            changed.push_back(plain_name(game, setting.key) + (setting.same_every_night()
                                                                   ? " at " + value_text(setting, 1)
                                                                   : " changed"));
        }
    }
    const std::int64_t attempts =
        std::transform_reduce(standings.begin(), standings.end(), std::int64_t{0}, std::plus(),
                              std::mem_fn(&Standing::bots));
    return fmt::format(
        "From {} by scripted players (bots) on {}{}.", counted(attempts, "attempt"),
        main.info.created_at.substr(0, 10),
        changed.empty() || changed.size() > 3 ? "" : ", with " + listed_text(changed));
}

}  // namespace

bool Dossier::plays_main_game(const StoredSweep& sweep) const {
    return main && sweep.spec.game.night_count() == main->spec.game.night_count() &&
           sweep.info.core_version == main->info.core_version &&
           game_differences(main->spec.game, sweep.spec.game, sweep.spec.nights).rows.empty();
}

const Answer* Dossier::newest(std::string_view kind) const {
    for (const Answer& answer : answers | std::views::reverse) {
        // An answer plays the game as it was asked about first, or else second.
        if (answer.kind == kind &&
            std::ranges::any_of(answer.sweep_ids | std::views::take(2), [&](std::int64_t id) {
                return plays_main_game(load_sweep(*database, id));
            })) {
            return &answer;
        }
    }
    return nullptr;
}

std::vector<Standing> standings_of(const Database& database, const StoredSweep& sweep) {
    const Selection selection(database, sweep, {});
    const MeasureValues escapes = selection.values_of(*find_measure("night"));
    const MeasureValues timeouts = selection.values_of(*find_measure("timeout"));
    std::vector<Standing> standings;
    for (const int night : sweep.spec.nights) {
        for (const std::string& persona : sweep.spec.personas) {
            const Cell cell{selection.point(), night, persona};
            const CellValue* escaped = escapes.find(cell);
            const CellValue* timed_out = timeouts.find(cell);
            if (escaped == nullptr || timed_out == nullptr) {
                continue;
            }
            Standing& standing = standings.emplace_back(
                Standing{cell, *escaped->estimate, escaped->runs, timed_out->estimate->value});
            for (const TargetBand& band : target_bands(sweep.spec.game, {night}, persona)) {
                standing.target = Interval{band.low, band.high};
            }
        }
    }
    return standings;
}

Report decision_page(const Dossier& dossier, const std::optional<ReviewedChange>& change) {
    const std::vector<Standing> standings =
        dossier.main ? standings_of(*dossier.database, *dossier.main) : std::vector<Standing>();
    if (!dossier.main || standings.empty()) {
        return {"Balance report",
                "Made with aislelab.",
                {{"Is the game on target?",
                  "We cannot tell yet: the bots have not played the game as it is."}}};
    }
    const StoredSweep& main = *dossier.main;
    Report report{main.spec.game.name + ": balance report",
                  played_as(main, standings),
                  {target_section(main.spec.game, standings),
                   {"What matters most", {}, {}, key_findings(dossier, main, standings)},
                   change ? change_section(*change) : advice_section(dossier, main, standings),
                   confidence_section(dossier, main, standings)}};
    report.decision[change ? 2 : 0].charts = {decision_chart({dossier.database, main}, change)};
    return report;
}

}  // namespace aislelab
