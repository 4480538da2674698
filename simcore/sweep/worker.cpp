#include "simcore/sweep/worker.h"

#include "simcore/sim/stage.h"

namespace aislelab {

std::optional<PlayedBlock> Worker::play(const SweepSpec& spec, const Block& block,
                                        WorldCache& worlds, const RunControl& control) {
    const Cell cell = spec.cell(block.cell);
    if (!game_ || point_ != cell.point) {
        game_ = spec.game_at(cell.point);
        point_ = cell.point;
        world_.reset();
    }
    if (!world_ || night_ != cell.night) {
        world_ = worlds.world_for(*game_, cell.night);
        night_ = cell.night;
        tables_.reset();
    }
    const Tuning tuning = game_->resolve(cell.night, cell.persona);
    if (!floor_ || &floor_->world() != world_.get() ||
        floor_->square_size() != tuning.world.square_size) {
        floor_.emplace(world_, tuning.world.square_size);
    }

    Simulation night(*floor_, tuning);
    Team team = team_for(night, tables_);
    tables_ = team.tables();
    PlayedBlock played{block, tuning.sim.tick_rate, {}, tuning.world.square_size};
    played.runs.reserve(block.bots);
    for (std::int64_t number = block.first_bot; number < block.first_bot + block.bots; ++number) {
        bool escaped = false;
        for (int attempt = 1; attempt <= spec.retries + 1 && !escaped; ++attempt) {
            if (control.stopped()) {
                return std::nullopt;
            }
            start_shift(night, team, {spec.seed, cell.night, cell.persona, number, attempt});
            played.runs.push_back({number, attempt, night.play(team)});
            escaped = night.record().summary.outcome == Outcome::escaped;
        }
    }
    return played;
}

}  // namespace aislelab
