#include "simcore/answers/outcomes.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/results/run_store.h"
#include "simcore/results/schema.h"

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

void Outcomes::CellBots::resize(std::size_t bots) {
    fates.resize(bots, Fate::unplayed);
    endings.resize(bots);
    for (std::vector<Tally>& of_measure : tallies) {
        of_measure.resize(bots);
    }
}

Outcomes::Outcomes(SweepSpec spec, std::vector<const Measure*> measures)
    : spec_(std::move(spec)), measures_(std::move(measures)), cells_(spec_.cell_count()) {
    for (std::int64_t cell = 0; cell < std::ssize(cells_); ++cell) {
        cells_[cell].first_bot = spec_.block(cell).first_bot;
        cells_[cell].tallies.resize(measures_.size());
        cells_[cell].sums.resize(measures_.size());
    }
}

Outcomes Outcomes::load(const Database& database, const StoredSweep& sweep,
                        std::vector<const Measure*> measures) {
    Outcomes outcomes(sweep.spec, std::move(measures));
    const SweepSpec& spec = outcomes.spec_;
    const std::int64_t first = run_id_of(sweep.info.id, 0);
    outcomes.played_by_ = sweep.info.core_version;
    for_each_run(database, sweep.info.id, [&](std::int64_t run_id, const PlayedRun& run) {
        const std::int64_t place = (run_id - first) / (spec.retries + 1);
        if (run.attempt == 1 && place < spec.run_count()) {
            CellBots& bots = outcomes.cells_[place / spec.runs];
            bots.resize(place % spec.runs);
            outcomes.add_run(bots, run.record, run_id);
        }
    });
    // The totals are right even where the chases behind them were not stored.
    for (std::size_t i = 0; i < outcomes.measures_.size(); ++i) {
        const std::vector<RatioSums> sums =
            cell_sums(database, sweep.info.id, spec, *outcomes.measures_[i]);
        for (std::size_t cell = 0; cell < sums.size(); ++cell) {
            outcomes.cells_[cell].sums[i] = sums[cell];
        }
    }
    return outcomes;
}

void Outcomes::add_run(CellBots& bots, const RunRecord& record, std::int64_t run_id) const {
    const RunSummary& summary = record.summary;
    Ending ending{run_id, {summary.end_x_mm / 1000.0, summary.end_y_mm / 1000.0}};
    Fate fate = summary.outcome == Outcome::escaped ? Fate::escaped : Fate::timed_out;
    if (summary.outcome != Outcome::escaped && summary.outcome != Outcome::timeout) {
        fate = Fate::lost;
        for (const Event& event : record.events) {
            const bool ends = summary.outcome == Outcome::alarm
                                  ? event.kind == EventKind::alarm || event.kind == EventKind::sting
                                  : event.kind == EventKind::caught;
            ending.hunter = ends ? event.hunter : ending.hunter;
        }
    }
    bots.fates.push_back(fate);
    bots.endings.push_back(ending);
    for (std::size_t i = 0; i < measures_.size(); ++i) {
        const Tally tally = bots.tallies[i].emplace_back(measures_[i]->tally(record));
        bots.sums[i].add(static_cast<double>(tally.y), static_cast<double>(tally.x));
    }
}

void Outcomes::add(const PlayedBlock& played) {
    for (const PlayedRun& run : played.runs) {
        if (run.attempt == 1) {
            add_run(cells_[played.block.cell], run.record, 0);
        }
    }
}

void Outcomes::append(const Outcomes& later) {
    const auto extend = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    for (std::int64_t index = 0; index < std::ssize(later.cells_); ++index) {
        const CellBots& more = later.cells_[index];
        CellBots& bots = cells_[index_of(later.spec_.cell(index))];
        extend(bots.fates, more.fates);
        extend(bots.endings, more.endings);
        for (std::size_t i = 0; i < measures_.size(); ++i) {
            extend(bots.tallies[i], more.tallies[i]);
            bots.sums[i] += more.sums[i];
        }
    }
}

Outcomes Outcomes::at_point(std::int64_t point) const {
    SweepSpec spec = spec_;
    spec.game = spec_.game_at(point);
    spec.axes.clear();
    spec.listed = false;
    spec.crowds.clear();
    Outcomes one(std::move(spec), measures_);
    one.played_by_ = played_by_;
    std::copy_n(cells_.begin() + (point - 1) * std::ssize(one.cells_), one.cells_.size(),
                one.cells_.begin());
    return one;
}

std::int64_t Outcomes::index_of(const Cell& cell) const {
    const auto night = std::ranges::find(spec_.nights, cell.night) - spec_.nights.begin();
    const auto persona = std::ranges::find(spec_.personas, cell.persona) - spec_.personas.begin();
    return ((cell.point - 1) * std::ssize(spec_.nights) + night) * std::ssize(spec_.personas) +
           persona;
}

Field Outcomes::run_id(const Cell& cell, std::int64_t place) const {
    const std::int64_t id = endings(cell)[place].run_id;
    return id == 0 ? Field() : id;
}

double Outcomes::count(const Cell& cell, Fate fate) const {
    return static_cast<double>(std::ranges::count(fates(cell), fate));
}

double Outcomes::played(const Cell& cell) const {
    return static_cast<double>(fates(cell).size()) - count(cell, Fate::unplayed);
}

double Outcomes::timeouts(const Cell& cell) const {
    return count(cell, Fate::timed_out) / std::max(1.0, played(cell));
}

double Outcomes::timeouts(std::int64_t point, int night, const Mix& mix) const {
    double share = 0;
    for (std::size_t i = 0; i < mix.personas.size(); ++i) {
        share += mix.weights[i] * timeouts({point, night, mix.personas[i]});
    }
    return share;
}

std::vector<RatioUnit> Outcomes::tallies(const Cell& cell, const Measure& measure) const {
    const auto which = std::ranges::find(measures_, &measure) - measures_.begin();
    const RatioSums& sums = of(cell).sums[which];
    const std::optional<Estimate> mean = value(cell, measure);
    const double unit = mean && sums.y != 0 ? mean->value * sums.x / sums.y : 1;
    std::vector<RatioUnit> units;
    Tally total;
    for (const Tally& tally : of(cell).tallies[which]) {
        units.push_back({static_cast<double>(tally.y) * (measure.is_share() ? 1 : unit),
                         static_cast<double>(tally.x)});
        total = {total.y + tally.y, total.x + tally.x};
    }
    const bool whole =
        static_cast<double>(total.y) == sums.y && static_cast<double>(total.x) == sums.x;
    return whole ? units : std::vector<RatioUnit>();
}

Estimate Outcomes::rate(const Cell& cell) const {
    return wilson(count(cell, Fate::escaped), played(cell));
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
    return measure.estimate(of(cell).sums[which],
                            spec_.game.resolve(cell.night, cell.persona).sim.tick_rate);
}

std::vector<double> Outcomes::readings(std::int64_t point, const Mix& mix,
                                       const std::vector<std::pair<int, double>>& nights,
                                       Fate counted) const {
    std::vector<double> sums(spec_.runs);
    for (const auto& [night, factor] : nights) {
        for (std::size_t i = 0; i < mix.personas.size(); ++i) {
            const std::vector<Fate>& all = fates({point, night, mix.personas[i]});
            for (std::size_t bot = 0; bot < all.size(); ++bot) {
                sums[bot] += all[bot] == counted ? factor * mix.weights[i] : 0;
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
