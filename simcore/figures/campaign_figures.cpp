#include <fmt/format.h>

#include "simcore/figures/campaign.h"
#include "simcore/figures/figures.h"

namespace aislelab {
namespace {

Campaign campaign_of(const Selection& selection, const std::string& persona) {
    return Campaign::load(selection.database(), selection.sweep_id(), selection.point(),
                          selection.nights(), persona);
}

/// Every number of retries up to five; past that, a spread of them.
std::vector<int> retries_shown(int most) {
    std::vector<int> shown;
    for (int retries = 0; retries < most; retries = most <= 5 ? retries + 1 : 2 * retries + 1) {
        shown.push_back(retries);
    }
    shown.push_back(most);
    return shown;
}

std::string retries_label(int retries) {
    return retries == 0 ? "No retries"
                        : fmt::format("{} {}", retries, retries == 1 ? "retry" : "retries");
}

}  // namespace

Figure funnel_figure(const Selection& selection) {
    Figure figure = selection.start_figure(
        "Campaign funnel",
        {reworded(selection.words(),
                  "the same bots playing on, with so many retries on each {level}"),
         "95% bands"});
    const std::vector<int> shown = retries_shown(selection.spec().retries);
    figure.percent = true;
    figure.ramp_steps = static_cast<int>(shown.size());
    selection.add_persona_panels(figure, [&](const std::string& persona) {
        const Campaign campaign = campaign_of(selection, persona);
        std::vector<Series> lines;
        for (const int retries : shown) {
            Series& line =
                lines.emplace_back(Series{retries_label(retries), static_cast<int>(lines.size())});
            for (std::size_t i = 0; i < selection.nights().size() && campaign.bots() > 0; ++i) {
                const Estimate share =
                    wilson(static_cast<double>(campaign.finishers(i + 1, retries)),
                           static_cast<double>(campaign.bots()));
                line.points.push_back({static_cast<double>(selection.nights()[i]),
                                       share,
                                       campaign.bots(),
                                       {selection.point(), selection.nights()[i], persona}});
            }
        }
        return lines;
    });
    figure.x = selection.night_scale();
    figure.y = round_scale(reworded(selection.words(), "Through every {level} so far"), 0, 1, true);
    return figure;
}

Figure attempts_figure(const Selection& selection) {
    Figure figure =
        selection.start_figure(reworded(selection.words(), "Attempts that {a level} takes"),
                               {fmt::format("for the bots that reach it, who give up after {}",
                                            selection.spec().retries + 1),
                                "95% bands"});
    Panel& panel = figure.panels.emplace_back();
    for (const std::string& persona : selection.personas()) {
        const Campaign campaign = campaign_of(selection, persona);
        Series& line = panel.series.emplace_back(Series{persona, selection.colour_of(persona)});
        for (std::size_t i = 0; i < selection.nights().size(); ++i) {
            const RatioSums sums = campaign.attempts_on(i, selection.spec().retries);
            if (const std::optional<Estimate> mean = ratio_estimate(sums)) {
                line.points.push_back({static_cast<double>(selection.nights()[i]),
                                       *mean,
                                       static_cast<std::int64_t>(sums.units),
                                       {selection.point(), selection.nights()[i], persona}});
            }
        }
    }
    figure.x = selection.night_scale();
    figure.y = scale_for_data("Mean attempts", figure);
    return figure;
}

}  // namespace aislelab
