#pragma once

#include "simcore/results/played_block.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

enum class Fate : std::uint8_t { lost, escaped, unplayed };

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

    [[nodiscard]] const SweepSpec& spec() const { return spec_; }
    /// 0 unless it is stored.
    [[nodiscard]] std::int64_t sweep_id() const { return sweep_id_; }
    /// The core version whose bots played.
    [[nodiscard]] const std::string& played_by() const { return played_by_; }
    /// Of the bot at this place in fates(); empty unless it is stored.
    [[nodiscard]] Field run_id(const Cell& cell, std::int64_t place) const;

    /// In order of bot.
    [[nodiscard]] const std::vector<Fate>& fates(const Cell& cell) const;
    [[nodiscard]] std::int64_t first_bot(const Cell& cell) const;
    [[nodiscard]] double count(const Cell& cell, Fate fate) const;

    /// The share of nights escaped. Some bot must have played the cell.
    [[nodiscard]] Estimate rate(const Cell& cell) const;
    [[nodiscard]] Estimate rate(std::int64_t point, int night, const Mix& mix) const;

    /// Of one of the measures that were asked for; nothing if no run had anything to add.
    [[nodiscard]] std::optional<Estimate> value(const Cell& cell, const Measure& measure) const;

    /// For each bot number, its escapes: weighted over the mix, and summed over the nights with
    /// these factors. They are independent readings of that sum of rates.
    [[nodiscard]] std::vector<double> readings(
        std::int64_t point, const Mix& mix,
        const std::vector<std::pair<int, double>>& nights) const;
    /// The same for the mean over all the nights.
    [[nodiscard]] std::vector<double> readings(std::int64_t point, const Mix& mix) const;

private:
    [[nodiscard]] std::int64_t index_of(const Cell& cell) const;

    SweepSpec spec_;
    std::vector<const Measure*> measures_;
    std::int64_t sweep_id_ = 0;
    std::string played_by_{core_version};
    std::vector<std::vector<Fate>> fates_;
    /// By cell, and then by measure.
    std::vector<RatioSums> sums_;
};

/// Over the bots that played both.
PairedCounts pair_up(const std::vector<Fate>& first, const std::vector<Fate>& second);

/// The mix's escape rate in the first place less that in the second, paired by bot.
Estimate mixed_difference(const Mix& mix, const Outcomes& first, Cell first_cell,
                          const Outcomes& second, Cell second_cell);

}  // namespace aislelab
