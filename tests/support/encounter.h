#pragma once

#include <memory>
#include <string>

#include "simcore/replay/sensor_map.h"
#include "simcore/sim/drill.h"
#include "tests/support/trace.h"

namespace aislelab {

/// A drill in short form. Squares are 2 m, and a hunter starts facing the
/// player unless its post says otherwise.
struct Encounter {
    /// It may have sections.
    std::string plan;
    /// KEY=VALUE as on the command line, separated by spaces.
    std::string settings = {};
    /// TOML inline tables, separated by commas.
    std::string steps = {};
    double seconds = 4;
    /// More of a game file whose base is AISLE 7.
    std::string game = {};

    [[nodiscard]] Encounter with(const std::string& more_settings) const;
    [[nodiscard]] Encounter doing(const std::string& more_steps) const;
    [[nodiscard]] Encounter lasting(double duration) const;
    /// The hunters neither move nor turn.
    [[nodiscard]] Encounter rooted() const;

    [[nodiscard]] Drill drill() const;
    /// What the first hunter, facing east, makes of a player at the start.
    [[nodiscard]] SensedSquare sensed(SensorPlacement placement = {}) const;
};

/// A drill, played to its end or a tick at a time.
class PlayedEncounter {
public:
    explicit PlayedEncounter(const Drill& drill) : run_(std::make_unique<DrillRun>(drill)) {}

    PlayedEncounter& until(int tick);

    [[nodiscard]] const Simulation& night() const { return run_->night(); }
    [[nodiscard]] const RunRecord& record() const { return night().record(); }
    /// Hunters count from 1, and 0 stands for any.
    [[nodiscard]] Ticks ticks_of(EventKind kind, int hunter = 0) const;
    /// The test fails if there is none.
    [[nodiscard]] Event first(EventKind kind, int hunter = 0) const;
    [[nodiscard]] const Hunter& hunter(int number = 1) const {
        return night().hunters()[number - 1];
    }
    [[nodiscard]] Coord square_of_hunter(int number = 1) const;

private:
    std::unique_ptr<DrillRun> run_;
};

PlayedEncounter set_up(const Encounter& encounter);
PlayedEncounter play_out(const Encounter& encounter);

/// AISLE 7's first night, with these settings.
Tuning tuning_with(const std::string& settings);

/// Changes the game by KEY=VALUE settings, separated by spaces.
Game game_with(Game game, const std::string& settings);

/// The records of the first bots of a persona on a night.
std::vector<RunRecord> runs_of(const Game& game, int night, const std::string& persona, int bots,
                               int attempt = 1);

}  // namespace aislelab
