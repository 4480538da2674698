#include "simcore/report/report.h"

#include <cmath>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "simcore/report/findings.h"
#include "simcore/report/report_answers.h"
#include "simcore/tuning/parameter_rows.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

std::string sweep_title(const StoredSweep& sweep) {
    return fmt::format("{} (sweep {}{})", sweep.info.title(), sweep.info.id,
                       sweep.info.is_whole() ? "" : ", in part");
}

std::vector<ChartRequest> charts_for(const SweepSpec& spec) {
    if (spec.axes.empty()) {
        std::vector<ChartRequest> charts{{}, {.metric = "causes"}, {.metric = "map"}};
        if (spec.nights.size() > 1) {
            charts.push_back({.metric = "funnel"});
        }
        return charts;
    }
    if (restricts_play(spec) && !spec.listed) {
        return {{.metric = "mechanics"}};
    }
    std::vector<ChartRequest> charts;
    if (spec.axes.size() > 1) {
        charts.push_back({.x = spec.axes[0].key, .y = spec.axes[1].key});
    }
    for (const Axis& axis :
         std::span(spec.axes).first(std::min<std::size_t>(spec.axes.size(), 8))) {
        charts.push_back({.x = axis.key});
    }
    if (spec.axes.size() == 1) {
        charts.push_back({.x = spec.axes[0].key, .metric = "chases"});
    }
    return charts;
}

std::int64_t nights_played(const Database& database, const StoredSweep& sweep) {
    std::int64_t played = 0;
    for (const CellValue& cell : cell_values(database, sweep.info.id, *find_measure("night"))) {
        played += cell.runs;
    }
    return played;
}

/// Its game, plans and changes, and whether it is all there.
std::string sweep_description(const Database& database, const StoredSweep& sweep) {
    const ChartRequest request = charts_for(sweep.spec).front();
    std::string text =
        fmt::format("Sweep {}, {}: {} · {}.", sweep.info.id, sweep.info.name, sweep.spec.game.name,
                    build_figure(database, sweep, request).conditions);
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
    return text;
}

ReportSection findings_section(const Database& database, const std::vector<StoredSweep>& sweeps,
                               const std::vector<Answer>& answers, const GameWords& words) {
    ReportSection section{
        "Findings",
        {reworded(words,
                  "These are scripted bots, playing on values and floor plans that are "
                  "partly assumed. Their rates rank {levels} and changes. ") +
         "They are not the rates of human players."}};
    std::ranges::transform(answers, std::back_inserter(section.bullets), answer_headline);
    for (const StoredSweep& sweep : sweeps) {
        section.paragraphs.push_back(sweep_description(database, sweep));
        for (const std::string& finding : findings_of(database, sweep)) {
            section.bullets.push_back(
                sweeps.size() > 1 ? fmt::format("{} (Sweep\u00a0{})", finding, sweep.info.id)
                                  : finding);
        }
    }
    return section;
}

/// "Hunter: chase speed".
std::string value_name(const Setting& setting, const GameWords& words) {
    return setting.key == setting.parameter->key
               ? reworded(words, fmt::format("{}: {}", section_title(split(setting.key, '.')[0]),
                                             lower_case(setting.parameter->label)))
               : setting.key;
}

/// Whether the parameter is one of the other senses' or the guards'.
bool is_of_the_extras(const Parameter& parameter) {
    return std::ranges::count(rows::sense_rows(), parameter.key, &rows::Plain::key) +
               std::ranges::count(rows::guard_rows(), parameter.key, &rows::Plain::key) >
           0;
}

/// The sweep's values, less those of senses and guards in a sweep that has none.
std::vector<Setting> settings_in_use(const SweepSpec& spec) {
    const Game& game = spec.game;
    const bool has_extras =
        std::ranges::any_of(spec.nights,
                            [&](int night) {
                                return std::ranges::any_of(
                                           game.settings(),
                                           [&](const Setting& setting) {
                                               return is_of_the_extras(*setting.parameter) &&
                                                      setting.on(night).value !=
                                                          setting.parameter->default_on(night);
                                           }) ||
                                       game.layout(night)->parts != PlanParts();
                            }) ||
        std::ranges::any_of(spec.axes, [&](const Axis& axis) {
            return is_of_the_extras(*game.setting(axis.key).parameter);
        });
    std::vector<Setting> settings = game.settings();
    std::erase_if(settings, [&](const Setting& setting) {
        return !has_extras && is_of_the_extras(*setting.parameter);
    });
    return settings;
}

/// The values that the game's makers did not publish, with the sweeps that differ named.
ReportSection assumptions_section(const std::vector<StoredSweep>& sweeps) {
    ReportSection section{
        "What was assumed",
        {"The game's makers did not publish these values, or they were changed for these sweeps. "
         "How the "
         "bots play is assumed throughout, and so are the floor plans that come with aislelab."}};
    section.new_page = true;
    section.table = {{"Value", "Used", "Source", "Sweeps"}};
    std::map<std::tuple<std::string, std::string, Source>, std::vector<int>> uses;
    for (const StoredSweep& sweep : sweeps) {
        for (const Axis& axis : sweep.spec.axes) {
            const auto [low, high] = std::ranges::minmax(axis.values);
            const Parameter& parameter = *sweep.spec.game.setting(axis.key).parameter;
            const auto end_text = [&](double value) {
                return parameter.is_category() ? parameter.text_of(std::round(value))
                                               : short_text(value);
            };
            const std::string span =
                fmt::format("{} {} to {}", axis.op == Operator::set ? "" : symbol_of(axis.op),
                            end_text(low), end_text(high));
            uses[{value_name(sweep.spec.game.setting(axis.key), sweep.spec.game.words),
                  std::string(trim(span)), Source::user}]
                .push_back(static_cast<int>(sweep.info.id));
        }
        for (const Setting& setting : settings_in_use(sweep.spec)) {
            const bool background = setting.parameter->key.starts_with("bot.") ||
                                    setting.key.starts_with("fixtures.") ||
                                    setting.key.starts_with("measure.");
            const auto axis = std::ranges::find(sweep.spec.axes, setting.key, &Axis::key);
            const bool replaced = axis != sweep.spec.axes.end() && axis->op == Operator::set;
            if (!replaced && setting.source() != Source::documented &&
                (!background || setting.source() != Source::assumed)) {
                uses[{value_name(setting, sweep.spec.game.words), setting.shown(),
                      setting.source()}]
                    .push_back(static_cast<int>(sweep.info.id));
            }
        }
    }
    for (auto& [value, ids] : uses) {
        std::ranges::sort(ids);
        section.table.push_back({std::get<0>(value), std::get<1>(value),
                                 std::string(name_of(std::get<2>(value))),
                                 ids.size() == sweeps.size() ? "all" : nights_text(ids)});
    }
    return section;
}

ReportSection repeat_section(const Database& database, const std::vector<StoredSweep>& sweeps) {
    ReportSection section{"Sample sizes, and how to repeat this",
                          {"The results file holds each sweep's whole game. These commands run the "
                           "sweeps again from it."}};
    const std::string file = database.path().filename().string();
    section.table = {{"Sweep", "Game", "Bots planned a point",
                      reworded(sweeps.front().spec.game.words, "{Levels} played"), "Seed",
                      "Run on"}};
    for (const StoredSweep& sweep : sweeps) {
        section.table.push_back(
            {sweep_title(sweep), sweep.spec.game.name,
             sweep.spec.precision > 0
                 ? fmt::format("until within {} points", short_text(100 * sweep.spec.precision))
                 : grouped_text(sweep.spec.runs),
             grouped_text(nights_played(database, sweep)), std::to_string(sweep.spec.seed),
             sweep.info.created_at.substr(0, 10)});
        section.commands.push_back(
            fmt::format("aislelab sweep --db {} --repeat {}",
                        shell_quoted(file.starts_with('-') ? "./" + file : file), sweep.info.id));
    }
    return section;
}

}  // namespace

Report build_report(const Database& database, std::vector<StoredSweep> sweeps) {
    const std::vector<Answer> answers = answers_to_report(database, sweeps);
    if (sweeps.empty() && answers.empty()) {
        throw InputError(fmt::format("{} holds no sweeps to report on", database.path().string()));
    }
    stable_sort_by(sweeps, [](const StoredSweep& sweep) { return !sweep.spec.axes.empty(); });
    std::vector<StoredSweep> charted = sweeps;
    std::erase_if(charted,
                  [&](const StoredSweep& sweep) { return is_spoken_for(sweep.info, answers); });
    Report report{
        sweeps.empty() ? "Balance report" : sweeps.front().spec.game.name + ": balance report",
        fmt::format("{}{} from {}, made with aislelab", counted(std::ssize(sweeps), "sweep"),
                    answers.empty() ? "" : " and " + counted(std::ssize(answers), "answer"),
                    decode_text(database.path().filename().string())),
        {findings_section(database, charted, answers,
                          sweeps.empty() ? GameWords() : sweeps.front().spec.game.words)}};
    for (const StoredSweep& sweep : charted) {
        ReportSection& section = report.sections.emplace_back(ReportSection{sweep_title(sweep)});
        section.new_page = true;
        for (const ChartRequest& request : charts_for(sweep.spec)) {
            section.figures.push_back(build_figure(database, sweep, request));
        }
    }
    std::ranges::transform(answers, std::back_inserter(report.sections), answer_section);
    if (!sweeps.empty()) {
        report.sections.push_back(
            assumptions_section(charted.empty() ? games_asked_about(sweeps, answers) : charted));
    }
    if (!charted.empty()) {
        report.sections.push_back(repeat_section(database, charted));
    }
    return report;
}

}  // namespace aislelab
