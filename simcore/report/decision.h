#pragma once

#include "simcore/answers/comparison.h"
#include "simcore/figures/selection.h"
#include "simcore/report/report.h"

// The report's first page. It is for a reader who knows the game and not the tool, so it uses no
// parameter's key and no test's name, and every sentence is worked out from the runs.
namespace aislelab {

/// What a report is drawn from.
struct Dossier {
    const Database* database = nullptr;
    /// Oldest first.
    std::vector<Answer> answers;
    /// The game as it is; nothing if no sweep can stand for it.
    std::optional<StoredSweep> main;
    /// The sweeps that get a section, and how many do not.
    std::vector<StoredSweep> shown = {};
    std::int64_t left_out = 0;

    /// Whether the sweep is of the main sweep's game, with the same values and plans.
    [[nodiscard]] bool plays_main_game(const StoredSweep& sweep) const;

    /// The newest answer of this kind that was asked of that game; null if there is none.
    [[nodiscard]] const Answer* newest(std::string_view kind) const;
};

/// One persona on one night.
struct Standing {
    Cell cell;
    Estimate rate;
    std::int64_t bots = 0;
    double timeouts = 0;
    std::optional<Interval> target = {};

    /// How far the rate is above its target, or below it if negative.
    [[nodiscard]] double miss() const {
        return target ? rate.value - std::clamp(rate.value, target->low, target->high) : 0;
    }
    [[nodiscard]] bool clearly_misses() const {
        return target && verdict_on_target(rate, *target) == TargetVerdict::missed;
    }
    [[nodiscard]] bool clearly_meets() const {
        return target && verdict_on_target(rate, *target) == TargetVerdict::met;
    }
};

/// The cells that have been played, at the point nearest the game's own values.
std::vector<Standing> standings_of(const Database& database, const StoredSweep& sweep);

/// Two states of a game.
struct ReviewedChange {
    enum class Kind : std::uint8_t { made, proposed, tried };

    Kind kind{};
    SweepInFile before;
    SweepInFile after;
    std::vector<ComparedCell> cells = {};
    /// The names of the game's checks that fail after it.
    std::vector<std::string> broken_checks = {};
    /// For a change that was made.
    std::optional<Answer> comparison = {};
};

/// Throws InputError if the two cannot be compared.
ReviewedChange change_since(const SweepInFile& before, const Dossier& dossier);

/// That of the newest `solve`, or else `compare`, that started from the game as it is.
std::optional<ReviewedChange> proposed_change(const Dossier& dossier);

ReportSection change_section(const ReviewedChange& change);

struct WeighedFinding {
    /// About the share of attempts that it accounts for; 0 if there is nothing to say.
    double weight = 0;
    std::string text;
};

/// On respawns, the hunters and detections.
std::vector<WeighedFinding> danger_findings(const Dossier& dossier, const StoredSweep& main,
                                            const std::vector<Standing>& standings);

/// The three that account for most points of escape rate. The dossier has a main sweep.
std::vector<std::string> key_findings(const Dossier& dossier, const StoredSweep& main,
                                      const std::vector<Standing>& standings);

/// Where to start, when no change has been proposed.
ReportSection advice_section(const Dossier& dossier, const StoredSweep& main,
                             const std::vector<Standing>& standings);

ReportSection confidence_section(const Dossier& dossier, const StoredSweep& main,
                                 const std::vector<Standing>& standings);

/// Who chose the targets, in a sentence.
std::string targets_origin(const Game& game);

/// A report with no other sections.
Report decision_page(const Dossier& dossier, const std::optional<ReviewedChange>& change);

}  // namespace aislelab
