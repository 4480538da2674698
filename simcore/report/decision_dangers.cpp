// Findings on how the bots are found and lost.
#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/text.h"
#include "simcore/figures/selection.h"
#include "simcore/report/decision.h"
#include "simcore/report/findings.h"
#include "simcore/results/dangers.h"

namespace aislelab {
namespace {

/// Where a failure does not end the attempt, getting through says little without this.
WeighedFinding respawn_finding(const Dossier& dossier, const StoredSweep& main,
                               const std::vector<Standing>& standings) {
    const MeasureValues respawns(*dossier.database, main.info.id, *find_measure("respawns"));
    const auto mean = [&](const Standing& one) {
        const CellValue* value = respawns.find(one.cell);
        return value != nullptr ? value->estimate->value : 0;
    };
    const Standing& most = std::ranges::max(standings, {}, mean);
    const Standing& least = std::ranges::min(standings, {}, [&](const Standing& one) {
        return std::pair(one.cell.night != most.cell.night, mean(one));
    });
    const std::string others =
        mean(most) - mean(least) >= 0.1
            ? fmt::format(", and {} bots {:.1f}", least.cell.persona, mean(least))
            : "";
    return {mean(most) >= 0.05 ? std::min(0.9, 0.05 + mean(most) / 3) : 0,
            phrase(main.spec.game.words,
                   "On {level} {}, {} bots fail and are sent back {:.1f} times an attempt{}. Those "
                   "who then finish count as getting through.",
                   most.cell.night, most.cell.persona, mean(most), others)};
}

/// The hunter that ends most of the typical bots' attempts, or where none is lost, detects them in
/// most. It is named only among several.
WeighedFinding hunter_finding(const Dossier& dossier, const StoredSweep& main,
                              const std::vector<Standing>& standings) {
    WeighedFinding worst;
    for (const Standing& one : standings) {
        const std::vector<Danger> hunters =
            one.cell.persona == typical_persona(main.spec)
                ? dangers_in(*dossier.database, main.info.id, one.cell, DangerKey::hunter)
                : std::vector<Danger>();
        if (hunters.size() < 2) {
            continue;
        }
        const Danger& most = std::ranges::max(
            hunters, {}, [](const Danger& each) { return std::pair(each.lost, each.detected); });
        const bool stops = most.lost > 0;
        const double share =
            static_cast<double>(stops ? most.lost : most.detected) / static_cast<double>(most.runs);
        if (const double weight = share / (stops ? 2 : 4); weight > worst.weight) {
            worst = {weight,
                     phrase(main.spec.game.words,
                            "The greatest danger is the {hunter} \"{}\" on {level} {}, who {} {} "
                            "bots in {} of their attempts.",
                            most.name, one.cell.night, stops ? "stops" : "detects",
                            one.cell.persona, percent(share))};
        }
    }
    return worst;
}

/// How the typical bots are found, on the night where that is most often without a fair view.
WeighedFinding detection_finding(const Dossier& dossier, const StoredSweep& main,
                                 const std::vector<Standing>& standings) {
    const GameWords& words = main.spec.game.words;
    const MeasureValues counts(*dossier.database, main.info.id, *find_measure("detections"));
    const MeasureValues blind(*dossier.database, main.info.id, *find_measure("blind_detections"));
    WeighedFinding worst;
    for (const Standing& one : standings) {
        const CellValue* count = counts.find(one.cell);
        const CellValue* unfair = blind.find(one.cell);
        if (one.cell.persona != typical_persona(main.spec) || count == nullptr ||
            unfair == nullptr || 0.005 + unfair->estimate->low / 3 <= worst.weight) {
            continue;
        }
        const std::string how =
            unfair->estimate->value > 0
                ? fmt::format("; {} of those times,", percent(unfair->estimate->value))
                : ", never";
        worst = {
            0.005 + unfair->estimate->low / 3,
            phrase(words,
                   "On {level} {}, {} bots are detected {:.1f} times an attempt{} by {a hunter} "
                   "that they could not see.",
                   one.cell.night, one.cell.persona, count->estimate->value, how)};
    }
    return worst;
}

}  // namespace

std::vector<WeighedFinding> danger_findings(const Dossier& dossier, const StoredSweep& main,
                                            const std::vector<Standing>& standings) {
    return {respawn_finding(dossier, main, standings), hunter_finding(dossier, main, standings),
            detection_finding(dossier, main, standings)};
}

}  // namespace aislelab
