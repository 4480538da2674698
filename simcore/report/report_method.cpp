#include "simcore/report/report_method.h"

#include <cmath>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "simcore/results/queries.h"
#include "simcore/tuning/idle.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// "Hunter: chase speed".
std::string value_name(const Setting& setting, const GameWords& words) {
    return setting.key == setting.parameter->key
               ? reworded(words, fmt::format("{}: {}", section_title(split(setting.key, '.')[0]),
                                             lower_case(setting.parameter->label)))
               : setting.key;
}

}  // namespace

std::string sweep_title(const StoredSweep& sweep) {
    return fmt::format("{} (sweep {}{})", sweep.info.title(), sweep.info.id,
                       sweep.info.is_whole() ? "" : ", in part");
}

std::int64_t nights_played(const Database& database, const StoredSweep& sweep) {
    std::int64_t played = 0;
    for (const CellValue& cell : cell_values(database, sweep.info.id, *find_measure("night"))) {
        played += cell.runs;
    }
    return played;
}

std::vector<Setting> settings_in_use(const SweepSpec& spec) {
    const std::map<std::string, std::string> idle = idle_settings(spec.game, spec.nights);
    std::vector<Setting> settings = spec.game.settings();
    std::erase_if(settings, [&](const Setting& setting) { return idle.contains(setting.key); });
    return settings;
}

ReportSection assumptions_section(const std::vector<StoredSweep>& sweeps) {
    ReportSection section{"What was assumed"};
    section.paragraphs = {
        "These values are guesses (assumed), were measured, or were set by the team (user). How "
        "the bots play is assumed throughout, and so are the floor plans that come with aislelab."};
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

ReportSection method_section(const Database& database, const std::vector<StoredSweep>& sweeps,
                             std::int64_t left_out) {
    ReportSection section{"Method, and how to repeat this"};
    section.paragraphs = {
        "Rates count each bot's first attempt, and bands are 95% limits. A target is clearly "
        "missed "
        "if the whole band is outside it, and a difference is called one only where the bands of "
        "its two ends do not overlap. The commands below run the sweeps again from the results "
        "file, which holds each one's whole game."};
    if (left_out > 0) {
        section.paragraphs.push_back(
            fmt::format("Left out: {}. The option --sweep chooses what to show.",
                        counted(left_out, "other sweep")));
    }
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

}  // namespace aislelab
