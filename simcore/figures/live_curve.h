#pragma once

#include <map>

#include "simcore/figures/figure.h"
#include "simcore/sweep/runner.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {

/// One estimate of a tuned game's difficulty curve.
struct CurveEstimate {
    /// The tuned game's curve, over the baseline's as a ghost. Both are from the same bots.
    Figure figure;
    /// For each persona, the tuned rate less the baseline's over all the nights.
    std::vector<std::pair<std::string, Estimate>> changes;
    int bots = 0;
    bool is_final = false;
};

/// Plays difficulty curves in memory, a few bots first and then ever more. It keeps the plans'
/// tables and the baseline's runs from one curve to the next. For one thread at a time.
class LiveCurve {
public:
    static constexpr std::int64_t seed = 1;

    /// Calls `report` after each round of bots, the last time with `most_bots`. Once `control` is
    /// stopped it returns, within one run, and reports nothing more.
    void play(const Game& baseline, const Game& tuned, const std::vector<std::string>& personas,
              int most_bots, const RunControl& control,
              const std::function<void(CurveEstimate)>& report);

private:
    /// Whether each bot escaped, by night and persona.
    using Escapes = std::map<std::pair<int, std::string>, std::vector<Outcome>>;

    /// Plays until each cell has this many bots, and returns the number of runs that took.
    std::int64_t extend(const Game& game, const std::vector<std::string>& personas, int bots,
                        const RunControl& control, Escapes& escapes);

    std::unique_ptr<WorldCache> worlds_;
    std::string baseline_text_;
    Escapes baseline_;
    /// As last measured. It sets the size of a round, which has no bearing on any run.
    double seconds_a_run_ = 1;
};

/// The first of a LiveCurve's bots, up to `most_bots`, that escapes one of the two games and not
/// the other.
std::optional<std::int64_t> first_turned_bot(const Game& before, const Game& after, int night,
                                             const std::string& persona, int most_bots);

}  // namespace aislelab
