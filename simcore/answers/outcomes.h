#pragma once

#include "simcore/results/played_block.h"
#include "simcore/results/sweep_catalogue.h"
#include "simcore/stats/differences.h"
#include "simcore/world/geometry.h"

namespace aislelab {

enum class Fate : std::uint8_t { lost, escaped, timed_out, unplayed };

/// Where a first attempt ended, and who ended it.
struct Ending {
    /// 0 unless the run is stored.
    std::int64_t run_id = 0;
    Vec2 place = {};
    /// From 1; 0 if no hunter ended it, or its events were not stored.
    int hunter = 0;
};

/// Personas counted as one player.
struct Mix {
    std::vector<std::string> personas;
    /// They add up to 1.
    std::vector<double> weights;

    /// By their weights in the audience if all are part of it, and otherwise evenly.
    static Mix of(const Game& game, const std::vector<std::string>& personas);

    /// "average bots", "a mix of 30% novice and 70% expert".
    [[nodiscard]] std::string text() const;
};

/// How each bot's first attempt went in each cell of a sweep, and the sums of some measures.
class Outcomes {
public:
    /// With no bot played yet.
    Outcomes(SweepSpec spec, std::vector<const Measure*> measures);

    static Outcomes load(const Database& database, const StoredSweep& sweep,
                         std::vector<const Measure*> measures = {});

    void add(const PlayedBlock& played);

    /// Adds the bots of a sweep over some of the same cells. They must follow those already here.
    void append(const Outcomes& later);

    /// One point, as a sweep of the game at that point that varies nothing.
    [[nodiscard]] Outcomes at_point(std::int64_t point) const;

    [[nodiscard]] const SweepSpec& spec() const { return spec_; }
    /// The core version whose bots played.
    [[nodiscard]] const std::string& played_by() const { return played_by_; }
    /// In order of bot.
    [[nodiscard]] const std::vector<Fate>& fates(const Cell& cell) const { return of(cell).fates; }
    [[nodiscard]] const std::vector<Ending>& endings(const Cell& cell) const {
        return of(cell).endings;
    }
    /// Of the bot at this place in fates(); empty unless it is stored.
    [[nodiscard]] Field run_id(const Cell& cell, std::int64_t place) const;
    [[nodiscard]] std::int64_t first_bot(const Cell& cell) const { return of(cell).first_bot; }

    [[nodiscard]] double count(const Cell& cell, Fate fate) const;
    /// The bots that have played the cell.
    [[nodiscard]] double played(const Cell& cell) const;

    /// The share of attempts that ran out of time; 0 where no bot has played.
    [[nodiscard]] double timeouts(const Cell& cell) const;
    [[nodiscard]] double timeouts(std::int64_t point, int night, const Mix& mix) const;

    /// What each bot adds to one of the measures that were asked for, in the measure's unit. Empty
    /// if the sweep did not store what that takes.
    [[nodiscard]] std::vector<RatioUnit> tallies(const Cell& cell, const Measure& measure) const;

    /// The share of nights escaped. Some bot must have played the cell.
    [[nodiscard]] Estimate rate(const Cell& cell) const;
    [[nodiscard]] Estimate rate(std::int64_t point, int night, const Mix& mix) const;

    /// Of one of the measures that were asked for; nothing if no run had anything to add.
    [[nodiscard]] std::optional<Estimate> value(const Cell& cell, const Measure& measure) const;

    /// For each bot number, its escapes: weighted over the mix, and summed over the nights with
    /// these factors. They are independent readings of that sum of rates.
    [[nodiscard]] std::vector<double> readings(std::int64_t point, const Mix& mix,
                                               const std::vector<std::pair<int, double>>& nights,
                                               Fate counted = Fate::escaped) const;
    /// The same for the mean over all the nights.
    [[nodiscard]] std::vector<double> readings(std::int64_t point, const Mix& mix) const;

private:
    struct CellBots {
        std::int64_t first_bot = 1;
        std::vector<Fate> fates = {};
        std::vector<Ending> endings = {};
        /// By measure.
        std::vector<std::vector<Tally>> tallies = {};
        std::vector<RatioSums> sums = {};

        void resize(std::size_t bots);
    };

    [[nodiscard]] std::int64_t index_of(const Cell& cell) const;
    [[nodiscard]] const CellBots& of(const Cell& cell) const { return cells_[index_of(cell)]; }
    void add_run(CellBots& bots, const RunRecord& record, std::int64_t run_id) const;

    SweepSpec spec_;
    std::vector<const Measure*> measures_;
    std::string played_by_{core_version};
    std::vector<CellBots> cells_;
};

/// Over the bots that played both.
PairedCounts pair_up(const std::vector<Fate>& first, const std::vector<Fate>& second);

/// The mix's escape rate in the first place less that in the second, paired by bot.
Estimate mixed_difference(const Mix& mix, const Outcomes& first, Cell first_cell,
                          const Outcomes& second, Cell second_cell);

}  // namespace aislelab
