#include <algorithm>

#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/figures.h"
#include "simcore/results/dangers.h"

namespace aislelab {
namespace {

constexpr std::size_t most_danger_rows = 20;

/// One for each night and name, with all the personas together.
std::vector<Danger> pooled_dangers(const Selection& selection, DangerKey key) {
    std::vector<Danger> rows;
    for (const int night : selection.nights()) {
        std::vector<Danger> pooled;
        for (const std::string& persona : selection.personas()) {
            const std::vector<Danger> own = dangers_in(selection.database(), selection.sweep_id(),
                                                       {selection.point(), night, persona}, key);
            pooled.resize(std::max(pooled.size(), own.size()));
            for (std::size_t i = 0; i < own.size(); ++i) {
                pooled[i] = {own[i].name, pooled[i].runs + own[i].runs,
                             pooled[i].detected + own[i].detected, pooled[i].lost + own[i].lost};
            }
        }
        for (Danger& row : pooled) {
            row.name = row.name.empty() ? "(in no area)" : row.name;
            if (selection.nights().size() > 1) {
                row.name = phrase(selection.words(), "{Level} {}: {}", night, row.name);
            }
            rows.push_back(std::move(row));
        }
    }
    stable_sort_by(rows, [](const Danger& row) {
        return -static_cast<double>(row.detected + row.lost) / static_cast<double>(row.runs);
    });
    return rows;
}

Figure danger_figure(const Selection& selection, DangerKey key, std::string_view title) {
    std::vector<Danger> rows = pooled_dangers(selection, key);
    Figure figure = selection.start_figure(
        reworded(selection.words(), title),
        {"95% limits", selection.personas().size() > 1 ? "all personas together" : "",
         rows.size() > most_danger_rows
             ? fmt::format("the worst {} of {}", most_danger_rows, rows.size())
             : ""});
    rows.resize(std::min(rows.size(), most_danger_rows));
    std::ranges::reverse(rows);
    figure.kind = FigureKind::intervals;
    figure.percent = true;
    figure.y = {"", -0.6, static_cast<double>(rows.size()) - 0.4};
    Series detected{"detected", 1};
    Series lost{"lost", 3};
    for (const Danger& row : rows) {
        const auto height = static_cast<double>(figure.y.ticks.size());
        const auto runs = static_cast<double>(row.runs);
        figure.y.ticks.push_back({height, row.name});
        detected.points.push_back(
            {height + 0.125, wilson(static_cast<double>(row.detected), runs), row.runs});
        lost.points.push_back(
            {height - 0.125, wilson(static_cast<double>(row.lost), runs), row.runs});
    }
    figure.panels = {{"", {detected, lost}}};
    figure.x = round_scale("First attempts", 0, scale_for_data({}, figure).high, true);
    return figure;
}

}  // namespace

bool has_named_areas(const SweepSpec& spec) {
    return std::ranges::any_of(
        spec.nights, [&](int night) { return !spec.game.layout(night)->parts.areas.empty(); });
}

Figure areas_figure(const Selection& selection) {
    return danger_figure(selection, DangerKey::area, "Where bots are detected and lost");
}

Figure hunters_figure(const Selection& selection) {
    return danger_figure(selection, DangerKey::hunter, "Which {hunter} detects and stops the bots");
}

}  // namespace aislelab
