#pragma once

#include <functional>

#include "simcore/night/stage.h"
#include "simcore/results/run_store.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// A stored run, played again from the game that its sweep stored.
class Replay {
public:
    /// Throws InputError for an unknown run, or one from another core version.
    Replay(const Database& database, std::int64_t run_id);

    /// Plays the run, calling `after_tick` after each tick. Then throws CheckFailed, naming the
    /// first tick and field that differ, unless it matches what was stored.
    void play(const std::function<void()>& after_tick = {});

    /// What the player was doing on a tick.
    struct Conduct {
        bool sprinting = false;
        bool gazing = false;
    };

    /// One for each tick played.
    [[nodiscard]] std::span<const Conduct> conduct() const { return conduct_; }
    [[nodiscard]] const Night& night() const { return night_; }
    [[nodiscard]] const StoredRun& stored() const { return run_; }
    [[nodiscard]] const Game& game() const { return game_; }

private:
    std::int64_t run_id_;
    StoredRun run_;
    StoredSweep sweep_;
    Game game_;
    Tuning tuning_;
    Floor floor_;
    Night night_;
    Bot bot_;
    std::vector<Conduct> conduct_;
};

/// The run in sentences, one a line, for a replay that has been played.
std::string explain(const Replay& replay);

}  // namespace aislelab
