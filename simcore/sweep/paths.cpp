#include "simcore/sweep/paths.h"

#include <cmath>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/results/sweep_catalogue.h"
#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

class PathWriter {
public:
    PathWriter(const Database& database, double every_seconds, TableSink& sink)
        : database_(&database), every_seconds_(every_seconds), sink_(&sink) {}

    void add(const RunToPlay& stored) {
        BotRun& run = restarted(stored);
        const Simulation& night = run.night();
        const double ticks_between = every_seconds_ * night.tuning().sim.tick_rate;
        double next_tick = 0;
        for (bool going = true; going; going = run.tick()) {
            if (night.ticks_played() >= std::llround(next_tick)) {
                add_rows(stored.run_id, night);
                next_tick += ticks_between;
            }
        }
        add_rows(stored.run_id, night);
        const RunSummary& end = night.record().summary;
        if (end.ticks != stored.ticks || end.end_x_mm != stored.end_x_mm ||
            end.end_y_mm != stored.end_y_mm) {
            throw CheckFailed(fmt::format(
                "run {} does not replay as it was stored; `replay` says where it differs",
                stored.run_id));
        }
    }

private:
    BotRun& restarted(const RunToPlay& stored) {
        if (stored.cell_id != std::exchange(cell_id_, stored.cell_id)) {
            if (!sweep_ || sweep_->info.id != stored.sweep_id) {
                sweep_ = load_sweep(*database_, stored.sweep_id);
            }
            by_attempt_.clear();
            game_ = sweep_->spec.game_at(stored.cell.point);
        }
        const auto [entry, is_new] = by_attempt_.try_emplace(
            stored.attempt, game_, worlds_.world_for(game_, stored.cell.night),
            RunKey{sweep_->spec.seed, stored.cell.night, stored.cell.persona, stored.bot,
                   stored.attempt});
        BotRun& run = entry->second;
        if (is_new) {
            hunter_names_ = hunter_names(run.night().floor().grid(), run.night().tuning());
        } else {
            run.restart(stored.bot);
        }
        return run;
    }

    void add_rows(std::int64_t run_id, const Simulation& night) const {
        const auto add_row = [&](const std::string& actor, Vec2 at) {
            sink_->add({run_id, 1.0 * night.ticks_played() / night.tuning().sim.tick_rate, actor,
                        std::round(1000 * at.x) / 1000, std::round(1000 * at.y) / 1000});
        };
        for (const PlayerSlot& slot : night.players()) {
            add_row(
                night.players().size() > 1 ? fmt::format("player {}", slot.index + 1) : "player",
                slot.player.body().position());
        }
        for (std::size_t i = 0; i < hunter_names_.size(); ++i) {
            if (night.hunters()[i].state() != HunterState::away) {
                add_row(hunter_names_[i], night.hunters()[i].body().position());
            }
        }
    }

    const Database* database_;
    double every_seconds_;
    TableSink* sink_;
    WorldCache worlds_;
    std::optional<StoredSweep> sweep_;
    std::int64_t cell_id_ = 0;
    Game game_;
    std::map<int, BotRun> by_attempt_;
    std::vector<std::string> hunter_names_;
};

}  // namespace

void export_paths(const Database& database, const RunFilter& runs, double every_seconds,
                  TableSink& sink) {
    database.snapshot([&] {
        for (const SweepInfo& sweep : list_sweeps(database)) {
            if (!sweep.has_todays_bots() && chooses_from(database, runs, sweep.id)) {
                check_same_core(sweep, "give the paths of");
            }
        }
        chooses_from(database, runs, 0);  // Refuses a bad condition before the heading is out.
        sink.begin({"run_id", "time_s", "actor", "x_m", "y_m"});
        PathWriter writer(database, every_seconds, sink);
        for_each_chosen_run(database, runs, [&](const RunToPlay& run) { writer.add(run); });
        sink.end();
    });
}

}  // namespace aislelab
