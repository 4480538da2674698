#include "simcore/figures/map_figure.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/blank_map.h"
#include "simcore/results/playtests.h"
#include "simcore/sweep/runner.h"
#include "simcore/sweep/traffic.h"

namespace aislelab {
namespace {

constexpr std::array<MapMetric, 7> all_map_metrics{{
    {"map", "Where bots are caught", "catches", Happening::caught},
    {"map_per_visit", "Where a visit ends in a catch", "catches", Happening::caught, true},
    {"map_chases", "Where chases start", "chase starts", Happening::chase_started},
    {"map_chases_per_visit", "Where a visit starts a chase", "chase starts",
     Happening::chase_started, true},
    {"map_sight", "Where sight is broken", "breaks of sight", Happening::sight_broken},
    {"map_sight_per_visit", "Where a visit breaks sight", "breaks of sight",
     Happening::sight_broken, true},
    {"map_traffic", "Where bots go", "visits", std::nullopt},
}};

// A map reads the events of at most this many runs, and plays at most so many again for its
// traffic, on a plan of the usual size. That keeps it to a second or two, however large the sweep.
constexpr std::int64_t most_runs_read = 100'000;
constexpr std::int64_t most_runs_replayed = 1'500;
constexpr std::int64_t usual_plan_squares = 700;
/// With fewer visits than this among the runs played again, a square's rate would be mostly chance.
constexpr double fewest_visits = 8;

/// What happened where, for one night and persona of a selection. Squares are indices, row by row.
class CellSurvey {
public:
    using Visitor = std::function<void(std::int64_t run_id, int square)>;

    CellSurvey(const Selection& selection, const Game& game, int night, const std::string& persona)
        : selection_(&selection),
          layout_(game.layout(night)),
          square_size_(game.resolve(night, {}).world.square_size),
          cell_{selection.point(), night, persona},
          cells_(std::ssize(selection.nights()) * std::ssize(selection.personas())),
          ids_per_bot_(selection.spec().retries + 1),
          runs_(runs_in(selection.database(), selection.sweep_id(), cell_)) {}

    /// Returns the number of runs read.
    [[nodiscard]] std::int64_t read(Happening what, const Visitor& visit) const {
        const CellRuns runs =
            what == Happening::caught ? runs_ : first_bots(most_runs_read / cells_);
        for_each_place(selection_->database(), runs, what, [&](std::int64_t run_id, Vec2 place) {
            visit(run_id,
                  std::clamp(static_cast<int>(place.y / square_size_), 0, layout_->height - 1) *
                          layout_->width +
                      std::clamp(static_cast<int>(place.x / square_size_), 0, layout_->width - 1));
        });
        return count_first_attempts(selection_->database(), runs);
    }

    /// Returns the number of runs played again.
    [[nodiscard]] std::int64_t replay(WorldCache& worlds, const Visitor& visit) const {
        const std::int64_t squares = std::max(usual_plan_squares, std::ssize(layout_->letters));
        const std::int64_t wanted = most_runs_replayed * usual_plan_squares / squares / cells_;
        const std::int64_t bots = count_first_attempts(selection_->database(), first_bots(wanted));
        std::int64_t run_id = runs_.first_id;
        for (const std::vector<int>& path :
             paths_of(selection_->spec(), cell_, static_cast<int>(bots), worlds)) {
            for (const int square : path) {
                visit(run_id, square);
            }
            run_id += ids_per_bot_;
        }
        return bots;
    }

private:
    [[nodiscard]] CellRuns first_bots(std::int64_t bots) const {
        CellRuns runs = runs_;
        runs.last_id = std::min(runs.last_id,
                                runs.first_id + std::max<std::int64_t>(bots, 2) * ids_per_bot_ - 1);
        return runs;
    }

    const Selection* selection_;
    std::shared_ptr<const Layout> layout_;
    double square_size_;
    Cell cell_;
    std::int64_t cells_;
    std::int64_t ids_per_bot_;
    CellRuns runs_;
};

bool needs_traffic(const MapMetric& metric) {
    return !metric.what || metric.per_visit;
}

void check_mappable(const Selection& selection, const MapMetric& metric) {
    if (metric.what.value_or(Happening::caught) != Happening::caught &&
        selection.spec().events != EventDetail::all) {
        throw InputError(
            fmt::format("sweep {} did not store its events, so its {} cannot be mapped; run it "
                        "again with --events all",
                        selection.sweep_id(), metric.counted));
    }
    if (needs_traffic(metric)) {
        check_same_core(selection.sweep().info, "map the traffic of");
    }
}

struct MapSample {
    std::int64_t read = 0;
    std::int64_t replayed = 0;
};

FloorMap night_map(const Selection& selection, const Game& game, int night, const MapMetric& metric,
                   MapSample& sample) {
    FloorMap map = blank_map(Grid(*game.layout(night), game.fixtures(night)));
    map.origin = {selection.point(), night};
    WorldCache worlds(core_count());
    std::vector<double> seen_visits(map.squares.size());
    for (const std::string& persona : selection.personas()) {
        const CellSurvey survey(selection, game, night, persona);
        const std::int64_t read =
            metric.what
                ? survey.read(*metric.what, [&](std::int64_t, int at) { ++map.squares[at].count; })
                : 0;
        std::vector<double> visits(map.squares.size());
        const std::int64_t replayed =
            needs_traffic(metric)
                ? survey.replay(worlds, [&](std::int64_t, int at) { ++visits[at]; })
                : 0;
        for (std::size_t at = 0; at < visits.size() && replayed > 0; ++at) {
            seen_visits[at] += visits[at];
            map.squares[at].visits +=
                visits[at] * static_cast<double>(read) / static_cast<double>(replayed);
        }
        sample.read += read;
        sample.replayed += replayed;
    }
    for (std::size_t at = 0; at < map.squares.size(); ++at) {
        MapSquare& square = map.squares[at];
        if (metric.per_visit) {
            square.count = seen_visits[at] >= fewest_visits ? square.count / square.visits : 0;
        } else if (!metric.what) {
            square.count = seen_visits[at];
        }
    }
    return map;
}

std::vector<Place> places_of_catches(const People& people, const Game& game, int night) {
    std::vector<Place> places;
    if (const auto played = people.nights.find(night); played != people.nights.end()) {
        const double square_size = game.resolve(night, {}).world.square_size;
        for (const Vec2 at : played->second.catches) {
            places.push_back({at.x / square_size, at.y / square_size});
        }
    }
    return places;
}

std::string sample_note(const MapMetric& metric, const MapSample& sample) {
    if (metric.per_visit) {
        return fmt::format(
            "{} in {}, over visits estimated from {} played again · squares with under {} visits "
            "in those are left blank",
            metric.counted, counted(sample.read, "first attempt"), grouped_text(sample.replayed),
            fewest_visits);
    }
    return metric.what ? counted(sample.read, "first attempt")
                       : counted(sample.replayed, "first attempt") + ", played again";
}

/// Only the markers that these plans have.
std::string marker_key(const Selection& selection) {
    std::vector<std::string> parts;
    for (const std::string_view part : {"@ start", "X exit", "$ {scanner}", "* {item}"}) {
        if (std::ranges::any_of(selection.nights(), [&](int night) {
                return selection.spec().game.layout(night)->letters.find(part[0]) !=
                       std::string::npos;
            })) {
            parts.push_back(reworded(selection.words(), part));
        }
    }
    return join(parts, ", ");
}

}  // namespace

std::span<const MapMetric> map_metrics() {
    return all_map_metrics;
}

const MapMetric* find_map_metric(std::string_view key) {
    const auto* found = std::ranges::find(all_map_metrics, key, &MapMetric::key);
    return found != all_map_metrics.end() ? found : nullptr;
}

Figure map_figure(const Selection& selection, const MapMetric& metric) {
    check_mappable(selection, metric);
    const Game game = selection.spec().game_at(selection.point());
    std::vector<Panel> panels;
    MapSample sample;
    const People people = metric.key == "map" ? people_of(selection.database(), game) : People();
    std::int64_t people_caught = 0;
    double most = metric.per_visit ? 0.01 : 5;
    for (const int night : selection.nights()) {
        Panel& panel = panels.emplace_back(
            Panel{phrase(selection.words(), "{Level} {}: {}", night, game.layout(night)->name)});
        panel.map = night_map(selection, game, night, metric, sample);
        panel.map.people = places_of_catches(people, game, night);
        people_caught += std::ssize(panel.map.people);
        most = std::max(most, std::ranges::max(panel.map.squares, {}, &MapSquare::count).count);
    }
    Figure figure = selection.start_figure(
        std::string(metric.title),
        {sample_note(metric, sample),
         selection.personas().size() > 1 ? "all personas together" : "",
         people_caught > 0
             ? fmt::format("crosses: {} caught ({})",
                           people.synthetic ? "a synthetic playtest" : "people", people_caught)
             : "",
         "solid grey blocks sight, faint grey does not", marker_key(selection)});
    figure.kind = FigureKind::floor_map;
    figure.percent = metric.per_visit;
    figure.panels = std::move(panels);
    figure.heat = round_scale(
        capitalised(metric.counted) + (metric.per_visit ? " per visit" : " in a square"), 0, most,
        metric.per_visit);
    return figure;
}

std::vector<std::int64_t> runs_at_square(const Selection& selection, const MapMetric& metric,
                                         int night, Coord square) {
    check_mappable(selection, metric);
    const Game game = selection.spec().game_at(selection.point());
    const int wanted = square.row * game.layout(night)->width + square.column;
    std::vector<std::int64_t> ids;
    const auto note = [&](std::int64_t run_id, int at) {
        if (at == wanted && (ids.empty() || ids.back() != run_id)) {
            ids.push_back(run_id);
        }
    };
    WorldCache worlds(core_count());
    for (const std::string& persona : selection.personas()) {
        const CellSurvey survey(selection, game, night, persona);
        std::ignore = metric.what ? survey.read(*metric.what, note) : survey.replay(worlds, note);
    }
    return ids;
}

}  // namespace aislelab
