#include "simcore/answers/outcomes.h"

#include <algorithm>
#include <numeric>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/results/schema.h"
#include "simcore/results/totals.h"

namespace aislelab {

Mix Mix::of(const Game& game, const std::vector<std::string>& personas) {
    Mix mix{personas, {}};
    for (const std::string& persona : personas) {
        mix.weights.push_back(game.persona(persona).audience_weight);
    }
    if (std::ranges::count(mix.weights, 0) > 0) {
        std::ranges::fill(mix.weights, 1);
    }
    const double total = std::accumulate(mix.weights.begin(), mix.weights.end(), 0.0);
    for (double& weight : mix.weights) {
        weight /= total;
    }
    return mix;
}

std::string Mix::text() const {
    std::vector<std::string> parts(personas.size());
    for (std::size_t i = 0; i < personas.size(); ++i) {
        parts[i] = fmt::format("{:.0f}% {}", 100 * weights[i], personas[i]);
    }
    return personas.size() == 1 ? personas[0] + " bots"
                                : "a mix of " + listed_text(parts, parts.size());
}

Outcomes::Outcomes(SweepSpec spec, std::vector<const Measure*> measures)
    : spec_(std::move(spec)),
      measures_(std::move(measures)),
      fates_(spec_.cell_count()),
      sums_(fates_.size() * measures_.size()) {}

Outcomes Outcomes::load(const Database& database, const StoredSweep& sweep,
                        std::vector<const Measure*> measures) {
    Outcomes outcomes(sweep.spec, std::move(measures));
    const SweepSpec& spec = outcomes.spec_;
    const std::int64_t id = outcomes.sweep_id_ = sweep.info.id;
    outcomes.played_by_ = sweep.info.core_version;
    database.for_each_row(
        "SELECT run_id, outcome FROM run_rows WHERE run_id BETWEEN ? AND ? AND attempt = 1 ORDER "
        "BY 1",
        {run_id_of(id, 0), run_id_of(id, spec.run_count() * (spec.retries + 1) - 1)},
        [&](const SQLite::Statement& row) {
            const std::int64_t place =
                (row.getColumn(0).getInt64() - run_id_of(id, 0)) / (spec.retries + 1);
            std::vector<Fate>& fates = outcomes.fates_[place / spec.runs];
            fates.resize(place % spec.runs, Fate::unplayed);
            fates.push_back(row.getColumn(1).getInt() == static_cast<int>(Outcome::escaped)
                                ? Fate::escaped
                                : Fate::lost);
        });
    database.guarded([&] {
        Totals totals(database.connection());
        auto sums = outcomes.sums_.begin();
        for (std::int64_t cell = 0; cell < spec.cell_count(); ++cell) {
            for (const Measure* measure : outcomes.measures_) {
                *sums++ = totals.read(run_id_of(id, spec.run_index(cell, 1, 1)), *measure);
            }
        }
    });
    return outcomes;
}

void Outcomes::add(const PlayedBlock& played) {
    for (const PlayedRun& run : played.runs) {
        if (run.attempt == 1) {
            fates_[played.block.cell].push_back(
                run.record.summary.outcome == Outcome::escaped ? Fate::escaped : Fate::lost);
        }
    }
    for (std::size_t i = 0; i < measures_.size(); ++i) {
        sums_[played.block.cell * measures_.size() + i] += played.sums_of(*measures_[i]);
    }
}

std::int64_t Outcomes::index_of(const Cell& cell) const {
    const auto night = std::ranges::find(spec_.nights, cell.night) - spec_.nights.begin();
    const auto persona = std::ranges::find(spec_.personas, cell.persona) - spec_.personas.begin();
    return ((cell.point - 1) * std::ssize(spec_.nights) + night) * std::ssize(spec_.personas) +
           persona;
}

Field Outcomes::run_id(const Cell& cell, std::int64_t place) const {
    return sweep_id_ == 0 ? Field()
                          : run_id_of(sweep_id_, spec_.run_index(index_of(cell), place + 1, 1));
}

const std::vector<Fate>& Outcomes::fates(const Cell& cell) const {
    return fates_[index_of(cell)];
}

std::int64_t Outcomes::first_bot(const Cell& cell) const {
    return spec_.block(index_of(cell)).first_bot;
}

double Outcomes::count(const Cell& cell, Fate fate) const {
    return static_cast<double>(std::ranges::count(fates(cell), fate));
}

Estimate Outcomes::rate(const Cell& cell) const {
    const double escaped = count(cell, Fate::escaped);
    return wilson(escaped, escaped + count(cell, Fate::lost));
}

Estimate Outcomes::rate(std::int64_t point, int night, const Mix& mix) const {
    std::vector<Estimate> parts;
    parts.reserve(mix.personas.size());
    for (const std::string& persona : mix.personas) {
        parts.push_back(rate({point, night, persona}));
    }
    return weighted_mix(parts, mix.weights);
}

std::optional<Estimate> Outcomes::value(const Cell& cell, const Measure& measure) const {
    const auto which = std::ranges::find(measures_, &measure) - measures_.begin();
    return measure.estimate(sums_[index_of(cell) * measures_.size() + which],
                            spec_.game.resolve(cell.night, cell.persona).sim.tick_rate);
}

std::vector<double> Outcomes::readings(std::int64_t point, const Mix& mix,
                                       const std::vector<std::pair<int, double>>& nights) const {
    std::vector<double> sums(spec_.runs);
    for (const auto& [night, factor] : nights) {
        for (std::size_t i = 0; i < mix.personas.size(); ++i) {
            const std::vector<Fate>& all = fates({point, night, mix.personas[i]});
            for (std::size_t bot = 0; bot < all.size(); ++bot) {
                sums[bot] += all[bot] == Fate::escaped ? factor * mix.weights[i] : 0;
            }
        }
    }
    return sums;
}

std::vector<double> Outcomes::readings(std::int64_t point, const Mix& mix) const {
    std::vector<std::pair<int, double>> nights;
    nights.reserve(spec_.nights.size());
    for (const int night : spec_.nights) {
        nights.emplace_back(night, 1 / static_cast<double>(spec_.nights.size()));
    }
    return readings(point, mix, nights);
}

PairedCounts pair_up(const std::vector<Fate>& first, const std::vector<Fate>& second) {
    PairedCounts counts;
    for (std::size_t bot = 0; bot < std::min(first.size(), second.size()); ++bot) {
        if (first[bot] == Fate::unplayed || second[bot] == Fate::unplayed) {
            continue;
        }
        if (first[bot] == Fate::escaped) {
            ++(second[bot] == Fate::escaped ? counts.both : counts.only_first);
        } else {
            ++(second[bot] == Fate::escaped ? counts.only_second : counts.neither);
        }
    }
    return counts;
}

Estimate mixed_difference(const Mix& mix, const Outcomes& first, Cell first_cell,
                          const Outcomes& second, Cell second_cell) {
    std::vector<Estimate> parts;
    parts.reserve(mix.personas.size());
    for (const std::string& persona : mix.personas) {
        first_cell.persona = second_cell.persona = persona;
        parts.push_back(
            paired_difference(pair_up(first.fates(first_cell), second.fates(second_cell))));
    }
    return weighted_mix(parts, mix.weights);
}

}  // namespace aislelab
