#include "tests/support/encounter.h"

#include <limits>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/drill_file.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/floors.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {

Encounter Encounter::with(const std::string& more_settings) const {
    Encounter encounter = *this;
    encounter.settings += " " + more_settings;
    return encounter;
}

Encounter Encounter::doing(const std::string& more_steps) const {
    Encounter encounter = *this;
    encounter.steps += (steps.empty() ? "" : ", ") + more_steps;
    return encounter;
}

Encounter Encounter::lasting(double duration) const {
    Encounter encounter = *this;
    encounter.seconds = duration;
    return encounter;
}

Encounter Encounter::rooted() const {
    return with(
        "hunter.patrol_speed=0 hunter.stalk_speed=0 hunter.chase_speed=0 hunter.turn_rate=0");
}

Drill Encounter::drill() const {
    const ScratchFolder folder;
    folder.write("game.toml", "base = 'aisle7'\n" + game);
    SweepOptions options;
    for (const std::string& setting : split(settings, ' ')) {
        if (!setting.empty()) {
            options.set.push_back({setting, setting});
        }
    }
    const std::string text =
        fmt::format("game = 'game.toml'\nseconds = {}\nplan = '''\n{}\n'''\nstep = [{}]\n", seconds,
                    plan, steps);
    return read_drill(parse_document(text, "encounter.toml"), folder.path(), options);
}

SensedSquare Encounter::sensed(SensorPlacement placement) const {
    const DrillRun run(drill());
    const Floor& floor = run.night().floor();
    const Grid& grid = floor.grid();
    placement.at = grid.coord(grid.markers().hunters.front());
    const std::vector<SensedSquare> squares = sensor_map(floor, run.night().tuning(), placement);
    return *std::ranges::find(squares, grid.coord(grid.markers().starts.front()),
                              &SensedSquare::at);
}

PlayedEncounter& PlayedEncounter::until(int tick) {
    while (night().ticks_played() < tick && run_->tick()) {
    }
    return *this;
}

Ticks PlayedEncounter::ticks_of(EventKind kind, int hunter) const {
    Ticks ticks;
    for (const Event& event : record().events) {
        if (event.kind == kind && (hunter == 0 || event.hunter == hunter)) {
            ticks.push_back(event.tick);
        }
    }
    return ticks;
}

Event PlayedEncounter::first(EventKind kind, int hunter) const {
    for (const Event& event : record().events) {
        if (event.kind == kind && (hunter == 0 || event.hunter == hunter)) {
            return event;
        }
    }
    ADD_FAILURE() << "there is no event " << name_in(event_kind_names, kind);
    return {};
}

Coord PlayedEncounter::square_of_hunter(int number) const {
    return night().floor().grid().coord(hunter(number).body().square());
}

PlayedEncounter set_up(const Encounter& encounter) {
    return PlayedEncounter(encounter.drill());
}

PlayedEncounter play_out(const Encounter& encounter) {
    return std::move(set_up(encounter).until(std::numeric_limits<int>::max()));
}

Game game_with(Game game, const std::string& settings) {
    for (const std::string& setting : split(settings, ' ')) {
        if (!setting.empty()) {
            game.assign(parse_assignment(game, setting), Source::user);
        }
    }
    return game;
}

Tuning tuning_with(const std::string& settings) {
    return game_with(shipped_game(), settings).resolve(1, {});
}

std::vector<RunRecord> runs_of(const Game& game, int night, const std::string& persona, int bots,
                               int attempt) {
    static WorldCache worlds;
    const Tuning tuning = game.resolve(night, persona);
    const Floor floor(worlds.world_for(game, night), tuning.world.square_size);
    Simulation stage(floor, tuning);
    Team team = team_for(stage);
    std::vector<RunRecord> runs;
    for (int number = 1; number <= bots; ++number) {
        start_shift(stage, team, {1, night, persona, number, attempt});
        runs.push_back(stage.play(team));
    }
    return runs;
}

}  // namespace aislelab
